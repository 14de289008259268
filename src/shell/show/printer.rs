//! Writing events as text. This is where the window's size comes in.

use std::io::{self, Write};

use crate::console::{Console, Role, layout};
use crate::drawing::Drawing;
use crate::exercise::write_answer;
use crate::session::{Answer, BoardName, Boards};
use crate::shell::Event;

pub(in crate::shell) struct Printer<'a> {
    pub(super) console: &'a mut Console,
    pub(super) boards: &'a Boards,
    /// What the recursive method is called, in the language of `api`.
    pub(super) num_jumps: &'static str,
}

impl Printer<'_> {
    pub(in crate::shell) fn print_all(&mut self, events: &[Event]) -> io::Result<()> {
        events.iter().try_for_each(|event| self.print(event))
    }

    pub(in crate::shell) fn print(&mut self, event: &Event) -> io::Result<()> {
        let console = &mut *self.console;
        match event {
            Event::Started(typed) => console.say(Role::Heading, format!("> {typed}")),
            Event::Answered(_, answer, caption) => self.answer(answer, caption.as_deref()),
            Event::Redrawn(board, caption) => self.answer(&Answer::Preview(*board), Some(caption)),
            Event::OtherRedrawn(id, caption) => {
                console.say(Role::Heading, console.wrapped(caption))?;
                let board = self.boards.object(*id);
                self.draw_if_it_fits(BoardName::Checkers, board).map(drop)
            }
            Event::CaseAnswered(jumps) => write_answer(console, *jumps),
            Event::Line(Role::Warning, text) => console.say(Role::Warning, console.wrapped(text)),
            Event::Line(role, line) => console.say(*role, line),
            Event::Prose(label, text) => self.prose(label, text),
            Event::Notice(text) => self.prose("", text),
            Event::Warning(text) => console.warn(text),
            Event::ClearScreen => console.clear_screen(),
            _ => Ok(()),
        }
    }

    /// Wraps `text` in a column beside the label. In a narrow window, the text follows the label
    /// and is only indented a little.
    pub(super) fn prose(&mut self, label: &str, text: &str) -> io::Result<()> {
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

    fn answer(&mut self, answer: &Answer, caption: Option<&str>) -> io::Result<()> {
        if let Some(caption) = caption {
            let caption = self.console.wrapped(caption);
            self.console.say(Role::Heading, caption)?;
        }
        match answer {
            Answer::Preview(board) => self
                .draw_if_it_fits(*board, self.boards.drawing(*board))
                .map(drop),
            Answer::Board(board) => self.console.draw(self.boards.drawing(*board)),
            Answer::Moves(_) => self.moves(),
            Answer::Progress(progress) => write!(self.console, "{progress}"),
            Answer::Tour(tour) => self.console.draw(tour),
            Answer::NoTour(why) => match why.other_start() {
                Some(start) => writeln!(self.console, "{why}: tour {} {}", start.x, start.y),
                None => writeln!(self.console, "{why}"),
            },
            Answer::Jumps(_, jumps) => write_answer(self.console, *jumps),
            Answer::Path(recording) => self.path(recording),
            Answer::Trace(recording, detail) => self.trace(recording, *detail),
            Answer::Rest(rest) => self.rest(rest),
            Answer::Hint(hint, _) => self.hint(hint),
            Answer::LegalJumps(jumps) => self.legal_jumps(jumps),
            Answer::Walk(walk) => self.walk(walk),
        }
    }

    /// Draws the knight's board with its onward counts. If the board does not fit, the moves are
    /// listed instead.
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

    /// Draws some view of `board`, and returns whether the drawing fitted the window.
    pub(super) fn draw_if_it_fits(
        &mut self,
        board: BoardName,
        drawing: &dyn Drawing,
    ) -> io::Result<bool> {
        let size = drawing.extent();
        let window = self.console.window;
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
