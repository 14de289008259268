//! The shell, with no terminal in sight.
//!
//! A line is split into commands, and `run` finds each one in the [`Table`] by its first word.
//! The other words are read as the typed arguments of that command's handler, in `commands`.
//! The handler gives the session an `Edit` or a `Query`, and returns what happened as [`Event`]s.
//! The events go to a [`Sink`]: [`Redraws`] adds the boards that have changed, [`ShowCode`] adds
//! the lines of `api`, [`Yours`] adds the learner's own class, and [`PlainText`] writes it all.
//! A command that runs other commands, such as `quiet` or `export`, hands them a different sink.

mod advice;
mod api;
mod cases;
mod command;
pub(crate) mod commands;
mod complete;
mod error;
mod event;
mod files;
mod help;
mod history;
mod receiver;
mod run;
mod script;
mod show;
mod table;

use std::collections::BTreeSet;
use std::ffi::OsString;

use crate::console::Console;
use crate::learner::Learner;
use crate::session::{Boards, Session};
pub(crate) use advice::{Advice, everyday_commands};
pub(crate) use api::{Api, ShowCode, Switch, is_code_label};
pub(crate) use cases::bad_cases;
pub(crate) use command::{Command, Handled, Handler, Section, Topic};
pub(crate) use complete::Completer;
pub(crate) use error::{IntoStop, Request, Stop};
pub(crate) use event::{Event, Listener, Outcome, Sink, nobody, unseen};
use files::Files;
pub(crate) use files::{Origin, expand, resolve};
pub(crate) use history::{HISTORY_LENGTH, History};
pub(crate) use run::stop_at_once;
pub(crate) use script::{Line, Script};
pub(crate) use show::{PlainText, Redraws};
pub(crate) use table::Table;

pub(crate) struct Shell {
    pub(crate) console: Console,
    pub(crate) table: Table,
    pub(crate) workspace: Workspace,
    pub(crate) files: Files,
    pub(crate) history: History,
    /// The program that `use` has built.
    pub(crate) learner: Option<Learner>,
    /// The words of the last `check` that named a program.
    pub(crate) last_check: Vec<OsString>,
    /// How many commands are running, one inside another.
    depth: u8,
}

/// What a lesson sets aside, and has its own of.
#[derive(Clone, Default)]
pub(crate) struct Workspace {
    pub(crate) session: Session,
    pub(crate) api: Api,
    /// The names that `Board NAME` has declared.
    pub(crate) variables: BTreeSet<String>,
    /// What Enter alone would run: `step` goes on while there is a step to take.
    pub(crate) repeat: Option<&'static str>,
    pub(crate) is_lesson: bool,
}

impl Workspace {
    pub(crate) fn new(console: &Console) -> Self {
        Self {
            session: Session::new(console.interrupt.clone()),
            ..Self::default()
        }
    }
}

impl Shell {
    pub(crate) fn new(console: Console, table: Table) -> Self {
        Self {
            workspace: Workspace::new(&console),
            console,
            table,
            files: Files::default(),
            history: History::default(),
            learner: None,
            last_check: Vec::new(),
            depth: 0,
        }
    }

    pub(crate) fn boards(&self) -> &Boards {
        self.workspace.session.boards()
    }

    /// Whether the running command was typed at the prompt, and not after another such as `quiet`.
    pub(crate) fn is_typed(&self) -> bool {
        self.depth == 1 && self.files.origins().count() == 0
    }

    /// Whether the user's own command is running on a lesson's boards.
    fn is_visiting_lesson(&self) -> bool {
        self.workspace.is_lesson && !self.files.origins().any(|by| by == Origin::Lesson)
    }
}
