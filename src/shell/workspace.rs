//! All that a command can change, and so all that is taken back if the command fails.

use super::Api;
use super::show::Redraws;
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

impl Workspace {
    pub(crate) fn new(console: &Console) -> Self {
        Self {
            session: Session::new(console.interrupt.clone()),
            ..Self::default()
        }
    }

    pub(crate) fn for_lesson(console: &Console, api: Api) -> Self {
        Self {
            api,
            is_lesson: true,
            ..Self::new(console)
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
