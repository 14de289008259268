//! Why some words are not the arguments that a command takes.

use crate::text::{Quoted, Span};

#[derive(Debug)]
pub(crate) struct Error {
    pub(crate) problem: Problem,
    pub(crate) span: Span,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("This word is not finished: close its quote, or remove the last backslash.")]
    UnfinishedWord,
    #[error("Wrong number of arguments.")]
    WrongCount,
    #[error("{0} is not a whole number.")]
    NotANumber(Quoted),
    #[error("Expected `{choices}`, not {1}.", choices = .0.join(if .0.len() > 2 { "`, `" } else { "` or `" }))]
    NotAKeyword(Vec<&'static str>, Quoted),
    #[error("Expected a name, as in `Board b`, not {0}.")]
    NotAName(Quoted),
    #[error("A call has no `Board` before it. Type {0}.")]
    TypeBeforeCall(Quoted),
    #[error("A file's name cannot be empty.")]
    EmptyFileName,
    #[error(
        "Unknown option {0}; the only one is `{1}`. For a file of that name, put ./ before it."
    )]
    UnknownOption(Quoted, &'static str),
}

impl Problem {
    pub(crate) fn at(self, span: Span) -> Error {
        Error {
            problem: self,
            span,
        }
    }
}
