//! The three boards of a session, and their names.

use std::{fmt, mem};

use super::{ObjectId, Objects};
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
    pub(crate) fn object(&self, id: ObjectId) -> &checkers::Board {
        if id == self.objects.current {
            &self.checkers
        } else {
            &self.objects.waiting[id.0]
        }
    }

    pub(super) fn object_mut(&mut self, id: ObjectId) -> &mut checkers::Board {
        if id == self.objects.current {
            &mut self.checkers
        } else {
            &mut self.objects.waiting[id.0]
        }
    }

    /// Each object's name and board, in the order of declaration.
    pub(crate) fn each_object(&self) -> impl Iterator<Item = (&str, &checkers::Board)> {
        let ids = self.objects.ids();
        ids.map(|id| (&**self.objects.name(id), self.object(id)))
    }

    /// Makes this object the checkers board.
    pub(super) fn select(&mut self, id: ObjectId) {
        let old = mem::replace(&mut self.objects.current, id);
        if old != id {
            mem::swap(&mut self.checkers, &mut self.objects.waiting[old.0]);
            mem::swap(&mut self.checkers, &mut self.objects.waiting[id.0]);
        }
    }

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

    /// The board that this word means before a dot, in any letter case. The lines of `api rust`
    /// call the knight's board `chess`, and the boxes `window`.
    pub(crate) fn named(word: &str) -> Option<Self> {
        let others = [("chess", Self::Knight), ("window", Self::Boxes)];
        let mut names = Self::ALL
            .map(|board| (board.word(), board))
            .into_iter()
            .chain(others);
        let (_, board) = names.find(|(name, _)| name.eq_ignore_ascii_case(word))?;
        Some(board)
    }

    pub(crate) fn word(self) -> &'static str {
        ["knight", "boxes", "checkers"][self as usize]
    }
}

impl fmt::Display for BoardName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// A set of boards, which iterates in the order of [`BoardName::ALL`].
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
