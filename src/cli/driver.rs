//! One run of the shell: its files, its `-c` commands, and then the prompt if that is wanted.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::arguments::Arguments;
use super::table::TABLE;
use super::{Status, editor, finish};
use crate::console::{Console, Role};
use crate::learner::Yours;
use crate::shell::{
    Event, Origin, PlainText, Redraws, Script, Shell, ShowCode, Sink, Stop, stop_at_once,
};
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
        sink: ShowCode::default(),
        arguments,
        status: Status::Done,
    };
    driver.sink.inner.inner.echoes = arguments.echo;
    if let Some(language) = arguments.api {
        driver.shell.workspace.api.switch(language);
    }

    if !arguments.sources.is_empty() {
        let shell = &mut driver.shell;
        let used = shell
            .start_using(arguments.sources.clone(), arguments.letters)
            .and_then(|()| {
                // Scripts read standard output, so this goes beside it.
                let mut lines = shell.learner.iter().flat_map(|learner| learner.describe());
                Ok(lines.try_for_each(|line| shell.console.write_error(Role::Faint, line))?)
            });
        if used.is_err() {
            return finish(&mut shell.console, Status::WrongUsage, used);
        }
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

/// Reports each failure and sets the status, so an error from its methods is `quit` or a halt.
struct Driver<'a> {
    shell: Shell,
    sink: ShowCode<Yours<PlainText>>,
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
        self.sink.inner.inner.shows_notices = true;
        editor::run(
            &mut self.shell,
            &mut Redraws::new(&mut self.sink),
            first_line,
        )
    }

    /// Runs the files and commands, and then `last` whether they failed or not.
    fn scripts(&mut self, last: Option<Script>) -> Result<(), Stop> {
        let result = self
            .given_scripts()
            .and_then(|()| last.map_or(Ok(()), |last| self.script(Ok(last))));
        if !matches!(result, Err(Stop::Halted(_))) {
            self.sink.hear(Event::Ended, &mut self.shell)?;
        }
        result
    }

    fn given_scripts(&mut self) -> Result<(), Stop> {
        let open = |path: &Path| {
            if path == "-" {
                Ok(Script::standard_input())
            } else {
                Script::open_as(path, path)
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

    fn script(&mut self, script: Result<Script, Stop>) -> Result<(), Stop> {
        let mut report = |shell: &mut Shell, _: &mut dyn Sink, stop| {
            let Stop::Failed(failure) = stop else {
                return Err(stop);
            };
            self.status = Status::Failed;
            Ok(failure.report(&mut shell.console)?)
        };
        let (shell, sink) = (&mut self.shell, &mut self.sink);
        let result = script.and_then(|script| match self.arguments.keep_going {
            true => shell.run_script(script, Origin::Main, sink, &mut report),
            false => shell.run_script(script, Origin::Main, sink, &mut stop_at_once),
        });
        result.or_else(|stop| report(shell, sink, stop))
    }
}
