//! The one place where code from outside the shell takes part in a command.
//!
//! Calling a companion is work, and may even start a compiler. So it is a step of its own: the
//! companion returns events, and never prints.

use std::any::Any;
use std::io::Write;
use std::mem;

use super::{Event, Handled, Outcome, Shell, Sink, Stop};
use crate::checkers::{Board, Square};
use crate::session::{Answer, BoardName, Edit, Query};

/// Something that keeps a checkers board beside the shell's, as a learner's own class does.
pub(crate) trait Companion: Any {
    /// The next call is to be on a new object.
    fn forget_object(&mut self);

    /// Makes these `edits` too, which have led to `board`.
    fn follow(&mut self, edits: &[Edit], board: &Board) -> Handled;

    /// The lines of the companion's own drawing, and anything else that it has to say.
    fn draw(&mut self, board: &Board) -> Result<(Vec<String>, Outcome), Stop>;

    /// Says what the companion answers for the piece on this square.
    fn jumps(&mut self, board: &Board, at: Square) -> Handled;

    /// As `jumps`, but a wrong answer is returned as a failure, and a right one is not mentioned.
    fn expect(&mut self, board: &Board, at: Square) -> Result<(Outcome, Option<Stop>), Stop>;

    fn trace(&mut self, board: &Board, at: Square) -> Handled;

    /// Whether its board is a C++ class. Lessons then show C++.
    fn is_cpp(&self) -> bool;
}

impl Shell {
    /// Prints an event, and whatever the companion's own board makes of it.
    pub(super) fn present(&mut self, event: &Event) -> Result<(), Stop> {
        if self.companion.is_none() {
            return Ok(self.printer().print(event)?);
        }
        if let Event::Answered(Query::Print(BoardName::Checkers), ..)
        | Event::Redrawn(BoardName::Checkers, _) = event
        {
            let (lines, mut remarks) = self.call_companion(|it, board| it.draw(board))?;
            // The change that led to a redraw has already said why the companion cannot draw.
            if matches!(event, Event::Redrawn(..)) && !self.has_cpp_class() {
                remarks.clear();
            }
            self.printer().print_beside(event, &lines)?;
            return Ok(self.printer().print_all(&remarks)?);
        }
        self.printer().print(event)?;
        let remarks = match event {
            Event::Changed(change) if change.touched().has(BoardName::Checkers) => {
                self.call_companion(|it, board| it.follow(change.edits(), board))?
            }
            Event::Undone(change) | Event::Redone(change)
                if change.boards.has(BoardName::Checkers) =>
            {
                self.call_companion(|it, board| it.follow(&[], board))?
            }
            Event::Answered(_, Answer::Jumps(at, _), _) => {
                self.call_companion(|it, board| it.jumps(board, *at))?
            }
            Event::Answered(Query::Trace(at, _), ..) => {
                self.call_companion(|it, board| it.trace(board, *at))?
            }
            _ => Vec::new(),
        };
        Ok(self.printer().print_all(&remarks)?)
    }

    pub(crate) fn has_cpp_class(&self) -> bool {
        self.companion.as_ref().is_some_and(|it| it.is_cpp())
    }

    /// Gives the answer to a case of the exercise's input, and then the companion's.
    pub(crate) fn answer_case(&mut self, case: &Board, sink: &mut dyn Sink) -> Result<(), Stop> {
        self.emit_one(Event::CaseAnswered(case.answer()), sink)?;
        if self.companion.is_some()
            && !self.files.is_dry_run()
            && let Some(king) = case.king_square()
        {
            let remarks = self.call_companion(|it, _| it.jumps(case, king))?;
            self.emit(remarks, sink)?;
        }
        Ok(())
    }

    /// Gives `call` the companion and the current object. With no companion, nothing comes of it.
    pub(super) fn call_companion<T: Default>(
        &mut self,
        call: impl FnOnce(&mut dyn Companion, &Board) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let Some(companion) = self.companion.as_deref_mut() else {
            return Ok(T::default());
        };
        // The call may take seconds, so a person should first see what has been said.
        if self.console.is_terminal {
            self.console.flush()?;
        }
        let boards = self.workspace.session.boards();
        let current = boards.objects.current();
        if mem::replace(&mut self.companions_object, current) != current {
            companion.forget_object();
        }
        call(companion, &boards.checkers)
    }
}
