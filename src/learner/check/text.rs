//! A report as the learner reads it.

use super::panes::{self, clip};
use super::report::{Explanation, Found, Note, Report};
use crate::console::{FULL_WIDTH, Role, layout};
use crate::learner::Letters;
use crate::text::{Quoted, escaped, for_system_shell, joined, visible};

/// The most lines from the start of an explanation to `passed N of M`, which is one screen.
const SCREEN: usize = 23;
/// The most of a line of the program's or the compiler's that is shown: two lines of ours.
const LONGEST_QUOTE: usize = 140;
const HOW_TO_TRACE: &str = "Type `trace` to see your calls for it.";
const MOST_WARNINGS: usize = 2;
const CLASS_GROUPS: usize = super::class::NAMES.len();

/// Who reads the report, and so how they can study a failing case.
#[derive(Clone, Copy)]
pub(crate) enum Audience<'a> {
    InAShell,
    /// The check was typed at the prompt, and has left the case on the board.
    AtThePrompt {
        /// The object whose pieces the case has replaced, if it had any.
        replaced: Option<&'a str>,
    },
}

type Lines = Vec<(Role, String)>;

impl Report {
    pub(crate) fn lines(&self, audience: Audience<'_>) -> Lines {
        let opening = self.opening().into_iter();
        let mut lines: Lines = opening.map(|line| (Role::Plain, line)).collect();
        let caution = self
            .letters
            .and_then(Letters::caution)
            .map(|line| (Role::Plain, line));
        let explained = self.explained.as_ref();
        let has_class_failed =
            self.letters.is_some() && explained.is_some_and(|&(row, _)| row < CLASS_GROUPS);
        match (explained, audience) {
            _ if self.not_started.is_some() => {}
            // Then the whole report has to fit the window.
            (Some((_, explanation)), Audience::AtThePrompt { .. }) if has_class_failed => {
                let opening = joined(self.opening(), ", ");
                lines = paragraph(Role::Plain, &opening);
                lines.extend(caution);
                lines.extend(self.table().into_iter().take(CLASS_GROUPS));
                lines.push(self.program_in_one_line());
                let room = SCREEN.saturating_sub(lines.len());
                lines.extend(self.explanation(explanation, audience, room));
            }
            (Some((_, explanation)), _) => {
                lines.extend(caution.into_iter().chain(self.table()).chain(self.notes()));
                lines.extend(self.explanation(explanation, audience, SCREEN));
            }
            (None, _) => {
                lines.extend(caution.into_iter().chain(self.table()).chain(self.notes()));
                lines.extend(
                    self.warnings
                        .iter()
                        .take(MOST_WARNINGS)
                        .flat_map(|warning| quote(warning)),
                );
            }
        }
        let score = format!("passed {} of {}", self.passed(), self.rows.len());
        lines.push((Role::Plain, score));
        lines
    }

    fn program_in_one_line(&self) -> (Role, String) {
        let rows = &self.rows[CLASS_GROUPS..];
        let groups = rows.len();
        match rows.iter().filter(|row| row.phrase().is_some()).count() {
            0 => (
                Role::Good,
                format!("ok    all {groups} groups of the whole program"),
            ),
            failed => (
                Role::Error,
                format!("FAIL  {failed} of the {groups} groups of the whole program"),
            ),
        }
    }

    /// What was built, and then why it did not start, if it did not.
    pub(crate) fn opening(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let chosen = self
            .found
            .chosen
            .map(|exercise| format!(" for the {exercise} exercise"));
        if self.found.files.is_empty() && self.not_started.is_none() {
            lines.extend(
                chosen
                    .iter()
                    .map(|choice| format!("checking the program{choice}")),
            );
        }
        if let [main, others @ ..] = &self.found.files[..] {
            lines.push(format!(
                "checking {}{}",
                escaped(main),
                chosen.unwrap_or_default()
            ));
            if !others.is_empty() {
                lines.extend(
                    quote(&format!("with {}", others.join(", ")))
                        .into_iter()
                        .map(|(_, line)| line),
                );
            }
        }
        lines.extend(self.found.remarks().iter().map(|line| escaped(line)));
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
        let general = self.found.notes.iter().map(|note| format!("Note: {note}"));
        let all = general.chain(notes.into_iter().map(note));
        all.flat_map(|text| paragraph(Role::Plain, &text)).collect()
    }

    /// What does not fit in the `room`, with the score after it, is left out.
    fn explanation(&self, explanation: &Explanation, audience: Audience<'_>, room: usize) -> Lines {
        let plain = |text: &String| paragraph(Role::Plain, text);
        let heading = paragraph(
            Role::Heading,
            &clip(&explanation.heading, 0, 3 * FULL_WIDTH - 20),
        );
        let panes = panes::lay_out(explanation).into_iter();
        let panes: Vec<_> = panes.map(|line| (Role::Plain, line)).collect();
        let mut end: Vec<_> = explanation.next.iter().flat_map(plain).collect();
        end.extend(how_to_study(explanation, audience, &self.found));
        end.extend(
            explanation
                .class_check
                .iter()
                .map(|words| how_to_check_the_class(words, audience)),
        );

        let mut left = room.saturating_sub(heading.len() + end.len() + 1);
        let mut fitted = |lines: Lines| match left.checked_sub(lines.len()) {
            Some(rest) => {
                left = rest;
                lines
            }
            None => Vec::new(),
        };
        let warnings = self.warnings.iter().take(MOST_WARNINGS);
        let quotes = warnings
            .chain(&explanation.evidence)
            .map(|line| quote(line));
        let facts = explanation.findings.iter().map(plain).chain(quotes);
        // With less than a screen, the words come first, since the case is on the board.
        let (panes, facts) = if room < SCREEN {
            let facts: Vec<_> = facts.flat_map(&mut fitted).collect();
            (fitted(panes), facts)
        } else {
            (fitted(panes), facts.flat_map(&mut fitted).collect())
        };
        let advice = explanation.advice.iter().map(plain).flat_map(fitted);
        [heading, panes, facts, advice.collect(), end].concat()
    }
}

fn how_to_study(explanation: &Explanation, audience: Audience<'_>, found: &Found) -> Lines {
    let Some((commands, _)) = &explanation.case else {
        return Vec::new();
    };
    let label = "To study it:";
    let options = found.options_to_use.as_deref().unwrap_or_default();
    let runs = !options.is_empty() && !explanation.can_be_traced;
    let commands = format!("{commands}{}", if runs { "; run" } else { "" });
    let call = format!("gridsh {options}-i -c {}", for_system_shell(&commands));
    let lines = match audience {
        Audience::AtThePrompt {
            replaced: Some(object),
        } => {
            let object = Quoted::new(object);
            let mut lines = vec![format!(
                "That case is now on the board, in {object}. `undo` brings its pieces back."
            )];
            lines.extend(explanation.can_be_traced.then(|| HOW_TO_TRACE.into()));
            lines
        }
        Audience::AtThePrompt { .. } if explanation.can_be_traced => {
            vec![format!("That case is now on the board. {HOW_TO_TRACE}")]
        }
        Audience::AtThePrompt { .. } => {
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

fn how_to_check_the_class(words: &str, audience: Audience<'_>) -> (Role, String) {
    let line = match audience {
        Audience::InAShell => format!("To test each method: gridsh check {words}"),
        Audience::AtThePrompt { .. } => format!("To test each method: check {words}"),
    };
    if line.len() <= FULL_WIDTH {
        return (Role::Plain, escaped(&line));
    }
    (
        Role::Plain,
        "To test each method, add --class to this check.".into(),
    )
}

pub(super) fn note(Note { text, input, .. }: &Note) -> String {
    let input: Vec<_> = input.lines().map(panes::input_line).collect();
    format!(
        "Note: {text} The input was: {}",
        clip(&input.join(" / "), 0, 120)
    )
}

/// A long line loses its middle, since its end often gives the cause.
fn quote(line: &str) -> Lines {
    let length = line.chars().count();
    if length <= LONGEST_QUOTE {
        return paragraph(Role::Plain, line);
    }
    let start: String = line.chars().take(LONGEST_QUOTE / 3).collect();
    let end: String = line.chars().skip(length - LONGEST_QUOTE / 2).collect();
    paragraph(Role::Plain, &format!("{start} ... {end}"))
}

fn paragraph(role: Role, text: &str) -> Lines {
    let text = visible(text);
    let lines = textwrap::wrap(&text, layout(FULL_WIDTH));
    lines
        .into_iter()
        .map(|line| (role, line.into_owned()))
        .collect()
}
