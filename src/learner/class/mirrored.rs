//! Objects of the learner's class that are kept in step with our checkers objects.
//!
//! They get the same statements that `api cpp` prints.

use std::collections::{BTreeSet, HashMap};

use super::{Call, CallFailure, Driver, Letters, Reply, Slot};
use crate::checkers::{Board, Square};
use crate::learner::program::Error;
use crate::shell::{Action, ObjectsAndLog, Origin, Program, Statement};

/// So many requests cannot fill a pipe.
const CALLS_AT_ONCE: usize = 200;
/// A declared object is never destroyed. So after this many, a new process gets the objects that are left.
const MOST_OBJECTS: usize = 10_000;

pub(crate) struct Mirror {
    pub(crate) driver: Driver,
    pub(crate) letters: Letters,
    program: Program,
    /// The driver's object for each variable.
    slots: HashMap<String, Slot>,
    objects_made: usize,
    /// The cases of a file go to a process of their own, so that they change no object.
    for_cases: Driver,
}

/// What came of some calls.
#[derive(Default)]
pub(crate) struct Followed {
    pub(crate) replies: Vec<Reply>,
    pub(crate) refused: BTreeSet<Refused>,
    /// A sentence about the objects that were copies, and have now been filled piece by piece.
    pub(crate) note_on_copies: Option<String>,
}

/// What the class does not allow, so that a new object was made in another way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Refused {
    Copy,
    Assignment,
}

/// Whether the earlier calls of `numJumps` are made again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Questions {
    Repeat,
    Skip,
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
            program: Program::in_cpp(),
            slots: HashMap::new(),
            objects_made: 0,
        }
    }

    /// Drops every object. They are made again from the log when one is next needed.
    pub(crate) fn forget(&mut self) {
        *self = Self::new(self.driver.another(), self.letters);
    }

    /// Makes the calls that the log has gained, and then asks any `question` of the current object.
    pub(crate) fn follow(
        &mut self,
        objects: ObjectsAndLog<'_>,
        question: Option<Call>,
    ) -> Result<Followed, Error> {
        if self.objects_made > MOST_OBJECTS {
            self.forget();
        }
        // A wrong `numJumps` may change its object, so new objects get the earlier questions too.
        // If the class cannot get through those, it gets only the other calls.
        if self.program.is_at_the_start() {
            if let Some(followed) = self.try_to_follow(objects, question, Questions::Repeat)? {
                return Ok(followed);
            }
            self.forget();
        }
        let followed = self.try_to_follow(objects, question, Questions::Skip)?;
        Ok(followed.unwrap_or_default())
    }

    /// Asks about the king of one more case, on one object for all cases, as a `main` would.
    pub(crate) fn ask_about_case(&mut self, case: &Board) -> Result<Followed, Error> {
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
        Ok(Followed {
            replies,
            ..Followed::default()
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
    fn try_to_follow(
        &mut self,
        ObjectsAndLog { boards, log }: ObjectsAndLog<'_>,
        question: Option<Call>,
        earlier_questions: Questions,
    ) -> Result<Option<Followed>, Error> {
        self.program.catch_up(log, boards);
        let current = question.map(|call| (self.program.current_variable(boards), call));
        let mut statements = self.program.take_statements();
        if earlier_questions == Questions::Skip {
            statements.retain(|statement| !matches!(statement.action, Action::Ask(_)));
        }
        let mut followed = Followed {
            note_on_copies: self.program.take_note_on_copies(),
            ..Followed::default()
        };
        let replies = self.run(&statements, current, &mut followed.refused);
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
            followed.replies.push(reply);
        }
        // The same calls would most likely end the next process too.
        if !self.driver.is_alive() && self.objects_made > 0 {
            self.forget();
            self.program.fill_each_object(log, boards);
        }
        Ok(Some(followed))
    }

    /// Runs the statements and then the question, until the process is lost.
    fn run(
        &mut self,
        statements: &[Statement],
        question: Option<(String, Call)>,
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
                    (Call::NumJumps(_), _) => Shown::Nothing,
                    (_, Origin::Latest) if question.is_none() => Shown::Everything,
                    (Call::NEW, Origin::Latest | Origin::Earlier) => Shown::Everything,
                    _ => Shown::OnlyFailure,
                };
                Request { slot, call, shown }
            }));
        }
        requests.extend(question.map(|(variable, call)| Request {
            slot: self.slot(&variable),
            call,
            shown: Shown::Everything,
        }));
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
            Action::Ask(at) => return vec![Call::NumJumps(*at)],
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
        };
        let original = original.as_ref().map(|variable| self.slot(variable));
        self.slots
            .insert(statement.variable.clone(), Slot::at(self.objects_made));
        self.objects_made += 1;
        match original {
            None => vec![Call::NEW],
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
