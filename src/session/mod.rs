//! The three boards, their edits and queries, and undo. Nothing here parses or prints.

mod backup;
mod boards;
mod edit;
mod error;
mod journal;
mod query;
mod walk;

use std::mem;

use crate::console::Interrupt;
use backup::Backup;
pub(crate) use boards::{BoardName, BoardSet, Boards};
pub(crate) use edit::Edit;
pub(crate) use error::Error;
pub(crate) use journal::Change;
use journal::{Entry, Journal};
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
    /// What the running command has done, to be kept if it succeeds and taken back if not.
    pending: Option<Entry>,
    /// The same, if the command is `undo` or `redo`.
    travel: Option<Travel>,
    interrupt: Interrupt,
}

#[derive(Clone, Copy)]
enum Travel {
    Undo,
    Redo,
}

/// What a rollback restores besides the boards.
pub(crate) struct Savepoint(BoardName, Option<Walk>);

/// The undo history and the focus from before a command file began.
pub(crate) struct BeforeFile(Journal, BoardName);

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

    /// Makes an edit, and gives its board the focus. Returns all that the command has changed.
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<Change, Error> {
        let Entry { change, backup, .. } = self.pending.get_or_insert_with(|| Entry {
            change: Change {
                had_knight: self.boards.knight.knight().is_some(),
                ..Change::default()
            },
            backup: Backup::default(),
            focus: self.focus,
        });
        edit.apply(&mut self.boards, backup)?;
        self.focus = edit.board();
        change.boards = backup.boards();
        change.edits.push(edit);
        if change.boards.has(BoardName::Checkers) {
            self.walk = None;
        }
        Ok(change.clone())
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
        let mut entry = self.journal.undo.pop_back().ok_or(Error::NothingToUndo)?;
        let change = self.reverse(&mut entry);
        self.journal.redo.push_back(entry);
        self.travel = Some(Travel::Undo);
        Ok(change)
    }

    pub(crate) fn redo(&mut self) -> Result<Change, Error> {
        let mut entry = self.journal.redo.pop_back().ok_or(Error::NothingToRedo)?;
        let change = self.reverse(&mut entry);
        self.journal.undo.push_back(entry);
        self.travel = Some(Travel::Redo);
        Ok(change)
    }

    /// Takes a change back, or makes it again.
    fn reverse(&mut self, entry: &mut Entry) -> Change {
        let boards = entry.backup.boards();
        entry.backup.swap(&mut self.boards);
        entry.focus = mem::replace(&mut self.focus, boards.only().unwrap_or(entry.focus));
        if boards.has(BoardName::Checkers) {
            self.walk = None;
        }
        entry.change.clone()
    }

    pub(crate) fn savepoint(&self) -> Savepoint {
        Savepoint(self.focus, self.walk.clone())
    }

    /// Keeps what the running command did, as one change to undo.
    pub(crate) fn commit(&mut self) {
        self.travel = None;
        if let Some(entry) = self.pending.take() {
            self.journal.record(entry);
        }
    }

    /// Takes back what the running command did, and returns that.
    pub(crate) fn roll_back(&mut self, Savepoint(focus, walk): Savepoint) -> Option<Change> {
        let change = match self.travel {
            None => self
                .pending
                .take()
                .map(|mut entry| self.reverse(&mut entry)),
            Some(Travel::Undo) => self.redo().ok(),
            Some(Travel::Redo) => self.undo().ok(),
        };
        (self.focus, self.walk, self.travel) = (focus, walk, None);
        change
    }

    /// Starts a series of commands that can undo only each other.
    pub(crate) fn begin_file(&mut self) -> BeforeFile {
        BeforeFile(mem::take(&mut self.journal), self.focus)
    }

    /// Makes the series one change. It is none to undo if it left the boards as it found them.
    pub(crate) fn end_file(&mut self, before: BeforeFile, name: String) -> Change {
        let BeforeFile(journal, focus) = before;
        let mut backup = mem::replace(&mut self.journal, journal).into_backup();
        backup.forget_unchanged(&self.boards);
        let change = Change {
            boards: backup.boards(),
            file: Some(name),
            ..Change::default()
        };
        if !change.boards.is_empty() {
            let change = change.clone();
            self.pending = Some(Entry {
                change,
                backup,
                focus,
            });
        }
        change
    }
}
