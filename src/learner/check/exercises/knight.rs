//! Checking a program for the knight's exercise.

use super::dialogue::{self, Transcript};
use crate::exercise::{self, BadAnswer};
use crate::knight::{Board, INVALID_DIMENSIONS};
use crate::learner::check::explain::Explain;
use crate::learner::check::habits::Habits;
use crate::learner::check::trial::{Fault, Group, Judgement, OpenPoint, OpenPoints, Plan, Trial};
use crate::learner::program::{Ending, Run};
use crate::rng::Rng;
use crate::session::Edit;

/// Where a group is not about the knight's place, its X and Y are equal and not the last.
pub(crate) fn plan(rng: &mut Rng) -> Plan<Transcript<Board>> {
    let trial =
        |answers: &str| Transcript::new(&Vec::from_iter(answers.split('/')), exercise::knight);
    let group = |name, runs: &[&str]| Group::new(name, runs.iter().copied().filter_map(trial));
    let random = random_boards(rng);
    let groups = vec![
        group(
            "the exercise's examples",
            &["6 5/4 2", "4 4/2 2", "10 10/5 5"],
        ),
        group("boards that are not square", &["2 4/1 1", "4 2/1 1"]),
        group(
            "the width of a cell",
            &["3 3/2 2", "5 2/1 1", "11 9/8 8", "20 5/4 4", "125 8/7 7"],
        ),
        group("ten or more rows", &["2 11/1 1", "2 101/1 1"]),
        group(
            "invalid dimensions",
            &[
                "a b/4 b/2.5 3/6,5/1 2 3/7//-4 4/4 -4/3 3/2 2",
                "0 5/5 0/3 3/2 2",
            ],
        ),
        group(
            "invalid positions",
            &[
                "4 3/5 1/1 4/0 2/2 0/-1 2/2 -1/a b/1.5 2/1 2 1/1//2 2",
                "2 4/3 1/8 8/2 4",
            ],
        ),
        group("random boards", &random.each_ref().map(String::as_str)),
        Group::ending(),
    ];
    let ordinary = Vec::from_iter(trial("6 5/4 2"));
    Plan { ordinary, groups }
}

/// A single row, and a wide, a tall and a large board. Each has the same features under every seed.
fn random_boards(rng: &mut Rng) -> [String; 4] {
    let mut from = |least: u32, most: u32| least + rng.below(most - least + 1);
    let row = from(4, 8);
    let wide = from(11, 14);
    let tall = from(11, 14);
    let large = from(11, 13);
    [
        format!("{row} 1/{} 1", from(2, 3)),
        format!("{wide} {}/{} 2", from(3, 6), from(10, wide - 1)),
        format!("{} {tall}/1 {}", from(3, 6), from(10, tall - 1)),
        format!("{large} {0}/{large} {0}", large + 1),
    ]
}

impl Trial for Transcript<Board> {
    fn input(&self) -> String {
        self.typed()
    }

    fn judge(&self, run: &Run, control: Option<&Run>, habits: &Habits) -> Judgement {
        let mut found = drawings(&run.lines());
        let mut note = None;
        for line in found
            .iter_mut()
            .flatten()
            .filter(|line| line.contains("_X"))
        {
            let text =
                "Your knight is `_X`, as in the exercise's text. Its examples pad with spaces.";
            (note, *line) = (Some(text.to_owned()), pad_with_spaces(line));
        }
        let mut judgement = self.judge_drawing(found, run, control);
        judgement.note = self.note_on_messages(run).or(note);
        if !self.open_points().is_empty() && habits.finishes && judgement.wrong.take().is_some() {
            let deed = if run.has_crashed() {
                "stops with an error"
            } else {
                "does not"
            };
            judgement.is_refusal = true;
            judgement.note = Some(format!(
                "The exercise does not say what follows a dimension of 0. gridsh prints `{INVALID_DIMENSIONS}` and asks again; your program {deed}."
            ));
        }
        judgement
    }

    fn control(&self) -> Option<Self> {
        self.without_refusals()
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
}

impl Transcript<Board> {
    /// Each bad answer should get the exercise's message, once.
    fn note_on_messages(&self, run: &Run) -> Option<String> {
        let message = self.refusals.first()?.1.message();
        let owed = self.refusals.len();
        match run.output.matches(message).count() {
            0 => Some(format!(
                "Where the exercise has `{message}`, your program has {}.",
                dialogue::own_message(run)
            )),
            given if given == owed => None,
            given => Some(format!(
                "The bad answers here number {owed}, but the count of `{message}` is {given}."
            )),
        }
    }
}

impl Explain for Transcript<Board> {
    fn swap(&self, judgement: &Judgement) -> Option<&'static str> {
        let actual = &judgement.wrong.as_ref()?.1.actual;
        let at = self.model.knight()?;
        let (columns, rows) = (self.model.columns(), self.model.rows());
        let is_drawn = |(columns, rows), (x, y)| {
            Board::new(columns, rows).is_ok_and(|mut board| {
                board.place(x, y).is_ok() && dialogue::lines_of(&board) == *actual
            })
        };
        if is_drawn((columns, rows), (at.y, at.x)) {
            return Some(
                "It is right for the knight's X and Y swapped. X, the column, comes first.",
            );
        }
        (is_drawn((rows, columns), (at.x, at.y)) || is_drawn((rows, columns), (at.y, at.x)))
            .then_some("It is right for the board's X and Y swapped. X, the columns, comes first.")
    }

    fn advice(&self, judgement: &Judgement, _: Ending) -> Option<String> {
        let (fault, difference) = judgement.wrong.as_ref()?;
        if *fault != Fault::WrongDrawing {
            return self.advice_on_refusals();
        }
        let row = difference.row();
        let size = self.model.size();
        let expected = difference.expected.get(row)?;
        let actual = difference.actual.get(row);
        let width = format!(
            "A cell is as wide as the count of squares, {}, has digits.",
            size.area()
        );
        let without_spaces = |line: &String| line.replace(' ', "");
        let label = |line: &str| line.split('|').next().map(|it| it.trim().to_owned());
        let advice = match actual {
            _ if difference.actual.len() != difference.expected.len() => format!(
                "The drawing must have {} lines: a row for each Y, two borders and the column numbers.",
                size.rows + 3
            ),
            Some(actual) if actual.trim() == expected.trim() && expected.contains('-') => {
                "The border is indented by the width of the longest row number.".to_owned()
            }
            Some(actual) if without_spaces(actual) == without_spaces(expected) => {
                "Only the spaces differ. Every number, and the knight, is aligned to the right."
                    .to_owned()
            }
            _ if expected.contains('-') => {
                format!("The border has columns * (width + 1) + 3 dashes. {width}")
            }
            Some(actual) if expected.contains('|') && label(actual) != label(expected) => {
                "The rows are numbered from 1, and row 1 is the lowest.".to_owned()
            }
            Some(actual) if actual.len() != expected.len() && expected.contains('|') => width,
            _ if expected.contains('|') => {
                "The knight, `X`, stands on column X and row Y. Both count from 1.".to_owned()
            }
            _ => "The columns are numbered from 1, each under its cells.".to_owned(),
        };
        dialogue::wrong_character(difference).or(Some(advice))
    }

    fn smaller(&self, _: &Judgement) -> Vec<Self> {
        let mut smaller = self.simplified();
        // A lower number could make a good answer bad, or a bad one bad for another reason.
        let is_like_ours =
            |(_, why): &(String, _)| self.refusals.first().is_some_and(|(_, ours)| ours == why);
        smaller.retain(|other| other.refusals.iter().all(is_like_ours));
        smaller
    }

    fn commands_to_reproduce(&self) -> Option<(String, Vec<Edit>)> {
        let size = self.model.size();
        let at = self.model.knight()?;
        let commands = format!(
            "dims {} {}; knight {} {}",
            size.columns, size.rows, at.x, at.y
        );
        Some((commands, vec![Edit::NewKnightBoard(size), Edit::Place(at)]))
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
            // If there is none, go by the width of the row numbers.
            let wanted = match below.get(rows) {
                Some(border) if border.contains('-') => border.len() - border.trim_start().len(),
                _ => below[0].find('|').unwrap_or(0),
            };
            let indent = wanted.min(prompt.len() - prompt.trim_end().len());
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
