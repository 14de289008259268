//! The lines that `history` lists.

use std::collections::VecDeque;

/// How many lines are remembered.
pub(crate) const HISTORY_LENGTH: usize = 10_000;
/// Keeps a command file of very long lines in constant memory too.
const MOST_BYTES: usize = 2 << 20;

#[derive(Default)]
pub(crate) struct History {
    lines: VecDeque<String>,
    bytes: usize,
    forgotten: u64,
}

impl History {
    pub(crate) fn add(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        self.bytes += line.len();
        self.lines.push_back(line.to_owned());
        while self.lines.len() > HISTORY_LENGTH || self.bytes > MOST_BYTES {
            self.bytes -= self.lines.pop_front().unwrap_or_default().len();
            self.forgotten += 1;
        }
    }

    /// Each line with its number, oldest first.
    pub(super) fn lines(&self) -> impl Iterator<Item = (u64, &String)> {
        (self.forgotten + 1..).zip(&self.lines)
    }
}
