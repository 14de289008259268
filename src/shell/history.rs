//! The lines that `history` lists.

use crate::text::LINE_LIMIT;

/// How many lines are listed.
pub(crate) const HISTORY_LENGTH: usize = 10_000;
/// Keeps a command file of very long lines in constant memory too.
const MOST_BYTES: usize = 32 * LINE_LIMIT;

#[derive(Default)]
pub(crate) struct History {
    /// The latest lines, each with its line end. Old ones are dropped many at a time.
    text: String,
    added: usize,
}

impl History {
    pub(crate) fn add(&mut self, line: &str) {
        if line.chars().all(char::is_whitespace) {
            return;
        }
        self.text.push_str(line);
        self.text.push('\n');
        self.added += 1;
        if self.text.len() > MOST_BYTES + 4 * LINE_LIMIT {
            self.text.drain(..self.text.len() - self.listed().len());
        }
    }

    /// Each line with its number, oldest first.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.listed().split_terminator('\n');
        (self.added + 1 - lines.clone().count()..).zip(lines)
    }

    /// The end of the text that is within both limits.
    fn listed(&self) -> &str {
        let mut length = 0;
        for line in self.text.split_inclusive('\n').rev().take(HISTORY_LENGTH) {
            if length + line.len() > MOST_BYTES {
                break;
            }
            length += line.len();
        }
        &self.text[self.text.len() - length..]
    }
}
