//! The two characters that a learner's class takes for the sides. The exercise leaves them open.

use std::fmt;
use std::str::FromStr;

use super::call::{Call, literal};
use crate::checkers::{Board, Side};

#[derive(Clone, Copy)]
pub(crate) struct Letters {
    pub(super) own: char,
    pub(super) opponent: char,
    pub(crate) basis: Basis,
}

/// How sure it is that these are the letters which the learner meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Basis {
    Known,
    Guess,
    /// The class keeps the rules with them, but `main` seems to use them the other way round.
    UnlikeMain,
}

#[derive(Debug, thiserror::Error)]
#[error("Give two different characters, yours and then the opponent's, as in `--letters WB`.")]
pub(crate) struct BadLetters;

impl FromStr for Letters {
    type Err = BadLetters;

    fn from_str(text: &str) -> Result<Self, BadLetters> {
        match *text.as_bytes() {
            [own, opponent]
                if own != opponent && own.is_ascii_graphic() && opponent.is_ascii_graphic() =>
            {
                Ok(Self::new(own.into(), opponent.into()))
            }
            _ => Err(BadLetters),
        }
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {}", literal(self.own), literal(self.opponent))
    }
}

impl Letters {
    pub(super) fn new(own: char, opponent: char) -> Self {
        Self {
            own,
            opponent,
            basis: Basis::Known,
        }
    }

    /// A sentence about the doubt, if there is any.
    pub(crate) fn caution(self) -> Option<String> {
        let sentence = match self.basis {
            Basis::Known => return None,
            Basis::Guess => {
                "Those letters are a guess. To choose others, add --letters WB, yours first."
            }
            Basis::UnlikeMain => {
                "numJumps takes the first letter for yours. Does main have them the other way?"
            }
        };
        Some(sentence.to_owned())
    }

    pub(crate) fn of(self, side: Side) -> char {
        match side {
            Side::Own => self.own,
            Side::Opponent => self.opponent,
        }
    }

    pub(crate) fn has(self, character: char) -> bool {
        character == self.own || character == self.opponent
    }

    /// The calls that put these pieces on an empty board.
    pub(crate) fn adding(self, board: &Board) -> impl Iterator<Item = Call> {
        board
            .pieces()
            .map(move |(side, at)| Call::AddChecker(self.of(side), at))
    }

    /// The calls that put these pieces on an empty board, and then ask about the king.
    pub(crate) fn asking(self, board: &Board) -> Vec<Call> {
        let ask = board.king_square().map(Call::NumJumps);
        self.adding(board).chain(ask).collect()
    }
}
