//! The `check` command, at the prompt.

use std::ffi::OsString;
use std::path::Path;

use super::options::{BadOptions, parse_typed};
use super::text::Audience;
use super::{Options, check, own_cases};
use crate::learner::program::{Sources, installed, is_code};
use crate::learner::{Learner, exercise_of, phrases};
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
    let is_named = |board: &BoardName| words.first().is_some_and(|word| word == board.word());
    let named = BoardName::ALL.into_iter().find(is_named);
    words.drain(..usize::from(named.is_some()));
    let focus = shell.workspace.session.focus();
    let options = match parse_typed(named.unwrap_or(focus), &words) {
        Err(BadOptions::NoProgram) => {
            // A build that fails is worth repeating too, once it has been put right.
            shell.repeat = Some("check").filter(|_| words.is_empty() && named.is_none());
            Learner::with(shell, |learner, _| {
                for_known_program(learner, named, focus, &words)
            })?
        }
        Ok(options) => {
            let exercise = named.or_else(|| exercise_of(&source_among(&options), focus));
            let given = GivenProgram { exercise, words };
            let options = given.options(focus, &[])?;
            let program = Path::new(&options.program[0]);
            if program.exists() || installed(program).is_some() {
                Learner::with(shell, |learner, _| learner.last_check = Some(given));
            }
            options
        }
        Err(error) => return Err(error.failed()),
    };
    if options.is_for_a_course() || options.json {
        return Err(Error::OnlyOutside.failed());
    }
    let own_cases = own_cases(&options, shell, sink)?;
    let mut report = check(&options, &own_cases, &shell.console.interrupt)?;
    // A class can only be for checkers.
    report.found.chosen =
        Some(options.exercise).filter(|_| named.is_none() && !options.marking.class);
    if report.not_started.is_some() {
        let notes = report.opening().into_iter();
        return Err(notes.fold(Error::NotStarted.failed(), Stop::with_note));
    }
    let case = report
        .explained
        .as_ref()
        .and_then(|(_, explanation)| explanation.case.as_ref());
    let boards = shell.boards();
    let has_pieces = boards.checkers.pieces().next().is_some();
    let object = boards.objects.name(boards.objects.current()).clone();
    let replaced = (has_pieces && options.exercise == BoardName::Checkers).then_some(&*object);
    for edit in case.into_iter().flat_map(|(_, edits)| edits) {
        // The report draws the board, so it needs no redraw.
        let change = shell.workspace.session.edit(edit.clone())?;
        shell.emit_one(Event::Quiet(Box::new(Event::Changed(change))), sink)?;
    }
    let lines = report.lines(Audience::AtThePrompt { replaced }).into_iter();
    Ok(lines.map(|(role, line)| Event::Line(role, line)).collect())
}

/// A program as it was given at the prompt.
#[derive(Clone)]
pub(crate) struct GivenProgram {
    /// The exercise that was named, or else the one that the source shows.
    pub(crate) exercise: Option<BoardName>,
    /// The program, and any options for it.
    words: Vec<OsString>,
}

impl GivenProgram {
    /// The board in `focus` decides the exercise only if nothing else does.
    pub(super) fn options(&self, focus: BoardName, more: &[OsString]) -> Result<Options, Stop> {
        let words = [more, &self.words].concat();
        parse_typed(self.exercise.unwrap_or(focus), &words).map_err(IntoStop::failed)
    }
}

/// The program's source, which may be an argument of a command, as in `python3 knight.py`.
fn source_among(options: &Options) -> Vec<OsString> {
    let mut words = options.program.clone();
    words.retain(|word| options.is_source || is_code(word.as_ref()));
    words
}

/// The options for the program in use or last checked, with its class if it has one.
fn for_known_program(
    learner: &Learner,
    named: Option<BoardName>,
    focus: BoardName,
    typed: &[OsString],
) -> Result<Options, Stop> {
    let in_use = learner.in_use.as_ref().map(|program| GivenProgram {
        exercise: program.exercise,
        words: program.paths.clone(),
    });
    let known = in_use.or_else(|| learner.last_check.clone());
    let mut given = known.ok_or_else(|| Error::NoProgram.failed())?;
    given.exercise = named.or(given.exercise);
    let mut options = given.options(focus, typed)?;
    if options.is_source && options.exercise == BoardName::Checkers {
        let class = Sources::find_class(&options.program, phrases(BoardName::Checkers));
        options.marking.class |= class.is_ok_and(|found| found.is_some());
        options.marking.letters = options
            .marking
            .letters
            .or(learner.in_use.as_ref().and_then(|program| program.letters));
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
        let words: Vec<_> = std::iter::from_fn(|| args.word())
            .flat_map(expand)
            .collect();
        if words.is_empty() {
            return Ok(Self(words));
        }
        // Any number of words may follow.
        args.end_param();
        args.go_to_param(1);
        Ok(Self(words))
    }
}
