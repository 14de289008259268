//! The `check` command, at the prompt.

use std::ffi::OsString;

use super::options::{BadOptions, Exercise, parse_typed};
use super::text::Audience;
use super::{Options, check, own_cases};
use crate::learner::program::Sources;
use crate::learner::{Learner, phrases};
use crate::session::BoardName;
use crate::shell::{Caller, Event, Handled, IntoStop, Shell, Sink, Stop, expand};
use crate::syntax::{self, Args, Argument, Param, ParamKind};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(
        "`check` starts a program, so it must be typed at the prompt, by itself. From a script, use `gridsh check`."
    )]
    NotTyped,
    #[error("--each, --download and --json are for `gridsh check`, in your system's shell.")]
    OnlyOutside,
    #[error("There is no program to check yet. Give one, as in `check main.cpp`.")]
    NoProgram,
    #[error("The program was not checked.")]
    NotStarted,
}

pub(crate) fn check_typed(
    shell: &mut Shell,
    sink: &mut dyn Sink,
    AllWords(mut words): AllWords,
) -> Handled {
    if shell.caller() != Caller::User {
        return Err(Error::NotTyped.failed());
    }
    let is_exercise = |word: &OsString| BoardName::ALL.iter().any(|board| word == board.word());
    let named = words
        .first()
        .is_some_and(is_exercise)
        .then(|| words.remove(0));
    let focus = OsString::from(shell.workspace.session.focus().word());
    let typed = [&[named.clone().unwrap_or(focus)], &words[..]].concat();
    let options = match parse_typed(typed.clone()) {
        Err(BadOptions::NoProgram) => {
            // A build that fails is worth repeating too, once it has been put right.
            shell.repeat = Some("check").filter(|_| words.is_empty() && named.is_none());
            Learner::with(shell, |learner, _| for_known_program(learner, named, words))?
        }
        options => {
            let options = options.map_err(IntoStop::failed)?;
            Learner::with(shell, |learner, _| learner.last_check = typed);
            options
        }
    };
    if options.is_for_a_course() || options.json {
        return Err(Error::OnlyOutside.failed());
    }
    let own_cases = own_cases(&options, shell, sink)?;
    let report = check(&options, &own_cases, &shell.console.interrupt)?;
    if report.not_started.is_some() {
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
        shell.emit_one(Event::ChangedQuietly(change.touched()), sink)?;
    }
    let lines = report.lines(Audience::AtThePrompt).into_iter();
    Ok(lines.map(|(role, line)| Event::Line(role, line)).collect())
}

/// The options for the program in use or last checked, with its class if it has one.
fn for_known_program(
    learner: &Learner,
    exercise: Option<OsString>,
    typed: Vec<OsString>,
) -> Result<Options, Stop> {
    let mut words = match &learner.in_use {
        Some(it) => [&[it.exercise.word().into()], &it.paths[..]].concat(),
        None if learner.last_check.is_empty() => return Err(Error::NoProgram.failed()),
        None => learner.last_check.clone(),
    };
    words[0] = exercise.unwrap_or(words[0].clone());
    words.splice(1..1, typed);
    let mut options = parse_typed(words).map_err(IntoStop::failed)?;
    if options.is_source && options.exercise == Exercise::Checkers {
        let class = Sources::find_class(&options.program, phrases(BoardName::Checkers));
        options.marking.class |= class.is_ok_and(|found| found.is_some());
        options.marking.letters = options
            .marking
            .letters
            .or(learner.in_use.as_ref().and_then(|it| it.letters));
    }
    Ok(options)
}

pub(crate) struct AllWords(Vec<OsString>);

impl Argument for AllWords {
    fn params() -> Vec<Param> {
        let exercise = Param::new(
            &["EXERCISE"],
            ParamKind::NameOrFile(|| BoardName::ALL.map(BoardName::word).into()),
        );
        vec![
            exercise.optional(),
            Param::new(&["PROGRAM..."], ParamKind::File).optional(),
        ]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let words = Vec::from_iter(std::iter::from_fn(|| args.word()).flat_map(expand));
        if words.is_empty() {
            return Ok(Self(words));
        }
        // Any number of words may follow.
        args.end_param();
        args.go_to_param(1);
        Ok(Self(words))
    }
}
