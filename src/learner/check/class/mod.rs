//! The four groups of `--class`, which call the methods of the learner's `Board` one by one.

mod call_log;
mod flaw;

use std::collections::HashMap;

use super::exercises::checkers::EDGE_IS_OPEN;
use super::exercises::diagnosis::{commands_to_reproduce, longest_run};
use super::habits::Habits;
use super::marks::{Marked, Marker};
use super::report::{Explanation, GroupResult, Note, NoteKind};
use crate::checkers::{Board, Side, Square};
use crate::learner::Letters;
use crate::learner::class::{Call, CallFailure, Method, Object};
use crate::learner::program::Error;
use crate::learner::rules::{IMAGES, RuleCase, rule_cases};
use call_log::CallLog;
use flaw::ClassFault;

pub(super) const NAMES: [&str; 4] = ["Board() and print", "addChecker", "reset", "numJumps"];

type Tested = Result<Option<ClassFault>, Error>;

pub(super) struct ClassMarker {
    object: Object,
    letters: Letters,
    /// The calls that give an empty board.
    new: Vec<Call>,
    /// The notes of the group that is being marked.
    notes: Vec<Note>,
}

impl Marker for ClassMarker {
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
        let failed = |it: &ClassFault| GroupResult::failed(it.phrase);
        Ok(Marked {
            result: failure.as_ref().map_or(GroupResult::Passed, failed),
            notes: std::mem::take(&mut self.notes),
            failure,
        })
    }

    fn explain(&mut self, failure: ClassFault) -> Result<Explanation, Error> {
        Ok(failure.explained())
    }
}

impl ClassMarker {
    pub(super) fn new(object: Object, letters: Letters) -> Result<Self, Error> {
        let mut marker = Self {
            object,
            letters,
            new: vec![Call::NEW],
            notes: Vec::new(),
        };
        // An unfinished constructor must not fail the other groups too, if `reset` does its work.
        if marker.differs_by_junk(&[])?.is_some()
            && marker.differs_by_junk(&[Call::Reset])?.is_none()
        {
            marker.new.push(Call::Reset);
        }
        marker.notes.clear();
        Ok(marker)
    }

    fn new_board(&mut self) -> Tested {
        let log = self.log(&[Call::NEW, Call::Print])?;
        if log.failure().is_some() {
            return Ok(log.failure());
        }
        // Spaces count, since they may be its empty squares.
        if log.print().is_empty() {
            let heading = "For a new board, your print() prints nothing.";
            let mut flaw = ClassFault::new(Method::Print, "print prints nothing", heading, []);
            flaw.explanation.findings.push(format!(
                "Write Board() with it. Its post-condition: {}",
                Method::Constructor.post_condition()
            ));
            return Ok(Some(flaw));
        }
        let again = self.log(&[Call::NEW, Call::Print])?;
        if again.failure().is_some() {
            return Ok(again.failure());
        }
        if again.print() != log.print() {
            let heading = "Your print() shows two new boards differently. What it shows must depend only on the pieces.";
            let pictures = [("one new board", log.print()), ("another", again.print())];
            return Ok(Some(ClassFault::new(
                Method::Print,
                "new boards differ",
                heading,
                pictures,
            )));
        }
        Ok(self.differs_by_junk(&[])?.map(|print| {
            let heading = "Your Board() leaves some of the board unset. Its memory was filled with `?` first, and what print() shows depends on that.";
            ClassFault::new(Method::Constructor, "a new board holds junk", heading, [("your print()", print)])
        }))
    }

    /// What a new object prints after these calls, if that depends on what its memory held.
    fn differs_by_junk(&mut self, calls: &[Call]) -> Result<Option<String>, Error> {
        let mut print_after =
            |new| Ok::<_, Error>(self.log(&[&[new], calls, &[Call::Print]].concat())?.print());
        let junk = print_after(Call::NEW)?;
        let zeros = print_after(Call::New {
            inside: 0,
            around: 0,
        })?;
        Ok((junk != zeros).then_some(junk))
    }

    fn add_checker(&mut self) -> Tested {
        let mut seen = HashMap::from([(self.on_new_board(&[Call::Print])?.print(), None)]);
        for at in Square::all().filter(|&at| !is_on_the_edge(at)) {
            for side in [Side::Own, Side::Opponent] {
                let add = Call::AddChecker(self.letters.of(side), at);
                let log = self.on_new_board(&[add, Call::Print])?;
                let heading = match seen.insert(log.print(), Some(add)) {
                    _ if log.failure().is_some() => return Ok(log.failure()),
                    None => continue,
                    Some(None) => {
                        format!("After {add}, your print() shows the same as for a new board.")
                    }
                    Some(Some(other)) => {
                        format!("After {add}, your print() shows the same as after {other}.")
                    }
                };
                let mut flaw = ClassFault::new(
                    Method::AddChecker,
                    "a piece does not show",
                    &heading,
                    [("your print()", log.print())],
                );
                flaw.explanation.findings.push(
                    "Either addChecker does not store that piece, or print does not show it."
                        .into(),
                );
                return Ok(Some(flaw));
            }
        }
        Ok(None)
    }

    fn reset(&mut self) -> Tested {
        let empty = self.on_new_board(&[Call::Print])?.print();
        let mut has_shown_a_piece = false;
        for (at, side) in Square::all().flat_map(|at| [(at, Side::Own), (at, Side::Opponent)]) {
            let add = Call::AddChecker(self.letters.of(side), at);
            let log = self.on_new_board(&[add, Call::Print, Call::Reset, Call::Print])?;
            let has_reached_reset = log
                .0
                .iter()
                .rev()
                .take(2)
                .any(|it| matches!(it.call, Call::Reset));
            match log.failure() {
                // What `addChecker` does with a piece on the edge is not this group's affair.
                Some(_) if is_on_the_edge(at) && !has_reached_reset => continue,
                Some(flaw) => return Ok(Some(flaw)),
                None => has_shown_a_piece |= log.prints().any(|print| print != empty),
            }
            if log.print() != empty {
                let heading = format!("After {add} and reset(), your board is not like a new one.");
                let pictures = [
                    ("your print() of a new board", empty),
                    ("after reset()", log.print()),
                ];
                return Ok(Some(ClassFault::new(
                    Method::Reset,
                    "the board is not empty afterwards",
                    &heading,
                    pictures,
                )));
            }
        }
        let heading = "reset cannot be judged until print shows a piece.";
        Ok((!has_shown_a_piece).then(|| {
            ClassFault::new(
                Method::AddChecker,
                "not judged, since no piece shows",
                heading,
                [],
            )
        }))
    }

    fn num_jumps(&mut self) -> Tested {
        let mut habits = Habits::default();
        for images in rule_cases().chunks(IMAGES) {
            let mut are_right = Vec::new();
            for case in images {
                let log = self.ask(&case.board)?;
                let is_right = log.answer() == Some(case.board.answer().into());
                if !case.board.pieces().any(|(_, at)| is_on_the_edge(at)) {
                    habits.learn_words(&log.as_run());
                } else if !is_right && let Some(deed) = log.refusal(&habits) {
                    self.note(
                        NoteKind::Output,
                        format!(
                            "For a piece on row or column 0 or 7, your class {deed}. {EDGE_IS_OPEN}"
                        ),
                        &log,
                    );
                    are_right.push(true);
                    continue;
                }
                if !is_right && let Some(mut flaw) = log.failure() {
                    if matches!(
                        log.0.last().map(|it| it.result),
                        Some(Err(CallFailure::Ended(_)))
                    ) {
                        flaw.explanation.findings.push(case.rule.broken());
                        flaw.explanation.case = Some(commands_to_reproduce(&case.board));
                    }
                    return Ok(Some(flaw));
                }
                are_right.push(is_right);
            }
            if let Some((case, rule)) = RuleCase::first_broken(images, &are_right) {
                return self.broken_rule(case, rule).map(Some);
            }
        }
        Ok(None)
    }

    /// Asks `numJumps` about the king. It does without `print`, if that is unfinished.
    fn ask(&mut self, board: &Board) -> Result<CallLog, Error> {
        let adds = Vec::from_iter(self.letters.adding(board));
        let ask = Vec::from_iter(board.king_square().map(Call::NumJumps));
        let log = self.on_new_board(&[&adds[..], &[Call::Print], &ask, &[Call::Print]].concat())?;
        if log
            .0
            .iter()
            .any(|it| matches!(it.call, Call::Print) && it.result.is_err())
        {
            return self.on_new_board(&[adds, ask].concat());
        }
        if log.answer().is_some() && log.prints().any(|print| print != log.print()) {
            self.note(
                NoteKind::ChangedBoard,
                "Your numJumps changes the board: print() shows something else after it.".into(),
                &log,
            );
        }
        Ok(log)
    }

    fn broken_rule(&mut self, case: &RuleCase, rule: Vec<String>) -> Result<ClassFault, Error> {
        // A new process has no global or static variable left from the earlier cases.
        self.object = self.object.another();
        let log = self.ask(&case.board)?;
        let right = case.board.answer();
        let Some(theirs) = log.answer().filter(|&theirs| theirs != i64::from(right)) else {
            let heading = "Your numJumps is right for this position at first, and wrong after other boards have been used. So a global or static variable keeps something from one call to the next.";
            return Ok(ClassFault::new(
                Method::NumJumps,
                "something is left over",
                heading,
                [("calls", log.calls())],
            ));
        };
        let heading = format!("Your numJumps returns {theirs} here, but the answer is {right}.");
        let print = log.prints().next().filter(|print| !print.trim().is_empty());
        let picture = print.map_or(("position", case.board.to_string()), |it| {
            ("your print()", it)
        });
        let mut flaw = ClassFault::new(
            Method::NumJumps,
            "a wrong answer",
            &heading,
            [("calls", log.calls()), picture],
        );
        flaw.lesson = case.rule.lesson();
        flaw.explanation = Explanation {
            gist: rule[0].clone(),
            findings: rule,
            evidence: log.bad_indexes(),
            advice: Some(longest_run(&case.board)),
            case: Some(commands_to_reproduce(&case.board)),
            ..flaw.explanation
        };
        Ok(flaw)
    }

    fn on_new_board(&mut self, calls: &[Call]) -> Result<CallLog, Error> {
        self.log(&[&self.new, calls].concat())
    }

    fn log(&mut self, calls: &[Call]) -> Result<CallLog, Error> {
        let log = CallLog(self.object.call(calls)?);
        for text in log.bad_indexes().into_iter().take(1) {
            self.note(NoteKind::BadIndex, text, &log);
        }
        Ok(log)
    }

    fn note(&mut self, kind: NoteKind, text: String, log: &CallLog) {
        if self.notes.iter().all(|old| old.kind != kind) {
            let input = log.calls();
            self.notes.push(Note { kind, text, input });
        }
    }
}

fn is_on_the_edge(at: Square) -> bool {
    [at.row(), at.col()]
        .iter()
        .any(|line| matches!(line, 0 | 7))
}
