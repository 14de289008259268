//! The calls that a traced build reported, read back from its output.

use std::fmt;

use crate::checkers::Square;
use crate::learner::class::call::literal;
use crate::learner::class::{Call, Method};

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

pub(crate) struct TracedCall {
    pub(super) name: String,
    /// The address of the object, for one of the five methods unless it is static.
    object: Option<u64>,
    /// The arguments that are numbers. They are whatever the learner's code gave.
    pub(super) numbers: Vec<i64>,
    pub(crate) caller: Option<usize>,
    pub(super) has_returned: bool,
    pub(crate) result: Option<i64>,
}

impl Trace {
    pub(crate) fn read(output: &str) -> Self {
        let mut trace = Self::default();
        // The calls that have not returned.
        let mut open = Vec::new();
        for part in output.split(MARKER).skip(1) {
            let (line, printed) = part.split_once('\n').unwrap_or((part, ""));
            let words: Vec<_> = line.split_whitespace().collect();
            match words[..] {
                ["call", object, name, ref numbers @ ..] => {
                    trace.steps.push(Step::Called(trace.calls.len()));
                    trace.calls.push(TracedCall {
                        name: name.to_owned(),
                        object: object.parse().ok().filter(|&address| address != 0),
                        numbers: numbers
                            .iter()
                            .filter_map(|word| word.parse().ok())
                            .collect(),
                        caller: open.last().copied(),
                        has_returned: false,
                        result: None,
                    });
                    open.push(trace.calls.len() - 1);
                }
                ["return", ref result @ ..] if let Some(index) = open.pop() => {
                    trace.steps.push(Step::Returned(index));
                    trace.calls[index].has_returned = true;
                    trace.calls[index].result = result.first().and_then(|word| word.parse().ok());
                }
                _ => trace.was_stopped |= line.trim() == "stop",
            }
            trace.steps.push(Step::Printed(printed.to_owned()));
        }
        trace
    }

    /// The indexes of the calls that this one made itself.
    pub(super) fn made_by(&self, caller: usize) -> Vec<usize> {
        let is_made = |index: &usize| self.calls[*index].caller == Some(caller);
        (caller..self.calls.len()).filter(is_made).collect()
    }

    /// The calls that were not made from inside another.
    pub(crate) fn outermost(&self) -> impl Iterator<Item = &TracedCall> {
        self.calls.iter().filter(|call| call.caller.is_none())
    }
}

impl TracedCall {
    pub(crate) fn method(&self) -> Option<Method> {
        Method::named(&self.name)
    }

    pub(crate) fn is_on_another_object_than(&self, other: &Self) -> bool {
        self.object
            .zip(other.object)
            .is_some_and(|(one, other)| one != other)
    }

    /// The side, if this is a call of `addChecker`.
    pub(crate) fn who(&self) -> Option<char> {
        let who = self.numbers.first().map(|&who| char::from(who as u8));
        who.filter(|_| self.method() == Some(Method::AddChecker))
    }

    /// The square whose row and column are the numbers at these two places.
    pub(super) fn square(&self, (row, col): (usize, usize)) -> Option<Square> {
        let number = |place: usize| usize::try_from(*self.numbers.get(place)?).ok();
        Square::new(number(row)?, number(col)?).ok()
    }

    /// The same call as gridsh would make it. `None` if its square is off the board.
    pub(crate) fn as_call(&self) -> Option<Call> {
        Some(match self.method()? {
            Method::Constructor => Call::NEW,
            Method::Print => Call::Print,
            Method::AddChecker => Call::AddChecker(self.who()?, self.square((1, 2))?),
            Method::Reset => Call::Reset,
            Method::NumJumps => Call::NumJumps(self.square((0, 1))?),
        })
    }
}

impl fmt::Display for TracedCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut arguments: Vec<_> = self.numbers.iter().map(i64::to_string).collect();
        if let Some(who) = self.who() {
            arguments[0] = literal(who);
        }
        write!(f, "{}({})", self.name, arguments.join(", "))
    }
}
