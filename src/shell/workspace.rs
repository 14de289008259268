//! All that a command can change, and so all that is taken back if the command fails.

use std::mem;

use super::show::Redraws;
use super::{Api, ObjectLog, Shell};
use crate::console::Console;
use crate::session::{self, Change, Session};

/// A lesson has a workspace of its own, and the user's workspace is set aside meanwhile.
#[derive(Clone, Default)]
pub(crate) struct Workspace {
    pub(crate) session: Session,
    pub(crate) api: Api,
    pub(crate) redraws: Redraws,
    is_lesson: bool,
}

/// The workspace as it was before a command. Every command makes a savepoint, so it must be small.
pub(super) struct Savepoint {
    session: session::Savepoint,
    api: Api,
    /// `None` if no redraw was waiting, as none ever is in a file.
    redraws: Option<Redraws>,
}

/// What is set aside during a lesson.
pub(crate) struct UsersWork {
    pub(crate) workspace: Workspace,
    log: ObjectLog,
}

impl Shell {
    /// Gives a lesson new boards, and the user's choice of code.
    pub(crate) fn begin_lesson(&mut self) -> UsersWork {
        self.files.begin_lesson();
        let workspace = Workspace {
            api: self.workspace.api.for_lesson(self.has_cpp_class()),
            is_lesson: true,
            ..Workspace::new(&self.console)
        };
        UsersWork {
            workspace: self.swap_workspace(workspace),
            log: self.swap_log(ObjectLog::default()),
        }
    }

    pub(crate) fn end_lesson(&mut self, users: UsersWork) {
        self.swap_workspace(users.workspace);
        self.swap_log(users.log);
        // The lesson's lines of code have used the user's variables.
        self.workspace.api.invalidate();
    }

    /// Puts another log in place, which each reader must read from its start.
    fn swap_log(&mut self, other: ObjectLog) -> ObjectLog {
        for reader in self.readers.values_mut() {
            reader.go_to_the_start();
        }
        if let Some(companion) = &mut self.companion {
            companion.forget_objects();
        }
        mem::replace(&mut self.log, other)
    }
}

impl Workspace {
    pub(crate) fn new(console: &Console) -> Self {
        Self {
            session: Session::new(console.interrupt.clone()),
            ..Self::default()
        }
    }

    pub(super) fn is_lesson(&self) -> bool {
        self.is_lesson
    }

    pub(super) fn savepoint(&self) -> Savepoint {
        // Every field is named here, so a new field does not compile until it is saved too.
        let Self {
            session,
            api,
            redraws,
            is_lesson: _,
        } = self;
        Savepoint {
            session: session.savepoint(),
            api: *api,
            redraws: (!redraws.is_empty()).then(|| redraws.clone()),
        }
    }

    /// Goes back to the savepoint, and returns the change to the boards that was taken back.
    pub(super) fn roll_back(&mut self, saved: Savepoint) -> Option<Change> {
        self.api = saved.api;
        self.redraws = saved.redraws.unwrap_or_default();
        self.session.roll_back(saved.session)
    }
}
