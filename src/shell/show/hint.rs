//! `hint` and `tour rest`, in words.

use std::io::{self, Write};

use super::Printer;
use crate::knight::{Cause, Hint, Progress, Rest, WrongTurn};
use crate::text::counted;

const UNKNOWN: &str = "gridsh cannot tell whether this tour can be finished.";

impl Printer<'_> {
    pub(super) fn hint(&mut self, hint: &Hint) -> io::Result<()> {
        match hint {
            Hint::Complete => write!(self.console, "{}", Progress::Complete),
            Hint::Try(to) => writeln!(
                self.console,
                "This tour can be finished. Try: move {} {}",
                to.x, to.y
            ),
            Hint::Lost(wrong_turn) => self.wrong_turn(wrong_turn),
            Hint::Unknown => writeln!(self.console, "{UNKNOWN}"),
        }
    }

    pub(super) fn rest(&mut self, rest: &Rest) -> io::Result<()> {
        match rest {
            Rest::Tour(tour) => self.console.draw(tour),
            Rest::Impossible => writeln!(
                self.console,
                "No solution exists!\n`hint` says where the game went wrong."
            ),
            Rest::Unknown => writeln!(self.console, "{UNKNOWN}"),
        }
    }

    fn wrong_turn(&mut self, wrong_turn: &WrongTurn) -> io::Result<()> {
        let WrongTurn {
            step,
            square,
            is_certainly_first,
            cause,
        } = wrong_turn;
        let doubt = if *is_certainly_first {
            ""
        } else {
            ", or earlier"
        };
        writeln!(self.console, "This tour cannot be finished.")?;
        writeln!(
            self.console,
            "It went wrong at square {step} ({square}){doubt}."
        )?;
        match cause {
            Some(Cause::CutOff(at)) => self.prose("", &format!("Now {at} is cut off."))?,
            Some(Cause::BothLast(one, other)) => self.prose(
                "",
                &format!("Two squares must each come last: {one} and {other}."),
            )?,
            None => {}
        }
        if *step == 1 {
            return writeln!(
                self.console,
                "No tour starts there: `tour {} {}` says why.",
                square.x, square.y
            );
        }
        let moves = counted(
            (self.boards.knight.played().len() + 1 - step) as u64,
            "move",
        );
        writeln!(
            self.console,
            "Take back {moves} with `undo`, and ask again."
        )
    }
}
