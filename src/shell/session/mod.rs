//! The session: three boards, and what it takes to run one command on them.

mod boards;
mod calls;
mod change;
mod history;
mod journal;
mod redraw;
mod rust;

use std::io::{self, Write};
use std::mem;

use super::command::Reply;
use super::commands::Walk;
use super::lesson::Lessons;
use super::script::OpenFile;
use super::syntax::{Args, Word};
use super::{Cause, Command, Stop};
use crate::console::{Console, Role};
use crate::drawing::Extent;
pub(super) use boards::{BoardName, Boards};
pub(super) use calls::Call;
use change::Effect;
pub(crate) use history::HISTORY_LENGTH;
use history::History;
use journal::Journal;
pub(super) use journal::{Patch, Way};
pub(super) use redraw::Fit;
use redraw::PendingRedraws;
pub(super) use rust::{Question, Rust};

/// Far more than 32 sourced files need, and far less than would overflow the stack.
const NESTING_LIMIT: usize = 100;

pub(crate) struct Session {
    pub(crate) console: Console,
    /// Whether each command is printed before its output.
    pub(crate) echoes: bool,
    /// The terminal's size, once there is a person at it.
    pub(crate) window: Option<Extent>,
    pub(crate) history: History,
    pub(super) state: State,
    /// Whether someone is following line by line, and wants changes captioned and drawn.
    pub(super) is_watched: bool,
    /// Whether the running command is only being tried, by `expect error`.
    pub(super) is_dry_run: bool,
    /// The command files being run, outermost first.
    pub(super) files: Vec<OpenFile>,
    pub(super) lessons: Lessons,
    /// What the running command has done, to be kept if it succeeds and taken back if not.
    effect: Option<Effect>,
    nesting: usize,
}

/// What a lesson sets aside, and has its own of.
#[derive(Clone, Default)]
pub(super) struct State {
    pub(super) boards: Boards,
    pub(super) journal: Journal,
    pub(super) view: View,
    pub(super) tally: Tally,
}

/// The small things round the boards. They are copied before each command, to restore on failure.
#[derive(Clone, Default)]
pub(super) struct View {
    pub(super) focus: BoardName,
    pub(super) walk: Option<Walk>,
    /// The way that Enter would `step`.
    pub(super) repeat: Option<Way>,
    pub(super) redraws: PendingRedraws,
    pub(super) rust: Rust,
}

/// How the `expect` commands have fared.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub(super) held: u64,
    pub(super) failed: u64,
    /// The N of the latest `expect N` that held, for a lesson to compare with a guess.
    pub(super) last_answer: Option<u64>,
}

impl Session {
    pub(crate) fn new(console: Console) -> Self {
        Self {
            console,
            echoes: false,
            window: None,
            history: History::default(),
            state: State::default(),
            is_watched: false,
            is_dry_run: false,
            files: Vec::new(),
            lessons: Lessons::default(),
            effect: None,
            nesting: 0,
        }
    }

    /// Runs one command of `line`, wholly or not at all.
    pub(super) fn execute(&mut self, line: &str, words: &[Word<'_>]) -> Result<(), Stop> {
        let mut args = Args::new(words);
        let (Some(name), [first, ..], [.., last]) = (args.name(), words, words) else {
            return Ok(());
        };
        self.console.interrupt.check()?;
        if self.echoes {
            let typed = first.span.to(last.span).of(line);
            self.console.say(Role::Heading, format_args!("> {typed}"))?;
        }
        if !last.is_finished {
            return Err(Cause::UnfinishedWord.at(last.span).into());
        }
        let command = Command::named(name)?;
        self.attempt(|session| session.run_command(command, &mut args))
            .map_err(|stop| stop.map_failure(|failure| failure.pointing_at(name.span)))
    }

    pub(super) fn run_command(&mut self, command: &Command, args: &mut Args<'_>) -> Reply {
        if self.nesting == NESTING_LIMIT {
            return Err(Cause::NestedTooDeep(NESTING_LIMIT).into());
        }
        self.nesting += 1;
        let reply = command.action.run(command, self, args);
        self.nesting -= 1;
        reply
    }

    /// Runs `work` with no output but errors.
    pub(super) fn muted<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_muted = mem::replace(&mut self.console.muted, true);
        let result = work(self);
        self.console.muted = was_muted;
        result
    }

    /// Ends a run: says how its expectations fared, if it had any.
    pub(crate) fn report_expectations(&mut self) -> io::Result<()> {
        match mem::take(&mut self.state.tally) {
            Tally {
                held: 0, failed: 0, ..
            } => Ok(()),
            Tally {
                held, failed: 0, ..
            } => self
                .console
                .say(Role::Good, format_args!("{held} expectations held")),
            Tally { held, failed, .. } => {
                writeln!(self.console, "{held} expectations held, {failed} failed")
            }
        }
    }
}
