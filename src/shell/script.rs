//! Command files: reading their lines, and running them.

use std::borrow::Cow;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use super::syntax::Scanner;
use super::{Cause, Failure, Session, Stop};
use crate::exercise::is_all_numbers;
use crate::text::{Input, ReadError, STDIN, Span};

const SOURCE_DEPTH: usize = 32;

/// Commands to be read a line at a time.
pub(crate) struct Script {
    pub(super) file: OpenFile,
    input: Input,
    line_number: u64,
}

/// What the session knows of a script while it runs.
#[derive(Clone)]
pub(super) struct OpenFile {
    pub(super) name: String,
    /// What its relative paths start from.
    pub(super) folder: PathBuf,
    /// Its real path, which is the same under every name.
    identity: Option<PathBuf>,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Given to the process.
    Main,
    Sourced,
    Lesson,
}

impl Script {
    pub(crate) fn open(path: &Path) -> Result<Self, Cause> {
        let name = path.display().to_string();
        let input = Input::open(path).map_err(|error| Cause::Unreadable(name.clone(), error))?;
        let mut script = Self::new(name, input);
        script.file.identity = path.canonicalize().ok();
        // A stream such as `/dev/stdin` has no folder that its author could mean.
        if path.is_file() && !path.starts_with("/dev") {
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
            folder: PathBuf::new(),
            identity: None,
            purpose: Purpose::Main,
        };
        Self {
            file,
            input,
            line_number: 0,
        }
    }

    /// Of the line last read, from 1.
    pub(super) fn line_number(&self) -> u64 {
        self.line_number
    }

    /// `FILE:LINE`, for the line last read.
    fn place(&self) -> String {
        format!("{}:{}", self.file.name, self.line_number)
    }

    /// Reads the next line into `line`, with U+FFFD for any bytes that are not UTF-8.
    pub(super) fn read(&mut self, line: &mut Line, out: &mut dyn io::Write) -> Result<bool, Stop> {
        self.line_number += 1;
        let bytes = match self.input.line(out) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Ok(false),
            Err(error) => return Err(Stop::reading(error, |error| self.unreadable(error))),
        };
        let (text, first_bad_byte) = match str::from_utf8(bytes) {
            Ok(text) => (Cow::Borrowed(text), None),
            Err(error) => (String::from_utf8_lossy(bytes), Some(error.valid_up_to())),
        };
        line.text.clear();
        line.text.push_str(&text);
        line.bad_byte = first_bad_byte.filter(|&at| at < Scanner::comment_start(&text));
        Ok(true)
    }

    fn unreadable(&self, error: ReadError) -> Failure {
        match error {
            ReadError::LineTooLong => {
                Failure::from(Cause::Read(error)).on_line("", Some(self.place()))
            }
            _ => Cause::Unreadable(self.file.name.clone(), error).into(),
        }
    }

    /// Whether this line or one soon after holds only numbers, as no command does.
    fn looks_like_cases(&self, line: &str) -> bool {
        let ahead = self.input.buffered();
        let ahead = String::from_utf8_lossy(&ahead[..ahead.len().min(1000)]);
        is_all_numbers(line) || ahead.lines().take(10).any(is_all_numbers)
    }

    /// Says where in this script a failure arose.
    pub(super) fn locate(&self, failure: Failure, line: &str) -> Failure {
        let is_own = !failure.is_from_inner_file();
        let failure = failure.on_line(line, Some(self.place()));
        if !(is_own && self.looks_like_cases(line)) {
            return failure;
        }
        let (batch, program) = match self.file.identity {
            Some(_) => {
                let name = shlex::try_quote(&self.file.name).unwrap_or_default();
                (format!("batch {name}"), format!("gridsh checkers {name}"))
            }
            None => ("batch FILE".to_owned(), "gridsh checkers".to_owned()),
        };
        failure.with_note(format!(
            "This looks like a checkers file. Use `{program}`, or `{batch}` in the shell."
        ))
    }
}

/// Where a typed path leads from `folder`. A leading `~/` is the home folder.
pub(super) fn resolve(folder: &Path, typed: &str) -> PathBuf {
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest.trim_start_matches('/')),
        _ => folder.join(typed),
    }
}

#[derive(Default)]
pub(super) struct Line {
    pub(super) text: String,
    /// Where the first byte that is not UTF-8 was, unless that was in the comment.
    bad_byte: Option<usize>,
}

impl Line {
    pub(super) fn check(&self) -> Result<(), Stop> {
        let Some(start) = self.bad_byte else {
            return Ok(());
        };
        let end = start + char::REPLACEMENT_CHARACTER.len_utf8();
        Err(Cause::NotUtf8.at(Span { start, end }).into())
    }
}

impl Session {
    /// Runs a script. `on_failure` hears of each failed command, and stops the run with an error.
    pub(crate) fn run_script(
        &mut self,
        mut script: Script,
        on_failure: &mut dyn FnMut(&mut Self, Failure) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.within(script.file.clone(), |session| {
            let mut line = Line::default();
            while script.read(&mut line, &mut session.console)? {
                if script.file.purpose == Purpose::Main {
                    session.history.add(&line.text);
                }
                let mut settle = |session: &mut Self, result| match result {
                    Err(Stop::Failed(failure)) => {
                        on_failure(session, script.locate(failure, &line.text))
                    }
                    other => other,
                };
                if let refusal @ Err(_) = line.check() {
                    settle(session, refusal)?;
                    continue;
                }
                for words in Scanner::new(&line.text) {
                    let result = session.execute(&line.text, &words);
                    settle(session, result)?;
                }
            }
            Ok(())
        })
    }

    /// Does `work` with `file` as the innermost open file, unless that makes a cycle.
    pub(super) fn within<T>(
        &mut self,
        file: OpenFile,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let chain = || {
            self.files
                .iter()
                .chain([&file])
                .map(|file| file.name.clone())
                .collect()
        };
        if file.identity.is_some() && self.files.iter().any(|open| open.identity == file.identity) {
            return Err(Cause::Cycle(chain()).into());
        }
        if self
            .files
            .iter()
            .filter(|open| open.purpose != Purpose::Main)
            .count()
            == SOURCE_DEPTH
        {
            return Err(Cause::SourcedTooDeep(SOURCE_DEPTH, chain()).into());
        }
        self.files.push(file);
        let result = work(self);
        self.files.pop();
        result
    }
}
