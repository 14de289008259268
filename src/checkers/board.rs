//! The exercise's `Board` class.

use std::fmt;
use std::io::{self, Write};

use super::{Grid, Side, Square, jumps};
use crate::drawing::{self, Drawing, Extent, Frame, Paint};

/// A checkers board with your pieces, `o`, and the opponent's, `x`.
///
/// ```
/// let mut board = gridsh::checkers::Board::new();
/// board.add_checker('o', 3, 3)?;
/// board.add_checker('x', 4, 4)?;
/// assert!(board.to_string().contains("4| . . . . x . . . |\n3| . . . O . . . . |"));
/// # Ok::<(), gridsh::checkers::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(super) grid: Grid,
    /// Where the `o` pieces stand, earliest first, since the earliest is the king.
    own: Vec<Square>,
}

/// Why a call on a [`Board`] was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The side was neither `'o'` nor `'x'`.
    #[error("A piece is 'o' (yours) or 'x' (the opponent's), not {0:?}.")]
    UnknownSide(char),
    /// The row was over 7.
    #[error("That square is off the board: rows run from 0 to 7.")]
    RowOffBoard,
    /// The column was over 7.
    #[error("That square is off the board: columns run from 0 to 7.")]
    ColumnOffBoard,
    /// The square at this row and column already holds a piece.
    #[error("There is already a piece at row {0}, column {1}.")]
    Occupied(usize, usize),
    /// The square at this row and column holds no piece.
    #[error("There is no piece at row {0}, column {1}.")]
    Empty(usize, usize),
}

impl Board {
    /// Makes an empty board. The exercise's `Board()`.
    ///
    /// - **Pre:** nothing.
    /// - **Post:** all 64 squares are empty.
    ///
    /// ```
    /// assert_eq!(gridsh::checkers::Board::new().king(), None);
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a piece on the board. The exercise's `addChecker(who, r, c)`.
    ///
    /// - **Pre:** `who` is `'o'` or `'x'`, and the square is on the board and empty.
    /// - **Post:** that square holds the piece, and no other has changed.
    ///
    /// ```
    /// use gridsh::checkers::{Board, Error};
    ///
    /// let mut board = Board::new();
    /// board.add_checker('o', 2, 5)?;
    /// assert_eq!(board.add_checker('x', 2, 5), Err(Error::Occupied(2, 5)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn add_checker(&mut self, who: char, row: usize, col: usize) -> Result<(), Error> {
        let side = match who {
            'o' => Side::Own,
            'x' => Side::Opponent,
            _ => return Err(Error::UnknownSide(who)),
        };
        let square = Square::new(row, col)?;
        if self.grid[square].is_some() {
            return Err(Error::Occupied(row, col));
        }
        self.grid[square] = Some(side);
        if side == Side::Own {
            self.own.push(square);
        }
        Ok(())
    }

    /// Takes a piece off the board.
    ///
    /// - **Pre:** the square is on the board and holds a piece.
    /// - **Post:** that square is empty. If it held the king, the next earliest `o` is king.
    ///
    /// ```
    /// let mut board = gridsh::checkers::Board::new();
    /// board.add_checker('o', 2, 5)?;
    /// board.add_checker('o', 0, 1)?;
    /// board.remove_checker(2, 5)?;
    /// assert_eq!(board.king(), Some((0, 1)));
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn remove_checker(&mut self, row: usize, col: usize) -> Result<(), Error> {
        let (_, square) = self.piece_at(row, col)?;
        self.grid[square] = None;
        self.own.retain(|&own| own != square);
        Ok(())
    }

    /// The most jumps that the piece on this square can make in one turn. The exercise's
    /// `numJumps(row, col)`.
    ///
    /// The piece, of either side, moves as a king: in any diagonal direction, over an adjacent
    /// opponent, onto an empty square. A captured piece leaves at once.
    ///
    /// - **Pre:** the square is on the board and holds a piece.
    /// - **Post:** the answer is from 0 to 9, and the board is unchanged.
    ///
    /// ```
    /// let mut board = gridsh::checkers::Board::new();
    /// board.add_checker('o', 5, 4)?;
    /// board.add_checker('x', 4, 3)?;
    /// board.add_checker('x', 2, 1)?;
    /// assert_eq!(board.num_jumps(5, 4)?, 2);
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn num_jumps(&self, row: usize, col: usize) -> Result<u32, Error> {
        let (side, from) = self.piece_at(row, col)?;
        let mut scratch = self.grid;
        Ok(jumps::search(&mut scratch, side, from, &mut |_, _| {}))
    }

    /// The row and column of the earliest-added `o` still on the board: the exercise's "your
    /// first piece".
    ///
    /// - **Pre:** nothing.
    /// - **Post:** the answer is `None` only if there is no `o`. The board is unchanged.
    ///
    /// ```
    /// let mut board = gridsh::checkers::Board::new();
    /// board.add_checker('x', 4, 3)?;
    /// board.add_checker('o', 5, 4)?;
    /// board.add_checker('o', 0, 1)?;
    /// assert_eq!(board.king(), Some((5, 4)));
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn king(&self) -> Option<(usize, usize)> {
        self.own.first().map(|king| (king.row(), king.col()))
    }

    /// Draws the board on standard output, the king as a capital. The exercise's `print()`.
    ///
    /// - **Pre:** standard output can be written.
    /// - **Post:** the board is unchanged.
    ///
    /// ```
    /// gridsh::checkers::Board::new().print()?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn print(&self) -> io::Result<()> {
        drawing::print(self)
    }

    /// Takes every piece off. The exercise's `reset()`.
    ///
    /// - **Pre:** nothing.
    /// - **Post:** the board equals a new one.
    ///
    /// ```
    /// use gridsh::checkers::Board;
    ///
    /// let mut board = Board::new();
    /// board.add_checker('o', 2, 5)?;
    /// board.reset();
    /// assert_eq!(board, Board::new());
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn reset(&mut self) {
        self.grid = Grid::default();
        self.own.clear();
    }

    /// Every piece, in an order that rebuilds this board: yours as they were added, then theirs.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Side, Square)> {
        let own = self.own.iter().map(|&square| (Side::Own, square));
        let theirs = Square::all().filter(|&square| self.grid[square] == Some(Side::Opponent));
        own.chain(theirs.map(|square| (Side::Opponent, square)))
    }

    pub(crate) fn count(&self, side: Side) -> usize {
        Square::all()
            .filter(|&square| self.grid[square] == Some(side))
            .count()
    }

    pub(super) fn piece_at(&self, row: usize, col: usize) -> Result<(Side, Square), Error> {
        let square = Square::new(row, col)?;
        let side = self.grid[square].ok_or(Error::Empty(row, col))?;
        Ok((side, square))
    }
}

impl Drawing for Board {
    fn extent(&self) -> Extent {
        Frame::CHECKERS.extent()
    }

    fn draw(&self, out: &mut dyn Write, paint: Option<Paint>) -> io::Result<()> {
        let marks = self.grid.marks(self.own.first().copied());
        Frame::CHECKERS.draw_marks(out, paint, marks)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        drawing::display(self, f)
    }
}
