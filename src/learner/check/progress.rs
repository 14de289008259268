//! A line that shows how far a check has got, only at a terminal.
//!
//! indicatif would do this too, but it links the maths library, which slows every start of gridsh.

use std::io::{self, IsTerminal, Write};

/// The line is wiped when this is dropped.
#[derive(Default)]
pub(crate) struct ProgressLine {
    shown_length: usize,
}

impl ProgressLine {
    pub(crate) fn show(&mut self, line: &str) {
        let length = std::mem::replace(&mut self.shown_length, line.len());
        if io::stderr().is_terminal() && !cfg!(test) {
            // Progress that cannot be shown is no loss.
            let _ = write!(io::stderr(), "{line:length$}\r");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.show("");
    }
}
