//! The exercise's input format: a count of cases, then for each the numbers of your pieces and
//! the opponent's, and a row and a column for every piece.

use std::io::Write;

use super::numbers::{Numbers, Title};
use crate::checkers::{Board, Error, Side};
use crate::text::{Input, Integer, Quoted, ReadError, counted};

/// How the exercise words an answer, up to the number.
pub(crate) const ANSWER: &str = "the number of jumps is ";

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("Expected a whole number, but found {0}.")]
    Word(Quoted),
    #[error("Expected a whole number, but found bytes that are not UTF-8. Save it as UTF-8.")]
    NotUtf8,
    #[error("Found no number of cases, which a checkers file starts with.")]
    NoCount,
    #[error("A count cannot be negative.")]
    NegativeCount,
    #[error("A case needs at least one piece of your own: the first is the king.")]
    NoKing,
    #[error("The input ends early: it promised {}.", counted(*.0, "case"))]
    EndsEarly(u64),
    #[error(transparent)]
    Board(#[from] Error),
}

/// Reads cases one at a time, in constant memory. Its methods flush `out` before they wait.
pub(crate) struct Cases {
    numbers: Numbers,
    promised: u64,
    begun: u64,
}

impl Cases {
    pub(crate) fn new(input: Input) -> Self {
        Self {
            numbers: Numbers::new(input),
            promised: 0,
            begun: 0,
        }
    }

    /// The line of the last number or word that was read.
    pub(crate) fn line(&self) -> u64 {
        self.numbers.last_word_line()
    }

    /// The case being read, from 1.
    pub(crate) fn case(&self) -> Option<u64> {
        (self.begun > 0).then_some(self.begun)
    }

    /// The lines that were skipped before the count.
    pub(crate) fn title(&self) -> Option<&Title> {
        self.numbers.title()
    }

    /// Reads up to the number of cases, and returns it. Call this first.
    pub(crate) fn start(&mut self, out: &mut dyn Write) -> Result<u64, Problem> {
        self.numbers.skip_title(out)?;
        let count = self.numbers.next(out)?.ok_or(Problem::NoCount)?;
        self.promised = count.fit().ok_or(Problem::NegativeCount)?;
        Ok(self.promised)
    }

    /// Replaces the pieces on `board` with the next case's, and returns its king's square.
    pub(crate) fn read(
        &mut self,
        board: &mut Board,
        out: &mut dyn Write,
    ) -> Result<(usize, usize), Problem> {
        self.begun += 1;
        board.reset();
        let own = self.count(out)?;
        if own == 0 {
            return Err(Problem::NoKing);
        }
        let opponents = self.count(out)?;
        for (side, pieces) in [(Side::Own, own), (Side::Opponent, opponents)] {
            for _ in 0..pieces {
                let row = self.number(out)?.fit().ok_or(Error::RowOffBoard)?;
                let col = self.number(out)?.fit().ok_or(Error::ColumnOffBoard)?;
                board.add_checker(side.letter(), row, col)?;
            }
        }
        board.king().ok_or(Problem::NoKing)
    }

    /// Whether anything but comments follows. If so, [`line`](Self::line) says where.
    pub(crate) fn has_more(&mut self, out: &mut dyn Write) -> Result<bool, Problem> {
        match self.numbers.next(out) {
            Ok(number) => Ok(number.is_some()),
            Err(Problem::Word(_) | Problem::NotUtf8) => Ok(true),
            Err(problem) => Err(problem),
        }
    }

    fn count(&mut self, out: &mut dyn Write) -> Result<u64, Problem> {
        self.number(out)?.fit().ok_or(Problem::NegativeCount)
    }

    #[inline]
    fn number(&mut self, out: &mut dyn Write) -> Result<Integer, Problem> {
        match self.numbers.next(out)? {
            Some(number) => Ok(number),
            None => Err(Problem::EndsEarly(self.promised)),
        }
    }
}
