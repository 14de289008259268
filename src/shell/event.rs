//! What happens when a command runs, and the sinks that listen to it.

use crate::console::Role;
use crate::session::{Answer, Binding, BoardName, BoardSet, Boards, Change, Edit, ObjectId, Query};

/// The events that a handler returns.
pub(crate) type Outcome = Vec<Event>;

pub(crate) enum Event {
    /// Under `--echo`, this command is about to run.
    Started(String),
    /// A line of a lesson has ended.
    LineEnded,
    /// A typed line has ended, or all the files that the process was given.
    Ended,
    Changed(Change),
    Undone(Change),
    Redone(Change),
    /// A command file has made this change. The set has the boards that the file has changed and
    /// then not drawn.
    Sourced(Change, BoardSet),
    /// The code shown so far no longer builds these boards, as after a rollback.
    Outdated(BoardSet),
    /// `api` has been turned on or off, or to another language.
    ApiSwitched,
    /// One of the events above has happened, but nothing is shown of it. Its code waits until a
    /// later line needs the boards.
    Quiet(Box<Event>),
    /// The caption is there if the answer draws a board that has just changed.
    Answered(Query, Answer, Option<String>),
    /// A board that has changed is drawn though nobody asked, with its caption.
    Redrawn(BoardName, String),
    /// As `Redrawn`, for a checkers object that is no longer the current one.
    OtherRedrawn(ObjectId, String),
    /// The answer to a case of a checkers file.
    CaseAnswered(u32),
    /// A number that is not printed, with the query that it answers if there was a query.
    Counted(Option<Query>, u64),
    /// `expect` has found this number. The query is there if `api` should show an assertion.
    Verified(Option<Query>, u64),
    Expectation {
        has_held: bool,
    },
    Line(Role, String),
    /// Text after a label, to be wrapped to the window.
    Prose(String, String),
    /// A line that only someone at the prompt needs.
    Notice(String),
    /// A line for standard error.
    Warning(String),
    ClearScreen,
}

impl Event {
    pub(crate) fn line(text: impl Into<String>) -> Self {
        Self::Line(Role::Plain, text.into())
    }

    /// The event itself, or the one inside it if it is quiet.
    pub(super) fn unsilenced(&self) -> &Self {
        match self {
            Self::Quiet(event) => event,
            event => event,
        }
    }

    /// The declaration or the assignment that the event tells of, if it tells of one.
    pub(super) fn binding(&self) -> Option<&Binding> {
        match self.unsilenced() {
            Self::Changed(change) => match change.edits() {
                [Edit::Declare(binding) | Edit::Assign(binding)] => Some(binding),
                _ => None,
            },
            _ => None,
        }
    }

    /// The boards that need new lines of code after the event.
    pub(super) fn changed_boards(&self) -> BoardSet {
        match self.unsilenced() {
            Self::Changed(change) => change.touched(),
            Self::Undone(change) | Self::Redone(change) => change.boards,
            Self::Outdated(boards) => *boards,
            Self::ApiSwitched => BoardSet::ALL,
            _ => BoardSet::default(),
        }
    }

    /// The boards that the event changes or asks about.
    pub(super) fn boards_used(&self) -> BoardSet {
        match self {
            Self::Changed(change) | Self::Undone(change) | Self::Redone(change) => change.boards,
            Self::Sourced(change, _) => change.boards,
            Self::Quiet(event) => event.boards_used(),
            Self::Answered(query, ..) => BoardSet::of(|board| board == query.board()),
            _ => BoardSet::default(),
        }
    }

    /// The number that the event holds, whether it is printed or not, and its query.
    pub(super) fn number(&self) -> Option<(Option<Query>, u64)> {
        match self {
            Self::Answered(query, answer, _) => Some((Some(*query), answer.number()?)),
            Self::Counted(query, number) => Some((*query, *number)),
            _ => None,
        }
    }

    /// What is left of the event under `quiet`: the facts that other commands keep track of.
    pub(crate) fn silenced(self) -> Option<Self> {
        Some(match self {
            Self::Changed(_) | Self::Undone(_) | Self::Redone(_) => Self::Quiet(Box::new(self)),
            Self::Outdated(_) | Self::ApiSwitched => Self::Quiet(Box::new(self)),
            Self::Answered(query, answer, _) => Self::Counted(Some(query), answer.number()?),
            Self::Verified(_, number) => Self::Verified(None, number),
            Self::Quiet(_) | Self::Counted(..) | Self::Expectation { .. } => self,
            _ => return None,
        })
    }
}

/// Listens to a command's events. A sink can change nothing but what is shown.
pub(crate) trait Sink {
    /// Returns the event to show in place of this one, if any is to be shown.
    fn hear(&mut self, event: Event, boards: &Boards) -> Option<Event>;
}

/// A sink that is a closure.
pub(crate) struct Listener<F: FnMut(Event, &Boards) -> Option<Event>>(pub(crate) F);

impl<F: FnMut(Event, &Boards) -> Option<Event>> Sink for Listener<F> {
    fn hear(&mut self, event: Event, boards: &Boards) -> Option<Event> {
        self.0(event, boards)
    }
}

/// The sink for the user's own commands.
pub(crate) fn show_all() -> impl Sink {
    Listener(|event, _| Some(event))
}

/// The sink for a dry run.
pub(crate) fn show_nothing() -> impl Sink {
    Listener(|_, _| None)
}
