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
    /// A number for `expect` alone, which no board gave.
    Number(u64),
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

    pub(super) fn figure(&self) -> Option<Figure> {
        let (call, number) = match self {
            Self::Number(number) => (None, *number),
            Self::Reply(Reply { call, answer }) => match *answer {
                Answer::Jumps(jumps) => (Some(call), jumps.into()),
                Answer::Moves(moves) => (Some(call), moves as u64),
                Answer::Hint(_, unvisited) => (Some(call), unvisited),
                _ => return None,
            },
            _ => return None,
        };
        Some(Figure {
            call: call.cloned(),
            number,
        })
    }
}

/// The number that `expect` compares, and the call that gave it if one did.
pub(crate) struct Figure {
    pub(super) call: Option<Call>,
    pub(super) number: u64,
}
