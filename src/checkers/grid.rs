//! The 8×8 array, and the names for what is in it.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Error;
use crate::drawing::{Glyph, Mark, Meaning};

const SIZE: u8 = 8;

/// The side that a piece belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Yours, drawn `o`.
    Own,
    /// The opponent's, drawn `x`.
    Opponent,
}

impl Side {
    /// The letter that stands for this side.
    ///
    /// - **Post:** the answer is `'o'` or `'x'`.
    ///
    /// ```
    /// assert_eq!(gridsh::checkers::Side::Opponent.letter(), 'x');
    /// ```
    pub fn letter(self) -> char {
        match self {
            Self::Own => 'o',
            Self::Opponent => 'x',
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Own => Self::Opponent,
            Self::Opponent => Self::Own,
        }
    }
}

/// Reads the letter that [`Side::letter`] gives.
///
/// # Errors
///
/// [`Error::UnknownSide`] if the letter is neither `'o'` nor `'x'`.
///
/// ```
/// use gridsh::checkers::{Error, Side};
///
/// assert_eq!(Side::try_from('o'), Ok(Side::Own));
/// assert_eq!(Side::try_from('W'), Err(Error::UnknownSide('W')));
/// ```
impl TryFrom<char> for Side {
    type Error = Error;

    fn try_from(letter: char) -> Result<Self, Error> {
        match letter {
            'o' => Ok(Self::Own),
            'x' => Ok(Self::Opponent),
            _ => Err(Error::UnknownSide(letter)),
        }
    }
}

/// A square that is on the board: there is no way to make any other. Displays as `(row, col)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    row: u8,
    col: u8,
}

impl Square {
    /// Makes the square at this row and column.
    ///
    /// - **Pre:** `row` and `col` are each from 0 to 7.
    /// - **Post:** [`row`](Self::row) and [`col`](Self::col) give them back.
    ///
    /// # Errors
    ///
    /// [`Error::RowOffBoard`] or [`Error::ColumnOffBoard`] if that number is over 7.
    ///
    /// ```
    /// use gridsh::checkers::{Error, Square};
    ///
    /// assert_eq!(Square::new(2, 5)?.to_string(), "(2, 5)");
    /// assert_eq!(Square::new(8, 5), Err(Error::RowOffBoard));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(row: usize, col: usize) -> Result<Self, Error> {
        let on_board = |index: usize| u8::try_from(index).ok().filter(|&index| index < SIZE);
        Ok(Self {
            row: on_board(row).ok_or(Error::RowOffBoard)?,
            col: on_board(col).ok_or(Error::ColumnOffBoard)?,
        })
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..SIZE).flat_map(|row| (0..SIZE).map(move |col| Self { row, col }))
    }

    /// The row, counted from the bottom.
    ///
    /// - **Post:** the answer is from 0 to 7.
    ///
    /// ```
    /// assert_eq!(gridsh::checkers::Square::new(2, 5)?.row(), 2);
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, counted from the left.
    ///
    /// - **Post:** the answer is from 0 to 7.
    ///
    /// ```
    /// assert_eq!(gridsh::checkers::Square::new(2, 5)?.col(), 5);
    /// # Ok::<(), gridsh::checkers::Error>(())
    /// ```
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// The next square in that direction, unless the board ends first.
    pub(crate) fn step(self, direction: Direction) -> Option<Self> {
        let (up, right) = match direction {
            Direction::UpLeft => (1, -1),
            Direction::UpRight => (1, 1),
            Direction::DownLeft => (-1, -1),
            Direction::DownRight => (-1, 1),
        };
        let (row, col) = (
            self.row.wrapping_add_signed(up),
            self.col.wrapping_add_signed(right),
        );
        (row < SIZE && col < SIZE).then_some(Self { row, col })
    }

    pub(super) fn mark(self, glyph: Glyph, meaning: Meaning) -> Mark {
        Mark {
            column: self.col.into(),
            row: self.row.into(),
            glyph,
            meaning,
        }
    }
}

/// The row and then the column.
///
/// ```
/// let (row, col) = gridsh::checkers::Square::new(2, 5)?.into();
/// assert_eq!((row, col), (2, 5));
/// # Ok::<(), gridsh::checkers::Error>(())
/// ```
impl From<Square> for (usize, usize) {
    fn from(square: Square) -> Self {
        (square.row(), square.col())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// The four directions, in the order in which the recursion tries them.
    pub(crate) const ALL: [Self; 4] =
        [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UpLeft => "up-left",
            Self::UpRight => "up-right",
            Self::DownLeft => "down-left",
            Self::DownRight => "down-right",
        })
    }
}

/// The exercise's `char board[8][8]`, indexed by [`Square`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid([[Option<Side>; SIZE as usize]; SIZE as usize]);

impl Grid {
    /// Every piece, ready to draw. The piece on `king` is a capital letter.
    pub(super) fn marks(&self, king: Option<Square>) -> Vec<Mark> {
        let mark = |square: Square| {
            let side = self[square]?;
            let (letter, meaning) = match side {
                _ if Some(square) == king => (side.letter().to_ascii_uppercase(), Meaning::King),
                Side::Own => (side.letter(), Meaning::Own),
                Side::Opponent => (side.letter(), Meaning::Opponent),
            };
            Some(square.mark(Glyph::Symbol(letter), meaning))
        };
        Square::all().filter_map(mark).collect()
    }
}

impl Index<Square> for Grid {
    type Output = Option<Side>;

    fn index(&self, square: Square) -> &Option<Side> {
        &self.0[square.row()][square.col()]
    }
}

impl IndexMut<Square> for Grid {
    fn index_mut(&mut self, square: Square) -> &mut Option<Side> {
        &mut self.0[square.row()][square.col()]
    }
}
