//! The changes that can be undone and redone.
//!
//! The way back from a change is usually a copy of the old board. A copy of the knight's board for
//! every move would make a long game quadratic, so a move is kept as a move.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::{BoardName, BoardSet, Boards, Call};

const DEPTH: usize = 1000;

/// What one command did to the boards, kept as the calls that take it back.
#[derive(Clone, Default)]
pub(crate) struct Change {
    /// At most one call for each board that replaces it, and then one for each of the knight's
    /// moves if its board is not replaced. Nearly always there is just one, so it needs no allocation.
    ways_back: SmallVec<[Call; 1]>,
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

    pub(crate) fn boards(&self) -> BoardSet {
        let firsts = &self.ways_back[..self.ways_back.len().min(BoardName::ALL.len())];
        BoardSet::of(|board| firsts.iter().any(|call| call.board() == Some(board)))
    }

    pub(crate) fn removed_knight(&self) -> bool {
        matches!(&self.ways_back[..], [Call::RestoreKnight(old)] if old.knight().is_some())
    }

    pub(super) fn only_board(&self) -> Option<BoardName> {
        let mut boards = self.boards().iter();
        boards.next().filter(|_| boards.next().is_none())
    }

    /// Adds the way back from a later call. After a whole board, later ones are not needed, so a
    /// file of any length can be taken back in constant memory.
    pub(super) fn add(&mut self, mut way_back: Call) {
        let mut replacing = self.ways_back.iter().take_while(|call| !is_a_move(call));
        if replacing.any(|call| call.board() == way_back.board()) {
            return;
        }
        if let Call::RestoreKnight(board) = &mut way_back {
            while self.ways_back.last().is_some_and(is_a_move) {
                self.ways_back.pop();
                board.retreat();
            }
        }
        let place = if is_a_move(&way_back) {
            self.ways_back.len()
        } else {
            0
        };
        self.ways_back.insert(place, way_back);
    }

    pub(super) fn absorb(&mut self, later: Self) {
        later.into_ways_back().for_each(|call| self.add(call));
    }

    pub(super) fn into_ways_back(self) -> impl DoubleEndedIterator<Item = Call> {
        self.ways_back.into_iter()
    }

    /// Leaves out each board that has ended as it began.
    pub(super) fn forget_unchanged(&mut self, now: &Boards) {
        self.ways_back.retain(|call| match call {
            Call::RestoreKnight(old) => **old != now.knight,
            Call::NewWindow(old) => *old != now.boxes,
            Call::SetUp(old) => old.board != now.checkers,
            _ => true,
        });
    }
}

fn is_a_move(call: &Call) -> bool {
    matches!(call, Call::TakeBackMove | Call::Move(_))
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
