//! The lines that `history` lists.

use std::collections::VecDeque;

use crate::text::LINE_LIMIT;

/// How many lines are remembered.
pub(crate) const HISTORY_LENGTH: usize = 10_000;
/// Keeps a command file of very long lines in constant memory too.
const MOST_BYTES: usize = 32 * LINE_LIMIT;

#[derive(Default)]
pub(crate) struct History {
    lines: VecDeque<String>,
    bytes: usize,
    forgotten: u64,
}

impl History {
    /// `line` is no longer than [`LINE_LIMIT`], so there is always room to be made for it.
    pub(crate) fn add(&mut self, line: &str) {
        if line.chars().all(char::is_whitespace) {
            return;
        }
        self.bytes += line.len();
        let mut kept = String::new();
        while self.lines.len() >= HISTORY_LENGTH || self.bytes > MOST_BYTES {
            kept = self.lines.pop_front().unwrap_or_default();
            self.bytes -= kept.len();
            self.forgotten += 1;
        }
        // A long file would otherwise spend much of its time allocating.
        kept.clear();
        kept.shrink_to(2 * line.len() + 32);
        kept.push_str(line);
        self.lines.push_back(kept);
    }

    /// Each line with its number, oldest first.
    pub(super) fn lines(&self) -> impl Iterator<Item = (u64, &String)> {
        (self.forgotten + 1..).zip(&self.lines)
    }
}
