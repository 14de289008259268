//! The lines that `history` lists.

use std::collections::VecDeque;

/// How many lines are remembered.
pub(crate) const HISTORY_LENGTH: usize = 10_000;
/// Keeps a command file of very long lines in constant memory too.
const MOST_BYTES: usize = 2 << 20;

#[derive(Default)]
pub(crate) struct History {
    /// The remembered lines end to end, so that adding one allocates nothing.
    text: VecDeque<u8>,
    lengths: VecDeque<usize>,
    forgotten: u64,
}

impl History {
    pub(crate) fn add(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        self.text.extend(line.as_bytes());
        self.lengths.push_back(line.len());
        while self.lengths.len() > HISTORY_LENGTH || self.text.len() > MOST_BYTES {
            self.text
                .drain(..self.lengths.pop_front().unwrap_or_default());
            self.forgotten += 1;
        }
    }

    /// Each line with its number, oldest first.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (u64, String)> {
        let mut bytes = self.text.iter().copied();
        let lines = self.lengths.iter().map(move |&length| {
            let line: Vec<_> = bytes.by_ref().take(length).collect();
            String::from_utf8_lossy(&line).into_owned()
        });
        (self.forgotten + 1..).zip(lines)
    }
}
