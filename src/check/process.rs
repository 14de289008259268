//! Running a program that may crash, hang or never stop printing, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{self, Cursor, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::TERM_SIGNALS;

use super::examine::Abort;
use crate::console::Interrupt;
use crate::text::Input;

/// Ample for a debug board at every call of every case.
const OUTPUT_LIMIT: usize = 4 << 20;
/// How much of the end of standard error is kept, to explain a crash.
const ERROR_TAIL: usize = 4096;
const POLL: Duration = Duration::from_millis(1);
/// How long the pipes may stay open once everything has been killed.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Normal,
    Crashed(ExitStatus),
    Hung(Duration),
    Endless,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) output: String,
    pub(super) errors: String,
}

pub(super) struct Runner<'a> {
    program: &'a [OsString],
    timeout: Duration,
    interrupt: Interrupt,
}

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a [OsString], timeout: Duration, interrupt: Interrupt) -> Self {
        // The program has a process group of its own, so no signal meant for us reaches it.
        TERM_SIGNALS
            .iter()
            .for_each(|&signal| interrupt.catch(signal));
        #[cfg(unix)]
        interrupt.catch(signal_hook::consts::SIGHUP);
        Self {
            program,
            timeout,
            interrupt,
        }
    }

    pub(super) fn run(&self, input: String) -> Result<Run, Abort> {
        let would_not_start = |error| {
            let name = self.program.first().map(|name| name.display().to_string());
            Abort::WouldNotStart(name.unwrap_or_default(), error)
        };
        let mut group = ProcessGroup::start(self.program).map_err(would_not_start)?;
        let (sender, pieces) = mpsc::sync_channel(16);
        group.connect(input, sender).map_err(would_not_start)?;

        let (mut output, mut errors) = (Vec::new(), Vec::new());
        let mut ending = None;
        let mut since = Instant::now();
        loop {
            self.interrupt.check()?;
            match pieces.recv_timeout(POLL) {
                Ok((Stream::Output, piece)) => output.extend(piece),
                Ok((Stream::Errors, piece)) => {
                    errors.extend(piece);
                    errors.drain(..errors.len().saturating_sub(ERROR_TAIL));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) if ending.is_some() => break,
                Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            }
            if output.len() > OUTPUT_LIMIT {
                ending = Some(Ending::Endless);
                break;
            }
            if ending.is_none() {
                ending = group
                    .ending()
                    .or((since.elapsed() > self.timeout).then_some(Ending::Hung(self.timeout)));
                if ending.is_some() {
                    // A child of the program could hold the pipes open for ever.
                    group.kill();
                    since = Instant::now();
                }
            } else if since.elapsed() > GRACE {
                break;
            }
        }
        let ending = ending.unwrap_or(Ending::Normal);
        Ok(Run {
            ending,
            output: decode(output),
            errors: decode(errors),
        })
    }
}

fn decode(bytes: Vec<u8>) -> String {
    let mut input = Input::new(Cursor::new(bytes)).allowing_binary();
    while matches!(input.read_more(&mut io::sink()), Ok(true)) {}
    String::from_utf8_lossy(input.buffered()).into_owned()
}

/// A program and everything that it starts. All are killed when this is dropped.
struct ProcessGroup {
    child: Child,
    is_killed: bool,
}

impl ProcessGroup {
    fn start(program: &[OsString]) -> io::Result<Self> {
        let (name, arguments) = program.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(name);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(target_os = "linux")]
        super::strays::adopt();
        Ok(Self {
            child: command.spawn()?,
            is_killed: false,
        })
    }

    /// Gives each pipe a thread, so that none of them can block the clock.
    fn connect(&mut self, input: String, sender: SyncSender<(Stream, Vec<u8>)>) -> io::Result<()> {
        if let Some(mut stdin) = self.child.stdin.take() {
            // A program is free not to read its input.
            thread::Builder::new().spawn(move || drop(stdin.write_all(input.as_bytes())))?;
        }
        forward(self.child.stdout.take(), Stream::Output, sender.clone())?;
        forward(self.child.stderr.take(), Stream::Errors, sender)
    }

    fn ending(&mut self) -> Option<Ending> {
        let status = self.child.try_wait().ok()??;
        Some(if status.success() {
            Ending::Normal
        } else {
            Ending::Crashed(status)
        })
    }

    /// Errors here only mean that there was nothing left to kill.
    fn kill(&mut self) {
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
        #[cfg(target_os = "linux")]
        super::strays::kill();
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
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
