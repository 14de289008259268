//! Giving the learner's own class the same calls as our checkers objects.

use std::rc::Rc;

use super::class::{Call, CallsMade, Mirror, Refused, Reply};
use super::in_use::ProgramInUse;
use super::{Learner, program};
use crate::checkers::{Board, Side, Square};
use crate::console::Role;
use crate::session::Serial;
use crate::shell::{
    Companion, Event, Handled, IntoStop, ObjectLog, ObjectsAndLog, Outcome, Snapshot, Stop,
};
use crate::text::shown_lines;

/// The most lines that are shown of what one call prints.
const MOST_LINES: usize = 60;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("Expected {0}, but your class answers {1}.")]
    WrongAnswer(i64, i64),
    #[error("Expected {0}, but your class gives no answer.")]
    NoAnswer(i64),
}

/// What came of asking the learner's class for the number of jumps.
enum Asked {
    /// There is no class, or the piece is the opponent's, about which the exercise never asks.
    No,
    NoAnswer,
    Right,
    /// The wrong answer, and a sentence if a new object gives another.
    Wrong(i64, Option<String>),
}

impl Companion for Learner {
    fn forget_objects(&mut self) {
        if let Some(mirror) = self.in_use.as_mut().and_then(ProgramInUse::mirror) {
            mirror.forget();
        }
    }

    fn prepare(&mut self, log: &ObjectLog) -> Result<(Option<Rc<Snapshot>>, Outcome), Stop> {
        let Some(program) = &mut self.in_use else {
            return Ok((None, Vec::new()));
        };
        let news = program.refresh()?;
        let beginning = |mirror: &mut Mirror| Rc::clone(&mirror.reading(log).0);
        Ok((program.mirror().map(beginning), news))
    }

    fn catch_up(&mut self, objects: ObjectsAndLog<'_>) -> Handled {
        let mut said = Vec::new();
        if let Some(mirror) = self.mirror(&mut said)? {
            said.extend(describe(&mirror.catch_up(objects)?));
        }
        Ok(said)
    }

    fn draw(&mut self, objects: ObjectsAndLog<'_>) -> Result<(Vec<String>, Outcome), Stop> {
        let (mut lines, mut said) = (Vec::new(), Vec::new());
        let Some(mirror) = self.mirror(&mut said)? else {
            return Ok((lines, said));
        };
        let mut made = mirror.catch_up(objects)?;
        let last = made
            .replies
            .last_mut()
            .filter(|reply| reply.call == Call::Print && reply.result.is_ok());
        if let Some(printed) = last.map(|reply| std::mem::take(&mut reply.printed)) {
            lines = shown_lines(&printed, MOST_LINES);
            let title = match (&*printed, &lines[..]) {
                ("", _) => "your print() prints nothing yet",
                (_, []) => "your print() prints only blank lines",
                _ => "your print():",
            };
            lines.insert(0, title.into());
        }
        said.extend(describe(&made));
        Ok((lines, said))
    }

    fn jumps(&mut self, objects: ObjectsAndLog<'_>, at: Square) -> Handled {
        let (object, board) = (current(objects), &objects.boards.checkers);
        self.say_answer(object, board, at, |mirror| mirror.catch_up(objects))
    }

    fn answer_case(&mut self, objects: ObjectsAndLog<'_>, case: &Board, king: Square) -> Handled {
        self.say_answer(current(objects), case, king, |mirror| {
            mirror.ask_about_case(case)
        })
    }

    fn expect(
        &mut self,
        objects: ObjectsAndLog<'_>,
        at: Square,
    ) -> Result<(Outcome, Option<Stop>), Stop> {
        let mut said = Vec::new();
        let board = &objects.boards.checkers;
        let right = right_answer(board, at);
        let call = |mirror: &mut Mirror| mirror.catch_up(objects);
        let failure = match self.ask(current(objects), board, at, call, &mut said)? {
            Asked::No | Asked::Right => None,
            Asked::NoAnswer => Some(Error::NoAnswer(right).failed()),
            Asked::Wrong(theirs, remark) => {
                let failure = Error::WrongAnswer(right, theirs).failed();
                Some(remark.into_iter().fold(failure, Stop::with_note))
            }
        };
        Ok((said, failure))
    }

    fn trace(&mut self, objects: ObjectsAndLog<'_>, at: Square) -> Handled {
        let (board, mut said) = (&objects.boards.checkers, Vec::new());
        if !is_own(board, at) {
            return Ok(said);
        }
        let Some(mirror) = self.mirror(&mut said)? else {
            return Ok(said);
        };
        let earlier = mirror.wrong_answers.get(&current(objects));
        let earlier = earlier.filter(|(position, _)| *position == board.seen_from(at));
        let earlier = earlier.map(|&(_, answer)| answer);
        let tracer = self.in_use.as_mut().and_then(ProgramInUse::tracer);
        let traced = tracer.map(|(tracer, letters)| tracer.trace(&board.seen_from(at), letters));
        let Some(traced) = traced.transpose()?.flatten() else {
            said.push(warning(
                "yours: gridsh cannot show the calls of this numJumps.",
            ));
            return Ok(said);
        };
        let lines = traced.lines();
        said.extend(
            lines
                .first()
                .map(|_| Event::Line(Role::Heading, "yours:".into())),
        );
        said.extend(lines.into_iter().map(Event::line));
        let failure = traced
            .failure()
            .map(|sentence| format!("yours: {sentence}"));
        let is_right = traced.reply.answer() == Some(right_answer(board, at));
        let contrast = earlier.filter(|_| is_right).map(|wrong| {
            format!(
                "`trace` uses a new object, and its answer is right. The wrong answer {wrong} came \
                 from the object that got your earlier calls."
            )
        });
        let index = traced.reply.bad_index.map(|index| index.to_string());
        let sentences = failure.into_iter().chain(traced.findings).chain(index);
        said.extend(sentences.chain(contrast).map(warning));
        Ok(said)
    }

    fn is_cpp(&self) -> bool {
        self.in_use.as_ref().is_some_and(ProgramInUse::has_class)
    }
}

impl Learner {
    fn say_answer(
        &mut self,
        object: Serial,
        board: &Board,
        at: Square,
        call: impl FnOnce(&mut Mirror) -> Result<CallsMade, program::Error>,
    ) -> Handled {
        let mut said = Vec::new();
        match self.ask(object, board, at, call, &mut said)? {
            Asked::No | Asked::NoAnswer => {}
            Asked::Right => {
                let line = format!("yours: {}", right_answer(board, at));
                said.push(Event::Line(Role::Good, line));
            }
            Asked::Wrong(theirs, remark) => {
                said.push(warning(format!("yours: {theirs}, which is wrong")));
                said.extend(remark.map(warning));
            }
        }
        Ok(said)
    }

    /// Makes the `call` of `numJumps` for this position, and adds whatever it prints to `said`.
    fn ask(
        &mut self,
        object: Serial,
        board: &Board,
        at: Square,
        call: impl FnOnce(&mut Mirror) -> Result<CallsMade, program::Error>,
        said: &mut Outcome,
    ) -> Result<Asked, Stop> {
        if !is_own(board, at) {
            return Ok(Asked::No);
        }
        let Some(mirror) = self.mirror(said)? else {
            let error = self.in_use.as_ref().and_then(ProgramInUse::error);
            return Ok(error.map_or(Asked::No, |_| Asked::NoAnswer));
        };
        let made = call(mirror)?;
        said.extend(describe(&made));
        mirror.wrong_answers.remove(&object);
        Ok(match made.replies.last().and_then(Reply::answer) {
            None => Asked::NoAnswer,
            Some(theirs) if theirs == right_answer(board, at) => Asked::Right,
            Some(theirs) => {
                mirror
                    .wrong_answers
                    .insert(object, (board.seen_from(at), theirs));
                let other = mirror
                    .fresh_answer(board, at)?
                    .filter(|&fresh| fresh != theirs);
                let remark = |fresh| format!("A new object with the same pieces answers {fresh}.");
                Asked::Wrong(theirs, other.map(remark))
            }
        })
    }

    /// The learner's objects, built from the source as it is now. News of the build goes to `said`.
    fn mirror(&mut self, said: &mut Outcome) -> Result<Option<&mut Mirror>, Stop> {
        let Some(program) = &mut self.in_use else {
            return Ok(None);
        };
        said.extend(program.refresh()?);
        if said.is_empty() && program.error().is_some() {
            let name = program.name();
            said.push(warning(format!(
                "yours: {name} does not build. `use` shows why."
            )));
        }
        Ok(program.mirror())
    }
}

fn current(objects: ObjectsAndLog<'_>) -> Serial {
    let objects = &objects.boards.objects;
    objects.serial(objects.current())
}

fn is_own(board: &Board, at: Square) -> bool {
    board.get(at.row(), at.col()) == Some(Side::Own)
}

fn right_answer(board: &Board, at: Square) -> i64 {
    board.num_jumps(at.row(), at.col()).map_or(0, i64::from)
}

fn warning(text: impl Into<String>) -> Event {
    Event::Line(Role::Warning, text.into())
}

/// What the calls printed, and what went wrong with them. Each thing is said once.
fn describe(made: &CallsMade) -> Outcome {
    let refusals = made.refused.iter().map(|refused| match refused {
        Refused::Copy => {
            "yours: gridsh cannot copy an object of your class, so it filled a new one instead."
        }
        Refused::Assignment => {
            "yours: gridsh cannot assign to an object of your class, so it made a new one instead."
        }
    });
    let notes = made.notes.iter().map(String::as_str).chain(refusals);
    let mut outcome: Outcome = notes.map(warning).collect();
    let mut said = Vec::new();
    for reply in &made.replies {
        outcome.extend(
            shown_lines(&reply.printed, MOST_LINES)
                .into_iter()
                .map(Event::line),
        );
        let index = reply
            .bad_index
            .iter()
            .map(|index| format!("in {}, {index}", reply.call));
        for trouble in index.chain(reply.failure()) {
            if !said.contains(&trouble) {
                outcome.push(warning(format!("yours: {trouble}")));
                said.push(trouble);
            }
        }
    }
    outcome
}
