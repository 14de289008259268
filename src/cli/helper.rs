//! What the line editor asks of the shell while a line is typed: completions and hints.

use std::borrow::Cow;

use rustyline::Context;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter, HistoryHinter};
use rustyline::validate::Validator;

use crate::console::{Palette, Role};
use crate::shell;

pub(super) struct Helper {
    pub(super) completer: shell::Completer,
    pub(super) when_empty: Option<String>,
    pub(super) suggests_history: bool,
    pub(super) palette: Palette,
}

impl rustyline::Helper for Helper {}

impl Validator for Helper {}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let line_start = line[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let (start, candidates) = self.completer.complete(&line[line_start..at]);
        let pairs = candidates.into_iter().map(|c| Pair {
            display: c.label,
            replacement: c.text,
        });
        Ok((line_start + start, pairs.collect()))
    }
}

impl Hinter for Helper {
    type Hint = Suggestion;

    fn hint(&self, line: &str, at: usize, context: &Context<'_>) -> Option<Suggestion> {
        if line.is_empty() {
            return self.when_empty.clone().map(|shown| Suggestion {
                shown,
                inserted: None,
            });
        }
        let inserted = HistoryHinter::new()
            .hint(line, at, context)
            .filter(|rest| self.suggests_history && !rest.contains('\n'));
        let last_line = line.rsplit('\n').next().filter(|_| at == line.len())?;
        let rest = inserted
            .clone()
            .or_else(|| self.completer.hint(last_line))?;
        // With no colour to set it apart, a hint must not look typed.
        let shown = match (self.palette, &inserted) {
            (Palette::Coloured, _) => rest,
            (Palette::Plain, Some(_)) => format!("   (Right arrow: {line}{rest})"),
            (Palette::Plain, None) => format!("   (then: {})", rest.trim_start()),
        };
        Some(Suggestion { shown, inserted })
    }
}

impl Highlighter for Helper {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.palette.styled(Role::Faint, hint).to_string().into()
    }
}

pub(super) struct Suggestion {
    shown: String,
    /// What the right arrow inserts: the rest of an earlier line, but never the names of arguments.
    inserted: Option<String>,
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        &self.shown
    }

    fn completion(&self) -> Option<&str> {
        self.inserted.as_deref()
    }
}
