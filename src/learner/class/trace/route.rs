//! Comparing the learner's calls with the squares where the king can land.
//!
//! A chain of calls that follows a route of the king gives the position at each call. That needs no
//! knowledge of how the program counts.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Trace, TracedCall};
use crate::checkers::{Board, SearchEvent, Square};

/// A call whose square is on a route of the king.
pub(super) struct Stop {
    pub(super) call: usize,
    /// The board with the king on that square.
    pub(super) position: Board,
    /// The calls that it went on to, each with its square.
    onward: Vec<(usize, Option<Square>)>,
}

/// Every call that is on a route, each before those that it led to. `None` if gridsh cannot tell
/// which of some function's numbers are its square.
pub(super) fn stops(trace: &Trace, board: &Board) -> Option<Vec<Stop>> {
    let squares = squares(trace, board)?;
    let mut stops = Vec::new();
    let mut waiting = vec![(0, board.clone())];
    while let Some((mut call, position)) = waiting.pop() {
        // A call that only hands its own square on is passed over.
        while let [only] = trace.made_by(call)[..]
            && hands_on(trace, &squares, call, only)
        {
            call = only;
        }
        let onward = onward(trace, &squares, call);
        for &(callee, to) in onward.iter().rev() {
            let mut after = position.clone();
            if to.is_some_and(|to| after.jump(to.row(), to.col()).is_ok()) {
                waiting.push((callee, after));
            }
        }
        stops.push(Stop {
            call,
            position,
            onward,
        });
    }
    Some(stops)
}

fn hands_on(trace: &Trace, squares: &[Option<Square>], caller: usize, callee: usize) -> bool {
    squares[callee] == squares[caller]
        && trace.calls[callee].to_string() != trace.calls[caller].to_string()
}

fn onward(trace: &Trace, squares: &[Option<Square>], call: usize) -> Vec<(usize, Option<Square>)> {
    let callees = trace.made_by(call).into_iter();
    let reached = callees.flat_map(|callee| match hands_on(trace, squares, call, callee) {
        true => onward(trace, squares, callee),
        false => vec![(callee, squares[callee])],
    });
    reached.collect()
}

/// The square of each call. A function's square is the two neighbouring numbers that give the most
/// squares which the king can reach, and then the most squares of any kind.
fn squares(trace: &Trace, board: &Board) -> Option<Vec<Option<Square>>> {
    let (row, col) = board.king()?;
    let recording = board.record(row, col).ok()?;
    let is_reached = |square: Option<Square>| {
        let mut events = recording.events();
        events.any(|event| matches!(event, SearchEvent::Call(at) if Some(at) == square))
    };
    let function = |call: &TracedCall| (call.name.clone(), call.numbers.len());
    let mut places = HashMap::from([(function(&trace.calls[0]), (0, 1))]);
    for first in &trace.calls {
        if places.contains_key(&function(first)) {
            continue;
        }
        let score = |&pair: &(usize, usize)| {
            let is_same = |call: &&TracedCall| function(call) == function(first);
            let calls = trace.calls.iter().filter(is_same);
            let squares: HashSet<_> = calls.map(|call| call.square(pair)).collect();
            let reached = squares.iter().filter(|&&at| is_reached(at)).count();
            Reverse((reached, squares.len()))
        };
        let pairs = (1..first.numbers.len()).flat_map(|at| [(at - 1, at), (at, at - 1)]);
        let pairs = pairs.filter(|&pair| is_reached(first.square(pair)));
        places.insert(function(first), pairs.min_by_key(score)?);
    }
    let square = |call: &TracedCall| call.square(places[&function(call)]);
    Some(trace.calls.iter().map(square).collect())
}

/// The first call that did not go on to the squares where the king can land. Some right programs
/// call first and test the square afterwards, so a missed landing comes before any other call.
pub(super) fn first_astray(stops: &[Stop]) -> Option<&Stop> {
    let has_missed = |stop: &&Stop| !stop.landings().iter().all(|&to| stop.has_called(to));
    let has_more = |stop: &&Stop| stop.onward.len() > stop.landings().len();
    stops
        .iter()
        .find(has_missed)
        .or_else(|| stops.iter().find(has_more))
}

impl Stop {
    fn has_called(&self, to: Square) -> bool {
        self.onward.iter().any(|&(_, at)| at == Some(to))
    }

    fn landings(&self) -> Vec<Square> {
        self.position
            .legal_jumps()
            .iter()
            .map(|jump| jump.to)
            .collect()
    }

    /// Says where the king can land, beside what was called.
    pub(super) fn describe(&self, trace: &Trace) -> Option<String> {
        let from = self.position.king_square()?;
        let mut landings = self.landings();
        landings.sort_by_key(|&to| !self.has_called(to));
        let landings = match &landings[..] {
            [] => "has no jump".to_owned(),
            landings => format!("can land on {}", listed(landings)),
        };
        let call = &trace.calls[self.call];
        let callees: Vec<_> = self
            .onward
            .iter()
            .map(|&(index, _)| &trace.calls[index])
            .collect();
        let deed = if callees.is_empty() {
            format!("gridsh saw no call for another square from your {call}")
        } else if callees
            .iter()
            .all(|callee| callee.caller == Some(self.call))
        {
            format!("Your {call} called {}", listed(&callees))
        } else {
            format!("Your {call} led to {}", listed(&callees))
        };
        Some(format!("From {from} the king {landings}. {deed}."))
    }
}

/// `a, b and c`. A long list is cut.
fn listed(items: &[impl ToString]) -> String {
    const MOST: usize = 8;
    let mut words: Vec<_> = items.iter().take(MOST).map(ToString::to_string).collect();
    words.extend((items.len() > MOST).then(|| format!("{} more", items.len() - MOST)));
    match words.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}
