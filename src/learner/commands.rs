//! Commands for the learner's own program: `starter`, `use`, `check` and `run`.

use std::ffi::OsString;

use super::program::{Language, is_code};
use super::{Learner, ProgramInUse, check};
use crate::learner::class::STARTER;
use crate::shell::Handler::Controls;
use crate::shell::commands::target::{FORCE, Target};
use crate::shell::expand;
use crate::shell::{Caller, Command, Event, Handled, IntoStop, Section, Shell, Sink, Topic};
use crate::syntax::{self, Args, Argument, FileName, Param, ParamKind};
use crate::text::Span;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[
        Command {
            name: "starter",
            gist: "Write a C++ class Board for you to fill in",
            is_everyday: true,
            about: "Writes a C++ file for you to finish. Its name is checkers.cpp unless you give \
                    another. It has the exercise's class with empty methods, their pre- and \
                    post-conditions, and an empty main. It replaces a file only if you add \
                    --force.",
            example: "starter mine.cpp",
            takes_source: true,
            action: &Controls(starter),
            ..Command::PLAIN
        },
        Command {
            name: "use",
            gist: "Call your own class beside ours",
            is_everyday: true,
            about: "Builds your program. If it has a C++ class Board, then `add`, `print`, \
                    `jumps` and `reset` call your methods too. With --letters you choose the \
                    characters for the two sides, yours first. `use` alone says what is in use, \
                    and `use off` stops using it.",
            example: "use checkers.cpp --letters WB",
            starts_a_program: true,
            is_for_file: is_code,
            takes_source: true,
            action: &Controls(use_program),
            ..Command::PLAIN
        },
        Command {
            name: "check",
            gist: "Test your own program",
            is_everyday: true,
            about: "Tests your own program, and leaves a case that fails on the board. PROGRAM is \
                    a source file, a folder or a command, and can have the options of `gridsh \
                    check`. If you name no exercise, the words in your source decide, or else the \
                    board in focus. With no PROGRAM, it tests the one in use or else the last \
                    one, and Enter then tests it again.",
            example: "check main.cpp",
            starts_a_program: true,
            is_for_file: is_code,
            takes_source: true,
            action: &Controls(check::check_typed),
            ..Command::PLAIN
        },
        Command {
            name: "run",
            gist: "Run your own program on its exercise's board",
            about: "Runs the program in use, or else the last one that was checked. Its input is \
                    the board of its exercise. You see that input, all that the program prints, \
                    and whether it was right.",
            example: "add o 3 3 x 4 4; run",
            instead: "To give your program a file of cases, type `check --cases FILE`.",
            starts_a_program: true,
            action: &Controls(check::run),
            ..Command::PLAIN
        },
    ],
};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(
        "`use` starts a program, so it must be typed at the prompt, by itself. For a script or a lesson, run `gridsh --use SOURCE`."
    )]
    NotTyped,
    #[error("--letters needs the source too, as in `use checkers.cpp --letters WB`.")]
    LettersAlone,
    #[error("`starter` writes C++, so the name must end in .cpp, as in `starter mine.cpp`.")]
    NotCpp,
    #[error(
        "{0} already exists. To go on with it, type `use {0}`. To start again, give `starter` another name."
    )]
    Exists(String),
}

fn starter(
    shell: &mut Shell,
    _: &mut dyn Sink,
    NewFile(Target { file, force }): NewFile,
) -> Handled {
    if Language::of(file.text.as_ref()) != Some(Language::Cpp) {
        return Err(Error::NotCpp.at(file.span));
    }
    if !force && !shell.caller().is_lesson() && shell.files.exists(&file) {
        return Err(Error::Exists(syntax::quoted(&file.text)).at(file.span));
    }
    let files = &mut shell.files;
    files.keep(files.draft(&file, force, |out| out.write_all(STARTER.as_bytes()))?)?;
    let next = format!(
        "Next, type `use {}` and then `check`.",
        syntax::quoted(&file.text)
    );
    let mut outcome = vec![Event::line(format!("wrote {file}"))];
    let is_first = Learner::with(shell, |learner, _| learner.in_use.is_none());
    outcome.extend(is_first.then_some(Event::Notice(next)));
    Ok(outcome)
}

fn use_program(shell: &mut Shell, _: &mut dyn Sink, Usage { paths, letters }: Usage) -> Handled {
    if shell.caller() != Caller::User {
        return Err(Error::NotTyped.failed());
    }
    let letters =
        letters.map(|(text, span)| text.parse().map_err(|error| IntoStop::at(error, span)));
    let letters = letters.transpose()?;
    Learner::with(shell, |learner, shell| {
        match &paths[..] {
            [] if letters.is_some() => return Err(Error::LettersAlone.failed()),
            [] => {}
            [word] if word.eq_ignore_ascii_case("off") => learner.in_use = None,
            _ => learner.in_use = Some(ProgramInUse::new(paths, letters, shell)?),
        }
        let Some(program) = &mut learner.in_use else {
            let line = "No program is in use. `help use` shows how to use one.";
            return Ok(vec![Event::line(line)]);
        };
        program.refresh()?;
        Ok(program.description())
    })
}

/// A file to write, which is `checkers.cpp` unless it is named.
struct NewFile(Target);

impl Argument for NewFile {
    fn params() -> Vec<Param> {
        Option::<Target>::params()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        if args.count() > usize::from(args.clone().keyword(FORCE)) {
            return Target::read(args).map(Self);
        }
        let file = FileName {
            text: "checkers.cpp".into(),
            span: args.missing().span,
        };
        Ok(Self(Target {
            file,
            force: args.keyword(FORCE),
        }))
    }
}

/// The arguments of `use`.
struct Usage {
    paths: Vec<OsString>,
    letters: Option<(String, Span)>,
}

impl Argument for Usage {
    fn params() -> Vec<Param> {
        let sources = Param::new(&["SOURCE..."], ParamKind::File).or(["off"]);
        let letters = Param::new(&["--letters", "WB"], ParamKind::Option(Vec::new));
        vec![sources.optional(), letters.optional()]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let mut paths = Vec::new();
        let mut letters = None;
        while args.peek().is_some() {
            if args.keyword("--letters") {
                args.go_to_param(1);
                let word = args.word().ok_or(args.missing())?;
                letters = Some((word.text.to_owned(), word.span));
                args.end_param();
            } else {
                let FileName { text, span } = FileName::read(args)?;
                paths.extend(expand(syntax::Value { text: &text, span }));
                // Any number of files may follow.
                args.go_to_param(0);
            }
        }
        Ok(Self { paths, letters })
    }
}
