//! Searching for a way to finish a game as a tour.
//!
//! The search guesses that a move is in the tour, and lets [`Circuit`] work out what follows. If
//! that is a contradiction, the move is not in it. A bad early guess can cost a long time, so it
//! starts again with a longer allowance, until one run either finds a tour or tries everything.
//! Work is counted in steps, not by the clock, so that one game always gets the same answer.

use std::collections::HashMap;

use super::circuit::Circuit;
use crate::knight::{Size, Square};
use crate::rng::Rng;

/// With no more squares left than this, a guess can afford to look at all of them.
const FEW: usize = 400;

/// An extra point joins the tour's last square to the knight's, which makes the rest a circuit.
const JOIN: usize = 0;
const KNIGHT: usize = 1;

pub(super) enum Found {
    /// The rest of the tour.
    Route(Vec<Square>),
    NoRoute,
    OutOfSteps,
}

/// Searches on from the `played` squares. A tour must exist from the first, and not be complete.
pub(super) fn search(size: Size, played: &[Square], steps: &mut usize) -> Found {
    if !played
        .iter()
        .zip(1..)
        .all(|(&at, step)| can_be_on_square_at_step(size, at, step))
    {
        return Found::NoRoute;
    }
    let mut search = Search::new(size, played);
    let mut allowance = 8;
    let found = loop {
        match search.run(allowance, *steps) {
            Found::OutOfSteps if search.circuit.steps < *steps => allowance += allowance / 8,
            found => break found,
        }
    };
    *steps = steps.saturating_sub(search.circuit.steps);
    found
}

/// Across four lines, no move joins two outer squares. So a tour must stand on one at every odd
/// step of its first half, and every even step of its second.
fn can_be_on_square_at_step(size: Size, at: Square, step: u64) -> bool {
    let wants_outer = (step % 2 == 1) == (step <= size.area() / 2);
    let lines = [(size.columns, at.x), (size.rows, at.y)];
    lines
        .iter()
        .all(|&(length, line)| length != 4 || matches!(line, 1 | 4) == wants_outer)
}

struct Search {
    /// The square of each point of the circuit.
    squares: Vec<Square>,
    circuit: Circuit,
    rng: Rng,
    runs: usize,
}

impl Search {
    fn new(size: Size, played: &[Square]) -> Self {
        let knight = played[played.len() - 1];
        let mut points: HashMap<_, _> = played.iter().map(|&at| (at, None)).collect();
        let mut squares = vec![knight, knight];
        let mut edges = vec![[JOIN, KNIGHT]];
        points.insert(knight, Some(KNIGHT));
        // Every move changes colour, so the colour of the last square is known.
        let last_colour = (u64::from(played[0].x + played[0].y) + size.area() - 1) % 2;
        for at in (1..=size.rows).flat_map(|y| (1..=size.columns).map(move |x| Square { x, y })) {
            if points.contains_key(&at) {
                continue;
            }
            let point = squares.len();
            squares.push(at);
            points.insert(at, Some(point));
            let earlier = size.leaps_from(at).filter_map(|from| *points.get(&from)?);
            edges.extend(earlier.map(|from| [from, point]));
            if u64::from(at.x + at.y) % 2 == last_colour
                && can_be_on_square_at_step(size, at, size.area())
            {
                edges.push([JOIN, point]);
            }
        }
        let mut circuit = Circuit::new(squares.len(), edges);
        circuit.take(0);
        Self {
            squares,
            circuit,
            rng: Rng::new(0),
            runs: 0,
        }
    }

    /// One search, which gives up after `allowance` contradictions.
    fn run(&mut self, mut allowance: usize, steps: usize) -> Found {
        self.runs += 1;
        let is_small = self.squares.len() <= FEW;
        let is_walk = !is_small || self.runs % 4 == 1;
        let centre = self.squares[self.rng.below(self.squares.len() as u32) as usize];
        // Each guess, with what is needed to take it back.
        let mut guesses = Vec::new();
        let mut tip = [JOIN, KNIGHT];
        loop {
            let is_checked = is_small || guesses.is_empty();
            if self.circuit.settle() && (!is_checked || self.circuit.is_connected()) {
                if self.circuit.is_complete() {
                    let route = self
                        .circuit
                        .follow([JOIN, KNIGHT])
                        .skip(1)
                        .take(self.squares.len() - 2);
                    return Found::Route(route.map(|[_, point]| self.squares[point]).collect());
                }
                tip = self.circuit.follow(tip).last().unwrap_or(tip);
                let from = if is_walk {
                    tip[1]
                } else {
                    self.circuit.hardest_point()
                };
                let edge = self.best_edge(from, is_walk.then_some(centre));
                guesses.push((self.circuit.mark(), edge, tip));
                self.circuit.take(edge);
            } else if allowance > 0
                && let Some((mark, edge, earlier_tip)) = guesses.pop()
            {
                self.circuit.go_back(mark);
                self.circuit.forbid(edge);
                (tip, allowance) = (earlier_tip, allowance - 1);
            } else if guesses.is_empty() {
                return Found::NoRoute;
            } else {
                break;
            }
            if self.circuit.steps >= steps {
                return Found::OutOfSteps;
            }
        }
        self.circuit.go_back(guesses[0].0);
        Found::OutOfSteps
    }

    /// Warnsdorff's rule: to the point with the fewest usable edges. Ties go to the one further from
    /// `centre`, which keeps the unvisited squares together, or else by chance.
    fn best_edge(&mut self, from: usize, centre: Option<Square>) -> usize {
        let rank = |&(_, to): &(usize, usize)| {
            let (at, apart) = (self.squares[to], |a: u32, b: u32| {
                u64::from(a.abs_diff(b)).pow(2)
            });
            let distance = centre.map(|centre| apart(at.x, centre.x) + apart(at.y, centre.y));
            (
                to == JOIN,
                self.circuit.usable_edges(to),
                std::cmp::Reverse(distance),
                self.rng.next(),
            )
        };
        self.circuit
            .open_edges(from)
            .min_by_key(rank)
            .map_or(0, |(edge, _)| edge)
    }
}
