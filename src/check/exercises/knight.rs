//! Checking a program for the knight's exercise.

use super::dialogue::{self, Transcript};
use crate::check::program::Run;
use crate::check::trial::{Difference, Group, Judgement, OpenPoint, OpenPoints, Part, Trial};
use crate::exercise::{self, BadAnswer};
use crate::knight::{Board, INVALID_DIMENSIONS};
use crate::rng::Rng;
use crate::session::Edit;

pub(crate) fn groups(rng: &mut Rng) -> Vec<Group<Transcript<Board>>> {
    let group = |name, runs: &[&[&str]]| {
        Group::new(
            name,
            runs.iter()
                .filter_map(|answers| Transcript::new(answers, exercise::knight)),
        )
    };
    let [first, second] = [(); 2].map(|()| {
        let (columns, rows) = (1 + rng.below(14), 1 + rng.below(14));
        let (x, y) = (1 + rng.below(columns), 1 + rng.below(rows));
        (format!("{columns} {rows}"), format!("{x} {y}"))
    });
    vec![
        group(
            "the exercise's examples",
            &[&["6 5", "4 2"], &["4 4", "2 2"], &["10 10", "5 5"]],
        ),
        group(
            "boards that are not square",
            &[&["2 4", "1 4"], &["7 1", "7 1"]],
        ),
        group(
            "the width of a cell",
            &[
                &["3 3", "2 3"],
                &["5 2", "4 1"],
                &["11 9", "10 2"],
                &["20 5", "20 5"],
                &["40 25", "9 9"],
            ],
        ),
        group("ten or more rows", &[&["2 11", "2 11"], &["1 100", "1 99"]]),
        group(
            "invalid dimensions",
            &[
                &[
                    "a b", "4 b", "2.5 3", "6,5", "1 2 3", "7", "", "-4 4", "4 -4", "2 2", "1 1",
                ],
                &["0 5", "5 0", "2 2", "1 2"],
            ],
        ),
        group(
            "invalid positions",
            &[
                &[
                    "3 2", "4 1", "1 3", "0 2", "2 0", "-1 2", "2 -1", "a b", "1.5 2", "1 2 1",
                    "1", "", "2 2",
                ],
                &["2 4", "3 1", "8 8", "1 1"],
            ],
        ),
        group(
            "random boards",
            &[&[&first.0, &first.1], &[&second.0, &second.1]],
        ),
        Group::ending(),
    ]
}

impl Trial for Transcript<Board> {
    fn input(&self) -> String {
        self.typed()
    }

    /// A trial with bad answers is about one message, and any other is about the drawing.
    fn judge(&self, output: &[&str], _: Option<&Judgement>) -> Judgement {
        let mut found = drawings(output);
        let mut judgement = Judgement {
            is_complete: !found.is_empty(),
            ..Judgement::default()
        };
        if let Some((_, why)) = self.refusals.first() {
            let messages = vec![why.message(); self.refusals.len()];
            if dialogue::exact_messages(output, &messages[..1]) != messages {
                let difference = Difference::new(&messages, &dialogue::likely_messages(output));
                judgement.wrong = Some((Part::Messages, difference));
            }
            return judgement;
        }
        for line in found
            .iter_mut()
            .flatten()
            .filter(|line| line.contains("_X"))
        {
            let note =
                "Your knight is `_X`, as in the exercise's text. Its examples pad with spaces.";
            (judgement.note, *line) = (Some(note.to_owned()), pad_with_spaces(line));
        }
        judgement.wrong = dialogue::compare_drawings(&self.model.to_string(), found);
        judgement
    }

    fn open_points(&self) -> OpenPoints {
        let has_a_zero = |(answer, why): &(String, _)| {
            *why == BadAnswer::Dimensions && answer.split(' ').any(|word| word == "0")
        };
        OpenPoints::from_iter(
            self.refusals
                .iter()
                .any(has_a_zero)
                .then_some(OpenPoint::ZeroDimension),
        )
    }

    /// It is asked only after the other bad dimensions have passed, so the 0 is what differs.
    fn excuse(&self, run: &Run, _: &Judgement, _: &Run) -> Option<String> {
        let deed = if run.has_crashed() {
            "stops with an error"
        } else {
            "does not"
        };
        Some(format!(
            "The exercise does not say what follows a dimension of 0. gridsh prints `{INVALID_DIMENSIONS}` and asks again; your program {deed}."
        ))
    }

    fn advice(&self, judgement: &Judgement) -> Option<String> {
        let (part, difference) = judgement.wrong.as_ref()?;
        let (row, size) = (difference.row(), self.model.size());
        let (expected, actual) = (difference.expected.get(row), difference.actual.get(row));
        let dashes = |line: Option<&String>| line.map(|line| line.trim().len());
        Some(match self.refusals.first() {
            Some((answer, why)) if *part == Part::Messages => {
                let answer = if answer.is_empty() { "An empty line".to_owned() } else { format!("`{answer}`") };
                format!("{answer} must get exactly `{}`, once, and then the same question again.", why.message())
            }
            _ if actual.is_none() && row == 0 => "These answers are valid, so the board must follow.".to_owned(),
            _ if difference.actual.len() != difference.expected.len() => format!("The drawing has {} lines, for Y rows, two borders and the column numbers. X, the columns, comes first.", size.rows + 3),
            _ if row == 0 && dashes(expected) != dashes(actual) => format!("The border has columns * (width + 1) + 3 dashes, where a cell's width is the number of digits in {}, the count of squares.", size.area()),
            _ if row == 0 => "The border is indented by the width of the longest row number.".to_owned(),
            _ => "Row numbers, column numbers and the knight are aligned to the right, and row 1 is the lowest.".to_owned(),
        })
    }

    fn calls(&self) -> Vec<Edit> {
        let place = self.model.knight().map(Edit::Place);
        [Edit::NewKnightBoard(self.model.size())]
            .into_iter()
            .chain(place)
            .collect()
    }

    fn smaller(&self) -> Vec<Self> {
        let mut smaller = self.simplified();
        // A lower number could make a bad answer bad for another reason.
        smaller.retain(|other| {
            other
                .refusals
                .iter()
                .all(|(_, why)| self.refusals.first().is_some_and(|(_, ours)| ours == why))
        });
        smaller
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
