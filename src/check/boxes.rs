//! Checking a program for the boxes exercise.

use std::rc::Rc;

use super::answers::{self, Answers, Transcript};
use super::trial::{Difference, Group, Note, Trial};
use crate::boxes::Window;
use crate::exercise::{self, BadAnswer, NOT_AN_INTEGER};
use crate::noise::Noise;

pub(super) fn groups(noise: &mut Noise) -> Vec<Group<Boxes>> {
    let group = |name, purpose, runs: Vec<Answers>| Group {
        name,
        purpose,
        trials: runs.into_iter().filter_map(Boxes::new).collect(),
    };
    let windows = |windows: &[[u32; 4]]| windows.iter().map(Answers::new).collect();
    let before_each_question = |bad_answers: &[&str]| {
        let with = |bad, question| {
            let mut lines = vec!["7", "12", "3", "2"];
            lines.insert(question, bad);
            Answers::new(lines)
        };
        let mut runs: Vec<_> = bad_answers
            .iter()
            .flat_map(|&bad| (0..4).map(move |q| with(bad, q)))
            .collect();
        runs.push(Answers::new([bad_answers, &["7", "12", "3", "2"]].concat()));
        runs
    };
    let random = [(); 5].map(|()| [25, 45, 10, 6].map(|most| 1 + noise.below(most)));
    vec![
        group(
            "the exercise's examples",
            "the three drawings in the exercise, and its message for `derp!`.",
            vec![
                Answers::new(["derp!", "21", "39", "8", "4"]),
                Answers::new([11, 26, 1, 3]),
                Answers::new([8, 14, 26, 25]),
            ],
        ),
        group(
            "sizes 1, 2 and 3",
            "a box of 1 is one corner, and a box of 2 is four; their edges leave from the corners.",
            windows(&[[5, 7, 1, 1], [6, 10, 2, 2], [9, 14, 3, 2]]),
        ),
        group(
            "odd and even sizes",
            "edges meet the middle of a box: one line if its size is odd, and two if even.",
            windows(&[
                [11, 17, 4, 2],
                [13, 20, 5, 1],
                [15, 25, 6, 3],
                [17, 9, 7, 2],
            ]),
        ),
        group(
            "a window smaller than a box",
            "the drawing is cut off at exactly `height` rows and `width` characters.",
            windows(&[
                [1, 1, 5, 2],
                [3, 4, 9, 1],
                [2, 20, 6, 2],
                [20, 2, 6, 2],
                [4, 5, 1000, 1000],
            ]),
        ),
        group(
            "answers that are not integers",
            "each question prints `Error: please type in an integer.` and is asked again.",
            before_each_question(&["derp!", "2.5", ""]),
        ),
        group(
            "answers below 1",
            "after zero or a negative number each question is asked again, in any words.",
            before_each_question(&["0", "-2"]),
        ),
        group(
            "random windows",
            "windows, boxes and edges of many sizes.",
            windows(&random),
        ),
    ]
}

#[derive(Clone)]
pub(super) struct Boxes {
    answers: Answers,
    right: Rc<Transcript<Window>>,
}

impl Boxes {
    fn new(answers: Answers) -> Option<Self> {
        let (answers, right) = answers.replay(exercise::boxes)?;
        Some(Self {
            answers,
            right: Rc::new(right),
        })
    }
}

impl Trial for Boxes {
    fn input(&self) -> String {
        self.answers.input()
    }

    fn judge(&self, output: &[&str]) -> Result<Option<Note>, Difference> {
        // A number below 1 may be refused in any words, these included. A program that reads a
        // word at a time never sees an empty line, and that is fine too.
        let refusals = &self.right.refusals;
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
        answers::compare_drawings(&self.right.model.to_string(), drawings(output), output)
            .map(|()| None)
    }

    fn smaller(&self) -> Vec<Self> {
        self.answers
            .smaller()
            .into_iter()
            .filter_map(Self::new)
            .collect()
    }

    fn study(&self) -> String {
        let Window {
            height,
            width,
            size,
            edge,
        } = self.right.model;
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
