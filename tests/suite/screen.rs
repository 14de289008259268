//! A real pseudo-terminal with a screen emulator on the other end.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{Folder, GRIDSH, SEARCH_PATH};

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_D: &str = "\x04";
pub(crate) const CTRL_R: &str = "\x12";
pub(crate) const CTRL_U: &str = "\x15";
/// Under the home folder.
pub(crate) const HISTORY: &str = ".local/state/gridsh/history";

/// Reached only when a test fails.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    _master: Box<dyn MasterPty + Send>,
    _home: Folder,
}

impl Terminal {
    /// The shell at its first prompt, in a window tall enough for nothing to scroll away.
    pub(crate) fn shell(home: &Folder) -> Self {
        Self::start(home, "exec gridsh", 80, 400).at_prompt()
    }

    /// Runs a line of `sh`, which finds `gridsh` on its path.
    pub(crate) fn start(home: &Folder, line: &str, cols: u16, rows: u16) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", line]);
        command.cwd(home.path(""));
        command.env_clear();
        command.env("PATH", search_path());
        command.env("HOME", home.path(""));
        command.env("TERM", "xterm-256color");
        let child = pty.slave.spawn_command(command).unwrap();

        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::sync_channel(4);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                if sender.send(bytes[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            child,
            keyboard,
            output,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            _master: pty.master,
            _home: home.clone(),
        }
    }

    pub(crate) fn at_prompt(mut self) -> Self {
        self.wait_until("a prompt", Self::is_at_empty_prompt);
        self
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| format!("{}\n", row.trim_end()))
            .collect::<String>()
            .trim_end()
            .to_owned()
    }

    /// The cursor's line up to the cursor, which leaves out any hint.
    pub(crate) fn line(&self) -> String {
        let (row, col) = self.screen().cursor_position();
        let text = self.screen().rows(0, col).nth(row.into()).unwrap();
        format!("{text:0$}", usize::from(col))
    }

    pub(crate) fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Types a line, and returns what appears between it and the next prompt.
    #[track_caller]
    pub(crate) fn enter(&mut self, line: &str) -> String {
        let row = self.screen().cursor_position().0;
        self.press(line).press("\r");
        self.wait_until("the next prompt", |t| {
            t.screen().cursor_position().0 > row && t.is_at_empty_prompt()
        });
        let (text, end) = (self.text(), self.screen().cursor_position().0);
        text.split_inclusive('\n')
            .take(end.into())
            .skip(usize::from(row) + 1)
            .collect()
    }

    /// Forgets the screen above the prompt.
    pub(crate) fn clear(&mut self) {
        self.press("\x0c");
        self.wait_until("a clear screen", |t| {
            t.screen().cursor_position().0 == 0 && t.is_at_empty_prompt()
        });
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub(crate) fn sees_line(&mut self, line: &str) -> &mut Self {
        self.wait_until(line, |terminal| terminal.line() == line)
    }

    /// Reads to the end of the output, and returns the exit status.
    pub(crate) fn status(&mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(mpsc::RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.text()),
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().exit_code();
                }
            }
        }
    }

    pub(crate) fn is_at_empty_prompt(&self) -> bool {
        let line = self.line();
        let line = line.trim_start_matches("lesson ");
        let object = line
            .strip_prefix("checkers ")
            .and_then(|rest| rest.strip_suffix("> "));
        ["knight> ", "boxes> ", "checkers> ", "your guess> "].contains(&line)
            || matches!(object, Some(name) if !name.contains([' ', '>']))
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            match deadline
                .checked_duration_since(Instant::now())
                .map(|left| self.output.recv_timeout(left))
            {
                Some(Ok(bytes)) => self.parser.process(&bytes),
                _ => panic!("never saw {what:?} on:\n{}", self.text()),
            }
        }
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The usual path, with the built `gridsh` first.
pub(crate) fn search_path() -> String {
    let ours = std::path::Path::new(GRIDSH).parent().unwrap();
    format!("{}:{}", ours.display(), SEARCH_PATH.display())
}
