//! Why a command stopped, and how the cause is reported.

use std::error::Error;
use std::io;

use crate::console::{Console, Role};
use crate::session;
use crate::syntax::FileName;
use crate::text::{Excerpt, ReadError, Span, escaped};

/// Everything that keeps a command from finishing.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The command was refused. The session can go on.
    Failed(Failure),
    /// The output could not be written, or Ctrl-C was pressed.
    Halted(io::Error),
    Quit,
    /// The command was typed at the prompt, and only the code that runs the prompt can carry it
    /// out.
    Request(Request),
}

#[derive(Debug)]
pub(crate) enum Request {
    StartLesson(Box<FileName>),
    StopLesson,
}

/// Makes any error the cause of a failed command.
pub(crate) trait IntoStop: Error + Sized + 'static {
    fn failed(self) -> Stop {
        Stop::Failed(Failure {
            cause: Box::new(self),
            details: Box::default(),
        })
    }

    /// As `failed`, with a caret under this part of the line.
    fn at(self, span: Span) -> Stop {
        self.failed().pointing_at(span)
    }
}

impl<E: Error + 'static> IntoStop for E {}

/// A cause, and whatever is known so far about where it arose. Boxed, to keep results small.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) cause: Box<dyn Error>,
    details: Box<Details>,
}

#[derive(Debug, Default)]
struct Details {
    span: Option<Span>,
    excerpt: Option<Excerpt>,
    /// `FILE:LINE`.
    place: Option<String>,
    /// Whether the line that failed has been recorded.
    is_located: bool,
    /// The places that sourced the file, innermost first.
    callers: Vec<String>,
    notes: Vec<String>,
}

impl Failure {
    /// Whether the failure comes from a line of a file that the current command ran.
    pub(super) fn is_from_inner_file(&self) -> bool {
        self.details.is_located
    }

    pub(crate) fn report(&self, console: &mut Console) -> io::Result<()> {
        let mut lines = self.lines(console).into_iter();
        lines.try_for_each(|(role, line)| console.write_error_as_is(role, &line))
    }

    /// The parts of the report, escaped and laid out for this console.
    pub(crate) fn lines(&self, console: &Console) -> Vec<(Role, String)> {
        let (cause, details) = (&self.cause, &self.details);
        let fitted = |text: &str| console.wrapped(&escaped(text));
        let message = match &details.place {
            Some(place) => format!("{place}: {cause}"),
            None => cause.to_string(),
        };
        let mut lines = vec![(Role::Error, fitted(&message))];
        if let Some(Excerpt { line, carets }) = &details.excerpt {
            lines.push((Role::Plain, format!("  {line}")));
            lines.push((Role::Error, format!("  {carets}")));
        }
        let callers = details.callers.join(", from ");
        let callers = (!callers.is_empty()).then(|| format!("Run from {callers}."));
        let notes = callers.iter().chain(&details.notes);
        lines.extend(notes.map(|note| (Role::Plain, fitted(note))));
        lines
    }
}

impl Stop {
    /// Adds to a failure, and passes any other stop through.
    fn detailed(mut self, add: impl FnOnce(&mut Details)) -> Self {
        if let Self::Failed(failure) = &mut self {
            add(&mut failure.details);
        }
        self
    }

    pub(crate) fn with_note(self, note: impl Into<String>) -> Self {
        self.detailed(|details| details.notes.push(note.into()))
    }

    /// Puts the failure's caret under `span`, unless it has a caret already.
    pub(crate) fn pointing_at(self, span: Span) -> Self {
        self.detailed(|details| details.span = details.span.or(Some(span)))
    }

    /// Records the line that was running. In nested files, the innermost line is shown, and the
    /// outer lines are only named.
    pub(crate) fn on_line(self, line: &str, place: Option<String>) -> Self {
        self.detailed(|details| {
            if std::mem::replace(&mut details.is_located, true) {
                details.callers.extend(place);
            } else {
                details.excerpt = details.span.map(|span| Excerpt::new(line, span));
                details.place = place;
            }
        })
    }

    /// For a file or a dry run, which is all that a `quit` inside it ends.
    pub(crate) fn unless_quit(self) -> Result<(), Self> {
        match self {
            Self::Quit => Ok(()),
            stop => Err(stop),
        }
    }

    /// The stop for a failed read. A read first flushes the output, which can fail too.
    pub(crate) fn unreadable(name: &str, error: ReadError) -> Self {
        #[derive(Debug, thiserror::Error)]
        #[error("Cannot read {0}: {1}")]
        struct Unreadable(String, ReadError);

        match error {
            ReadError::Output(error) => Self::Halted(error),
            error => Unreadable(name.to_owned(), error).failed(),
        }
    }
}

impl From<session::Error> for Stop {
    fn from(error: session::Error) -> Self {
        match error {
            session::Error::Interrupted(error) => Self::Halted(error),
            error => error.failed(),
        }
    }
}

/// A bare I/O error is always the console's. The error of a file is wrapped in another error, which
/// has the file's name.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Halted(error)
    }
}
