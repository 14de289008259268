//! Showing a lesson a screenful at a time, so that nothing scrolls away unread.

use std::collections::VecDeque;
use std::io::{self, Write};

use textwrap::core::display_width;

use crate::console::{Console, Role};

/// The lines that are waiting to be shown.
#[derive(Default)]
pub(super) struct Pager(VecDeque<HeldLine>);

struct HeldLine {
    text: String,
    /// Whether the line belongs with the line before, as the lines of a drawing or of code do.
    is_attached: bool,
}

impl Pager {
    pub(super) fn has_more(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Shows what the console has held back, and then what was waiting, as far as the window
    /// allows. The `footer` comes after the last of it. Room is left for the lines `below`.
    pub(super) fn show(
        &mut self,
        console: &mut Console,
        footer: Option<String>,
        below: &[&str],
    ) -> io::Result<()> {
        let held = console.release();
        let mut start = held.bytes.len();
        for line in held.bytes.split_inclusive(|&byte| byte == b'\n').rev() {
            start -= line.len();
            let is_drawn = held.drawings.iter().any(|drawing| drawing.contains(&start));
            self.0.push_front(HeldLine {
                text: String::from_utf8_lossy(line)
                    .trim_end_matches('\n')
                    .to_owned(),
                is_attached: is_drawn || line.starts_with(b" "),
            });
        }
        for line in self
            .0
            .drain(..self.page_length(console, footer.as_deref(), below))
        {
            writeln!(console, "{}", line.text)?;
        }
        if self.has_more() {
            self.0.pop_front_if(|line| line.text.is_empty());
            return console.say(Role::Faint, "Enter shows more.");
        }
        footer
            .iter()
            .try_for_each(|footer| writeln!(console, "{footer}"))
    }

    fn page_length(&self, console: &Console, footer: Option<&str>, below: &[&str]) -> usize {
        let Some(window) = console.window else {
            return self.0.len();
        };
        let rows = |line: &str| {
            display_width(line)
                .div_ceil(window.width.max(1) as usize)
                .max(1)
        };
        let lines = || self.0.iter().map(|line| &*line.text);
        // The line that was typed stays in sight, and the next prompt needs a row too.
        let reserved = 2 + below.iter().copied().map(rows).sum::<usize>();
        let room = (window.height as usize).saturating_sub(reserved);
        if lines().chain(footer).map(rows).sum::<usize>() <= room {
            return self.0.len();
        }
        let used = lines().scan(0, |used, line| {
            *used += rows(line);
            Some(*used)
        });
        let fitting = used
            .take_while(|&used| used < room)
            .count()
            .min(self.0.len().saturating_sub(1));
        // A break between paragraphs is best, and any outside a drawing will do, unless it leaves
        // the page nearly empty.
        let last = |is_break: fn(&HeldLine) -> bool| {
            (fitting / 3..=fitting).rfind(|&index| self.0.get(index).is_some_and(is_break))
        };
        let best = last(|line| line.text.is_empty()).or(last(|line| !line.is_attached));
        best.unwrap_or(fitting).max(1).min(self.0.len())
    }
}
