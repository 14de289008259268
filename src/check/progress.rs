//! A count of runs, on a line that shows only at a terminal.
//!
//! indicatif would do this too, but it links the maths library, which slows every start of gridsh.

use std::io::{self, IsTerminal, Write};

/// The line is wiped when this is dropped.
pub(super) struct Progress {
    task: &'static str,
    runs: usize,
}

impl Progress {
    pub(super) fn start(task: &'static str) -> Self {
        Self { task, runs: 0 }
    }

    pub(super) fn runs(&self) -> usize {
        self.runs
    }

    pub(super) fn count_run(&mut self) {
        self.runs += 1;
        show(&self.line());
    }

    fn line(&self) -> String {
        format!("....  {}: run {}", self.task, self.runs)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        show(&" ".repeat(self.line().len()));
    }
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        // Progress that cannot be shown is no loss.
        let _ = write!(io::stderr(), "{line}\r");
    }
}
