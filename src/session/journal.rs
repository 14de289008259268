//! The changes that can be undone and redone.

use std::collections::VecDeque;

use super::backup::Backup;
use super::{BoardName, BoardSet, Edit, ObjectId};

const DEPTH: usize = 1000;

/// What one command did to the boards.
#[derive(Clone)]
pub(crate) struct Change {
    pub(crate) boards: BoardSet,
    pub(crate) made_by: MadeBy,
    /// Whether the knight was on its board before the change.
    pub(crate) had_knight: bool,
}

#[derive(Clone)]
pub(crate) enum MadeBy {
    Edit(Edit),
    Edits(Vec<Edit>),
    /// A command file, whose edits are too many to keep.
    File(String),
}

impl Change {
    /// The boards that the command has edited, even if an edit left its board as it was.
    pub(crate) fn touched(&self) -> BoardSet {
        let mut boards = self.boards;
        for edit in self.edits() {
            boards.set(edit.board(), true);
        }
        boards
    }

    pub(crate) fn edits(&self) -> &[Edit] {
        match &self.made_by {
            MadeBy::Edit(edit) => std::slice::from_ref(edit),
            MadeBy::Edits(edits) => edits,
            MadeBy::File(_) => &[],
        }
    }
}

#[derive(Clone)]
pub(super) struct UndoStep {
    pub(super) change: Change,
    pub(super) backup: Backup,
    /// Where the focus was before.
    pub(super) focus: BoardName,
    /// Which object was current before.
    pub(super) object: ObjectId,
}

#[derive(Clone, Default)]
pub(super) struct Journal {
    pub(super) undo: VecDeque<UndoStep>,
    pub(super) redo: VecDeque<UndoStep>,
    /// One backup for all the changes that are too old to undo. With it, a file of any length can
    /// be rolled back.
    oldest: Backup,
}

impl Journal {
    /// Accepts the newest change, after which nothing can be redone.
    pub(super) fn commit(&mut self) {
        self.redo.clear();
        if self.undo.len() > DEPTH
            && let Some(old) = self.undo.front_mut()
        {
            self.oldest.absorb(&mut old.backup);
            self.undo.drain(..1);
        }
    }

    /// The boards as they were when the journal was new.
    pub(super) fn into_backup(mut self) -> Backup {
        for step in &mut self.undo {
            self.oldest.absorb(&mut step.backup);
        }
        self.oldest
    }
}
