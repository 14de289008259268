//! Why a command stopped, and how that is told.

use std::{fmt, io};

use super::batch::BatchError;
use crate::console::{Console, Role};
use crate::exercise::{NOT_AN_INTEGER, NOT_POSITIVE, SIDE_LIMIT};
use crate::knight::{INVALID_DIMENSIONS, INVALID_MOVE, INVALID_POSITION};
use crate::text::{Excerpt, Quoted, ReadError, Span, counted, io_cause};
use crate::{boxes, checkers, knight};

/// Everything that keeps a command from finishing.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The command was refused. The session can go on.
    Failed(Failure),
    /// The output could not be written, or Ctrl-C was pressed.
    Halted(io::Error),
    Quit,
}

/// The exercise's own words for a refusal, if it has any. Displays with a space after them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Refusal(Option<&'static str>);

impl Refusal {
    pub(crate) const NONE: Self = Self(None);
    pub(crate) const DIMENSIONS: Self = Self(Some(INVALID_DIMENSIONS));
    pub(crate) const POSITION: Self = Self(Some(INVALID_POSITION));
    pub(crate) const MOVE: Self = Self(Some(INVALID_MOVE));
    pub(crate) const LENGTH: Self = Self(Some(NOT_AN_INTEGER));
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |words| write!(f, "{words} "))
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("Unknown command {0}. {1}")]
    UnknownCommand(Quoted, Advice),
    #[error("This word is not finished: close its quote, or remove the last backslash.")]
    UnfinishedWord,
    #[error("This line is not UTF-8 text. Save the file as UTF-8.")]
    NotUtf8,
    #[error("An argument is missing.")]
    Missing,
    #[error("{0}Wrong number of arguments. Usage: {1}")]
    WrongCount(Refusal, String),
    #[error("{0}{1} is not a whole number.")]
    NotANumber(Refusal, Quoted),
    #[error("Expected {choices}, not {1}.", choices = either(.0))]
    NotAKeyword(Vec<&'static str>, Quoted),
    #[error("Commands are nested more than {0} deep.")]
    NestedTooDeep(usize),

    #[error(transparent)]
    Knight(#[from] knight::Error),
    #[error("{INVALID_DIMENSIONS} {SIDE_LIMIT}")]
    SideTooLong,
    #[error("{0}There is no knight on the board yet. Put one there with `knight X Y`.")]
    NoKnight(Refusal),
    #[error("A tour needs a start: give `tour X Y`, or place the knight with `knight X Y`.")]
    NoTourStart,
    #[error("{NOT_POSITIVE} {0}")]
    Boxes(#[from] boxes::Error),
    #[error(transparent)]
    Checkers(#[from] checkers::Error),
    #[error("There is no king: you have no piece on the board. Add one with `add o ROW COL`.")]
    NoKing,

    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is no step to go back to. `step` goes forward.")]
    NoEarlierStep,
    #[error("Expected {expected}, but the answer is {actual}.")]
    WrongAnswer { expected: u64, actual: u64 },
    #[error("Expected an error, but the command was accepted.")]
    NotRefused,
    #[error("`{0}` has no answer to check. `expect N` works with `jumps` and `moves`.")]
    NoAnswer(&'static str),
    #[error("An answer is never negative.")]
    NegativeAnswer,
    #[error("There is no lesson or file named {0}. {1}")]
    UnknownLesson(Quoted, Advice),
    #[error("No lesson is under way. `learn` lists them.")]
    NoLesson,

    #[error("The input ended before the last answer.")]
    NoMoreAnswers,
    #[error("Cannot use the terminal: {0}")]
    Terminal(io::Error),
    #[error(transparent)]
    Read(ReadError),
    #[error("Cannot read {0}: {1}")]
    Unreadable(String, ReadError),
    #[error("Cannot write {0}: {cause}.", cause = io_cause(.1))]
    Unwritable(String, io::Error),
    #[error("{0} already exists. Add --force to overwrite it.")]
    Exists(String),
    #[error("{0} is not an ordinary file, so it cannot be replaced.")]
    NotAFile(String),
    #[error("A file's name cannot be empty.")]
    EmptyFileName,
    #[error("These files would run each other for ever: {}", .0.join(" -> "))]
    Cycle(Vec<String>),
    #[error("Files are sourced more than {0} deep: {chain}", chain = .1.join(" -> "))]
    SourcedTooDeep(usize, Vec<String>),
    #[error(transparent)]
    Batch(#[from] BatchError),
    #[error("There is no such case: {0} has {cases}, counted from 1.", cases = counted(*.1, "case"))]
    NoSuchCase(String, u64),
}

/// What to try in place of an unknown name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Advice {
    #[error("Did you mean `{0}`?")]
    Nearest(&'static str),
    #[error("`help` lists the commands.")]
    Help,
    #[error("`learn` lists the lessons.")]
    Learn,
    #[error("Try `print checkers` or `batch FILE`, or run `gridsh checkers` outside this shell.")]
    CheckersProgram,
    #[error("Run `gridsh check` outside this shell.")]
    CheckProgram,
    #[error("This is gridsh already: type the command alone.")]
    AlreadyInside,
}

fn either(words: &[&str]) -> String {
    words
        .iter()
        .map(|word| format!("`{word}`"))
        .collect::<Vec<_>>()
        .join(" or ")
}

impl Cause {
    pub(crate) fn at(self, span: Span) -> Failure {
        Failure::from(self).pointing_at(span)
    }
}

/// A cause, and whatever is known so far about where it arose. Boxed, to keep results small.
#[derive(Debug)]
pub(crate) struct Failure(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: Cause,
    span: Option<Span>,
    excerpt: Option<Excerpt>,
    /// `FILE:LINE`.
    place: Option<String>,
    /// Set once it has left the line that caused it.
    is_located: bool,
    /// The places that sourced the file, innermost first.
    callers: Vec<String>,
    notes: Vec<String>,
}

impl Failure {
    pub(crate) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub(super) fn span(&self) -> Option<Span> {
        self.0.span
    }

    /// Whether it comes from a line of a file that the current command ran.
    pub(super) fn is_from_inner_file(&self) -> bool {
        self.0.is_located
    }

    /// Points at `span`, unless it already points somewhere.
    pub(super) fn pointing_at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    /// Records the line that was running. The innermost is shown, and outer ones are only named.
    pub(super) fn on_line(mut self, line: &str, place: Option<String>) -> Self {
        if std::mem::replace(&mut self.0.is_located, true) {
            self.0.callers.extend(place);
        } else {
            self.0.excerpt = self.0.span.map(|span| Excerpt::new(line, span));
            self.0.place = place;
        }
        self
    }

    pub(crate) fn with_note(mut self, note: String) -> Self {
        self.0.notes.push(note);
        self
    }

    pub(crate) fn report(&self, console: &mut Console) -> io::Result<()> {
        let Details {
            cause,
            excerpt,
            place,
            callers,
            notes,
            ..
        } = &*self.0;
        match place {
            Some(place) => console.write_error(Role::Error, format_args!("{place}: {cause}"))?,
            None => console.write_error(Role::Error, cause)?,
        }
        if let Some(Excerpt { line, carets }) = excerpt {
            console.write_error(Role::Plain, format_args!("  {line}"))?;
            console.write_error(Role::Error, format_args!("  {carets}"))?;
        }
        if !callers.is_empty() {
            console.write_error(
                Role::Plain,
                format_args!("Run from {}.", callers.join(", from ")),
            )?;
        }
        notes
            .iter()
            .try_for_each(|note| console.write_error(Role::Plain, note))
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self(Box::new(Details {
            cause,
            span: None,
            excerpt: None,
            place: None,
            is_located: false,
            callers: Vec::new(),
            notes: Vec::new(),
        }))
    }
}

impl Stop {
    /// Adds to a failure, and passes any other stop through.
    pub(super) fn map_failure(self, add: impl FnOnce(Failure) -> Failure) -> Self {
        match self {
            Self::Failed(failure) => Self::Failed(add(failure)),
            other => other,
        }
    }

    /// A read that failed. `explain` is not called if the fault was really the output's.
    pub(crate) fn reading(error: ReadError, explain: impl FnOnce(ReadError) -> Failure) -> Self {
        match error {
            ReadError::Output(error) => Self::Halted(error),
            error => Self::Failed(explain(error)),
        }
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Failed(cause.into())
    }
}

/// A bare I/O error is always the console's. Those of files are wrapped in a [`Cause`].
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Halted(error)
    }
}
