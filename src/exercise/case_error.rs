//! What can be wrong with a checkers file.

use std::fmt;

use crate::checkers::Error;
use crate::text::{Quoted, ReadError, counted};

#[derive(Debug, thiserror::Error)]
pub(crate) enum CaseProblem {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("Expected a whole number, but found {0}.")]
    Word(Quoted),
    #[error("Expected a whole number, but found bytes that are not UTF-8. Save it as UTF-8.")]
    NotUtf8,
    #[error("Found no number of cases, which a checkers file starts with.")]
    /// Holds the first line, if that was taken for a title.
    NoCount(Option<String>),
    #[error("A count cannot be negative.")]
    NegativeCount,
    #[error("A case needs at least one piece of your own: the first is the king.")]
    NoKing,
    #[error("The input ends early: it promised {}.", counted(*.0, "case"))]
    EndsEarly(u64),
    #[error("The count promised {}, but more numbers follow.", counted(*.0, "case"))]
    MoreNumbers(u64),
    #[error(transparent)]
    Board(#[from] Error),
}

/// A skipped line that has a number in it, as `3 cases` has. That number may be the real count.
#[derive(Clone, Debug)]
pub(super) struct NumberedTitle(pub(super) u64, pub(super) Quoted);

/// A problem in a checkers file, with its file, line and case.
#[derive(Debug, thiserror::Error)]
pub(crate) struct CaseError {
    pub(crate) name: String,
    pub(super) line: u64,
    pub(super) case: Option<u64>,
    pub(crate) problem: Box<CaseProblem>,
    pub(super) title: Option<NumberedTitle>,
}

impl fmt::Display for CaseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.name, self.line)?;
        if let Some(case) = self.case {
            write!(f, "case {case}: ")?;
        }
        write!(f, "{}", self.problem)?;
        if let Some(NumberedTitle(line, text)) = &self.title {
            write!(
                f,
                " Line {line}, {text}, was skipped as a title. If it gives the number of cases, \
                 write only that number there."
            )?;
        }
        Ok(())
    }
}
