//! The shell, with no terminal in sight.
//!
//! A line travels one way, and each step returns a value:
//!
//! ```text
//! text -> words -> typed arguments -> Call -> the boards -> Outcome -> text and code
//! ```
//!
//! `run` is the loop that takes it there. The handlers in `commands` make the calls, and `show` and
//! `api` follow them.

mod advice;
mod api;
mod batch;
mod command;
pub(crate) mod commands;
mod complete;
mod error;
mod files;
mod help;
mod history;
mod outcome;
mod plan;
mod receiver;
mod record;
mod run;
mod script;
mod show;
mod table;

use std::collections::BTreeSet;
use std::io;
use std::mem;

use crate::console::{Console, Role};
use crate::session::Session;
use crate::text::counted;
pub(crate) use advice::Advice;
pub(crate) use api::{Api, Switch};
pub(crate) use batch::bad_cases;
pub(crate) use command::{Command, Handled, Handler, Section, Topic};
pub(crate) use complete::Completer;
pub(crate) use error::{IntoStop, Request, Stop};
use files::Files;
pub(crate) use files::resolve;
pub(crate) use history::{HISTORY_LENGTH, History};
pub(crate) use outcome::{Outcome, Part};
use record::Record;
pub(crate) use run::{Mode, Origin, stop_at_once};
pub(crate) use script::{Line, Script};
use show::PendingRedraws;
pub(crate) use table::Table;

pub(crate) struct Shell {
    pub(crate) console: Console,
    /// Takes the console's place for a quiet command.
    silent: Console,
    pub(crate) table: Table,
    pub(crate) workspace: Workspace,
    pub(crate) files: Files,
    pub(crate) history: History,
    /// `Some` while a command runs unseen, to keep what it draws and asks.
    record: Option<Record>,
    /// The languages whose lines have declared a checkers board. No rollback takes a line back.
    declared: BTreeSet<&'static str>,
}

/// What a lesson sets aside, and has its own of.
#[derive(Clone)]
pub(crate) struct Workspace {
    pub(crate) session: Session,
    pub(crate) view: View,
    pub(crate) is_lesson: bool,
}

/// What the user has been shown, and is still to be.
#[derive(Clone, Default)]
pub(crate) struct View {
    pub(crate) api: Api,
    redraws: PendingRedraws,
    pub(crate) tally: Tally,
    /// What Enter alone would run: `step` goes on while there is a step to take.
    pub(crate) repeat: Option<&'static str>,
}

/// How the `expect` commands have fared.
#[derive(Clone, Default)]
pub(crate) struct Tally {
    held: u64,
    failed: u64,
    /// The N of the latest `expect N` that held, for a lesson to compare with a guess.
    pub(crate) last_answer: Option<u64>,
}

impl Workspace {
    pub(crate) fn new(console: &Console) -> Self {
        Self {
            session: Session::new(console.interrupt.clone()),
            view: View::default(),
            is_lesson: false,
        }
    }
}

impl Shell {
    pub(crate) fn new(console: Console, table: Table) -> Self {
        Self {
            workspace: Workspace::new(&console),
            silent: console.silent(),
            console,
            table,
            files: Files::default(),
            history: History::default(),
            record: None,
            declared: BTreeSet::new(),
        }
    }

    pub(crate) fn console_for(&mut self, mode: Mode) -> &mut Console {
        if mode.is_quiet {
            &mut self.silent
        } else {
            &mut self.console
        }
    }

    /// Whether the user's own command is running on a lesson's boards.
    fn is_visiting_lesson(&self) -> bool {
        self.workspace.is_lesson && !self.files.is_in_lesson()
    }

    /// Ends a run: says how its expectations fared, if it had any.
    pub(crate) fn report_expectations(&mut self) -> io::Result<()> {
        let Tally { held, failed, .. } = mem::take(&mut self.workspace.view.tally);
        let count = counted(held, "expectation");
        match (held, failed) {
            (0, 0) => Ok(()),
            (_, 0) => self.console.say(Role::Good, format_args!("{count} held")),
            _ => self
                .console
                .say(Role::Plain, format_args!("{count} held, {failed} failed")),
        }
    }
}
