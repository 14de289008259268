//! The shell, with no terminal in sight.
//!
//! A line is split into commands, and `run` finds each one in the [`Table`] by its first word.
//! The other words are read as the typed arguments of that command's handler, in `commands`.
//! The handler gives the session an `Edit` or a `Query`, and returns what happened as [`Event`]s.
//! A [`Sink`] hears each event, and `show` prints those that the sink hands back.
//! A command that runs other commands, such as `quiet` or `export`, gives them a sink of its own.

mod advice;
mod api;
mod call_advice;
mod caller;
mod cases;
mod command;
pub(crate) mod commands;
mod companion;
mod complete;
mod error;
mod event;
mod files;
mod help;
mod history;
mod receiver;
mod refusal;
mod run;
mod script;
mod show;
mod table;
mod workspace;

use std::collections::BTreeMap;

use crate::console::Console;
use crate::session::Boards;
pub(crate) use advice::Advice;
pub(crate) use api::{
    Action, Api, Calls, LogReader, ObjectLog, Origin, Question, Snapshot, Statement, Switch,
    is_code_label,
};
pub(crate) use caller::Caller;
pub(crate) use cases::bad_cases;
pub(crate) use command::{Command, Handled, Handler, Section, Topic};
pub(crate) use companion::{Companion, ObjectsAndLog};
pub(crate) use complete::Completer;
pub(crate) use error::{IntoStop, Request, Stop};
pub(crate) use event::{Event, Listener, Outcome, Sink, show_all, show_nothing};
use files::Files;
pub(crate) use files::expand;
#[cfg(windows)]
pub(crate) use files::resolve;
pub(crate) use history::{HISTORY_LENGTH, History};
pub(crate) use script::{Line, Script};
use show::Tally;
pub(crate) use table::Table;
pub(crate) use workspace::{UsersWork, Workspace};

pub(crate) struct Shell {
    pub(crate) console: Console,
    pub(crate) table: Table,
    pub(crate) workspace: Workspace,
    pub(crate) files: Files,
    pub(crate) history: History,
    pub(crate) companion: Option<Box<dyn Companion>>,
    /// Whether each command is printed before its output, as `--echo` asks.
    pub(crate) echoes: bool,
    /// The command that Enter alone would run, such as `step` while there is a step to take.
    pub(crate) repeat: Option<&'static str>,
    tally: Tally,
    log: ObjectLog,
    /// What `api` has shown of the log, by the name of its language.
    readers: BTreeMap<&'static str, LogReader>,
    /// Whether a script has found its output closed. The script then stops at its next command.
    is_cut_off: bool,
    /// How many commands are running, one inside another.
    depth: u8,
}

impl Shell {
    pub(crate) fn new(console: Console, table: Table) -> Self {
        Self {
            workspace: Workspace::new(&console),
            console,
            table,
            files: Files::default(),
            history: History::default(),
            companion: None,
            echoes: false,
            repeat: None,
            tally: Tally::default(),
            log: ObjectLog::default(),
            readers: BTreeMap::new(),
            is_cut_off: false,
            depth: 0,
        }
    }

    pub(crate) fn boards(&self) -> &Boards {
        self.workspace.session.boards()
    }

    /// Who is running the present command.
    pub(crate) fn caller(&self) -> Caller {
        match self.files.innermost_caller() {
            Some(caller) => caller,
            None if self.depth > 1 => Caller::Command,
            None => Caller::User,
        }
    }
}
