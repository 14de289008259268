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
mod steps;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod whole_program;

use crate::checkers::Board;
use crate::rng::Rng;
use crate::session::BoardName;
use crate::shell::{IntoStop, Script, Shell, Sink, Stop};
pub(super) use command::{GivenProgram, check_typed};
use exercises::{boxes, checkers, knight};
pub(crate) use options::{Options, parse};
pub(crate) use report::{Report, Verdict};
pub(super) use run::run;
pub(crate) use steps::check;
pub(crate) use text::Audience;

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

pub(super) fn group_names(options: &Options, own_cases: &[Board]) -> Vec<&'static str> {
    let rng = &mut Rng::new(options.marking.seed);
    let names = match options.exercise {
        BoardName::Knight => knight::plan(rng).names(),
        BoardName::Boxes => boxes::plan(rng).names(),
        BoardName::Checkers => checkers::plan(rng, own_cases).names(),
    };
    class::NAMES
        .into_iter()
        .filter(|_| options.marking.class)
        .chain(names)
        .collect()
}
