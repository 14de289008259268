//! `gridsh check`: which form of report is printed, and the exit status.

use std::io::{self, Write};

use super::table::TABLE;
use super::{Status, finish};
use crate::check::{self, Audience, Options, Report, Standing};
use crate::console::{Console, Role};
use crate::shell::{PlainText, Shell};

/// The status is settled before anything is written, so a closed pipe cannot improve it.
pub(super) fn run(options: &Options, console: Console) -> Status {
    let mut shell = Shell::new(console, TABLE);
    let own_cases = check::own_cases(options, &mut shell, &mut PlainText::default());
    let console = &mut shell.console;
    let (status, result) = match own_cases {
        Err(stop) => (Status::WrongUsage, Err(stop)),
        Ok(own_cases) if options.each => match check::check_each(options, &own_cases, console) {
            Ok(true) => (Status::Done, Ok(())),
            other => (Status::Failed, other.map(drop)),
        },
        Ok(own_cases) => match check::check(options, &own_cases, &console.interrupt) {
            Ok(report) => (
                status_of(&report),
                print(&report, options, console).map_err(Into::into),
            ),
            Err(error) => (Status::Failed, Err(error.into())),
        },
    };
    finish(console, status, result)
}

fn status_of(report: &Report) -> Status {
    match report.standing() {
        Standing::Passed => Status::Done,
        Standing::Failed => Status::Failed,
        Standing::NotStarted => Status::WrongUsage,
    }
}

fn print(report: &Report, options: &Options, console: &mut Console) -> io::Result<()> {
    if options.json {
        writeln!(console, "{:#}", report.json())
    } else if options.summary {
        writeln!(console, "{}", report.summary().encode()?)
    } else if report.standing() == Standing::NotStarted {
        let mut lines = report.opening().into_iter();
        lines.try_for_each(|line| console.write_error(Role::Plain, line))
    } else {
        let mut lines = report.lines(Audience::InAShell).into_iter();
        lines.try_for_each(|(role, line)| console.say(role, line))
    }
}
