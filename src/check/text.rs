//! What the learner reads.

use std::io::{self, Write};

use super::process::Ending;
use super::report::{Mistake, Report, Verdict};
use super::trial::Difference;
use crate::console::{Console, Role};
use crate::text::escaped;

const WIDTH: usize = 80;
/// The most lines of one pane: a checkers board.
const HEIGHT: usize = 11;
/// The most characters of one line of output: the knight's 10×10 board.
const LINE: usize = 45;
const GAP: usize = 3;

impl Report {
    pub(crate) fn write_text(&self, console: &mut Console) -> io::Result<()> {
        for (name, verdict) in &self.verdicts {
            let (role, mark, remark) = match verdict {
                Verdict::Passed => (Role::Good, "ok  ", ""),
                Verdict::Failed => (Role::Error, "FAIL", ""),
                Verdict::NotRun => (Role::Error, "FAIL", " (not run, after the hang)"),
            };
            writeln!(
                console,
                "{}  {name}{remark}",
                console.palette.styled(role, mark)
            )?;
        }
        for note in &self.notes {
            paragraph(console, &format!("Note: {}", note.text()))?;
        }
        if let Some(mistake) = &self.mistake {
            write_mistake(console, mistake)?;
        }
        writeln!(
            console,
            "passed {} of {}",
            self.passed(),
            self.verdicts.len()
        )
    }
}

fn write_mistake(console: &mut Console, mistake: &Mistake) -> io::Result<()> {
    let Mistake {
        group,
        purpose,
        input,
        picture,
        study,
        ending,
        difference,
        errors,
    } = mistake;
    console.say(Role::Heading, textwrap::fill(&headline(*ending), WIDTH))?;

    let input = input.lines().map(|line| {
        if line.is_empty() {
            "(empty line)"
        } else {
            line
        }
    });
    let mut panes = vec![pane("input", input)];
    panes.extend(
        picture
            .as_ref()
            .map(|(title, picture)| pane(title, picture.lines())),
    );
    if let Some(difference) = difference {
        let room = WIDTH.saturating_sub(panes.iter().map(|pane| width(pane) + GAP).sum());
        panes.extend(compare(difference, room));
    }
    side_by_side(console, &panes)?;

    if let Ending::Crashed(_) = ending {
        for line in crash_summary(errors) {
            writeln!(console, "It said: {}", clip(line.trim(), 0, WIDTH - 15))?;
        }
    }
    paragraph(console, &format!("What \"{group}\" tests: {purpose}"))?;
    writeln!(console, "To study it: gridsh -i -c '{study}'")
}

fn headline(ending: Ending) -> String {
    match ending {
        Ending::Normal => "This is the smallest input found that your program gets wrong.".into(),
        Ending::Crashed(status) => format!("Your program crashed on this input ({status})."),
        Ending::Hung(timeout) => format!(
            "Your program did not finish within {} s on this input. Look for a loop that never \
             ends; if it is only slow, raise --timeout.",
            timeout.as_secs_f64()
        ),
        Ending::Endless => "Your program printed without end on this input. Look for a loop that \
                            keeps asking after a read has failed."
            .into(),
    }
}

/// The two lines of standard error most likely to explain a crash. Python ends with its error;
/// Java and Rust put theirs above a stack trace.
fn crash_summary(errors: &str) -> Vec<&str> {
    let lines: Vec<_> = errors
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let names_the_fault = |line: &&str| {
        let line = line.to_lowercase();
        !line.starts_with(char::is_whitespace)
            && ["error", "exception", "panic"]
                .iter()
                .any(|word| line.contains(word))
    };
    let first = lines
        .iter()
        .rposition(names_the_fault)
        .unwrap_or(lines.len().saturating_sub(2));
    lines.into_iter().skip(first).take(2).collect()
}

/// The two outputs round their first difference: beside each other if they fit in `room`.
fn compare(Difference { expected, actual }: &Difference, room: usize) -> Vec<Vec<String>> {
    let row = expected
        .iter()
        .zip(actual)
        .take_while(|(a, b)| a == b)
        .count();
    let at_row = |lines: &[String]| lines.get(row).map(|line| escaped(line)).unwrap_or_default();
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

fn side_by_side(console: &mut Console, panes: &[Vec<String>]) -> io::Result<()> {
    for row in 0..panes.iter().map(Vec::len).max().unwrap_or(0) {
        let cells = panes.iter().map(|pane| {
            format!(
                "{:1$}",
                pane.get(row).map_or("", String::as_str),
                width(pane) + GAP
            )
        });
        writeln!(console, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}

fn width(pane: &[String]) -> usize {
    pane.iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0)
}

fn clip(line: &str, skipped: usize, length: usize) -> String {
    let line = escaped(line);
    let mut rest = line.chars().skip(skipped);
    let shown: String = rest.by_ref().take(length).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!(
        "{}{shown}{}",
        dots(skipped > 0),
        dots(rest.next().is_some())
    )
}

fn paragraph(console: &mut Console, text: &str) -> io::Result<()> {
    writeln!(console, "{}", textwrap::fill(text, WIDTH))
}
