//! The longest run of jumps that a checkers king can make in one turn.
//!
//! Squares are row then column, each from 0 to 7, with row 7 at the top. Any square may be used.

mod board;
pub(crate) mod cases;
mod grid;
mod jumps;
mod recording;

pub use board::{Board, Error};
use grid::Grid;
pub(crate) use grid::{Side, Square};
pub(crate) use jumps::{Event, Obstacle};
pub(crate) use recording::Recording;

/// How the exercise words an answer, up to the number.
pub(crate) const ANSWER: &str = "the number of jumps is ";
