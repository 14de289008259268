//! Lays a lesson's comments out on the screen.

use std::mem;

use super::choices;
use super::line::{Entry, labelled};
use super::matching::labels;
use crate::console::FULL_WIDTH;
use crate::shell::{Event, Outcome};
use crate::text::LINE_LIMIT;

const UNREADABLE: &str = "warning: that line needs two choices or more, with `|` between them.";

/// Prints a lesson's lines as they were written. In a narrow window, prose is wrapped again to fit.
/// Indented lines are never wrapped, since they are code.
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

    /// Lays out a comment. Any other entry ends a paragraph.
    pub(super) fn take(&mut self, entry: &Entry) -> Outcome {
        let Entry::Comment(line) = entry else {
            return self.end_paragraph();
        };
        self.has_spoken = true;
        let mut events = Vec::new();
        if mem::take(&mut self.owes_blank_line) {
            events.push(Event::line(""));
        }
        let is_prose = line.starts_with(|c: char| !c.is_whitespace());
        if let Some(texts) = choices::listed_in(line) {
            events.extend(self.set_prose());
            let item = |(label, text)| Event::Prose(format!("  {label}. "), text);
            events.extend(labels(&texts).into_iter().zip(texts).map(item));
        } else if labelled(line, "Choices:").is_some() {
            events.extend(self.set_prose());
            events.extend([Event::line(line), Event::Warning(UNREADABLE.into())]);
        } else if is_prose && self.narrow_width.is_some() && self.unset_prose.len() < LINE_LIMIT {
            self.unset_prose.extend([line, " "]);
        } else {
            events.extend(self.set_prose());
            events.push(Event::line(line));
        }
        events
    }

    pub(super) fn end_paragraph(&mut self) -> Outcome {
        self.owes_blank_line = self.has_spoken;
        self.set_prose().into_iter().collect()
    }

    fn set_prose(&mut self) -> Option<Event> {
        let prose = mem::take(&mut self.unset_prose);
        let width = self.narrow_width.filter(|_| !prose.is_empty())?;
        Some(Event::line(textwrap::fill(prose.trim_end(), width)))
    }
}
