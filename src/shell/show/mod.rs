//! From an event to the screen: first any redraws, then the code of `api`, then the event itself.

mod beside;
mod hint;
mod printer;
mod recursion;
mod redraw;

use std::io::{self, Write};
use std::mem;

use super::{Caller, Event, Outcome, Question, Shell, Sink, Stop};
use crate::console::{Console, Role};
use crate::session::{Answer, BoardName, Query};
use crate::text::counted;
use printer::Printer;
pub(super) use redraw::{Redraws, describe_window};

impl Shell {
    /// Gives the events to the sink, and shows the events that the sink hands back.
    pub(crate) fn emit(&mut self, outcome: Outcome, sink: &mut dyn Sink) -> Result<(), Stop> {
        let mut events = outcome.into_iter();
        events.try_for_each(|event| self.emit_one(event, sink))
    }

    pub(crate) fn emit_one(&mut self, event: Event, sink: &mut dyn Sink) -> Result<(), Stop> {
        match sink.hear(event, self.boards()) {
            Some(event) => self.show(event),
            None => Ok(()),
        }
    }

    pub(crate) fn show(&mut self, mut event: Event) -> Result<(), Stop> {
        if let Caller::User | Caller::Lesson = self.caller() {
            let session = &self.workspace.session;
            for redraw in self.workspace.redraws.before(&mut event, session) {
                self.redraw(&redraw)?;
            }
        }
        match event {
            Event::Answered(_, Answer::Jumps(at, _), _) => self.log_question(Question::Jumps(at)),
            Event::Answered(Query::Print(BoardName::Checkers), ..) => {
                self.log_question(Question::Print)
            }
            _ => self.log.record(&event, self.workspace.session.boards()),
        }
        if self.workspace.api.is_on() {
            self.write_code(&event)?;
        }
        match event {
            Event::Expectation { has_held: true } => self.tally.held += 1,
            Event::Expectation { has_held: false } => self.tally.failed += 1,
            Event::Ended => mem::take(&mut self.tally).print(&mut self.console)?,
            Event::Notice(_) if self.caller() != Caller::User => {}
            // A change prints nothing by itself. Skipping `present` for it keeps a long file fast.
            Event::Changed(_) if self.companion.is_none() => {}
            _ => self.present(&event)?,
        }
        Ok(())
    }

    /// A learner's class draws its object too, and that is a call like any other.
    fn redraw(&mut self, redraw: &Event) -> Result<(), Stop> {
        if matches!(redraw, Event::Redrawn(BoardName::Checkers, _)) && self.has_cpp_class() {
            self.log_question(Question::Print);
            if self.workspace.api.shows_cpp() {
                self.write_code(redraw)?;
            }
        }
        self.present(redraw)
    }

    #[inline(always)]
    pub(super) fn log_question(&mut self, question: Question) {
        let boards = self.workspace.session.boards();
        self.log.record_question(question, boards);
    }

    pub(super) fn printer(&mut self) -> Printer<'_> {
        Printer {
            console: &mut self.console,
            boards: self.workspace.session.boards(),
            num_jumps: self.workspace.api.dialect().num_jumps,
        }
    }
}

/// How many expectations have held and failed since the count was last printed.
#[derive(Default)]
pub(super) struct Tally {
    held: u64,
    failed: u64,
}

impl Tally {
    fn print(self, console: &mut Console) -> io::Result<()> {
        let count = counted(self.held, "expectation");
        match (self.held, self.failed) {
            (0, 0) => Ok(()),
            (_, 0) => console.say(Role::Good, format!("{count} held")),
            (_, failed) => writeln!(console, "{count} held, {failed} failed"),
        }
    }
}
