//! What every exercise must be able to say about one run of a program.

use std::collections::BTreeSet;

use super::program::Run;
use crate::session::Edit;

/// The input for one run.
pub(super) trait Trial: Clone {
    fn input(&self) -> String;

    /// The input's lines, as the report shows them.
    fn shown_input(&self) -> Vec<String> {
        self.input().lines().map(str::to_owned).collect()
    }

    /// Compares the output, as lines with no trailing spaces, with the library's. `usual` is
    /// what was made of the program's first complete run.
    fn judge(&self, output: &[&str], usual: Option<&Judgement>) -> Judgement;

    /// A trial that must give the same drawing, right or wrong, if this one's bad answers are refused.
    fn control(&self) -> Option<Self> {
        None
    }

    /// What in this input the exercise's text leaves open.
    fn open_points(&self) -> OpenPoints {
        OpenPoints::new()
    }

    /// What the program did, if this run went wrong in a way that the exercise's text allows.
    fn excuse(&self, _run: &Run, _judgement: &Judgement, _usual: &Run) -> Option<String> {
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

    /// What follows from this very failure.
    fn advice(&self, judgement: &Judgement) -> Option<String>;

    /// The known bug that gives exactly these answers to these trials.
    fn diagnose(_answered: &[(Self, Vec<u32>)]) -> Option<Diagnosis> {
        None
    }

    /// The calls that put it on a board.
    fn calls(&self) -> Vec<Edit>;

    /// Shell commands with which to study it.
    fn study(&self) -> String;
}

pub(super) struct Group<T> {
    pub(super) name: &'static str,
    pub(super) subject: Subject,
    pub(super) trials: Vec<T>,
}

/// What a group is about. The last two have no trials, and judge the runs of all the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Output,
    /// The output again, but only what one case does to the next.
    Leftovers,
    Wording,
    Ending,
}

impl<T> Group<T> {
    pub(super) fn new(name: &'static str, trials: impl IntoIterator<Item = T>) -> Self {
        Self {
            name,
            subject: Subject::Output,
            trials: trials.into_iter().collect(),
        }
    }

    pub(super) fn about(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    pub(super) fn ending() -> Self {
        Self::new("ending cleanly", []).about(Subject::Ending)
    }
}

/// What was made of a program's output.
#[derive(Clone, Default)]
pub(super) struct Judgement {
    /// Whether it got as far as all its answers or its drawing, right or wrong.
    pub(super) is_complete: bool,
    pub(super) wrong: Option<(Part, Difference)>,
    /// How it differs, if its answers are not in the exercise's words.
    pub(super) other_words: Option<Difference>,
    /// A difference that the exercise's text allows.
    pub(super) note: Option<String>,
    /// The numbers that it gave as answers.
    pub(super) answers: Vec<u32>,
    /// What its lines of answers have in common, if not the exercise's phrase.
    pub(super) shape: Option<String>,
}

/// A part of a program's output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Answers,
    Messages,
    Drawing,
}

/// The parts of the two outputs that are judged.
#[derive(Clone)]
pub(super) struct Difference {
    pub(super) expected: Vec<String>,
    pub(super) actual: Vec<String>,
}

impl Difference {
    pub(super) fn new(expected: &[impl ToString], actual: &[impl ToString]) -> Self {
        // Lines far beyond the expected ones would never be shown.
        let actual = actual.iter().take(expected.len() + 100);
        Self {
            expected: expected.iter().map(ToString::to_string).collect(),
            actual: actual.map(ToString::to_string).collect(),
        }
    }

    /// The index of the first line that differs.
    pub(super) fn row(&self) -> usize {
        self.expected
            .iter()
            .zip(&self.actual)
            .take_while(|(a, b)| a == b)
            .count()
    }
}

pub(super) struct Diagnosis {
    /// It follows the word "it".
    pub(super) habit: &'static str,
    pub(super) lesson: &'static str,
}

/// A way in which an input goes beyond the exercise's text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OpenPoint {
    ZeroDimension,
    KingOnRow(usize),
    KingOnColumn(usize),
    PieceOnRow(usize),
    PieceOnColumn(usize),
}

pub(super) type OpenPoints = BTreeSet<OpenPoint>;
