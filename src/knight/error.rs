//! Refusals, each beginning with the exercise's own words where it has them.

use super::NoTour;

pub(crate) const INVALID_DIMENSIONS: &str = "Invalid dimensions!";
pub(crate) const INVALID_POSITION: &str = "Invalid position!";
pub(crate) const INVALID_MOVE: &str = "Invalid move!";

/// Why a call on a [`Board`](super::Board) was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board would have no columns or no rows.
    #[error("{INVALID_DIMENSIONS} X and Y must each be at least 1.")]
    ZeroSide,
    /// X was not from 1 to this, the number of columns.
    #[error("{INVALID_POSITION} X runs from 1 to {0} on this board.")]
    XOffBoard(u32),
    /// Y was not from 1 to this, the number of rows.
    #[error("{INVALID_POSITION} Y runs from 1 to {0} on this board.")]
    YOffBoard(u32),
    /// The knight has not been placed.
    #[error("There is no knight on the board yet.")]
    NoKnight,
    /// The move would leave the board, which has this many columns and rows.
    #[error("{INVALID_MOVE} X runs from 1 to {0} and Y from 1 to {1} on this board.")]
    MoveOffBoard(u32, u32),
    /// The square is not one leap from the knight, which stands at this X and Y.
    #[error(
        "{INVALID_MOVE} From column {0}, row {1} a knight goes two squares one way and one across."
    )]
    NotALeap(u32, u32),
    /// The knight has already been to the square at this X and Y.
    #[error("{INVALID_MOVE} The knight has already visited column {0}, row {1}.")]
    Visited(u32, u32),
    /// The board has too many squares for a tour.
    #[error("A tour may have at most 100,000,000 squares, and this board has more.")]
    TourTooLarge,
    /// The system would not give the memory for a tour.
    #[error("There is not enough memory for this tour, which needs 4 bytes a square.")]
    OutOfMemory,
    /// No such tour exists, for this reason.
    #[error("{0}")]
    NoTour(NoTour),
}
