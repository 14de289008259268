//! The process: its arguments, which driver runs, and its exit status.

mod arguments;
mod checking;
mod driver;
mod editor;
mod entered;
mod helper;
mod history_file;
mod pager;
mod paste;
mod programs;
mod prompt;
mod table;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use crate::console::{Console, Interrupt, Palette, Role, is_closed_pipe};
use crate::shell::Stop;
use crate::text::io_cause;
use arguments::{Arguments, Subprogram};
use driver::Learn;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Failed = 1,
    WrongUsage = 2,
    Interrupted = Interrupt::STATUS as isize,
    /// A closed pipe has left work undone. Shells give this status to `cat` in `cat | head`.
    CutOff = 141,
}

/// The whole of `main`. It is not part of the library's interface.
pub fn run() -> ExitCode {
    let words = words();
    let status = match Arguments::read(&words) {
        Ok(arguments) => dispatch(&arguments),
        Err(usage) => print_usage(&usage, Console::standard(arguments::color_in(&words))),
    };
    ExitCode::from(status as u8)
}

#[cfg(not(windows))]
fn words() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// cmd.exe and PowerShell leave `*.gsh` and `~` for the program to expand.
#[cfg(windows)]
fn words() -> Vec<OsString> {
    let expand = |word: OsString| crate::shell::resolve("".as_ref(), word).into_os_string();
    wild::args_os().map(expand).collect()
}

/// Prints `--help` or a usage error, in colour by the same rule as everything else.
fn print_usage(usage: &clap::Error, mut console: Console) -> Status {
    let text = |palette| match palette {
        Palette::Coloured => usage.render().ansi().to_string(),
        Palette::Plain => usage.render().to_string(),
    };
    let (status, printed) = if usage.use_stderr() {
        let text = text(console.error_palette);
        (
            Status::WrongUsage,
            console.write_error_as_is(Role::Plain, text.trim_end()),
        )
    } else {
        let text = text(console.palette);
        (Status::Done, console.write_all(text.as_bytes()))
    };
    finish(&mut console, status, printed.map_err(Stop::from))
}

fn dispatch(arguments: &Arguments) -> Status {
    match &arguments.program {
        None => driver::run(arguments, None),
        Some(Subprogram::Learn { lesson }) => {
            driver::run(arguments, Some(Learn(lesson.as_deref())))
        }
        Some(Subprogram::Knight(_)) => exact(arguments, programs::knight),
        Some(Subprogram::Boxes(_)) => exact(arguments, programs::boxes),
        Some(Subprogram::Checkers { file }) => exact(arguments, |console| {
            programs::checkers(console, file.as_deref())
        }),
        Some(Subprogram::Check(options)) => {
            checking::run(options, Console::standard(arguments.color))
        }
    }
}

fn exact(
    arguments: &Arguments,
    program: impl FnOnce(&mut Console) -> Result<Status, Stop>,
) -> Status {
    let mut console = Console::standard(arguments.color);
    console.palette = Palette::Plain;
    match program(&mut console) {
        Ok(status) => finish(&mut console, status, Ok(())),
        Err(stop) => finish(&mut console, Status::Done, Err(stop)),
    }
}

/// Flushes the output, and returns the exit status. A closed pipe does not change the status.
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
