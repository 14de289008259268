//! The process: its arguments, which driver runs, and its exit status.

mod arguments;
mod checking;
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

use std::io::Write;
use std::process::ExitCode;

use crate::console::{ColorChoice, Console, Interrupt, Role, is_closed_pipe};
use crate::shell::Stop;
use crate::text::io_cause;
use arguments::{Arguments, Program};
use driver::Learn;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
            finish(
                &mut Console::standard(ColorChoice::Auto),
                status,
                usage.print().map_err(Stop::from),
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
        Some(Program::Check(options)) => checking::run(options, Console::standard(arguments.color)),
    }
}

fn exact(program: impl FnOnce(&mut Console) -> Result<(), Stop>) -> Status {
    let mut console = Console::standard(ColorChoice::Never);
    let result = program(&mut console);
    finish(&mut console, Status::Done, result)
}

/// Flushes the output, and gives the final status. A closed pipe leaves it as it was `so_far`.
fn finish(console: &mut Console, so_far: Status, result: Result<(), Stop>) -> Status {
    let (status, written) = match result {
        Ok(()) | Err(Stop::Quit | Stop::Request(_)) => (so_far, console.flush()),
        Err(Stop::Failed(failure)) => (so_far.max(Status::Failed), failure.report(console)),
        Err(Stop::Halted(error)) => (so_far, Err(error)),
    };
    match written {
        Err(error) if Interrupt::caused(&error) => Status::Interrupted,
        Err(error) if !is_closed_pipe(&error) => {
            let message = format_args!("Cannot write the output: {}.", io_cause(&error));
            // Flushing fails again, of course, but the message is written all the same.
            let _ = console.write_error(Role::Error, message);
            status.max(Status::Failed)
        }
        _ => status,
    }
}
