//! `gridsh check`: runs a learner's program against the library's answers.
//!
//! ```text
//! find -> build -> learn its habits -> run -> judge -> explain -> Report -> text, JSON, CSV
//! ```
//!
//! `program` finds, builds and runs it. Each of the `exercises` supplies groups of trials,
//! and judges a run. `examine` learns the program's habits and runs a group, `marks` gives each
//! group its row, and `explain` then looks into one failure.

mod class;
mod command;
mod examine;
mod exercises;
mod explain;
mod habits;
mod json;
mod marks;
mod options;
mod panes;
pub(super) mod progress;
pub(super) mod report;
mod run;
mod run_failure;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod whole_program;

use std::io;
use std::rc::Rc;

use crate::checkers::Board;
use crate::console::Interrupt;
use crate::learner::class::Object;
use crate::learner::program::{self, Launch, Runner, Sources, Variant};
use crate::learner::{Letters, phrases};
use crate::rng::Rng;
use crate::shell::{IntoStop, Script, Shell, Sink, Stop};
use class::ClassMarker;
pub(super) use command::check_typed;
use exercises::{boxes, checkers, knight};
use explain::Explain;
use options::Exercise;
pub(crate) use options::{Options, parse};
use report::{GroupResult, Row};
pub(crate) use report::{Report, Verdict};
pub(super) use run::run;
pub(crate) use text::Audience;
use trial::Plan;
use whole_program::ProgramMarker;

type Marks = Result<Report, program::Error>;

#[derive(Debug, thiserror::Error)]
enum BadCases {
    #[error("{0} has no cases. Those of a test plan are the positions on which it runs `jumps`.")]
    None(String),
    #[error("The position in {0} has no king. A case needs at least one `o`.")]
    NoKing(String),
}

/// The cases of `--cases`, if it was given.
pub(crate) fn own_cases(
    options: &Options,
    shell: &mut Shell,
    sink: &mut dyn Sink,
) -> Result<Vec<Board>, Stop> {
    let Some(path) = &options.cases else {
        return Ok(Vec::new());
    };
    let cases = shell.positions_in(Script::open_as(path, path)?, sink)?;
    if cases.is_empty() {
        return Err(BadCases::None(path.display().to_string()).failed());
    }
    if cases.iter().any(|case| case.king().is_none()) {
        return Err(BadCases::NoKing(path.display().to_string()).failed());
    }
    Ok(cases)
}

/// Checks one program. It fails only if it is interrupted.
pub(crate) fn check(
    options: &Options,
    own_cases: &[Board],
    interrupt: &Interrupt,
) -> io::Result<Report> {
    let mut files = Vec::new();
    let marked = if options.marking.class {
        mark_with_class(options, own_cases, &mut files, interrupt)
    } else {
        prepare(options, &mut files, interrupt).and_then(|runner| mark(runner, options, own_cases))
    };
    let report = match marked {
        Ok(report) => report,
        Err(program::Error::Interrupted(error)) => return Err(error),
        Err(error) => {
            let names = group_names(options, own_cases).into_iter();
            Report {
                rows: names
                    .map(|name| Row::new(name, GroupResult::NotRun))
                    .collect(),
                not_started: Some(error.to_string()),
                ..Report::default()
            }
        }
    };
    Ok(Report { files, ..report })
}

fn mark(mut runner: Runner, options: &Options, own_cases: &[Board]) -> Marks {
    fn by<T: Explain>(plan: Plan<T>, runner: &mut Runner, options: &Options) -> Marks {
        marks::mark(ProgramMarker::new(runner, &plan)?, options.marking.strict)
    }
    let rng = &mut Rng::new(options.marking.seed);
    let report = match options.exercise {
        Exercise::Knight => by(knight::plan(rng), &mut runner, options),
        Exercise::Boxes => by(boxes::plan(rng), &mut runner, options),
        Exercise::Checkers => by(checkers::plan(rng, own_cases), &mut runner, options),
    }?;
    Ok(Report {
        warnings: runner.launch.warnings().to_vec(),
        ..report
    })
}

/// The groups of the class, and then those of the whole program. Either may be missing.
fn mark_with_class(
    options: &Options,
    own_cases: &[Board],
    files: &mut Vec<String>,
    interrupt: &Interrupt,
) -> Marks {
    let phrases = phrases(options.exercise.board());
    let found = options
        .is_source
        .then(|| Sources::find_class(&options.program, phrases));
    let mut found = found.transpose()?.flatten();
    let names = group_names(options, own_cases);
    let (class_names, program_names) = names.split_at(class::NAMES.len());
    let mut program = match prepare(options, files, interrupt) {
        Err(
            program::Error::NoMain(_)
            | program::Error::NoSource(_)
            | program::Error::NotAProgram(_),
        ) if found.is_some() => Report::lacking(
            program_names,
            "there is no main",
            "Your class works, but there is no main.",
        ),
        // The class by itself may do without a body that `main` needs.
        Err(program::Error::DoesNotLink(first, _)) if found.is_some() => Report::lacking(
            program_names,
            "it does not link",
            &format!("The whole program does not link: {first}"),
        ),
        runner => mark(runner?, options, own_cases)?,
    };
    // The class is explained first, so this is read only once that is right.
    if let Some((_, explanation)) = &mut program.explained {
        explanation.findings.push("Next, work on main, which reads the cases and prints each answer. See `gridsh learn input`.".into());
    }
    let Some(sources) = &mut found else {
        let heading = "There is no C++ class Board in this program. `starter` writes one, at gridsh's prompt.";
        return Ok(
            Report::lacking(class_names, "there is no class Board", heading).followed_by(program),
        );
    };
    if files.is_empty() {
        *files = sources.names();
    }
    let object = Object::new(
        Rc::new(sources.build_class(Variant::PLAIN, interrupt)?),
        options.marking.timeout,
        interrupt,
    );
    let letters = options
        .marking
        .letters
        .map_or_else(|| Letters::find(&object), Ok)?;
    let warnings = object.class.warnings.clone();
    let mut report = marks::mark(ClassMarker::new(object, letters)?, options.marking.strict)?;
    report.warnings = warnings;
    report.letters = Some(letters);
    Ok(report.followed_by(program))
}

/// Finds and builds the program, unless it is a command. Its `files` are named even if that fails.
fn prepare(
    options: &Options,
    files: &mut Vec<String>,
    interrupt: &Interrupt,
) -> Result<Runner, program::Error> {
    let launch = if options.is_source {
        let mut sources = Sources::find(&options.program, phrases(options.exercise.board()))?;
        let built = sources.build(Variant::PLAIN, interrupt);
        *files = sources.names();
        Launch::Built(built?)
    } else {
        Launch::Command(options.program.clone())
    };
    let mut runner = Runner::new(launch, options.marking.timeout, interrupt);
    runner.input_file = options.marking.input_file.clone();
    Ok(runner)
}

pub(super) fn group_names(options: &Options, own_cases: &[Board]) -> Vec<&'static str> {
    let rng = &mut Rng::new(options.marking.seed);
    let names = match options.exercise {
        Exercise::Knight => knight::plan(rng).names(),
        Exercise::Boxes => boxes::plan(rng).names(),
        Exercise::Checkers => checkers::plan(rng, own_cases).names(),
    };
    class::NAMES
        .into_iter()
        .filter(|_| options.marking.class)
        .chain(names)
        .collect()
}
