//! The three boards of a session, and their names.

use std::fmt;

use crate::drawing::Drawing;
use crate::shell::syntax::Keyword;
use crate::{boxes, checkers, knight};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Boards {
    pub(crate) knight: knight::Board,
    pub(crate) boxes: boxes::Window,
    pub(crate) checkers: checkers::Board,
}

impl Boards {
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

    /// What the board is called in lines of Rust.
    pub(crate) fn variable(self) -> &'static str {
        match self {
            Self::Knight => "chess",
            Self::Boxes => "window",
            Self::Checkers => "board",
        }
    }
}

impl Keyword for BoardName {
    const WORDS: &[(&str, Self)] = &[
        ("knight", Self::Knight),
        ("boxes", Self::Boxes),
        ("checkers", Self::Checkers),
    ];
}

impl fmt::Display for BoardName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::WORDS[*self as usize].0)
    }
}
