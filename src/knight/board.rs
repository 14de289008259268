//! The board, and the knight's game on it.

use std::collections::HashSet;
use std::fmt;
use std::io::{self, Write};

use super::{Error, Progress, Size, Square};
use crate::drawing::{self, Diagram, Drawing, Extent, Glyph, Mark, Meaning, NoDiagram, Paint};

/// A board with at most one knight. Only the visited squares are stored, so any size is cheap.
///
/// ```
/// let mut chess = gridsh::knight::Board::new(3, 2)?;
/// chess.place(3, 1)?;
/// assert_eq!(chess.to_string(), " ---------\n2| _ _ _ |\n1| _ _ X |\n ---------\n   1 2 3\n");
/// # Ok::<(), gridsh::knight::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// Where the knight has been, ending where it is.
    route: Vec<Square>,
    /// The same squares, so that checking a move does not slow down as the game grows.
    visited: HashSet<Square>,
}

impl Board {
    /// Makes an empty board.
    ///
    /// - **Pre:** `columns` and `rows` are each from 1 to 4,294,967,295.
    /// - **Post:** the board has no knight.
    ///
    /// # Errors
    ///
    /// [`Error::ZeroSide`] if either number is 0.
    ///
    /// ```
    /// use gridsh::knight::{Board, Error};
    ///
    /// assert!(Board::new(6, 5).is_ok());
    /// assert_eq!(Board::new(0, 5), Err(Error::ZeroSide));
    /// ```
    pub fn new(columns: u32, rows: u32) -> Result<Self, Error> {
        if columns == 0 || rows == 0 {
            return Err(Error::ZeroSide);
        }
        Ok(Self::empty(Size { columns, rows }))
    }

    /// Puts the knight on column `x`, row `y`.
    ///
    /// - **Pre:** the square is on the board.
    /// - **Post:** the knight stands there, and earlier moves are forgotten.
    ///
    /// # Errors
    ///
    /// [`Error::XOffBoard`] or [`Error::YOffBoard`] if the square is off the board.
    ///
    /// ```
    /// use gridsh::knight::{Board, Error};
    ///
    /// let mut chess = Board::new(6, 5)?;
    /// chess.place(4, 2)?;
    /// assert_eq!(chess.place(8, 2), Err(Error::XOffBoard(6)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn place(&mut self, x: u32, y: u32) -> Result<(), Error> {
        let square = self.size.square(x, y)?;
        *self = Self::empty(self.size);
        self.advance(square);
        Ok(())
    }

    /// Moves the knight to column `x`, row `y`, and says how the game stands.
    ///
    /// - **Pre:** the knight is placed, and the square is one leap away and unvisited.
    /// - **Post:** the knight stands there, and the square it left counts as visited.
    ///
    /// # Errors
    ///
    /// [`Error::NoKnight`] if the knight is not placed. [`Error::MoveOffBoard`],
    /// [`Error::NotALeap`] and [`Error::Visited`] each name the rule that the move would break.
    ///
    /// ```
    /// use gridsh::knight::{Board, Error, Progress};
    ///
    /// let mut chess = Board::new(3, 2)?;
    /// chess.place(1, 1)?;
    /// assert_eq!(chess.move_to(3, 2)?, Progress::DeadEnd(2));
    /// assert_eq!(chess.move_to(1, 1), Err(Error::Visited(1, 1)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn move_to(&mut self, x: u32, y: u32) -> Result<Progress, Error> {
        let from = self.knight().ok_or(Error::NoKnight)?;
        let Size { columns, rows } = self.size;
        let to = self
            .size
            .square(x, y)
            .map_err(|_| Error::MoveOffBoard(columns, rows))?;
        if !to.is_a_leap_from(from) {
            return Err(Error::NotALeap(from.x, from.y));
        }
        if self.visited.contains(&to) {
            return Err(Error::Visited(x, y));
        }
        self.advance(to);
        Ok(self.progress())
    }

    /// Draws the board on standard output: `X` is the knight and `*` a visited square.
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
    /// chess.print()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn print(&self) -> io::Result<()> {
        drawing::print(self)
    }

    /// How many columns the board has: the largest X.
    ///
    /// - **Post:** the answer is at least 1.
    ///
    /// ```
    /// assert_eq!(gridsh::knight::Board::new(6, 5)?.columns(), 6);
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn columns(&self) -> u32 {
        self.size.columns
    }

    /// How many rows the board has: the largest Y.
    ///
    /// - **Post:** the answer is at least 1.
    ///
    /// ```
    /// assert_eq!(gridsh::knight::Board::new(6, 5)?.rows(), 5);
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn rows(&self) -> u32 {
        self.size.rows
    }

    /// Each square that the knight has stood on, as `(x, y)`, in the order played.
    ///
    /// - **Post:** the last is where the knight stands. There are none until it is placed.
    ///
    /// ```
    /// let mut chess = gridsh::knight::Board::new(6, 5)?;
    /// chess.place(4, 2)?;
    /// chess.move_to(6, 1)?;
    /// assert_eq!(chess.route().collect::<Vec<_>>(), [(4, 2), (6, 1)]);
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn route(&self) -> impl Iterator<Item = (u32, u32)> {
        self.route.iter().map(|square| (square.x, square.y))
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self {
            size,
            route: Vec::new(),
            visited: HashSet::new(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn played(&self) -> &[Square] {
        &self.route
    }

    pub(crate) fn knight(&self) -> Option<Square> {
        self.route.last().copied()
    }

    pub(crate) fn progress(&self) -> Progress {
        let visited = self.route.len() as u64;
        match self.knight() {
            _ if visited == self.size.area() => Progress::Complete,
            Some(at) if self.unvisited_from(at).next().is_none() => Progress::DeadEnd(visited),
            _ => Progress::UnderWay,
        }
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn advance(&mut self, to: Square) {
        self.route.push(to);
        self.visited.insert(to);
    }

    /// Takes moves back until the route has this many squares, and returns those moves.
    pub(crate) fn take_back_to(&mut self, length: usize) -> Vec<Square> {
        let moves = self.route.split_off(length.min(self.route.len()));
        for square in &moves {
            self.visited.remove(square);
        }
        moves
    }

    pub(super) fn marks(&self) -> Vec<Mark> {
        let visited = self
            .route
            .iter()
            .map(|at| at.mark(Glyph::Symbol('*'), Meaning::Gone));
        let knight = self
            .knight()
            .map(|at| at.mark(Glyph::Symbol('X'), Meaning::Knight));
        visited.chain(knight).collect()
    }

    /// The game so far, with some `extra` marks.
    pub(super) fn diagram_with(&self, extra: Vec<Mark>) -> Result<Diagram, NoDiagram> {
        Diagram::new(self.size.frame(), || {
            let marks = self.marks();
            (
                [&marks[..], &extra].concat(),
                marks[..self.route.len()].to_vec(),
            )
        })
    }

    pub(super) fn unvisited_from(&self, from: Square) -> impl Iterator<Item = Square> {
        self.size
            .leaps_from(from)
            .filter(|to| !self.visited.contains(to))
    }
}

impl Size {
    pub(super) fn square(self, x: u32, y: u32) -> Result<Square, Error> {
        if !(1..=self.columns).contains(&x) {
            Err(Error::XOffBoard(self.columns))
        } else if !(1..=self.rows).contains(&y) {
            Err(Error::YOffBoard(self.rows))
        } else {
            Ok(Square { x, y })
        }
    }
}

/// An empty chessboard, 8×8.
impl Default for Board {
    fn default() -> Self {
        Self::empty(Size {
            columns: 8,
            rows: 8,
        })
    }
}

impl Drawing for Board {
    fn diagram(&self) -> Result<Diagram, NoDiagram> {
        self.diagram_with(Vec::new())
    }

    fn extent(&self) -> Extent {
        self.size.frame().extent()
    }

    fn draw(&self, out: &mut dyn Write, paint: Option<Paint>) -> io::Result<()> {
        self.size.frame().draw_marks(out, paint, self.marks())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        drawing::display(self, f)
    }
}
