//! The session: three boards, and the rule that a failed command changes nothing.

mod boards;
mod calls;
mod history;
mod journal;
mod redraw;
mod rust;

use std::fmt::Display;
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
pub(crate) use history::HISTORY_LENGTH;
use history::History;
use journal::Journal;
pub(super) use journal::{Patch, Way};
pub(super) use redraw::Fit;
use redraw::News;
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
    pub(super) is_trial: bool,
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
    pub(super) news: News,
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

enum Effect {
    /// Holds the way back.
    Changed(Patch),
    Travelled(Way),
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
            is_trial: false,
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
        let change = self.attempt(|session| session.run_command(command, &mut args));
        let change = change.map_err(|stop| stop.map_failure(|f| f.pointing_at(name.span)))?;
        if let Some(Effect::Changed(undo)) = change {
            self.state.journal.record(undo);
        }
        Ok(())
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

    /// Runs `work`, then takes back whatever it did.
    pub(super) fn rehearse(&mut self, work: impl FnOnce(&mut Self) -> Reply) -> Reply {
        let (view, tally) = (self.state.view.clone(), self.state.tally.clone());
        let was_trial = mem::replace(&mut self.is_trial, true);
        let reply = work(self);
        self.take_back_effect();
        (self.state.view, self.state.tally, self.is_trial) = (view, tally, was_trial);
        reply
    }

    /// Runs `work`, and takes back what it did if it fails.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Reply) -> Result<Option<Effect>, Stop> {
        let view = self.state.view.clone();
        match work(self) {
            Ok(_) => Ok(self.effect.take()),
            Err(Stop::Quit) => Err(Stop::Quit),
            Err(stop) => {
                self.state.view = view;
                let restored = self.take_back_effect();
                self.show_replaced(&restored)?;
                Err(stop)
            }
        }
    }

    fn take_back_effect(&mut self) -> Vec<BoardName> {
        let State {
            boards,
            journal,
            view,
            ..
        } = &mut self.state;
        match self.effect.take() {
            None => Vec::new(),
            Some(Effect::Changed(undo)) => undo.apply(boards).boards().collect(),
            Some(Effect::Travelled(way)) => {
                let travelled = journal.travel(way.opposite(), boards, view.focus);
                travelled.map(|step| step.boards).unwrap_or_default()
            }
        }
    }

    /// Tells the session that the running command has changed the boards, and how to get back.
    pub(super) fn changed(&mut self, mut undo: Patch, caption: impl Display) {
        let caption = self.is_watched.then(|| caption.to_string());
        undo.focus = self.state.view.focus;
        for board in undo.boards() {
            self.touch(board, caption.as_deref());
        }
        undo.caption = caption;
        self.effect = Some(Effect::Changed(undo));
    }

    /// Makes all the commands that `work` runs one change, which a failure takes back whole.
    pub(super) fn as_one_change(
        &mut self,
        caption: impl Display,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let journal = mem::take(&mut self.state.journal);
        let (focus, news) = (self.state.view.focus, mem::take(&mut self.state.view.news));
        let was_watched = mem::replace(&mut self.is_watched, false);
        let result = work(self);
        self.is_watched = was_watched;

        let journal = mem::replace(&mut self.state.journal, journal);
        let mut undo = journal.into_patch().trimmed(&self.state.boards);
        (undo.focus, undo.caption) = (focus, was_watched.then(|| caption.to_string()));
        let undrawn = mem::replace(&mut self.state.view.news, news);
        for board in undo.boards() {
            if undrawn.has(board) {
                self.state.view.news.add(board, undo.caption.as_deref());
            } else {
                self.state.view.news.clear(board);
            }
        }
        self.effect = Some(Effect::Changed(undo));
        result
    }

    /// Undoes or redoes one change. Returns false if there is none.
    pub(super) fn travel(&mut self, way: Way) -> io::Result<bool> {
        let State {
            boards,
            journal,
            view,
            ..
        } = &mut self.state;
        let Some(step) = journal.travel(way, boards, view.focus) else {
            return Ok(false);
        };
        self.effect = Some(Effect::Travelled(way));
        let caption = self.is_watched.then(|| {
            let verb = if way == Way::Back { "undone" } else { "redone" };
            format!(
                "{verb}: {}",
                step.caption.as_deref().unwrap_or("the last change")
            )
        });
        for &board in &step.boards {
            self.touch(board, caption.as_deref());
        }
        if step.boards.len() != 1 {
            self.state.view.focus = step.focus;
        }
        self.show_replaced(&step.boards).map(|()| true)
    }

    pub(super) fn touch(&mut self, board: BoardName, caption: Option<&str>) {
        let view = &mut self.state.view;
        view.focus = board;
        view.news.add(board, caption);
        if board == BoardName::Checkers {
            view.walk = None;
        }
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
