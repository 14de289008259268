//! Starting a process that cannot hang the tests.

use std::io;
use std::ops::{Deref, DerefMut};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Reached only when a test fails.
const DEADLINE: Duration = Duration::from_secs(300);

/// A process that is killed at the deadline, unless this has been dropped by then.
pub(crate) struct Running {
    child: Child,
    _watchdog: Sender<()>,
}

pub(crate) trait WithDeadline {
    fn start(&mut self) -> io::Result<Running>;

    /// Runs the command with no input, and returns all that it printed.
    fn finish(&mut self) -> io::Result<Output>;
}

impl WithDeadline for Command {
    fn start(&mut self) -> io::Result<Running> {
        let child = self.spawn()?;
        let id = child.id().to_string();
        let (_watchdog, dropped) = mpsc::channel();
        thread::spawn(move || {
            if dropped.recv_timeout(DEADLINE) == Err(RecvTimeoutError::Timeout) {
                let _ = match cfg!(windows) {
                    true => Command::new("taskkill").args(["/f", "/pid", &id]).status(),
                    false => Command::new("sh").args(["-c", "kill -9 $0", &id]).status(),
                };
            }
        });
        Ok(Running { child, _watchdog })
    }

    fn finish(&mut self) -> io::Result<Output> {
        self.stdin(Stdio::null());
        self.stdout(Stdio::piped()).stderr(Stdio::piped());
        self.start()?.wait_with_output()
    }
}

impl Running {
    pub(crate) fn wait_with_output(self) -> io::Result<Output> {
        self.child.wait_with_output()
    }
}

impl Deref for Running {
    type Target = Child;

    fn deref(&self) -> &Child {
        &self.child
    }
}

impl DerefMut for Running {
    fn deref_mut(&mut self) -> &mut Child {
        &mut self.child
    }
}
