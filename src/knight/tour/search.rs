//! A route through every square of one small block.
//!
//! Search is no way to tour a large board, but a block has at most 121 squares. There are
//! finitely many blocks and the random numbers are seeded, so the tests run every search there can be.

use std::ops::{Add, Mul, Sub};

use crate::knight::square::LEAPS;
use crate::rng::Rng;

/// A square counted from 0, or the difference between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Point(pub(super) i32, pub(super) i32);

impl Point {
    /// Which of the knight's [`LEAPS`] goes from here to there, if any.
    pub(super) fn leap_to(self, to: Self) -> Option<usize> {
        LEAPS.iter().position(|&(x, y)| self + Self(x, y) == to)
    }
}

/// Finds a route from `start` through the whole block that `accept` likes. One must exist.
///
/// The route grows by Warnsdorff's rule: go where the fewest onward moves are left. When it is
/// stuck, or complete but not accepted, a Pósa rotation gives it another end: take a visited
/// square next to the end, and reverse what follows that square. Rotations can go round in
/// circles, so after enough of them it starts again. Chance must be able to overrule
/// Warnsdorff: if it only breaks ties, the search stalls on the closed tour of 5×6.
pub(super) fn route(block: Point, start: Point, accept: impl Fn(&[Point]) -> bool) -> Vec<Point> {
    let area = (block.0 * block.1) as usize;
    let index = |point: Point| (point.1 * block.0 + point.0) as usize;
    let neighbours = |from: Point| {
        let on_block = |to: &Point| (0..block.0).contains(&to.0) && (0..block.1).contains(&to.1);
        LEAPS
            .into_iter()
            .map(move |(x, y)| from + Point(x, y))
            .filter(on_block)
    };
    let mut rng = Rng::new(0);

    loop {
        let mut route = vec![start];
        let mut visited = vec![false; area];
        visited[index(start)] = true;
        for _ in 0..8 * area {
            if route.len() == area && accept(&route) {
                return route;
            }
            let end = route[route.len() - 1];
            let unvisited = |from| neighbours(from).filter(|&to| !visited[index(to)]);
            let score = |&to: &Point| unvisited(to).count() as u32 * 4 + rng.below(10);
            if let Some(next) = unvisited(end).min_by_key(score) {
                visited[index(next)] = true;
                route.push(next);
            } else if let Some(pivot) = neighbours(end).min_by_key(|_| rng.next()) {
                let kept = route.iter().take_while(|&&point| point != pivot).count() + 1;
                route[kept..].reverse();
            }
        }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
