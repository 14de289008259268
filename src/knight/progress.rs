//! How a game stands.

use std::fmt;

/// How the game stands after [`Board::move_to`](super::Board::move_to). Displays as the lines that end a game, or as
/// nothing while it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The knight can move again.
    UnderWay,
    /// Every square has been visited.
    Complete,
    /// The knight is stuck after visiting this many squares, the first included.
    DeadEnd(u64),
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnderWay => Ok(()),
            Self::Complete => writeln!(f, "What a great tour! Congratulations!"),
            Self::DeadEnd(visited) => {
                writeln!(f, "No more possible moves!")?;
                writeln!(f, "Your knight visited {visited} squares!")
            }
        }
    }
}
