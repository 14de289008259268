//! What a check found, as a value.

use std::collections::BTreeSet;

use super::examine::Fault;
use super::process::Ending;
use super::trial::{Difference, Group, Note, Trial};

pub(crate) struct Report {
    /// Each group's name, and how it went.
    pub(super) verdicts: Vec<(&'static str, Verdict)>,
    pub(super) notes: BTreeSet<Note>,
    /// The first, shrunk.
    pub(super) mistake: Option<Mistake>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Passed,
    Failed,
    NotRun,
}

/// An input that the program got wrong, and all that is told of it.
pub(super) struct Mistake {
    pub(super) group: &'static str,
    pub(super) purpose: &'static str,
    pub(super) input: String,
    pub(super) picture: Option<(&'static str, String)>,
    pub(super) study: String,
    pub(super) ending: Ending,
    pub(super) difference: Option<Difference>,
    pub(super) errors: String,
}

impl Report {
    pub(crate) fn has_passed(&self) -> bool {
        self.passed() == self.verdicts.len()
    }

    pub(super) fn passed(&self) -> usize {
        self.verdicts
            .iter()
            .filter(|(_, verdict)| *verdict == Verdict::Passed)
            .count()
    }
}

impl Mistake {
    pub(super) fn new<T: Trial>(group: &Group<T>, fault: Fault<T>) -> Self {
        Self {
            group: group.name,
            purpose: group.purpose,
            input: fault.trial.input(),
            picture: fault.trial.picture(),
            study: fault.trial.study(),
            ending: fault.ending,
            difference: fault.difference,
            errors: fault.errors,
        }
    }
}
