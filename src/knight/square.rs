//! The geometry of a knight's board.

use std::fmt;

use crate::drawing::{Frame, Glyph, Mark, Meaning};

/// The knight's eight leaps, in order round the compass, so leap `i + 4` undoes leap `i`.
pub(super) const LEAPS: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square {
    pub(crate) x: u32,
    pub(crate) y: u32,
}

impl Square {
    pub(super) fn is_a_leap_from(self, other: Self) -> bool {
        matches!(
            (self.x.abs_diff(other.x), self.y.abs_diff(other.y)),
            (1, 2) | (2, 1)
        )
    }

    pub(super) fn mark(self, glyph: Glyph, meaning: Meaning) -> Mark {
        Mark {
            column: u64::from(self.x - 1),
            row: u64::from(self.y - 1),
            glyph,
            meaning,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
}

impl Size {
    pub(crate) fn area(self) -> u64 {
        u64::from(self.columns) * u64::from(self.rows)
    }

    pub(super) fn frame(self) -> Frame {
        Frame::knight(self.columns, self.rows)
    }

    pub(super) fn has(self, at: Square) -> bool {
        (1..=self.columns).contains(&at.x) && (1..=self.rows).contains(&at.y)
    }

    /// The squares of this board that are one leap away.
    pub(super) fn leaps_from(self, from: Square) -> impl Iterator<Item = Square> {
        LEAPS.into_iter().filter_map(move |(right, up)| {
            let x = from.x.checked_add_signed(right)?;
            let y = from.y.checked_add_signed(up)?;
            Some(Square { x, y }).filter(|&to| self.has(to))
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}
