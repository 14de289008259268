//! The interactive prompt, apart from its line editor: what to show, and what a line does.

use std::io::{self, Write};

use super::paste::{Kind, Paste, after_prompt};
use crate::console::Console;
use crate::lesson::{self, Lesson};
use crate::shell::{Blame, Line, Mode, Request, Shell, Stop};
use crate::text::{LINE_LIMIT, ReadError, is_space};

pub(super) struct Prompt {
    pub(super) mode: Mode,
    pub(super) lesson: Option<Lesson>,
    /// The lines so far of a paste that is coming a line at a time.
    pub(super) paste: Option<Paste>,
}

/// Keeps a line in the history that outlasts the session.
type Remember<'a> = &'a mut dyn FnMut(&str, &mut Console) -> io::Result<()>;

impl Prompt {
    pub(super) fn label(&self, shell: &Shell) -> String {
        let focus = shell.state.session.focus();
        match &self.lesson {
            _ if self.paste.is_some() => "paste> ".to_owned(),
            None => format!("{focus}> "),
            Some(lesson) if lesson.wants_a_guess() => "your guess> ".to_owned(),
            Some(_) => format!("lesson {focus}> "),
        }
    }

    pub(super) fn wants_a_guess(&self) -> bool {
        self.lesson.as_ref().is_some_and(Lesson::wants_a_guess)
    }

    pub(super) fn empty_line_hint(&self, shell: &Shell) -> Option<String> {
        match &self.paste {
            Some(paste) if paste.kind == Kind::Numbers => {
                Some("(more of the exercise's input, or Ctrl-C)".into())
            }
            Some(_) => Some("(the rest of the drawing, or Ctrl-C)".into()),
            None => self
                .on_enter(shell)
                .map(|command| format!("(Enter: {command})")),
        }
    }

    /// What Enter alone would run, if that has not just been said.
    fn on_enter(&self, shell: &Shell) -> Option<&'static str> {
        shell.state.view.repeat.filter(|_| self.lesson.is_none())
    }

    /// Runs a typed line, or a paste of several, and calls `remember` before each command line.
    /// Failures are reported, and the session goes on: an error means that it is over.
    pub(super) fn enter(
        &mut self,
        shell: &mut Shell,
        text: &str,
        remember: Remember<'_>,
    ) -> Result<(), Stop> {
        let mut result = self
            .enter_lines(shell, text, remember)
            .and_then(|()| self.catch_up(shell));
        // A second Ctrl-C, during the recovery, must not end the session either.
        while matches!(&result, Err(Stop::Halted(error)) if shell.console.is_from_ctrl_c(error)) {
            shell.console.recover()?;
            result = self.catch_up(shell);
        }
        result
    }

    fn enter_lines(
        &mut self,
        shell: &mut Shell,
        text: &str,
        remember: Remember<'_>,
    ) -> Result<(), Stop> {
        let is_blank = |text: &str| text.chars().all(is_space);
        if is_blank(text) && self.paste.is_none() {
            return self.enter_line(shell, self.on_enter(shell).unwrap_or_default());
        }
        // In a copied transcript, the lines between the prompts are our own output.
        let is_transcript = text.lines().any(|line| after_prompt(line).is_some());
        for line in text.lines() {
            let typed = after_prompt(line);
            let line = typed.unwrap_or(line);
            let kind = Kind::of(line).filter(|_| !self.wants_a_guess());
            let is_output = is_transcript
                && typed.is_none()
                && kind != Some(Kind::Drawing)
                && !shell.table.begins(line);
            if is_blank(line) || is_output {
                continue;
            }
            if self
                .paste
                .as_ref()
                .is_some_and(|paste| Some(paste.kind) != kind)
            {
                self.apply_paste(shell)?;
            }
            if let Some(kind) = kind {
                let text = String::new();
                self.paste
                    .get_or_insert(Paste { kind, text })
                    .text
                    .extend([line, "\n"]);
            } else if line.len() > LINE_LIMIT {
                self.handle(shell, ReadError::LineTooLong.failed())?;
            } else {
                shell.history.add(line);
                remember(line, &mut shell.console)?;
                self.enter_line(shell, line)?;
                shell.console.flush()?;
            }
        }
        let may_go_on =
            |paste: &Paste| text.lines().count() <= 1 && paste.is_unfinished(&shell.console);
        if self.paste.as_ref().is_some_and(may_go_on) {
            Ok(())
        } else {
            self.apply_paste(shell)
        }
    }

    fn apply_paste(&mut self, shell: &mut Shell) -> Result<(), Stop> {
        let result = self
            .paste
            .take()
            .map_or(Ok(()), |paste| paste.apply(shell, self.mode));
        result.or_else(|stop| self.handle(shell, stop))
    }

    fn enter_line(&mut self, shell: &mut Shell, line: &str) -> Result<(), Stop> {
        if let Some(lesson) = self.lesson.take_if(|lesson| lesson.wants(shell, line)) {
            let taken = lesson.take(shell, line).map(|lesson| self.lesson = lesson);
            return taken.or_else(|stop| self.handle(shell, stop));
        }
        shell.run_line(&Line::new(line), self.mode, &mut |shell, stop| {
            self.handle(
                shell,
                stop.map_failure(|failure| failure.on_line(line, None)),
            )
        })
    }

    /// Reports a failure or serves a request. Anything else ends the session.
    fn handle(&mut self, shell: &mut Shell, stop: Stop) -> Result<(), Stop> {
        match stop {
            Stop::Failed(failure) => Ok(failure.report(&mut shell.console)?),
            Stop::Request(request) => self
                .serve(shell, request)
                .or_else(|stop| self.handle(shell, stop)),
            stop => Err(stop),
        }
    }

    fn serve(&mut self, shell: &mut Shell, request: Request) -> Result<(), Stop> {
        shell.printer(self.mode).redraw()?;
        let left = self
            .lesson
            .take()
            .map(|lesson| lesson.leave(shell))
            .transpose()?;
        match request {
            Request::StartLesson(script) => self.lesson = Lesson::start(shell, *script)?,
            Request::StopLesson => left.ok_or_else(|| lesson::Error::NoLesson.failed())?,
        }
        Ok(())
    }

    fn catch_up(&mut self, shell: &mut Shell) -> Result<(), Stop> {
        shell.printer(self.mode).redraw()?;
        shell.report_expectations()?;
        if let Some(lesson) = &self.lesson {
            lesson.remind(shell)?;
        }
        Ok(shell.console.flush()?)
    }
}
