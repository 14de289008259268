//! Objects of the learner's class that are kept in step with our checkers objects.
//!
//! They get the same statements that `api cpp` prints.

use std::cell::Cell;

use super::{Call, Driver, Letters, Reply, Slot};
use crate::checkers::{Board, Square};
use crate::learner::program::Error;
use crate::session::{BoardName, BoardSet, Boards, Edit};
use crate::shell::{CppAction, Event, Planner, Program, Statement};

/// So many requests cannot fill a pipe.
const CALLS_AT_ONCE: usize = 200;

pub(crate) struct Mirror {
    pub(crate) driver: Driver,
    pub(crate) letters: Letters,
    program: Program,
    built: BoardSet,
    /// The variable of each of the driver's objects.
    slots: Vec<String>,
    /// The cases of a file go to a process of their own, so that they change no object.
    for_cases: Driver,
}

/// What came of a change.
pub(crate) struct Followed {
    pub(crate) replies: Vec<Reply>,
    /// Whether the change was a copy or an assignment that the class does not allow.
    pub(crate) could_not_copy: bool,
}

impl Mirror {
    pub(crate) fn new(driver: Driver, letters: Letters) -> Self {
        Self {
            for_cases: driver.another(),
            driver,
            letters,
            program: Program::default(),
            built: BoardSet::default(),
            slots: Vec::new(),
        }
    }

    /// Drops every object. Each is made again when it is next needed.
    pub(crate) fn forget(&mut self) {
        *self = Self::new(self.driver.another(), self.letters);
    }

    /// Runs the statements that are due after this event.
    pub(crate) fn follow(&mut self, event: &Event, boards: &Boards) -> Result<Followed, Error> {
        let has_waited = self.program.waiting.len();
        let edits = match event.unsilenced() {
            Event::Changed(change) => change.edits(),
            _ => &[],
        };
        let refused = match edits {
            [Edit::Declare(_) | Edit::Assign(_)] => self.driver.refused_copies()?,
            _ => Vec::new(),
        };
        let (letters, could_not_copy) = (self.letters, Cell::new(false));
        let can_write = |statement: &Statement| {
            statement.in_cpp().is_some_and(|(_, action)| {
                could_not_copy.set(refused.contains(&call_for(action, letters, |_| Slot::NONE)));
                !could_not_copy.get()
            })
        };
        let statements = self.planner(boards, &can_write).follow(event);
        let calls = self.calls_for(&statements);
        let typed = match (event, edits) {
            (_, [Edit::Add(..) | Edit::Declare(_) | Edit::Assign(_), ..]) => edits.len(),
            (Event::Changed(_) | Event::Undone(_) | Event::Redone(_), _) => calls.len(),
            _ => 0,
        };
        Ok(Followed {
            replies: self.run(&calls, has_waited, typed)?,
            could_not_copy: could_not_copy.get(),
        })
    }

    /// Makes a call on the current object.
    pub(crate) fn ask(&mut self, call: Call, boards: &Boards) -> Result<Vec<Reply>, Error> {
        let has_waited = self.program.waiting.len();
        let statements = self.planner(boards, &|_| true).prepare(BoardName::Checkers);
        let mut calls = self.calls_for(&statements);
        let name = boards.objects.name(boards.objects.current());
        calls.push((self.slot(&self.program.variables.of(name)), call));
        self.run(&calls, has_waited, 1)
    }

    /// Asks about the king of one more case, on one object for all cases, as a `main` would.
    pub(crate) fn ask_about_case(&mut self, case: &Board) -> Result<Vec<Reply>, Error> {
        let empty = if self.for_cases.is_alive() {
            Call::Reset
        } else {
            Call::NEW
        };
        let calls = [&[empty], &self.letters.asking(case)[..]].concat();
        let mut replies = self.for_cases.call(&calls)?;
        for reply in replies.iter_mut().take(calls.len() - 1) {
            reply.printed.clear();
        }
        Ok(replies)
    }

    /// What a new object in a new process answers, once it has been given these pieces.
    pub(crate) fn fresh_answer(&self, board: &Board, at: Square) -> Result<Option<i64>, Error> {
        let mut calls = vec![Call::NEW];
        calls.extend(self.letters.adding(board));
        calls.push(Call::NumJumps(at));
        self.driver.fresh_answer(&calls)
    }

    fn planner<'a>(
        &'a mut self,
        boards: &'a Boards,
        can_write: &'a dyn Fn(&Statement) -> bool,
    ) -> Planner<'a> {
        Planner {
            program: &mut self.program,
            built: &mut self.built,
            boards,
            can_write,
        }
    }

    fn calls_for(&mut self, statements: &[Statement]) -> Vec<(Slot, Call)> {
        let mut calls = Vec::new();
        for (variable, action) in statements.iter().filter_map(Statement::in_cpp) {
            let call = call_for(action, self.letters, |original| self.slot(original));
            calls.push((self.slot(variable), call));
        }
        calls
    }

    fn slot(&mut self, variable: &str) -> Slot {
        let known = self.slots.iter().position(|known| known == variable);
        Slot::at(known.unwrap_or_else(|| {
            self.slots.push(variable.to_owned());
            self.slots.len() - 1
        }))
    }

    /// Makes the calls, until the process is lost. Only the last few were `typed`, and the first few
    /// were under `quiet`. What the others print is dropped, unless they are constructors.
    fn run(
        &mut self,
        calls: &[(Slot, Call)],
        quiet: usize,
        typed: usize,
    ) -> Result<Vec<Reply>, Error> {
        let mut replies = Vec::new();
        for some_calls in calls.chunks(CALLS_AT_ONCE) {
            let result = self.driver.call_on(some_calls);
            let is_lost = !self.driver.is_alive();
            if is_lost {
                self.forget();
            }
            replies.extend(result?);
            if is_lost {
                break;
            }
        }
        for (index, reply) in replies.iter_mut().enumerate() {
            let is_catching_up = index + typed < calls.len() && reply.call != Call::NEW;
            if index < quiet || is_catching_up {
                reply.printed.clear();
            }
        }
        Ok(replies)
    }
}

fn call_for(action: CppAction<'_>, letters: Letters, slot_of: impl FnOnce(&str) -> Slot) -> Call {
    match action {
        CppAction::Construct => Call::NEW,
        CppAction::CopyConstruct(original) => Call::Copy(slot_of(original)),
        CppAction::Assign(original) => Call::Assign(slot_of(original)),
        CppAction::AssignNew => Call::AssignNew,
        CppAction::Reset => Call::Reset,
        CppAction::AddChecker(side, at) => Call::AddChecker(letters.of(side), at),
    }
}
