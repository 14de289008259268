//! Checking a program for the knight's exercise.

use std::rc::Rc;

use super::answers::{self, Answers, Transcript};
use super::trial::{Difference, Group, Note, Trial};
use crate::exercise::{self, BadAnswer, INVALID_DIMENSIONS, INVALID_POSITION};
use crate::knight::Board;
use crate::noise::Noise;

pub(super) fn groups(noise: &mut Noise) -> Vec<Group<Knight>> {
    let group = |name, purpose, runs: Vec<Vec<&str>>| Group {
        name,
        purpose,
        trials: runs
            .into_iter()
            .map(Answers::new)
            .filter_map(Knight::new)
            .collect(),
    };
    let bad_dimensions = [
        "a b", "4 b", "2.5 3", "6,5", "1 2 3", "7", "", "-4 4", "4 -4", "0 5", "5 0",
    ];
    let bad_positions = [
        "7 1", "1 6", "0 2", "2 0", "-1 2", "2 -1", "a b", "1.5 2", "1 2 3", "3", "",
    ];
    let mut random = || {
        let (columns, rows) = (1 + noise.below(14), 1 + noise.below(14));
        let (x, y) = (1 + noise.below(columns), 1 + noise.below(rows));
        Knight::new(Answers::new([
            format!("{columns} {rows}"),
            format!("{x} {y}"),
        ]))
    };
    vec![
        group(
            "the exercise's examples",
            "the three boards in the exercise, down to the border, the labels and the padding.",
            vec![
                vec!["6 5", "4 2"],
                vec!["4 4", "8 8", "-1 2", "2 2"],
                vec!["10 10", "5 5"],
            ],
        ),
        group(
            "boards that are not square",
            "X counts columns and comes first; Y counts rows, from the bottom.",
            vec![
                vec!["3 2", "3 1"],
                vec!["2 4", "1 4"],
                vec!["1 1", "1 1"],
                vec!["7 1", "7 1"],
            ],
        ),
        group(
            "9, 10, 99 and 100 squares",
            "a cell is as wide as the number of digits in columns × rows.",
            vec![
                vec!["3 3", "2 3"],
                vec!["5 2", "4 1"],
                vec!["11 9", "10 2"],
                vec!["20 5", "20 5"],
            ],
        ),
        group(
            "ten or more rows",
            "row labels are aligned to the right, and the border is indented to match.",
            vec![
                vec!["2 10", "1 9"],
                vec!["2 11", "2 11"],
                vec!["1 100", "1 99"],
            ],
        ),
        group(
            "invalid dimensions",
            "anything but two positive integers gets `Invalid dimensions!` and the question again.",
            bad_dimensions
                .map(|bad| vec![bad, "3 2", "1 2"])
                .into_iter()
                .chain([vec!["a", "-1 1", "3 2", "1 2"]])
                .collect(),
        ),
        group(
            "invalid positions",
            "anything but a square of the board gets `Invalid position!` and the question again.",
            bad_positions.map(|bad| vec!["6 5", bad, "6 5"]).into(),
        ),
        Group {
            name: "random boards",
            purpose: "boards of many sizes, with the knight anywhere.",
            trials: (0..5).filter_map(|_| random()).collect(),
        },
    ]
}

#[derive(Clone)]
pub(super) struct Knight {
    answers: Answers,
    right: Rc<Transcript<Board>>,
}

impl Knight {
    fn new(answers: Answers) -> Option<Self> {
        let (answers, right) = answers.replay(exercise::knight)?;
        Some(Self {
            answers,
            right: Rc::new(right),
        })
    }
}

impl Trial for Knight {
    fn input(&self) -> String {
        self.answers.input()
    }

    fn judge(&self, output: &[&str]) -> Result<Option<Note>, Difference> {
        let messages: Vec<_> = self
            .right
            .refusals
            .iter()
            .map(|(_, why)| why.message())
            .collect();
        if answers::exact_messages(output, &[INVALID_DIMENSIONS, INVALID_POSITION]) != messages {
            return Err(Difference::new(
                &messages,
                &answers::likely_messages(output),
            ));
        }
        let mut found = drawings(output);
        let mut note = None;
        for line in found
            .iter_mut()
            .flatten()
            .filter(|line| line.contains("_X"))
        {
            note = Some(Note::UnderscoredKnight);
            *line = pad_with_spaces(line);
        }
        answers::compare_drawings(&self.right.model.to_string(), found, output).map(|()| note)
    }

    fn is_disputed(&self) -> bool {
        self.right.refusals.iter().any(|(answer, why)| {
            *why == BadAnswer::Dimensions && answer.split(' ').any(|word| word == "0")
        })
    }

    fn excuse(&self, _: &[&str]) -> Option<Note> {
        self.is_disputed().then_some(Note::ZeroDimension)
    }

    fn smaller(&self) -> Vec<Self> {
        self.answers
            .smaller()
            .into_iter()
            .filter_map(Self::new)
            .collect()
    }

    fn study(&self) -> String {
        let (size, knight) = (self.right.model.size(), self.right.model.knight());
        let place = knight.map(|at| format!("; knight {} {}", at.x, at.y));
        format!(
            "dims {} {}{}",
            size.columns,
            size.rows,
            place.unwrap_or_default()
        )
    }
}

/// Every run of rows under a border, with the two lines below it.
fn drawings(output: &[&str]) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    for (index, line) in output
        .iter()
        .enumerate()
        .filter(|(_, line)| line.ends_with("---"))
    {
        let below = &output[index + 1..];
        let rows = below
            .iter()
            .take_while(|row| row.contains('|') && !row.ends_with("---"))
            .count();
        if rows == 0 {
            continue;
        }
        let below = &below[..below.len().min(rows + 2)];
        let prompt = line.trim_end_matches('-');
        let mut top = (*line).to_owned();
        if !prompt.trim().is_empty() {
            // A prompt's spaces run into the border's, so go by the bottom border if they allow.
            let bottom = below
                .get(rows)
                .map_or(0, |border| border.len() - border.trim_start().len());
            let indent = bottom.min(prompt.len() - prompt.trim_end().len());
            top = " ".repeat(indent) + &line[prompt.len()..];
        }
        found.push(
            std::iter::once(top)
                .chain(below.iter().map(|&row| row.to_owned()))
                .collect(),
        );
    }
    found
}

/// Turns `__X` into `  X`.
fn pad_with_spaces(line: &str) -> String {
    let (before, after) = line.split_once('X').unwrap_or((line, ""));
    let kept = before.trim_end_matches('_');
    format!("{kept}{}X{after}", " ".repeat(before.len() - kept.len()))
}
