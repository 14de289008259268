//! Objects of the learner's class, in a process of their own that may crash, hang or flood.

use std::io::{self, PipeWriter, Write};
use std::mem;
use std::rc::Rc;
use std::time::Duration;

use memchr::{memchr, memmem};

use super::call::{Call, Slot};
use super::{Class, Method};
use crate::console::Interrupt;
use crate::learner::program::process::{EXCERPT, Patience, Process, text_of};
use crate::learner::program::{BadIndex, Ending, Error, Streams, cause_of_crash, seconds};

/// What `driver.cpp` writes between a method's output and its result.
const MARKER: &[u8] = b"\x01gridsh\x02";

#[derive(Clone)]
pub(crate) struct Reply {
    pub(crate) call: Call,
    /// On both streams.
    pub(crate) printed: String,
    pub(crate) bad_index: Option<BadIndex>,
    /// The number matters only for `numJumps`.
    pub(crate) result: Result<i64, CallFailure>,
    /// How the source spells the method, if that is nearly the right name.
    misspelling: Option<String>,
}

/// Why a call has no result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CallFailure {
    /// The class has no method of this name, or the linker found no body for it. It may be one that
    /// the called method needs.
    NotFound(Method),
    OtherSignature(Method),
    /// The process has ended, with all its objects.
    Ended(Ending),
}

impl Reply {
    /// What the call returned, if it was a call of `numJumps`.
    pub(crate) fn answer(&self) -> Option<i64> {
        self.result
            .ok()
            .filter(|_| self.call.method() == Method::NumJumps)
    }

    pub(crate) fn never_returned(&self) -> bool {
        matches!(self.result, Err(CallFailure::Ended(ending)) if ending.was_stopped())
    }

    /// A sentence that says why there is no result, if there is none.
    pub(crate) fn failure(&self) -> Option<String> {
        let call = self.call;
        Some(match self.result.err()? {
            CallFailure::NotFound(method) if let Some(theirs) = &self.misspelling => {
                format!("{theirs} must be spelled `{method}`.")
            }
            CallFailure::NotFound(method) => format!("{method} was not found, or has no body."),
            CallFailure::OtherSignature(method) => format!(
                "{method} cannot be called. It must be a public method of Board, declared as `{}`.",
                method.signature()
            ),
            CallFailure::Ended(Ending::Normal) => format!("{call} ended the program."),
            CallFailure::Ended(Ending::Crashed(status)) => {
                format!("{call} crashed ({}).", cause_of_crash(status))
            }
            CallFailure::Ended(Ending::Hung(limit)) => {
                format!("{call} did not return within {} s.", seconds(limit))
            }
            CallFailure::Ended(Ending::OverLimit(limit)) => format!("{call} went over {limit}."),
            CallFailure::Ended(Ending::Endless) => {
                format!("{call} went on printing until it was stopped.")
            }
        })
    }
}

pub(crate) struct Driver {
    pub(crate) class: Rc<Class>,
    pub(crate) timeout: Duration,
    interrupt: Interrupt,
    /// The process is started when it is first needed, and again after it has ended.
    process: Option<(Process, PipeWriter)>,
}

impl Driver {
    pub(crate) fn new(class: Rc<Class>, timeout: Duration, interrupt: &Interrupt) -> Self {
        Self {
            class,
            timeout,
            interrupt: interrupt.clone(),
            process: None,
        }
    }

    /// Another driver, which shares not even a global variable with this one.
    pub(crate) fn another(&self) -> Self {
        Self::new(Rc::clone(&self.class), self.timeout, &self.interrupt)
    }

    /// Makes the calls in a new process, and returns what `numJumps` answers, if it is the last.
    pub(crate) fn fresh_answer(&self, calls: &[Call]) -> Result<Option<i64>, Error> {
        let replies = self.another().call(calls)?;
        Ok(replies.last().and_then(Reply::answer))
    }

    /// Those of the three ways to copy an object that the class does not allow.
    pub(super) fn refused_copies(&mut self) -> Result<Vec<Call>, Error> {
        let copies = [
            Call::Copy(Slot::NONE),
            Call::Assign(Slot::NONE),
            Call::AssignNew,
        ];
        let replies = self.call_on(&copies.map(|call| (Slot::NONE, call)))?;
        let refused = replies.iter().filter(|reply| reply.result == Ok(0));
        Ok(refused.map(|reply| reply.call).collect())
    }

    /// Whether the objects are still there. If not, the next call must be [`Call::New`].
    pub(crate) fn is_alive(&self) -> bool {
        self.process.is_some()
    }

    /// Makes the calls on the first object.
    pub(crate) fn call(&mut self, calls: &[Call]) -> Result<Vec<Reply>, Error> {
        let calls: Vec<_> = calls.iter().map(|&call| (Slot::at(0), call)).collect();
        self.call_on(&calls)
    }

    /// Makes the calls, of which there are too few to fill a pipe. There is a reply for each, unless
    /// the process is lost: the last reply then says how.
    pub(super) fn call_on(&mut self, calls: &[(Slot, Call)]) -> Result<Vec<Reply>, Error> {
        let (mut process, mut stdin) = self.process.take().map_or_else(|| self.start(), Ok)?;
        let requests: String = calls
            .iter()
            .map(|&(slot, call)| call.request(slot))
            .collect();
        // If the process has died, reading its reply will tell how.
        let _ = stdin.write_all(requests.as_bytes());
        let mut replies = Vec::new();
        for &(_, call) in calls {
            let (printed, result) = self.wait_for_reply(&mut process, call)?;
            replies.push(self.reply(call, &printed, result));
            // Without a constructor that can be called, there is no object.
            if let Err(CallFailure::Ended(_) | CallFailure::OtherSignature(Method::Constructor)) =
                result
            {
                return Ok(replies);
            }
        }
        // A bad index may have spoiled an object, and is reported only once in each process.
        if replies.iter().all(|reply| reply.bad_index.is_none()) {
            self.process = Some((process, stdin));
        }
        Ok(replies)
    }

    fn start(&self) -> Result<(Process, PipeWriter), Error> {
        let mut command = self.class.built.command();
        command.env("GRIDSH_CALLS", "1");
        let (requests, to_requests) = io::pipe()?;
        let folder = Rc::clone(&self.class.built.folder);
        let process = Process::start(command, requests, Streams::Merged, Some(folder));
        Ok((process.map_err(Error::CannotRunBuilt)?, to_requests))
    }

    /// What the next call printed, and its result.
    fn wait_for_reply(
        &self,
        process: &mut Process,
        call: Call,
    ) -> Result<(Vec<u8>, Result<i64, CallFailure>), Error> {
        // Where the marker starts or may start, and how long its line is once that is whole.
        let mut start = 0;
        let mut length = None;
        let mut patience = Patience::new(self.timeout);
        // Only `numJumps` may need to print a board at every step.
        if call.method() != Method::NumJumps {
            patience.output = 4 * EXCERPT;
        }
        let ending = process.wait(patience, &self.interrupt, |output, _| {
            match memmem::find(&output[start..], MARKER) {
                Some(at) => {
                    start += at;
                    length = memchr(b'\n', &output[start..]);
                }
                None => start = output.len().saturating_sub(MARKER.len()),
            }
            length.is_some()
        })?;
        if let Some(ending) = ending {
            let printed = mem::take(&mut process.output);
            return Ok((printed, Err(CallFailure::Ended(ending))));
        }
        let end = start + length.unwrap_or_default();
        let result = self.result(&process.output[start + MARKER.len()..end]);
        Ok((process.output.drain(..=end).take(start).collect(), result))
    }

    fn result(&self, line: &[u8]) -> Result<i64, CallFailure> {
        let line = String::from_utf8_lossy(line);
        let (word, number) = line.trim().split_once(' ').unwrap_or_default();
        let number: i64 = number.parse().unwrap_or_default();
        match (word, Method::ALL.get(number as usize).copied()) {
            ("uncallable", Some(method))
                if method == Method::Constructor
                    || self.class.spelling_of(method) == Some(method.name()) =>
            {
                Err(CallFailure::OtherSignature(method))
            }
            ("uncallable" | "unwritten", Some(method)) => Err(CallFailure::NotFound(method)),
            _ => Ok(number),
        }
    }

    fn reply(&self, call: Call, printed: &[u8], result: Result<i64, CallFailure>) -> Reply {
        let text = self.class.built.stage.in_users_names(&text_of(printed));
        let (ours, theirs): (Vec<_>, Vec<_>) = text
            .split_inclusive('\n')
            .partition(|line| BadIndex::is_from_checks(line));
        let spelling = self.class.spelling_of(call.method());
        Reply {
            call,
            misspelling: spelling
                .filter(|&spelling| spelling != call.method().name())
                .map(str::to_owned),
            printed: theirs.concat(),
            bad_index: ours.into_iter().find_map(BadIndex::reported_in),
            result,
        }
    }
}
