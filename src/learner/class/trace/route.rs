//! Comparing the learner's calls with the squares where the king can land.
//!
//! A chain of calls that follows a route of the king gives the position at each call. That needs no
//! knowledge of how the program counts.

use super::{Trace, TracedCall};
use crate::checkers::{Board, Square};

/// A call whose square is on a route of the king.
pub(super) struct Visit {
    pub(super) call: usize,
    /// The board with the king on that square.
    pub(super) position: Board,
    /// The calls that it went on to, each with its square.
    onward: Vec<(usize, Option<Square>)>,
}

/// Every call that is on a route, each before those that it led to. `None` if gridsh would have to
/// guess which of some function's numbers are its square.
pub(super) fn visits(trace: &Trace, board: &Board) -> Option<Vec<Visit>> {
    let squares = squares(trace)?;
    let mut visits = Vec::new();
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
        visits.push(Visit {
            call,
            position,
            onward,
        });
    }
    Some(visits)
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

/// The square of each call. A helper's two numbers are a row and a column only if its first call
/// got its caller's own two, and those differ, so that their order shows.
fn squares(trace: &Trace) -> Option<Vec<Option<Square>>> {
    let mut known = vec![&trace.calls[0].name];
    for call in &trace.calls {
        let [row, col] = call.numbers[..] else {
            return None;
        };
        if !known.contains(&&call.name) {
            let is_handed_on = trace.calls[call.caller?].numbers == call.numbers && row != col;
            known.push(Some(&call.name).filter(|_| is_handed_on)?);
        }
    }
    let square = |call: &TracedCall| call.square((0, 1));
    Some(trace.calls.iter().map(square).collect())
}

/// The first call that did not go on to the squares where the king can land. Some right programs
/// call first and test the square afterwards, so a missed landing comes before any other call.
pub(super) fn first_astray(visits: &[Visit]) -> Option<&Visit> {
    let has_missed = |visit: &&Visit| !visit.landings().iter().all(|&to| visit.has_called(to));
    let has_more = |visit: &&Visit| visit.onward.len() > visit.landings().len();
    visits
        .iter()
        .find(has_missed)
        .or_else(|| visits.iter().find(has_more))
}

impl Visit {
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
