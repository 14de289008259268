//! One object of the learner's class, in a process of its own that may crash, hang or flood.

use std::io::Write;
use std::process::{ChildStdin, Command};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, mem, thread};

use memchr::{memchr, memmem};

use super::{Class, Method};
use crate::checkers::Square;
use crate::console::Interrupt;
use crate::learner::program::BadIndex;
use crate::learner::program::group::ProcessGroup;
use crate::learner::program::process::{
    self, EXCERPT, GRACE, LONGEST_TICK, OUTPUT_LIMIT, Stream, Streams,
};
use crate::learner::program::runner::VARIABLES;
use crate::learner::program::{Ending, Error, cause_of_crash};

/// What `driver.cpp` writes between a method's output and its result.
const MARKER: &[u8] = b"\x01gridsh\x02";
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub(crate) enum Call {
    /// Makes a new object, in memory that is filled with this byte.
    New(u8),
    Print,
    AddChecker(char, Square),
    Reset,
    NumJumps(Square),
}

impl Call {
    /// The junk is one that shows if the constructor leaves it there.
    pub(crate) const NEW: Self = Self::New(b'?');

    pub(crate) fn method(self) -> Method {
        match self {
            Self::New(_) => Method::Constructor,
            Self::Print => Method::Print,
            Self::AddChecker(..) => Method::AddChecker,
            Self::Reset => Method::Reset,
            Self::NumJumps(_) => Method::NumJumps,
        }
    }

    fn request(self) -> String {
        let (byte, (row, col)) = match self {
            Self::New(junk) => (junk.into(), (0, 0)),
            Self::AddChecker(who, at) => (u32::from(who), at.into()),
            Self::NumJumps(at) => (0, at.into()),
            Self::Print | Self::Reset => (0, (0, 0)),
        };
        format!("{} {byte} {row} {col}\n", self.method() as u8)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AddChecker(who, at) => {
                write!(f, "addChecker('{who}', {}, {})", at.row(), at.col())
            }
            Self::NumJumps(at) => write!(f, "numJumps{at}"),
            Self::New(_) | Self::Print | Self::Reset => write!(f, "{}()", self.method().name()),
        }
    }
}

pub(crate) struct Reply {
    pub(crate) call: Call,
    /// On both streams.
    pub(crate) printed: String,
    pub(crate) bad_index: Option<BadIndex>,
    /// The number matters only for `numJumps`.
    pub(crate) result: Result<i64, CallFailure>,
}

/// Why a call has no result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CallFailure {
    /// This method is missing or has no body. It may be one that the called method needs.
    Unwritten(Method),
    OtherSignature(Method),
    /// The object is gone.
    Ended(Ending),
}

impl Reply {
    /// A sentence that says why there is no result, if there is none.
    pub(crate) fn failure(&self) -> Option<String> {
        let call = self.call;
        Some(match self.result.err()? {
            CallFailure::Unwritten(method) => format!("{method} is not written yet."),
            CallFailure::OtherSignature(method) => format!(
                "{method} cannot be called. It must be a public method of Board, declared as `{}`.",
                method.signature()
            ),
            CallFailure::Ended(Ending::Normal) => format!("{call} ended the program."),
            CallFailure::Ended(Ending::Crashed(status)) => {
                format!("{call} crashed ({}).", cause_of_crash(status))
            }
            CallFailure::Ended(Ending::Hung(limit)) => {
                format!("{call} did not return within {} s.", limit.as_secs_f64())
            }
            CallFailure::Ended(Ending::Endless) => format!("{call} printed without end."),
        })
    }
}

pub(crate) struct Object {
    pub(crate) class: Rc<Class>,
    pub(crate) timeout: Duration,
    interrupt: Interrupt,
    /// It is started when it is first needed, and again after it has ended.
    driver: Option<DriverProcess>,
}

struct DriverProcess {
    group: ProcessGroup,
    requests: ChildStdin,
    pieces: Receiver<(Stream, Vec<u8>)>,
    unread: Vec<u8>,
}

impl Object {
    pub(crate) fn new(class: Rc<Class>, timeout: Duration, interrupt: &Interrupt) -> Self {
        Self {
            class,
            timeout,
            interrupt: interrupt.clone(),
            driver: None,
        }
    }

    /// Another, which shares not even a global variable with this one.
    pub(crate) fn another(&self) -> Self {
        Self::new(Rc::clone(&self.class), self.timeout, &self.interrupt)
    }

    /// Whether the object is still there. If not, the next call must be [`Call::New`].
    pub(crate) fn is_alive(&self) -> bool {
        self.driver.is_some()
    }

    /// Makes the calls, of which there are too few to fill a pipe. There is a reply for each, unless
    /// the object is lost: the last reply then says how.
    pub(crate) fn call(&mut self, calls: &[Call]) -> Result<Vec<Reply>, Error> {
        let mut driver = self.driver.take().map_or_else(|| self.start(), Ok)?;
        let requests = String::from_iter(calls.iter().map(|call| call.request()));
        // If it has died, reading its reply will tell how.
        let _ = driver.requests.write_all(requests.as_bytes());
        let mut replies = Vec::new();
        for &call in calls {
            let (printed, result) = self.wait_for_reply(&mut driver)?;
            replies.push(self.reply(call, &printed, result));
            // Without a constructor that can be called, there is no object.
            if let Err(CallFailure::Ended(_) | CallFailure::OtherSignature(Method::Constructor)) =
                result
            {
                return Ok(replies);
            }
        }
        // A bad index may have spoiled it, and is reported only once in each process.
        if replies.iter().all(|reply| reply.bad_index.is_none()) {
            self.driver = Some(driver);
        }
        Ok(replies)
    }

    fn start(&self) -> Result<DriverProcess, Error> {
        let mut command = Command::new(&self.class.driver);
        command
            .envs(VARIABLES)
            .current_dir(&self.class.working_folder);
        let (sender, pieces) = mpsc::sync_channel(16);
        let started = process::connect(&mut command, Streams::Merged, sender)
            .and_then(|()| ProcessGroup::start(command));
        let (group, requests) =
            started.map_err(|error| Error::CannotStart(self.class.file.clone(), error))?;
        Ok(DriverProcess {
            group,
            requests,
            pieces,
            unread: Vec::new(),
        })
    }

    fn wait_for_reply(
        &self,
        driver: &mut DriverProcess,
    ) -> Result<(Vec<u8>, Result<i64, CallFailure>), Error> {
        let (mut elapsed, mut last_tick, mut searched) = (Duration::ZERO, Instant::now(), 0);
        let mut ending = None;
        let ending = loop {
            let unread = &mut driver.unread;
            match memmem::find(&unread[searched..], MARKER) {
                Some(at) => searched += at,
                None => searched = unread.len().saturating_sub(MARKER.len()),
            }
            if unread[searched..].starts_with(MARKER)
                && let Some(length) = memchr(b'\n', &unread[searched..])
            {
                let result = self.result(&unread[searched + MARKER.len()..searched + length]);
                let printed = unread.drain(..=searched + length).take(searched).collect();
                return Ok((printed, result));
            }
            if unread.len() > OUTPUT_LIMIT {
                unread.truncate(EXCERPT);
                break Ending::Endless;
            }
            self.interrupt.check().map_err(Error::Interrupted)?;
            elapsed += mem::replace(&mut last_tick, Instant::now())
                .elapsed()
                .min(LONGEST_TICK);
            match (driver.pieces.recv_timeout(POLL), ending) {
                (_, None) if elapsed > self.timeout => break Ending::Hung(self.timeout),
                (_, Some(ending)) if elapsed > GRACE => break ending,
                (Ok((_, piece)), _) => unread.extend(piece),
                // Only a closed pipe shows that all its output has been read.
                (Err(RecvTimeoutError::Disconnected), Some(ending)) => break ending,
                (Err(RecvTimeoutError::Timeout), Some(_)) => {}
                (Err(why), None) => {
                    ending = driver.group.ending();
                    if ending.is_some() {
                        driver.group.kill();
                        elapsed = Duration::ZERO;
                    } else if why == RecvTimeoutError::Disconnected {
                        thread::sleep(POLL / 10);
                    }
                }
            }
        };
        Ok((
            mem::take(&mut driver.unread),
            Err(CallFailure::Ended(ending)),
        ))
    }

    fn result(&self, line: &[u8]) -> Result<i64, CallFailure> {
        let line = String::from_utf8_lossy(line);
        let (word, number) = line.trim().split_once(' ').unwrap_or_default();
        let number: i64 = number.parse().unwrap_or_default();
        match (word, Method::ALL.get(number as usize).copied()) {
            ("uncallable", Some(method))
                if method == Method::Constructor || self.class.mentioned.contains(&method) =>
            {
                Err(CallFailure::OtherSignature(method))
            }
            ("uncallable" | "unwritten", Some(method)) => Err(CallFailure::Unwritten(method)),
            _ => Ok(number),
        }
    }

    fn reply(&self, call: Call, printed: &[u8], result: Result<i64, CallFailure>) -> Reply {
        let text = self.class.stage.in_users_names(&process::text_of(printed));
        let (ours, theirs): (Vec<_>, Vec<_>) = text
            .split_inclusive('\n')
            .partition(|it| BadIndex::is_from_checks(it));
        Reply {
            call,
            printed: theirs.concat(),
            bad_index: ours.into_iter().find_map(BadIndex::reported_in),
            result,
        }
    }
}
