//! One run of the shell: its files, its `-c` commands, and then the prompt if that is wanted.

use std::io::{self, IsTerminal};

use super::arguments::Arguments;
use super::table::TABLE;
use super::{Status, editor, finish};
use crate::console::{Console, is_closed_pipe};
use crate::learner;
use crate::shell::{Caller, Event, Script, Shell, Stop, show_all};
use crate::syntax::quoted;

/// `gridsh learn`, with the lesson if one was named.
pub(super) struct Learn<'a>(pub(super) Option<&'a str>);

impl Learn<'_> {
    fn command(&self) -> String {
        format!("learn {}", quoted(self.0.unwrap_or_default()))
    }
}

pub(super) fn run(arguments: &Arguments, learn: Option<Learn<'_>>) -> Status {
    let mut driver = Driver {
        shell: Shell::new(Console::standard(arguments.color), TABLE),
        arguments,
        status: Status::Done,
    };
    driver.shell.echoes = arguments.echo;
    if let Some(language) = arguments.api {
        driver.shell.workspace.api.switch(language);
    }

    if let Err(stop) = learner::start(&mut driver.shell, &arguments.learner) {
        return finish(&mut driver.shell.console, Status::WrongUsage, Err(stop));
    }

    let is_typed = io::stdin().is_terminal();
    let stays =
        arguments.interactive || (arguments.files.is_empty() && arguments.commands.is_empty());
    let result = match learn {
        Some(learn @ Learn(Some(_))) if is_typed && io::stdout().is_terminal() => {
            driver.with_prompt(Some(&learn.command()))
        }
        Some(learn) => driver.scripts(Some(Script::in_memory("gridsh", learn.command()))),
        None if stays && is_typed => driver.with_prompt(None),
        None => driver.scripts(stays.then(Script::standard_input)),
    };
    finish(&mut driver.shell.console, driver.status, result)
}

/// The driver reports each failure itself, so its methods return an error only to end the session.
struct Driver<'a> {
    shell: Shell,
    arguments: &'a Arguments,
    status: Status,
}

impl Driver<'_> {
    fn with_prompt(&mut self, first_line: Option<&str>) -> Result<(), Stop> {
        self.shell.console.interrupt.catch_ctrl_c();
        match self.scripts(None) {
            Err(Stop::Halted(error)) if self.shell.console.is_from_ctrl_c(&error) => {
                self.shell.console.recover()?
            }
            other => other?,
        }
        self.status = Status::Done;
        editor::run(&mut self.shell, first_line)
    }

    /// Runs the files and commands, and then `last` whether they failed or not.
    fn scripts(&mut self, last: Option<Script>) -> Result<(), Stop> {
        let result = self
            .given_scripts()
            .and_then(|()| last.map_or(Ok(()), |last| self.script(Ok(last))));
        if !matches!(result, Err(Stop::Halted(_))) {
            self.shell.show(Event::Ended)?;
        }
        result
    }

    fn given_scripts(&mut self) -> Result<(), Stop> {
        let arguments = self.arguments;
        for path in &arguments.files {
            if path == "-" {
                self.script(Ok(Script::standard_input()))?;
            } else {
                let result = self.script(Script::open_as(path, path));
                result.or_else(Stop::unless_quit)?;
            }
            if self.must_stop() {
                return Ok(());
            }
        }
        for text in &arguments.commands {
            self.script(Ok(Script::in_memory("-c", text.as_encoded_bytes())))?;
            if self.must_stop() {
                break;
            }
        }
        Ok(())
    }

    fn must_stop(&self) -> bool {
        self.status == Status::Failed && !self.arguments.keep_going
    }

    fn script(&mut self, script: Result<Script, Stop>) -> Result<(), Stop> {
        let mut report = |shell: &mut Shell, stop| {
            let Stop::Failed(failure) = stop else {
                return Err(stop);
            };
            self.status = Status::Failed;
            Ok(failure.report(&mut shell.console)?)
        };
        let mut on_stop = |shell: &mut Shell, stop| match self.arguments.keep_going {
            true => report(shell, stop),
            false => Err(stop),
        };
        let shell = &mut self.shell;
        let result = script.and_then(|script| {
            shell.run_script(script, Caller::MainScript, &mut show_all(), &mut on_stop)
        });
        let result = result.or_else(|stop| report(shell, stop));
        if matches!(&result, Err(Stop::Halted(error)) if is_closed_pipe(error))
            && self.status == Status::Done
        {
            self.status = Status::CutOff;
        }
        result
    }
}
