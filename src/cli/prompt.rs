//! The interactive prompt, apart from its line editor: what to show, and what a line does.

use std::io::{self, Write};

use super::pager::Pager;
use super::paste::{Paste, PasteKind};
use crate::console::{Console, Role};
use crate::lesson::{self, Lesson};
use crate::session::BoardName;
use crate::shell::{Event, IntoStop, Request, Shell, Stop, show_all};
use crate::syntax::Scanner;
use crate::text::{LINE_LIMIT, ReadError, escaped};

#[derive(Default)]
pub(super) struct Prompt {
    pub(super) lesson: Option<Lesson>,
    pager: Pager,
    /// The lines so far of a paste that is coming a line at a time.
    pub(super) paste: Option<Paste>,
    /// What has failed since the last prompt. It is shown last, so that no drawing can push it out
    /// of the window.
    pub(super) errors: Vec<(Role, String)>,
}

/// What the prompt is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// Any command.
    Free,
    /// The rest of a paste.
    Pasting(PasteKind),
    /// Enter, to show the next page of a lesson.
    Paging,
    /// Enter, or the learner's own commands, at a lesson's step or task.
    InLesson,
    /// The answer to a lesson's question.
    AtQuestion,
}

/// How a line has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Done,
    Failed,
    /// A command has failed, and the line has more commands after it.
    CutShort,
}

/// Adds a line, or the lines of a paste, to what the Up key recalls.
pub(super) type Remember<'a> = &'a mut dyn FnMut(&str, &mut Console) -> io::Result<()>;

impl Prompt {
    pub(super) fn state(&self) -> State {
        match (&self.paste, &self.lesson) {
            (Some(paste), _) => State::Pasting(paste.kind),
            _ if self.pager.has_more() => State::Paging,
            (_, Some(lesson)) if lesson.wants_a_guess() => State::AtQuestion,
            (_, Some(_)) => State::InLesson,
            (_, None) => State::Free,
        }
    }

    pub(super) fn label(&self, shell: &Shell) -> String {
        let objects = &shell.boards().objects;
        let focus = match shell.workspace.session.focus() {
            BoardName::Checkers if objects.are_several() => {
                format!("checkers {}", escaped(objects.name(objects.current())))
            }
            board => board.to_string(),
        };
        match self.state() {
            State::Free => format!("{focus}> "),
            State::Pasting(_) => "paste> ".to_owned(),
            State::Paging | State::InLesson => format!("lesson {focus}> "),
            State::AtQuestion => "your guess> ".to_owned(),
        }
    }

    pub(super) fn empty_line_hint(&self, shell: &Shell) -> Option<String> {
        let hint = match self.state() {
            State::Free => &format!("Enter: {}", shell.repeat?),
            State::Pasting(PasteKind::Numbers) => "more of the exercise's input, or Ctrl-C",
            State::Pasting(PasteKind::Drawing) => "the rest of the drawing, or Ctrl-C",
            State::Paging | State::InLesson | State::AtQuestion => return None,
        };
        Some(format!("({hint})"))
    }

    pub(super) fn remember_and_enter(
        &mut self,
        shell: &mut Shell,
        line: &str,
        remember: Remember<'_>,
    ) -> Result<Ending, Stop> {
        if line.len() > LINE_LIMIT {
            return self.handle(shell, Err(ReadError::LineTooLong.failed()));
        }
        let is_reply = |lesson: &Lesson| {
            lesson.is_back(line) || (lesson.wants_a_guess() && lesson.wants(shell, line))
        };
        if !self.lesson.as_ref().is_some_and(is_reply) {
            shell.history.add(line);
            remember(line, &mut shell.console)?;
        }
        self.enter_line(shell, line)
    }

    pub(super) fn apply_paste(
        &mut self,
        shell: &mut Shell,
        remember: Remember<'_>,
    ) -> Result<Ending, Stop> {
        let Some(paste) = self.paste.take() else {
            return Ok(Ending::Done);
        };
        if paste.kind == PasteKind::Numbers {
            remember(paste.text.trim_end(), &mut shell.console)?;
        }
        let result = shell.atomically(&mut show_all(), |shell, _| paste.apply(shell));
        let ending = self.handle(shell, result)?;
        self.move_lesson(shell, |lesson, shell| {
            lesson.follow(shell, shell.workspace.api)
        })?;
        Ok(ending)
    }

    pub(super) fn enter_line(&mut self, shell: &mut Shell, line: &str) -> Result<Ending, Stop> {
        match &self.lesson {
            Some(lesson) if lesson.is_back(line) => self.pager.clear(),
            // The learner cannot be answering what has not been shown yet.
            Some(lesson) if self.pager.has_more() && lesson.wants(shell, line) => {
                return Ok(Ending::Done);
            }
            _ => {}
        }
        if self
            .lesson
            .as_ref()
            .is_some_and(|lesson| lesson.wants(shell, line))
        {
            return self.move_lesson(shell, |lesson, shell| lesson.take(shell, line));
        }
        let api = shell.workspace.api;
        let mut is_same_lesson = true;
        let mut ending = Ending::Done;
        for words in Scanner::new(line).filter(|words| !words.is_empty()) {
            if ending == Ending::Failed {
                ending = Ending::CutShort;
                break;
            }
            let result = shell.run_command(line, &words, &mut show_all());
            is_same_lesson &= !matches!(result, Err(Stop::Request(_)));
            ending = self.handle(shell, result.map_err(|stop| stop.on_line(line, None)))?;
        }
        if is_same_lesson {
            self.move_lesson(shell, |lesson, shell| lesson.follow(shell, api))?;
        }
        Ok(ending)
    }

    /// Calls `go` with the lesson, if there is one. `go` returns the lesson unless that has ended.
    fn move_lesson(
        &mut self,
        shell: &mut Shell,
        go: impl FnOnce(Lesson, &mut Shell) -> Result<Option<Lesson>, Stop>,
    ) -> Result<Ending, Stop> {
        let moved = self
            .lesson
            .take()
            .map_or(Ok(None), |lesson| go(lesson, shell));
        let result = moved.map(|lesson| self.lesson = lesson);
        self.handle(shell, result)
    }

    /// Notes a failure or serves a request. Any other stop ends the session.
    fn handle(&mut self, shell: &mut Shell, result: Result<(), Stop>) -> Result<Ending, Stop> {
        match result {
            Ok(()) => Ok(Ending::Done),
            Err(Stop::Failed(failure)) => {
                self.errors.extend(failure.lines(&shell.console));
                Ok(Ending::Failed)
            }
            Err(Stop::Request(request)) => {
                let served = self.serve(shell, request);
                self.handle(shell, served)
            }
            Err(stop) => Err(stop),
        }
    }

    fn serve(&mut self, shell: &mut Shell, request: Request) -> Result<(), Stop> {
        let next = match request {
            Request::StartLesson(name) => Some(lesson::open(shell, &name)?),
            Request::StopLesson if self.lesson.is_some() => None,
            Request::StopLesson => return Err(lesson::Error::NoLesson.failed()),
        };
        shell.show(Event::Ended)?;
        if let Some(lesson) = self.lesson.take() {
            lesson.leave(shell)?;
        }
        self.pager.clear();
        if let Some(script) = next {
            shell.console.hold();
            self.lesson = Lesson::start(shell, script)?;
        }
        Ok(())
    }

    pub(super) fn catch_up(&mut self, shell: &mut Shell) -> Result<(), Stop> {
        shell.show(Event::Ended)?;
        let reminder = self
            .lesson
            .as_ref()
            .map(|lesson| lesson.reminder(shell.console.palette));
        let errors = self.errors.iter().flat_map(|(_, text)| text.lines());
        let errors: Vec<_> = errors.collect();
        self.pager.show(&mut shell.console, reminder, &errors)?;
        Ok(shell.console.flush()?)
    }
}
