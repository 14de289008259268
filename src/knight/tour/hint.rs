//! Whether a game can still become a tour, and if not, where it went wrong.

use std::collections::{BTreeSet, HashSet};

use super::finish::{self, Found};
use super::{Tour, TourKind, rule};
use crate::knight::{Board, Error, Progress, Size, Square};

/// The steps that one search may take, and as many again to find where a game went wrong.
const STEPS: usize = 20_000_000;
/// The largest board that is searched, in squares.
const MOST_SEARCHED: u64 = 100_000;
/// The largest board whose ready-made tour is built, to see whether the game has kept to it.
const MOST_BUILT: u64 = 10_000_000;
/// The longest game in which a simple cause is looked for.
const MOST_EXPLAINED: usize = 5000;

/// How a game can end.
pub(crate) enum Rest {
    /// A whole tour that begins with the moves played.
    Tour(Tour),
    Impossible,
    Unknown,
}

pub(crate) enum Hint {
    Complete,
    Try(Square),
    Lost(WrongTurn),
    Unknown,
}

/// The first square of a game after which no tour was left.
pub(crate) struct WrongTurn {
    /// Counting the start as 1.
    pub(crate) step: usize,
    pub(crate) square: Square,
    /// False if the search could not decide the game just before it.
    pub(crate) is_certainly_first: bool,
    /// What is wrong now, if that is simple.
    pub(crate) cause: Option<Cause>,
}

pub(crate) enum Cause {
    CutOff(Square),
    /// Each has only one way in.
    BothLast(Square, Square),
}

impl Board {
    pub(crate) fn rest_of_tour(&self) -> Result<Rest, Error> {
        self.knight().ok_or(Error::NoKnight)?;
        if let Progress::DeadEnd(_) = self.progress() {
            return Ok(Rest::Impossible);
        }
        let mut steps_left = STEPS;
        Ok(rest(self.size(), self.played(), &mut steps_left))
    }

    pub(crate) fn hint(&self) -> Result<Hint, Error> {
        let played = self.played();
        Ok(match self.rest_of_tour()? {
            _ if self.progress() == Progress::Complete => Hint::Complete,
            Rest::Tour(tour) => tour
                .squares()
                .nth(played.len())
                .map_or(Hint::Unknown, |(x, y)| Hint::Try(Square { x, y })),
            Rest::Impossible => Hint::Lost(first_wrong_turn(self.size(), played)),
            Rest::Unknown => Hint::Unknown,
        })
    }
}

fn rest(size: Size, played: &[Square], steps: &mut usize) -> Rest {
    let start = played[0];
    if rule::check(size, start, TourKind::Open).is_err() || simple_cause(size, played).is_some() {
        return Rest::Impossible;
    }
    if played.len() as u64 == size.area() {
        return Rest::Tour(Tour::through(size, played));
    }
    if size.area() <= MOST_BUILT && *steps >= size.area() as usize {
        *steps -= size.area() as usize;
        let follows = |tour: &Tour| {
            played
                .iter()
                .zip(1..)
                .all(|(at, step)| tour.step(at.x, at.y) == Some(step))
        };
        let ready_made = Board::empty(size).tour(start.x, start.y, TourKind::Open);
        if let Some(tour) = ready_made.ok().filter(follows) {
            return Rest::Tour(tour);
        }
    }
    // Just setting a search up takes about 50 steps a square.
    if size.area() > MOST_SEARCHED || *steps < 50 * size.area() as usize {
        return Rest::Unknown;
    }
    match finish::search(size, played, steps) {
        Found::Route(rest) => Rest::Tour(Tour::through(size, &[played, &rest].concat())),
        Found::NoRoute => Rest::Impossible,
        Found::OutOfSteps => Rest::Unknown,
    }
}

/// A game that is lost stays lost, so its first mistake can be found by halving.
fn first_wrong_turn(size: Size, played: &[Square]) -> WrongTurn {
    // A tour was left after `safe` squares, or 0 stands for none. None was left after `lost`.
    let has_tour = rule::check(size, played[0], TourKind::Open).is_ok();
    let (mut safe, mut lost) = if has_tour { (1, played.len()) } else { (0, 1) };
    let mut is_certainly_first = true;
    let mut steps = STEPS;
    while lost - safe > 1 {
        let middle = safe.midpoint(lost);
        // One hard position must not use up the steps of all the rest.
        let mut share = steps / 2;
        steps -= share;
        match rest(size, &played[..middle], &mut share) {
            Rest::Impossible => lost = middle,
            rest => (safe, is_certainly_first) = (middle, matches!(rest, Rest::Tour(_))),
        }
        steps += share;
    }
    let cause = simple_cause(size, played).filter(|_| has_tour);
    WrongTurn {
        step: lost,
        square: played[lost - 1],
        is_certainly_first,
        cause,
    }
}

/// Looks only near the squares played, so that it is quick on a board of any size.
fn simple_cause(size: Size, played: &[Square]) -> Option<Cause> {
    // The knight's own square is still a way in, so it does not count as gone.
    let (knight, gone) = played
        .split_last()
        .filter(|_| played.len() <= MOST_EXPLAINED)?;
    let gone: HashSet<_> = gone.iter().collect();
    let near = gone.iter().flat_map(|&&at| size.leaps_from(at));
    let free: BTreeSet<_> = near
        .filter(|at| at != knight && !gone.contains(at))
        .collect();
    let ways_in = |at: Square| {
        size.leaps_from(at)
            .filter(|from| !gone.contains(from))
            .count()
    };
    if let Some(&at) = free.iter().find(|&&at| ways_in(at) == 0) {
        return Some(Cause::CutOff(at));
    }
    let mut last = free.into_iter().filter(|&at| ways_in(at) == 1);
    Some(Cause::BothLast(last.next()?, last.next()?))
}
