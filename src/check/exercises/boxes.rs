//! Checking a program for the boxes exercise.

use super::dialogue::{self, Transcript};
use crate::boxes::Window;
use crate::check::trial::{Difference, Group, Judgement, Part, Trial};
use crate::exercise::{self, BadAnswer, NOT_AN_INTEGER};
use crate::rng::Rng;
use crate::session::Edit;

/// These keep the judging of a very long output small.
const MOST_ROWS: usize = 1000;
const MOST_DRAWINGS: usize = 200;

pub(crate) fn groups(rng: &mut Rng) -> Vec<Group<Transcript<Window>>> {
    let windows = |name, windows: &[[u32; 4]]| {
        Group::new(
            name,
            windows
                .iter()
                .filter_map(|numbers| Transcript::new(numbers, exercise::boxes)),
        )
    };
    let before_each_answer = |bad: &[&str]| {
        let answers = ["7", "12", "3", "2"].map(|good| [bad, &[good]].concat());
        Transcript::new(&answers.concat(), exercise::boxes)
    };
    vec![
        windows(
            "the exercise's examples",
            &[[21, 39, 8, 4], [11, 26, 1, 3], [8, 14, 26, 25]],
        ),
        windows(
            "sizes 1, 2 and 3",
            &[[5, 7, 1, 1], [6, 10, 2, 2], [9, 14, 3, 2]],
        ),
        windows(
            "odd and even sizes",
            &[[11, 17, 4, 2], [13, 20, 5, 1], [15, 25, 6, 3]],
        ),
        windows(
            "a window smaller than a box",
            &[
                [1, 1, 5, 2],
                [2, 20, 6, 2],
                [20, 2, 7, 2],
                [4, 5, 1000, 1000],
            ],
        ),
        Group::new(
            "answers that are not integers",
            [&["derp!", "2.5"][..], &[""]]
                .into_iter()
                .filter_map(before_each_answer),
        ),
        Group::new("answers below 1", before_each_answer(&["0", "-2"])),
        windows(
            "random windows",
            &[(); 2].map(|()| [25, 45, 10, 6].map(|most| 1 + rng.below(most))),
        ),
        Group::ending(),
    ]
}

impl Trial for Transcript<Window> {
    fn input(&self) -> String {
        self.typed()
    }

    fn shown_input(&self) -> Vec<String> {
        let mut labels = ["height", "width", "size", "edge"].into_iter();
        let label =
            |answer: &String| match self.refusals.iter().any(|(refused, _)| refused == answer) {
                true => answer.clone(),
                false => format!("{answer} ({})", labels.next().unwrap_or_default()),
            };
        self.answers.iter().map(label).collect()
    }

    /// The exercise gives its message only as an example, so a trial with bad answers passes if
    /// they leave no trace in the drawing.
    fn judge(&self, output: &[&str], _: Option<&Judgement>) -> Judgement {
        let found = drawings(output);
        let mut judgement = Judgement {
            is_complete: !found.is_empty(),
            ..Judgement::default()
        };
        judgement.wrong = dialogue::compare_drawings(&self.model.to_string(), found);
        if self.refusals.is_empty() {
            return judgement;
        }
        if let Some((part, _)) = &mut judgement.wrong {
            *part = Part::Messages;
        }
        // A program that reads a word at a time never sees an empty line.
        let is_owed =
            |(answer, why): &&(String, _)| *why == BadAnswer::NotAnInteger && !answer.is_empty();
        if dialogue::exact_messages(output, &[NOT_AN_INTEGER]).len()
            < self.refusals.iter().filter(is_owed).count()
        {
            let words = dialogue::likely_messages(output)
                .first()
                .map_or("its own words".to_owned(), |words| format!("`{words}`"));
            judgement.note = Some(format!(
                "Where the exercise's example has `{NOT_AN_INTEGER}`, your program has {words}."
            ));
        }
        judgement
    }

    fn control(&self) -> Option<Self> {
        self.without_refusals()
            .filter(|_| !self.refusals.is_empty())
    }

    /// The window stays large enough to show a box with its edges, if it was.
    fn smaller(&self) -> Vec<Self> {
        let mut smaller = self.simplified();
        smaller.retain(|Self { model, .. }| {
            let enough = model.size + model.edge + 1;
            model.height >= enough.min(self.model.height)
                && model.width >= enough.min(self.model.width)
        });
        smaller
    }

    fn advice(&self, judgement: &Judgement) -> Option<String> {
        let (_, difference) = judgement.wrong.as_ref()?;
        let (Difference { expected, actual }, window) = (difference, &self.model);
        let is_too_wide = |row: &String| row.chars().count() as u64 > window.width;
        Some(match self.refusals.first() {
            Some((answer, _)) if answer.is_empty() => "An empty line is no answer, so the same question must be asked again.".to_owned(),
            Some((answer, _)) => format!("`{answer}` is not a positive integer, so the same question must be asked again."),
            None if actual.is_empty() => "These answers are valid, so the drawing must follow.".to_owned(),
            None if actual.len() != expected.len() || actual.iter().any(is_too_wide) => "The drawing is cut off at exactly `height` rows and `width` characters.".to_owned(),
            None if window.size.is_multiple_of(2) => "Boxes of even size are joined by two edges, at places size / 2 - 1 and size / 2. `gridsh learn boxes` builds the drawing up.".to_owned(),
            None => "Boxes of odd size are joined by one edge, at place size / 2. `gridsh learn boxes` builds the drawing up.".to_owned(),
        })
    }

    fn calls(&self) -> Vec<Edit> {
        vec![Edit::NewWindow(self.model.clone())]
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
    // No row starts with a dash, so a rule under the drawing is not one.
    let is_row = |line: &str| {
        line.trim_start().starts_with(['#', '|']) && !line.contains(char::is_alphanumeric)
    };
    let mut found = Vec::new();
    let mut is_inside = false;
    for (index, line) in output.iter().enumerate() {
        let starts = if is_row(line) {
            Vec::from_iter((!is_inside && line.contains('#')).then_some(*line))
        } else {
            tops_after_prompt(line)
        };
        is_inside = is_row(line) || (is_inside && line.is_empty());
        for top in starts {
            let rows = output[index + 1..]
                .iter()
                .take_while(|line| line.is_empty() || is_row(line));
            found.push(
                [top]
                    .into_iter()
                    .chain(rows.copied())
                    .take(MOST_ROWS)
                    .map(str::to_owned)
                    .collect(),
            );
        }
        if found.len() > MOST_DRAWINGS {
            break;
        }
    }
    found
}

/// Where the top row may start on a line with words. The prompt itself may end in a `#`.
fn tops_after_prompt(line: &str) -> Vec<&str> {
    let Some(end) = line.rfind(|c: char| c.is_alphanumeric() || ":?>)]=.".contains(c)) else {
        return Vec::new();
    };
    let Some(top) = line[end..].find('#').map(|corner| &line[end + corner..]) else {
        return Vec::new();
    };
    let later = top[1..].trim_start();
    let may_be_prompt = line[end..].starts_with(char::is_alphanumeric) && later.starts_with('#');
    [top]
        .into_iter()
        .chain(may_be_prompt.then_some(later))
        .collect()
}
