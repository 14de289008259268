//! The three boards of a session, and their names.

use std::fmt;

use super::Objects;
use crate::drawing::Drawing;
use crate::{boxes, checkers, knight};

#[derive(Clone, Debug, Default)]
pub(crate) struct Boards {
    pub(crate) knight: knight::Board,
    pub(crate) boxes: boxes::Window,
    /// The current object.
    pub(crate) checkers: checkers::Board,
    pub(crate) objects: Objects,
}

impl Boards {
    /// The boards that are not as `other` has them. Which object is current does not count.
    pub(crate) fn differences(&self, other: &Self) -> BoardSet {
        BoardSet::of(|name| match name {
            BoardName::Knight => self.knight != other.knight,
            BoardName::Boxes => self.boxes != other.boxes,
            BoardName::Checkers => !self.each_object().eq(other.each_object()),
        })
    }

    pub(crate) fn drawing(&self, name: BoardName) -> &dyn Drawing {
        match name {
            BoardName::Knight => &self.knight,
            BoardName::Boxes => &self.boxes,
            BoardName::Checkers => &self.checkers,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub(crate) enum BoardName {
    Knight,
    Boxes,
    #[default]
    Checkers,
}

impl BoardName {
    pub(crate) const ALL: [Self; 3] = [Self::Knight, Self::Boxes, Self::Checkers];

    pub(crate) fn word(self) -> &'static str {
        ["knight", "boxes", "checkers"][self as usize]
    }
}

impl fmt::Display for BoardName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// Some of the boards. It iterates in the order of [`BoardName::ALL`].
#[derive(Clone, Copy, Default)]
pub(crate) struct BoardSet([bool; 3]);

impl BoardSet {
    pub(crate) const ALL: Self = Self([true; 3]);

    pub(crate) fn of(is_member: impl FnMut(BoardName) -> bool) -> Self {
        Self(BoardName::ALL.map(is_member))
    }

    pub(crate) fn has(self, board: BoardName) -> bool {
        self.0[board as usize]
    }

    pub(crate) fn set(&mut self, board: BoardName, is_member: bool) {
        self.0[board as usize] = is_member;
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self::of(|board| self.has(board) && !others.has(board))
    }

    /// The board, if there is just one.
    pub(super) fn only(self) -> Option<BoardName> {
        self.iter().next().filter(|_| self.iter().count() == 1)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == [false; 3]
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = BoardName> {
        BoardName::ALL
            .into_iter()
            .filter(move |&board| self.has(board))
    }
}
