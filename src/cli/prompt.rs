//! The interactive prompt, apart from its line editor: what to show, and what a line does.

use std::io::{self, Write};

use super::pager::Pager;
use super::paste::{Marker, Paste, PasteKind};
use crate::console::{Console, Role};
use crate::lesson::{self, Lesson};
use crate::session::BoardName;
use crate::shell::{Event, IntoStop, Request, Shell, Stop, show_all};
use crate::syntax::Scanner;
use crate::text::{LINE_LIMIT, ReadError, escaped, is_space};

const LINE_NOT_RUN: &str = "The rest of the line was not run.";
const PASTE_NOT_RUN: &str = "The rest of the paste was not run.";

#[derive(Default)]
pub(super) struct Prompt {
    lesson: Option<Lesson>,
    pager: Pager,
    /// The lines so far of a paste that is coming a line at a time.
    pub(super) paste: Option<Paste>,
    /// What has failed since the last prompt. It is shown last, so that no drawing can push it out
    /// of the window.
    errors: Vec<(Role, String)>,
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
enum Ending {
    Done,
    Failed,
    /// A command has failed, and the line has more commands after it.
    CutShort,
}

/// Adds a line, or the lines of a paste, to what the Up key recalls.
type Remember<'a> = &'a mut dyn FnMut(&str, &mut Console) -> io::Result<()>;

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

    fn remember_and_enter(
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

    fn apply_paste(&mut self, shell: &mut Shell, remember: Remember<'_>) -> Result<Ending, Stop> {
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

    fn enter_line(&mut self, shell: &mut Shell, line: &str) -> Result<Ending, Stop> {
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

    fn catch_up(&mut self, shell: &mut Shell) -> Result<(), Stop> {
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
