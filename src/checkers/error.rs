//! Why the checkers board refuses a call.

/// Why a call on a [`Board`](super::Board) was refused.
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
    /// There is no `o` on the board.
    #[error("There is no king: you have no piece on the board.")]
    NoKing,
    /// The landing is not two squares diagonally from the king, which is at this row and column.
    #[error("From row {0}, column {1} the king lands two squares away, on a diagonal.")]
    NotAJump(usize, usize),
    /// The square to be jumped, at this row and column, is empty.
    #[error("There is nothing to jump at row {0}, column {1}.")]
    NothingToJump(usize, usize),
    /// The square to be jumped, at this row and column, holds an `o`.
    #[error("The piece at row {0}, column {1} is your own, and cannot be jumped.")]
    OwnPiece(usize, usize),
}
