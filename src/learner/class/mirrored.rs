//! Objects of the learner's class that are kept in step with our checkers objects.
//!
//! They get the same statements that `api cpp` prints.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::{Call, CallFailure, Driver, Letters, Reply, Slot};
use crate::checkers::{Board, Square};
use crate::learner::program::Error;
use crate::session::Serial;
use crate::shell::{
    Action, Calls, LogReader, ObjectLog, ObjectsAndLog, Origin, Question, Snapshot, Statement,
};

/// So many requests cannot fill a pipe.
const CALLS_AT_ONCE: usize = 200;
/// A declared object is never destroyed. So after this many, a new process gets the objects that are left.
const MOST_OBJECTS: usize = 10_000;

const QUESTIONS_LEFT_OUT: &str = "Your class did not get through the earlier calls of numJumps and \
                                  print, so gridsh has repeated only the other calls.";

pub(crate) struct Mirror {
    pub(crate) driver: Driver,
    pub(crate) letters: Letters,
    /// The snapshot from which the objects are made, and the reader of the calls after it.
    reading: Option<(Rc<Snapshot>, LogReader)>,
    /// The driver's object for each variable.
    slots: HashMap<String, Slot>,
    objects_made: usize,
    /// The cases of a file go to a process of their own, so that they change no object.
    for_cases: Driver,
    /// For each object whose last answer was wrong, the position and that answer.
    pub(crate) wrong_answers: HashMap<Serial, (Board, i64)>,
}

/// What came of some calls.
#[derive(Default)]
pub(crate) struct CallsMade {
    pub(crate) replies: Vec<Reply>,
    pub(crate) refused: BTreeSet<Refused>,
    /// Sentences about earlier calls that were not repeated.
    pub(crate) notes: Vec<String>,
}

/// What the class does not allow, so that a new object was made in another way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Refused {
    Copy,
    Assignment,
}

/// A call, and how much of its reply the user sees.
struct Request {
    slot: Slot,
    call: Call,
    shown: Shown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Everything,
    OnlyFailure,
    Nothing,
}

impl Mirror {
    pub(crate) fn new(driver: Driver, letters: Letters) -> Self {
        Self {
            for_cases: driver.another(),
            driver,
            letters,
            reading: None,
            wrong_answers: HashMap::new(),
            slots: HashMap::new(),
            objects_made: 0,
        }
    }

    /// Drops every object. They are made again from the log when one is next needed.
    pub(crate) fn forget(&mut self) {
        *self = Self::new(self.driver.another(), self.letters);
    }

    /// The snapshot from which the objects are made, and the reader of the calls after it.
    pub(crate) fn reading(&mut self, log: &ObjectLog) -> &mut (Rc<Snapshot>, LogReader) {
        if self.objects_made > MOST_OBJECTS {
            self.forget();
        }
        let start = || (Rc::clone(log.start()), LogReader::in_cpp(log.start()));
        self.reading.get_or_insert_with(start)
    }

    /// Makes the calls that the log has gained.
    pub(crate) fn catch_up(&mut self, objects: ObjectsAndLog<'_>) -> Result<CallsMade, Error> {
        // A wrong `numJumps` or `print` may change its object, so new objects get the earlier
        // questions too.
        if let Some(replies) = self.try_to_catch_up(objects, Calls::All)? {
            return Ok(replies);
        }
        self.forget();
        let replies = self.try_to_catch_up(objects, Calls::WithoutOldQuestions)?;
        let mut replies = replies.unwrap_or_default();
        replies.notes.push(QUESTIONS_LEFT_OUT.into());
        Ok(replies)
    }

    /// Asks about the king of one more case, on one object for all cases, as a `main` would.
    pub(crate) fn ask_about_case(&mut self, case: &Board) -> Result<CallsMade, Error> {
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
        Ok(CallsMade {
            replies,
            ..CallsMade::default()
        })
    }

    /// What a new object in a new process answers, once it has been given these pieces.
    pub(crate) fn fresh_answer(&self, board: &Board, at: Square) -> Result<Option<i64>, Error> {
        let mut calls = vec![Call::NEW];
        calls.extend(self.letters.adding(board));
        calls.push(Call::NumJumps(at));
        self.driver.fresh_answer(&calls)
    }

    /// `None` if an earlier question has ended the process.
    fn try_to_catch_up(
        &mut self,
        ObjectsAndLog { boards, log }: ObjectsAndLog<'_>,
        calls: Calls,
    ) -> Result<Option<CallsMade>, Error> {
        let (_, reader) = self.reading(log);
        reader.catch_up(log, calls);
        let statements = reader.take_statements();
        let mut made = CallsMade {
            notes: reader.take_note_on_filling().into_iter().collect(),
            ..CallsMade::default()
        };
        let replies = self.run(&statements, &mut made.refused);
        // After Ctrl-C there is no telling which calls were made.
        for (shown, mut reply) in replies.inspect_err(|_| self.forget())? {
            let is_fatal =
                matches!(reply.result, Err(CallFailure::Ended(_))) || reply.bad_index.is_some();
            match shown {
                Shown::Nothing if is_fatal => return Ok(None),
                Shown::Nothing => continue,
                Shown::OnlyFailure => reply.printed.clear(),
                Shown::Everything => {}
            }
            made.replies.push(reply);
        }
        // The same calls would most likely end the next process too.
        if !self.driver.is_alive() && self.objects_made > 0 {
            self.forget();
            let snapshot = log.snapshot(boards);
            let reader = LogReader::in_cpp(&snapshot);
            self.reading = Some((snapshot, reader));
        }
        Ok(Some(made))
    }

    /// Runs the statements until the process is lost.
    fn run(
        &mut self,
        statements: &[Statement],
        refused: &mut BTreeSet<Refused>,
    ) -> Result<Vec<(Shown, Reply)>, Error> {
        let mut requests = Vec::new();
        let copies = |statement: &Statement| {
            matches!(
                statement.action,
                Action::Declare(Some(_)) | Action::Assign(_)
            )
        };
        let uncallable = match statements.iter().any(copies) {
            true => self.driver.refused_copies()?,
            false => Vec::new(),
        };
        for statement in statements {
            let calls = self.calls_for(statement, &uncallable, refused);
            let slot = self.slot(&statement.variable);
            requests.extend(calls.into_iter().map(|call| {
                let shown = match (call, statement.origin) {
                    (_, Origin::Latest) | (Call::NEW | Call::NewZeroed, Origin::Earlier) => {
                        Shown::Everything
                    }
                    (Call::NumJumps(_) | Call::Print, _) => Shown::Nothing,
                    _ => Shown::OnlyFailure,
                };
                Request { slot, call, shown }
            }));
        }
        let mut replies = Vec::new();
        for some in requests.chunks(CALLS_AT_ONCE) {
            let calls: Vec<_> = some
                .iter()
                .map(|request| (request.slot, request.call))
                .collect();
            let shown = some.iter().map(|request| request.shown);
            replies.extend(shown.zip(self.driver.call_on(&calls)?));
            if !self.driver.is_alive() {
                break;
            }
        }
        Ok(replies)
    }

    /// The calls for one statement. If the class cannot assign, a new object is made by copying,
    /// and if it cannot copy, a new object is filled.
    fn calls_for(
        &mut self,
        statement: &Statement,
        uncallable: &[Call],
        refused: &mut BTreeSet<Refused>,
    ) -> Vec<Call> {
        let can = |call| !uncallable.contains(&call);
        let original = match &statement.action {
            Action::Reset => return vec![Call::Reset],
            Action::Add(side, at) => return vec![Call::AddChecker(self.letters.of(*side), *at)],
            Action::Ask(Question::Jumps(at) | Question::Expect(at)) => {
                return vec![Call::NumJumps(*at)];
            }
            Action::Ask(Question::Print) => return vec![Call::Print],
            // The statements for C++ fill the object again in place of these.
            Action::Remove(_) | Action::Jump(_) => return Vec::new(),
            Action::Assign(None) if can(Call::AssignNew) => return vec![Call::AssignNew],
            Action::Assign(Some(original)) if can(Call::Assign(Slot::NONE)) => {
                return vec![Call::Assign(self.slot(original))];
            }
            Action::Assign(original) => {
                refused.insert(Refused::Assignment);
                original
            }
            Action::Declare(original) => original,
            Action::DeclareZeroed => &None,
        };
        let original = original.as_ref().map(|variable| self.slot(variable));
        self.slots
            .insert(statement.variable.clone(), Slot::at(self.objects_made));
        self.objects_made += 1;
        match original {
            None if matches!(statement.action, Action::Declare(_)) => vec![Call::NEW],
            None => vec![Call::NewZeroed],
            Some(original) if can(Call::Copy(Slot::NONE)) => vec![Call::Copy(original)],
            Some(_) => {
                refused.insert(Refused::Copy);
                [Call::NEW]
                    .into_iter()
                    .chain(self.letters.adding(&statement.pieces))
                    .collect()
            }
        }
    }

    fn slot(&self, variable: &str) -> Slot {
        self.slots.get(variable).copied().unwrap_or(Slot::NONE)
    }
}
