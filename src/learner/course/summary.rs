//! What a gradebook needs of one report, in a form that can pass from one process to another.

use serde::{Deserialize, Serialize};

use crate::learner::check::report::{GroupResult, Report, Verdict};
use crate::learner::program::build::control::{self, RuledOut};

#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(super) verdict: Verdict,
    /// For each group, whether it passed.
    pub(super) marks: Vec<bool>,
    /// The cause, the rule or the note that matters most, on one line.
    pub(super) finding: String,
    pub(super) report: String,
}

/// What the process that has checked one student prints.
#[derive(Serialize, Deserialize)]
struct Message {
    summary: Summary,
    ruled_out: RuledOut,
}

impl Report {
    pub(crate) fn summary(&self) -> Summary {
        let has_passed = |index: &usize| self.rows[*index].result == GroupResult::Passed;
        let explained = self.explained.iter().map(|&(index, _)| index);
        let mut rows: Vec<_> = explained.chain(0..self.rows.len()).collect();
        rows.sort_by_key(has_passed);
        let of_row = |index: usize| {
            let first = self.row_output(index).into_iter().next()?;
            Some(format!("{}: {first}", self.rows[index].name))
        };
        let finding = match &self.not_started {
            Some(why) => why.lines().next().map(str::to_owned),
            None if self.verdict() == Verdict::Passed => {
                let about_source = self.found.notes.first().map(|note| format!("Note: {note}"));
                let about_a_group = || rows.into_iter().find_map(of_row);
                about_source
                    .or_else(about_a_group)
                    .or(self.warnings.first().cloned())
            }
            None => rows.into_iter().find_map(of_row),
        };
        let mut sentences: Vec<_> = finding.into_iter().collect();
        if self.verdict() != Verdict::Passed {
            sentences.extend(self.found.remarks());
        }
        Summary {
            verdict: self.verdict(),
            marks: (0..self.rows.len())
                .map(|index| has_passed(&index))
                .collect(),
            finding: sentences.join(" "),
            report: self.text(),
        }
    }
}

impl Summary {
    pub(crate) fn encode(self) -> serde_json::Result<String> {
        serde_json::to_string(&Message {
            summary: self,
            ruled_out: *control::ruled_out(),
        })
    }

    /// This also takes over what the other process has found out about the compilers.
    pub(super) fn decode(bytes: &[u8]) -> Option<Self> {
        let message: Message = serde_json::from_slice(bytes).ok()?;
        *control::ruled_out() = message.ruled_out;
        Some(message.summary)
    }

    /// For a submission that could not be checked at all.
    pub(super) fn unchecked(verdict: Verdict, finding: String, groups: usize) -> Self {
        Self {
            verdict,
            marks: vec![false; groups],
            report: format!("{finding}\npassed 0 of {groups}\n"),
            finding,
        }
    }
}
