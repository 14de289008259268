//! A report as the `results.json` that Gradescope reads.

use serde_json::{Value, json};

use super::report::{Mistake, Report, Row, Verdict};
use super::text::{self, Audience};

impl Report {
    pub(crate) fn json(&self) -> Value {
        let test = |row: &Row| {
            let has_passed = row.verdict == Verdict::Passed;
            json!({
                "name": row.name,
                "score": u8::from(has_passed),
                "max_score": 1,
                "status": if has_passed { "passed" } else { "failed" },
                "output": self.row_output(row),
            })
        };
        let output = String::from_iter(
            self.lines(Audience::InAShell)
                .into_iter()
                .map(|(_, line)| line + "\n"),
        );
        json!({ "score": self.passed(), "output": output, "tests": Vec::from_iter(self.rows.iter().map(test)) })
    }

    /// Its first line is the finding, whole, which `--each` puts in the gradebook.
    fn row_output(&self, row: &Row) -> String {
        let mistake = row.mistake.map(|index| &self.mistakes[index]);
        let finding = match (mistake, &self.not_started, row.verdict) {
            (_, Some(why), _) => Some(why.clone()),
            (
                Some(Mistake {
                    gist,
                    input,
                    advice,
                    ..
                }),
                ..,
            ) => {
                let (input, advice) = (input.join(" / "), advice.as_deref().unwrap_or_default());
                Some(format!("{gist}\nThe input was: {input}\n{advice}"))
            }
            (.., Verdict::NotRun | Verdict::NotSeen) => {
                Some(format!("This group was {}.", text::remark(row.verdict)))
            }
            _ => None,
        };
        let lines = finding.into_iter().chain(row.notes.iter().map(text::note));
        Vec::from_iter(lines.map(|line| line.trim_end().to_owned())).join("\n")
    }
}
