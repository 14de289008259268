//! The longest run of jumps that a checkers king can make in one turn.
//!
//! Squares are row then column, each from 0 to 7, with row 7 at the top. Any square may be used.

mod board;
mod grid;
mod jumps;

pub use board::{Board, Error};
pub(crate) use grid::{Grid, Side, Square};
