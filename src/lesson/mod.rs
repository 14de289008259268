//! Lessons: command files taken a step at a time, in a session of their own.

mod catalogue;
mod command;
mod narrator;
mod step;

use std::io::{self, Write};
use std::mem;

use crate::console::Role;
use crate::shell::{Mode, Origin, Script, Shell, State, Stop};
pub(crate) use command::{Error, GROUP};
use step::Step;

/// A lesson that someone is taking at the prompt.
pub(crate) struct Lesson {
    script: Script,
    next: Step,
    /// The lesson's session after its last step, whatever the learner has tried since.
    checkpoint: State,
    users_state: State,
    has_asked_twice: bool,
}

const MODE: Mode = Mode::new(Origin::Lesson, false);

/// Shows a whole lesson, with no stops.
fn print_through(shell: &mut Shell, mut script: Script, mut mode: Mode) -> Result<(), Stop> {
    (mode.origin, mode.echoes) = (Origin::Lesson, false);
    let users_state = set_aside(shell);
    let mut run = || {
        while let Some(step) = Step::narrate(shell.console_for(mode), &mut script)? {
            step.reveal(shell.console_for(mode))?;
            step.run(shell, mode, &script, None)?;
        }
        Ok(())
    };
    let result = run();
    bring_back(shell, users_state);
    result
}

impl Lesson {
    /// Returns `None` if the lesson has no commands, and so is over already.
    pub(crate) fn start(shell: &mut Shell, script: Script) -> Result<Option<Self>, Stop> {
        let advice = "Try any command along the way. `learn stop` leaves the lesson.\n";
        shell.console.say(Role::Faint, advice)?;
        let users_state = set_aside(shell);
        Self::go_on(shell, script, users_state, Ok(()))
    }

    pub(crate) fn leave(self, shell: &mut Shell) -> io::Result<()> {
        end(shell, self.users_state, "Left the lesson.")
    }

    pub(crate) fn wants_a_guess(&self) -> bool {
        self.next.is_question
    }

    /// Whether an entered line is for the lesson, and not the learner's own command.
    pub(crate) fn wants(&self, shell: &Shell, line: &str) -> bool {
        line.is_empty()
            || self.next.is_spelled(shell.table, line)
            || (self.next.is_question && !shell.table.begins(line))
    }

    /// Takes a line that it [`wants`](Self::wants). Returns the lesson if it is not over.
    pub(crate) fn take(mut self, shell: &mut Shell, line: &str) -> Result<Option<Self>, Stop> {
        let guess = self.next.is_question.then_some(line);
        if guess == Some("") && !mem::replace(&mut self.has_asked_twice, true) {
            shell
                .console
                .say(Role::Faint, "No idea? Press Enter again to be shown.")?;
            return Ok(Some(self));
        }
        let run = || {
            let tried = mem::replace(&mut shell.state, self.checkpoint).session;
            let changed = tried.boards().differences(shell.state.session.boards());
            shell
                .printer(MODE)
                .announce(&changed, "back as the lesson had it")?;
            if guess.is_some() {
                self.next.reveal(&mut shell.console)?;
            }
            self.next.run(shell, MODE, &self.script, guess)
        };
        let result = run();
        Self::go_on(shell, self.script, self.users_state, result)
    }

    /// Says what the lesson is waiting for.
    pub(crate) fn remind(&self, shell: &mut Shell) -> io::Result<()> {
        let console = &mut shell.console;
        if self.next.is_question {
            return console.say(Role::Faint, "Type your guess.");
        }
        write!(
            console,
            "{}",
            console.palette.styled(Role::Faint, "Enter runs: ")
        )?;
        console.say(Role::Heading, self.next.commands())
    }

    /// Narrates the next step. The lesson ends if there is none, or if the last one went wrong.
    fn go_on(
        shell: &mut Shell,
        mut script: Script,
        users_state: State,
        so_far: Result<(), Stop>,
    ) -> Result<Option<Self>, Stop> {
        match so_far.and_then(|()| Step::narrate(&mut shell.console, &mut script)) {
            Ok(Some(next)) => {
                let checkpoint = shell.state.clone();
                Ok(Some(Self {
                    script,
                    next,
                    checkpoint,
                    users_state,
                    has_asked_twice: false,
                }))
            }
            Ok(None) => {
                Ok(end(shell, users_state, "\nThat is the end of the lesson.").map(|()| None)?)
            }
            Err(stop) => {
                bring_back(shell, users_state);
                let note = "The lesson has stopped. Your own boards are back.";
                Err(stop.map_failure(|failure| failure.with_note(note)))
            }
        }
    }
}

fn end(shell: &mut Shell, users_state: State, message: &str) -> io::Result<()> {
    bring_back(shell, users_state);
    shell.console.say(
        Role::Faint,
        format_args!("{message} Your own boards are back."),
    )
}

/// Gives the shell a new session, and returns the user's.
fn set_aside(shell: &mut Shell) -> State {
    let mut state = State::new(&shell.console);
    state.view.api = state.view.api.restarted(true);
    mem::replace(&mut shell.state, state)
}

fn bring_back(shell: &mut Shell, users_state: State) {
    shell.state = users_state;
    // The lesson's lines of code have shadowed the user's variables.
    let api = &mut shell.state.view.api;
    *api = api.restarted(api.is_on);
}
