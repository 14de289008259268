//! The interactive prompt, apart from its line editor: what to show, and what a line does.

use std::io::Write;

use crate::lesson::{self, Lesson};
use crate::shell::{Blame, Line, Mode, Request, Shell, Stop};
use crate::text::{LINE_LIMIT, ReadError, is_space};

pub(super) struct Prompt {
    pub(super) mode: Mode,
    pub(super) lesson: Option<Lesson>,
}

impl Prompt {
    pub(super) fn label(&self, shell: &Shell) -> String {
        let focus = shell.state.session.focus();
        match &self.lesson {
            None => format!("{focus}> "),
            Some(lesson) if lesson.wants_a_guess() => "your guess> ".to_owned(),
            Some(_) => format!("lesson {focus}> "),
        }
    }

    /// What Enter alone would run, if that has not just been said.
    pub(super) fn on_enter(&self, shell: &Shell) -> Option<&'static str> {
        shell.state.view.repeat.filter(|_| self.lesson.is_none())
    }

    /// Runs a typed line, or a paste of several. Failures are reported, and the session goes on:
    /// an error means that it is over.
    pub(super) fn enter(&mut self, shell: &mut Shell, text: &str) -> Result<(), Stop> {
        let mut result = self
            .enter_lines(shell, text)
            .and_then(|()| self.catch_up(shell));
        // A second Ctrl-C, during the recovery, must not end the session either.
        while matches!(&result, Err(Stop::Halted(error)) if shell.console.is_from_ctrl_c(error)) {
            shell.console.recover()?;
            result = self.catch_up(shell);
        }
        result
    }

    fn enter_lines(&mut self, shell: &mut Shell, text: &str) -> Result<(), Stop> {
        if text.chars().all(is_space) {
            return self.enter_line(shell, self.on_enter(shell).unwrap_or_default());
        }
        for line in text.lines().filter(|line| !line.chars().all(is_space)) {
            if line.len() > LINE_LIMIT {
                self.handle(shell, ReadError::LineTooLong.failed())?;
                continue;
            }
            shell.history.add(line);
            self.enter_line(shell, line)?;
            shell.console.flush()?;
        }
        Ok(())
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
