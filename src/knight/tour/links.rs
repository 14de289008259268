//! A route stored as the moves at each square, so that a detour can be spliced in anywhere.

use super::search::Point;
use crate::knight::Error;
use crate::knight::square::LEAPS;

/// How many squares are handled between two calls of `check_interrupt`.
const STRETCH: usize = 1 << 16;

/// For each square, one bit for each of the [`LEAPS`] that the route uses there. The bits are
/// kept in `u32`s so that the step numbers can replace them in place.
pub(super) struct Links {
    columns: i32,
    squares: Vec<u32>,
}

/// Changes to [`Links`], as distances in the array and the bits to flip there.
pub(super) struct Stamp(Vec<(isize, u32)>);

impl Links {
    pub(super) fn new<E: From<Error>>(
        board: Point,
        check_interrupt: &dyn Fn() -> Result<(), E>,
    ) -> Result<Self, E> {
        let area = (board.0 * board.1) as usize;
        let mut squares = Vec::new();
        squares
            .try_reserve_exact(area)
            .map_err(|_| Error::OutOfMemory)?;
        while squares.len() < area {
            check_interrupt()?;
            squares.resize(area.min(squares.len() + STRETCH), 0);
        }
        Ok(Self {
            columns: board.0,
            squares,
        })
    }

    /// A stamp that flips each move of `walk`: it adds those that the route lacks, and drops
    /// those that it has.
    pub(super) fn stamp(&self, walk: &[Point]) -> Stamp {
        let bit = |from: Point, to| from.leap_to(to).map_or(0, |leap| 1 << leap);
        let flips = walk.iter().enumerate().map(|(i, &point)| {
            let beside = &walk[i.saturating_sub(1)..walk.len().min(i + 2)];
            (
                self.distance(point),
                beside.iter().fold(0, |bits, &to| bits | bit(point, to)),
            )
        });
        Stamp(flips.collect())
    }

    pub(super) fn apply(&mut self, stamp: &Stamp, at: Point) {
        let origin = self.distance(at);
        for &(distance, bits) in &stamp.0 {
            self.squares[(origin + distance) as usize] ^= bits;
        }
    }

    pub(super) fn joins(&self, from: Point, to: Point) -> bool {
        let bits = self.squares[self.distance(from) as usize];
        from.leap_to(to).is_some_and(|leap| bits & (1 << leap) != 0)
    }

    /// Follows the route from `start`, and leaves on each square the number of its step.
    pub(super) fn into_steps<E>(
        mut self,
        start: Point,
        check_interrupt: &dyn Fn() -> Result<(), E>,
    ) -> Result<Vec<u32>, E> {
        let distances = LEAPS.map(|(x, y)| self.distance(Point(x, y)));
        let mut here = self.distance(start) as usize;
        let mut way_back = 0;
        for step in 1..=self.squares.len() {
            if step % STRETCH == 0 {
                check_interrupt()?;
            }
            let ways_on = std::mem::replace(&mut self.squares[here], step as u32) ^ way_back;
            // The last square has no way on, and this then picks a leap that is never used.
            let leap = ways_on.trailing_zeros() as usize % 8;
            here = here.wrapping_add_signed(distances[leap]);
            way_back = 1 << ((leap + 4) % 8);
        }
        Ok(self.squares)
    }

    fn distance(&self, point: Point) -> isize {
        point.1 as isize * self.columns as isize + point.0 as isize
    }
}
