//! `gridsh check`: which form of report is printed, and the exit status.

use std::io::{self, Write};

use super::table::TABLE;
use super::{Status, finish};
use crate::console::{Console, Role, is_closed_pipe};
use crate::learner::check::{self, Audience, Options, Report, Verdict};
use crate::learner::course;
use crate::shell::{Shell, Stop, show_all};

/// The status is settled before anything is written, so a closed pipe cannot improve it.
pub(super) fn run(options: &Options, console: Console) -> Status {
    let mut shell = Shell::new(console, TABLE);
    let own_cases = check::own_cases(options, &mut shell, &mut show_all());
    let (status, result) = match own_cases {
        Err(stop) => (Status::WrongUsage, Err(stop)),
        Ok(cases) if options.is_for_a_course() => {
            match course::check_each(options, &cases, &mut shell) {
                Ok(verdict) => (status_of(verdict), Ok(())),
                Err(stop @ Stop::Failed(_)) => (Status::WrongUsage, Err(stop)),
                Err(Stop::Halted(error)) if is_closed_pipe(&error) => (Status::CutOff, Ok(())),
                Err(stop) => (Status::Failed, Err(stop)),
            }
        }
        Ok(cases) => match check::check(options, &cases, &shell.console.interrupt) {
            Ok(report) => (
                status_of(report.verdict()),
                print(&report, options, &mut shell.console).map_err(Into::into),
            ),
            Err(error) => (Status::Failed, Err(error.into())),
        },
    };
    // Output that cannot be written, as on a full disk, is the machine's fault.
    let result = result.and_then(|()| Ok(shell.console.flush()?));
    let status = match &result {
        Err(Stop::Halted(error)) if !is_closed_pipe(error) => Status::WrongUsage,
        _ => status,
    };
    finish(&mut shell.console, status, result)
}

fn status_of(verdict: Verdict) -> Status {
    match verdict {
        Verdict::Passed => Status::Done,
        Verdict::Failed => Status::Failed,
        Verdict::NotStarted | Verdict::NotMarked => Status::WrongUsage,
    }
}

fn print(report: &Report, options: &Options, console: &mut Console) -> io::Result<()> {
    // Gradescope would take any JSON for the student's mark.
    if options.json && report.verdict() != Verdict::NotMarked {
        writeln!(console, "{:#}", report.json())
    } else if options.summary {
        writeln!(console, "{}", report.summary().encode()?)
    } else if report.not_started.is_some() {
        let mut lines = report.opening().into_iter();
        lines.try_for_each(|line| console.write_error(Role::Plain, line))
    } else {
        let mut lines = report.lines(Audience::InAShell).into_iter();
        lines.try_for_each(|(role, line)| console.say(role, line))
    }
}
