//! The input, the position and the two outputs, side by side.

use unicode_width::UnicodeWidthStr;

use super::report::Mistake;
use super::trial::Difference;
use crate::console::FULL_WIDTH;
use crate::text::visible;

/// The most lines of one pane: a checkers board.
const HEIGHT: usize = 11;
/// The most characters of one line of output: the knight's 10×10 board.
const LINE: usize = 45;
const GAP: usize = 3;

pub(super) fn lay_out(mistake: &Mistake) -> Vec<String> {
    let input = mistake.input.iter().map(|line| {
        if line.is_empty() {
            "(empty line)"
        } else {
            line
        }
    });
    let mut panes = vec![pane("input", input)];
    panes.extend(
        mistake
            .picture
            .as_ref()
            .map(|(title, picture)| pane(title, picture.lines())),
    );
    if let Some(difference) = &mistake.difference {
        let room = FULL_WIDTH.saturating_sub(panes.iter().map(|pane| width(pane) + GAP).sum());
        let compared = compare(difference, room);
        if compared.iter().any(|pane| width(pane) > room) {
            return [
                side_by_side(&panes),
                side_by_side(&compare(difference, FULL_WIDTH)),
            ]
            .concat();
        }
        panes.extend(compared);
    }
    side_by_side(&panes)
}

/// The two outputs round their first difference: beside each other if they fit in `room`.
fn compare(difference: &Difference, room: usize) -> Vec<Vec<String>> {
    let (Difference { expected, actual }, row) = (difference, difference.row());
    let at_row = |lines: &[String]| lines.get(row).map(|line| visible(line)).unwrap_or_default();
    let (right, wrong) = (at_row(expected), at_row(actual));
    let column = right
        .chars()
        .zip(wrong.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let skipped = if column < LINE { 0 } else { column - LINE / 2 };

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
                .map(|line| clip(line, skipped, LINE));
            std::iter::once(title).chain(shown).collect::<Vec<_>>()
        };
        let (mut ours, mut yours) = (
            excerpt("expected", expected),
            excerpt("your program", actual),
        );
        if row < actual.len() {
            let indent = column - skipped + if skipped > 0 { "...".len() } else { 0 };
            let below = row - first + 2;
            yours.insert(below, format!("{:indent$}^", ""));
            // A gap keeps the lines after it level with the program's.
            if below < ours.len() {
                ours.insert(below, String::new());
            }
        } else {
            yours.push(
                if row == 0 {
                    "(nothing)"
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

/// A title over some lines. Too many lines are joined up, a ` / ` for each line end.
fn pane<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let lines: Vec<_> = lines.collect();
    let per_row = lines.len().div_ceil(HEIGHT).max(1);
    let rows = lines.chunks(per_row).map(|chunk| chunk.join(" / "));
    std::iter::once(title.to_owned()).chain(rows).collect()
}

fn side_by_side(panes: &[Vec<String>]) -> Vec<String> {
    let cell = |pane: &Vec<String>, row: usize| {
        let text = pane.get(row).map_or("", String::as_str);
        text.to_owned() + &" ".repeat(width(pane) + GAP - text.width())
    };
    let line = |row| {
        String::from_iter(panes.iter().map(|pane| cell(pane, row)))
            .trim_end()
            .to_owned()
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
    let shown: String = rest.by_ref().take(length).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!(
        "{}{shown}{}",
        dots(skipped > 0),
        dots(rest.next().is_some())
    )
}
