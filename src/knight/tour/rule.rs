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
    reason: NoTourReason,
    /// A square from which an open tour does exist.
    other_start: Option<Square>,
}

/// What rules a tour out, from [`NoTour::reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoTourReason {
    /// The knight cannot move at all from the start.
    NoFirstMove,
    /// No series of moves from the start reaches the square at this X and Y.
    Unreachable(u32, u32),
    /// Every move changes colour, and the board has more dark squares than light.
    Colours,
    /// The board has four rows, and such a tour cannot reach enough of the outer two.
    FourRows,
    /// The board has four columns, and such a tour cannot reach enough of the outer two.
    FourColumns,
    /// The board is small, and trying every path finds none.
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

fn obstacle(size: Size, start: Square, kind: TourKind) -> Option<NoTourReason> {
    let closed = kind == TourKind::Closed;
    let upright = size.rows > size.columns;
    let turn = |a, b| if upright { (b, a) } else { (a, b) };
    let (long, short) = turn(size.columns, size.rows);
    let (along, across) = turn(start.x, start.y);
    let is_inner = |line| line == 2 || line == 3;

    match (short, long) {
        (1, 1) if !closed => None,
        _ if size.leaps_from(start).next().is_none() => Some(NoTourReason::NoFirstMove),
        // Here every move goes two squares along, so the next square along is out of reach.
        (2, _) => {
            let (x, y) = turn(if along == 1 { 2 } else { along - 1 }, across);
            Some(NoTourReason::Unreachable(x, y))
        }
        (3, 3) => Some(NoTourReason::Unreachable(2, 2)),
        _ if size.area() % 2 == 1 && (closed || (along + across) % 2 == 1) => {
            Some(NoTourReason::Colours)
        }
        _ if size.rows == 4 && (closed || is_inner(start.y)) => Some(NoTourReason::FourRows),
        _ if size.columns == 4 && (closed || is_inner(start.x)) => Some(NoTourReason::FourColumns),
        (3, 5 | 6) | (4, 4) => Some(NoTourReason::EveryPathTried),
        (3, 7) if (along, across) == (4, 2) => Some(NoTourReason::EveryPathTried),
        (3, 8) if closed || matches!((along, across), (3 | 6, 2)) => {
            Some(NoTourReason::EveryPathTried)
        }
        _ => None,
    }
}

impl NoTour {
    /// What rules the tour out.
    ///
    /// - **Post:** it is the reason that `Display` puts into words.
    ///
    /// ```
    /// use gridsh::knight::{Board, Error, NoTourReason, TourKind};
    ///
    /// let tour = Board::new(7, 7)?.tour(1, 2, TourKind::Open);
    /// assert!(matches!(tour, Err(Error::NoTour(why)) if why.reason() == NoTourReason::Colours));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn reason(&self) -> NoTourReason {
        self.reason
    }

    pub(crate) fn other_start(&self) -> Option<Square> {
        self.other_start
    }

    fn explain(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let closed = self.kind == TourKind::Closed;
        let (fewer, more) = (self.size.area() / 2, self.size.area().div_ceil(2));
        match self.reason {
            NoTourReason::NoFirstMove => {
                write!(f, "The knight has no move at all from that square.")
            }
            NoTourReason::Unreachable(x, y) => {
                write!(
                    f,
                    "No series of moves from that square ever reaches column {x}, row {y}."
                )
            }
            NoTourReason::Colours if closed => write!(
                f,
                "Every move changes colour, so a closed tour needs as many dark squares as\n\
                 light, and this board has {more} dark and {fewer} light."
            ),
            NoTourReason::Colours => write!(
                f,
                "Every move changes colour, so a tour of {more} dark squares and {fewer} light\n\
                 ones must start on a dark one, where X + Y is even."
            ),
            NoTourReason::FourRows | NoTourReason::FourColumns => {
                let lines = if self.reason == NoTourReason::FourRows {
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
            NoTourReason::EveryPathTried => write!(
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
                write!(f, "\nAn open tour does start from column {x}, row {y}")
            }
            None => write!(f, "\nNo square of a {} board starts a tour.", self.size),
        }
    }
}
