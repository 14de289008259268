//! The changes that can be undone and redone.
//!
//! The way back from a change is usually a copy of the old board. A copy of the knight's board for
//! every move would make a long game quadratic, so a move is kept as a move.

use std::collections::VecDeque;

use super::{BoardName, Boards, Call};

const DEPTH: usize = 1000;

/// What one command did to the boards, kept as the calls that take it back.
#[derive(Clone, Default)]
pub(crate) struct Change {
    /// For each board, either one call that replaces it, or one call for each of the knight's moves.
    ways_back: [Vec<Call>; 3],
    /// Where the focus was before.
    pub(super) focus: BoardName,
    /// What the shell called it, to say what was undone.
    pub(crate) label: Option<String>,
}

impl Change {
    pub(super) fn new(focus: BoardName) -> Self {
        Self {
            focus,
            ..Self::default()
        }
    }

    pub(crate) fn boards(&self) -> impl Iterator<Item = BoardName> + Clone + use<> {
        let is_changed = self.ways_back.each_ref().map(|calls| !calls.is_empty());
        BoardName::ALL
            .into_iter()
            .filter(move |&name| is_changed[name as usize])
    }

    pub(crate) fn removed_knight(&self) -> bool {
        let ways_back = &self.ways_back[BoardName::Knight as usize][..];
        matches!(ways_back, [Call::RestoreKnight(old)] if old.knight().is_some())
    }

    pub(super) fn only_board(&self) -> Option<BoardName> {
        self.boards().next().filter(|_| self.boards().count() == 1)
    }

    /// Adds the way back from a later call. After a whole board, later ones are not needed, so a
    /// file of any length can be taken back in constant memory.
    pub(super) fn add(&mut self, mut way_back: Call) {
        let earlier = &mut self.ways_back[way_back.board().unwrap_or_default() as usize];
        if !matches!(
            earlier.last(),
            None | Some(Call::TakeBackMove | Call::Move(_))
        ) {
            return;
        }
        if let Call::RestoreKnight(board) = &mut way_back {
            for _ in earlier.drain(..) {
                board.retreat();
            }
        }
        earlier.push(way_back);
    }

    pub(super) fn absorb(&mut self, later: Self) {
        later.into_ways_back().for_each(|call| self.add(call));
    }

    pub(super) fn into_ways_back(self) -> impl DoubleEndedIterator<Item = Call> {
        self.ways_back.into_iter().flatten()
    }

    /// Leaves out each board that has ended as it began.
    pub(super) fn forget_unchanged(&mut self, now: &Boards) {
        for calls in &mut self.ways_back {
            calls.retain(|call| match call {
                Call::RestoreKnight(old) => **old != now.knight,
                Call::NewWindow(old) => *old != now.boxes,
                Call::SetUp(old) => old.board != now.checkers,
                _ => true,
            });
        }
    }
}

/// What a command has done so far.
#[derive(Clone, Default)]
pub(super) enum Effect {
    #[default]
    None,
    Changed(Change),
    Undone,
    Redone,
}

#[derive(Clone, Default)]
pub(super) struct Journal {
    pub(super) undo: VecDeque<Change>,
    pub(super) redo: VecDeque<Change>,
    /// The changes too old to undo, as one, so that a file of any length can be rolled back.
    oldest: Change,
}

impl Journal {
    pub(super) fn record(&mut self, change: Change) {
        self.redo.clear();
        if self.undo.len() == DEPTH
            && let Some(old) = self.undo.pop_front()
        {
            self.oldest.absorb(old);
        }
        self.undo.push_back(change);
    }

    /// One change that takes back everything since the journal was new.
    pub(super) fn into_change(mut self) -> Change {
        self.undo
            .into_iter()
            .for_each(|change| self.oldest.absorb(change));
        self.oldest
    }
}
