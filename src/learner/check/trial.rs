//! The input for one run of a program, and what is made of that run.

use std::collections::BTreeSet;

use super::habits::{AnswerShape, Habits};
use crate::learner::program::Run;

pub(crate) trait Trial: Clone {
    fn input(&self) -> String;

    /// Compares the run with the library's answers. It depends on nothing but its arguments.
    /// `control` is the run of [`control`](Self::control), if this one was not plainly right without it.
    fn judge(&self, run: &Run, control: Option<&Run>, habits: &Habits) -> Judgement;

    /// The same trial without its bad answers, if it has any.
    fn control(&self) -> Option<Self> {
        None
    }

    /// What in this input the exercise's text leaves open.
    fn open_points(&self) -> OpenPoints {
        OpenPoints::new()
    }

    /// The cases or the bad answers of a trial that has several, each by itself.
    fn cases(&self) -> Vec<Self> {
        Vec::new()
    }

    /// One trial with the cases of all these, if a run can have several cases.
    fn joined(_trials: &[Self]) -> Option<Self> {
        None
    }

    /// This input without its last answer, if it matters where the prompt for that answer ends.
    fn input_before_the_last_prompt(&self) -> Option<String> {
        None
    }

    /// The prompt that shares a line with the drawing. It is found from the output for the `whole`
    /// input, and the output for the `short` one above.
    fn last_prompt(_whole: &str, _short: &str) -> String {
        String::new()
    }

    /// How the program words an answer in these runs, if not as the exercise does.
    fn answer_shape(_runs: &[(&Self, &Run)]) -> Option<AnswerShape> {
        None
    }
}

/// All the trials of one exercise.
pub(crate) struct Plan<T> {
    /// Plain inputs, from which the program's habits are learnt. The first is the simplest.
    pub(crate) ordinary: Vec<T>,
    pub(crate) groups: Vec<Group<T>>,
}

impl<T> Plan<T> {
    pub(super) fn names(&self) -> Vec<&'static str> {
        self.groups.iter().map(|group| group.name).collect()
    }
}

pub(crate) struct Group<T> {
    pub(crate) name: &'static str,
    pub(crate) subject: Subject,
    pub(crate) trials: Vec<T>,
}

/// What a group is about. The last two have no trials, and judge the runs of all the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The output for an input that the exercise gives, which is never split into its cases.
    Example,
    Output,
    /// Only what one case does to the next.
    Leftovers,
    Wording,
    Ending,
}

impl<T> Group<T> {
    pub(crate) fn new(name: &'static str, trials: impl IntoIterator<Item = T>) -> Self {
        Self {
            name,
            subject: Subject::Output,
            trials: trials.into_iter().collect(),
        }
    }

    pub(crate) fn about(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    pub(crate) fn ending() -> Self {
        Self::new("ending cleanly", []).about(Subject::Ending)
    }
}

/// What was made of a program's output.
#[derive(Clone, Default)]
pub(crate) struct Judgement {
    /// Whether the program got as far as all its answers or its drawing, right or wrong.
    pub(crate) is_complete: bool,
    /// Whether the drawing has fewer lines than it should, so that more may be on their way.
    pub(crate) is_short: bool,
    pub(crate) wrong: Option<(Fault, Difference)>,
    /// How it differs, if its answers are not in the exercise's words.
    pub(crate) other_words: Option<Difference>,
    /// A difference that the exercise's text allows.
    pub(crate) note: Option<(NoteKind, String)>,
    /// Whether the program refused something in this input that the exercise's text leaves open.
    pub(crate) is_refusal: bool,
    /// Whether a bad answer got both a message and another question.
    pub(crate) has_asked_again: bool,
    /// The numbers that the program gave as answers.
    pub(crate) answers: Vec<i64>,
}

impl Judgement {
    pub(crate) fn fault(&self) -> Option<Fault> {
        self.wrong.as_ref().map(|&(fault, _)| fault)
    }
}

/// A group has at most one note of each kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoteKind {
    /// The output is just what the exercise's text asks for, so even `--strict` accepts it.
    AsTheTextAsks,
    /// The output differs in a way that the exercise's text allows.
    Output,
    BadIndex,
    ChangedBoard,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongAnswer,
    MissingAnswer,
    ExtraAnswer,
    WrongDrawing,
    NoDrawing,
    /// The drawing changes when there are bad answers among the good ones.
    BadAnswerTaken,
    /// The program asks again after a bad answer, but prints no message.
    NoMessage,
}

/// The parts of the two outputs that are judged.
#[derive(Clone)]
pub(crate) struct Difference {
    pub(crate) titles: [&'static str; 2],
    pub(crate) expected: Vec<String>,
    pub(crate) actual: Vec<String>,
}

impl Difference {
    pub(crate) fn new(expected: &[impl ToString], actual: &[impl ToString]) -> Self {
        // Lines far beyond the expected ones would never be shown.
        let actual = actual.iter().take(expected.len() + 100);
        Self {
            titles: ["expected", "your program"],
            expected: expected.iter().map(ToString::to_string).collect(),
            actual: actual.map(ToString::to_string).collect(),
        }
    }

    /// The index of the first line that differs.
    pub(crate) fn row(&self) -> usize {
        let pairs = self.expected.iter().zip(&self.actual);
        pairs.take_while(|(a, b)| a == b).count()
    }
}

/// A way in which an input goes beyond the exercise's text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum OpenPoint {
    ZeroDimension,
    KingOnRow(usize),
    KingOnColumn(usize),
    PieceOnRow(usize),
    PieceOnColumn(usize),
}

pub(crate) type OpenPoints = BTreeSet<OpenPoint>;
