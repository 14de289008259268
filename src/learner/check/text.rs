//! A report as the learner reads it.

use super::panes::{self, clip};
use super::report::{Explanation, Note, Report};
use crate::console::{FULL_WIDTH, Role, layout};
use crate::text::{escaped, for_system_shell, visible};

/// The most lines from the start of an explanation to `passed N of M`, which is one screen.
const SCREEN: usize = 23;
/// The most of a line of the program's or the compiler's that is shown: two lines of ours.
const LONGEST_QUOTE: usize = 140;
const MOST_WARNINGS: usize = 2;

/// Who reads the report, and so how they can study a failing case.
#[derive(Clone, Copy)]
pub(crate) enum Audience {
    InAShell,
    /// The check was typed at the prompt, and has left the case on the board.
    AtThePrompt,
}

type Lines = Vec<(Role, String)>;

impl Report {
    pub(crate) fn lines(&self, audience: Audience) -> Lines {
        let mut lines = Vec::from_iter(self.opening().into_iter().map(|line| (Role::Plain, line)));
        if self.not_started.is_none() {
            lines.extend(self.table());
            lines.extend(self.notes());
            match &self.explained {
                Some((_, explanation)) => lines.extend(self.explanation(explanation, audience)),
                None => lines.extend(
                    self.warnings
                        .iter()
                        .take(MOST_WARNINGS)
                        .flat_map(|it| quote(it)),
                ),
            }
        }
        lines.push((
            Role::Plain,
            format!("passed {} of {}", self.passed(), self.rows.len()),
        ));
        lines
    }

    /// What was built, and then why it did not start, if it did not.
    pub(crate) fn opening(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if let [main, others @ ..] = &self.files[..] {
            lines.push(format!("checking {}", escaped(main)));
            if !others.is_empty() {
                lines.extend(
                    quote(&format!("with {}", others.join(", ")))
                        .into_iter()
                        .map(|(_, line)| line),
                );
            }
        }
        lines.extend(
            self.letters
                .map(|letters| format!("calling its class Board with {letters}")),
        );
        lines.extend(
            self.not_started
                .iter()
                .flat_map(|why| why.lines())
                .map(|line| escaped(&line.replace('\t', " "))),
        );
        lines
    }

    fn table(&self) -> Lines {
        let explained = self.explained.as_ref().map(|&(index, _)| index);
        let rows = self.rows.iter().enumerate();
        rows.map(|(index, row)| match row.phrase() {
            None => (Role::Good, format!("ok    {}", row.name)),
            Some(_) if Some(index) == explained => (Role::Error, format!("FAIL  {}", row.name)),
            Some(phrase) => (Role::Error, format!("FAIL  {} ({phrase})", row.name)),
        })
        .collect()
    }

    /// Each is given once, though several groups have it.
    fn notes(&self) -> Lines {
        let mut notes: Vec<&Note> = Vec::new();
        for new in self.rows.iter().flat_map(|row| &row.notes) {
            if notes.iter().all(|old| old.text != new.text) {
                notes.push(new);
            }
        }
        notes
            .iter()
            .flat_map(|it| paragraph(Role::Plain, &note(it)))
            .collect()
    }

    /// What does not fit on the screen is left out, the least useful first.
    fn explanation(&self, explanation: &Explanation, audience: Audience) -> Lines {
        let Explanation {
            heading,
            findings,
            evidence,
            advice,
            case,
            ..
        } = explanation;
        let mut lines = paragraph(Role::Heading, &clip(heading, 0, 3 * FULL_WIDTH - 20));
        lines.extend(
            panes::lay_out(explanation)
                .into_iter()
                .map(|line| (Role::Plain, line)),
        );
        let study = case
            .as_ref()
            .map_or(Vec::new(), |(commands, _)| how_to_study(commands, audience));

        let findings = findings.iter().map(|it| paragraph(Role::Plain, it));
        let warnings = self.warnings.iter().take(MOST_WARNINGS);
        let quotes = warnings.chain(evidence).map(|it| quote(it));
        let advice = advice.iter().map(|it| paragraph(Role::Plain, it));
        for paragraph in findings.chain(quotes).chain(advice) {
            if lines.len() + paragraph.len() + study.len() < SCREEN {
                lines.extend(paragraph);
            }
        }
        lines.extend(study);
        lines
    }
}

fn how_to_study(commands: &str, audience: Audience) -> Lines {
    let label = "To study it:";
    let call = format!("gridsh -i -c {}", for_system_shell(commands));
    let lines = match audience {
        Audience::AtThePrompt => {
            vec!["That case is now on the board, and `undo` brings yours back.".into()]
        }
        _ if label.len() + 1 + call.len() <= FULL_WIDTH => vec![format!("{label} {call}")],
        _ if call.len() <= FULL_WIDTH => vec![label.into(), call],
        // A command that is broken across lines could not be pasted.
        _ => vec![
            "To study it, run `check` at gridsh's prompt, which puts the case on the board.".into(),
        ],
    };
    lines.into_iter().map(|line| (Role::Plain, line)).collect()
}

pub(super) fn note(Note { text, input, .. }: &Note) -> String {
    let input = Vec::from_iter(input.lines().map(panes::input_line));
    format!(
        "Note: {text} The input was: {}",
        clip(&input.join(" / "), 0, 120)
    )
}

fn quote(line: &str) -> Lines {
    paragraph(Role::Plain, &clip(line, 0, LONGEST_QUOTE))
}

fn paragraph(role: Role, text: &str) -> Lines {
    let text = visible(text);
    let lines = textwrap::wrap(&text, layout(FULL_WIDTH));
    lines
        .into_iter()
        .map(|line| (role, line.into_owned()))
        .collect()
}
