//! Showing an outcome as text. This is where the window's size and the captions come in.

mod hint;
mod recursion;
mod redraw;

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::outcome::Outcome;
use super::{Mode, Origin, Part, Stop, View};
use crate::console::{Console, Role, layout};
use crate::drawing::Drawing;
use crate::exercise::write_answer;
use crate::session::{Answer, BoardName, Boards, Call, Reply};
pub(super) use recursion::repeatable;
pub(super) use redraw::{PendingRedraws, caption, describe_window};

pub(crate) struct Printer<'a> {
    pub(super) console: &'a mut Console,
    pub(super) boards: &'a Boards,
    pub(super) view: &'a mut View,
    pub(super) declared: &'a mut BTreeSet<&'static str>,
    pub(super) mode: Mode,
}

impl Printer<'_> {
    pub(super) fn show(&mut self, outcome: Outcome) -> Result<(), Stop> {
        for part in outcome {
            self.redraw_before(&part)?;
            self.part_in_code(&part)?;
            match part {
                // It may fail, so it runs even when nobody sees it.
                Part::Stream(write) => write(self.console)?,
                _ if self.mode.is_quiet => {}
                Part::Reply(reply) => self.reply(reply)?,
                Part::Line(Role::Warning, message) => self
                    .console
                    .say(Role::Warning, self.console.wrapped(&message))?,
                Part::Line(role, line) => self.console.say(role, line)?,
                Part::Prose(label, text) => self.prose(&label, &text)?,
                Part::Notice(text) if self.mode.origin == Origin::Prompt => {
                    self.prose("", &text)?
                }
                Part::Notice(_) | Part::Held(..) | Part::Number(_) => {}
                Part::Warning(text) => self.console.warn(text)?,
            }
        }
        Ok(())
    }

    /// Wraps `text` beside its label, or after it if the window is too narrow for that.
    fn prose(&mut self, label: &str, text: &str) -> io::Result<()> {
        // Some terminals start a new row as soon as the last column is filled.
        let width = self.console.text_width().saturating_sub(1);
        let (label, indent) = if label.len() <= width / 2 {
            (label.to_owned(), " ".repeat(label.len()))
        } else {
            (format!("{}  ", label.trim_end()), " ".repeat(6))
        };
        let layout = layout(width)
            .initial_indent(&label)
            .subsequent_indent(&indent);
        writeln!(
            self.console,
            "{}",
            textwrap::fill(text, layout.break_words(false))
        )
    }

    fn reply(&mut self, Reply { call, answer }: Reply) -> io::Result<()> {
        if let Some(board) = call.board().filter(|_| answer.is_drawing()) {
            self.caption(board)?;
        }
        match answer {
            Answer::Done => Ok(()),
            Answer::Board(board) if matches!(call, Call::Preview(_)) => self.preview(board),
            Answer::Board(board) => self.console.draw(self.boards.drawing(board)),
            Answer::Moves(_) => self.moves(),
            Answer::Progress(_, progress) => write!(self.console, "{progress}"),
            Answer::Tour(tour) => self.console.draw(&tour),
            Answer::NoTour(why) => match why.other_start() {
                Some(start) => writeln!(self.console, "{why}: tour {} {}", start.x, start.y),
                None => writeln!(self.console, "{why}"),
            },
            Answer::Jumps(jumps) => write_answer(self.console, jumps),
            Answer::Path(recording) => self.path(&recording),
            Answer::Trace(recording, detail) => self.trace(&recording, detail),
            Answer::Rest(rest) => self.rest(&rest),
            Answer::Hint(hint, _) => self.hint(&hint),
            Answer::LegalJumps(jumps) => self.legal_jumps(&jumps),
            Answer::Walk(walk) => self.walk(&walk),
        }
    }

    /// Draws the knight's board with its onward counts. If that does not fit, they are listed.
    fn moves(&mut self) -> io::Result<()> {
        if let Ok(moves) = self.boards.knight.moves()
            && !self.draw_if_it_fits(BoardName::Knight, &moves)?
        {
            for (x, y, onward) in moves.iter() {
                writeln!(self.console, "  move {x} {y}, then {onward} onward")?;
            }
        }
        Ok(())
    }

    /// Draws some view of `board`, and returns whether it fitted the window.
    fn draw_if_it_fits(&mut self, board: BoardName, drawing: &dyn Drawing) -> io::Result<bool> {
        let (size, window) = (drawing.extent(), self.console.window);
        // The prompt needs a row too.
        let fits =
            window.is_none_or(|window| size.width <= window.width && size.height < window.height);
        if fits {
            self.console.draw(drawing)?;
        } else {
            let advice = format_args!("Too big to show: `print {board}` draws it.");
            self.console.say(Role::Faint, advice)?;
        }
        Ok(fits)
    }
}
