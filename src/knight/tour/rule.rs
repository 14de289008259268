//! Which tours exist, and why the others do not.
//!
//! The closed case is Schwenk's theorem (1991). The tests compare both cases with exhaustive
//! search on the small boards, where all the exceptions are.

use std::fmt;

use super::TourKind;
use crate::knight::{Size, Square};

/// Why there is no tour. Displays as `No solution exists!`, the reason, and a start that works
/// if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoTour {
    size: Size,
    kind: TourKind,
    reason: Reason,
    /// A square from which an open tour does exist.
    other_start: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    NoFirstMove,
    Unreachable(Square),
    Colours,
    FourRows,
    FourColumns,
    EveryPathTried,
}

pub(super) fn check(size: Size, start: Square, kind: TourKind) -> Result<(), NoTour> {
    let Some(reason) = obstacle(size, start, kind) else {
        return Ok(());
    };
    // If any square starts an open tour, a corner does.
    let other_start = [start, Square { x: 1, y: 1 }]
        .into_iter()
        .find(|&square| obstacle(size, square, TourKind::Open).is_none());
    Err(NoTour {
        size,
        kind,
        reason,
        other_start,
    })
}

fn obstacle(size: Size, start: Square, kind: TourKind) -> Option<Reason> {
    let closed = kind == TourKind::Closed;
    let upright = size.rows > size.columns;
    let turn = |a, b| if upright { (b, a) } else { (a, b) };
    let (long, short) = turn(size.columns, size.rows);
    let (along, across) = turn(start.x, start.y);
    let is_inner = |line| line == 2 || line == 3;

    match (short, long) {
        (1, 1) if !closed => None,
        _ if size.leaps_from(start).next().is_none() => Some(Reason::NoFirstMove),
        // Here every move goes two squares along, so the next square along is out of reach.
        (2, _) => {
            let (x, y) = turn(if along == 1 { 2 } else { along - 1 }, across);
            Some(Reason::Unreachable(Square { x, y }))
        }
        (3, 3) => Some(Reason::Unreachable(Square { x: 2, y: 2 })),
        _ if size.area() % 2 == 1 && (closed || (along + across) % 2 == 1) => Some(Reason::Colours),
        _ if size.rows == 4 && (closed || is_inner(start.y)) => Some(Reason::FourRows),
        _ if size.columns == 4 && (closed || is_inner(start.x)) => Some(Reason::FourColumns),
        (3, 5 | 6) | (4, 4) => Some(Reason::EveryPathTried),
        (3, 7) if (along, across) == (4, 2) => Some(Reason::EveryPathTried),
        (3, 8) if closed || matches!((along, across), (3 | 6, 2)) => Some(Reason::EveryPathTried),
        _ => None,
    }
}

impl NoTour {
    fn explain(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let closed = self.kind == TourKind::Closed;
        let (fewer, more) = (self.size.area() / 2, self.size.area().div_ceil(2));
        match self.reason {
            Reason::NoFirstMove => write!(f, "The knight has no move at all from that square."),
            Reason::Unreachable(square) => {
                write!(
                    f,
                    "No series of moves from that square ever reaches {square}."
                )
            }
            Reason::Colours if closed => write!(
                f,
                "Every move changes colour, so a closed tour needs as many dark squares as\n\
                 light, and this board has {more} dark and {fewer} light."
            ),
            Reason::Colours => write!(
                f,
                "Every move changes colour, so a tour of {more} dark squares and {fewer} light\n\
                 ones must start on a dark one, where X + Y is even."
            ),
            Reason::FourRows | Reason::FourColumns => {
                let lines = if self.reason == Reason::FourRows {
                    "rows"
                } else {
                    "columns"
                };
                let tour = if closed {
                    "a closed tour"
                } else {
                    "a tour from an inner square"
                };
                write!(
                    f,
                    "Half the squares are in the two outer {lines}, and no move joins two of them,\n\
                     so {tour} must land on one at every second move;\n\
                     but every second square has the same colour, and the outer {lines} have both."
                )
            }
            Reason::EveryPathTried => write!(
                f,
                "This board is small enough that every path from that square has been tried,\n\
                 and none {}.",
                if closed {
                    "visits all the squares and returns"
                } else {
                    "visits all the squares"
                }
            ),
        }
    }
}

impl fmt::Display for NoTour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "No solution exists!")?;
        self.explain(f)?;
        match self.other_start {
            Some(Square { x, y }) => {
                write!(
                    f,
                    "\nAn open tour does start from column {x}, row {y}: tour {x} {y}"
                )
            }
            None => write!(f, "\nNo square of a {} board starts a tour.", self.size),
        }
    }
}
