//! The three boards of a session, and their names.

use std::fmt;

use crate::drawing::Drawing;
use crate::{boxes, checkers, knight};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Boards {
    pub(crate) knight: knight::Board,
    pub(crate) boxes: boxes::Window,
    pub(crate) checkers: checkers::Board,
}

impl Boards {
    /// The boards that are not as `other` has them.
    pub(crate) fn differences(&self, other: &Self) -> Vec<BoardName> {
        let differs = |name: &BoardName| match name {
            BoardName::Knight => self.knight != other.knight,
            BoardName::Boxes => self.boxes != other.boxes,
            BoardName::Checkers => self.checkers != other.checkers,
        };
        BoardName::ALL.into_iter().filter(differs).collect()
    }

    pub(crate) fn drawing(&self, name: BoardName) -> &dyn Drawing {
        match name {
            BoardName::Knight => &self.knight,
            BoardName::Boxes => &self.boxes,
            BoardName::Checkers => &self.checkers,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
