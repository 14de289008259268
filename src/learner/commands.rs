//! Commands for the learner's own program: `starter` and `use`.

use std::ffi::OsString;
use std::rc::Rc;

use crate::learner::class::STARTER;
use crate::learner::{Learner, Letters};
use crate::shell::Handler::Controls;
use crate::shell::commands::target::{FORCE, Target};
use crate::shell::expand;
use crate::shell::{Command, Event, Handled, IntoStop, Section, Shell, Sink, Stop, Topic};
use crate::syntax::{self, Args, Argument, FileName, Param, ParamKind};
use crate::text::{Span, shown_lines};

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
            action: &Controls(starter),
            ..Command::PLAIN
        },
        Command {
            name: "use",
            gist: "Call your own class beside ours",
            is_everyday: true,
            about: "Builds your program. If it has a C++ class Board, then `add`, `print`, \
                    `jumps` and `reset` call your methods too. With --letters you choose the \
                    characters for the two sides, yours first. `use` alone says what is in use.",
            example: "use checkers.cpp --letters WB",
            starts_a_program: true,
            action: &Controls(use_program),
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
}

fn starter(
    shell: &mut Shell,
    _: &mut dyn Sink,
    NewFile(Target { file, force }): NewFile,
) -> Handled {
    let files = &mut shell.files;
    files.keep(files.draft(&file, force, |out| out.write_all(STARTER.as_bytes()))?)?;
    let next = format!(
        "Next, type `use {}` and then `check`.",
        syntax::quoted(&file.text)
    );
    let mut outcome = vec![Event::line(format!("wrote {file}"))];
    outcome.extend(shell.learner.is_none().then_some(Event::Notice(next)));
    Ok(outcome)
}

fn use_program(shell: &mut Shell, _: &mut dyn Sink, Usage { paths, letters }: Usage) -> Handled {
    if !shell.is_typed() {
        return Err(Error::NotTyped.failed());
    }
    let letters =
        letters.map(|(text, span)| text.parse().map_err(|error| IntoStop::at(error, span)));
    match (&paths[..], letters.transpose()?) {
        ([], Some(_)) => return Err(Error::LettersAlone.failed()),
        ([], None) => drop(shell.refresh_learner()?),
        ([word], _) if word.eq_ignore_ascii_case("off") => shell.learner = None,
        (_, letters) => shell.start_using(paths, letters)?,
    }
    let description = shell
        .learner
        .as_ref()
        .map(|learner| learner.describe().join("\n"));
    let description =
        description.unwrap_or("No program is in use. `help use` shows how to use one.".into());
    Ok(shown_lines(&description, 20)
        .into_iter()
        .map(Event::line)
        .collect())
}

impl Shell {
    pub(crate) fn start_using(
        &mut self,
        paths: Vec<OsString>,
        letters: Option<Letters>,
    ) -> Result<(), Stop> {
        let (focus, interrupt) = (self.workspace.session.focus(), &self.console.interrupt);
        self.learner = Some(Learner::new(paths, letters, focus, interrupt).map_err(Rc::new)?);
        Ok(())
    }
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
        let (mut paths, mut letters) = (Vec::new(), None);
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
