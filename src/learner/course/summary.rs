//! What a gradebook needs of one report, in a form that can pass from one process to another.

use crate::learner::check::report::{GroupResult, Report, Verdict};

pub(crate) struct Summary {
    pub(super) verdict: Verdict,
    /// For each group, whether it passed.
    pub(super) marks: Vec<bool>,
    /// The cause, the rule or the note that matters most, on one line.
    pub(super) finding: String,
    pub(super) report: String,
}

impl Report {
    pub(crate) fn summary(&self) -> Summary {
        let has_passed = |index: &usize| self.rows[*index].result == GroupResult::Passed;
        let mut rows = Vec::from_iter(
            self.explained
                .iter()
                .map(|&(index, _)| index)
                .chain(0..self.rows.len()),
        );
        rows.sort_by_key(has_passed);
        let of_row = |index: usize| {
            let first = self.row_output(index).into_iter().next()?;
            Some(format!("{}: {first}", self.rows[index].name))
        };
        let finding = match &self.not_started {
            Some(why) => why.lines().next().map(str::to_owned),
            None => rows.into_iter().find_map(of_row),
        };
        let choice = self
            .found
            .choice()
            .filter(|_| self.verdict() != Verdict::Passed);
        Summary {
            verdict: self.verdict(),
            marks: Vec::from_iter((0..self.rows.len()).map(|index| has_passed(&index))),
            finding: Vec::from_iter(finding.into_iter().chain(choice)).join(" "),
            report: self.text(),
        }
    }
}

impl Summary {
    pub(crate) fn encode(&self) -> serde_json::Result<String> {
        let has_started = self.verdict != Verdict::NotStarted;
        serde_json::to_string(&(has_started, &self.marks, &self.finding, &self.report))
    }

    pub(super) fn decode(bytes: &[u8]) -> serde_json::Result<Self> {
        let (has_started, marks, finding, report): (bool, Vec<bool>, _, _) =
            serde_json::from_slice(bytes)?;
        let verdict = match (has_started, marks.contains(&false)) {
            (false, _) => Verdict::NotStarted,
            (true, true) => Verdict::Failed,
            (true, false) => Verdict::Passed,
        };
        Ok(Self {
            verdict,
            marks,
            finding,
            report,
        })
    }

    /// For a submission that could not be checked at all.
    pub(super) fn not_started(finding: String, groups: usize) -> Self {
        Self {
            verdict: Verdict::NotStarted,
            marks: vec![false; groups],
            report: format!("{finding}\npassed 0 of {groups}\n"),
            finding,
        }
    }
}
