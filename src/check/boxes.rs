//! Checking a program for the boxes exercise.

use super::answers::{self, Transcript};
use super::trial::{Difference, Group, Note, Trial};
use crate::boxes::Window;
use crate::exercise::{self, BadAnswer, NOT_AN_INTEGER};
use crate::rng::Rng;

pub(super) fn groups(rng: &mut Rng) -> Vec<Group<Transcript<Window>>> {
    let group = |name, purpose, runs: &[Vec<String>]| Group {
        name,
        purpose,
        trials: runs
            .iter()
            .filter_map(|answers| Transcript::new(answers, exercise::boxes))
            .collect(),
    };
    let window = |numbers: [u32; 4]| numbers.map(|number| number.to_string()).to_vec();
    let before_each_answer = |bad: &[&str]| {
        let answers = ["7", "12", "3", "2"].map(|good| [bad, &[good]].concat());
        answers.concat().into_iter().map(str::to_owned).collect()
    };
    vec![
        group(
            "the exercise's examples",
            "the three drawings in the exercise, and its message for `derp!`.",
            &[
                [vec!["derp!".to_owned()], window([21, 39, 8, 4])].concat(),
                window([11, 26, 1, 3]),
                window([8, 14, 26, 25]),
            ],
        ),
        group(
            "sizes 1, 2 and 3",
            "a box of 1 is one corner, and a box of 2 is four; their edges leave from the corners.",
            &[[5, 7, 1, 1], [6, 10, 2, 2], [9, 14, 3, 2]].map(window),
        ),
        group(
            "odd and even sizes",
            "edges meet the middle of a box: one line if its size is odd, and two if even.",
            &[[11, 17, 4, 2], [13, 20, 5, 1], [15, 25, 6, 3]].map(window),
        ),
        group(
            "a window smaller than a box",
            "the drawing is cut off at exactly `height` rows and `width` characters.",
            &[
                [1, 1, 5, 2],
                [2, 20, 6, 2],
                [20, 2, 7, 2],
                [4, 5, 1000, 1000],
            ]
            .map(window),
        ),
        group(
            "answers that are not integers",
            "each question prints `Error: please type in an integer.` and is asked again.",
            &[
                before_each_answer(&["derp!", "2.5"]),
                before_each_answer(&[""]),
            ],
        ),
        group(
            "answers below 1",
            "after zero or a negative number each question is asked again, in any words.",
            &[before_each_answer(&["0", "-2"])],
        ),
        group(
            "random windows",
            "windows, boxes and edges of any size.",
            &[(); 2].map(|()| window([25, 45, 10, 6].map(|most| 1 + rng.below(most)))),
        ),
    ]
}

impl Trial for Transcript<Window> {
    fn input(&self) -> String {
        self.typed()
    }

    fn judge(&self, output: &[&str]) -> Result<Option<Note>, Difference> {
        // A number below 1 may be refused in any words, these included. A program that reads a
        // word at a time never sees an empty line, and that is fine too.
        let refusals = &self.refusals;
        let is_owed =
            |(answer, why): &&(String, _)| *why == BadAnswer::NotAnInteger && !answer.is_empty();
        let owed = refusals.iter().filter(is_owed).count();
        let given = answers::exact_messages(output, &[NOT_AN_INTEGER]).len();
        if !(owed..=refusals.len()).contains(&given) {
            let expected: Vec<_> = refusals.iter().map(|(_, why)| why.message()).collect();
            return Err(Difference::new(
                &expected,
                &answers::likely_messages(output),
            ));
        }
        answers::compare_drawings(&self.model.to_string(), drawings(output), output).map(|()| None)
    }

    fn smaller(&self) -> Vec<Self> {
        self.simplified()
    }

    fn study(&self) -> String {
        let Window {
            height,
            width,
            size,
            edge,
        } = self.model;
        format!("boxes {height} {width} {size} {edge}")
    }
}

/// Every run of wordless lines that starts at a corner.
fn drawings(output: &[&str]) -> Vec<Vec<String>> {
    let is_row = |line: &&&str| {
        line.is_empty() || (line.contains(['#', '-', '|']) && !line.contains(char::is_alphanumeric))
    };
    let mut found = Vec::new();
    let mut lines = output.iter().peekable();
    while let Some(line) = lines.next() {
        let ends_prompt = |c: char| c.is_alphanumeric() || ":?>)]=.".contains(c);
        let after_prompt = line.rsplit(ends_prompt).next().unwrap_or_default();
        let Some(corner) = after_prompt.find('#') else {
            continue;
        };
        let top = if after_prompt == *line {
            line
        } else {
            &after_prompt[corner..]
        };
        let rows =
            std::iter::once(top).chain(std::iter::from_fn(|| lines.next_if(is_row).copied()));
        found.push(rows.map(str::to_owned).collect());
    }
    found
}
