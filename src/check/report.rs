//! What a check found, as a value.

use super::trial::Difference;
use crate::learner::Letters;
use crate::session::Edit;

#[derive(Default)]
pub(crate) struct Report {
    /// The source files that were built, the one that starts the program first.
    pub(super) files: Vec<String>,
    /// Those that the class was given, if it was checked.
    pub(super) letters: Option<Letters>,
    /// The compiler's warnings that mean a bug.
    pub(super) warnings: Vec<String>,
    pub(super) rows: Vec<Row>,
    /// The one failure that is explained in full, with the index of its row.
    pub(super) explained: Option<(usize, Explanation)>,
    /// Why the program would not compile or start, in one line or more.
    pub(super) not_started: Option<String>,
}

/// How one group went.
pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) verdict: Verdict,
    pub(super) notes: Vec<Note>,
}

#[derive(PartialEq, Eq)]
pub(super) enum Verdict {
    Passed,
    Failed {
        phrase: &'static str,
        input: Vec<String>,
    },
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

/// Something that the program did, which costs it no mark, and on which input.
pub(super) struct Note {
    pub(super) text: String,
    pub(super) input: String,
}

/// An input that the program got wrong, and all that is told of it.
#[derive(Default)]
pub(super) struct Explanation {
    pub(super) heading: String,
    /// The most useful thing that is known, in a line that needs nothing beside it.
    pub(super) gist: String,
    pub(super) input: Vec<String>,
    /// Each is a title and some lines.
    pub(super) pictures: Vec<(&'static str, String)>,
    pub(super) difference: Option<Difference>,
    /// The rule that is broken, and the likely cause.
    pub(super) findings: Vec<String>,
    /// What the program itself said, and where.
    pub(super) evidence: Vec<String>,
    pub(super) advice: Option<String>,
    /// The input as shell commands and as edits, if it has anything to do with the failure.
    pub(super) case: Option<(String, Vec<Edit>)>,
}

impl Row {
    pub(super) fn new(name: &'static str, verdict: Verdict) -> Self {
        let notes = Vec::new();
        Self {
            name,
            verdict,
            notes,
        }
    }

    /// Why it did not pass, in a few words.
    pub(super) fn phrase(&self) -> Option<&'static str> {
        Some(match self.verdict {
            Verdict::Passed => return None,
            Verdict::Failed { phrase, .. } => phrase,
            Verdict::Noted => "a note, under --strict",
            Verdict::NotSeen => "not judged, since no output was whole",
            Verdict::NotRun => "not run, after the hang",
        })
    }
}

impl Report {
    /// Groups that all fail, since what they test is not there.
    pub(super) fn lacking(names: &[&'static str], phrase: &'static str, heading: &str) -> Self {
        let row = |&name| {
            Row::new(
                name,
                Verdict::Failed {
                    phrase,
                    input: Vec::new(),
                },
            )
        };
        let explanation = Explanation {
            heading: heading.into(),
            gist: heading.into(),
            ..Explanation::default()
        };
        Self {
            rows: names.iter().map(row).collect(),
            explained: Some((0, explanation)),
            ..Self::default()
        }
    }

    /// The rows of both reports. Only the first failure is explained.
    pub(super) fn followed_by(mut self, later: Self) -> Self {
        let moved = later.explained.map(|(row, it)| (self.rows.len() + row, it));
        self.explained = self.explained.or(moved);
        self.rows.extend(later.rows);
        if !later.warnings.is_empty() {
            self.warnings = later.warnings;
        }
        self
    }

    pub(crate) fn standing(&self) -> Standing {
        match self.not_started {
            Some(_) => Standing::NotStarted,
            None if self.passed() == self.rows.len() => Standing::Passed,
            None => Standing::Failed,
        }
    }

    pub(super) fn passed(&self) -> usize {
        let rows = self.rows.iter();
        rows.filter(|row| row.verdict == Verdict::Passed).count()
    }
}
