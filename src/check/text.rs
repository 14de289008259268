//! A report as the learner reads it.

use super::panes::{self, clip};
use super::report::{Mistake, Note, Report, Verdict};
use crate::console::{FULL_WIDTH, Role, layout};
use crate::text::{escaped, for_system_shell, visible};

/// The most of a program's error message that is shown, in characters.
const LONGEST_MESSAGE: usize = 600;

/// Where the reader can study a failing case.
#[derive(Clone, Copy)]
pub(crate) enum Audience {
    InAShell,
    /// The check was typed at the prompt, and has left the first there.
    OnTheBoard,
}

#[derive(Default)]
struct Page(Vec<(Role, String)>);

impl Report {
    pub(crate) fn lines(&self, study: Audience) -> Vec<(Role, String)> {
        let mut page = Page::default();
        match &self.not_started {
            Some(why) => page
                .0
                .extend(why.lines().map(|line| (Role::Plain, escaped(line)))),
            None => self.write(&mut page, study),
        }
        page.paragraph(
            Role::Plain,
            &format!("passed {} of {}", self.passed(), self.rows.len()),
        );
        page.0
    }

    fn write(&self, page: &mut Page, mut study: Audience) {
        for row in &self.rows {
            page.0.push(match row.verdict {
                Verdict::Passed => (Role::Good, format!("ok    {}", row.name)),
                Verdict::Failed => (Role::Error, format!("FAIL  {}", row.name)),
                verdict => (
                    Role::Error,
                    format!("FAIL  {} ({})", row.name, remark(verdict)),
                ),
            });
        }
        let notes = Vec::from_iter(self.rows.iter().flat_map(|row| &row.notes));
        for (index, new) in notes.iter().enumerate() {
            if notes[..index].iter().all(|old| old.text != new.text) {
                page.paragraph(Role::Plain, &note(new));
            }
        }
        for mistake in &self.mistakes {
            page.mistake(mistake, &mut study);
        }
    }
}

pub(super) fn remark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::NotRun => "not run, after the hang",
        Verdict::NotSeen => "not judged, for want of any full output",
        _ => "a note, under --strict",
    }
}

pub(super) fn note(Note { text, input }: &Note) -> String {
    let input = Vec::from_iter(input.lines().map(|line| {
        if line.is_empty() {
            "(empty line)"
        } else {
            line
        }
    }));
    format!(
        "Note: {text} The input was: {}",
        clip(&input.join(" / "), 0, 120)
    )
}

impl Page {
    fn paragraph(&mut self, role: Role, text: &str) {
        let text = visible(text);
        let lines = textwrap::wrap(&text, layout(FULL_WIDTH));
        self.0
            .extend(lines.into_iter().map(|line| (role, line.into_owned())));
    }

    fn mistake(&mut self, mistake: &Mistake, study: &mut Audience) {
        self.paragraph(Role::Heading, &mistake.finding);
        self.0.extend(
            panes::lay_out(mistake)
                .into_iter()
                .map(|line| (Role::Plain, line)),
        );
        for line in &mistake.printed {
            self.paragraph(Role::Plain, &format!("It printed: {}", clip(line, 0, 200)));
        }
        for line in &mistake.said {
            self.paragraph(
                Role::Plain,
                &format!("It said: {}", clip(line, 0, LONGEST_MESSAGE)),
            );
        }
        for advice in mistake.cause.iter().chain(&mistake.advice) {
            self.paragraph(Role::Plain, advice);
        }
        if let Some((commands, _)) = &mistake.study {
            self.0.push((
                Role::Plain,
                match std::mem::replace(study, Audience::InAShell) {
                    Audience::InAShell => {
                        format!("To study it: gridsh -i -c {}", for_system_shell(commands))
                    }
                    Audience::OnTheBoard => {
                        "That case is now on the board, and `undo` brings yours back.".to_owned()
                    }
                },
            ));
        }
    }
}
