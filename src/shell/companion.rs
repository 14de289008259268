//! The one place where code from outside the shell takes part in a command.
//!
//! Calling a companion is work, and may even start a compiler. So it is a step of its own: the
//! companion returns events, and never prints.

use std::any::Any;
use std::io::Write;
use std::rc::Rc;

use super::{Event, Handled, ObjectLog, Outcome, Shell, Sink, Snapshot, Stop};
use crate::checkers::{Board, Square};
use crate::session::{Answer, BoardName, Boards, Query};

/// The shell's objects, and the calls that have made them as they are.
#[derive(Clone, Copy)]
pub(crate) struct ObjectsAndLog<'a> {
    pub(crate) boards: &'a Boards,
    pub(crate) log: &'a ObjectLog,
}

/// Something that keeps checkers objects beside the shell's, as a learner's own class does.
/// A question is about the current object, and is the last call in the log.
pub(crate) trait Companion: Any {
    /// Drops every object. Each is made again when it is next needed.
    fn forget_objects(&mut self);

    /// Gets ready for the next calls. Returns the snapshot from which its objects are made, if it
    /// has objects, and anything that it has to say.
    fn prepare(&mut self, log: &ObjectLog) -> Result<(Option<Rc<Snapshot>>, Outcome), Stop>;

    /// Makes the calls that the log has gained.
    fn catch_up(&mut self, objects: ObjectsAndLog<'_>) -> Handled;

    /// The lines of the companion's own drawing, and anything else that it has to say.
    fn draw(&mut self, objects: ObjectsAndLog<'_>) -> Result<(Vec<String>, Outcome), Stop>;

    /// Says what the companion answers for the piece on this square.
    fn jumps(&mut self, objects: ObjectsAndLog<'_>, at: Square) -> Handled;

    /// As `jumps`, but a wrong answer is returned as a failure, and a right one is not mentioned.
    fn expect(
        &mut self,
        objects: ObjectsAndLog<'_>,
        at: Square,
    ) -> Result<(Outcome, Option<Stop>), Stop>;

    /// As `jumps`, for the king of a position that is in none of the objects.
    fn answer_case(&mut self, objects: ObjectsAndLog<'_>, case: &Board, king: Square) -> Handled;

    fn trace(&mut self, objects: ObjectsAndLog<'_>, at: Square) -> Handled;

    /// Whether the companion's objects are of a C++ class. Lessons then show C++.
    fn is_cpp(&self) -> bool;
}

impl Shell {
    /// Prints an event, and then what the companion answers or draws for the same event.
    pub(super) fn present(&mut self, event: &Event) -> Result<(), Stop> {
        if self.companion.is_none() {
            return Ok(self.printer().print(event)?);
        }
        if let Event::Answered(Query::Print(BoardName::Checkers), ..)
        | Event::Redrawn(BoardName::Checkers, _) = event
        {
            let (lines, mut remarks) =
                self.call_companion(|companion, objects| companion.draw(objects))?;
            // The change that led to a redraw has already said why the companion cannot draw.
            if matches!(event, Event::Redrawn(..)) && !self.has_cpp_class() {
                remarks.clear();
            }
            self.printer().print_beside(event, &lines)?;
            return Ok(self.printer().print_all(&remarks)?);
        }
        self.printer().print(event)?;
        let remarks = match event {
            Event::Answered(_, Answer::Jumps(at, _), _) => {
                self.call_companion(|companion, objects| companion.jumps(objects, *at))?
            }
            Event::Answered(Query::Trace(at, _), ..) => {
                self.call_companion(|companion, objects| companion.trace(objects, *at))?
            }
            _ if self.is_for_the_companion(event) => {
                self.call_companion(|companion, objects| companion.catch_up(objects))?
            }
            _ => Vec::new(),
        };
        Ok(self.printer().print_all(&remarks)?)
    }

    /// Whether the event is a change that the companion makes at once. A quiet change waits until an
    /// object is needed, or until the log drops old calls. But the user must learn now of a copy
    /// that cannot be made.
    fn is_for_the_companion(&self, event: &Event) -> bool {
        let is_shown = matches!(
            event,
            Event::Changed(_) | Event::Undone(_) | Event::Redone(_)
        );
        let is_log_due = self.log.end() > 0 && self.log.steps_since_a_snapshot() == 0;
        event.changed_boards().has(BoardName::Checkers)
            && (is_shown || is_log_due || event.binding().is_some())
    }

    /// The snapshot from which the companion's objects are made, if it has objects.
    pub(super) fn prepare_companion(&mut self) -> Result<Option<Rc<Snapshot>>, Stop> {
        let (beginning, remarks) =
            self.call_companion(|companion, objects| companion.prepare(objects.log))?;
        self.printer().print_all(&remarks)?;
        Ok(beginning)
    }

    pub(crate) fn has_cpp_class(&self) -> bool {
        self.companion
            .as_ref()
            .is_some_and(|companion| companion.is_cpp())
    }

    /// Gives the answer to a case of the exercise's input, and then the companion's.
    pub(crate) fn answer_case(&mut self, case: &Board, sink: &mut dyn Sink) -> Result<(), Stop> {
        self.emit_one(Event::CaseAnswered(case.answer()), sink)?;
        if self.companion.is_some()
            && !self.files.is_dry_run()
            && let Some(king) = case.king_square()
        {
            let remarks = self
                .call_companion(|companion, objects| companion.answer_case(objects, case, king))?;
            self.emit(remarks, sink)?;
        }
        Ok(())
    }

    /// Gives `call` the companion and the objects. With no companion, the result is the default
    /// value.
    pub(super) fn call_companion<T: Default>(
        &mut self,
        call: impl FnOnce(&mut dyn Companion, ObjectsAndLog<'_>) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let Some(companion) = self.companion.as_deref_mut() else {
            return Ok(T::default());
        };
        // The call may take seconds, so a person should first see what has been said.
        if self.console.is_terminal {
            self.console.flush()?;
        }
        let (boards, log) = (self.workspace.session.boards(), &self.log);
        call(companion, ObjectsAndLog { boards, log })
    }
}
