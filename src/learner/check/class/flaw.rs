//! Why a group of `--class` failed, and so which method to write next.

use crate::learner::check::report::Explanation;
use crate::learner::class::Method;
use crate::text::shown_lines;

/// A board that has a ruled line between each two rows has at least this many of them.
const RULED_LINES: usize = 7;

pub(crate) struct ClassFault {
    method: Method,
    pub(super) phrase: &'static str,
    /// The one that teaches it.
    pub(super) lesson: &'static str,
    pub(super) explanation: Explanation,
}

impl ClassFault {
    /// Each picture is a title and some lines.
    pub(super) fn new(
        method: Method,
        phrase: &'static str,
        heading: &str,
        pictures: impl IntoIterator<Item = (&'static str, String)>,
    ) -> Self {
        let pictures = pictures
            .into_iter()
            .filter(|(_, text)| !text.trim().is_empty());
        let explanation = Explanation {
            heading: heading.to_owned(),
            gist: heading.to_owned(),
            pictures: pictures
                .map(|(title, text)| (title, compact(&text)))
                .collect(),
            ..Explanation::default()
        };
        let lesson = if method == Method::NumJumps {
            "jump"
        } else {
            "board"
        };
        Self {
            method,
            phrase,
            lesson,
            explanation,
        }
    }

    pub(super) fn explained(mut self) -> Explanation {
        let method = self.method;
        let lesson = self.lesson;
        let post = self.method.post_condition();
        let next = format!(
            "Next, work on {method}. Its post-condition: {post} See `gridsh learn {lesson}`."
        );
        let findings = &mut self.explanation.findings;
        // A rule says more than the post-condition of `numJumps` does.
        findings.insert(
            if method == Method::NumJumps {
                findings.len()
            } else {
                0
            },
            next,
        );
        self.explanation
    }
}

/// Leaves out the lines between a board's rows, so that all eight fit on the screen.
fn compact(text: &str) -> String {
    let mut lines = shown_lines(text, 100);
    let is_ruled = |line: &String| {
        let places = Vec::from_iter((0..lines.len()).filter(|&at| lines[at] == *line));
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
    lines.join("\n")
}
