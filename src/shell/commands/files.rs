//! Saving a session and running command files.

use std::io::{self, Write};

use super::target::{Format, Target};
use super::*;
use crate::session::{BoardSet, ObjectId};
use crate::shell::{Caller, Listener};
use crate::syntax::quoted;
use crate::text::{Quoted, joined};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[
        Command {
            name: "save",
            gist: "Save the boards as a command file",
            about: "Writes a command file that builds the boards and objects again, and sets the \
                    focus. It replaces a file only if you add --force. If the writing fails, the old \
                    file stays as it was.",
            example: "save game.gsh",
            instead: "A name with spaces needs quotes.",
            action: &Controls(save),
            ..Command::PLAIN
        },
        Command {
            name: "source",
            aliases: &["load"],
            gist: "Run a command file",
            about: "Runs the commands in a file. They count as one change, so one `undo` takes \
                    them all back. If one of them fails, the boards go back to how they were.",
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

fn source(shell: &mut Shell, sink: &mut dyn Sink, file: FileName) -> Handled {
    let script = shell.files.open(&file)?;
    let mut undrawn = BoardSet::default();
    let mut watcher = Listener(|event, boards| {
        track_undrawn(&event, &mut undrawn);
        sink.hear(event, boards)
    });
    let objects = shell.boards().each_object();
    let old_objects: Vec<_> = objects.map(|(_, board)| board.clone()).collect();
    let before = shell.workspace.session.begin_file();
    let mut result = shell.run_file(script, &mut watcher);
    let change = shell.workspace.session.end_file(before, file.to_string());
    if shell.caller() == Caller::User {
        let note = format!("{file} was taken back: the boards are as they were.");
        result = result.map_err(|stop| stop.with_note(note));
    }
    result.map_err(|stop| stop.pointing_at(file.span))?;

    let boards = shell.boards();
    let objects = &boards.objects;
    let (replaced, kept): (Vec<_>, Vec<_>) = objects
        .ids()
        .zip(&old_objects)
        .partition(|&(id, old)| boards.object(id) != old);
    // A redraw would say that the current object has changed.
    if kept.iter().any(|&(id, _)| id == objects.current()) {
        undrawn.set(BoardName::Checkers, false);
    }
    let undrawn = BoardSet::of(|board| change.boards.has(board) && undrawn.has(board));
    let notice = if objects.are_several() && !replaced.is_empty() {
        let names = joined(
            replaced
                .iter()
                .map(|&(id, _)| Quoted::new(objects.name(id))),
            ", ",
        );
        Some(format!(
            "{file} changed the pieces of {names}. `undo` takes it back."
        ))
    } else if change.boards.is_empty() {
        Some(format!("Ran {file}, which changed nothing."))
    } else {
        // A board that is redrawn has a caption, which makes a notice needless.
        undrawn
            .is_empty()
            .then(|| format!("Ran {file}. `undo` takes it back."))
    };
    let mut outcome = vec![Event::Sourced(change, undrawn)];
    outcome.extend(notice.map(Event::Notice));
    Ok(outcome)
}

/// Keeps the set of the boards that have changed since they were last drawn.
fn track_undrawn(event: &Event, undrawn: &mut BoardSet) {
    for board in event.boards_used().iter() {
        match event {
            Event::Answered(_, answer, _) if answer.drawn_board().is_some() => {
                undrawn.set(board, false)
            }
            Event::Sourced(_, inner) => undrawn.set(board, inner.has(board)),
            Event::Answered(..) => {}
            _ => undrawn.set(board, true),
        }
    }
}

/// Whether the boards are a lesson's, though the command is not the lesson's own.
pub(super) fn is_user_in_a_lesson(shell: &Shell) -> bool {
    shell.workspace.is_lesson() && !shell.caller().is_lesson()
}

fn save(shell: &mut Shell, _: &mut dyn Sink, Target { file, force }: Target) -> Handled {
    let whose = if is_user_in_a_lesson(shell) {
        "the lesson's"
    } else {
        "the"
    };
    if is_user_in_a_lesson(shell) && shell.files.exists(&file) {
        return Err(KeptFromLesson(file.to_string()).at(file.span));
    }
    let draft = shell.files.draft(&file, force, |out| {
        write_commands(out, &shell.workspace.session)
    })?;
    shell.files.keep(draft)?;
    let mut outcome = vec![Event::Notice(format!(
        "Saved {whose} boards to {file}. `source` opens it."
    ))];
    if Format::of(&file).is_some() {
        outcome.push(Event::Warning(format!(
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
    let boards = session.boards();
    let (knight, boxes, objects) = (&boards.knight, &boards.boxes, &boards.objects);
    writeln!(out, "dims {} {}", knight.columns(), knight.rows())?;
    for (index, (x, y)) in knight.route().enumerate() {
        let command = if index == 0 { "knight" } else { "move" };
        writeln!(out, "quiet {command} {x} {y}")?;
    }
    let (height, width, size, edge) = (boxes.height, boxes.width, boxes.size, boxes.edge);
    writeln!(out, "quiet boxes {height} {width} {size} {edge}")?;
    for id in objects.ids() {
        match id {
            ObjectId::FIRST => writeln!(out, "board.reset()")?,
            _ => writeln!(out, "Board {}", quoted(objects.name(id)))?,
        }
        for (side, at) in boards.object(id).pieces() {
            writeln!(out, "add {} {} {}", side.letter(), at.row(), at.col())?;
        }
    }
    let current = quoted(objects.name(objects.current()));
    writeln!(out, "quiet {current}.print()")?;
    writeln!(out, "quiet print {}", session.focus())
}
