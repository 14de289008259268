//! Running a program that may crash, hang or never stop printing.

use std::io::{self, PipeReader, Write};
use std::process::Command;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::group::ProcessGroup;
use super::limits::{self, Limit};
use super::streams::{Stream, Streams, connect};
use super::work_folder::WorkFolder;
use super::{Ending, Error, Run};
use crate::console::Interrupt;
use crate::text::decoded;

/// Ample for a debug board at every call of every case.
const OUTPUT_LIMIT: usize = 4 << 20;
/// Standard error is not judged, so only a true flood counts.
const ERROR_LIMIT: usize = 256 << 20;
/// How much is kept of endless output, and of each end of standard error.
pub(crate) const EXCERPT: usize = 64 << 10;
const POLL: Duration = Duration::from_millis(1);
/// The least time between two looks at the limits. One look in ten is at all the processes.
const LIMITS_POLL: Duration = Duration::from_millis(2);
/// A longer gap between two looks at the clock means that gridsh was suspended.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// How long to wait for the rest of the output once everything has been killed. A busy machine
/// may need some of this time. Only a child that escaped with the pipes open uses all of it.
const GRACE: Duration = Duration::from_secs(5);

/// What a program is given besides the file of `--input-file`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum InputWay {
    /// The input is on standard input too. This is for a program that opens the file by itself.
    #[default]
    StandardInput,
    /// Standard input holds the file's name, for a program that asks for it.
    NameAsked,
    /// The file's name is also the program's first argument.
    Argument,
}

/// An input, and how to give it.
#[derive(Clone, Default)]
pub(crate) struct Feed<'a> {
    pub(crate) input: String,
    pub(crate) way: InputWay,
    /// Whether standard input has one more empty line.
    pub(crate) adds_enter: bool,
    /// Whether the input lacks its end on purpose, so that even a right program may never stop.
    pub(crate) is_cut_short: bool,
    /// If this accepts the output so far, the program is stopped, and counts as hung.
    pub(crate) is_enough: Option<&'a dyn Fn(&Run) -> bool>,
    pub(crate) streams: Streams,
}

/// How long a program may run, and how many bytes it may print, before it is stopped.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    pub(crate) time: Duration,
    pub(crate) output: usize,
    /// Whether the other limits apply too. They do not to a compiler.
    pub(crate) has_limits: bool,
}

impl Patience {
    pub(crate) fn new(time: Duration) -> Self {
        Self {
            time,
            output: OUTPUT_LIMIT,
            has_limits: true,
        }
    }
}

/// A program that has been started, and what it has printed so far.
pub(crate) struct Process {
    group: ProcessGroup,
    folder: Option<Rc<WorkFolder>>,
    pieces: Receiver<(Stream, Vec<u8>)>,
    pub(crate) output: Vec<u8>,
    errors: Vec<u8>,
    error_length: usize,
    /// How many times gridsh has looked at the limits.
    looks: u64,
    /// The ending is known before all the output has been read.
    ending: Option<Ending>,
    /// How long the program has been waited for, and the processor time that it may use in all.
    waited: Duration,
    processor_time: Duration,
}

impl Process {
    /// The program may write in the temporary `folder`, if there is one.
    pub(crate) fn start(
        mut command: Command,
        input: PipeReader,
        streams: Streams,
        folder: Option<Rc<WorkFolder>>,
    ) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(16);
        connect(command.stdin(input), streams, sender)?;
        Ok(Self {
            group: ProcessGroup::start(command)?,
            folder,
            pieces,
            output: Vec::new(),
            errors: Vec::new(),
            error_length: 0,
            looks: 0,
            ending: None,
            waited: Duration::ZERO,
            processor_time: Duration::ZERO,
        })
    }

    /// Collects output until the program ends or is stopped. Returns `None` sooner if `is_enough`
    /// says so. That function is given the output, and whether the program has fallen silent.
    pub(crate) fn wait(
        &mut self,
        patience: Patience,
        interrupt: &Interrupt,
        mut is_enough: impl FnMut(&[u8], bool) -> bool,
    ) -> Result<Option<Ending>, Error> {
        // One process may serve many calls, so its limit grows by the time that they have had.
        let allowed = patience.time.saturating_mul(2).saturating_add(self.waited);
        if patience.has_limits && self.ending.is_none() && allowed > self.processor_time {
            self.processor_time = allowed.saturating_add(Duration::from_secs(1));
            limits::set(self.group.id(), self.processor_time);
        }
        let mut next_look = LIMITS_POLL;
        let mut elapsed = Duration::ZERO;
        let mut last_tick = Instant::now();
        let mut is_silent = false;
        // How much had been printed when the program was last seen within its limits.
        let mut in_time = self.output.len();
        while !is_enough(&self.output, is_silent) {
            interrupt.check().map_err(Error::Interrupted)?;
            let piece = self.pieces.recv_timeout(POLL);
            is_silent = piece.is_err();
            match piece {
                Ok((stream, piece)) => self.take(stream, piece),
                Err(RecvTimeoutError::Timeout) => {}
                // Only a closed pipe shows that all the output has been read.
                Err(_) if self.ending.is_some() => return Ok(self.finish(in_time)),
                Err(_) => thread::sleep(POLL / 10),
            }
            let tick = mem::replace(&mut last_tick, Instant::now());
            let tick = tick.elapsed().min(LONGEST_TICK);
            elapsed += tick;
            self.waited += tick;
            if self.output.len() > patience.output || self.error_length > ERROR_LIMIT {
                self.output.truncate(EXCERPT);
                let last_line_end = memchr::memrchr(b'\n', &self.output);
                self.output.truncate(last_line_end.unwrap_or(EXCERPT));
                return Ok(Some(Ending::Endless));
            } else if self.ending.is_some() && elapsed > GRACE {
                return Ok(self.finish(in_time));
            } else if self.ending.is_none() {
                let mut limit = None;
                let hang = (elapsed > patience.time).then_some(Ending::Hung(patience.time));
                if patience.has_limits && elapsed > next_look {
                    let has_peaked = limits::has_peaked(self.group.id());
                    limit = self.exceeded_limit(has_peaked).map(Ending::OverLimit);
                    if limit.is_none() && has_peaked.is_some() {
                        in_time = self.output.len();
                    }
                    next_look = elapsed + LIMITS_POLL.max(20 * last_tick.elapsed());
                }
                if let Some(ending) = limit
                    .or_else(|| self.group.ending(patience.has_limits))
                    .or(hang)
                {
                    self.stop(ending);
                    elapsed = Duration::ZERO;
                }
            }
        }
        Ok(None)
    }

    fn take(&mut self, stream: Stream, piece: Vec<u8>) {
        let Stream::Errors = stream else {
            return self.output.extend(piece);
        };
        self.error_length += piece.len();
        self.errors.extend(piece);
        if self.errors.len() > 2 * EXCERPT {
            self.errors.drain(EXCERPT..self.errors.len() - EXCERPT);
        }
    }

    fn exceeded_limit(&mut self, has_peaked: Option<bool>) -> Option<Limit> {
        self.looks += 1;
        let is_over = has_peaked == Some(true)
            || (self.looks.is_multiple_of(10)
                && limits::use_too_much_memory(&self.group.members()));
        let memory = is_over.then_some(Limit::Memory);
        memory.or_else(|| limits::on_files(self.folder.as_deref()))
    }

    /// Also ends the program's children, which could hold the pipes open for ever. The files are
    /// measured once more, so a program cannot pass a limit by ending quickly.
    fn stop(&mut self, ending: Ending) {
        self.group.kill();
        let limit = limits::on_files(self.folder.as_deref());
        self.ending
            .get_or_insert(limit.map_or(ending, Ending::OverLimit));
    }

    /// How far a program gets beyond a limit is luck, so what it has printed there is dropped.
    fn finish(&mut self, printed_in_time: usize) -> Option<Ending> {
        if let Some(Ending::OverLimit(Limit::Memory | Limit::FileSize | Limit::DiskRoom)) =
            self.ending
        {
            self.output.truncate(printed_in_time);
        }
        self.ending
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.kill();
        self.folder.iter().for_each(|folder| folder.restore());
    }
}

/// Runs a command to its end, or until it is stopped.
pub(super) fn run(
    command: Command,
    folder: Option<Rc<WorkFolder>>,
    feed: &Feed<'_>,
    patience: Patience,
    interrupt: &Interrupt,
) -> Result<Run, Error> {
    let name = command.get_program().display().to_string();
    let cannot_start = |error| Error::CannotStart(name.clone(), error);
    let (mut unread, mut stdin) = io::pipe()?;
    let started = Process::start(command, unread.try_clone()?, feed.streams, folder);
    let mut process = started.map_err(cannot_start)?;
    let input = feed.input.clone() + if feed.adds_enter { "\n" } else { "" };
    let input_length = input.len() as u64;
    // A program is free not to read its input.
    let writer = move || drop(stdin.write_all(input.as_bytes()));
    thread::Builder::new().spawn(writer).map_err(cannot_start)?;

    let mut judged = 0;
    let is_enough = |output: &[u8], is_silent| {
        let is_due = judged < output.len().min(EXCERPT) && (is_silent || output.len() >= EXCERPT);
        feed.is_enough.filter(|_| is_due).is_some_and(|is_enough| {
            judged = output.len();
            is_enough(&collect(
                Ending::Hung(patience.time),
                whole_lines(output),
                &[],
            ))
        })
    };
    let mut ending = process.wait(patience, interrupt, is_enough)?;
    if ending.is_none() {
        process.stop(Ending::Hung(patience.time));
        ending = process.wait(patience, interrupt, |_, _| false)?;
    }
    let ending = ending.unwrap_or(Ending::Normal);
    let run = collect(ending, &process.output, &process.errors);
    // Once the program is dead, the pipe holds all that it has not read.
    drop(process);
    Ok(Run {
        has_read_input: io::copy(&mut unread, &mut io::sink())? < input_length,
        ..run
    })
}

/// The program may still be writing its last line.
fn whole_lines(output: &[u8]) -> &[u8] {
    &output[..memchr::memrchr(b'\n', output).map_or(0, |end| end + 1)]
}

fn collect(ending: Ending, output: &[u8], errors: &[u8]) -> Run {
    Run {
        ending,
        output: text_of(output),
        errors: text_of(errors),
        has_read_input: true,
    }
}

/// Colour is the program's own affair. Other odd characters are kept, to be shown.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    let text = decoded(bytes);
    if text.contains('\x1b') {
        anstream::adapter::strip_str(&text).to_string()
    } else {
        text
    }
}
