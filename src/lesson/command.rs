//! The `learn` command.

use super::catalogue;
use crate::shell::{
    Advice, Command, Handled, Handler, IntoStop, Mode, Origin, Request, Section, Shell, Stop, Topic,
};
use crate::syntax::{self, Args, FileName, Param, ParamKind, Single, nearest};
use crate::text::Quoted;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[Command {
        name: "learn",
        gist: "List the lessons, or take one",
        is_everyday: true,
        about: "Lists the lessons, starts one, or leaves it. In a lesson, `back` returns to the \
                step before, and your own boards come back afterwards. Any command file can be a \
                lesson: `help lessons` says how to write one.",
        example: "learn board",
        action: &Handler::Controls(learn),
        ..Command::PLAIN
    }],
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("There is no lesson or file named {0}. {1}")]
    UnknownLesson(Quoted, Advice),
    #[error("No lesson is under way. `learn` lists them.")]
    NoLesson,
}

fn learn(shell: &mut Shell, mode: Mode, name: Option<LessonName>) -> Handled {
    let is_typed = mode.origin == Origin::Prompt;
    let file = match name {
        None => return Ok(catalogue::list()),
        Some(LessonName::Stop) if is_typed => return Err(Stop::Request(Request::StopLesson)),
        Some(LessonName::Stop) => return Err(Error::NoLesson.failed()),
        Some(LessonName::Start(file)) => file,
    };
    let script = match catalogue::find(&file.text) {
        Some(script) => script,
        None if shell.files.exists(&file) => shell.files.open(&file)?,
        None => {
            let advice =
                nearest(&file.text, catalogue::names()).map_or(Advice::Learn, Advice::Nearest);
            return Err(Error::UnknownLesson(Quoted::new(&file.text), advice).at(file.span));
        }
    };
    if is_typed && !mode.is_quiet {
        return Err(Stop::Request(Request::StartLesson(Box::new(script))));
    }
    super::print_through(shell, script, mode).map(|()| Vec::new())
}

enum LessonName {
    Start(FileName),
    Stop,
}

impl Single for LessonName {
    fn param() -> Param {
        Param::new(&["NAME|FILE"], ParamKind::NameOrFile(catalogue::names)).or(["stop"])
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        if args.keyword("stop") {
            return Ok(Self::Stop);
        }
        FileName::parse(args).map(Self::Start)
    }
}
