//! The three exercises, exactly as they were set.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::Status;
use super::table::TABLE;
use crate::checkers::Board;
use crate::console::{Console, Role, is_closed_pipe};
use crate::exercise::{self, BadAnswer, Cases, Dialogue, SIDE_LIMIT, write_answer};
use crate::shell::{IntoStop, Stop, bad_cases};
use crate::text::{Input, STDIN};

pub(super) fn knight(console: &mut Console) -> Result<Status, Stop> {
    let board = exercise::knight(&mut User::new(console))?;
    console.draw(&board)?;
    Ok(Status::Done)
}

pub(super) fn boxes(console: &mut Console) -> Result<Status, Stop> {
    let window = exercise::boxes(&mut User::new(console))?;
    console.draw(&window)?;
    Ok(Status::Done)
}

pub(super) fn checkers(console: &mut Console, file: Option<&Path>) -> Result<Status, Stop> {
    let file = file.filter(|&path| path != "-");
    let name = file.map_or(STDIN.to_owned(), |path| path.display().to_string());
    let input = file.map_or_else(|| Ok(Input::new(io::stdin())), Input::open);
    let input = input.map_err(|error| Stop::unreadable(&name, error))?;
    let blame = |error| bad_cases(error, TABLE);
    let (mut cases, warning) = Cases::start(name, input, console).map_err(blame)?;
    warning.map_or(Ok(()), |warning| console.warn(warning))?;
    let mut board = Board::new();
    let answered = (0..cases.count).try_for_each(|_| {
        cases.read(&mut board, console).map_err(blame)?;
        Ok(write_answer(console, board.answer())?)
    });
    match answered {
        Err(Stop::Halted(error)) if is_closed_pipe(&error) => return Ok(Status::CutOff),
        result => result?,
    }
    // Nothing follows the last case that is typed, so gridsh must not wait for more.
    if file.is_some() || !io::stdin().is_terminal() {
        let warning = cases.finish(console).map_err(blame)?;
        warning.map_or(Ok(()), |warning| console.warn(warning))?;
    }
    Ok(Status::Done)
}

#[derive(Debug, thiserror::Error)]
#[error("The input ended before the last answer.")]
struct NoMoreAnswers;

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
        let line = self
            .input
            .line(self.console)
            .map_err(|error| Stop::unreadable(STDIN, error))?;
        Ok(String::from_utf8_lossy(line.ok_or_else(|| NoMoreAnswers.failed())?).into_owned())
    }
}
