//! `export`: a picture of a board, or test data for the checkers exercise.

use std::path::Path;

use super::files::Target;
use super::*;
use crate::exercise::{ANSWER, case_file};
use crate::text::counted;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[Command {
        name: "export",
        gist: "Write a picture, or test data",
        about: "Runs a command unseen, leaves the boards as they were, and writes what it showed \
                or asked. With no command it takes the present board. NAME.svg is a picture of \
                the knight's or checkers board that the command draws last. NAME.in has every \
                position on which it ran `jumps`, as the exercise's input, with the answers in \
                NAME.out. It overwrites only with --force.",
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Picture,
    Cases,
}

impl Format {
    pub(super) fn of(file: &FileName) -> Option<Self> {
        match &*Path::new(&file.text).extension()?.to_str()?.to_lowercase() {
            "svg" => Some(Self::Picture),
            "in" => Some(Self::Cases),
            _ => None,
        }
    }
}

fn export(
    shell: &mut Shell,
    mode: Mode,
    Target { file, force }: Target,
    inner: Option<Invocation<'_, '_>>,
) -> Handled {
    let format = Format::of(&file).ok_or_else(|| Error::UnknownEnding.at(file.span))?;
    let unseen = Mode {
        keeps_drawings: format == Format::Picture,
        ..mode.quiet()
    };
    let record = shell.record(|shell| match inner {
        Some(inner) => shell.perform(inner, unseen).map(drop),
        None if format == Format::Picture => Ok(()),
        None => {
            let outcome = checkers::ask(&mut shell.workspace.session, Call::NumJumps, None)?;
            shell.follow(outcome, unseen).map(drop)
        }
    })?;

    let from = if shell.is_visiting_lesson() {
        " from the lesson's boards"
    } else {
        ""
    };
    let files = &mut shell.files;
    if let (Format::Picture, Some(diagram)) = (format, record.diagram) {
        let diagram = diagram.map_err(IntoStop::failed)?;
        files.keep(files.draft(&file, force, |out| diagram.write_svg(out))?)?;
        return Ok(vec![Part::Notice(format!(
            "Wrote a picture{from} to {file}."
        ))]);
    }
    if record.positions.is_empty() {
        return Err(Error::NoPositions.failed());
    }
    let answers = FileName {
        text: format!("{}.out", file.text.rsplit_once('.').unwrap_or_default().0),
        span: file.span,
    };
    // Neither is kept until both are whole.
    let drafts = [
        files.draft(&file, force, |out| {
            write!(out, "{}", case_file(&record.positions))
        })?,
        files.draft(&answers, force, |out| {
            record
                .positions
                .iter()
                .try_for_each(|board| writeln!(out, "{ANSWER}{}", board.answer()))
        })?,
    ];
    drafts.into_iter().try_for_each(|draft| files.keep(draft))?;
    let cases = counted(record.positions.len() as u64, "case");
    Ok(vec![Part::Notice(format!(
        "Wrote {cases}{from} to {file}, with answers in {answers}."
    ))])
}
