//! Lays a lesson's comments out on the screen.

use std::io::{self, Write};
use std::mem;

use super::Entry;
use crate::console::FULL_WIDTH;
use crate::text::LINE_LIMIT;

/// Prints lines as they were written. In a narrow window it sets prose again to fit, and leaves
/// indented lines alone, since they are code.
pub(super) struct Narrator {
    narrow_width: Option<usize>,
    unset_prose: String,
    has_spoken: bool,
    owes_blank_line: bool,
}

impl Narrator {
    /// `follows_output` asks for a blank line before the first comment.
    pub(super) fn new(width: usize, follows_output: bool) -> Self {
        Self {
            narrow_width: (width < FULL_WIDTH).then_some(width),
            unset_prose: String::new(),
            has_spoken: follows_output,
            owes_blank_line: follows_output,
        }
    }

    /// Tells a comment. Anything else ends a paragraph.
    pub(super) fn take(&mut self, entry: &Entry, out: &mut dyn Write) -> io::Result<()> {
        match entry {
            Entry::Comment(comment) => self.tell(comment, out),
            _ => self.end_paragraph(out),
        }
    }

    fn tell(&mut self, line: &str, out: &mut dyn Write) -> io::Result<()> {
        self.has_spoken = true;
        if mem::take(&mut self.owes_blank_line) {
            writeln!(out)?;
        }
        let is_prose = line.starts_with(|c: char| !c.is_whitespace());
        if is_prose && self.narrow_width.is_some() && self.unset_prose.len() < LINE_LIMIT {
            self.unset_prose.extend([line, " "]);
            return Ok(());
        }
        self.set_prose(out)?;
        writeln!(out, "{line}")
    }

    pub(super) fn end_paragraph(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.owes_blank_line = self.has_spoken;
        self.set_prose(out)
    }

    fn set_prose(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let prose = mem::take(&mut self.unset_prose);
        match self.narrow_width.filter(|_| !prose.is_empty()) {
            Some(width) => writeln!(out, "{}", textwrap::fill(prose.trim_end(), width)),
            None => Ok(()),
        }
    }
}
