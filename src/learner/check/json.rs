//! A report as the `results.json` that Gradescope reads.

use serde_json::{Value, json};

use super::report::{GroupResult, Report};
use super::text::{self, Audience};

impl Report {
    pub(crate) fn json(&self) -> Value {
        let test = |index: usize| {
            let has_passed = self.rows[index].result == GroupResult::Passed;
            json!({
                "name": self.rows[index].name,
                "score": u8::from(has_passed),
                "max_score": 1,
                "status": if has_passed { "passed" } else { "failed" },
                "output": self.row_output(index).join("\n"),
                "output_format": "text",
            })
        };
        // Without `output_format`, Gradescope would read the boards and `<iostream>` as HTML.
        let tests: Vec<_> = (0..self.rows.len()).map(test).collect();
        json!({ "score": self.passed(), "output": self.text(), "output_format": "text", "tests": tests })
    }

    pub(crate) fn text(&self) -> String {
        let lines = self.lines(Audience::InAShell).into_iter();
        lines.map(|(_, line)| line + "\n").collect()
    }

    /// The first line is what was found, whole.
    pub(crate) fn row_output(&self, index: usize) -> Vec<String> {
        let row = &self.rows[index];
        let input_was = |input: &[String]| format!("The input was: {}", input.join(" / "));
        let explained = self.explained.as_ref().filter(|&&(row, _)| row == index);
        let mut lines = match (&self.not_started, explained, &row.result) {
            (Some(why), ..) => why.lines().map(str::to_owned).collect(),
            (_, Some((_, explanation)), _) => {
                let others = explanation
                    .findings
                    .iter()
                    .chain(&explanation.next)
                    .chain(&explanation.advice);
                let input = (!explanation.input.is_empty()).then(|| input_was(&explanation.input));
                [explanation.gist.clone()]
                    .into_iter()
                    .chain(input)
                    .chain(
                        others
                            .filter(|&line| !explanation.gist.contains(line))
                            .cloned(),
                    )
                    .collect()
            }
            (.., GroupResult::Failed { phrase, input }) if !input.is_empty() => {
                vec![format!("This group failed: {phrase}."), input_was(input)]
            }
            (.., GroupResult::Noted) => Vec::new(),
            _ if let Some(phrase) = row.phrase() => vec![format!("This group failed: {phrase}.")],
            _ => Vec::new(),
        };
        lines.extend(row.notes.iter().map(text::note));
        lines
    }
}
