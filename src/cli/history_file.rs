//! History on disk: plain text, a line for each line entered.
//!
//! The file is only ever appended to, a whole line in one write, so neither a second shell nor a
//! kill can lose anything. rustyline's own file is rewritten in place, which can.

use std::collections::VecDeque;
use std::env;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::console::Console;
use crate::shell::HISTORY_LENGTH;
use crate::text::{Input, ReadError, io_cause};

pub(super) struct HistoryFile {
    /// `None` if there is to be no file, or it has proved unusable.
    path: Option<PathBuf>,
    has_warned: bool,
}

impl HistoryFile {
    pub(super) fn locate() -> Self {
        let path = match env::var_os("GRIDSH_HISTORY") {
            Some(path) => Some(PathBuf::from(path)).filter(|path| !path.as_os_str().is_empty()),
            None => etcetera::choose_base_strategy().ok().map(|folders| {
                folders
                    .state_dir()
                    .unwrap_or_else(|| folders.data_dir())
                    .join("gridsh/history")
            }),
        };
        Self {
            path,
            has_warned: false,
        }
    }

    /// The last lines, oldest first. Whatever can be read of a damaged file is kept.
    pub(super) fn load(&mut self, console: &mut Console) -> io::Result<VecDeque<String>> {
        let mut lines = VecDeque::new();
        // Reading a device or a pipe could block for ever.
        let Some(path) = self
            .path
            .clone()
            .filter(|path| path.is_file() || path.is_dir())
        else {
            return Ok(lines);
        };
        match read(&path, &mut lines) {
            Ok(0) => {}
            Ok(damaged) => self.warn(
                console,
                &path,
                &format!("{damaged} of its lines are not text, or too long."),
            )?,
            Err(error) => {
                self.path = None;
                self.warn(
                    console,
                    &path,
                    &format!("{error} New lines will not be saved."),
                )?;
            }
        }
        Ok(lines)
    }

    pub(super) fn append(&mut self, line: &str, console: &mut Console) -> io::Result<()> {
        let Some(path) = self.path.clone().filter(|_| is_text(line)) else {
            return Ok(());
        };
        match append(&path, line) {
            Ok(()) => Ok(()),
            Err(error) => self.warn(
                console,
                &path,
                &format!("{}. New lines will not be saved.", io_cause(&error)),
            ),
        }
    }

    fn warn(&mut self, console: &mut Console, path: &Path, trouble: &str) -> io::Result<()> {
        if std::mem::replace(&mut self.has_warned, true) {
            return Ok(());
        }
        console.warn(format_args!(
            "warning: history file {}: {trouble}",
            path.display()
        ))
    }
}

/// A NUL is what a crash leaves in a file, and the terminal would obey an escape that is recalled.
/// A paste of several lines could not be read back as one entry.
fn is_text(line: &str) -> bool {
    !line.contains(['\0', '\x1b', '\n'])
}

/// Returns how many lines were skipped as damaged.
fn read(path: &Path, lines: &mut VecDeque<String>) -> Result<u64, ReadError> {
    let mut input = Input::open(path)?.allowing_binary();
    let mut damaged = 0;
    loop {
        let line = match input.line(&mut io::sink()) {
            Ok(Some(line)) => line,
            Ok(None) => return Ok(damaged),
            Err(ReadError::LineTooLong) => {
                damaged += 1;
                input.finish_line(&mut io::sink())?;
                continue;
            }
            Err(error) => return Err(error),
        };
        match str::from_utf8(line).ok().filter(|line| is_text(line)) {
            Some(line) if line.trim().is_empty() => {}
            Some(line) => {
                if lines.len() == HISTORY_LENGTH {
                    lines.pop_front();
                }
                lines.push_back(line.to_owned());
            }
            None => damaged += 1,
        }
    }
}

fn append(path: &Path, line: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).append(true).create(true).open(path)?;

    if matches!(byte_at(&mut file, SeekFrom::Start(0)), Some(0xFE | 0xFF)) {
        return Err(io::Error::new(
            ErrorKind::InvalidData,
            "It is not UTF-8, and is left as it is",
        ));
    }
    let is_unfinished = byte_at(&mut file, SeekFrom::End(-1)).is_some_and(|last| last != b'\n');
    file.write_all(format!("{}{line}\n", if is_unfinished { "\n" } else { "" }).as_bytes())
}

fn byte_at(file: &mut File, place: SeekFrom) -> Option<u8> {
    let mut byte = [0];
    file.seek(place)
        .and_then(|_| file.read_exact(&mut byte))
        .ok()
        .map(|()| byte[0])
}
