//! Showing an outcome as text. This is where the window's size and the captions come in.

mod recursion;
mod redraw;

use std::io::{self, Write};

use super::outcome::Outcome;
use super::{Part, Stop, View};
use crate::console::{Console, Role};
use crate::drawing::Drawing;
use crate::exercise::write_answer;
use crate::session::{Answer, BoardName, Boards, Call, Reply};
pub(super) use recursion::repeatable;
pub(super) use redraw::{PendingRedraws, caption, describe_window};

pub(crate) struct Printer<'a> {
    pub(super) console: &'a mut Console,
    pub(super) boards: &'a Boards,
    pub(super) view: &'a mut View,
    pub(super) is_quiet: bool,
}

impl Printer<'_> {
    pub(super) fn show(&mut self, outcome: Outcome) -> Result<(), Stop> {
        for part in outcome {
            self.part_in_code(&part)?;
            match part {
                // It may fail, so it runs even when nobody sees it.
                Part::Stream(write) => write(self.console)?,
                _ if self.is_quiet => {}
                Part::Reply(reply) => self.reply(reply)?,
                Part::Held(..) => {}
                Part::Line(role, line) => self.console.say(role, line)?,
                Part::Prose(label, text) => {
                    let indent = " ".repeat(label.len());
                    let layout = textwrap::Options::new(self.console.text_width());
                    let layout = layout.initial_indent(&label).subsequent_indent(&indent);
                    writeln!(self.console, "{}", textwrap::fill(&text, layout))?;
                }
                Part::Columns(columns) => self.columns(columns)?,
            }
        }
        Ok(())
    }

    fn reply(&mut self, Reply { call, answer }: Reply) -> io::Result<()> {
        match answer {
            Answer::Done => Ok(()),
            Answer::Board(board) if matches!(call, Call::Preview(_)) => self.preview(board),
            Answer::Board(board) => {
                self.caption(board)?;
                self.console.draw(self.boards.drawing(board))
            }
            Answer::Moves(_) => self.moves(),
            Answer::Progress(_, progress) => write!(self.console, "{progress}"),
            Answer::Tour(tour) => self.console.draw(&tour),
            Answer::NoTour(why) => match why.other_start() {
                Some(start) => writeln!(self.console, "{why}: tour {} {}", start.x, start.y),
                None => writeln!(self.console, "{why}"),
            },
            Answer::Jumps(jumps) => write_answer(self.console, jumps),
            Answer::Path(recording) => self.path(&recording),
            Answer::Trace(recording) => self.trace(&recording),
            Answer::Walk(walk) => self.walk(&walk),
        }
    }

    /// Draws the knight's board with its onward counts. If that does not fit, they are listed.
    fn moves(&mut self) -> io::Result<()> {
        self.caption(BoardName::Knight)?;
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

    fn columns(&mut self, [mut left, mut right]: [Vec<(Role, String)>; 2]) -> io::Result<()> {
        const COLUMN: usize = 39;
        if self.console.text_width() < 2 * COLUMN {
            left.append(&mut right);
        }
        left.resize(left.len().max(right.len()), (Role::Plain, String::new()));
        let palette = self.console.palette;
        for (row, (role, text)) in left.iter().enumerate() {
            write!(self.console, "{}", palette.styled(*role, text))?;
            if let Some((role, beside)) = right.get(row) {
                let gap = (COLUMN + 1).saturating_sub(text.len());
                write!(self.console, "{:gap$}{}", "", palette.styled(*role, beside))?;
            }
            writeln!(self.console)?;
        }
        Ok(())
    }
}
