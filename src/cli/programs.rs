//! The three exercises, exactly as they were set.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::console::{Console, Role};
use crate::exercise::{self, BadAnswer, Dialogue, SIDE_LIMIT};
use crate::shell::{Cause, Stop, answer_cases};
use crate::text::{Input, STDIN};

pub(super) fn knight(console: &mut Console) -> Result<(), Stop> {
    let board = exercise::knight(&mut User::new(console))?;
    Ok(console.draw(&board)?)
}

pub(super) fn boxes(console: &mut Console) -> Result<(), Stop> {
    let window = exercise::boxes(&mut User::new(console))?;
    Ok(console.draw(&window)?)
}

pub(super) fn checkers(console: &mut Console, file: Option<&Path>) -> Result<(), Stop> {
    let Some(path) = file.filter(|&path| path != "-") else {
        return answer_cases(
            console,
            STDIN,
            Input::new(io::stdin()),
            io::stdin().is_terminal(),
        );
    };
    let name = path.display().to_string();
    let input = Input::open(path).map_err(|error| Cause::Unreadable(name.clone(), error))?;
    answer_cases(console, &name, input, false)
}

/// Questions on standard output, answers from standard input.
struct User<'a> {
    console: &'a mut Console,
    input: Input,
}

impl<'a> User<'a> {
    fn new(console: &'a mut Console) -> Self {
        Self {
            console,
            input: Input::new(io::stdin()).allowing_binary(),
        }
    }
}

impl Dialogue for User<'_> {
    type Error = Stop;

    fn refuse(&mut self, why: BadAnswer) -> Result<(), Stop> {
        writeln!(self.console, "{}", why.message())?;
        if why == BadAnswer::SideOverTheLimit {
            self.console.write_error(Role::Error, SIDE_LIMIT)?;
        }
        Ok(())
    }

    fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        write!(self.console, "{prompt}")?;
        let unreadable = |error| Cause::Unreadable(STDIN.to_owned(), error).into();
        let line = self
            .input
            .line(self.console)
            .map_err(|error| Stop::reading(error, unreadable))?;
        Ok(String::from_utf8_lossy(line.ok_or(Cause::NoMoreAnswers)?).into_owned())
    }
}
