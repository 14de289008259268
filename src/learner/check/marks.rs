//! The steps of every check: mark each group, and only then explain one failure.

use super::report::{Explanation, GroupResult, Note, Report, Row};
use super::trial::NoteKind;
use crate::learner::program::Error;

/// Tests some groups: those of a whole program, or those of its class.
pub(super) trait Marker {
    /// What is kept of a failure, so that it can be explained later.
    type Failure;

    fn names(&self) -> Vec<&'static str>;

    fn mark(&mut self, group: usize) -> Result<Marked<Self::Failure>, Error>;

    /// Whether this failure is to be explained even if an earlier group has failed.
    fn comes_first(&self, _failure: &Self::Failure) -> bool {
        false
    }

    fn explain(&mut self, failure: Self::Failure) -> Result<Explanation, Error>;
}

/// How one group went.
pub(super) struct Marked<F> {
    pub(super) result: GroupResult,
    pub(super) notes: Vec<Note>,
    pub(super) failure: Option<F>,
}

/// Explaining comes last, so that it cannot change a mark.
pub(super) fn mark(marker: &mut impl Marker, is_strict: bool) -> Result<Report, Error> {
    let mut report = Report::default();
    let mut failures = Vec::new();
    let is_a_fault = |note: &Note| note.kind != NoteKind::AsTheTextAsks;
    for (index, name) in marker.names().into_iter().enumerate() {
        let marked = marker.mark(index)?;
        let result = match marked.result {
            GroupResult::Passed if is_strict && marked.notes.iter().any(is_a_fault) => {
                GroupResult::Noted
            }
            result => result,
        };
        report.rows.push(Row {
            name,
            result,
            notes: marked.notes,
        });
        failures.extend(marked.failure.map(|failure| (index, failure)));
    }
    failures.sort_by_key(|(_, failure)| !marker.comes_first(failure));
    if let Some((index, failure)) = failures.into_iter().next() {
        report.explained = Some((index, marker.explain(failure)?));
    }
    Ok(report)
}
