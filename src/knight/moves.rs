//! What a player sees between moves.

use std::fmt;
use std::io::{self, Write};

use super::{Board, Error, Square};
use crate::drawing::{self, Diagram, Drawing, Extent, Glyph, Mark, Meaning, NoDiagram, Paint};

/// The knight's choices, from [`Board::moves`]. Displays as the board with the number of onward
/// moves on each square that the knight can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves<'a> {
    board: &'a Board,
    choices: Vec<(Square, u32)>,
}

impl Board {
    /// The squares that the knight can move to, each with its number of onward moves.
    ///
    /// - **Pre:** the knight is placed.
    /// - **Post:** the board is unchanged.
    ///
    /// # Errors
    ///
    /// [`Error::NoKnight`] if the knight is not placed.
    ///
    /// ```
    /// let mut chess = gridsh::knight::Board::new(8, 8)?;
    /// chess.place(1, 1)?;
    /// assert_eq!(chess.moves()?.len(), 2);
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn moves(&self) -> Result<Moves<'_>, Error> {
        let from = self.knight().ok_or(Error::NoKnight)?;
        let onward = |to| (to, self.unvisited_from(to).count() as u32);
        let mut choices: Vec<_> = self.unvisited_from(from).map(onward).collect();
        choices.sort_unstable();
        Ok(Moves {
            board: self,
            choices,
        })
    }
}

impl Moves<'_> {
    /// Each choice as `(x, y, onward moves)`, in order of X and then Y.
    ///
    /// - **Post:** [`Board::move_to`] accepts each of these squares, and no other.
    ///
    /// ```
    /// let mut chess = gridsh::knight::Board::new(4, 3)?;
    /// chess.place(1, 1)?;
    /// assert_eq!(chess.moves()?.iter().collect::<Vec<_>>(), [(2, 3, 2), (3, 2, 1)]);
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (u32, u32, u32)> {
        self.choices
            .iter()
            .map(|&(square, onward)| (square.x, square.y, onward))
    }

    /// How many squares the knight can move to.
    ///
    /// - **Post:** the answer is from 0 to 8.
    ///
    /// ```
    /// let mut chess = gridsh::knight::Board::new(5, 5)?;
    /// chess.place(3, 3)?;
    /// assert_eq!(chess.moves()?.len(), 8);
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn len(&self) -> usize {
        self.choices.len()
    }

    /// Whether the knight has nowhere to go.
    ///
    /// - **Post:** the answer is true exactly when [`len`](Self::len) is 0.
    ///
    /// ```
    /// let mut chess = gridsh::knight::Board::new(3, 3)?;
    /// chess.place(2, 2)?;
    /// assert!(chess.moves()?.is_empty());
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn is_empty(&self) -> bool {
        self.choices.is_empty()
    }

    /// Draws the board with its onward counts on standard output.
    ///
    /// - **Pre:** standard output can be written.
    /// - **Post:** the board is unchanged.
    ///
    /// # Errors
    ///
    /// The system's error if standard output cannot be written.
    ///
    /// ```
    /// let mut chess = gridsh::knight::Board::new(6, 5)?;
    /// chess.place(4, 2)?;
    /// chess.moves()?.print()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn print(&self) -> io::Result<()> {
        drawing::print(self)
    }

    fn marks(&self) -> Vec<Mark> {
        let mark =
            |&(square, onward): &(Square, u32)| square.mark(Glyph::Number(onward), Meaning::Number);
        self.choices.iter().map(mark).collect()
    }
}

impl Drawing for Moves<'_> {
    fn diagram(&self) -> Result<Diagram, NoDiagram> {
        self.board.diagram_with(self.marks())
    }

    fn extent(&self) -> Extent {
        self.board.extent()
    }

    fn draw(&self, out: &mut dyn Write, paint: Option<Paint>) -> io::Result<()> {
        let marks = [self.board.marks(), self.marks()].concat();
        self.board.size().frame().draw_marks(out, paint, marks)
    }
}

impl fmt::Display for Moves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        drawing::display(self, f)
    }
}
