//! Reading the lines of a command file.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use super::{IntoStop, Stop};
use crate::exercise::is_all_numbers;
use crate::syntax::{Scanner, quoted};
use crate::text::{Input, ReadError, STDIN, Span, for_system_shell};

/// An open file, usually of commands to be read a line at a time.
pub(crate) struct Script {
    pub(crate) file: OpenFile,
    pub(super) input: Input,
    /// The number of the line that was read last, counted from 1.
    line_number: u64,
}

/// What the shell knows of a script while it runs.
#[derive(Clone, Default)]
pub(crate) struct OpenFile {
    pub(super) name: String,
    /// The folder from which the script's relative paths start.
    pub(super) folder: PathBuf,
    /// The script's real path, which is the same under every name.
    pub(super) identity: Option<PathBuf>,
}

impl Script {
    /// Opens the file at `contents`, as if it were at `path`.
    pub(crate) fn open_as(path: &Path, contents: &Path) -> Result<Self, Stop> {
        let name = path.display().to_string();
        let input = Input::open(contents).map_err(|error| Stop::unreadable(&name, error))?;
        let mut script = Self::new(name, input);
        script.file.identity = path.canonicalize().or(contents.canonicalize()).ok();
        // A stream such as `/dev/stdin` is in no real folder, so its paths start from the current
        // one.
        if contents.is_file() && !path.starts_with("/dev") {
            script.file.folder = path.parent().unwrap_or(path).to_owned();
        }
        Ok(script)
    }

    pub(crate) fn standard_input() -> Self {
        Self::new(STDIN.to_owned(), Input::new(io::stdin()))
    }

    pub(crate) fn in_memory(name: &str, text: impl Into<Vec<u8>>) -> Self {
        Self::new(name.to_owned(), Input::new(Cursor::new(text.into())))
    }

    fn new(name: String, input: Input) -> Self {
        let file = OpenFile {
            name,
            ..OpenFile::default()
        };
        Self {
            file,
            input,
            line_number: 0,
        }
    }

    /// `FILE:LINE`.
    fn place(&self, line_number: u64) -> String {
        format!("{}:{line_number}", self.file.name)
    }

    /// Reads the next line into `line`, with U+FFFD for any bytes that are not UTF-8.
    pub(crate) fn read(&mut self, line: &mut Line, out: &mut dyn io::Write) -> Result<bool, Stop> {
        self.line_number += 1;
        let bytes = match self.input.line(out) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Ok(false),
            Err(error @ ReadError::LineTooLong) => {
                return Err(error
                    .failed()
                    .on_line("", Some(self.place(self.line_number))));
            }
            Err(error) => return Err(Stop::unreadable(&self.file.name, error)),
        };
        (line.number, line.bad_byte) = (self.line_number, None);
        match str::from_utf8(bytes) {
            Ok(text) => text.clone_into(&mut line.text),
            Err(error) => {
                line.text = String::from_utf8_lossy(bytes).into_owned();
                let comment = Scanner::comment_start(&line.text);
                line.bad_byte = Some(error.valid_up_to()).filter(|&at| at < comment);
            }
        }
        Ok(true)
    }

    /// Whether this line, or a line soon after, holds only numbers. No command looks like that.
    fn looks_like_cases(&self, line: &str) -> bool {
        let ahead = self.input.buffered();
        let ahead = String::from_utf8_lossy(&ahead[..ahead.len().min(1000)]);
        is_all_numbers(line) || ahead.lines().take(10).any(is_all_numbers)
    }

    /// Says where in this script a failure arose.
    pub(crate) fn locate(&self, stop: Stop, line: &Line) -> Stop {
        let is_own = matches!(&stop, Stop::Failed(failure) if !failure.is_from_inner_file());
        let stop = stop.on_line(&line.text, Some(self.place(line.number)));
        if !(is_own && self.looks_like_cases(&line.text)) {
            return stop;
        }
        let (outside, inside) = match self.file.identity {
            Some(_) => (
                format!(" {}", for_system_shell(&self.file.name)),
                quoted(&self.file.name),
            ),
            None => (String::new(), "FILE".to_owned()),
        };
        stop.with_note(format!(
            "This looks like a checkers file. Use `gridsh checkers{outside}`, or `batch {inside}` in the shell."
        ))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
    /// The place of the first byte that is not UTF-8, unless that byte is in the line's comment.
    bad_byte: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
#[error("This line is not UTF-8 text. Save the file as UTF-8.")]
struct NotUtf8;

impl Line {
    pub(crate) fn new(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            ..Self::default()
        }
    }

    pub(super) fn check(&self) -> Result<(), Stop> {
        let Some(start) = self.bad_byte else {
            return Ok(());
        };
        let end = start + char::REPLACEMENT_CHARACTER.len_utf8();
        Err(NotUtf8.at(Span { start, end }))
    }
}
