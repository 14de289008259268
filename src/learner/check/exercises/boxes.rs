//! Checking a program for the boxes exercise.

use super::dialogue::{self, Aspect, Transcript};
use crate::boxes::Window;
use crate::exercise;
use crate::learner::check::explain::Explain;
use crate::learner::check::habits::Habits;
use crate::learner::check::trial::{Fault, Group, Judgement, Plan, Trial};
use crate::learner::program::{Ending, Run};
use crate::rng::Rng;
use crate::session::{BoardName, Edit};

/// These keep the judging of a very long output small.
const MOST_ROWS: usize = 1000;
const MOST_DRAWINGS: usize = 200;

pub(crate) fn plan(rng: &mut Rng) -> Plan<Transcript<Window>> {
    let part = |name, aspect: Aspect, windows: &[[u32; 4]]| {
        let trials = windows
            .iter()
            .filter_map(|answers| Transcript::new(answers, exercise::boxes));
        Group::new(name, trials.map(|trial| trial.comparing(aspect)))
    };
    let windows = |name, windows: &[[u32; 4]]| part(name, <[_]>::to_vec, windows);
    let before_each_answer = |bad: &[&str]| {
        let answers = ["7", "12", "3", "2"].map(|good| [bad, &[good]].concat());
        Transcript::new(&answers.concat(), exercise::boxes)
    };
    let groups = vec![
        windows(
            "the exercise's examples",
            &[[21, 39, 8, 4], [11, 26, 1, 3], [8, 14, 26, 25]],
        ),
        part(
            "sizes 1, 2 and 3",
            corners_and_lines,
            &[[11, 26, 1, 3], [5, 7, 1, 1], [6, 10, 2, 2], [9, 14, 3, 2]],
        ),
        part(
            "odd and even sizes",
            filled_places,
            &[[11, 17, 4, 2], [13, 20, 5, 1], [15, 25, 6, 3]],
        ),
        part(
            "a window smaller than a box",
            filled_places,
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
        windows("random windows", &random_windows(rng)),
        Group::ending(),
    ];
    let ordinary = groups[0].trials[..1].to_vec();
    Plan { ordinary, groups }
}

/// Under every seed, one window ends inside a box, one inside an edge, and one between the two.
fn random_windows(rng: &mut Rng) -> [[u32; 4]; 3] {
    let [odd, even, other] = [5, 6, 5].map(|least| least + 2 * rng.below(3));
    [(odd, 2), (even, even + 1), (other, 0)].map(|(size, beyond)| {
        let edge = 2 + rng.below(3);
        let across = 3 + rng.below(2);
        let period = size + edge;
        [2 * period + beyond, across * period + beyond, size, edge]
    })
}

impl Trial for Transcript<Window> {
    fn input(&self) -> String {
        self.typed()
    }

    fn judge(&self, run: &Run, control: Option<&Run>, habits: &Habits) -> Judgement {
        self.judge_drawing(
            dialogue::lines_of(&self.model),
            drawings(&run.lines()),
            run,
            control,
            habits,
        )
    }

    fn cases(&self) -> Vec<Self> {
        self.each_refusal()
    }

    fn control(&self) -> Option<Self> {
        self.without_refusals()
    }
}

impl Explain for Transcript<Window> {
    const EXERCISE: BoardName = BoardName::Boxes;

    fn shown_input(&self) -> Vec<String> {
        let mut labels = ["height", "width", "size", "edge"].into_iter();
        let label =
            |answer: &String| match self.refusals.iter().any(|(refused, _)| refused == answer) {
                true => answer.clone(),
                false => format!("{answer} ({})", labels.next().unwrap_or_default()),
            };
        self.answers.iter().map(label).collect()
    }

    /// The window stays large enough to show a box with its edges, if it was.
    fn smaller(&self, _: &Judgement) -> Vec<Self> {
        let mut smaller = self.simplified();
        smaller.retain(|Self { model, .. }| {
            let enough = model.size + model.edge + 1;
            model.height >= enough.min(self.model.height)
                && model.width >= enough.min(self.model.width)
        });
        smaller
    }

    fn advice(&self, judgement: &Judgement, _: Ending) -> Option<String> {
        let (fault, difference) = judgement.wrong.as_ref()?;
        if *fault != Fault::WrongDrawing {
            return self.advice_on_refusals(judgement);
        }
        let Window {
            width, size, edge, ..
        } = self.model;
        let advice = dialogue::first_difference(difference, |row, column| {
            let is_in_a_box = |at: usize| at as u64 % (size + edge) < size;
            let part = match (is_in_a_box(row), is_in_a_box(column)) {
                _ if column as u64 >= width => "beyond the window's width",
                (true, true) => "a part of a box",
                _ => "between the boxes",
            };
            part.to_owned()
        });
        Some(advice + " `gridsh learn boxes` builds the drawing up.")
    }

    fn commands_to_reproduce(&self) -> Option<(String, Vec<Edit>)> {
        let Window {
            height,
            width,
            size,
            edge,
        } = self.model;
        let commands = format!("boxes {height} {width} {size} {edge}");
        // The shell cannot give a program a bad answer.
        let edits = vec![Edit::NewWindow(self.model.clone())];
        self.refusals.is_empty().then_some((commands, edits))
    }
}

/// Which places have any character at all.
fn filled_places(drawing: &[String]) -> Vec<String> {
    let filled = |row: &String| row.replace(|c| c != ' ', "#");
    drawing.iter().map(filled).collect()
}

/// As `filled_places`, but the character of the first corner is told from the others. The smallest
/// boxes are all corners, so without this a box of the wrong size could pass for an edge.
fn corners_and_lines(drawing: &[String]) -> Vec<String> {
    let corner = drawing.first().and_then(|top| top.chars().next());
    let kind = |c: char| match c {
        ' ' => ' ',
        _ if Some(c) == corner => '#',
        _ => '-',
    };
    drawing
        .iter()
        .map(|row| row.chars().map(kind).collect())
        .collect()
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
        let starts = if !is_row(line) {
            possible_top_rows(line)
        } else if !is_inside && line.contains('#') {
            vec![*line]
        } else {
            Vec::new()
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
fn possible_top_rows(line: &str) -> Vec<&str> {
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
