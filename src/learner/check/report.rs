//! What a check found, as a value.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::trial::{Difference, NoteKind};
use crate::learner::Letters;
use crate::learner::program::{Error, Language};
use crate::session::{BoardName, Edit};
use crate::text::joined;

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) found: Found,
    /// Those that the class was given, if it was checked.
    pub(crate) letters: Option<Letters>,
    /// The compiler's warnings that mean a bug.
    pub(crate) warnings: Vec<String>,
    pub(crate) rows: Vec<Row>,
    /// The one failure that is explained in full, with the index of its row.
    pub(crate) explained: Option<(usize, Explanation)>,
    /// Why the program would not compile or start, in one line or more.
    pub(crate) not_started: Option<String>,
    pub(crate) is_the_machines_fault: bool,
}

/// What is known of a program from its files, even if it does not build.
#[derive(Default)]
pub(crate) struct Found {
    /// The source files that were built, the one that starts the program first.
    pub(crate) files: Vec<String>,
    pub(crate) language: Option<Language>,
    /// The exercise that gridsh chose, if the user named none.
    pub(crate) chosen: Option<BoardName>,
    /// The other programs that could have been taken.
    pub(crate) passed_over: Vec<String>,
    /// Why some files could not be unpacked.
    pub(crate) unpacking: Vec<Error>,
    /// Sentences about the source that change no mark, even under `--strict`.
    pub(crate) notes: Vec<String>,
    /// The options with which gridsh's shell would call the program, each with a space after it.
    pub(crate) options_to_use: Option<String>,
}

impl Found {
    /// Says which files were lost, and which program was chosen if there were several.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let main = self.files.first().filter(|_| !self.passed_over.is_empty());
        let others = self.passed_over.join(" or ");
        let choice = main.map(|main| format!("gridsh took {main}, and not {others}."));
        let lost = self.unpacking.iter().take(3).map(Error::to_string);
        lost.chain(choice).collect()
    }
}

/// How one group went.
pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) result: GroupResult,
    pub(crate) notes: Vec<Note>,
}

#[derive(PartialEq, Eq)]
pub(crate) enum GroupResult {
    Passed,
    Failed {
        phrase: &'static str,
        input: Vec<String>,
    },
    /// The group has a note, which `--strict` makes a failure.
    Noted,
    /// The program never gave enough output for this to be judged.
    NotSeen,
    NotRun,
}

/// How a whole check went, from the best to the worst.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Verdict {
    #[default]
    Passed,
    Failed,
    NotStarted,
    /// The marker's own machine has failed, so the program has no mark.
    NotMarked,
}

/// Something that the program did, which costs it no mark, and on which input.
pub(crate) struct Note {
    pub(super) kind: NoteKind,
    pub(crate) text: String,
    pub(crate) input: String,
}

/// An input that the program got wrong, and all that is told of it.
#[derive(Clone, Default)]
pub(crate) struct Explanation {
    pub(crate) heading: String,
    /// The most useful thing that is known, in a line that needs nothing beside it.
    pub(crate) gist: String,
    pub(crate) input: Vec<String>,
    /// Each is a title and some lines.
    pub(crate) pictures: Vec<(&'static str, String)>,
    pub(crate) difference: Option<Difference>,
    /// What the runs have shown, such as the rule that the case tests.
    pub(crate) findings: Vec<String>,
    /// What the program itself said, and where.
    pub(crate) evidence: Vec<String>,
    /// What else may help, if there is room for it.
    pub(crate) advice: Vec<String>,
    /// The sentence that says which methods to work on.
    pub(crate) next: Option<String>,
    pub(crate) has_crashed: bool,
    pub(crate) is_wrong_answer: bool,
    /// The words after `check` that would test the program's class, if that has not been done.
    pub(crate) class_check: Option<String>,
    /// Whether `trace` shows the learner's own calls for the case.
    pub(crate) can_be_traced: bool,
    /// The input as shell commands and as edits, if it has anything to do with the failure.
    pub(crate) case: Option<(String, Vec<Edit>)>,
}

impl Explanation {
    pub(super) fn of(heading: &str) -> Self {
        Self {
            heading: heading.into(),
            gist: heading.into(),
            ..Self::default()
        }
    }

    pub(super) fn set_next(&mut self, methods: &[impl Display], lesson: &str) {
        let methods = joined(methods, " or ");
        self.next = Some(format!(
            "Next, work on {methods}. See `gridsh learn {lesson}`."
        ));
    }
}

impl GroupResult {
    /// A failure for which no input is to blame.
    pub(super) fn failed(phrase: &'static str) -> Self {
        let input = Vec::new();
        Self::Failed { phrase, input }
    }
}

impl Row {
    pub(crate) fn new(name: &'static str, result: GroupResult) -> Self {
        let notes = Vec::new();
        Self {
            name,
            result,
            notes,
        }
    }

    /// Why it did not pass, in a few words.
    pub(crate) fn phrase(&self) -> Option<&'static str> {
        Some(match self.result {
            GroupResult::Passed => return None,
            GroupResult::Failed { phrase, .. } => phrase,
            GroupResult::Noted => "a note, under --strict",
            GroupResult::NotSeen => "not judged, since no output was whole",
            GroupResult::NotRun => "not run, after the first was stopped",
        })
    }
}

impl Report {
    /// Groups that all fail, since what they test is not there.
    pub(crate) fn lacking(names: &[&'static str], phrase: &'static str, heading: &str) -> Self {
        let row = |&name| Row::new(name, GroupResult::failed(phrase));
        Self {
            rows: names.iter().map(row).collect(),
            explained: Some((0, Explanation::of(heading))),
            ..Self::default()
        }
    }

    /// The rows of both reports. Only the first failure is explained.
    pub(crate) fn followed_by(mut self, later: Self) -> Self {
        let moved = later
            .explained
            .map(|(row, explanation)| (self.rows.len() + row, explanation));
        self.explained = self.explained.or(moved);
        self.rows.extend(later.rows);
        self
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match self.not_started {
            Some(_) if self.is_the_machines_fault => Verdict::NotMarked,
            Some(_) => Verdict::NotStarted,
            None if self.passed() == self.rows.len() => Verdict::Passed,
            None => Verdict::Failed,
        }
    }

    pub(crate) fn passed(&self) -> usize {
        let rows = self.rows.iter();
        rows.filter(|row| row.result == GroupResult::Passed).count()
    }
}
