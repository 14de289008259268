//! The `learn` command.

use super::catalogue;
use crate::shell::{
    Advice, Caller, Command, Handled, Handler, IntoStop, Request, Script, Section, Shell, Sink,
    Stop, Topic,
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
                step before. Your own boards come back when the lesson ends. Any command file can \
                be a lesson, and `help lessons` says how to write one.",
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

fn learn(shell: &mut Shell, sink: &mut dyn Sink, name: Option<LessonName>) -> Handled {
    let request = match name {
        None => return Ok(catalogue::list()),
        Some(LessonName::Stop) if shell.caller() != Caller::User => {
            return Err(Error::NoLesson.failed());
        }
        Some(LessonName::Stop) => Request::StopLesson,
        Some(LessonName::Start(file)) => {
            if catalogue::find(&file.text).is_none() && !shell.files.exists(&file) {
                let advice = nearest(&file.text, catalogue::names());
                let advice = advice.map_or(Advice::Learn, Advice::Nearest);
                return Err(Error::UnknownLesson(Quoted::new(&file.text), advice).at(file.span));
            }
            if shell.caller() != Caller::User {
                super::print_through(shell, sink, open(shell, &file)?)?;
                return Ok(Vec::new());
            }
            Request::StartLesson(Box::new(file))
        }
    };
    Err(Stop::Request(request))
}

/// A built-in lesson, or else a file.
pub(crate) fn open(shell: &Shell, name: &FileName) -> Result<Script, Stop> {
    catalogue::find(&name.text).map_or_else(|| shell.files.open(name), Ok)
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
