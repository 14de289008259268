//! The pipes, or the terminal, through which gridsh reads what a program prints.

use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::SyncSender;
use std::thread;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Output,
    Errors,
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

/// Gives each pipe a thread, so that none of them can block the clock.
pub(super) fn connect(
    command: &mut Command,
    streams: Streams,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let (output, to_output) = io::pipe()?;
    let (errors, to_errors) = io::pipe()?;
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
    use std::sync::mpsc;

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
        let output: Vec<_> = pieces.iter().flat_map(|(_, piece)| piece).collect();
        assert_eq!(output, b"the number of jumps is 2\n");
    }
}
