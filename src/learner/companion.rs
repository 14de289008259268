//! Giving the learner's own class the same calls as our checkers board.

use super::Learner;
use super::class::{Call, MirroredBoard, Reply};
use super::in_use::ProgramInUse;
use crate::checkers::{Board, Side, Square};
use crate::console::Role;
use crate::session::Edit;
use crate::shell::{Companion, Event, Handled, IntoStop, Outcome, Stop};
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
    Wrong(i64),
}

impl Companion for Learner {
    fn forget_object(&mut self) {
        if let Some(mirrored) = self.in_use.as_mut().and_then(ProgramInUse::mirrored) {
            mirrored.forget();
        }
    }

    fn follow(&mut self, edits: &[Edit], board: &Board) -> Handled {
        let mut said = Vec::new();
        if let Some(object) = self.object(&mut said)? {
            said.extend(describe_replies(&object.follow(edits, board)?));
        }
        Ok(said)
    }

    fn draw(&mut self, board: &Board) -> Result<(Vec<String>, Outcome), Stop> {
        let (mut lines, mut said) = (Vec::new(), Vec::new());
        let Some(object) = self.object(&mut said)? else {
            return Ok((lines, said));
        };
        let mut replies = object.ask(Call::Print, board)?;
        let last = replies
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
        said.extend(describe_replies(&replies));
        Ok((lines, said))
    }

    fn jumps(&mut self, board: &Board, at: Square) -> Handled {
        let mut said = Vec::new();
        match self.ask(board, at, &mut said)? {
            Asked::No | Asked::NoAnswer => {}
            Asked::Right => {
                let line = format!("yours: {}", right_answer(board, at));
                said.push(Event::Line(Role::Good, line));
            }
            Asked::Wrong(theirs) => said.push(warning(format!("yours: {theirs}, which is wrong"))),
        }
        Ok(said)
    }

    fn expect(&mut self, board: &Board, at: Square) -> Result<(Outcome, Option<Stop>), Stop> {
        let mut said = Vec::new();
        let right = right_answer(board, at);
        let failure = match self.ask(board, at, &mut said)? {
            Asked::No | Asked::Right => None,
            Asked::NoAnswer => Some(Error::NoAnswer(right).failed()),
            Asked::Wrong(theirs) => Some(Error::WrongAnswer(right, theirs).failed()),
        };
        Ok((said, failure))
    }

    fn trace(&mut self, board: &Board, at: Square) -> Handled {
        let mut said = Vec::new();
        if !is_own(board, at) || self.object(&mut said)?.is_none() {
            return Ok(said);
        }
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
        let failure = traced.failure().map(|it| format!("yours: {it}"));
        let index = traced.reply.bad_index.map(|it| it.to_string());
        let sentences = failure.into_iter().chain(traced.findings).chain(index);
        said.extend(sentences.map(warning));
        Ok(said)
    }

    fn is_cpp(&self) -> bool {
        self.in_use.as_ref().is_some_and(ProgramInUse::has_class)
    }
}

impl Learner {
    /// Calls the learner's `numJumps`, and adds whatever it prints to `said`.
    fn ask(&mut self, board: &Board, at: Square, said: &mut Outcome) -> Result<Asked, Stop> {
        if !is_own(board, at) {
            return Ok(Asked::No);
        }
        let Some(object) = self.object(said)? else {
            let error = self.in_use.as_ref().and_then(ProgramInUse::error);
            return Ok(error.map_or(Asked::No, |_| Asked::NoAnswer));
        };
        let replies = object.ask(Call::NumJumps(at), board)?;
        said.extend(describe_replies(&replies));
        let right = right_answer(board, at);
        Ok(match replies.last().and_then(Reply::answer) {
            None => Asked::NoAnswer,
            Some(theirs) if theirs == right => Asked::Right,
            Some(theirs) => Asked::Wrong(theirs),
        })
    }

    /// The learner's object, built from the source as it is now. News of the build goes to `said`.
    fn object(&mut self, said: &mut Outcome) -> Result<Option<&mut MirroredBoard>, Stop> {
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
        Ok(program.mirrored())
    }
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
fn describe_replies(replies: &[Reply]) -> Outcome {
    let mut outcome = Vec::new();
    let mut said = Vec::new();
    for reply in replies {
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
