//! Why a group of `--class` failed, and so which method to write next.

use crate::checkers::Board;
use crate::learner::check::report::Explanation;
use crate::learner::check::trial::Difference;
use crate::learner::class::Method;
use crate::learner::program::BadIndex;
use crate::text::shown_lines;

/// A board that has a ruled line between each two rows has at least this many of them.
const RULED_LINES: usize = 7;

#[derive(Clone)]
pub(crate) struct ClassFault {
    /// The methods that the fault may be in. There are several if no run has told them apart.
    pub(super) suspects: Vec<Method>,
    pub(super) phrase: &'static str,
    /// The name of the lesson that teaches the cure.
    pub(super) lesson: &'static str,
    /// The position for which `numJumps` failed, if that is what happened.
    pub(super) position: Option<Board>,
    pub(super) bad_index: Option<BadIndex>,
    pub(super) explanation: Explanation,
}

impl ClassFault {
    pub(super) fn new(suspects: &[Method], phrase: &'static str, heading: &str) -> Self {
        Self {
            suspects: suspects.into(),
            phrase,
            lesson: if suspects == [Method::NumJumps] {
                "jump"
            } else {
                "board"
            },
            position: None,
            bad_index: None,
            explanation: Explanation::of(heading),
        }
    }

    pub(super) fn showing(mut self, title: &'static str, text: &str) -> Self {
        let picture = (!text.trim().is_empty()).then(|| (title, compact(text).join("\n")));
        self.explanation.pictures.extend(picture);
        self
    }

    /// Shows two outputs of `print` that should be the same, and marks where they differ.
    pub(super) fn comparing(mut self, titles: [&'static str; 2], one: &str, other: &str) -> Self {
        let difference = Difference::new(&compact(one), &compact(other));
        self.explanation.difference = Some(Difference {
            titles,
            ..difference
        });
        self
    }

    pub(super) fn finding(mut self, sentence: &str) -> Self {
        self.explanation.findings.push(sentence.into());
        self
    }

    pub(super) fn suspect(&mut self, method: Method) {
        if !self.suspects.contains(&method) {
            self.suspects.push(method);
        }
    }

    pub(super) fn explained(self) -> Explanation {
        let mut explanation = self.explanation;
        explanation.set_next(&self.suspects, self.lesson);
        explanation
            .evidence
            .splice(..0, self.bad_index.map(|index| index.to_string()));
        explanation
    }
}

/// Leaves out the lines between a board's rows, so that all eight fit on the screen.
fn compact(text: &str) -> Vec<String> {
    let mut lines = shown_lines(text, 100);
    let is_ruled = |line: &String| {
        let places: Vec<_> = (0..lines.len()).filter(|&at| lines[at] == *line).collect();
        let is_between_rows = |pair: &&[usize]| pair[1] - pair[0] == 2;
        places.windows(2).filter(is_between_rows).count() >= RULED_LINES - 1
    };
    // The rows of an empty board may be all alike too, but a ruled line has fewer spaces.
    let ruled = lines
        .iter()
        .filter(|line| is_ruled(line))
        .min_by_key(|line| line.trim().matches(' ').count())
        .cloned();
    lines.retain(|line| !line.is_empty() && Some(line) != ruled.as_ref());
    lines
}
