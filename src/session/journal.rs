//! The changes that can be undone and redone.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::backup::Backup;
use super::{BoardName, BoardSet, Edit};

const DEPTH: usize = 1000;

/// What one command did to the boards.
#[derive(Clone, Default)]
pub(crate) struct Change {
    pub(crate) boards: BoardSet,
    /// Nearly always there is just one, so they need no allocation.
    pub(crate) edits: SmallVec<[Edit; 1]>,
    /// The command file that made it, whose edits are too many to keep.
    pub(crate) file: Option<String>,
    /// Whether the knight was on its board before.
    pub(crate) had_knight: bool,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) change: Change,
    pub(super) backup: Backup,
    /// Where the focus was before.
    pub(super) focus: BoardName,
}

#[derive(Clone, Default)]
pub(super) struct Journal {
    pub(super) undo: VecDeque<Entry>,
    pub(super) redo: VecDeque<Entry>,
    /// The changes too old to undo, as one, so that a file of any length can be rolled back.
    oldest: Backup,
}

impl Journal {
    pub(super) fn record(&mut self, entry: Entry) {
        self.redo.clear();
        if self.undo.len() == DEPTH
            && let Some(old) = self.undo.pop_front()
        {
            self.oldest.absorb(old.backup);
        }
        self.undo.push_back(entry);
    }

    /// The boards as they were when the journal was new.
    pub(super) fn into_backup(mut self) -> Backup {
        for entry in self.undo {
            self.oldest.absorb(entry.backup);
        }
        self.oldest
    }
}
