//! Checking a program for the knight's exercise.

use std::iter;

use super::dialogue::{self, Aspect, Transcript};
use crate::exercise::{self, BadAnswer};
use crate::knight::{Board, INVALID_DIMENSIONS};
use crate::learner::check::explain::Explain;
use crate::learner::check::habits::Habits;
use crate::learner::check::trial::{
    Fault, Group, Judgement, NoteKind, OpenPoint, OpenPoints, Plan, Trial,
};
use crate::learner::program::{Ending, Run};
use crate::rng::Rng;
use crate::session::{BoardName, Edit};

/// In the groups about cells and labels, the knight's X and Y are equal and not the last.
pub(crate) fn plan(rng: &mut Rng) -> Plan<Transcript<Board>> {
    let trial =
        |answers: &str| Transcript::new(&answers.split('/').collect::<Vec<_>>(), exercise::knight);
    let part = |name, aspect: Aspect, runs: &[&str]| {
        let trials = runs.iter().copied().filter_map(trial);
        Group::new(name, trials.map(|trial| trial.comparing(aspect)))
    };
    let group = |name, runs: &[&str]| part(name, <[_]>::to_vec, runs);
    let random = random_boards(rng);
    let groups = vec![
        group(
            "the exercise's examples",
            &["6 5/4 2", "4 4/2 2", "10 10/5 5"],
        ),
        part(
            "boards that are not square",
            layout,
            &["2 4/1 4", "4 2/4 1", "2 4/2 4", "4 2/4 2"],
        ),
        part(
            "the width of a cell",
            cell_width,
            &["3 3/2 2", "5 2/1 1", "11 9/8 8", "20 5/4 4", "40 25/7 7"],
        ),
        part("ten or more rows", row_labels, &["2 11/1 1", "2 101/1 1"]),
        part(
            "invalid dimensions",
            without_top_indent,
            &[
                "a b/4 b/2.5 3/6,5/1 2 3/7//-4 4/4 -4/3 3/2 2",
                "0 5/5 0/3 3/2 2",
            ],
        ),
        part(
            "invalid positions",
            without_top_indent,
            &[
                "4 3/5 1/1 4/0 2/2 0/-1 2/2 -1/a b/1.5 2/1 2 1/1//2 2",
                "2 4/3 1/8 8/2 4",
            ],
        ),
        group("random boards", &random.each_ref().map(String::as_str)),
        Group::ending(),
    ];
    let ordinary: Vec<_> = trial("6 5/4 2").into_iter().collect();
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
        let mut expected = self.model.to_string();
        let right_indent = before_border(expected.lines().next().unwrap_or_default()).1;
        for drawing in &mut found {
            let length = prompt_length(&drawing[0], habits.prompt.as_deref(), right_indent);
            drawing[0].drain(..length);
        }
        // A program may show the empty board first, and a report should not compare that one.
        found.sort_by_key(|drawing| !drawing.iter().any(|line| line.contains('X')));
        let mut note = None;
        if found.iter().flatten().any(|line| line.contains("_X")) {
            let text =
                "Your knight is `_X`, as in the exercise's text. Its examples pad with spaces.";
            note = Some((NoteKind::AsTheTextAsks, text.to_owned()));
            let width = self.model.size().area().to_string().len();
            expected = expected.replace(&format!("{:>width$}", 'X'), &format!("{:_>width$}", 'X'));
        }
        let mut judgement =
            self.judge_drawing(dialogue::lines_of(&expected), found, run, control, habits);
        judgement.note = judgement.note.or(note);
        if !self.open_points().is_empty() && habits.finishes && judgement.wrong.take().is_some() {
            judgement.is_refusal = true;
            judgement.note = Some((
                NoteKind::Output,
                format!(
                    "The exercise does not say what follows a dimension of 0. gridsh prints `{INVALID_DIMENSIONS}` and asks again; your program does something else."
                ),
            ));
        }
        judgement
    }

    fn input_before_the_last_prompt(&self) -> Option<String> {
        Some(format!("{}\n", self.answers.first()?))
    }

    /// What both outputs start with was printed before the last answer was read.
    fn last_prompt(whole: &str, short: &str) -> String {
        let pairs = iter::zip(whole.chars(), short.chars());
        let shared: usize = pairs
            .take_while(|(a, b)| a == b)
            .map(|(a, _)| a.len_utf8())
            .sum();
        let (start, rest) = whole.split_at(shared);
        let mut prompt = start.rsplit('\n').next().unwrap_or_default();
        if rest.starts_with('\n') {
            // The program ends the prompt's line itself, so no border is on it.
            prompt = "";
        } else if short.len() > shared && rest.starts_with('-') {
            // The short run went on to a message, which may start with a space as the border does.
            prompt = prompt.strip_suffix(' ').unwrap_or(prompt);
        }
        prompt.to_owned()
    }

    fn control(&self) -> Option<Self> {
        self.without_refusals()
    }

    fn cases(&self) -> Vec<Self> {
        self.each_refusal()
    }

    fn open_points(&self) -> OpenPoints {
        let has_a_zero = |(answer, why): &(String, _)| {
            *why == BadAnswer::Dimensions && answer.split(' ').any(|word| word == "0")
        };
        let zeros = self.refusals.iter().filter(|refusal| has_a_zero(refusal));
        zeros.map(|_| OpenPoint::ZeroDimension).collect()
    }
}

impl Explain for Transcript<Board> {
    const EXERCISE: BoardName = BoardName::Knight;

    fn advice(&self, judgement: &Judgement, _: Ending) -> Option<String> {
        let (fault, difference) = judgement.wrong.as_ref()?;
        if *fault != Fault::WrongDrawing {
            return self.advice_on_refusals(judgement);
        }
        let rows = self.model.rows() as usize;
        Some(dialogue::first_difference(
            difference,
            |line, _| match line {
                0 => "in the top border".to_owned(),
                _ if line <= rows => format!("in the line for row {}", rows + 1 - line),
                _ if line == rows + 1 => "in the bottom border".to_owned(),
                _ => "in the line of column numbers".to_owned(),
            },
        ))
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
        // The shell cannot give a program a bad answer.
        let edits = vec![Edit::NewKnightBoard(size), Edit::Place(at)];
        self.refusals.is_empty().then_some((commands, edits))
    }
}

/// Each row of a drawing as its number and the rest, whatever characters it is drawn with.
fn rows(drawing: &[String]) -> Vec<(&str, &str)> {
    let is_row = |line: &&String| {
        let is_border = line.contains("---") || line.contains("===");
        !is_border && line.contains(|c: char| !c.is_ascii_digit() && !" |".contains(c))
    };
    let rows = drawing.iter().filter(is_row).map(|line| {
        let rest = line
            .trim_start()
            .trim_start_matches(|c: char| c.is_ascii_digit());
        line.split_at(line.len() - rest.len())
    });
    rows.collect()
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', '|']).filter(|cell| !cell.is_empty())
}

/// How an empty square is drawn: as the cell that there are most of.
fn empty_cell(drawing: &[String]) -> &str {
    let all = rows(drawing).into_iter().flat_map(|(_, row)| cells(row));
    let mut all: Vec<_> = all.filter(|cell| !cell.contains('X')).collect();
    all.sort_unstable();
    let most = all
        .chunk_by(|a, b| a == b)
        .max_by_key(|same| (same.len(), same[0].contains('_')));
    most.map_or("", |same| same[0])
}

/// The rows and columns and the knight's square, as one character for each cell.
fn layout(drawing: &[String]) -> Vec<String> {
    let empty = empty_cell(drawing);
    let row = |row| {
        cells(row)
            .map(|cell| if cell == empty { '_' } else { 'X' })
            .collect()
    };
    rows(drawing)
        .into_iter()
        .map(|(_, rest)| row(rest))
        .collect()
}

/// The width of an empty cell, and whether the knight's row is as long as the others.
fn cell_width(drawing: &[String]) -> Vec<String> {
    let lengths = rows(drawing)
        .into_iter()
        .map(|(_, cells)| cells.chars().count());
    let is_even = lengths.clone().min() == lengths.max();
    vec![format!("{} {is_even}", empty_cell(drawing).chars().count())]
}

/// The rows' numbers, and how they are aligned with each other.
fn row_labels(drawing: &[String]) -> Vec<String> {
    let labels: Vec<_> = rows(drawing).into_iter().map(|(label, _)| label).collect();
    let indent = labels
        .iter()
        .map(|label| label.len() - label.trim_start_matches(' ').len())
        .min();
    labels
        .iter()
        .map(|label| label[indent.unwrap_or(0)..].to_owned())
        .collect()
}

/// After a bad answer the prompt may be another one, whose end is not known.
fn without_top_indent(drawing: &[String]) -> Vec<String> {
    let mut lines = drawing.to_vec();
    if let Some(top) = lines.first_mut() {
        *top = top.trim_start().to_owned();
    }
    lines
}

/// The words that come before the border on its line, if any, and how many spaces or tabs follow.
fn before_border(line: &str) -> (&str, usize) {
    let before = line.trim_end_matches('-');
    let words = before.trim_ascii_end();
    (words, before.len() - words.len())
}

/// How much of a top border's `line` is a prompt, which a terminal would show on the line above.
fn prompt_length(line: &str, prompt: Option<&str>, right_indent: usize) -> usize {
    let (words, spaces) = before_border(line);
    let Some(prompt) = prompt else {
        return words.len();
    };
    // A prompt may give the board's size, so its numbers are not compared.
    let without_digits = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let prompts_words = prompt.trim_ascii_end();
    let prompts_spaces = prompt.len() - prompts_words.len();
    if without_digits(words) == without_digits(prompts_words) && spaces >= prompts_spaces {
        words.len() + prompts_spaces
    } else if words.is_empty() {
        0
    } else {
        // No run has shown where these other words end, so their spaces must cost no mark.
        words.len() + spaces.saturating_sub(right_indent)
    }
}

/// Every run of rows under a border, with the two lines below it. A prompt may precede the border.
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
        let lines = iter::once(line).chain(below.iter().take(rows + 2));
        found.push(lines.map(|&line| line.to_owned()).collect());
    }
    found
}
