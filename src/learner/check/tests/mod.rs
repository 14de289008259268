//! The judging, on programs that are functions, so that no process is started.

mod checkers;
mod drawings;
mod rules;

use std::process::ExitStatus;
use std::time::Duration;

use super::explain::Explain;
use super::marks::mark;
use super::report::{GroupResult, Report};
use super::text::Audience;
use super::trial::Plan;
use super::whole_program::ProgramMarker;
use crate::learner::program::{Ending, Error, Feed, Program, Run};
use crate::rng::Rng;
use crate::text::joined;

impl<F: FnMut(&Feed<'_>) -> Run> Program for F {
    fn run(&mut self, feed: Feed<'_>) -> Result<Run, Error> {
        Ok(self(&feed))
    }

    fn timeout(&self) -> Duration {
        Duration::from_secs(600)
    }
}

/// Every item in the full sweep of `.ci/run`, and otherwise every thirteenth.
fn swept<T>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    items.step_by(std::env::var_os("GRIDSH_FULL_SWEEPS").map_or(13, |_| 1))
}

fn printing(output: impl ToString) -> Run {
    Run {
        ending: Ending::Normal,
        output: output.to_string(),
        errors: String::new(),
        has_read_input: true,
    }
}

fn dying(output: impl ToString, errors: &str) -> Run {
    #[cfg(unix)]
    let status = <ExitStatus as std::os::unix::process::ExitStatusExt>::from_raw(1 << 8);
    #[cfg(windows)]
    let status = <ExitStatus as std::os::windows::process::ExitStatusExt>::from_raw(1);
    Run {
        ending: Ending::Crashed(status),
        errors: errors.into(),
        ..printing(output)
    }
}

/// Every report must also fit the screen.
fn examine<T: Explain>(plan: &Plan<T>, mut program: impl FnMut(&Feed<'_>) -> Run) -> Report {
    let report = mark(&mut ProgramMarker::new(&mut program, plan).unwrap(), false).unwrap();
    let lines = report.lines(Audience::InAShell);
    let heading = lines
        .iter()
        .position(|(role, _)| matches!(role, crate::console::Role::Heading));
    assert!(
        heading.is_none_or(|start| lines.len() - start <= 23),
        "{}",
        report.text()
    );
    assert!(
        lines.iter().all(|(_, line)| line.chars().count() <= 80),
        "{}",
        report.text()
    );
    report
}

fn failed(report: &Report) -> Vec<&str> {
    let rows = report
        .rows
        .iter()
        .filter(|row| row.result != GroupResult::Passed);
    rows.map(|row| row.name).collect()
}

/// With its lines joined up, so that wrapping does not matter.
fn text(report: &Report) -> String {
    let lines = report.lines(Audience::InAShell).into_iter();
    joined(lines.map(|(_, line)| line), " ")
}
