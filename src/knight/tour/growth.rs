//! Growing a tour of one block into a tour of the board.
//!
//! A knight has just two moves from a corner, so a route that passes through a corner makes
//! both. One of them, C to D below, can give way to a detour that enters the next block at 1,
//! visits all of it, and leaves from 9:
//!
//! ```text
//!   . . | 9 .
//!   D . | . .
//!   . . | . 1
//!   . C | . .
//! ```
//!
//! The route's ends stay where they were, and the detour passes through the new block's far
//! corners, so the same step works again. The start block grows up and down into a stack, and
//! each block of the stack grows left and right into a strip.

use std::collections::HashMap;
use std::iter;

use super::TourKind;
use super::links::Links;
use super::search::{self, Point};
use crate::knight::{Error, Size, Square};

const RIGHT: Point = Point(1, 0);
const UP: Point = Point(0, 1);

/// The step number of every square, row by row from the bottom. The tour must exist.
pub(super) fn build<E: From<Error>>(
    size: Size,
    start: Square,
    kind: TourKind,
    check_interrupt: &dyn Fn() -> Result<(), E>,
) -> Result<Vec<u32>, E> {
    // The limit on the area keeps every coordinate well inside an `i32`.
    let board = Point(size.columns as i32, size.rows as i32);
    let start = Point(start.x as i32 - 1, start.y as i32 - 1);
    // A closed tour can be walked from anywhere, so it is always grown from the corner.
    let seed = if kind == TourKind::Closed {
        Point(0, 0)
    } else {
        start
    };
    let across = SideParts::new(board.0, seed.0, board.1);
    let up = SideParts::new(board.1, seed.1, board.0);
    let core = Block {
        origin: Point(across.before, up.before),
        size: Point(across.core, up.core),
    };

    let upward = core.sides(UP, &up);
    let sides = [upward, core.sides(RIGHT, &across)].concat();
    let mut builder = Builder {
        links: Links::new(board, check_interrupt)?,
        detours: HashMap::new(),
        check_interrupt,
    };
    builder.lay_core(core, seed, kind, &sides);

    for side in upward {
        builder.grow(side)?;
    }
    for block in iter::once(core).chain(upward.into_iter().flat_map(Border::blocks)) {
        for side in block.sides(RIGHT, &across) {
            builder.grow(side)?;
        }
    }
    builder.links.into_steps(start, check_interrupt)
}

/// One side of the board, cut into the part with the start and what lies before and after it.
struct SideParts {
    before: i32,
    core: i32,
    after: i32,
}

impl SideParts {
    /// `breadth` is the board's other side. Where colour matters `before` is even, so the start
    /// has the same colour in its block as on the board.
    fn new(length: i32, start: i32, breadth: i32) -> Self {
        let smallest_core = if breadth == 3 { 9 } else { 5 };
        let can_grow = |length: &i32| match breadth {
            3 => length % 4 == 0,
            4 => length % 3 == 0,
            _ => length % 2 == 0 && !matches!(length, 2 | 4),
        };
        let most_up_to = |limit: i32| (0..=limit).rev().find(can_grow).unwrap_or(0);
        let before = most_up_to(start.min(length - smallest_core));
        let after = most_up_to((length - start - 1).min(length - before - smallest_core));
        Self {
            before,
            core: length - before - after,
            after,
        }
    }
}

#[derive(Clone, Copy)]
struct Block {
    origin: Point,
    size: Point,
}

impl Block {
    /// The two sides that face along `axis`.
    fn sides(self, axis: Point, parts: &SideParts) -> [Border; 2] {
        let along = Point(axis.1, axis.0);
        let measure = |unit: Point| self.size.0 * unit.0 + self.size.1 * unit.1;
        let side = |at, out, room| Border {
            corner: Corner { at, out, along },
            breadth: measure(along),
            room,
        };
        let far = self.origin + axis * (measure(axis) - 1);
        [
            side(self.origin, axis * -1, parts.before),
            side(far, axis, parts.after),
        ]
    }
}

/// A side of a block, with `room` squares beyond it still to cover.
#[derive(Clone, Copy)]
struct Border {
    corner: Corner,
    breadth: i32,
    room: i32,
}

impl Border {
    /// The corners that detours can leave from, given which moves the route has: one corner, or
    /// both when the side is four squares long.
    fn exits(self, has_move: impl Fn(Point, Point) -> bool) -> Option<Vec<Corner>> {
        let Corner { at, out, along } = self.corner;
        let other = Corner {
            at: at + along * (self.breadth - 1),
            out,
            along: along * -1,
        };
        let needed = if self.breadth == 4 { 2 } else { 1 };
        let usable = |corner: &Corner| has_move(corner.at, corner.at + corner.move_to_drop());
        let exits: Vec<_> = [self.corner, other]
            .into_iter()
            .filter(usable)
            .take(needed)
            .collect();
        (exits.len() == needed).then_some(exits)
    }

    /// How far out each new block begins, and how deep it is.
    fn depths(self) -> impl Iterator<Item = (i32, i32)> {
        let mut covered = 0;
        iter::from_fn(move || {
            let depth = match (self.breadth, self.room - covered) {
                (_, 0) => return None,
                (3, _) => 4,
                (4, _) => 3,
                (_, 6 | 12) => 6,
                (_, 10) => 10,
                _ => 8,
            };
            covered += depth;
            Some((covered - depth, depth))
        })
    }

    fn blocks(self) -> impl Iterator<Item = Block> {
        let Corner { at, out, along } = self.corner;
        self.depths().map(move |(distance, depth)| {
            let (near, far) = (at + out * (distance + 1), at + out * (distance + depth));
            Block {
                origin: Point(near.0.min(far.0), near.1.min(far.1)),
                size: Point(out.0.abs(), out.1.abs()) * depth + along * self.breadth,
            }
        })
    }
}

/// A corner square, with the directions out of its block and along the side being left.
#[derive(Clone, Copy)]
struct Corner {
    at: Point,
    out: Point,
    along: Point,
}

impl Corner {
    fn move_to_drop(self) -> Point {
        self.along * 2 - self.out
    }

    /// The detour as a loop from this corner, ending with the move that it replaces.
    fn loop_through(self, detour: &[Point]) -> Vec<Point> {
        let turned = detour
            .iter()
            .map(|point| self.out * (point.0 + 1) + self.along * point.1);
        let home = Point(0, 0);
        iter::once(home)
            .chain(turned)
            .chain([self.move_to_drop(), home])
            .collect()
    }
}

struct Builder<'a, E> {
    links: Links,
    /// By depth and breadth, so that each shape is searched once.
    detours: HashMap<Point, Vec<Point>>,
    check_interrupt: &'a dyn Fn() -> Result<(), E>,
}

impl<E> Builder<'_, E> {
    /// Tours the start block. A corner where the route ends has only one of its moves, so this
    /// insists on a route that leaves a way out of every side that must grow.
    fn lay_core(&mut self, core: Block, start: Point, kind: TourKind, sides: &[Border]) {
        let start = start - core.origin;
        let mut route = search::route(core.size, start, |route| {
            if kind == TourKind::Closed {
                return route.last().is_some_and(|end| end.leap_to(start).is_some());
            }
            let has_move = |a: Point, b: Point| {
                let (a, b) = (a - core.origin, b - core.origin);
                route
                    .windows(2)
                    .any(|pair| pair == [a, b] || pair == [b, a])
            };
            sides
                .iter()
                .all(|side| side.room == 0 || side.exits(has_move).is_some())
        });
        if kind == TourKind::Closed {
            route.push(start);
        }
        self.links.apply(&self.links.stamp(&route), core.origin);
    }

    fn grow(&mut self, side: Border) -> Result<(), E> {
        if side.room == 0 {
            return Ok(());
        }
        let exits = side.exits(|from, to| self.links.joins(from, to));
        for corner in exits.into_iter().flatten() {
            let mut stamps = HashMap::new();
            for (distance, depth) in side.depths() {
                (self.check_interrupt)()?;
                let stamp = stamps.entry(depth).or_insert_with(|| {
                    let shape = Point(depth, side.breadth);
                    let detour = self.detours.entry(shape).or_insert_with(|| detour(shape));
                    self.links.stamp(&corner.loop_through(detour))
                });
                self.links.apply(stamp, corner.at + corner.out * distance);
            }
        }
        Ok(())
    }
}

/// A route through a block of this depth and breadth, from a square that the corner can reach to
/// one that can reach the other end of the dropped move.
fn detour(block: Point) -> Vec<Point> {
    let between = |first, last| search::route(block, first, |route| route.last() == Some(&last));
    match block.1 {
        3 => between(Point(0, 2), Point(0, 1)),
        // No detour covers a block four broad. This covers half; its mirror image, from the
        // other corner, covers the rest.
        4 => vec![
            Point(1, 1),
            Point(2, 3),
            Point(0, 2),
            Point(1, 0),
            Point(2, 2),
            Point(0, 3),
        ],
        _ => between(Point(1, 1), Point(0, 3)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knight::Board;

    /// One length and start for each way that a side can be cut.
    fn ways_to_cut(breadth: i32) -> Vec<(u32, u32)> {
        let mut examples = HashMap::new();
        for length in 5..100 {
            for start in 0..length {
                let parts = SideParts::new(length, start, breadth);
                let way = (
                    parts.core,
                    start - parts.before,
                    parts.before > 0,
                    parts.after > 0,
                );
                examples
                    .entry(way)
                    .or_insert((length as u32, start as u32 + 1));
            }
        }
        examples.into_values().collect()
    }

    /// A search that could not succeed would never end, so `.ci/run` runs every one.
    #[test]
    fn every_start_block_has_a_route() {
        let step = std::env::var_os("GRIDSH_FULL_SWEEPS").map_or(7, |_| 1);
        let narrow = [(3, 1), (3, 2), (3, 3), (4, 1), (4, 4)];
        for (rows, y) in ways_to_cut(5).into_iter().step_by(step).chain(narrow) {
            for (columns, x) in ways_to_cut(rows.min(5) as i32) {
                for (columns, rows, x, y) in [(columns, rows, x, y), (rows, columns, y, x)] {
                    match Board::new(columns, rows)
                        .unwrap()
                        .tour(x, y, TourKind::Open)
                    {
                        Ok(tour) => assert_eq!(tour.step(x, y), Some(1)),
                        Err(error) => assert!(matches!(error, Error::NoTour(_))),
                    }
                }
            }
        }
    }
}
