//! One run of the shell: its files, its `-c` commands, and then the prompt if that is wanted.

use std::io::{self, IsTerminal};
use std::path::Path;

use signal_hook::consts::SIGINT;

use super::arguments::Arguments;
use super::{Status, editor, finish};
use crate::console::{Console, Interrupt};
use crate::shell::{Failure, Script, Session, Stop};

/// `gridsh learn`, with the lesson if one was named.
pub(super) struct Learn<'a>(pub(super) Option<&'a str>);

impl Learn<'_> {
    fn command(&self) -> String {
        let lesson = self.0.and_then(|lesson| shlex::try_quote(lesson).ok());
        format!("learn {}", lesson.unwrap_or_default())
    }
}

pub(super) fn run(arguments: &Arguments, learn: Option<Learn<'_>>) -> Status {
    let mut session = Session::new(Console::standard(arguments.color));
    session.echoes = arguments.echo;
    let mut run = Run {
        session,
        arguments,
        status: Status::Done,
    };

    let is_typed = io::stdin().is_terminal();
    let stays =
        arguments.interactive || (arguments.files.is_empty() && arguments.commands.is_empty());
    let result = match learn {
        Some(learn @ Learn(Some(_))) if is_typed && io::stdout().is_terminal() => {
            run.with_prompt(Some(&learn.command()))
        }
        Some(learn) => run.without_prompt(Some(Script::in_memory("gridsh", learn.command()))),
        None if stays && is_typed => run.with_prompt(None),
        None => run.without_prompt(stays.then(Script::standard_input)),
    };
    let result = match result {
        Ok(()) | Err(Stop::Quit) => Ok(run.status),
        Err(stop) => Err(stop),
    };
    finish(&mut run.session.console, result)
}

/// Reports each failure and sets the status, so an error from its methods is `quit` or a halt.
struct Run<'a> {
    session: Session,
    arguments: &'a Arguments,
    status: Status,
}

impl Run<'_> {
    fn with_prompt(&mut self, first_line: Option<&str>) -> Result<(), Stop> {
        self.session.console.interrupt.catch(SIGINT);
        match self.scripts(None) {
            Err(Stop::Halted(error)) if self.session.console.is_from_ctrl_c(&error) => {
                self.session.console.recover()?
            }
            other => other?,
        }
        self.status = Status::Done;
        editor::run(&mut self.session, first_line)
    }

    fn without_prompt(&mut self, last: Option<Script>) -> Result<(), Stop> {
        Interrupt::exit_on_ctrl_c();
        self.scripts(last)
    }

    /// Runs the files and commands, and then `last` whether they failed or not.
    fn scripts(&mut self, last: Option<Script>) -> Result<(), Stop> {
        let result = self
            .given_scripts()
            .and_then(|()| last.map_or(Ok(()), |last| self.script(Ok(last))));
        if !matches!(result, Err(Stop::Halted(_))) {
            self.session.report_expectations()?;
        }
        result
    }

    fn given_scripts(&mut self) -> Result<(), Stop> {
        let open = |path: &Path| {
            if path == "-" {
                Ok(Script::standard_input())
            } else {
                Ok(Script::open(path)?)
            }
        };
        let files = self.arguments.files.iter().map(|path| open(path));
        let commands = self.arguments.commands.iter();
        for script in
            files.chain(commands.map(|text| Ok(Script::in_memory("-c", text.as_encoded_bytes()))))
        {
            self.script(script)?;
            if self.status == Status::Failed && !self.arguments.keep_going {
                break;
            }
        }
        Ok(())
    }

    fn script(&mut self, script: Result<Script, Failure>) -> Result<(), Stop> {
        let mut report = |session: &mut Session, failure: Failure| {
            self.status = Status::Failed;
            Ok(failure.report(&mut session.console)?)
        };
        let result = match script {
            Ok(script) if self.arguments.keep_going => self.session.run_script(script, &mut report),
            Ok(script) => self
                .session
                .run_script(script, &mut |_, failure| Err(failure.into())),
            Err(failure) => Err(failure.into()),
        };
        match result {
            Err(Stop::Failed(failure)) => report(&mut self.session, failure),
            other => other,
        }
    }
}
