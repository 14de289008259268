//! A knight on a rectangular board of any size: its moves, and its tours.
//!
//! Squares are column (X) then row (Y), each from 1, with row 1 at the bottom.

mod board;
mod error;
mod moves;
mod progress;
mod square;
mod tour;

pub use board::Board;
pub use error::Error;
pub(crate) use error::{INVALID_DIMENSIONS, INVALID_MOVE, INVALID_POSITION};
pub use moves::Moves;
pub use progress::Progress;
pub(crate) use square::{Size, Square};
pub(crate) use tour::{Cause, Hint, Rest, WrongTurn};
pub use tour::{NoTour, NoTourReason, Tour, TourKind};
