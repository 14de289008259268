//! The process: its arguments, which driver runs, and its exit status.

mod arguments;
mod editor;
mod history_file;
mod programs;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use signal_hook::consts::SIGINT;

use crate::check;
use crate::console::{ColorChoice, Console, Interrupt, Role, is_closed_pipe};
use crate::shell::{Failure, Script, Session, Stop};
use crate::text::io_cause;
use arguments::{Arguments, Program};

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
        Ok(arguments) => dispatch(arguments),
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

fn dispatch(mut arguments: Arguments) -> Status {
    let exact = |program: &dyn Fn(&mut Console) -> Result<(), Stop>| {
        Interrupt::exit_on_ctrl_c();
        let mut console = Console::standard(ColorChoice::Never);
        let result = program(&mut console).map(|()| Status::Done);
        finish(&mut console, result)
    };
    match arguments.program.take() {
        None => shell(&arguments, None),
        Some(Program::Knight(_)) => exact(&programs::knight),
        Some(Program::Boxes(_)) => exact(&programs::boxes),
        Some(Program::Checkers { file }) => {
            exact(&|console| programs::checkers(console, file.as_deref()))
        }
        Some(Program::Check(options)) => {
            let mut console = Console::standard(arguments.color);
            let result = check::run(&options, &mut console).map(|verdict| match verdict {
                check::Verdict::Passed => Status::Done,
                check::Verdict::Failed => Status::Failed,
                check::Verdict::WouldNotStart => Status::WrongUsage,
            });
            finish(&mut console, result.map_err(Stop::from))
        }
        Some(Program::Learn { lesson }) => {
            let quoted = lesson
                .as_ref()
                .and_then(|lesson| shlex::try_quote(lesson).ok());
            let line = format!("learn {}", quoted.unwrap_or_default());
            if lesson.is_some() && io::stdin().is_terminal() {
                return shell(&arguments, Some(&line));
            }
            arguments.commands.push(line.into());
            shell(&arguments, None)
        }
    }
}

/// Runs the files and commands, then the prompt if it is wanted, beginning with `first_line`.
fn shell(arguments: &Arguments, first_line: Option<&str>) -> Status {
    let mut session = Session::new(Console::standard(arguments.color));
    session.echoes = arguments.echo;
    let stays =
        arguments.interactive || (arguments.files.is_empty() && arguments.commands.is_empty());
    let prompts = stays && io::stdin().is_terminal();
    if prompts {
        session.console.interrupt.catch(SIGINT);
    } else {
        Interrupt::exit_on_ctrl_c();
    }

    let files = arguments.files.iter().map(|path| {
        if path == Path::new("-") {
            Ok(Script::standard_input())
        } else {
            Ok(Script::open(path)?)
        }
    });
    let commands = arguments
        .commands
        .iter()
        .map(|text| Ok(Script::in_memory("-c", text.as_encoded_bytes())));
    let mut run = Run {
        session: &mut session,
        keep_going: arguments.keep_going,
        status: Status::Done,
    };
    let mut result = run.scripts(files.chain(commands));
    if result.is_ok() && stays && !prompts {
        result = run.scripts([Ok(Script::standard_input())].into_iter());
    }
    let mut status = run.status;

    if prompts && matches!(&result, Err(Stop::Halted(error)) if Interrupt::caused(error)) {
        result = session.console.recover().map_err(Stop::from);
    }
    if !matches!(result, Err(Stop::Halted(_))) {
        result = session
            .report_expectations()
            .map_err(Stop::from)
            .and(result);
    }
    if prompts && result.is_ok() {
        status = Status::Done;
        result = editor::run(&mut session, first_line);
    }
    let result = match result {
        Ok(()) | Err(Stop::Quit) => Ok(status),
        Err(stop) => Err(stop),
    };
    finish(&mut session.console, result)
}

/// A series of scripts in one session.
struct Run<'a> {
    session: &'a mut Session,
    keep_going: bool,
    status: Status,
}

impl Run<'_> {
    /// Reports each failure and sets the status, so an error here is only `quit` or a halt.
    fn scripts(
        &mut self,
        scripts: impl Iterator<Item = Result<Script, Failure>>,
    ) -> Result<(), Stop> {
        for script in scripts {
            let mut on_failure = |session: &mut Session, failure: Failure| {
                if !self.keep_going {
                    return Err(failure.into());
                }
                self.status = Status::Failed;
                Ok(failure.report(&mut session.console)?)
            };
            let script = script.map_err(Stop::from);
            match script.and_then(|script| self.session.run_script(script, &mut on_failure)) {
                Err(Stop::Failed(failure)) => {
                    self.status = Status::Failed;
                    failure.report(&mut self.session.console)?;
                    if !self.keep_going {
                        break;
                    }
                }
                other => other?,
            }
        }
        Ok(())
    }
}

/// Flushes the output, and turns how the run ended into a status.
fn finish(console: &mut Console, result: Result<Status, Stop>) -> Status {
    let result = match result {
        Ok(status) => console.flush().map(|()| status),
        Err(Stop::Quit) => console.flush().map(|()| Status::Done),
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
            let _ = console.complain(Role::Error, message);
            Status::Failed
        }
    })
}
