//! `export`: a picture of a board, or test data for the checkers exercise.

use super::target::{Format, Target};
use super::*;
use crate::drawing::{Diagram, Drawing, NoDiagram};
use crate::exercise::{ANSWER, case_file};
use crate::knight::Rest;
use crate::session::Answer;
use crate::shell::Listener;
use crate::text::counted;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[Command {
        name: "export",
        gist: "Write a picture, or test data",
        about: "Writes a picture or test data. NAME.svg is a picture of the knight's or checkers \
                board that the command draws last. NAME.in is input for the checkers exercise, \
                with every position on which the command ran `jumps`, and NAME.out has the \
                answers. The command prints nothing, and your boards do not change. With no \
                command, it uses the board as it is now. It replaces a file only if you add \
                --force.",
        example: "export tour.svg tour 1 1",
        action: &MayWrap(export),
        ..Command::PLAIN
    }],
};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("The name must end in .svg, for a picture, or .in, for checkers test data.")]
    UnknownEnding,
    #[error("There is no position to write: the command never ran `jumps`.")]
    NoPositions,
}

fn export(
    shell: &mut Shell,
    sink: &mut dyn Sink,
    to: Target,
    inner: Option<Invocation>,
) -> Handled {
    let from = if files::is_user_in_a_lesson(shell) {
        " from the lesson's boards"
    } else {
        ""
    };
    let notice = match Format::of(&to.file) {
        Some(Format::Picture) => export_picture(shell, sink, &to, inner, from)?,
        Some(Format::Cases) => export_cases(shell, &to, inner, from)?,
        None => return Err(Error::UnknownEnding.at(to.file.span)),
    };
    Ok(vec![Event::Notice(notice)])
}

/// Writes the last thing that `inner` draws. If `inner` draws nothing, it writes the board in
/// focus.
fn export_picture(
    shell: &mut Shell,
    sink: &mut dyn Sink,
    Target { file, force }: &Target,
    inner: Option<Invocation>,
    from: &str,
) -> Result<String, Stop> {
    let command = inner
        .as_ref()
        .and_then(|inner| shell.table.find(inner.name.text));
    if command.is_some_and(|command| command.searches) {
        // A board that is too large for a picture is refused before the search, not after it.
        let board = shell.boards().drawing(BoardName::Knight);
        board.diagram().map_err(IntoStop::failed)?;
    }
    let mut last = None;
    let mut has_answered = false;
    let mut recorder = Listener(|event, boards| {
        if let Event::Answered(_, answer, _) = event {
            has_answered = true;
            last = diagram_of(&answer, boards).or(last.take());
        }
        None
    });
    let in_focus = shell.dry_run(|shell| {
        let result = inner.map_or(Ok(()), |inner| shell.perform(inner, &mut recorder));
        let board = shell.boards().drawing(shell.workspace.session.focus());
        result.or_else(Stop::unless_quit).map(|()| board.diagram())
    })?;
    let is_plain_instead = has_answered && last.is_none();
    let diagram = last.unwrap_or(in_focus).map_err(IntoStop::failed)?;
    let files = &mut shell.files;
    files.keep(files.draft(file, *force, |out| diagram.write_svg(out))?)?;
    if is_plain_instead {
        let warning = format!("That command draws no board, so {file} shows the board alone.");
        shell.emit_one(Event::Warning(warning), sink)?;
    }
    Ok(format!("Wrote a picture{from} to {file}."))
}

fn diagram_of(answer: &Answer, boards: &Boards) -> Option<Result<Diagram, NoDiagram>> {
    Some(match answer {
        Answer::Board(board) | Answer::Preview(board) => boards.drawing(*board).diagram(),
        Answer::Moves(_) => boards.knight.moves().ok()?.diagram(),
        Answer::Tour(tour) | Answer::Rest(Rest::Tour(tour)) => tour.diagram(),
        Answer::NoTour(_) | Answer::Rest(_) => Err(NoDiagram::NoTour),
        Answer::Path(recording) => recording.picture_of_route().diagram(),
        Answer::Walk(walk) => walk.picture().diagram(),
        _ => return None,
    })
}

fn export_cases(
    shell: &mut Shell,
    Target { file, force }: &Target,
    inner: Option<Invocation>,
    from: &str,
) -> Result<String, Stop> {
    let positions = match inner {
        Some(inner) => shell.record_positions(|shell, recorder| shell.perform(inner, recorder))?,
        None => vec![checkers::with_king(&shell.workspace.session)?.clone()],
    };
    if positions.is_empty() {
        return Err(Error::NoPositions.failed());
    }
    let answers = FileName {
        text: format!("{}.out", file.text.rsplit_once('.').unwrap_or_default().0),
        span: file.span,
    };
    let files = &mut shell.files;
    let mut numbers = positions.iter().map(|case| case.answer());
    // Neither file is kept until both are whole.
    let drafts = [
        files.draft(file, *force, |out| write!(out, "{}", case_file(&positions)))?,
        files.draft(&answers, *force, |out| {
            numbers.try_for_each(|number| writeln!(out, "{ANSWER}{number}"))
        })?,
    ];
    drafts.into_iter().try_for_each(|draft| files.keep(draft))?;
    let cases = counted(positions.len() as u64, "case");
    Ok(format!(
        "Wrote {cases}{from} to {file}, with answers in {answers}."
    ))
}
