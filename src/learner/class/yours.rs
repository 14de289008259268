//! The sink that gives the learner's own class the same calls as our checkers board.

use std::io::{self, Write};
use std::rc::Rc;

use textwrap::core::display_width;

use crate::checkers::{Board, Side, Square};
use crate::console::{FULL_WIDTH, Role};
use crate::drawing::{Drawing, Extent, Paint};
use crate::learner::Twin;
use crate::learner::class::{Call, Reply};
use crate::learner::program::{self};
use crate::session::{Answer, BoardName, Change, Edit, Query};
use crate::shell::{Event, IntoStop, Origin, Outcome, Shell, Sink, Stop};
use crate::text::shown_lines;

/// The most lines that are shown of what one call prints.
const MOST_LINES: usize = 60;
const GAP: usize = 3;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("Expected {0}, but your class answers {1}.")]
    WrongAnswer(u64, i64),
    #[error("Expected {0}, but your class gives no answer.")]
    NoAnswer(u64),
}

/// While a class is in use, adds what it prints and answers to the events that `inner` hears.
#[derive(Default)]
pub(crate) struct Yours<S> {
    pub(crate) inner: S,
}

impl<S: Sink> Sink for Yours<S> {
    #[inline]
    fn hear(&mut self, event: Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        match shell.learner {
            Some(_) => self.call_their_class(event, shell),
            None => self.inner.hear(event, shell),
        }
    }

    fn for_file(&mut self) -> &mut dyn Sink {
        self
    }
}

impl<S: Sink> Yours<S> {
    #[inline(never)]
    fn call_their_class(&mut self, event: Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        let touches_checkers = |change: &Change| {
            change.boards.has(BoardName::Checkers)
                || change
                    .edits()
                    .iter()
                    .any(|it| it.board() == BoardName::Checkers)
        };
        match event {
            Event::Changed(change) if touches_checkers(&change) => {
                self.follow(change.edits(), shell)
            }
            Event::Undone(change) | Event::Redone(change)
                if change.boards.has(BoardName::Checkers) =>
            {
                self.follow(&[], shell)
            }
            Event::Answered(Query::Print(BoardName::Checkers), ..)
            | Event::Redrawn(BoardName::Checkers, _) => self.print(event, shell),
            Event::Answered(_, Answer::Jumps(at, right), _) => {
                self.inner.hear(event, shell)?;
                self.jumps(at, right.into(), shell)
            }
            event => {
                if let Event::Verified(Some(Query::NumJumps(at)), expected) = *event.seen_or_not() {
                    self.expect(at, expected, shell)?;
                }
                self.inner.hear(event, shell)
            }
        }
    }

    fn follow(&mut self, edits: &[Edit], shell: &mut Shell) -> Result<(), Stop> {
        let replies = self.with_twin(shell, |twin, board| twin.follow(edits, board))?;
        shell.emit(told(&replies.unwrap_or_default()), &mut self.inner)
    }

    /// Shows what their `print` prints: beside our board if it fits there, and otherwise below.
    fn print(&mut self, event: Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        let Some(mut replies) =
            self.with_twin(shell, |twin, board| twin.ask(Call::Print, board))?
        else {
            return self.inner.hear(event, shell);
        };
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
        let both = Beside(shell.boards().checkers.clone(), &lines);
        let room = shell
            .console
            .window
            .map_or(FULL_WIDTH as u64, |window| window.width);
        if lines.is_empty() || both.extent().width >= room {
            self.inner.hear(event, shell)?;
            shell.emit(lines.iter().map(Event::line).collect(), &mut self.inner)?;
        } else {
            if let Event::Answered(.., Some(caption)) | Event::Redrawn(_, caption) = event {
                self.inner
                    .hear(Event::Line(Role::Heading, caption), shell)?;
            }
            self.inner.hear(Event::Drawn(&both), shell)?;
        }
        shell.emit(told(&replies), &mut self.inner)
    }

    fn jumps(&mut self, at: Square, right: i64, shell: &mut Shell) -> Result<(), Stop> {
        let outcome = match self.answer(at, right, shell)? {
            Asked::No | Asked::NoAnswer => Vec::new(),
            Asked::Answer(theirs, _) if theirs == right => {
                vec![Event::Line(Role::Good, format!("yours: {theirs}"))]
            }
            Asked::Answer(theirs, reason) => {
                let verdict = [format!("yours: {theirs}, which is wrong")]
                    .into_iter()
                    .chain(reason);
                verdict
                    .map(|line| Event::Line(Role::Warning, line))
                    .collect()
            }
        };
        shell.emit(outcome, &mut self.inner)
    }

    fn expect(&mut self, at: Square, expected: u64, shell: &mut Shell) -> Result<(), Stop> {
        // A lesson is about our board, and must go on whatever their class does.
        if shell.files.origins().any(|origin| origin == Origin::Lesson) {
            return Ok(());
        }
        match self.answer(at, expected as i64, shell)? {
            Asked::Answer(theirs, reason) if theirs != expected as i64 => {
                Err(reason.into_iter().fold(
                    Error::WrongAnswer(expected, theirs).failed(),
                    Stop::with_note,
                ))
            }
            Asked::NoAnswer => Err(Error::NoAnswer(expected).failed()),
            Asked::Answer(..) | Asked::No => Ok(()),
        }
    }

    /// Asks their `numJumps`, and shows whatever it prints.
    fn answer(&mut self, at: Square, right: i64, shell: &mut Shell) -> Result<Asked, Stop> {
        if shell.boards().checkers.get(at.row(), at.col()) != Some(Side::Own) {
            return Ok(Asked::No);
        }
        let asked = self.with_twin(shell, |twin, board| {
            let replies = twin.ask(Call::NumJumps(at), board)?;
            let last = replies.last().filter(|reply| matches!(reply.call, Call::NumJumps(_)));
            let Some(theirs) = last.and_then(|reply| reply.result.ok()) else {
                return Ok((replies, Asked::NoAnswer));
            };
            let is_left_over = theirs != right && twin.fresh_answer(at, board)? == Some(right);
            let reason = "A new object with the same pieces gets it right, so an earlier call left something behind.";
            Ok((replies, Asked::Answer(theirs, is_left_over.then(|| reason.to_owned()))))
        })?;
        let is_broken = shell
            .learner
            .as_mut()
            .is_some_and(|learner| learner.twin().is_err());
        let (replies, asked) = asked.unwrap_or((
            Vec::new(),
            if is_broken {
                Asked::NoAnswer
            } else {
                Asked::No
            },
        ));
        shell.emit(told(&replies), &mut self.inner).map(|()| asked)
    }

    /// Does `work` with their object, built from the source as it now is. `None` if there is none.
    fn with_twin<T>(
        &mut self,
        shell: &mut Shell,
        work: impl FnOnce(&mut Twin, &Board) -> Result<T, program::Error>,
    ) -> Result<Option<T>, Stop> {
        // Building and calling may take seconds, so a person should first see what has been said.
        if shell.console.is_terminal {
            shell.console.flush()?;
        }
        let mut news = shell.refresh_learner()?;
        let board = &shell.workspace.session.boards().checkers;
        let Some(learner) = &mut shell.learner else {
            return Ok(None);
        };
        let result = match learner.twin() {
            Ok(twin) => twin.map(|twin| work(twin, board)).transpose(),
            Err(_) => {
                let reminder =
                    format!("yours: {} does not build. `use` shows why.", learner.name());
                news.extend(
                    news.is_empty()
                        .then_some(Event::Line(Role::Warning, reminder)),
                );
                Ok(None)
            }
        };
        shell.emit(news, &mut self.inner)?;
        result.map_err(|error| Rc::new(error).into())
    }
}

/// What came of asking their class for the number of jumps.
enum Asked {
    /// There is no class, or the piece is the opponent's, about which the exercise never asks.
    No,
    NoAnswer,
    /// With what is known of why it is wrong.
    Answer(i64, Option<String>),
}

impl Shell {
    /// Builds the program in use again if its source has changed, and then says so.
    pub(crate) fn refresh_learner(&mut self) -> io::Result<Outcome> {
        let Some(learner) = &mut self.learner else {
            return Ok(Vec::new());
        };
        if !learner.refresh()? {
            return Ok(Vec::new());
        }
        let news = Event::Line(
            Role::Faint,
            "Your source has changed, so gridsh built it again.".into(),
        );
        let lines = shown_lines(&learner.describe().join("\n"), MOST_LINES);
        Ok([news]
            .into_iter()
            .chain(lines.into_iter().map(Event::line))
            .collect())
    }
}

/// What the calls printed, and what went wrong with them. Each thing is said once.
fn told(replies: &[Reply]) -> Outcome {
    let (mut outcome, mut said) = (Vec::new(), Vec::new());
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
        for trouble in index.chain(reply.mishap()) {
            if !said.contains(&trouble) {
                outcome.push(Event::Line(Role::Warning, format!("yours: {trouble}")));
                said.push(trouble);
            }
        }
    }
    outcome
}

/// Our board, with some lines to its right. The first is their title.
struct Beside<'a>(Board, &'a [String]);

impl Drawing for Beside<'_> {
    fn extent(&self) -> Extent {
        let (ours, widest) = (
            self.0.extent(),
            self.1.iter().map(|line| display_width(line)).max(),
        );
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
            let (left, right) = (
                ours.next().unwrap_or_default(),
                self.1.get(row).map_or("", |it| it),
            );
            let gap = (self.0.extent().width as usize + GAP).saturating_sub(display_width(left));
            writeln!(out, "{}", format!("{left}{:gap$}{right}", "").trim_end())?;
        }
        Ok(())
    }
}
