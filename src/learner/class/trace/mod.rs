//! The calls that the learner's own `numJumps` makes, and the first of them that is wrong.
//!
//! `instrument` changes a copy of the source so that it reports each call, and `calls` reads that
//! report. `diagnose` finds the wrong call, and `tree` lays the calls out.

mod calls;
mod diagnose;
mod instrument;
mod tree;

use std::rc::Rc;
use std::time::Duration;

use super::{Call, Letters, Object, Reply};
use crate::checkers::Board;
use crate::console::Interrupt;
use crate::learner::program::{Error, Sources};
use calls::Step;
pub(crate) use calls::{Trace, TracedCall};
pub(crate) use instrument::CALLS_OF_MAIN;

pub(super) const HEADER: &str = include_str!("trace.h");

/// A build of the class whose `numJumps` reports its calls. No mark depends on it.
pub(crate) struct Tracer {
    object: Object,
    letters: Letters,
}

/// One traced call of `numJumps`, and what is known of it.
pub(crate) struct Traced {
    trace: Trace,
    /// The last reply, which says how the call ended.
    pub(crate) reply: Reply,
    /// The index of the call to keep in view, and the result that it should have had.
    wrong: Option<(usize, Option<i64>)>,
    /// Sentences about the first wrong call. There are none if the answer is right.
    pub(crate) findings: Vec<String>,
}

impl Tracer {
    /// `None` if the changed source does not build.
    pub(crate) fn build(
        mut sources: Sources,
        letters: Option<Letters>,
        timeout: Duration,
        interrupt: &Interrupt,
    ) -> Result<Option<Self>, Error> {
        let class = match sources.build_class(instrument::NUM_JUMPS, interrupt) {
            Err(Error::DoesNotCompile(..) | Error::DoesNotLink(..)) => return Ok(None),
            class => Rc::new(class?),
        };
        let object = Object::new(class, timeout, interrupt);
        let letters = letters.map_or_else(|| Letters::find(&object), Ok)?;
        Ok(Some(Self { object, letters }))
    }

    /// Traces `numJumps` for the king of a new object that holds these pieces. `None` if the method
    /// returns and has reported no call, as when a macro has written it.
    pub(crate) fn trace(&self, board: &Board) -> Result<Option<Traced>, Error> {
        let mut object = self.object.another();
        // A `print` that fails, or varies by itself, can say nothing about the board.
        let prints = object.call(&[Call::NEW, Call::Print, Call::Print])?;
        object.prints_boards =
            matches!(&prints[..], [_, a, b] if b.result.is_ok() && a.printed == b.printed);
        let Some(reply) = object.call(&self.asking(board))?.pop() else {
            return Ok(None);
        };
        let mut traced = Traced {
            trace: Trace::read(&reply.printed),
            reply,
            wrong: None,
            findings: Vec::new(),
        };
        if traced.trace.calls.is_empty() {
            return Ok(traced.reply.result.is_err().then_some(traced));
        }
        self.diagnose(&mut traced, board)?;
        Ok(Some(traced))
    }

    fn asking(&self, board: &Board) -> Vec<Call> {
        [&[Call::NEW], &self.letters.asking(board)[..]].concat()
    }
}
