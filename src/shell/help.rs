//! `help`, laid out from the command table.

use super::{Command, Event, Outcome, Shell, Stop, Table, Topic};
use crate::console::Role;
use crate::manual::PAGES;
use crate::session::BoardName;
use crate::syntax::{Args, ParamKind, Value};
use crate::text::joined;

/// The everyday commands with what they do, and the rest by name. The overview fits one screen.
pub(super) fn overview(table: Table) -> Outcome {
    let mut outcome = Vec::new();
    for sections in table
        .0
        .chunk_by(|a, b| heading(a.topic) == heading(b.topic))
    {
        outcome.push(Event::Line(
            Role::Heading,
            heading(sections[0].topic).to_owned(),
        ));
        let commands = sections.iter().flat_map(|section| section.commands);
        outcome.extend(commands.filter(|command| command.is_everyday).map(entry));
    }
    let rare = table.all().filter(|command| !command.is_everyday);
    let rare = joined(rare.map(|command| command.name), " ");
    let pages = PAGES.map(|(name, _)| name).join(" ");
    let more = format!("{rare}. Try `help add`. Pages: {pages}");
    outcome.push(Event::Prose("More: ".into(), more));
    outcome
}

fn heading(topic: Topic) -> &'static str {
    match topic {
        Topic::Board(BoardName::Checkers) => {
            "Checkers: a square is its row and then its column, counted from 0"
        }
        Topic::Board(BoardName::Knight) => {
            "The knight: a square is its column X and then its row Y, counted from 1"
        }
        Topic::Board(BoardName::Boxes) | Topic::Shell => {
            "The boxes, the shell, and your own program"
        }
    }
}

fn entry(command: &Command) -> Event {
    // The options are left for `help NAME`.
    let usage = command.usage();
    let usage = usage.split(" [--").next().unwrap_or_default();
    Event::Prose(format!("  {usage:<30}  "), command.gist.to_owned())
}

/// Explains all that a word names: a command first, then a board, a page and a lesson.
pub(super) fn about(name: Value<'_>, shell: &Shell) -> Result<Outcome, Stop> {
    let table = shell.table;
    let mut parts: Vec<_> = table.find(name.text).map(explain).into_iter().collect();
    if let Some(board) = BoardName::ALL
        .into_iter()
        .find(|board| board.word().eq_ignore_ascii_case(name.text))
    {
        let sections = table
            .0
            .iter()
            .filter(|section| section.topic == Topic::Board(board));
        let title = Event::Line(Role::Heading, format!("The commands for the {board} board"));
        parts.push(
            [title]
                .into_iter()
                .chain(sections.flat_map(|section| section.commands).map(entry))
                .collect(),
        );
    }
    if let Some((_, page)) = PAGES
        .iter()
        .find(|(page, _)| page.eq_ignore_ascii_case(name.text))
    {
        let role = |line: &str| {
            if line.starts_with("## ") || page.starts_with(line) {
                Role::Heading
            } else {
                Role::Plain
            }
        };
        parts.push(
            page.lines()
                .filter(|line| !line.starts_with("```"))
                .map(|line| Event::Line(role(line), line.to_owned()))
                .collect(),
        );
    }
    let mut lessons = table
        .find("learn")
        .into_iter()
        .flat_map(|learn| learn.action.params());
    if let Some(ParamKind::NameOrFile(lessons)) = lessons.next().map(|param| param.kind)
        && let Some(lesson) = lessons()
            .iter()
            .find(|lesson| lesson.eq_ignore_ascii_case(name.text))
    {
        let line = format!("There is a lesson about this. Type `learn {lesson}` to take it.");
        parts.push(vec![Event::line(line)]);
    }
    let joined = parts.into_iter().reduce(|mut all, section| {
        all.push(Event::line(""));
        all.extend(section);
        all
    });
    joined.map_or_else(
        || shell.command_named(name, &Args::new(&[])).map(explain),
        Ok,
    )
}

pub(super) fn explain(command: &Command) -> Outcome {
    let facts = [
        ("Example:", command.example.to_owned()),
        ("Also:", command.aliases.join(", ")),
        ("Rust:", command.rust.to_owned()),
        ("C++:", command.cpp.to_owned()),
        (
            "Pre:",
            condition(command.rust, "**Pre:** ").unwrap_or_default(),
        ),
        (
            "Post:",
            condition(command.rust, "**Post:** ").unwrap_or_default(),
        ),
    ];
    let mut outcome = vec![
        Event::Line(Role::Heading, command.usage()),
        Event::Prose(String::new(), format!("{}\n", command.about)),
    ];
    for (label, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
        outcome.push(Event::Prose(format!("{label:<9}"), text));
    }
    outcome
}

/// Reads a pre- or post-condition from the documentation of the method in `call`, so that each
/// condition is written only once.
fn condition(call: &str, label: &str) -> Option<String> {
    let (owner, name) = call.split('(').next()?.rsplit_once(['.', ':'])?;
    let source = match (owner, name) {
        ("board" | "checkers::Board:", _) => include_str!("../checkers/board.rs"),
        ("boxes::Window:", _) => include_str!("../boxes/mod.rs"),
        (_, "moves") => include_str!("../knight/moves.rs"),
        (_, "tour") => include_str!("../knight/tour/mod.rs"),
        _ => include_str!("../knight/board.rs"),
    };
    let (above, _) = source.split_once(&format!("pub fn {name}("))?;
    let mut lines = above.rsplit_once(label)?.1.lines();
    let first = lines.next()?;
    let rest = lines.map_while(|line| line.trim().strip_prefix("///   "));
    let text = rest.fold(first.to_owned(), |text, line| format!("{text} {line}"));
    Some((first.get(..1)?.to_uppercase() + &text[1..]).replace('`', ""))
}
