//! The four groups of `--class`, which call the methods of the learner's `Board` one by one.
//!
//! `board` has the groups about what is on the board, and `jumps` the one about `numJumps`.
//! `experiments` finds out which method is at fault. `main_calls` is for a class that is right.

mod board;
mod call_log;
mod experiments;
mod fault;
mod jumps;
pub(super) mod main_calls;

use std::collections::HashMap;

use super::exercises::checkers::EDGE_IS_OPEN;
use super::habits::Habits;
use super::marks::{Marked, Marker};
use super::report::{Explanation, GroupResult, Note};
use super::trial::NoteKind;
use crate::checkers::{Board, Square};
use crate::learner::class::trace::Tracer;
use crate::learner::class::{Call, CallFailure, Driver, Letters, Method, Reply};
use crate::learner::program::Error;
use call_log::{CallLog, ChangedLine};
use fault::ClassFault;

pub(super) const NAMES: [&str; 4] = ["Board() and print", "addChecker", "reset", "numJumps"];

type Tested = Result<Option<ClassFault>, Error>;

pub(super) struct ClassMarker<'a> {
    driver: Driver,
    letters: Letters,
    /// The positions that the whole program is tried on.
    positions: &'a [Board],
    tracer: &'a mut Tracer,
    /// The calls that give an empty board.
    new: Vec<Call>,
    /// What the class prints for pieces that are not on the edge.
    habits: Habits,
    /// False once `addChecker` has refused a piece on the edge, or failed with one.
    takes_the_edge: bool,
    changed_lines: Vec<ChangedLine>,
    /// The first piece that `print` does not show.
    unshown: Option<ClassFault>,
    /// The logs that ended in a hang, or in a crash of `print`. That method is not called again.
    stuck: HashMap<Method, CallLog>,
    /// The notes of the group that is being marked.
    notes: Vec<Note>,
}

impl Marker for ClassMarker<'_> {
    type Failure = ClassFault;

    fn names(&self) -> Vec<&'static str> {
        NAMES.into()
    }

    fn mark(&mut self, group: usize) -> Result<Marked<ClassFault>, Error> {
        let tests = [
            Self::new_board,
            Self::add_checker,
            Self::reset,
            Self::num_jumps,
        ];
        let failure = tests[group](self)?;
        let failed = |fault: &ClassFault| GroupResult::failed(fault.phrase);
        Ok(Marked {
            result: failure.as_ref().map_or(GroupResult::Passed, failed),
            notes: std::mem::take(&mut self.notes),
            failure,
        })
    }

    fn explain(&mut self, mut fault: ClassFault) -> Result<Explanation, Error> {
        if let Some(position) = fault.position.clone() {
            self.look_into_jumps(&mut fault, &position)?;
        }
        let class = &self.driver.class;
        // The constructor and `reset` often leave their work to another method.
        for caller in [Method::Constructor, Method::Reset] {
            for callee in [Method::Reset, Method::AddChecker] {
                if fault.suspects.contains(&caller) && class.calls(caller, callee) {
                    fault.suspect(callee);
                }
            }
        }
        if let Some(method) = fault
            .bad_index
            .as_ref()
            .and_then(|index| class.method_of(index))
        {
            fault.suspect(method);
        }
        Ok(fault.explained())
    }
}

impl<'a> ClassMarker<'a> {
    pub(super) fn new(
        driver: Driver,
        letters: Letters,
        positions: &'a [Board],
        tracer: &'a mut Tracer,
    ) -> Self {
        Self {
            driver,
            letters,
            positions,
            tracer,
            new: vec![Call::NEW],
            habits: Habits::default(),
            takes_the_edge: true,
            changed_lines: Vec::new(),
            unshown: None,
            stuck: HashMap::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn has_hung(&self) -> bool {
        let mut replies = self.stuck.values().flat_map(|log| &log.0);
        replies.any(Reply::never_returned)
    }

    fn on_new_board(&mut self, calls: &[Call]) -> Result<CallLog, Error> {
        let log = self.log(&[&self.new, calls].concat())?;
        if let Some(index) = log.bad_index() {
            self.note(NoteKind::BadIndex, index.to_string(), &log);
        }
        Ok(log)
    }

    fn log(&mut self, calls: &[Call]) -> Result<CallLog, Error> {
        if let Some(log) = calls.iter().find_map(|call| self.stuck.get(&call.method())) {
            return Ok(log.clone());
        }
        let mut log = CallLog(self.driver.call(calls)?);
        log.remove_changing_text(&self.changed_lines);
        let is_stuck = |last: &&Reply| match last.call {
            Call::AddChecker(_, at) if is_on_the_edge(at) => false,
            Call::Print => matches!(last.result, Err(CallFailure::Ended(_))),
            _ => last.never_returned(),
        };
        if let Some(last) = log.0.last().filter(is_stuck) {
            self.stuck.insert(last.call.method(), log.clone());
        }
        Ok(log)
    }

    /// Makes a note if the class has refused a piece on the edge, and returns whether it has.
    fn is_refusal(&mut self, log: &CallLog) -> bool {
        let Some(deed) = log.refusal(&self.habits) else {
            return false;
        };
        let text =
            format!("Given a piece on row or column 0 or 7, your class {deed}. {EDGE_IS_OPEN}");
        self.note(NoteKind::Output, text, log);
        true
    }

    fn note(&mut self, kind: NoteKind, text: String, log: &CallLog) {
        if self.notes.iter().all(|old| old.kind != kind) {
            let input = log.calls();
            self.notes.push(Note { kind, text, input });
        }
    }
}

fn is_on_the_edge(at: Square) -> bool {
    matches!(at.row(), 0 | 7) || matches!(at.col(), 0 | 7)
}

fn touches_the_edge(board: &Board) -> bool {
    board.pieces().any(|(_, at)| is_on_the_edge(at))
}
