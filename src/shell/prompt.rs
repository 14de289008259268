//! The session's side of the interactive prompt: what to show, and what an entered line does.

use std::io::Write;

use super::command::Outcome;
use super::complete::Squares;
use super::lesson::Waiting;
use super::session::Way;
use super::syntax::Scanner;
use super::{Cause, Session, Stop};
use crate::text::{LINE_LIMIT, ReadError, is_space};

/// What a line editor needs to know.
pub(crate) struct Prompt {
    pub(crate) label: String,
    /// What Enter alone would run, if that has not just been said.
    pub(crate) on_enter: Option<&'static str>,
    pub(crate) squares: Squares,
}

impl Session {
    /// Starts to caption and redraw changes. Those made so far are old news.
    pub(crate) fn start_watching(&mut self) {
        self.is_watched = true;
        self.state.view.redraws = Default::default();
    }

    pub(crate) fn prompt(&self) -> Prompt {
        let focus = self.state.view.focus;
        let label = match self.lessons.waiting() {
            None => format!("{focus}> "),
            Some(Waiting::Command(_)) => format!("lesson {focus}> "),
            Some(Waiting::Guess) => "your guess> ".to_owned(),
        };
        Prompt {
            label,
            on_enter: self.repeatable(),
            squares: Squares::of(&self.state.boards),
        }
    }

    /// Runs a typed line, or a paste of several. Failures are reported, and the session goes on:
    /// an error means that it is over.
    pub(crate) fn enter(&mut self, text: &str) -> Outcome {
        let mut result = self.enter_lines(text).and_then(|()| self.catch_up());
        // An impatient second Ctrl-C must not cost the session either.
        while matches!(&result, Err(Stop::Halted(error)) if self.console.is_from_ctrl_c(error)) {
            self.console.recover()?;
            result = self.catch_up();
        }
        result
    }

    fn enter_lines(&mut self, text: &str) -> Outcome {
        if text.chars().all(is_space) {
            return self.enter_line(self.repeatable().unwrap_or_default());
        }
        for line in text.lines().filter(|line| !line.chars().all(is_space)) {
            if line.len() > LINE_LIMIT {
                self.settle(Err(Cause::Read(ReadError::LineTooLong).into()))?;
                continue;
            }
            self.history.add(line);
            self.enter_line(line)?;
            self.console.flush()?;
        }
        Ok(())
    }

    fn enter_line(&mut self, line: &str) -> Outcome {
        if let Some(result) = self.offer_to_lesson(line) {
            return self.settle(result);
        }
        for words in Scanner::new(line).filter(|words| !words.is_empty()) {
            self.state.view.repeat = None;
            let result = self.execute(line, &words);
            self.settle(result.map_err(|stop| stop.map_failure(|f| f.on_line(line, None))))?;
            let result = self.serve_lesson_request();
            self.settle(result)?;
        }
        Ok(())
    }

    fn catch_up(&mut self) -> Outcome {
        self.redraw()?;
        self.report_expectations()?;
        self.remind_of_lesson()?;
        Ok(self.console.flush()?)
    }

    fn settle(&mut self, result: Outcome) -> Outcome {
        match result {
            Err(Stop::Failed(failure)) => Ok(failure.report(&mut self.console)?),
            other => other,
        }
    }

    fn repeatable(&self) -> Option<&'static str> {
        let view = &self.state.view;
        let way = view
            .repeat
            .filter(|_| view.walk.is_some() && self.lessons.waiting().is_none())?;
        Some(if way == Way::Back {
            "step back"
        } else {
            "step"
        })
    }
}
