//! What a handler gives back to be shown.

use super::Stop;
use crate::console::{Console, Role};
use crate::session::{Answer, Call, Reply};

pub(crate) type Outcome = Vec<Part>;

type Stream = Box<dyn FnOnce(&mut Console) -> Result<(), Stop>>;

pub(crate) enum Part {
    /// What a board answered.
    Reply(Reply),
    /// An expectation that held: the call has this answer. It shows only as code.
    Held(Call, u64),
    Line(Role, String),
    /// Text after a label, to be wrapped to the window.
    Prose(String, String),
    /// A line that only someone at the prompt needs.
    Notice(String),
    /// For standard error.
    Warning(String),
    /// Output too long to hold, which may fail part of the way through.
    Stream(Stream),
}

impl Part {
    pub(crate) fn line(text: impl Into<String>) -> Self {
        Self::Line(Role::Plain, text.into())
    }

    /// A call, and the number that `expect` compares.
    pub(super) fn number(&self) -> Option<(Call, u64)> {
        let Self::Reply(Reply { call, answer }) = self else {
            return None;
        };
        let number = match *answer {
            Answer::Jumps(jumps) => jumps.into(),
            Answer::Moves(moves) => moves as u64,
            Answer::Hint(_, unvisited) => unvisited,
            _ => return None,
        };
        Some((call.clone(), number))
    }
}
