//! Saving a session and running command files.

use std::io::{self, Write};

use super::*;
use crate::syntax::Problem;
use crate::text::{Quoted, escaped};

pub(crate) const GROUP: Group = Group {
    heading: "Files",
    commands: &[
        Command {
            name: "save",
            gist: "the boards",
            about: "Writes a command file that rebuilds the three boards and the focus. It \
                    overwrites only with --force, and a failed write leaves the old file whole.",
            example: "save game.gsh",
            action: &Controls(save),
            ..Command::PLAIN
        },
        Command {
            name: "source",
            aliases: &["load"],
            gist: "run commands",
            about: "Runs a command file as one change: one `undo` takes it back, and so does a \
                    failure in it.",
            example: "source examples/quickstart.gsh",
            action: &Controls(source),
            ..Command::PLAIN
        },
    ],
};

fn source(shell: &mut Shell, mode: Mode, file: FileName) -> Handled {
    let script = shell.files.script(&file)?;
    let caption = format!("changed by {}", escaped(&file.text));
    let result = shell.source(script, caption, mode);
    result.map_err(|stop| stop.pointing_at(file.span))?;
    Ok(Vec::new())
}

fn save(shell: &mut Shell, _: Mode, Target { file, force }: Target) -> Handled {
    shell.files.write(&file, force, |out| {
        write_commands(out, &shell.state.session)
    })?;
    Ok(Vec::new())
}

/// Writes commands that rebuild the session, and print nothing.
fn write_commands(out: &mut dyn Write, session: &Session) -> io::Result<()> {
    writeln!(
        out,
        "# A saved gridsh session. Open it with `source FILE` or `gridsh -i FILE`."
    )?;
    for call in BoardName::ALL
        .iter()
        .flat_map(|&board| Call::rebuilding(board, session.boards()))
    {
        match call {
            Call::NewKnightBoard(size) => writeln!(out, "dims {} {}", size.columns, size.rows)?,
            Call::Place(at) => writeln!(out, "quiet knight {} {}", at.x, at.y)?,
            Call::Move(to) => writeln!(out, "quiet move {} {}", to.x, to.y)?,
            Call::NewWindow(new) => {
                let (height, width, size, edge) = (new.height, new.width, new.size, new.edge);
                writeln!(out, "quiet boxes {height} {width} {size} {edge}")?;
            }
            Call::NewCheckersBoard => writeln!(out, "reset checkers")?,
            Call::Add(side, at) => {
                writeln!(out, "add {} {} {}", side.letter(), at.row(), at.col())?
            }
            _ => {}
        }
    }
    writeln!(out, "quiet print {}", session.focus())
}

const FORCE: &str = "--force";

#[derive(Clone, Copy)]
struct Force;

impl Keyword for Force {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        [(FORCE, Self)].into_iter()
    }
}

/// A file to write.
struct Target {
    file: FileName,
    force: bool,
}

impl Argument for Target {
    fn params() -> Vec<Param> {
        <(FileName, Option<Force>)>::params()
    }

    /// The option may come first too, as options do elsewhere.
    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let came_first = args.option(FORCE);
        let file = FileName::read(args)?;
        // A word processor turns two hyphens into a dash.
        if file.text.starts_with(['-', '–', '—']) {
            return Err(Problem::UnknownOption(Quoted::new(&file.text), FORCE).at(file.span));
        }
        let force = Option::<Force>::read(args)?.is_some() || came_first;
        Ok(Self { file, force })
    }
}
