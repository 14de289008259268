//! Knight's tours of any rectangle from any square, in time linear in the squares.
//!
//! `rule` decides whether there is a tour. If there is, `search` finds one for a small block
//! round the start, and `growth` extends it over the rest of the board, held in `links`.
//! `hint`, `finish` and `circuit` look for a tour that begins with the moves of a game.

mod circuit;
mod finish;
mod growth;
mod hint;
mod links;
mod rule;
mod search;

use std::io::{self, Write};
use std::{fmt, iter};

use super::{Board, Error, Size, Square};
use crate::drawing::{self, Diagram, Drawing, Extent, Glyph, Meaning, NoDiagram, Paint};
pub(crate) use hint::{Cause, Hint, Rest, WrongTurn};
pub use rule::{NoTour, NoTourReason};

/// The most squares that a tour may have.
pub(super) const LIMIT: u64 = 100_000_000;

/// Whether a tour must be able to return to its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourKind {
    /// The tour may end anywhere.
    Open,
    /// Its last square is one move from its first.
    Closed,
}

/// A route that visits every square once, from [`Board::tour`]. Displays as the board with its
/// squares numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    size: Size,
    start: Square,
    /// Row by row from the bottom.
    steps: Vec<u32>,
}

impl Board {
    /// Finds a tour of the whole board from column `x`, row `y`, whatever moves have been made.
    /// The same request always gives the same tour. It takes 4 bytes a square.
    ///
    /// - **Pre:** the square is on the board, the board has at most 100,000,000 squares, and
    ///   such a tour exists.
    /// - **Post:** the board is unchanged.
    ///
    /// # Errors
    ///
    /// [`Error::NoTour`] says why if there is no such tour. [`Error::XOffBoard`] or
    /// [`Error::YOffBoard`] if the square is off the board, and [`Error::TourTooLarge`] or
    /// [`Error::OutOfMemory`] if the board is too large.
    ///
    /// ```
    /// use gridsh::knight::{Board, Error, TourKind};
    ///
    /// let chess = Board::new(5, 5)?;
    /// assert_eq!(chess.tour(1, 3, TourKind::Open)?.step(1, 3), Some(1));
    /// assert!(matches!(chess.tour(1, 3, TourKind::Closed), Err(Error::NoTour(_))));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn tour(&self, x: u32, y: u32, kind: TourKind) -> Result<Tour, Error> {
        self.interruptible_tour(x, y, kind, &|| Ok(()))
    }

    /// As [`tour`](Self::tour), but calls `check_interrupt` every so often and stops at its first error.
    pub(crate) fn interruptible_tour<E: From<Error>>(
        &self,
        x: u32,
        y: u32,
        kind: TourKind,
        check_interrupt: &dyn Fn() -> Result<(), E>,
    ) -> Result<Tour, E> {
        let size = self.size();
        let start = size.square(x, y)?;
        if size.area() > LIMIT {
            return Err(Error::TourTooLarge.into());
        }
        rule::check(size, start, kind).map_err(Error::NoTour)?;
        let steps = growth::build(size, start, kind, check_interrupt)?;
        Ok(Tour { size, start, steps })
    }
}

impl Tour {
    /// `route` must visit every square.
    fn through(size: Size, route: &[Square]) -> Self {
        let mut steps = vec![0; route.len()];
        for (at, step) in route.iter().zip(1..) {
            steps[((at.y - 1) * size.columns + at.x - 1) as usize] = step;
        }
        Self {
            size,
            start: route[0],
            steps,
        }
    }

    /// The step at which the knight is on column `x`, row `y`, counting the start as 1.
    ///
    /// - **Post:** the answer is `None` only if the square is off the board.
    ///
    /// ```
    /// use gridsh::knight::{Board, TourKind};
    ///
    /// let tour = Board::new(6, 6)?.tour(1, 1, TourKind::Closed)?;
    /// assert!(tour.step(2, 3) == Some(36) || tour.step(3, 2) == Some(36));
    /// assert_eq!(tour.step(7, 1), None);
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn step(&self, x: u32, y: u32) -> Option<u32> {
        self.size.square(x, y).ok()?;
        let index = (y - 1) * self.size.columns + (x - 1);
        self.steps.get(index as usize).copied()
    }

    /// Every square as `(x, y)`, in the order in which the knight visits them. Each is found from
    /// the one before, so this takes no more memory.
    ///
    /// - **Post:** the first is the start, and each square of the board comes once.
    ///
    /// ```
    /// use gridsh::knight::{Board, TourKind};
    ///
    /// let tour = Board::new(4, 3)?.tour(1, 1, TourKind::Open)?;
    /// assert_eq!(tour.squares().take(2).collect::<Vec<_>>(), [(1, 1), (3, 2)]);
    /// assert_eq!(tour.squares().count(), 12);
    /// # Ok::<(), gridsh::knight::Error>(())
    /// ```
    pub fn squares(&self) -> impl Iterator<Item = (u32, u32)> {
        let next = |&from: &Square| {
            let step = self.step(from.x, from.y)? + 1;
            self.size
                .leaps_from(from)
                .find(|to| self.step(to.x, to.y) == Some(step))
        };
        iter::successors(Some(self.start), next).map(|square| (square.x, square.y))
    }

    /// Draws the numbered board on standard output.
    ///
    /// - **Pre:** standard output can be written.
    /// - **Post:** the tour is unchanged.
    ///
    /// # Errors
    ///
    /// The system's error if standard output cannot be written.
    ///
    /// ```
    /// use gridsh::knight::{Board, TourKind};
    ///
    /// Board::new(8, 8)?.tour(5, 2, TourKind::Open)?.print()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn print(&self) -> io::Result<()> {
        drawing::print(self)
    }
}

impl Drawing for Tour {
    fn diagram(&self) -> Result<Diagram, NoDiagram> {
        Diagram::new(self.size.frame(), || {
            let mark = |((x, y), step)| Square { x, y }.mark(Glyph::Number(step), Meaning::Number);
            let marks: Vec<_> = self.squares().zip(1..).map(mark).collect();
            (marks.clone(), marks)
        })
    }

    fn extent(&self) -> Extent {
        self.size.frame().extent()
    }

    fn draw(&self, out: &mut dyn Write, paint: Option<Paint>) -> io::Result<()> {
        self.size.frame().draw_numbers(out, paint, &self.steps)
    }
}

impl fmt::Display for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        drawing::display(self, f)
    }
}
