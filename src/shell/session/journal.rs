//! Undo and redo.
//!
//! The checkers board and the boxes are small, and are kept whole. A copy of the knight's board
//! for every move would make a long game quadratic, so a move is kept as a move.

use std::collections::VecDeque;
use std::mem;

use super::{BoardName, Boards};
use crate::{boxes, checkers, knight};

const DEPTH: usize = 1000;

/// A change to the boards. Applying it returns the patch that takes it back.
#[derive(Clone, Default)]
pub(crate) struct Patch {
    checkers: Option<checkers::Board>,
    boxes: Option<boxes::Window>,
    /// The knight's board is first replaced, then loses moves, then gains them.
    knight: Option<Box<knight::Board>>,
    moves_to_take_back: usize,
    moves_to_make: Vec<knight::Square>,
    /// The focus that goes with the patched boards.
    pub(super) focus: BoardName,
    pub(super) caption: Option<String>,
}

impl Patch {
    pub(crate) fn checkers(board: checkers::Board) -> Self {
        Self {
            checkers: Some(board),
            ..Self::default()
        }
    }

    pub(crate) fn boxes(window: boxes::Window) -> Self {
        Self {
            boxes: Some(window),
            ..Self::default()
        }
    }

    pub(crate) fn knight(board: knight::Board) -> Self {
        Self {
            knight: Some(Box::new(board)),
            ..Self::default()
        }
    }

    pub(crate) fn one_move_back() -> Self {
        Self {
            moves_to_take_back: 1,
            ..Self::default()
        }
    }

    pub(crate) fn all(boards: Boards) -> Self {
        let Boards {
            knight,
            boxes,
            checkers,
        } = boards;
        Self {
            checkers: Some(checkers),
            boxes: Some(boxes),
            ..Self::knight(knight)
        }
    }

    /// Leaves out the parts that would change nothing on `boards`.
    pub(crate) fn trimmed(mut self, boards: &Boards) -> Self {
        self.checkers.take_if(|board| *board == boards.checkers);
        self.boxes.take_if(|window| *window == boards.boxes);
        self.knight.take_if(|board| **board == boards.knight);
        self
    }

    pub(crate) fn boards(&self) -> impl Iterator<Item = BoardName> + use<> {
        let has_moves = self.moves_to_take_back > 0 || !self.moves_to_make.is_empty();
        let touched = [
            self.knight.is_some() || has_moves,
            self.boxes.is_some(),
            self.checkers.is_some(),
        ];
        BoardName::ALL
            .into_iter()
            .filter(move |&name| touched[name as usize])
    }

    pub(super) fn apply(self, boards: &mut Boards) -> Self {
        let mut back = Self {
            checkers: self
                .checkers
                .map(|board| mem::replace(&mut boards.checkers, board)),
            boxes: self
                .boxes
                .map(|window| mem::replace(&mut boards.boxes, window)),
            knight: self
                .knight
                .map(|board| Box::new(mem::replace(&mut boards.knight, *board))),
            caption: self.caption,
            ..Self::default()
        };
        let taken = (0..self.moves_to_take_back).filter_map(|_| boards.knight.retreat());
        let taken: Vec<_> = taken.collect();
        for &square in &self.moves_to_make {
            boards.knight.advance(square);
        }
        // If the board was replaced, the old one in `back` already has the right moves.
        if back.knight.is_none() {
            back.moves_to_take_back = self.moves_to_make.len();
            back.moves_to_make = taken.into_iter().rev().collect();
        }
        back
    }

    /// Makes this undoing patch take back a later change as well.
    fn absorb(&mut self, later: Self) {
        if self.checkers.is_none() {
            self.checkers = later.checkers;
        }
        if self.boxes.is_none() {
            self.boxes = later.boxes;
        }
        if self.knight.is_none() {
            self.knight = later.knight;
            self.moves_to_take_back += later.moves_to_take_back;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Back,
    Forward,
}

impl Way {
    pub(super) fn opposite(self) -> Self {
        if self == Self::Back {
            Self::Forward
        } else {
            Self::Back
        }
    }
}

/// What one undo or redo did.
pub(super) struct Step {
    pub(super) boards: Vec<BoardName>,
    pub(super) focus: BoardName,
    pub(super) caption: Option<String>,
}

#[derive(Clone, Default)]
pub(crate) struct Journal {
    undo: VecDeque<Patch>,
    redo: VecDeque<Patch>,
    /// The changes too old to undo, as one, so that a file of any length can be rolled back.
    oldest: Patch,
}

impl Journal {
    pub(super) fn record(&mut self, undo: Patch) {
        self.redo.clear();
        if self.undo.len() == DEPTH
            && let Some(patch) = self.undo.pop_front()
        {
            self.oldest.absorb(patch);
        }
        self.undo.push_back(undo);
    }

    pub(super) fn travel(
        &mut self,
        way: Way,
        boards: &mut Boards,
        focus: BoardName,
    ) -> Option<Step> {
        let (from, to) = match way {
            Way::Back => (&mut self.undo, &mut self.redo),
            Way::Forward => (&mut self.redo, &mut self.undo),
        };
        let patch = from.pop_back()?;
        let caption = patch.caption.clone();
        let step = Step {
            boards: patch.boards().collect(),
            focus: patch.focus,
            caption,
        };
        to.push_back(Patch {
            focus,
            ..patch.apply(boards)
        });
        Some(step)
    }

    /// One patch that takes back everything since the journal was new.
    pub(super) fn into_patch(mut self) -> Patch {
        for patch in self.undo {
            self.oldest.absorb(patch);
        }
        self.oldest
    }
}
