//! `gridsh check`: runs a learner's program against the library's answers.
//!
//! `program` builds it and runs it. Each of the `exercises` supplies groups of trials, and judges
//! the output. `examine` decides which groups pass and shrinks a failure, and `explain` puts that
//! into words. The result is a [`Report`], from which `text`, `json` and `each` are made.

mod command;
mod each;
mod examine;
mod exercises;
mod explain;
mod json;
mod options;
mod panes;
mod program;
mod progress;
mod report;
#[cfg(test)]
mod tests;
mod text;
mod trial;

use std::io;

use crate::checkers::Board;
use crate::console::Interrupt;
use crate::rng::Rng;
use crate::shell::{IntoStop, Script, Shell, Sink, Stop};
pub(crate) use command::SECTION;
pub(crate) use each::check_each;
use examine::Examiner;
use options::Exercise;
pub(crate) use options::{Options, parse};
use program::Runner;
pub(crate) use report::{Report, Standing};
pub(crate) use text::Audience;
use trial::{Group, Trial};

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
    let rng = &mut Rng::new(options.seed);
    match options.exercise {
        Exercise::Knight => examine(&exercises::knight::groups(rng), options, interrupt),
        Exercise::Boxes => examine(&exercises::boxes::groups(rng), options, interrupt),
        Exercise::Checkers => examine(
            &exercises::checkers::groups(rng, own_cases),
            options,
            interrupt,
        ),
    }
}

fn examine<T: Trial>(
    groups: &[Group<T>],
    options: &Options,
    interrupt: &Interrupt,
) -> io::Result<Report> {
    let runner = Runner::prepare(options, interrupt);
    match runner.and_then(|mut runner| Examiner::new(&mut runner, options.strict).examine(groups)) {
        Ok(report) => Ok(report),
        Err(program::Error::Interrupted(error)) => Err(error),
        Err(error) => Ok(Report::not_started(groups, &error)),
    }
}
