//! What a check found, as a value.

use super::program;
use super::trial::{Difference, Group};
use crate::session::Edit;

pub(crate) struct Report {
    pub(super) rows: Vec<Row>,
    /// One for each kind of failure.
    pub(super) mistakes: Vec<Mistake>,
    /// Why the program would not compile or start, in one line or more.
    pub(crate) not_started: Option<String>,
}

/// How one group went.
pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) verdict: Verdict,
    pub(super) notes: Vec<Note>,
    /// The index of the mistake that is of this group's kind.
    pub(super) mistake: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Passed,
    Failed,
    /// It has a note, which `--strict` makes a failure.
    Noted,
    /// The program never gave enough output for this to be judged.
    NotSeen,
    NotRun,
}

/// How a whole check went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Passed,
    Failed,
    NotStarted,
}

/// Something that the program did, which the exercise's text allows, and on which input.
#[derive(Clone)]
pub(super) struct Note {
    pub(super) text: String,
    pub(super) input: String,
}

/// An input that the program got wrong, and all that is told of it.
pub(super) struct Mistake {
    pub(super) finding: String,
    /// The finding in a line that needs nothing beside it.
    pub(super) gist: String,
    pub(super) input: Vec<String>,
    pub(super) picture: Option<(&'static str, String)>,
    pub(super) difference: Option<Difference>,
    /// The end of the program's output, if the difference shows none of it.
    pub(super) printed: Vec<String>,
    /// The heart of its error message.
    pub(super) said: Vec<String>,
    pub(super) cause: Option<String>,
    pub(super) advice: Option<String>,
    /// The input as shell commands and as calls, if it has anything to do with the mistake.
    pub(super) study: Option<(String, Vec<Edit>)>,
}

impl Report {
    pub(super) fn not_started<T>(groups: &[Group<T>], why: &program::Error) -> Self {
        let row = |group: &Group<T>| Row {
            name: group.name,
            verdict: Verdict::NotRun,
            notes: Vec::new(),
            mistake: None,
        };
        Self {
            rows: groups.iter().map(row).collect(),
            mistakes: Vec::new(),
            not_started: Some(why.to_string()),
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        match self.not_started {
            Some(_) => Standing::NotStarted,
            None if self.passed() == self.rows.len() => Standing::Passed,
            None => Standing::Failed,
        }
    }

    pub(super) fn passed(&self) -> usize {
        self.rows
            .iter()
            .filter(|row| row.verdict == Verdict::Passed)
            .count()
    }
}
