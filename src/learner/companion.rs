//! Giving the learner's own class the same calls as our checkers board, and showing the results.

use std::io::{self, Write};

use textwrap::core::display_width;

use super::Learner;
use super::class::{Call, MirroredBoard, Reply};
use super::in_use::ProgramInUse;
use crate::checkers::{Board, Side, Square};
use crate::console::{FULL_WIDTH, Role};
use crate::drawing::{Drawing, Extent, Paint};
use crate::session::{Answer, BoardName, Edit, Query};
use crate::shell::{Companion, Event, IntoStop, Outcome, Printer, Stop};
use crate::text::shown_lines;

/// The most lines that are shown of what one call prints.
const MOST_LINES: usize = 60;
const GAP: usize = 3;
const LEFT_OVER: &str =
    "A new object with the same pieces gets it right, so an earlier call left something behind.";

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("Expected {0}, but your class answers {1}.")]
    WrongAnswer(u64, i64),
    #[error("Expected {0}, but your class gives no answer.")]
    NoAnswer(u64),
}

/// What came of asking the learner's class for the number of jumps.
enum Asked {
    /// There is no class, or the piece is the opponent's, about which the exercise never asks.
    No,
    NoAnswer,
    /// The answer, with what is known of why it is wrong.
    Answer(i64, Option<&'static str>),
}

impl Companion for Learner {
    fn print(&mut self, event: Event, printer: &mut Printer<'_>) -> Result<(), Stop> {
        let Some(program) = &mut self.in_use else {
            return Ok(printer.print(event)?);
        };
        let mut calls = LearnerCalls { program, printer };
        match event {
            Event::Changed(change) if change.touched().has(BoardName::Checkers) => {
                calls.follow(change.edits())
            }
            Event::Undone(change) | Event::Redone(change)
                if change.boards.has(BoardName::Checkers) =>
            {
                calls.follow(&[])
            }
            // The command that changed the board has already said that the source does not build.
            Event::Redrawn(..) if calls.program.error().is_some() => calls.show([event]),
            Event::Answered(Query::Print(BoardName::Checkers), ..)
            | Event::Redrawn(BoardName::Checkers, _) => calls.print(event),
            Event::Answered(_, Answer::Jumps(at, right), _) => {
                calls.printer.print(event)?;
                calls.jumps(at, right.into())
            }
            Event::Answered(Query::Trace(at, _), ..) => {
                calls.printer.print(event)?;
                calls.trace(at)
            }
            event => Ok(printer.print(event)?),
        }
    }

    fn expect(&mut self, at: Square, jumps: u64, printer: &mut Printer<'_>) -> Result<(), Stop> {
        let Some(program) = &mut self.in_use else {
            return Ok(());
        };
        match (LearnerCalls { program, printer }).ask(at, jumps as i64)? {
            Asked::Answer(theirs, reason) if theirs != jumps as i64 => {
                let wrong = Error::WrongAnswer(jumps, theirs).failed();
                Err(reason.into_iter().fold(wrong, Stop::with_note))
            }
            Asked::NoAnswer => Err(Error::NoAnswer(jumps).failed()),
            Asked::Answer(..) | Asked::No => Ok(()),
        }
    }

    fn is_cpp(&self) -> bool {
        self.in_use.as_ref().is_some_and(ProgramInUse::has_class)
    }
}

struct LearnerCalls<'a, 'p> {
    program: &'a mut ProgramInUse,
    printer: &'a mut Printer<'p>,
}

impl LearnerCalls<'_, '_> {
    fn follow(&mut self, edits: &[Edit]) -> Result<(), Stop> {
        let board = &self.printer.boards.checkers;
        let Some(object) = self.object()? else {
            return Ok(());
        };
        let replies = object.follow(edits, board)?;
        self.show(describe_replies(&replies))
    }

    /// Shows what the learner's `print` prints: beside our board if it fits, and otherwise below.
    fn print(&mut self, event: Event) -> Result<(), Stop> {
        let board = &self.printer.boards.checkers;
        let Some(object) = self.object()? else {
            return self.show([event]);
        };
        let mut replies = object.ask(Call::Print, board)?;
        let last = replies
            .last_mut()
            .filter(|it| matches!(it.call, Call::Print) && it.result.is_ok());
        let mut lines = Vec::new();
        if let Some(printed) = last.map(|reply| std::mem::take(&mut reply.printed)) {
            lines = shown_lines(&printed, MOST_LINES);
            let title = match (&*printed, &lines[..]) {
                ("", _) => "your print() prints nothing yet",
                (_, []) => "your print() prints only blank lines",
                _ => "your print():",
            };
            lines.insert(0, title.into());
        }
        let both = Beside(board, &lines);
        let window = self.printer.console.window;
        let room = window.map_or(FULL_WIDTH as u64, |window| window.width);
        if lines.is_empty() || both.extent().width >= room {
            self.show([event])?;
            self.show(lines.iter().map(Event::line))?;
        } else {
            if let Event::Answered(.., Some(caption)) | Event::Redrawn(_, caption) = event {
                self.show([Event::Line(Role::Heading, caption)])?;
            }
            self.printer.console.draw(&both)?;
        }
        self.show(describe_replies(&replies))
    }

    fn jumps(&mut self, at: Square, right: i64) -> Result<(), Stop> {
        let Asked::Answer(theirs, reason) = self.ask(at, right)? else {
            return Ok(());
        };
        if theirs == right {
            return self.show([Event::Line(Role::Good, format!("yours: {theirs}"))]);
        }
        let verdict = format!("yours: {theirs}, which is wrong");
        self.show([Event::Line(Role::Warning, verdict)])?;
        self.show(reason.map(|reason| Event::Line(Role::Warning, reason.into())))
    }

    fn trace(&mut self, at: Square) -> Result<(), Stop> {
        let board = &self.printer.boards.checkers;
        if board.get(at.row(), at.col()) != Some(Side::Own) {
            return Ok(());
        }
        self.printer.console.flush()?;
        let tracer = self.program.tracer()?;
        let traced = tracer.map(|tracer| tracer.trace(&board.seen_from(at)));
        let Some(traced) = traced.transpose()?.flatten() else {
            // If the plain source does not build either, this says why.
            let has_class = self.object()?.is_some();
            let line = "yours: gridsh cannot show the calls of this numJumps.";
            return self.show(has_class.then(|| Event::Line(Role::Warning, line.into())));
        };
        let lines = traced.lines();
        self.show(
            lines
                .first()
                .map(|_| Event::Line(Role::Heading, "yours:".into())),
        )?;
        self.show(lines.into_iter().map(Event::line))?;
        let failure = traced.failure().map(|it| format!("yours: {it}"));
        let index = traced.reply.bad_index.map(|it| it.to_string());
        let sentences = failure.into_iter().chain(traced.findings).chain(index);
        self.show(sentences.map(|it| Event::Line(Role::Warning, it)))
    }

    /// Calls the learner's `numJumps`, and shows whatever it prints.
    fn ask(&mut self, at: Square, right: i64) -> Result<Asked, Stop> {
        let board = &self.printer.boards.checkers;
        if board.get(at.row(), at.col()) != Some(Side::Own) {
            return Ok(Asked::No);
        }
        let Some(object) = self.object()? else {
            let has_no_class = self.program.error().is_none();
            return Ok(if has_no_class {
                Asked::No
            } else {
                Asked::NoAnswer
            });
        };
        let replies = object.ask(Call::NumJumps(at), board)?;
        let asked = match replies.last().and_then(Reply::answer) {
            Some(theirs) => {
                let is_left_over =
                    theirs != right && object.fresh_answer(at, board)? == Some(right);
                Asked::Answer(theirs, is_left_over.then_some(LEFT_OVER))
            }
            None => Asked::NoAnswer,
        };
        self.show(describe_replies(&replies))?;
        Ok(asked)
    }

    /// The learner's object, built from the source as it is now. `None` if there is none.
    fn object(&mut self) -> Result<Option<&mut MirroredBoard>, Stop> {
        // Building and calling may take seconds, so a person should first see what has been said.
        if self.printer.console.is_terminal {
            self.printer.console.flush()?;
        }
        let mut news = self.program.refresh()?;
        if news.is_empty() && self.program.error().is_some() {
            let name = self.program.name();
            let reminder = format!("yours: {name} does not build. `use` shows why.");
            news.push(Event::Line(Role::Warning, reminder));
        }
        self.show(news)?;
        Ok(self.program.mirrored())
    }

    fn show(&mut self, events: impl IntoIterator<Item = Event>) -> Result<(), Stop> {
        let mut events = events.into_iter();
        Ok(events.try_for_each(|event| self.printer.print(event))?)
    }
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
                outcome.push(Event::Line(Role::Warning, format!("yours: {trouble}")));
                said.push(trouble);
            }
        }
    }
    outcome
}

/// Our board, with some lines to its right. The first is their title.
struct Beside<'a>(&'a Board, &'a [String]);

impl Drawing for Beside<'_> {
    fn extent(&self) -> Extent {
        let ours = self.0.extent();
        let widest = self.1.iter().map(|line| display_width(line)).max();
        Extent {
            width: ours.width + (GAP + widest.unwrap_or(0)) as u64,
            height: (ours.height + 1).max(self.1.len() as u64),
        }
    }

    fn draw(&self, out: &mut dyn Write, paint: Option<Paint>) -> io::Result<()> {
        let mut drawn = Vec::new();
        self.0.draw(&mut drawn, paint)?;
        let drawn = String::from_utf8_lossy(&drawn);
        let mut ours = [""].into_iter().chain(drawn.lines());
        for row in 0..self.extent().height as usize {
            let left = ours.next().unwrap_or_default();
            let right = self.1.get(row).map_or("", |it| it);
            let gap = (self.0.extent().width as usize + GAP).saturating_sub(display_width(left));
            writeln!(out, "{}", format!("{left}{:gap$}{right}", "").trim_end())?;
        }
        Ok(())
    }
}
