//! `help`, laid out from the command table.

use std::io::{self, Write};

use super::GROUPS;
use crate::console::{Console, Role};
use crate::shell::command::{Command, Group, Outcome};
use crate::shell::syntax::{Args, Argument, Kind, Param};
use crate::shell::{Cause, Failure, Session};

const COLUMN: usize = 39;

pub(super) fn help(session: &mut Session, topic: Option<Topic>) -> Outcome {
    let width = session.text_width();
    match topic {
        Some(Topic(command)) => explain(&mut session.console, command, width)?,
        None => list(&mut session.console, width)?,
    }
    Ok(())
}

/// In two columns where there is room, so that it fits one screen.
fn list(console: &mut Console, width: usize) -> io::Result<()> {
    let split = if width >= 2 * COLUMN {
        GROUPS.len() / 2
    } else {
        GROUPS.len()
    };
    let (left, right) = GROUPS.split_at(split);
    let (left, right) = (entries(left), entries(right));
    for row in 0..left.len().max(right.len()) {
        let (role, text) = left
            .get(row)
            .map_or((Role::Plain, ""), |(role, text)| (*role, text));
        write!(console, "{}", console.palette.styled(role, text))?;
        if let Some((role, beside)) = right.get(row) {
            write!(
                console,
                "{:1$}",
                "",
                (COLUMN + 1).saturating_sub(text.len())
            )?;
            write!(console, "{}", console.palette.styled(*role, beside))?;
        }
        writeln!(console)?;
    }
    Ok(())
}

fn entries(groups: &[Group]) -> Vec<(Role, String)> {
    let mut entries = Vec::new();
    for group in groups {
        entries.push((Role::Heading, group.heading.to_owned()));
        let entry = |command: &Command| format!("  {:<19} {}", command.usage(), command.gist);
        entries.extend(
            group
                .commands
                .iter()
                .map(|command| (Role::Plain, entry(command))),
        );
    }
    entries
}

fn explain(console: &mut Console, command: &Command, width: usize) -> io::Result<()> {
    console.say(Role::Heading, command.usage())?;
    writeln!(console, "{}\n", textwrap::fill(command.about, width))?;
    let aliases = command.aliases.join(", ");
    let method = command.method.as_ref();
    let facts = [
        ("Example:", Some(command.example)),
        (
            "Also:",
            Some(aliases.as_str()).filter(|aliases| !aliases.is_empty()),
        ),
        ("Rust:", method.map(|method| method.rust)),
        ("C++:", method.and_then(|method| method.cpp)),
        ("Pre:", method.map(|method| method.pre)),
        ("Post:", method.map(|method| method.post)),
    ];
    for (label, text) in facts {
        let Some(text) = text else { continue };
        let label = format!("{label:<9}");
        let layout = textwrap::Options::new(width).initial_indent(&label);
        writeln!(
            console,
            "{}",
            textwrap::fill(text, layout.subsequent_indent("         "))
        )?;
    }
    Ok(())
}

pub(super) struct Topic(&'static Command);

impl Argument for Topic {
    fn params() -> Vec<Param> {
        vec![Param::new(&["COMMAND"], Kind::CommandName)]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        Command::named(args.name().ok_or(Cause::Missing)?).map(Self)
    }
}
