//! The three boards, their edits and queries, and undo. Nothing here parses or prints.

mod backup;
mod boards;
mod edit;
mod error;
mod journal;
mod objects;
mod query;
mod walk;

use std::mem;

use crate::console::Interrupt;
use backup::Backup;
pub(crate) use boards::{BoardName, BoardSet, Boards};
pub(crate) use edit::Edit;
pub(crate) use error::Error;
pub(crate) use journal::{Change, MadeBy};
use journal::{Journal, UndoStep};
use objects::MOST_DECLARED;
pub(crate) use objects::{Binding, Earlier, ObjectId, Objects, Serial};
pub(crate) use query::{Answer, Detail, Query};
pub(crate) use walk::Walk;

#[derive(Clone, Default)]
pub(crate) struct Session {
    boards: Boards,
    /// The board that was last used.
    focus: BoardName,
    /// Where `step` has got to.
    walk: Option<Walk>,
    journal: Journal,
    /// What the running command has done. `commit` keeps that work, and `roll_back` takes it back.
    pending: Option<Pending>,
    interrupt: Interrupt,
}

#[derive(Clone, Copy)]
enum Pending {
    /// The newest change in the journal.
    Change,
    Undo,
    Redo,
}

/// What a rollback restores besides the boards.
pub(crate) struct Savepoint(BoardName, ObjectId, Option<Walk>);

/// The undo history, the focus and the current object from before a command file began.
pub(crate) struct BeforeFile(Journal, BoardName, ObjectId);

impl Session {
    /// `interrupt` stops a long query.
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

    /// Makes this object the current one. Like a change of focus, this is not a change to undo.
    pub(crate) fn select(&mut self, id: ObjectId) {
        if id != self.boards.objects.current() {
            self.boards.select(id);
            self.walk = None;
        }
    }

    /// Forgets all but the nearest `depth` changes in each direction.
    pub(crate) fn shorten_undo(&mut self, depth: usize) {
        for steps in [&mut self.journal.undo, &mut self.journal.redo] {
            *steps = steps.split_off(steps.len().saturating_sub(depth));
        }
    }

    /// Makes an edit, and gives its board the focus. Returns all that the command has changed.
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<Change, Error> {
        let had_knight = self.boards.knight.knight().is_some();
        let object = self.boards.objects.current();
        let mut backup = Backup::default();
        edit.apply(&mut self.boards, &mut backup)?;
        let boards = backup.boards();
        let focus = mem::replace(&mut self.focus, edit.board());
        if boards.has(BoardName::Checkers) {
            self.walk = None;
        }
        // When a command makes several edits, they are all to the same board.
        if let (Some(Pending::Change), Some(step)) = (self.pending, self.journal.undo.back_mut()) {
            step.change.made_by = MadeBy::Edits([step.change.edits(), &[edit]].concat());
            step.backup.absorb(&mut backup);
            return Ok(step.change.clone());
        }
        let change = Change {
            boards,
            made_by: MadeBy::Edit(edit),
            had_knight,
        };
        Ok(self.record(UndoStep {
            change,
            backup,
            focus,
            object,
        }))
    }

    fn record(&mut self, step: UndoStep) -> Change {
        let change = step.change.clone();
        self.journal.undo.push_back(step);
        self.pending = Some(Pending::Change);
        change
    }

    /// Answers a query, and gives its board the focus.
    pub(crate) fn ask(&mut self, query: Query) -> Result<Answer, Error> {
        let answer = query.answer(&self.boards, self.walk.as_ref(), &self.interrupt)?;
        if let Answer::Walk(walk) = &answer {
            self.walk = Some(walk.clone());
        }
        self.focus = query.board();
        Ok(answer)
    }

    pub(crate) fn undo(&mut self) -> Result<Change, Error> {
        let mut step = self.journal.undo.pop_back().ok_or(Error::NothingToUndo)?;
        let change = self.reverse(&mut step);
        self.journal.redo.push_back(step);
        self.pending = Some(Pending::Undo);
        Ok(change)
    }

    pub(crate) fn redo(&mut self) -> Result<Change, Error> {
        let mut step = self.journal.redo.pop_back().ok_or(Error::NothingToRedo)?;
        let change = self.reverse(&mut step);
        self.journal.undo.push_back(step);
        self.pending = Some(Pending::Redo);
        Ok(change)
    }

    /// Takes a change back, or makes it again.
    fn reverse(&mut self, step: &mut UndoStep) -> Change {
        let boards = step.backup.boards();
        step.backup.swap(&mut self.boards);
        step.focus = mem::replace(&mut self.focus, boards.only().unwrap_or(step.focus));
        if boards.has(BoardName::Checkers) {
            self.walk = None;
            // The object that has changed becomes the current one, unless it is gone.
            let objects = &self.boards.objects;
            let changed = step.backup.only_object().filter(|&id| objects.exists(id));
            let earlier = mem::replace(&mut step.object, objects.current());
            self.boards.select(changed.unwrap_or(earlier));
        }
        step.change.clone()
    }

    pub(crate) fn savepoint(&self) -> Savepoint {
        Savepoint(self.focus, self.boards.objects.current(), self.walk.clone())
    }

    /// Keeps what the running command did, as one change to undo.
    pub(crate) fn commit(&mut self) {
        if let Some(Pending::Change) = self.pending.take() {
            self.journal.commit();
        }
    }

    /// Whether the running command's change was made by a file.
    pub(crate) fn is_changed_by_file(&self) -> bool {
        let newest = self.journal.undo.back().map(|step| &step.change.made_by);
        matches!(
            (self.pending, newest),
            (Some(Pending::Change), Some(MadeBy::File(_)))
        )
    }

    /// Takes back what the running command did, and returns the change that was taken back.
    pub(crate) fn roll_back(
        &mut self,
        Savepoint(focus, object, walk): Savepoint,
    ) -> Option<Change> {
        let change = self.pending.and_then(|pending| match pending {
            Pending::Change => self
                .journal
                .undo
                .pop_back()
                .map(|mut step| self.reverse(&mut step)),
            Pending::Undo => self.redo().ok(),
            Pending::Redo => self.undo().ok(),
        });
        self.boards.select(object);
        (self.focus, self.walk, self.pending) = (focus, walk, None);
        change
    }

    /// Starts a series of commands that can undo only each other.
    pub(crate) fn begin_file(&mut self) -> BeforeFile {
        let object = self.boards.objects.current();
        BeforeFile(mem::take(&mut self.journal), self.focus, object)
    }

    /// Makes the commands since `begin_file` one change. If they have left the boards as they were,
    /// there is nothing to undo.
    pub(crate) fn end_file(&mut self, before: BeforeFile, name: String) -> Change {
        let BeforeFile(journal, focus, object) = before;
        let mut backup = mem::replace(&mut self.journal, journal).into_backup();
        backup.forget_unchanged(&self.boards);
        let change = Change {
            boards: backup.boards(),
            made_by: MadeBy::File(name),
            had_knight: false,
        };
        if change.boards.is_empty() {
            return change;
        }
        self.record(UndoStep {
            change,
            backup,
            focus,
            object,
        })
    }
}
