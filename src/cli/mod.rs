//! The process: its arguments, which driver runs, and its exit status.

mod arguments;
mod driver;
mod editor;
mod history_file;
mod pager;
mod paste;
mod programs;
mod prompt;
mod table;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::check;
use crate::console::{ColorChoice, Console, Interrupt, Role, is_closed_pipe};
use crate::shell::Stop;
use crate::text::io_cause;
use arguments::{Arguments, Program};
use driver::Learn;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Done = 0,
    Failed = 1,
    WrongUsage = 2,
    Interrupted = Interrupt::STATUS as isize,
}

/// The whole of `main`. It is not part of the library's interface.
pub fn run() -> ExitCode {
    let status = match Arguments::read() {
        Ok(arguments) => dispatch(&arguments),
        Err(usage) => {
            let status = if usage.use_stderr() {
                Status::WrongUsage
            } else {
                Status::Done
            };
            let printed = usage.print().map(|()| status);
            finish(
                &mut Console::standard(ColorChoice::Auto),
                printed.map_err(Stop::from),
            )
        }
    };
    ExitCode::from(status as u8)
}

fn dispatch(arguments: &Arguments) -> Status {
    match &arguments.program {
        None => driver::run(arguments, None),
        Some(Program::Learn { lesson }) => driver::run(arguments, Some(Learn(lesson.as_deref()))),
        Some(Program::Knight(_)) => exact(programs::knight),
        Some(Program::Boxes(_)) => exact(programs::boxes),
        Some(Program::Checkers { file }) => {
            exact(|console| programs::checkers(console, file.as_deref()))
        }
        Some(Program::Check(options)) => {
            let mut console = Console::standard(arguments.color);
            let result = run_check(options, &mut console);
            finish(&mut console, result.map_err(Stop::from))
        }
    }
}

fn run_check(options: &check::Options, console: &mut Console) -> io::Result<Status> {
    match check::run(options, console.interrupt.clone()) {
        Ok(report) => {
            report.write_text(console)?;
            Ok(if report.has_passed() {
                Status::Done
            } else {
                Status::Failed
            })
        }
        Err(check::Abort::Halted(error)) => Err(error),
        Err(check::Abort::WouldNotStart(name, error)) => {
            console.write_error(
                Role::Error,
                format_args!("Cannot start {name}: {}.", io_cause(&error)),
            )?;
            let advice = "Give the command that runs it, such as `./a.out` or `python3 main.py`.";
            console
                .write_error(Role::Plain, advice)
                .map(|()| Status::WrongUsage)
        }
    }
}

fn exact(program: impl FnOnce(&mut Console) -> Result<(), Stop>) -> Status {
    Interrupt::exit_on_ctrl_c();
    let mut console = Console::standard(ColorChoice::Never);
    let result = program(&mut console).map(|()| Status::Done);
    finish(&mut console, result)
}

/// Flushes the output, and turns how the run ended into a status.
fn finish(console: &mut Console, result: Result<Status, Stop>) -> Status {
    let result = match result {
        Ok(status) => console.flush().map(|()| status),
        Err(Stop::Quit | Stop::Request(_)) => console.flush().map(|()| Status::Done),
        Err(Stop::Failed(failure)) => failure.report(console).map(|()| Status::Failed),
        Err(Stop::Halted(error)) => Err(error),
    };
    result.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            Status::Done
        } else if Interrupt::caused(&error) {
            Status::Interrupted
        } else {
            let message = format_args!("Cannot write the output: {}.", io_cause(&error));
            // Flushing fails again, of course, but the message is written all the same.
            let _ = console.write_error(Role::Error, message);
            Status::Failed
        }
    })
}
