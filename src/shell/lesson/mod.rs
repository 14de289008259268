//! Lessons: command files taken a step at a time, in a session of their own.

pub(super) mod catalogue;
mod narrator;
mod step;

use std::io::{self, Write};
use std::mem;

use super::command::Outcome;
use super::session::{Patch, Rust, State};
use super::{Cause, Command, Script, Session};
use crate::console::Role;
use step::Step;

#[derive(Default)]
pub(super) struct Lessons {
    current: Option<Lesson>,
    /// `learn` only asks: the session is swapped after that command has ended, not inside it.
    request: Option<Request>,
}

enum Request {
    Start(Box<Script>),
    Stop,
}

struct Lesson {
    script: Script,
    next: Step,
    /// The lesson's session after its last step, whatever the learner has tried since.
    checkpoint: State,
    users_state: State,
    has_asked_twice: bool,
}

/// What a lesson is waiting for.
pub(super) enum Waiting<'a> {
    Guess,
    Command(&'a str),
}

impl Lessons {
    pub(super) fn waiting(&self) -> Option<Waiting<'_>> {
        let next = &self.current.as_ref()?.next;
        Some(if next.is_question {
            Waiting::Guess
        } else {
            Waiting::Command(next.commands())
        })
    }
}

impl Session {
    /// Takes the lesson at the prompt if that is where we are, and otherwise prints it through.
    pub(super) fn start_lesson(&mut self, mut script: Script) -> Outcome {
        if self.is_at_prompt() {
            self.lessons.request = Some(Request::Start(Box::new(script)));
            return Ok(());
        }
        let users_state = self.swap_in_lesson_state();
        let was_watched = mem::replace(&mut self.is_watched, true);
        let mut print_through = || {
            while let Some(step) = Step::narrate(self, &mut script)? {
                step.reveal(self)?;
                step.run(self, &script, None)?;
            }
            Ok(())
        };
        let result = print_through();
        self.is_watched = was_watched;
        self.swap_back(users_state);
        result
    }

    pub(super) fn stop_lesson(&mut self) -> Outcome {
        if self.lessons.current.is_none() || !self.files.is_empty() {
            return Err(Cause::NoLesson.into());
        }
        self.lessons.request = (!self.is_dry_run).then_some(Request::Stop);
        Ok(())
    }

    /// Does what `learn` has asked for, if anything.
    pub(super) fn serve_lesson_request(&mut self) -> Outcome {
        let Some(request) = self.lessons.request.take() else {
            return Ok(());
        };
        self.redraw()?;
        if let Some(lesson) = self.lessons.current.take() {
            self.end_lesson(lesson.users_state, "Left the lesson.")?;
        }
        let Request::Start(script) = request else {
            return Ok(());
        };
        let advice = "Try any command along the way. `learn stop` leaves the lesson.\n";
        self.console.say(Role::Faint, advice)?;
        let users_state = self.swap_in_lesson_state();
        self.continue_lesson(*script, users_state, Ok(()))
    }

    /// Gives an entered line to the lesson. Returns `None` if it is the learner's own command.
    pub(super) fn offer_to_lesson(&mut self, line: &str) -> Option<Outcome> {
        let lesson = self.lessons.current.as_mut()?;
        let is_question = lesson.next.is_question;
        if is_question && line.is_empty() && !mem::replace(&mut lesson.has_asked_twice, true) {
            let nudge = self
                .console
                .say(Role::Faint, "No idea? Press Enter again to be shown.");
            return Some(nudge.map_err(Into::into));
        }
        let goes_on = lesson.next.is_spelled(line) || (is_question && !Command::begins(line));
        let lesson = self
            .lessons
            .current
            .take_if(|_| goes_on || line.is_empty())?;

        let Lesson {
            script,
            next,
            checkpoint,
            users_state,
            ..
        } = lesson;
        let run = || {
            self.return_to(checkpoint)?;
            if is_question {
                next.reveal(self)?;
            }
            next.run(self, &script, is_question.then_some(line))
        };
        let result = run();
        Some(self.continue_lesson(script, users_state, result))
    }

    /// Says what the lesson is waiting for, if one is under way.
    pub(super) fn remind_of_lesson(&mut self) -> io::Result<()> {
        match self.lessons.waiting() {
            None => Ok(()),
            Some(Waiting::Guess) => self.console.say(Role::Faint, "Type your guess."),
            Some(Waiting::Command(commands)) => {
                write!(
                    self.console,
                    "{}",
                    self.console.palette.styled(Role::Faint, "Enter runs: ")
                )?;
                self.console.say(Role::Heading, commands)
            }
        }
    }

    /// Narrates the next step. The lesson ends if there is none, or if the last one went wrong.
    fn continue_lesson(
        &mut self,
        mut script: Script,
        users_state: State,
        so_far: Outcome,
    ) -> Outcome {
        match so_far.and_then(|()| Step::narrate(self, &mut script)) {
            Ok(Some(next)) => {
                let checkpoint = self.state.clone();
                let lesson = Lesson {
                    script,
                    next,
                    checkpoint,
                    users_state,
                    has_asked_twice: false,
                };
                self.lessons.current = Some(lesson);
                Ok(())
            }
            Ok(None) => Ok(self.end_lesson(users_state, "\nThat is the end of the lesson.")?),
            Err(stop) => {
                self.swap_back(users_state);
                let note = "The lesson has stopped. Your own boards are back.";
                Err(stop.map_failure(|failure| failure.with_note(note.to_owned())))
            }
        }
    }

    fn end_lesson(&mut self, users_state: State, news: &str) -> io::Result<()> {
        self.swap_back(users_state);
        self.console.say(
            Role::Faint,
            format_args!("{news} Your own boards are back."),
        )
    }

    /// Undoes whatever the learner tried since the last step.
    fn return_to(&mut self, checkpoint: State) -> io::Result<()> {
        let tried = mem::replace(&mut self.state, checkpoint).boards;
        let (focus, walk) = (self.state.view.focus, self.state.view.walk.clone());
        let changed: Vec<_> = Patch::all(tried)
            .trimmed(&self.state.boards)
            .boards()
            .collect();
        for &board in &changed {
            self.touch(board, Some("back as the lesson had it"));
        }
        (self.state.view.focus, self.state.view.walk) = (focus, walk);
        self.show_replaced(&changed)?;
        self.redraw()
    }

    /// Returns the user's state.
    fn swap_in_lesson_state(&mut self) -> State {
        let mut state = State::default();
        state.view.rust = Rust::on();
        mem::replace(&mut self.state, state)
    }

    fn swap_back(&mut self, users_state: State) {
        self.state = users_state;
        // The lesson's lines of Rust have shadowed the user's variables.
        if self.state.view.rust.is_on {
            self.state.view.rust = Rust::on();
        }
    }

    fn is_at_prompt(&self) -> bool {
        self.is_watched && self.files.is_empty() && !self.console.muted
    }
}
