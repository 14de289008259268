//! A companion's own drawing, beside the checkers board.

use std::io::{self, Write};

use textwrap::core::display_width;

use super::Printer;
use crate::checkers::Board;
use crate::console::{FULL_WIDTH, Role};
use crate::drawing::{Drawing, Extent, Paint};
use crate::shell::Event;

const GAP: usize = 3;

impl Printer<'_> {
    /// Prints an event that draws the checkers board. The `lines` go beside the board if they fit,
    /// and otherwise below it.
    pub(in crate::shell) fn print_beside(
        &mut self,
        event: &Event,
        lines: &[String],
    ) -> io::Result<()> {
        let both = Beside(&self.boards.checkers, lines);
        let window = self.console.window;
        let room = window.map_or(FULL_WIDTH as u64, |window| window.width);
        if lines.is_empty() || both.extent().width >= room {
            self.print(event)?;
            return lines
                .iter()
                .try_for_each(|line| writeln!(self.console, "{line}"));
        }
        if let Event::Answered(.., Some(caption)) | Event::Redrawn(_, caption) = event {
            self.console
                .say(Role::Heading, self.console.wrapped(caption))?;
        }
        self.console.draw(&both)
    }
}

/// gridsh's board, with some lines to its right. The first of the lines is their title.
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
            let right = self.1.get(row).map_or("", String::as_str);
            let gap = (self.0.extent().width as usize + GAP).saturating_sub(display_width(left));
            writeln!(out, "{}", format!("{left}{:gap$}{right}", "").trim_end())?;
        }
        Ok(())
    }
}
