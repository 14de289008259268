//! The longest run of jumps that a checkers king can make in one turn.
//!
//! Squares are row then column, each from 0 to 7, with row 7 at the top. Any square may be used.

mod board;
mod error;
mod grid;
mod jumps;
mod parse;
mod recording;

pub use board::Board;
pub use error::Error;
pub(crate) use grid::Direction;
use grid::Grid;
pub use grid::{Side, Square};
pub use jumps::Jump;
pub(crate) use jumps::{Obstacle, SearchEvent};
pub use parse::ParseError;
pub(crate) use parse::is_drawing_line;
pub(crate) use recording::{Picture, Recording};
