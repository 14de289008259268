//! The calls that a traced build reported, read back from its output.

use std::fmt;

use crate::checkers::Square;
use crate::learner::class::{Call, Method};
use crate::text::escaped;

/// What `trace.h` writes before each of its lines.
const MARKER: &str = "\x01trace\x02";

#[derive(Default)]
pub(crate) struct Trace {
    /// In the order in which they began.
    pub(crate) calls: Vec<TracedCall>,
    pub(super) steps: Vec<Step>,
    /// Whether the program was ended for making too many calls.
    pub(super) was_stopped: bool,
}

/// One thing that happened. A number is an index into the calls.
pub(super) enum Step {
    Called(usize),
    Returned(usize),
    Printed(String),
}

/// The arguments are whatever the learner's code gave, so the square may be off the board.
pub(crate) struct TracedCall {
    pub(crate) method: Method,
    pub(crate) who: char,
    pub(super) place: (i64, i64),
    pub(crate) caller: Option<usize>,
    /// `None` if the call never returned.
    pub(crate) result: Option<i64>,
    /// Whether `print` showed something else after the call than before it.
    pub(super) has_changed_board: bool,
}

impl Trace {
    pub(crate) fn read(output: &str) -> Self {
        let mut trace = Self::default();
        // The calls that have not returned, each with the board that it was given.
        let mut open: Vec<(usize, Option<&str>)> = Vec::new();
        let mut board = None;
        for part in output.split(MARKER).skip(1) {
            let (line, printed) = part.split_once('\n').unwrap_or((part, ""));
            let mut words = line.split_whitespace();
            let word = words.next().unwrap_or_default();
            let numbers = Vec::from_iter(words.filter_map(|word| word.parse::<i64>().ok()));
            match (word, &numbers[..]) {
                ("board", _) => {
                    board = Some(printed);
                    continue;
                }
                ("call", &[method @ 0..5, who, row, col]) => {
                    trace.steps.push(Step::Called(trace.calls.len()));
                    trace.calls.push(TracedCall {
                        method: Method::ALL[method as usize],
                        who: char::from(who as u8),
                        place: (row, col),
                        caller: open.last().map(|&(index, _)| index),
                        result: None,
                        has_changed_board: false,
                    });
                    open.push((trace.calls.len() - 1, board.take()));
                }
                ("return", &[result]) => {
                    let Some((index, before)) = open.pop() else {
                        continue;
                    };
                    trace.steps.push(Step::Returned(index));
                    trace.calls[index].result = Some(result);
                    trace.calls[index].has_changed_board = board.take() != before;
                }
                _ => trace.was_stopped |= word == "stop",
            }
            trace.steps.push(Step::Printed(printed.to_owned()));
        }
        trace
    }

    /// The calls that the call with this index made itself, each with its own index.
    pub(super) fn made_by(&self, caller: usize) -> Vec<(usize, &TracedCall)> {
        let calls = self.calls.iter().enumerate();
        calls.filter(|(_, it)| it.caller == Some(caller)).collect()
    }
}

impl TracedCall {
    pub(super) fn square(&self) -> Option<Square> {
        let (row, col) = self.place;
        Square::new(row.try_into().ok()?, col.try_into().ok()?).ok()
    }

    /// The same call as gridsh would make it. `None` if its square is off the board.
    pub(crate) fn as_call(&self) -> Option<Call> {
        Some(match self.method {
            Method::Constructor => Call::NEW,
            Method::Print => Call::Print,
            Method::AddChecker => Call::AddChecker(self.who, self.square()?),
            Method::Reset => Call::Reset,
            Method::NumJumps => Call::NumJumps(self.square()?),
        })
    }
}

impl fmt::Display for TracedCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = self.place;
        let who = escaped(&self.who.to_string());
        match self.method {
            Method::AddChecker => write!(f, "addChecker('{who}', {row}, {col})"),
            Method::NumJumps => write!(f, "numJumps({row}, {col})"),
            method => write!(f, "{}()", method.name()),
        }
    }
}
