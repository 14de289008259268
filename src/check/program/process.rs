//! Running a program that may crash, hang or never stop printing.

use std::io::{self, Cursor, Read, Write};
use std::process::{ChildStdin, Command};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::group::ProcessGroup;
use super::{Ending, Error, Feed, Run};
use crate::console::Interrupt;
use crate::text::Input;

/// Ample for a debug board at every call of every case.
const OUTPUT_LIMIT: usize = 4 << 20;
/// Standard error is not judged, so only a true flood counts.
const ERROR_LIMIT: usize = 256 << 20;
/// How much is kept of endless output, and of each end of standard error.
const EXCERPT: usize = 64 << 10;
const POLL: Duration = Duration::from_millis(1);
/// A longer gap between two looks at the clock means that gridsh was suspended.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// How long the pipes may stay open once everything has been killed.
const GRACE: Duration = Duration::from_millis(500);
/// How long a typist takes over a line. It only ever decides advice, never a mark.
const TYPING: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 60 } else { 500 });

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

/// Runs a command to its end, or until the `timeout`.
pub(super) fn run(
    command: Command,
    feed: &Feed<'_>,
    timeout: Duration,
    interrupt: &Interrupt,
) -> Result<Run, Error> {
    let name = command.get_program().display().to_string();
    let cannot_start = |error| Error::CannotStart(name.clone(), error);
    let mut group = ProcessGroup::start(command).map_err(cannot_start)?;
    let (sender, pieces) = mpsc::sync_channel(16);
    connect(&mut group, feed, sender).map_err(cannot_start)?;
    let typing = if feed.is_typed {
        TYPING * (2 + feed.input.lines().count() as u32)
    } else {
        Duration::ZERO
    };

    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let (mut ending, mut judged, mut error_length) = (None, 0, 0);
    let (mut elapsed, mut last_tick) = (Duration::ZERO, Instant::now());
    loop {
        interrupt.check().map_err(Error::Interrupted)?;
        let piece = pieces.recv_timeout(POLL);
        let is_idle = piece.is_err();
        match piece {
            Ok((Stream::Output, piece)) => output.extend(piece),
            Ok((Stream::Errors, piece)) => {
                error_length += piece.len();
                errors.extend(piece);
                if errors.len() > 2 * EXCERPT {
                    errors.drain(EXCERPT..errors.len() - EXCERPT);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) if ending.is_some() => break,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
        }
        elapsed += std::mem::replace(&mut last_tick, Instant::now())
            .elapsed()
            .min(LONGEST_TICK);
        if output.len() > OUTPUT_LIMIT || error_length > ERROR_LIMIT {
            output.truncate(EXCERPT);
            ending = Some(Ending::Endless);
            break;
        } else if ending.is_some() && elapsed > GRACE {
            break;
        } else if ending.is_some() {
            continue;
        }
        ending = group
            .ending()
            .or((elapsed > timeout.saturating_add(typing)).then_some(Ending::Hung(timeout)));
        if let Some(is_enough) = feed.is_enough
            && ending.is_none()
            && judged < output.len().min(EXCERPT)
            && (is_idle || output.len() >= EXCERPT)
        {
            judged = output.len();
            ending =
                is_enough(&collect(Ending::Normal, &output, &[])).then_some(Ending::Hung(timeout));
        }
        if ending.is_some() {
            // A child of the program could hold the pipes open for ever.
            group.kill();
            elapsed = Duration::ZERO;
        }
    }
    Ok(collect(ending.unwrap_or(Ending::Normal), &output, &errors))
}

fn collect(ending: Ending, output: &[u8], errors: &[u8]) -> Run {
    let [output, errors] = [output, errors].map(|bytes| {
        let text = decode(bytes);
        // Colour is the program's own affair. Other odd characters are kept, to be shown.
        if text.contains('\x1b') {
            anstream::adapter::strip_str(&text).to_string()
        } else {
            text
        }
    });
    Run {
        ending,
        output,
        errors,
    }
}

/// Text in any of the forms in which people save it.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut input = Input::new(Cursor::new(bytes.to_vec())).allowing_binary();
    while matches!(input.read_more(&mut io::sink()), Ok(true)) {}
    String::from_utf8_lossy(input.buffered()).into_owned()
}

/// Gives each pipe a thread, so that none of them can block the clock.
fn connect(
    group: &mut ProcessGroup,
    feed: &Feed<'_>,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let (stdin, stdout, stderr) = group.take_pipes().ok_or(io::ErrorKind::BrokenPipe)?;
    let (input, is_typed) = (
        feed.input.clone() + if feed.adds_enter { "\n" } else { "" },
        feed.is_typed,
    );
    // A program is free not to read its input.
    thread::Builder::new().spawn(move || drop(write_input(stdin, &input, is_typed)))?;
    forward(stdout, Stream::Output, sender.clone())?;
    forward(stderr, Stream::Errors, sender)
}

fn write_input(mut stdin: ChildStdin, input: &str, is_typed: bool) -> io::Result<()> {
    if !is_typed {
        return stdin.write_all(input.as_bytes());
    }
    for line in input.split_inclusive('\n') {
        stdin.write_all(line.as_bytes())?;
        // A slow starter must not find two lines waiting. Only Linux tells what is still unread.
        #[cfg(target_os = "linux")]
        for _ in (0..5000)
            .take_while(|_| rustix::io::ioctl_fionread(&stdin).is_ok_and(|unread| unread > 0))
        {
            thread::sleep(POLL);
        }
        thread::sleep(TYPING);
    }
    Ok(())
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let reader = move || {
        let mut piece = vec![0; 64 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut piece) {
            if sender.send((stream, piece[..length].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(reader).map(drop)
}
