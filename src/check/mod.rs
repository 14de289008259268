//! `gridsh check`: runs a learner's program against the library's answers.
//!
//! Each exercise (`checkers`, `knight`, `boxes`) supplies groups of [`Trial`]s. `examine` runs and
//! shrinks them, by way of `process`, and `report` tells the learner.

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
mod trial;

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use crate::console::{Console, Role};
use crate::rng::Rng;
use crate::text::io_cause;
use examine::{Abort, Examiner};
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

pub(crate) enum Verdict {
    Passed,
    Failed,
    WouldNotStart,
}

pub(crate) fn run(options: &Options, console: &mut Console) -> io::Result<Verdict> {
    let runner = process::Runner::new(&options.program, options.timeout, console.interrupt.clone());
    let mut examiner = Examiner::new(runner);
    let rng = &mut Rng::new(options.seed);
    let result = match options.exercise {
        Exercise::Knight => check(&mut examiner, &knight::groups(rng), console),
        Exercise::Boxes => check(&mut examiner, &boxes::groups(rng), console),
        Exercise::Checkers => check(&mut examiner, &checkers::groups(rng), console),
    };
    drop(examiner);
    match result {
        Ok(verdict) => Ok(verdict),
        Err(Abort::Halted(error)) => Err(error),
        Err(Abort::WouldNotStart(error)) => {
            let name = options
                .program
                .first()
                .map(|name| name.display().to_string());
            let (name, cause) = (name.unwrap_or_default(), io_cause(&error));
            console.write_error(Role::Error, format_args!("Cannot start {name}: {cause}."))?;
            let advice = "Give the command that runs it, such as `./a.out` or `python3 main.py`.";
            console
                .write_error(Role::Plain, advice)
                .map(|()| Verdict::WouldNotStart)
        }
    }
}

fn check<T: Trial>(
    examiner: &mut Examiner<'_>,
    groups: &[Group<T>],
    console: &mut Console,
) -> Result<Verdict, Abort> {
    let mut passed = 0;
    let mut first_fault = None;
    for group in groups {
        if examiner.has_hung() {
            report::group(
                console,
                false,
                &format!("{} (not run, after the hang)", group.name),
            )?;
            continue;
        }
        let fault = examiner.group(group)?;
        report::group(console, fault.is_none(), group.name)?;
        match fault {
            None => passed += 1,
            Some(fault) => drop(first_fault.get_or_insert((group, fault))),
        }
    }
    report::notes(console, examiner.notes())?;
    if let Some((group, fault)) = first_fault {
        report::fault(console, group, &examiner.shrink(fault)?)?;
    }
    writeln!(console, "passed {passed} of {}", groups.len())?;
    Ok(if passed == groups.len() {
        Verdict::Passed
    } else {
        Verdict::Failed
    })
}
