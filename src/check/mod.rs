//! `gridsh check`: runs a learner's program against the library's answers.
//!
//! Each exercise (`checkers`, `knight`, `boxes`) supplies groups of [`Trial`]s. `examine` runs and
//! shrinks them, by way of `process`, and gives a [`Report`], which `text` words for the learner.

mod answers;
mod boxes;
mod checkers;
mod examine;
mod knight;
mod positions;
mod process;
mod progress;
mod report;
#[cfg(target_os = "linux")]
mod strays;
mod text;
mod trial;

use std::ffi::OsString;
use std::time::Duration;

use crate::console::Interrupt;
use crate::rng::Rng;
pub(crate) use examine::Abort;
use examine::Examiner;
pub(crate) use report::Report;
use report::{Mistake, Verdict};
use trial::{Group, Trial};

#[derive(clap::Args)]
#[command(
    override_usage = "gridsh check <EXERCISE> [OPTIONS] -- <PROGRAM> [ARGS]...",
    after_help = "The program runs with all your rights: this is no sandbox.\n\
                        Exit status: 0 every group passed, 1 not, 2 the program would not start"
)]
pub(crate) struct Options {
    /// The exercise that the program solves
    exercise: Exercise,

    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,

    /// Chooses the random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The program and its arguments, such as: python3 checkers.py
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Exercise {
    Knight,
    Boxes,
    Checkers,
}

#[derive(Debug, thiserror::Error)]
#[error("expected a number of seconds above 0")]
struct NotSeconds;

fn seconds(text: &str) -> Result<Duration, NotSeconds> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or(NotSeconds)
}

pub(crate) fn run(options: &Options, interrupt: Interrupt) -> Result<Report, Abort> {
    let runner = process::Runner::new(&options.program, options.timeout, interrupt);
    let examiner = Examiner::new(runner);
    let rng = &mut Rng::new(options.seed);
    match options.exercise {
        Exercise::Knight => check(examiner, &knight::groups(rng)),
        Exercise::Boxes => check(examiner, &boxes::groups(rng)),
        Exercise::Checkers => check(examiner, &checkers::groups(rng)),
    }
}

fn check<T: Trial>(mut examiner: Examiner<'_>, groups: &[Group<T>]) -> Result<Report, Abort> {
    let mut verdicts = Vec::new();
    let mut first_fault = None;
    for group in groups {
        let verdict = if examiner.has_hung() {
            Verdict::NotRun
        } else if let Some(fault) = examiner.group(group)? {
            first_fault.get_or_insert((group, fault));
            Verdict::Failed
        } else {
            Verdict::Passed
        };
        verdicts.push((group.name, verdict));
    }
    let notes = examiner.notes().clone();
    let mistake = match first_fault {
        Some((group, fault)) => Some(Mistake::new(group, examiner.shrink(fault)?)),
        None => None,
    };
    Ok(Report {
        verdicts,
        notes,
        mistake,
    })
}
