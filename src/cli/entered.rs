//! What the user has entered at the prompt: a typed line, a paste, or a copy of an earlier session.

use std::io::Write;

use super::paste::{Marker, Paste, PasteKind};
use super::prompt::{Ending, Prompt, Remember, State};
use crate::console::Role;
use crate::session::BoardName;
use crate::shell::{Shell, Stop};
use crate::syntax::Scanner;
use crate::text::is_space;

const LINE_NOT_RUN: &str = "The rest of the line was not run.";
const PASTE_NOT_RUN: &str = "The rest of the paste was not run.";

impl Prompt {
    /// Runs a typed line, or a paste of several, and calls `remember` before each command line.
    /// Failures are reported, and the session goes on: an error from here ends the session.
    pub(super) fn enter(
        &mut self,
        shell: &mut Shell,
        text: &str,
        remember: Remember<'_>,
    ) -> Result<(), Stop> {
        if self.lesson.is_some() {
            shell.console.hold();
        }
        let mut result = self
            .enter_text(shell, text, remember)
            .and_then(|()| self.catch_up(shell));
        // A second Ctrl-C, during the recovery, must not end the session either.
        while matches!(&result, Err(Stop::Halted(error)) if shell.console.is_from_ctrl_c(error)) {
            shell.console.recover()?;
            result = self.catch_up(shell);
        }
        // If `quit` cut the line short, what it had printed is still held.
        let held = shell.console.release();
        shell.console.write_all(&held.bytes)?;
        for (role, text) in self.errors.drain(..) {
            shell.console.write_error_as_is(role, &text)?;
        }
        result
    }

    fn enter_text(
        &mut self,
        shell: &mut Shell,
        text: &str,
        remember: Remember<'_>,
    ) -> Result<(), Stop> {
        if is_blank(text) && self.paste.is_none() {
            let repeated = shell.repeat.filter(|_| self.state() == State::Free);
            return self
                .enter_line(shell, repeated.unwrap_or_default())
                .map(drop);
        }
        let is_one_line = text.lines().count() <= 1;
        match Marker::of(text) {
            Some(marker) => self.enter_transcript(shell, text, marker, remember)?,
            None if is_one_line => {
                self.enter_typed(shell, text.trim_end_matches(['\r', '\n']), remember)?
            }
            None => self.enter_paste(shell, text, remember)?,
        }
        let may_go_on = is_one_line && self.paste.as_ref().is_some_and(Paste::is_unfinished);
        if !may_go_on {
            self.apply_paste(shell, remember)?;
        }
        Ok(())
    }

    /// A line that came by itself. A failure stops only the rest of that line.
    fn enter_typed(
        &mut self,
        shell: &mut Shell,
        line: &str,
        remember: Remember<'_>,
    ) -> Result<(), Stop> {
        if is_blank(line) {
            return Ok(());
        }
        let is_for_the_knight = self.paste.is_none() && is_knights_pair(shell, line);
        let kind = self.paste_kind(line).filter(|_| !is_for_the_knight);
        self.apply_other_paste(shell, kind, remember)?;
        if self.take_line(shell, line, kind, remember)? == Ending::CutShort {
            self.say_not_run(shell, LINE_NOT_RUN);
        }
        Ok(())
    }

    /// Several lines that came together. A failure stops them all.
    fn enter_paste(
        &mut self,
        shell: &mut Shell,
        text: &str,
        remember: Remember<'_>,
    ) -> Result<(), Stop> {
        let mut lines = text.lines().filter(|line| !is_blank(line));
        while let Some(line) = lines.next() {
            let kind = self.paste_kind(line);
            let ending = match self.apply_other_paste(shell, kind, remember)? {
                Ending::Done => self.take_line(shell, line, kind, remember)?,
                _ if has_command(line) => Ending::CutShort,
                failed => failed,
            };
            if ending != Ending::Done {
                if ending == Ending::CutShort || lines.any(has_command) {
                    self.say_not_run(shell, PASTE_NOT_RUN);
                }
                break;
            }
        }
        Ok(())
    }

    /// A copy of an earlier session, whose lines were typed one at a time.
    fn enter_transcript(
        &mut self,
        shell: &mut Shell,
        text: &str,
        marker: Marker,
        remember: Remember<'_>,
    ) -> Result<(), Stop> {
        for line in text.lines() {
            // Among several objects, a drawing may be of any of them.
            let is_the_board = self.paste_kind(line) == Some(PasteKind::Drawing)
                && !shell.boards().objects.are_several();
            if let Some(typed) = marker.command_in(line).or(is_the_board.then_some(line)) {
                self.enter_typed(shell, typed, remember)?;
            }
        }
        Ok(())
    }

    /// `None` for a line of commands, and for a guess.
    fn paste_kind(&self, line: &str) -> Option<PasteKind> {
        match self.state() {
            State::AtQuestion => None,
            // A comment may stand between two cases.
            State::Pasting(PasteKind::Numbers) if !has_command(line) => Some(PasteKind::Numbers),
            _ => PasteKind::of(line),
        }
    }

    /// Adds the line to a paste of this `kind`. With no kind, runs the line.
    fn take_line(
        &mut self,
        shell: &mut Shell,
        line: &str,
        kind: Option<PasteKind>,
        remember: Remember<'_>,
    ) -> Result<Ending, Stop> {
        let Some(kind) = kind else {
            let ending = self.remember_and_enter(shell, line, remember)?;
            shell.console.flush()?;
            return Ok(ending);
        };
        let text = String::new();
        let paste = self.paste.get_or_insert(Paste { kind, text });
        paste.text.extend([line, "\n"]);
        Ok(Ending::Done)
    }

    fn say_not_run(&mut self, shell: &Shell, note: &str) {
        self.errors.push((Role::Plain, shell.console.wrapped(note)));
    }

    /// Applies the paste so far, unless the next line is of the same `kind`.
    fn apply_other_paste(
        &mut self,
        shell: &mut Shell,
        kind: Option<PasteKind>,
        remember: Remember<'_>,
    ) -> Result<Ending, Stop> {
        match &self.paste {
            Some(paste) if Some(paste.kind) != kind => self.apply_paste(shell, remember),
            _ => Ok(Ending::Done),
        }
    }
}

fn has_command(line: &str) -> bool {
    Scanner::new(line).any(|words| !words.is_empty())
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

/// Whether the line has the two numbers that the knight's exercise asks for.
fn is_knights_pair(shell: &Shell, line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit());
    numbers.filter(|digits| !digits.is_empty()).count() == 2
        && shell.workspace.session.focus() == BoardName::Knight
}
