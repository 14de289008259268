//! `gridsh check`: runs a learner's program against the library's answers.
//!
//! ```text
//! find -> build -> learn its habits -> run -> judge -> explain -> Report -> text, JSON, CSV
//! ```
//!
//! [`crate::program`] finds, builds and runs it. Each of the `exercises` supplies groups of trials,
//! and judges a run. `examine` learns the program's habits and runs a group, `marks` gives each
//! group its verdict, and `explain` then looks into one failure.

mod command;
mod each;
mod examine;
mod exercises;
mod explain;
mod habits;
mod json;
mod marks;
mod options;
mod panes;
mod progress;
mod report;
mod summary;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod trouble;

use std::io;

use crate::checkers::Board;
use crate::console::Interrupt;
use crate::program::{self, Launch, Runner, Sources};
use crate::rng::Rng;
use crate::shell::{IntoStop, Script, Shell, Sink, Stop};
pub(crate) use command::SECTION;
pub(crate) use each::check_each;
use exercises::{boxes, checkers, knight};
use options::Exercise;
pub(crate) use options::{Options, parse};
pub(crate) use report::{Report, Standing};
use report::{Row, Verdict};
pub(crate) use text::Audience;

#[derive(Debug, thiserror::Error)]
#[error("{0} has no cases. Those of a test plan are the positions on which it runs `jumps`.")]
struct NoCases(String);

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
        return Err(NoCases(path.display().to_string()).failed());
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
    let marked = prepare(options, &mut files, interrupt).and_then(|mut runner| {
        let (rng, strict) = (&mut Rng::new(options.seed), options.strict);
        let mut report = match options.exercise {
            Exercise::Knight => marks::mark(&mut runner, &knight::plan(rng), strict),
            Exercise::Boxes => marks::mark(&mut runner, &boxes::plan(rng), strict),
            Exercise::Checkers => marks::mark(&mut runner, &checkers::plan(rng, own_cases), strict),
        }?;
        if let Launch::Built(built) = runner.launch {
            report.warnings = built.warnings;
        }
        Ok(report)
    });
    let report = match marked {
        Ok(report) => report,
        Err(program::Error::Interrupted(error)) => return Err(error),
        Err(error) => {
            let names = group_names(options, own_cases).into_iter();
            Report {
                rows: names.map(|name| Row::new(name, Verdict::NotRun)).collect(),
                not_started: Some(error.to_string()),
                ..Report::default()
            }
        }
    };
    Ok(Report { files, ..report })
}

/// Finds and builds the program, unless it is a command. Its `files` are named even if that fails.
fn prepare(
    options: &Options,
    files: &mut Vec<String>,
    interrupt: &Interrupt,
) -> Result<Runner, program::Error> {
    let launch = if options.is_source {
        let mut sources = Sources::find(&options.program, options.exercise.phrases())?;
        let built = sources.build(interrupt);
        *files = sources.names();
        Launch::Built(built?)
    } else {
        Launch::Command(options.program.clone())
    };
    Ok(Runner {
        launch,
        timeout: options.timeout,
        input_file: options.input_file.clone(),
        interrupt: interrupt.clone(),
    })
}

fn group_names(options: &Options, own_cases: &[Board]) -> Vec<&'static str> {
    fn names<T>(plan: trial::Plan<T>) -> Vec<&'static str> {
        plan.groups.iter().map(|group| group.name).collect()
    }
    let rng = &mut Rng::new(options.seed);
    match options.exercise {
        Exercise::Knight => names(knight::plan(rng)),
        Exercise::Boxes => names(boxes::plan(rng)),
        Exercise::Checkers => names(checkers::plan(rng, own_cases)),
    }
}
