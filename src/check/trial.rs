//! What every exercise must be able to say about one run of a program.

use std::collections::BTreeSet;

/// The input for one run.
pub(super) trait Trial: Clone {
    fn input(&self) -> String;

    /// Compares the output, as lines with no trailing spaces, with the library's.
    fn judge(&self, output: &[&str]) -> Result<Option<Note>, Difference>;

    /// What in this input the exercise's text leaves open.
    fn liberties(&self) -> Liberties {
        Liberties::new()
    }

    /// Why a run that went wrong, in any way, is not held against the program.
    fn excuse(&self, _output: &[&str]) -> Option<Note> {
        None
    }

    /// The cases of a trial that has several, each by itself.
    fn cases(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Simpler trials, the simplest first.
    fn smaller(&self) -> Vec<Self>;

    /// A title and the position, if the expected output does not already show it.
    fn picture(&self) -> Option<(&'static str, String)> {
        None
    }

    /// Shell commands with which to study it.
    fn study(&self) -> String;
}

/// A way in which an input goes beyond the exercise's text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Liberty {
    ZeroDimension,
    KingOnRow(usize),
    KingOnColumn(usize),
    PieceOnRow(usize),
    PieceOnColumn(usize),
}

pub(super) type Liberties = BTreeSet<Liberty>;

pub(super) struct Group<T> {
    pub(super) name: &'static str,
    /// What it tests, for a learner who has failed it.
    pub(super) purpose: &'static str,
    pub(super) trials: Vec<T>,
}

/// The parts of the two outputs that are judged.
pub(super) struct Difference {
    pub(super) expected: Vec<String>,
    pub(super) actual: Vec<String>,
}

impl Difference {
    pub(super) fn new(expected: &[impl ToString], actual: &[impl ToString]) -> Self {
        Self {
            expected: expected.iter().map(ToString::to_string).collect(),
            actual: actual.iter().map(ToString::to_string).collect(),
        }
    }
}

/// A difference from gridsh that the exercise's text allows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Note {
    UnderscoredKnight,
    ZeroDimension,
    NoAnswerOnTheRim,
}

impl Note {
    pub(super) fn text(self) -> &'static str {
        match self {
            Self::UnderscoredKnight => {
                "Your knight is `_X`, as in the exercise's text. Its examples pad with spaces."
            }
            Self::ZeroDimension => {
                "The exercise does not say what follows a dimension of 0. gridsh prints \
                 `Invalid dimensions!` and asks again; your program does something else."
            }
            Self::NoAnswerOnTheRim => {
                "Your program gives no answer for some pieces on row or column 0 or 7. The \
                 exercise's text allows that, though its figure has those squares."
            }
        }
    }
}
