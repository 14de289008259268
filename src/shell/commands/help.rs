//! `help`, laid out from the command table.

use super::*;
use crate::console::Role;
use crate::shell::outcome::Outcome;
use crate::text::Span;

pub(super) fn help(shell: &mut Shell, _: Mode, topic: Option<Topic>) -> Handled {
    let Some(Topic(text, span)) = topic else {
        let (left, right) = shell.table.0.split_at(shell.table.0.len() / 2);
        return Ok(vec![Part::Columns([entries(left), entries(right)])]);
    };
    Ok(explain(
        shell.table.named(syntax::Value { text: &text, span })?,
    ))
}

fn entries(groups: &[Group]) -> Vec<(Role, String)> {
    let mut entries = Vec::new();
    for groups in groups.chunk_by(|a, b| a.heading == b.heading) {
        entries.push((Role::Heading, groups[0].heading.to_owned()));
        for command in groups.iter().flat_map(|group| group.commands) {
            entries.push((
                Role::Plain,
                format!("  {:<19} {}", command.usage(), command.gist),
            ));
        }
    }
    entries
}

fn explain(command: &Command) -> Outcome {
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
        Part::Line(Role::Heading, command.usage()),
        Part::Prose(String::new(), format!("{}\n", command.about)),
    ];
    for (label, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
        outcome.push(Part::Prose(format!("{label:<9}"), text));
    }
    outcome
}

/// Reads a condition from the documentation of the method in `call`, so that it is written once.
fn condition(call: &str, label: &str) -> Option<String> {
    let (owner, name) = call.split('(').next()?.rsplit_once(['.', ':'])?;
    let source = match (owner, name) {
        ("board", _) => include_str!("../../checkers/board.rs"),
        ("boxes::Window:", _) => include_str!("../../boxes/mod.rs"),
        (_, "tour") => include_str!("../../knight/tour/mod.rs"),
        _ => include_str!("../../knight/board.rs"),
    };
    let (above, _) = source.split_once(&format!("pub fn {name}("))?;
    let mut lines = above.rsplit_once(label)?.1.lines();
    let first = lines.next()?;
    let rest = lines.map_while(|line| line.trim().strip_prefix("///   "));
    let text = rest.fold(first.to_owned(), |text, line| format!("{text} {line}"));
    Some((first.get(..1)?.to_uppercase() + &text[1..]).replace('`', ""))
}

/// A name, and where it was typed.
pub(super) struct Topic(String, Span);

impl Single for Topic {
    fn param() -> Param {
        Param::new(&["COMMAND"], Kind::CommandName)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let name = args.name().ok_or(args.missing())?;
        Ok(Self(name.text.to_owned(), name.span))
    }
}
