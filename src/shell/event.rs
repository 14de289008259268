//! What happens when a command runs, and the trait of whoever listens.

use super::{Shell, Stop};
use crate::console::Role;
use crate::drawing::Drawing;
use crate::session::{Answer, BoardName, BoardSet, Change, Query};

/// The events that a handler returns.
pub(crate) type Outcome = Vec<Event<'static>>;

pub(crate) enum Event<'a> {
    /// This command is about to run.
    Started(&'a str),
    /// A typed line has ended, or all the files that the process was given.
    Ended,
    Changed(Change),
    Undone(Change),
    Redone(Change),
    /// A file has made this change, and has not drawn these boards since it last changed them.
    Sourced(Change, BoardSet),
    /// What was heard so far no longer describes these boards, as after a rollback.
    Outdated(BoardSet),
    /// With a caption, if it draws a board that has just changed.
    Answered(Query, Answer, Option<String>),
    /// A board that has changed is drawn though nobody asked, with its caption.
    Redrawn(BoardName, String),
    Drawn(&'a dyn Drawing),
    /// The answer to a case of a checkers file.
    CaseAnswered(u32),
    /// A number for `expect` alone, which no board gave.
    Counted(u64),
    /// `expect` has found this number. The query is there if its answer was not shown.
    Verified(Option<Query>, u64),
    Expectation {
        has_held: bool,
    },
    Line(Role, String),
    /// Text after a label, to be wrapped to the window.
    Prose(String, String),
    /// A line that only someone at the prompt needs.
    Notice(String),
    /// For standard error.
    Warning(String),
    ClearScreen,
    /// It has happened, but is not to be shown.
    Unseen(&'a Event<'a>),
}

impl Event<'_> {
    pub(crate) fn line(text: impl Into<String>) -> Self {
        Self::Line(Role::Plain, text.into())
    }

    /// The boards that it changes or asks about.
    pub(super) fn boards(&self) -> impl Iterator<Item = BoardName> + use<> {
        let boards = match self {
            Self::Changed(change) | Self::Undone(change) | Self::Redone(change) => change.boards,
            Self::Sourced(change, _) => change.boards,
            Self::Answered(query, ..) => BoardSet::of(|board| board == query.board()),
            _ => BoardSet::default(),
        };
        boards.iter()
    }

    /// The event itself, whether it is to be shown or not.
    pub(crate) fn seen_or_not(&self) -> &Self {
        match self {
            Self::Unseen(event) => event.seen_or_not(),
            event => event,
        }
    }
}

/// Whoever listens. One sink may wrap another, and add to what that one hears or take from it.
pub(crate) trait Sink {
    fn hear(&mut self, event: Event<'_>, shell: &mut Shell) -> Result<(), Stop>;

    /// The sink for the commands of a file, which has no redraws of its own.
    fn for_file(&mut self) -> &mut dyn Sink;
}

/// A sink that is a closure.
pub(crate) struct Listener<F: FnMut(Event<'_>, &mut Shell) -> Result<(), Stop>>(pub(crate) F);

impl<F: FnMut(Event<'_>, &mut Shell) -> Result<(), Stop>> Sink for Listener<F> {
    fn hear(&mut self, event: Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        self.0(event, shell)
    }

    fn for_file(&mut self) -> &mut dyn Sink {
        self
    }
}

/// For a dry run, of which nothing is left to know.
pub(crate) fn nobody() -> impl Sink {
    Listener(|_, _| Ok(()))
}

/// Shows nothing. `sink` still learns what happened, so that it can keep track of the boards.
pub(crate) fn unseen(sink: &mut dyn Sink) -> impl Sink {
    Listener(|event, shell| sink.hear(Event::Unseen(&event), shell))
}
