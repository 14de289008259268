//! The three boards, the calls that can be made on them, and undo. Nothing here parses or prints.

mod apply;
mod boards;
mod call;
mod journal;
mod walk;

use std::mem;

use smallvec::SmallVec;

use crate::console::Interrupt;
pub(crate) use apply::Error;
pub(crate) use boards::{BoardName, BoardSet, Boards};
pub(crate) use call::{Answer, Call, Detail, Position, Reply};
pub(crate) use journal::Change;
use journal::{Effect, Journal};
pub(crate) use walk::Walk;

#[derive(Clone, Default)]
pub(crate) struct Session {
    boards: Boards,
    /// The board that was last used.
    focus: BoardName,
    /// Where `step` has got to.
    walk: Option<Walk>,
    journal: Journal,
    /// What the running command has done, to be kept if it succeeds and taken back if not.
    effect: Effect,
    /// The calls that nobody has followed yet.
    calls: SmallVec<[Call; 1]>,
    interrupt: Interrupt,
}

/// What a rollback restores besides the boards.
pub(crate) struct Savepoint {
    focus: BoardName,
    walk: Option<Walk>,
}

/// The undo history that [`Session::begin_group`] has set aside.
pub(crate) struct Group {
    journal: Journal,
    focus: BoardName,
}

impl Session {
    /// `interrupt` stops a long call.
    pub(crate) fn new(interrupt: Interrupt) -> Self {
        Self {
            interrupt,
            ..Self::default()
        }
    }

    pub(crate) fn boards(&self) -> &Boards {
        &self.boards
    }

    pub(crate) fn focus(&self) -> BoardName {
        self.focus
    }

    pub(crate) fn walk(&self) -> Option<&Walk> {
        self.walk.as_ref()
    }

    /// The calls that were applied since this was last asked.
    pub(crate) fn take_calls(&mut self) -> SmallVec<[Call; 1]> {
        mem::take(&mut self.calls)
    }

    /// The change that the running command has made, undone or redone.
    pub(crate) fn change(&mut self) -> Option<&mut Change> {
        match &mut self.effect {
            Effect::None => None,
            Effect::Changed(change) => Some(change),
            Effect::Undone => self.journal.redo.back_mut(),
            Effect::Redone => self.journal.undo.back_mut(),
        }
    }

    pub(crate) fn changed_boards(&mut self) -> BoardSet {
        self.change()
            .map(|change| change.boards())
            .unwrap_or_default()
    }

    /// The boards that the running command has changed or asked about.
    pub(crate) fn used_boards(&mut self) -> impl Iterator<Item = BoardName> {
        self.changed_boards()
            .iter()
            .chain(self.calls.iter().filter_map(Call::board))
    }

    pub(crate) fn savepoint(&self) -> Savepoint {
        Savepoint {
            focus: self.focus,
            walk: self.walk.clone(),
        }
    }

    /// Keeps what the running command did, as one change to undo.
    pub(crate) fn commit(&mut self) {
        if let Effect::Changed(change) = mem::take(&mut self.effect) {
            self.journal.record(change);
        }
    }

    /// Takes back what the running command did, and returns the boards that its followers
    /// now have wrong: none, if they had not yet been given its calls.
    pub(crate) fn roll_back(&mut self, savepoint: Savepoint) -> BoardSet {
        let was_followed = self.calls.is_empty();
        let restored = if was_followed {
            self.changed_boards()
        } else {
            BoardSet::default()
        };
        match mem::take(&mut self.effect) {
            Effect::None => {}
            Effect::Changed(change) => drop(self.reverse(change)),
            Effect::Undone => drop(self.redo()),
            Effect::Redone => drop(self.undo()),
        }
        (self.focus, self.walk) = (savepoint.focus, savepoint.walk);
        self.effect = Effect::None;
        self.calls.clear();
        restored
    }

    /// Starts a series of commands that can undo only each other.
    pub(crate) fn begin_group(&mut self) -> Group {
        Group {
            journal: mem::take(&mut self.journal),
            focus: self.focus,
        }
    }

    /// Makes the series one change, or no change if it left the boards as it found them.
    pub(crate) fn end_group(&mut self, group: Group, label: String) {
        let mut change = mem::replace(&mut self.journal, group.journal).into_change();
        (change.focus, change.label) = (group.focus, Some(label));
        change.forget_unchanged(&self.boards);
        if !change.boards().is_empty() {
            self.effect = Effect::Changed(change);
        }
    }

    fn undo(&mut self) -> Result<(), Error> {
        let change = self.journal.undo.pop_back().ok_or(Error::NothingToUndo)?;
        let redo = self.reverse(change);
        self.journal.redo.push_back(redo);
        self.effect = Effect::Undone;
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Error> {
        let change = self.journal.redo.pop_back().ok_or(Error::NothingToRedo)?;
        let undo = self.reverse(change);
        self.journal.undo.push_back(undo);
        self.effect = Effect::Redone;
        Ok(())
    }
}
