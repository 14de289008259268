//! Traced calls as the lines of a tree.

use super::{Step, Traced};
use crate::text::{counted, shown_lines};

const NESTED: &str = "│  ";
/// A longer tree is cut down to its start and the lines near the marked calls.
const MOST_LINES: usize = 40;
const FIRST_LINES: usize = 8;
const NEAR: usize = 5;

impl Traced {
    /// A sentence about a crash or a hang, unless gridsh itself has stopped the calls.
    pub(crate) fn failure(&self) -> Option<String> {
        self.reply.failure().filter(|_| !self.trace.was_stopped)
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        // The numbers of the lines that are about a marked call.
        let mut marks = Vec::new();
        let mut depth = 0;
        for step in &self.trace.steps {
            let marked = match step {
                Step::Called(index) | Step::Returned(index) => {
                    self.marked.iter().find(|(marked, _)| marked == index)
                }
                Step::Printed(_) => None,
            };
            marks.extend(marked.map(|_| lines.len()));
            match step {
                Step::Called(index) => {
                    lines.push(indent(depth) + &self.trace.calls[*index].to_string());
                    depth += 1;
                }
                Step::Returned(index) => {
                    depth -= 1;
                    let result = self.trace.calls[*index]
                        .result
                        .map(|number| format!(" {number}"));
                    let result = result.unwrap_or_default();
                    let right = marked.and_then(|&(_, right)| right);
                    let but = right.map(|right| format!(", but should return {right}"));
                    let but = but.unwrap_or_default();
                    lines.push(format!("{}└ returns{result}{but}", indent(depth)));
                }
                Step::Printed(text) => {
                    let printed = shown_lines(text, MOST_LINES / 2).into_iter();
                    lines.extend(printed.map(|line| indent(depth) + &line));
                }
            }
        }
        if lines.len() <= MOST_LINES {
            return lines;
        }
        marks.push(lines.len() + NEAR - 1);
        cut(&lines, &marks)
    }
}

/// A recursion that does not end would be too wide for any window.
fn indent(depth: usize) -> String {
    NESTED.repeat(depth.min(16))
}

/// Keeps the first lines and those near a mark, and says how many are left out between them.
fn cut(lines: &[String], marks: &[usize]) -> Vec<String> {
    let is_kept =
        |at: usize| at < FIRST_LINES || marks.iter().any(|mark| mark.abs_diff(at) <= NEAR);
    let numbers: Vec<_> = (0..lines.len()).collect();
    let mut kept = Vec::new();
    for run in numbers.chunk_by(|&a, &b| is_kept(a) == is_kept(b)) {
        if is_kept(run[0]) {
            kept.extend(run.iter().map(|&at| lines[at].clone()));
        } else {
            kept.push(format!(
                "... {} left out",
                counted(run.len() as u64, "line")
            ));
        }
    }
    kept
}
