//! `help`, laid out from the command table.

use crate::console::Role;
use crate::shell::command::{Command, Group, Handled, Method};
use crate::shell::outcome::Outcome;
use crate::shell::{Mode, Part, Shell};
use crate::syntax::{self, Args, Kind, Param, Single, Value};
use crate::text::Span;

pub(super) fn help(shell: &mut Shell, _: Mode, topic: Option<Topic>) -> Handled {
    let Some(Topic(text, span)) = topic else {
        let (left, right) = shell.table.0.split_at(shell.table.0.len() / 2);
        return Ok(vec![Part::Columns([entries(left), entries(right)])]);
    };
    Ok(explain(shell.table.named(Value { text: &text, span })?))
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
    let method = command.method.as_ref();
    let facts = [
        ("Example:", Some(command.example.to_owned())),
        (
            "Also:",
            Some(command.aliases.join(", ")).filter(|aliases| !aliases.is_empty()),
        ),
        ("Rust:", method.map(|method| method.rust.to_owned())),
        (
            "C++:",
            method.and_then(|method| method.cpp).map(str::to_owned),
        ),
        (
            "Pre:",
            method.and_then(|method| condition(method, "**Pre:** ")),
        ),
        (
            "Post:",
            method.and_then(|method| condition(method, "**Post:** ")),
        ),
    ];
    let mut outcome = vec![
        Part::Line(Role::Heading, command.usage()),
        Part::Prose(String::new(), format!("{}\n", command.about)),
    ];
    outcome.extend(
        facts
            .into_iter()
            .filter_map(|(label, text)| Some(Part::Prose(format!("{label:<9}"), text?))),
    );
    outcome
}

/// Reads a condition from the method's own documentation, so that it is written only there.
fn condition(method: &Method, label: &str) -> Option<String> {
    let name = method.rust.split('(').next()?.rsplit(['.', ':']).next()?;
    let (above, _) = method.source.split_once(&format!("pub fn {name}("))?;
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
