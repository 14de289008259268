//! Running a program that may crash, hang or never stop printing.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::group::ProcessGroup;
use super::{Ending, Error, Run};
use crate::console::Interrupt;
use crate::text::decoded;

/// Ample for a debug board at every call of every case.
pub(crate) const OUTPUT_LIMIT: usize = 4 << 20;
/// Standard error is not judged, so only a true flood counts.
const ERROR_LIMIT: usize = 256 << 20;
/// How much is kept of endless output, and of each end of standard error.
pub(crate) const EXCERPT: usize = 64 << 10;
const POLL: Duration = Duration::from_millis(1);
/// A longer gap between two looks at the clock means that gridsh was suspended.
pub(crate) const LONGEST_TICK: Duration = Duration::from_millis(100);
/// How long to wait for the rest of the output once everything has been killed. A busy machine
/// may need some of this time. Only a child that escaped with the pipes open uses all of it.
pub(crate) const GRACE: Duration = Duration::from_secs(5);
/// How long a typist takes over a line. It only ever decides advice, never a mark.
const TYPING: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 60 } else { 500 });

#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Output,
    Errors,
}

/// An input, and how to give it.
#[derive(Default)]
pub(crate) struct Feed<'a> {
    pub(crate) input: String,
    /// Whether standard input has one more empty line.
    pub(crate) adds_enter: bool,
    /// Whether it comes a line at a time, as from a keyboard.
    pub(crate) is_typed: bool,
    /// If this accepts the output so far, the program is stopped, and counts as hung.
    pub(crate) is_enough: Option<&'a dyn Fn(&Run) -> bool>,
    pub(crate) streams: Streams,
}

/// Where a program's output and errors go.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Streams {
    #[default]
    Pipes,
    /// Into one pipe, in order, all as output.
    Merged,
    /// On Linux the output goes to a terminal, so that a program that gridsh did not build
    /// keeps no line in a buffer.
    Terminal,
}

/// Runs a command to its end, or until the `timeout`.
pub(crate) fn run(
    mut command: Command,
    feed: &Feed<'_>,
    timeout: Duration,
    interrupt: &Interrupt,
) -> Result<Run, Error> {
    let name = command.get_program().display().to_string();
    let cannot_start = |error| Error::CannotStart(name.clone(), error);
    let (sender, pieces) = mpsc::sync_channel(16);
    connect(&mut command, feed.streams, sender).map_err(cannot_start)?;
    let (mut group, stdin) = ProcessGroup::start(command).map_err(cannot_start)?;
    let (enter, is_typed) = (if feed.adds_enter { "\n" } else { "" }, feed.is_typed);
    let input = feed.input.clone() + enter;
    // A program is free not to read its input.
    let writer = move || drop(write_input(stdin, &input, is_typed));
    thread::Builder::new().spawn(writer).map_err(cannot_start)?;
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
            let last_line_end = output.iter().take(EXCERPT).rposition(|&byte| byte == b'\n');
            output.truncate(last_line_end.unwrap_or(EXCERPT));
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
    Run {
        ending,
        output: text_of(output),
        errors: text_of(errors),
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

/// Gives each pipe a thread, so that none of them can block the clock.
pub(crate) fn connect(
    command: &mut Command,
    streams: Streams,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let ((output, to_output), (errors, to_errors)) = (io::pipe()?, io::pipe()?);
    command.stderr(if streams == Streams::Merged {
        to_output.try_clone()?
    } else {
        to_errors
    });
    forward(errors, Stream::Errors, sender.clone())?;
    match (streams == Streams::Terminal).then(open_terminal) {
        Some(Ok((screen, to_screen))) => {
            command.stdout(to_screen);
            forward(screen, Stream::Output, sender)
        }
        _ => {
            command.stdout(to_output);
            forward(output, Stream::Output, sender)
        }
    }
}

/// The two ends of a new terminal that passes every byte on as it is.
fn open_terminal() -> io::Result<(File, Stdio)> {
    #[cfg(target_os = "linux")]
    {
        use rustix::pty::{self, OpenptFlags};
        use rustix::{fs, termios};

        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let ours = pty::openpt(flags)?;
        pty::unlockpt(&ours)?;
        let theirs = fs::open(
            pty::ptsname(&ours, Vec::new())?,
            flags.into(),
            fs::Mode::empty(),
        )?;
        let mut modes = termios::tcgetattr(&theirs)?;
        modes.make_raw();
        termios::tcsetattr(&theirs, termios::OptionalActions::Now, &modes)?;
        Ok((ours.into(), theirs.into()))
    }
    #[cfg(not(target_os = "linux"))]
    Err(io::ErrorKind::Unsupported.into())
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
        // Linux can report that a terminal is closed just before its last bytes arrive.
        // A second read waits for them.
        while let Ok(length @ 1..) = pipe.read(&mut piece).or_else(|_| pipe.read(&mut piece)) {
            if sender.send((stream, piece[..length].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(reader).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each read gives the next of these. `None` is the error of a closed terminal.
    struct Terminal(std::vec::IntoIter<Option<&'static str>>);

    impl Read for Terminal {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let text = self.0.next().flatten().ok_or(io::ErrorKind::Other)?;
            text.as_bytes().read(buffer)
        }
    }

    #[test]
    fn bytes_that_arrive_after_the_terminal_is_closed_are_kept() {
        let reads = vec![Some("the number of jumps"), None, Some(" is 2\n")];
        let (sender, pieces) = mpsc::sync_channel(16);
        forward(Terminal(reads.into_iter()), Stream::Output, sender).unwrap();
        let output = Vec::from_iter(pieces.iter().flat_map(|(_, piece)| piece));
        assert_eq!(text_of(&output), "the number of jumps is 2\n");
    }
}
