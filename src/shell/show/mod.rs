//! The sink that writes events as text. This is where the window's size comes in.

mod hint;
mod recursion;
mod redraw;

use std::io::{self, Write};
use std::mem;

use super::{Event, Shell, Sink, Stop};
use crate::console::{Console, Role, layout};
use crate::drawing::Drawing;
use crate::exercise::write_answer;
use crate::session::{Answer, BoardName, Boards};
use crate::text::counted;
pub(crate) use redraw::Redraws;
pub(super) use redraw::describe_window;

#[derive(Default)]
pub(crate) struct PlainText {
    /// Whether each command is printed before its output.
    pub(crate) echoes: bool,
    pub(crate) shows_notices: bool,
    /// How the expectations have fared since the last run ended.
    held: u64,
    failed: u64,
}

impl Sink for PlainText {
    #[inline]
    fn hear(&mut self, event: Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        match event.seen_or_not() {
            Event::Expectation { has_held: true } => self.held += 1,
            Event::Expectation { has_held: false } => self.failed += 1,
            Event::Started(_) if !self.echoes => {}
            Event::Changed(_) => {}
            _ => self.write(event, shell)?,
        }
        Ok(())
    }

    fn for_file(&mut self) -> &mut dyn Sink {
        self
    }
}

impl PlainText {
    #[inline(never)]
    fn write(&mut self, event: Event<'_>, shell: &mut Shell) -> io::Result<()> {
        let mut printer = Printer {
            console: &mut shell.console,
            boards: shell.workspace.session.boards(),
            num_jumps: shell.workspace.api.dialect().num_jumps,
        };
        let console = &mut *printer.console;
        match event {
            Event::Started(typed) => console.say(Role::Heading, format!("> {typed}")),
            Event::Ended => printer.tally(mem::take(&mut self.held), mem::take(&mut self.failed)),
            Event::Answered(_, answer, caption) => printer.answer(answer, caption),
            Event::Redrawn(board, caption) => printer.answer(Answer::Preview(board), Some(caption)),
            Event::Drawn(drawing) => console.draw(drawing),
            Event::CaseAnswered(jumps) => write_answer(console, jumps),
            Event::Line(Role::Warning, text) => console.say(Role::Warning, console.wrapped(&text)),
            Event::Line(role, line) => console.say(role, line),
            Event::Prose(label, text) => printer.prose(&label, &text),
            Event::Notice(text) if self.shows_notices => printer.prose("", &text),
            Event::Warning(text) => console.warn(text),
            Event::ClearScreen => console.clear_screen(),
            _ => Ok(()),
        }
    }
}

struct Printer<'a> {
    console: &'a mut Console,
    boards: &'a Boards,
    /// What the recursive method is called, in the language of `api`.
    num_jumps: &'static str,
}

impl Printer<'_> {
    fn tally(&mut self, held: u64, failed: u64) -> io::Result<()> {
        let count = counted(held, "expectation");
        match (held, failed) {
            (0, 0) => Ok(()),
            (_, 0) => self.console.say(Role::Good, format!("{count} held")),
            _ => writeln!(self.console, "{count} held, {failed} failed"),
        }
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

    fn answer(&mut self, answer: Answer, caption: Option<String>) -> io::Result<()> {
        if let Some(caption) = caption {
            let caption = self.console.wrapped(&caption);
            self.console.say(Role::Heading, caption)?;
        }
        match answer {
            Answer::Preview(board) => self
                .draw_if_it_fits(board, self.boards.drawing(board))
                .map(drop),
            Answer::Board(board) => self.console.draw(self.boards.drawing(board)),
            Answer::Moves(_) => self.moves(),
            Answer::Progress(progress) => write!(self.console, "{progress}"),
            Answer::Tour(tour) => self.console.draw(&tour),
            Answer::NoTour(why) => match why.other_start() {
                Some(start) => writeln!(self.console, "{why}: tour {} {}", start.x, start.y),
                None => writeln!(self.console, "{why}"),
            },
            Answer::Jumps(_, jumps) => write_answer(self.console, jumps),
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
