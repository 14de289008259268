//! Saving a session and running command files.

use std::io::{self, Write};

use super::export::Format;
use super::*;
use crate::shell::error::Failure;
use crate::syntax::Problem;
use crate::text::Quoted;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[
        Command {
            name: "save",
            gist: "Save the boards as a command file",
            about: "Writes a command file that rebuilds the three boards and the focus. It \
                    overwrites only with --force, and a failed write leaves the old file whole.",
            example: "save game.gsh",
            instead: "A name with spaces needs quotes.",
            action: &Controls(save),
            ..Command::PLAIN
        },
        Command {
            name: "source",
            aliases: &["load"],
            gist: "Run a command file",
            about: "Runs a command file as one change: one `undo` takes it back, and so does a \
                    failure in it.",
            example: "source examples/quickstart.gsh",
            action: &Controls(source),
            ..Command::PLAIN
        },
    ],
};

#[derive(Debug, thiserror::Error)]
#[error(
    "{0} already exists, and these are the lesson's boards, not yours. Choose a new name, or `learn stop` first."
)]
struct KeptFromLesson(String);

fn source(shell: &mut Shell, mode: Mode, file: FileName) -> Handled {
    let script = shell.files.open(&file)?;
    let result = shell.source(script, format!("changed by {file}"), mode);
    let add_note = |failure: Failure| match mode.origin {
        Origin::Prompt => failure.with_note(format!(
            "{file} was taken back: the boards are as they were."
        )),
        _ => failure,
    };
    result.map_err(|stop| stop.map_failure(add_note).pointing_at(file.span))?;
    let changed = shell.workspace.session.changed_boards();
    let notice = if changed.is_empty() {
        format!("Ran {file}, which changed nothing.")
    } else {
        format!("Ran {file}. `undo` takes it back.")
    };
    let is_captioned = changed
        .iter()
        .any(|board| shell.workspace.view.redraws.has(board));
    Ok(Vec::from_iter(
        (!is_captioned).then_some(Part::Notice(notice)),
    ))
}

fn save(shell: &mut Shell, _: Mode, Target { file, force }: Target) -> Handled {
    let whose = if shell.is_visiting_lesson() {
        "the lesson's"
    } else {
        "the"
    };
    if shell.is_visiting_lesson() && shell.files.exists(&file) {
        return Err(KeptFromLesson(file.to_string()).at(file.span));
    }
    let draft = shell.files.draft(&file, force, |out| {
        write_commands(out, &shell.workspace.session)
    })?;
    shell.files.keep(draft)?;
    let mut outcome = vec![Part::Notice(format!(
        "Saved {whose} boards to {file}. `source` opens it."
    ))];
    if Format::of(&file).is_some() {
        outcome.push(Part::Warning(format!(
            "{file} holds commands. For a picture or test data, use `export`."
        )));
    }
    Ok(outcome)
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

/// A file to write.
pub(super) struct Target {
    pub(super) file: FileName,
    pub(super) force: bool,
}

impl Argument for Target {
    fn params() -> Vec<Param> {
        vec![FileName::param(), Param::default().or([FORCE]).optional()]
    }

    /// The option may come first too, as options do elsewhere.
    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let came_first = args.option(FORCE);
        refuse_option(args)?;
        let file = FileName::read(args)?;
        let came_last = args.option(FORCE);
        refuse_option(args)?;
        if came_last || args.peek().is_some() {
            args.go_to_param(2);
        }
        Ok(Self {
            file,
            force: came_first || came_last,
        })
    }
}

fn refuse_option(args: &Args<'_>) -> Result<(), syntax::Error> {
    // A word processor turns two hyphens into a dash.
    match args
        .peek()
        .filter(|next| next.text.starts_with(['-', '–', '—']))
    {
        Some(option) => {
            Err(Problem::UnknownOption(Quoted::new(option.text), FORCE).at(option.span))
        }
        None => Ok(()),
    }
}
