//! The input, the position and the two outputs, side by side.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::report::Explanation;
use super::trial::Difference;
use crate::console::FULL_WIDTH;
use crate::text::{joined, visible};

/// The most lines of one pane under its title: a checkers board.
const HEIGHT: usize = 11;
/// The most characters of one line of the input's pane, and of a picture's.
const INPUT_LINE: usize = 17;
const PICTURE_LINE: usize = 34;
const GAP: usize = 3;
const DOTS: &str = "...";

/// They take at most [`HEIGHT`] lines and one for the titles, whatever the program printed.
pub(super) fn lay_out(explanation: &Explanation) -> Vec<String> {
    let Explanation {
        input,
        pictures,
        difference,
        ..
    } = explanation;
    let mut panes = Vec::new();
    // Too many lines are joined up, a ` / ` for each line end.
    let rows = input.chunks(input.len().div_ceil(HEIGHT).max(1));
    let rows = rows.map(|lines| joined(lines.iter().map(|line| input_line(line)), " / "));
    panes.extend((!input.is_empty()).then(|| pane("input", rows, INPUT_LINE)));
    panes.extend(
        pictures
            .iter()
            .map(|(title, picture)| pane(title, picture.lines(), PICTURE_LINE)),
    );
    if let Some(difference) = difference {
        let room = FULL_WIDTH.saturating_sub(panes.iter().map(|pane| width(pane) + GAP).sum());
        panes.extend(compare(difference, room));
    }
    side_by_side(&panes)
}

pub(super) fn input_line(line: &str) -> &str {
    if line.is_empty() {
        "(empty line)"
    } else {
        line
    }
}

/// The two outputs round their first difference: beside each other if they fit in `room`.
fn compare(difference: &Difference, room: usize) -> Vec<Vec<String>> {
    let Difference {
        expected, actual, ..
    } = difference;
    let row = difference.row();
    let at_row = |lines: &[String]| lines.get(row).map(|line| visible(line)).unwrap_or_default();
    let right = at_row(expected);
    let wrong = at_row(actual);
    let column = right
        .chars()
        .zip(wrong.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let length = room.saturating_sub(2 * DOTS.len()).max(2);
    let skipped = if column < length {
        0
    } else {
        column - length / 2
    };

    let both = |height: usize| {
        let first = (row + 2).saturating_sub(height).min(row);
        let excerpt = |title: &str, lines: &[String]| {
            let is_cut = first > 0 || lines.len() > height;
            let title = if is_cut {
                format!("{title}, from line {}", first + 1)
            } else {
                title.into()
            };
            let shown = lines
                .iter()
                .skip(first)
                .take(height)
                .map(|line| clip(line, skipped, length));
            std::iter::once(title).chain(shown).collect::<Vec<_>>()
        };
        let mut ours = excerpt(difference.titles[0], expected);
        let mut yours = excerpt(difference.titles[1], actual);
        if row < actual.len() {
            let indent = column - skipped + if skipped > 0 { DOTS.len() } else { 0 };
            let below = row - first + 2;
            yours.insert(below, format!("{:indent$}^", ""));
            // A gap keeps the lines after it level with the program's.
            if below < ours.len() {
                ours.insert(below, String::new());
            }
        } else {
            yours.push(
                if row == 0 {
                    "(not printed)"
                } else {
                    "(nothing more)"
                }
                .into(),
            );
        }
        vec![ours, yours]
    };
    let beside = both(HEIGHT - 1);
    if beside.iter().map(|pane| width(pane)).sum::<usize>() + GAP <= room {
        beside
    } else {
        vec![both(4).join(&String::new())]
    }
}

fn pane(title: &str, lines: impl Iterator<Item = impl AsRef<str>>, length: usize) -> Vec<String> {
    let mut pane = vec![title.to_owned()];
    pane.extend(
        lines
            .take(HEIGHT + 1)
            .map(|line| clip(line.as_ref(), 0, length)),
    );
    if pane.len() > HEIGHT + 1 {
        pane.splice(HEIGHT.., [DOTS.to_owned()]);
    }
    pane
}

fn side_by_side(panes: &[Vec<String>]) -> Vec<String> {
    let cell = |pane: &Vec<String>, row: usize| {
        let text = pane.get(row).map_or("", String::as_str);
        text.to_owned() + &" ".repeat(width(pane) + GAP - text.width())
    };
    let line = |row| {
        let whole: String = panes.iter().map(|pane| cell(pane, row)).collect();
        whole.trim_end().to_owned()
    };
    (0..panes.iter().map(Vec::len).max().unwrap_or(0))
        .map(line)
        .collect()
}

fn width(pane: &[String]) -> usize {
    pane.iter().map(|line| line.width()).max().unwrap_or(0)
}

pub(super) fn clip(line: &str, skipped: usize, length: usize) -> String {
    let line = visible(line);
    let mut rest = line.chars().skip(skipped);
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= length
    };
    let shown: String = rest.clone().take_while(fits).collect();
    let dots = |is_cut| if is_cut { DOTS } else { "" };
    let is_cut = rest.nth(shown.chars().count()).is_some();
    format!("{}{shown}{}", dots(skipped > 0), dots(is_cut))
}
