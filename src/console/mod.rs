//! Where results and errors go. Nothing above the models prints any other way.

mod interrupt;
mod palette;
mod signals;
mod temporary;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::Range;

pub(crate) use interrupt::Interrupt;
pub(crate) use palette::{ColorChoice, Palette, Role, is_dumb_terminal};
pub(crate) use signals::{Cleanup, prompt_again_after_ctrl_c};
pub(crate) use temporary::{TempFolder, temp_file_in};

use crate::drawing::{CHUNK, Drawing, Extent};
use crate::text::escaped;

pub(crate) const FULL_WIDTH: usize = 80;

const MOST_HELD: usize = 1 << 20;

/// Buffered results and unbuffered errors, kept in the order in which they happened.
///
/// After Ctrl-C every write fails, which is what stops an endless drawing.
pub(crate) struct Console {
    out: BufWriter<Box<dyn Write>>,
    errors: Box<dyn Write>,
    pub(crate) palette: Palette,
    pub(crate) error_palette: Palette,
    pub(crate) interrupt: Interrupt,
    /// The terminal's size, once results go to a person at it.
    pub(crate) window: Option<Extent>,
    /// Whether results go to a terminal.
    pub(crate) is_terminal: bool,
    /// Output and errors that are being kept for a pager.
    held: Option<Held>,
    has_recovered: bool,
}

/// What has been written, and not yet shown.
#[derive(Default)]
pub(crate) struct Held {
    pub(crate) bytes: Vec<u8>,
    /// Where among the bytes the drawings are, which a page should not split.
    pub(crate) drawings: Vec<Range<usize>>,
}

impl Console {
    pub(crate) fn new(out: Box<dyn Write>, errors: Box<dyn Write>) -> Self {
        Self {
            out: BufWriter::with_capacity(CHUNK, out),
            errors,
            palette: Palette::Plain,
            error_palette: Palette::Plain,
            interrupt: Interrupt::default(),
            window: None,
            is_terminal: false,
            held: None,
            has_recovered: false,
        }
    }

    /// The process's standard output and standard error.
    pub(crate) fn standard(color: ColorChoice) -> Self {
        Self {
            palette: color.palette(io::stdout().is_terminal()),
            error_palette: color.palette(io::stderr().is_terminal()),
            is_terminal: io::stdout().is_terminal(),
            ..Self::new(standard_output(), Box::new(io::stderr()))
        }
    }

    /// How wide a line of prose may be.
    pub(crate) fn text_width(&self) -> usize {
        self.window
            .map_or(FULL_WIDTH, |window| FULL_WIDTH.min(window.width as usize))
    }

    pub(crate) fn draw(&mut self, drawing: &dyn Drawing) -> io::Result<()> {
        let paint = self.palette.paint();
        let start = self.held.as_ref().map_or(0, |held| held.bytes.len());
        drawing.draw(self, paint)?;
        if let Some(held) = &mut self.held {
            held.drawings.push(start..held.bytes.len());
        }
        Ok(())
    }

    /// Writes a line of output in the style of its role.
    pub(crate) fn say(&mut self, role: Role, line: impl Display) -> io::Result<()> {
        writeln!(self, "{}", self.palette.styled(role, line))
    }

    /// Breaks a message between words, so that it fits the window.
    pub(crate) fn wrapped(&self, message: &str) -> String {
        match self.window {
            Some(window) => {
                textwrap::fill(message, layout(window.width as usize).break_words(false))
            }
            None => message.to_owned(),
        }
    }

    /// Writes a message to standard error. It fails only if the output before it does.
    pub(crate) fn write_error(&mut self, role: Role, message: impl Display) -> io::Result<()> {
        self.write_error_as_is(role, &self.wrapped(&escaped(&message.to_string())))
    }

    /// As [`write_error`](Self::write_error), for text that is already escaped and laid out.
    pub(crate) fn write_error_as_is(&mut self, role: Role, text: &str) -> io::Result<()> {
        let flushed = self.out.flush();
        if !flushed.as_ref().is_err_and(is_closed_pipe) {
            let text = format!("{}\n", self.error_palette.styled(role, text));
            match &mut self.held {
                Some(held) => held.bytes.extend(text.as_bytes()),
                // If standard error is broken too, there is nowhere left to say so.
                None => drop(self.errors.write_all(text.as_bytes())),
            }
        }
        flushed
    }

    /// At a terminal, keeps all that is written until [`release`](Self::release).
    pub(crate) fn hold(&mut self) {
        if self.is_terminal {
            self.held.get_or_insert_default();
        }
    }

    pub(crate) fn release(&mut self) -> Held {
        self.held.take().unwrap_or_default()
    }

    pub(crate) fn clear_screen(&mut self) -> io::Result<()> {
        if self.is_terminal && palette::terminal_obeys_escapes() {
            self.write_all(b"\x1b[H\x1b[2J")?;
        }
        Ok(())
    }

    pub(crate) fn warn(&mut self, line: impl Display) -> io::Result<()> {
        self.write_error(Role::Warning, line)
    }

    /// Whether Ctrl-C is behind this error. It reaches the `tee` of `gridsh | tee` too, and ends
    /// it, so a closed pipe after Ctrl-C does not mean that the session should end.
    pub(crate) fn is_from_ctrl_c(&self, error: &io::Error) -> bool {
        let was_pressed = self.has_recovered || self.interrupt.is_raised();
        Interrupt::caused(error) || (was_pressed && is_closed_pipe(error))
    }

    /// Returns where results were going. What was not yet written, and all that follows, is dropped.
    pub(crate) fn take_output(&mut self) -> Box<dyn Write> {
        let sink = BufWriter::with_capacity(0, Box::new(io::sink()) as Box<dyn Write>);
        std::mem::replace(&mut self.out, sink).into_parts().0
    }

    /// Drops the output that Ctrl-C cut short, and starts a clean line. If the output's reader
    /// has gone too, results go to standard error from now on.
    pub(crate) fn recover(&mut self) -> io::Result<()> {
        self.interrupt.clear();
        (self.has_recovered, self.held) = (true, None);
        let mut out = self.take_output();
        let clean_line = format!("{}\n", self.palette.reset());
        let mut message = "Interrupted.";
        if out
            .write_all(clean_line.as_bytes())
            .is_err_and(|error| is_closed_pipe(&error))
        {
            out = Box::new(io::stderr());
            out.write_all(clean_line.as_bytes())?;
            message = "Ctrl-C closed the output pipe, so results now go to standard error.";
        }
        self.out = BufWriter::with_capacity(CHUNK, out);
        self.write_error(Role::Warning, message)
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.interrupt.check()?;
        if let Some(held) = &mut self.held {
            held.bytes.extend(bytes);
            // Nobody would page through an endless drawing.
            let too_much = self.held.take_if(|held| held.bytes.len() > MOST_HELD);
            return self.out.write_all(&too_much.unwrap_or_default().bytes);
        }
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.interrupt.check()?;
        self.out.flush()
    }
}

/// How all prose is wrapped: never at a hyphen, which would split `--force`.
pub(crate) fn layout(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Whether the program that reads our output has closed it, as `head -1` does.
pub(crate) fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Standard output without its line buffer, which would split every large write in two.
fn standard_output() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}
