//! The groups about the constructor, `print`, `addChecker` and `reset`.

use std::collections::HashMap;

use super::experiments::SetUp;
use super::{ClassFault, ClassMarker, Tested, is_on_the_edge};
use crate::checkers::{Side, Square};
use crate::learner::check::exercises::positions;
use crate::learner::class::Method::{AddChecker, Constructor, Print, Reset};
use crate::learner::class::{Call, Reply};
use crate::learner::program::Error;

const ZEROS_INSIDE: Call = Call::New {
    inside: 0,
    around: b'?',
};
const ZEROS_AROUND: Call = Call::New {
    inside: b'?',
    around: 0,
};

impl ClassMarker<'_> {
    pub(super) fn new_board(&mut self) -> Tested {
        let twice = self.log(&[Call::NEW, Call::Print, Call::Print])?;
        self.changed_lines = twice.changed_lines();
        // The number of the object, or of the game, changes only with these calls.
        for again in [Call::NEW, Call::Reset] {
            let log = self.log(&[Call::NEW, again, Call::Print, again, Call::Print])?;
            self.changed_lines.extend(log.counter_lines());
        }
        let holds_junk = self.depends_on_junk(ZEROS_INSIDE, &[])?;
        let reset_clears_junk =
            holds_junk && !self.depends_on_junk(ZEROS_INSIDE, &[Call::Reset])?;
        let needs_reset = reset_clears_junk
            || (!self.keeps_rules(SetUp::AsItIs)? && self.keeps_rules(SetUp::AfterReset)?);
        let first = self.on_new_board(&[Call::Print])?;
        let second = self.on_new_board(&[Call::Print])?;
        // An unfinished constructor must not fail the other groups too, if `reset` does its work.
        self.new.extend(needs_reset.then_some(Call::Reset));
        self.unshown = self.first_unshown_piece()?;

        if let Some(fault) = first.fault().or(second.fault()) {
            return Ok(Some(fault));
        }
        let fault = |suspects, phrase, heading| {
            ClassFault::new(suspects, phrase, heading).showing("your print()", first.print())
        };
        // Spaces count, since they may be its empty squares.
        Ok(Some(if first.print().is_empty() {
            let heading = "For a new board, your print() prints nothing.";
            fault(&[Print], "print prints nothing", heading)
        } else if first.print() != second.print() {
            let heading = "Your print() shows two new boards differently.";
            let fault = ClassFault::new(&[Print], "new boards differ", heading);
            fault.comparing(["one new board", "another"], first.print(), second.print())
        } else if self.depends_on_junk(ZEROS_AROUND, &[])? {
            let heading = "What your print() shows depends on memory that is outside the object. That memory was filled with `?` first.";
            fault(&[Print], "print goes outside the board", heading)
        } else if holds_junk {
            let heading = "Your Board() leaves some of the object unset. Its memory was filled with `?` first, and what print() shows depends on that.";
            fault(&[Constructor], "a new board holds junk", heading)
        } else if needs_reset {
            let heading = "Your numJumps keeps its rules after reset(), but not on a new board.";
            let after = self.on_new_board(&[Call::Print])?;
            let fault = ClassFault::new(&[Constructor], "a new board is not empty", heading);
            match first.print() == after.print() {
                true => fault,
                false => fault.comparing(
                    ["after reset()", "a new board"],
                    after.print(),
                    first.print(),
                ),
            }
        } else {
            return Ok(self
                .unshown
                .clone()
                .filter(|fault| fault.suspects == [Print]));
        }))
    }

    /// Whether what `print` shows after these calls changes when the object starts as `other` has it.
    fn depends_on_junk(&mut self, other: Call, calls: &[Call]) -> Result<bool, Error> {
        let usual = self.log(&[&[Call::NEW], calls, &[Call::Print]].concat())?;
        let other = self.log(&[&[other], calls, &[Call::Print]].concat())?;
        Ok(usual.print() != other.print())
    }

    pub(super) fn add_checker(&mut self) -> Tested {
        // If the runs have shown that only `print` is at fault, the first group has failed for it.
        let is_ours = |fault: &ClassFault| fault.suspects != [Print] || fault.phrase != UNSHOWN;
        Ok(self.unshown.take().filter(is_ours))
    }

    /// Each piece on each of the 64 squares must make `print` show something of its own.
    fn first_unshown_piece(&mut self) -> Tested {
        let empty = self.on_new_board(&[Call::Print])?.print().to_owned();
        let mut seen = HashMap::from([(empty, None)]);
        let mut pieces: Vec<_> = every_piece().collect();
        pieces.sort_by_key(|&(_, at)| is_on_the_edge(at));
        for (side, at) in pieces {
            let add = Call::AddChecker(self.letters.of(side), at);
            let log = self.on_new_board(&[add, Call::Print])?;
            let earlier = seen.insert(log.print().to_owned(), Some(add));
            if !is_on_the_edge(at) {
                self.habits.learn_words(&log.as_run());
            }
            if earlier.is_none() && log.failed().is_none() {
                continue;
            }
            self.takes_the_edge = !is_on_the_edge(at);
            if is_on_the_edge(at) && self.is_refusal(&log) {
                return Ok(None);
            } else if log.failed().is_some() {
                return Ok(log.fault());
            }
            let heading = match earlier.flatten() {
                None => format!("After {add}, your print() shows the same as for a new board."),
                Some(other) => {
                    format!("After {add}, your print() shows the same as after {other}.")
                }
            };
            let cause = self.why_unshown(side, at)?;
            let suspects = cause
                .as_ref()
                .map_or(&[AddChecker, Print][..], |(suspects, _)| suspects);
            self.takes_the_edge |= suspects == [Print];
            let mut fault = ClassFault::new(suspects, UNSHOWN, &heading);
            fault.bad_index = log.bad_index();
            fault
                .explanation
                .findings
                .extend(cause.map(|(_, sentence)| sentence));
            return Ok(Some(fault.showing("your print()", log.print())));
        }
        Ok(None)
    }

    pub(super) fn reset(&mut self) -> Tested {
        let empty = self.on_new_board(&[Call::Print])?;
        let add = |(side, at)| Call::AddChecker(self.letters.of(side), at);
        let pieces = every_piece().filter(|&(_, at)| self.takes_the_edge || !is_on_the_edge(at));
        let fullest = self
            .positions
            .iter()
            .max_by_key(|board| board.pieces().count());
        let mut fillings = vec![Vec::new()];
        fillings.extend(pieces.map(|piece| vec![add(piece)]));
        fillings.extend(fullest.map(|board| board.pieces().map(add).collect()));

        let mut has_shown_a_piece = false;
        for adds in fillings {
            let log =
                self.on_new_board(&[&adds[..], &[Call::Print, Call::Reset, Call::Print]].concat())?;
            if log.failed().is_some() {
                return Ok(log.fault());
            }
            has_shown_a_piece |= log.prints().any(|print| print != empty.print());
            if log.print() == empty.print() {
                continue;
            }
            let heading = match &adds[..] {
                [] => "After reset(), your board is not like a new one.".to_owned(),
                [add] => format!("After {add} and reset(), your board is not like a new one."),
                _ => format!(
                    "After {} pieces and reset(), your board is not like a new one.",
                    adds.len()
                ),
            };
            let mut fault =
                ClassFault::new(&[Reset], "the board is not empty afterwards", &heading);
            // If they only differ about what an empty board is, `numJumps` may say which is right.
            if adds.is_empty()
                && (!self.keeps_rules(SetUp::AsItIs)? || self.keeps_rules(SetUp::AfterReset)?)
            {
                fault.suspect(Constructor);
            }
            fault.bad_index = log.bad_index();
            return Ok(Some(fault.comparing(
                ["a new board", "after reset()"],
                empty.print(),
                log.print(),
            )));
        }
        if has_shown_a_piece {
            return self.first_answer_spoiled_by_reset();
        }
        let heading = "reset cannot be judged until print shows a piece.";
        let fault = ClassFault::new(
            &[AddChecker, Print],
            "not judged, since no piece shows",
            heading,
        );
        Ok(Some(fault))
    }

    /// `print` cannot show all that an object remembers, such as its best count so far.
    fn first_answer_spoiled_by_reset(&mut self) -> Tested {
        // A numJumps that is wrong by itself must not fail this group too.
        if !self.keeps_rules(SetUp::AsItIs)? {
            return Ok(None);
        }
        let cases = positions::leftovers();
        for (earlier, case) in cases
            .iter()
            .flat_map(|one| cases.iter().map(move |other| (one, other)))
        {
            let (asking, right) = (self.letters.asking(case), i64::from(case.answer()));
            let before = [&self.letters.asking(earlier)[..], &[Call::Reset]].concat();
            let log = self.log(&[&self.new[..], &before, &asking].concat())?;
            let Some(theirs) = log.0.last().and_then(Reply::answer) else {
                // A method that gives no answer fails its own group.
                return Ok(None);
            };
            if theirs != right
                && self.log(&[&self.new[..], &asking].concat())?.answer() == Some(right)
            {
                let heading = format!(
                    "After these calls your numJumps returns {theirs}, but the answer is {right}. A new object with the same pieces answers {right}."
                );
                let fault =
                    ClassFault::new(&[Reset], "an earlier case changes the answer", &heading);
                let question = "Does the object have a variable that reset() does not set again?";
                return Ok(Some(fault.showing("calls", &log.calls()).finding(question)));
            }
        }
        Ok(None)
    }
}

const UNSHOWN: &str = "a piece does not show";

fn every_piece() -> impl Iterator<Item = (Side, Square)> {
    Square::all().flat_map(|at| [(Side::Own, at), (Side::Opponent, at)])
}
