//! The calls that the learner's own program makes.
//!
//! `instrument` changes a copy of the source so that it reports each call, and `calls` reads that
//! report. `route` compares the calls with the king's jumps, and `tree` lays them out.

mod calls;
mod instrument;
mod route;
mod tree;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::{Call, Driver, Letters, Reply};
use crate::checkers::Board;
use crate::console::Interrupt;
use crate::learner::program::{Error, Feed, Launch, Program, Run, Runner, Sources};
use calls::Step;
pub(crate) use calls::{Trace, TracedCall};

const HIDDEN_CALLS: &str =
    "Your search has a lambda, and gridsh cannot show the calls of a lambda.";
const ALL_ON_ROUTE: &str = "Each call went on to just the squares where the king can land.";

/// A build of the program whose functions report their calls. It is made when it is first needed.
pub(crate) struct Tracer {
    /// The class's files, until they have been built.
    sources: Option<Sources>,
    /// `None` after that if the changed source does not build.
    driver: Option<Driver>,
    timeout: Duration,
    /// The file from which `main` reads its input, if it does.
    pub(crate) input_file: Option<PathBuf>,
    interrupt: Interrupt,
}

/// One traced call of `numJumps`, and what is known of it.
pub(crate) struct Traced {
    trace: Trace,
    /// The last reply, which says how the call ended.
    pub(crate) reply: Reply,
    /// The indexes of the calls to keep in view, each with the result that it should have had.
    marked: Vec<(usize, Option<i64>)>,
    /// Sentences about the calls.
    pub(crate) findings: Vec<String>,
}

impl Tracer {
    pub(crate) fn new(sources: Sources, timeout: Duration, interrupt: &Interrupt) -> Self {
        Self {
            sources: Some(sources),
            driver: None,
            timeout,
            input_file: None,
            interrupt: interrupt.clone(),
        }
    }

    fn driver(&mut self) -> Result<Option<Driver>, Error> {
        if let Some(sources) = &mut self.sources {
            self.driver = match sources.build_class(instrument::TRACED, &self.interrupt) {
                Err(error) if error.is_from_compiler() => None,
                class => Some(Driver::new(Rc::new(class?), self.timeout, &self.interrupt)),
            };
            self.sources = None;
        }
        Ok(self.driver.as_ref().map(Driver::another))
    }

    /// The calls that the program's own `main` makes for this input, up to where `is_enough`.
    pub(crate) fn run_main(
        &mut self,
        input: &str,
        is_enough: fn(&Trace) -> bool,
    ) -> Result<Trace, Error> {
        let Some(driver) = self.driver()? else {
            return Ok(Trace::default());
        };
        let launch = Launch::Built(Rc::clone(&driver.class.built));
        let mut runner = Runner::new(launch, self.timeout, &self.interrupt);
        runner.input_file.clone_from(&self.input_file);
        let mut trace = Trace::default();
        for &way in runner.input_ways() {
            if trace.calls.iter().all(|call| call.who().is_none()) {
                let run = runner.run(Feed {
                    input: input.to_owned(),
                    way,
                    is_enough: Some(&|run: &Run| is_enough(&Trace::read(&run.output))),
                    ..Feed::default()
                })?;
                trace = Trace::read(&run.output);
            }
        }
        Ok(trace)
    }

    /// Traces `numJumps` for the king of a new object that holds these pieces. `None` if its calls
    /// cannot be seen, as when a macro has written the method.
    pub(crate) fn trace(
        &mut self,
        board: &Board,
        letters: Letters,
    ) -> Result<Option<Traced>, Error> {
        let asking = |board: &Board| [&[Call::NEW], &letters.asking(board)[..]].concat();
        let Some(mut driver) = self.driver()? else {
            return Ok(None);
        };
        let Some(reply) = driver.call(&asking(board))?.pop() else {
            return Ok(None);
        };
        let trace = match reply.call {
            Call::NumJumps(_) => Trace::read(&reply.printed),
            _ => Trace::default(),
        };
        let (mut marked, mut findings) = (Vec::new(), Vec::new());
        let right = i64::from(board.answer());
        match reply.answer() {
            Some(_) if trace.calls.is_empty() => return Ok(None),
            None => findings.extend(trace.unfinished()),
            Some(answer) if answer == right => {}
            Some(_) => {
                marked.push((0, Some(right)));
                let visits = route::visits(&trace, board).filter(|_| !driver.class.has_lambda);
                for visit in visits.iter().flatten().skip(1) {
                    // An inner call may count in another way. Its right result is known only if it
                    // is a plain `numJumps`, and a new object gives the same for that position.
                    let (call, right) = (&trace.calls[visit.call], visit.position.answer().into());
                    if call.as_call() == visit.position.king_square().map(Call::NumJumps)
                        && call.caller == marked.last().map(|&(index, _)| index)
                        && call.result.is_some_and(|result| result != right)
                        && driver.fresh_answer(&asking(&visit.position))? == call.result
                    {
                        marked.push((visit.call, Some(right)));
                    }
                }
                if let Some(visits) = &visits {
                    let astray = route::first_astray(visits);
                    marked.extend(astray.map(|visit| (visit.call, None)));
                    let statement = astray.and_then(|visit| visit.describe(&trace));
                    findings.push(statement.unwrap_or(ALL_ON_ROUTE.into()));
                }
            }
        }
        findings.extend(driver.class.has_lambda.then(|| HIDDEN_CALLS.into()));
        Ok(Some(Traced {
            trace,
            reply,
            marked,
            findings,
        }))
    }
}

impl Trace {
    /// A sentence about the calls that never returned, if there are any.
    pub(crate) fn unfinished(&self) -> Option<String> {
        let open: Vec<_> = self
            .calls
            .iter()
            .filter(|call| !call.has_returned)
            .collect();
        let innermost = open.last()?;
        Some(if !self.was_stopped {
            format!("The last call that was running is {innermost}.")
        } else if !self.is_endless() {
            format!(
                "gridsh stopped the search after {} calls.",
                self.calls.len()
            )
        } else {
            let (name, depth) = (&innermost.name, open.len());
            let times = open
                .iter()
                .filter(|call| call.to_string() == innermost.to_string());
            let again =
                (times.count() > 3).then(|| format!("{innermost} is called again and again. "));
            format!(
                "{}The recursion in {name} seems to have no end, so gridsh stopped it {depth} calls deep.",
                again.unwrap_or_default()
            )
        })
    }

    /// Whether the calls went far deeper than any route of the king.
    pub(crate) fn is_endless(&self) -> bool {
        self.calls.iter().filter(|call| !call.has_returned).count() > 90
    }
}
