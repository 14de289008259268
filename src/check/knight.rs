//! Checking a program for the knight's exercise.

use super::answers::{self, Transcript};
use super::trial::{Difference, Group, Liberties, Liberty, Note, Trial};
use crate::exercise::{self, BadAnswer};
use crate::knight::{Board, INVALID_DIMENSIONS, INVALID_POSITION};
use crate::rng::Rng;

pub(super) fn groups(rng: &mut Rng) -> Vec<Group<Transcript<Board>>> {
    let group = |name, purpose, runs: &[&[&str]]| Group {
        name,
        purpose,
        trials: runs
            .iter()
            .filter_map(|answers| Transcript::new(answers, exercise::knight))
            .collect(),
    };
    let [first, second] = [(); 2].map(|()| {
        let (columns, rows) = (1 + rng.below(14), 1 + rng.below(14));
        let (x, y) = (1 + rng.below(columns), 1 + rng.below(rows));
        (format!("{columns} {rows}"), format!("{x} {y}"))
    });
    vec![
        group(
            "the exercise's examples",
            "the three boards in the exercise, down to the border, the labels and the padding.",
            &[
                &["6 5", "4 2"],
                &["4 4", "8 8", "-1 2", "2 2"],
                &["10 10", "5 5"],
            ],
        ),
        group(
            "boards that are not square",
            "X counts columns and comes first; Y counts rows, from the bottom.",
            &[&["2 4", "1 4"], &["7 1", "7 1"]],
        ),
        group(
            "9, 10, 99 and 100 squares",
            "a cell is as wide as the number of digits in columns × rows.",
            &[
                &["3 3", "2 3"],
                &["5 2", "4 1"],
                &["11 9", "10 2"],
                &["20 5", "20 5"],
            ],
        ),
        group(
            "ten or more rows",
            "row labels are aligned to the right, and the border is indented to match.",
            &[&["2 11", "2 11"], &["1 100", "1 99"]],
        ),
        group(
            "invalid dimensions",
            "anything but two positive integers gets `Invalid dimensions!` and the question again.",
            &[
                &[
                    "a b", "4 b", "2.5 3", "6,5", "1 2 3", "7", "", "-4 4", "4 -4", "1 1", "1 1",
                ],
                &["0 5", "5 0", "3 2", "1 2"],
            ],
        ),
        group(
            "invalid positions",
            "anything but a square of the board gets `Invalid position!` and the question again.",
            &[&[
                "3 2", "4 1", "1 3", "0 2", "2 0", "-1 2", "2 -1", "a b", "1.5 2", "1 2 1", "1",
                "", "3 2",
            ]],
        ),
        group(
            "random boards",
            "boards of any size, with the knight anywhere.",
            &[&[&first.0, &first.1], &[&second.0, &second.1]],
        ),
    ]
}

impl Trial for Transcript<Board> {
    fn input(&self) -> String {
        self.typed()
    }

    fn judge(&self, output: &[&str]) -> Result<Option<Note>, Difference> {
        let messages: Vec<_> = self.refusals.iter().map(|(_, why)| why.message()).collect();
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
        answers::compare_drawings(&self.model.to_string(), found, output).map(|()| note)
    }

    fn liberties(&self) -> Liberties {
        let has_a_zero = self.refusals.iter().any(|(answer, why)| {
            *why == BadAnswer::Dimensions && answer.split(' ').any(|word| word == "0")
        });
        Liberties::from_iter(has_a_zero.then_some(Liberty::ZeroDimension))
    }

    fn excuse(&self, _: &[&str]) -> Option<Note> {
        (!self.liberties().is_empty()).then_some(Note::ZeroDimension)
    }

    fn smaller(&self) -> Vec<Self> {
        self.simplified()
    }

    fn study(&self) -> String {
        let (size, knight) = (self.model.size(), self.model.knight());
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
