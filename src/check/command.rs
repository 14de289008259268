//! The `check` command, at the prompt.

use std::ffi::OsString;

use super::text::Audience;
use super::{Options, Standing, check, own_cases, parse};
use crate::session::BoardName;
use crate::shell::{
    Command, Event, Handled, Handler, IntoStop, Section, Shell, Sink, Stop, Topic, resolve,
};
use crate::syntax::{self, Args, Argument, Param, ParamKind};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[Command {
        name: "check",
        gist: "Test your own program",
        about: "Tests your own program for that exercise, or for the board in focus, and leaves a \
                failing case on the board. PROGRAM is a source file, a folder or a command, with \
                the options of `gridsh check`. It must be typed: no file starts a program.",
        example: "check checkers main.cpp",
        action: &Handler::Controls(run),
        ..Command::PLAIN
    }],
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(
        "`check` starts a program, so it must be typed at the prompt, by itself. From a script, use `gridsh check`."
    )]
    NotTyped,
    #[error("--each and --json are for `gridsh check`, in your system's shell.")]
    OnlyOutside,
    #[error("{0}")]
    Options(String),
    #[error("The program was not checked.")]
    NotStarted,
}

fn run(shell: &mut Shell, sink: &mut dyn Sink, AllWords(mut words): AllWords) -> Handled {
    if !shell.is_typed() {
        return Err(Error::NotTyped.failed());
    }
    if !BoardName::ALL.iter().any(|board| words[0] == board.word()) {
        words.insert(0, shell.workspace.session.focus().word().into());
    }
    words.insert(0, "check".into());
    let options: Options = parse(words, |options| Some(options)).map_err(|error| {
        let text = error.to_string();
        let gist = text
            .split("\n\n")
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ");
        Error::Options(Vec::from_iter(gist.split_whitespace()).join(" ")).failed()
    })?;
    if options.each || options.json {
        return Err(Error::OnlyOutside.failed());
    }
    let own_cases = own_cases(&options, shell, sink)?;
    let report = check(&options, &own_cases, &shell.console.interrupt)?;
    if report.standing() == Standing::NotStarted {
        let notes = report.opening().into_iter();
        return Err(notes.fold(Error::NotStarted.failed(), Stop::with_note));
    }
    let case = report
        .explained
        .as_ref()
        .and_then(|(_, it)| it.case.as_ref());
    for edit in case.into_iter().flat_map(|(_, edits)| edits) {
        // The report draws the board, so it needs no redraw.
        let change = shell.workspace.session.edit(edit.clone())?;
        sink.hear(Event::Unseen(&Event::Changed(change)), shell)?;
    }
    let lines = report.lines(Audience::AtThePrompt).into_iter();
    Ok(lines.map(|(role, line)| Event::Line(role, line)).collect())
}

/// Every word, of which there is at least one.
struct AllWords(Vec<OsString>);

impl Argument for AllWords {
    fn params() -> Vec<Param> {
        let exercise = Param::new(
            &["EXERCISE"],
            ParamKind::NameOrFile(|| BoardName::ALL.map(BoardName::word).into()),
        );
        vec![
            exercise.optional(),
            Param::new(&["PROGRAM..."], ParamKind::File),
        ]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let words = Vec::from_iter(
            std::iter::from_fn(|| args.word()).map(|word| resolve("".as_ref(), word.text).into()),
        );
        if words.is_empty() {
            return Err(args.missing());
        }
        // Any number of words may follow.
        args.end_param();
        args.go_to_param(1);
        Ok(Self(words))
    }
}
