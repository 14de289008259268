//! Checkers files, for `gridsh checkers`, `batch` and `case`: their answers, warnings and errors.

use std::fmt;
use std::io::{self, Write};

use super::{Cause, Command, Failure, Stop};
use crate::checkers::Board;
use crate::console::Console;
use crate::exercise::{ANSWER, Cases, Problem, Title};
use crate::text::{Input, Quoted, ReadError, STDIN, counted};

/// A problem in a checkers file, with its file, line and case.
#[derive(Debug, thiserror::Error)]
pub(crate) struct BatchError {
    name: String,
    line: u64,
    case: Option<u64>,
    problem: Problem,
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.name, self.line)?;
        if let Some(case) = self.case {
            write!(f, "case {case}: ")?;
        }
        self.problem.fmt(f)
    }
}

/// Answers every case. `is_typed` means that nothing will follow the last, so it must not wait.
pub(crate) fn answer_cases(
    console: &mut Console,
    name: &str,
    input: Input,
    is_typed: bool,
) -> Result<(), Stop> {
    let (mut file, count) = CaseFile::start(console, name, input)?;
    let mut board = Board::new();
    for _ in 0..count {
        let (row, col) = file.read(&mut board, console)?;
        write_answer(console, board.num_jumps(row, col).map_err(Cause::from)?)?;
    }
    if !is_typed
        && file
            .cases
            .has_more(console)
            .map_err(|problem| file.explain(problem))?
    {
        console.warn(format_args!(
            "{name}:{}: warning: The count promised {}, so the rest is ignored.",
            file.cases.line(),
            counted(count, "case"),
        ))?;
    }
    Ok(())
}

pub(super) fn write_answer(console: &mut Console, jumps: u32) -> io::Result<()> {
    // Measurably faster than `writeln!`, over a million cases.
    console.write_all(ANSWER.as_bytes())?;
    console.write_all(itoa::Buffer::new().format(jumps).as_bytes())?;
    console.write_all(b"\n")
}

pub(super) struct CaseFile<'a> {
    name: &'a str,
    cases: Cases,
}

impl<'a> CaseFile<'a> {
    /// Reads up to the first case, and returns the number of cases too.
    pub(super) fn start(
        console: &mut Console,
        name: &'a str,
        input: Input,
    ) -> Result<(Self, u64), Stop> {
        let mut file = Self {
            name,
            cases: Cases::new(input),
        };
        let count = file
            .cases
            .start(console)
            .map_err(|problem| file.explain(problem))?;
        if let Some(Title {
            first_line,
            last_line,
            text,
        }) = file.cases.title()
        {
            let text = Quoted::new(text);
            let extent = if last_line > first_line {
                format!(", down to line {last_line}")
            } else {
                String::new()
            };
            console.warn(format_args!(
                "{name}:{first_line}: warning: Skipped the title {text}{extent}."
            ))?;
        }
        Ok((file, count))
    }

    /// Puts the next case on `board`, and returns its king's square.
    pub(super) fn read(
        &mut self,
        board: &mut Board,
        console: &mut Console,
    ) -> Result<(usize, usize), Stop> {
        self.cases
            .read(board, console)
            .map_err(|problem| self.explain(problem))
    }

    fn explain(&self, problem: Problem) -> Stop {
        let name = self.name.to_owned();
        let problem = match problem {
            Problem::Read(error) if !matches!(error, ReadError::LineTooLong) => {
                return Stop::reading(error, |error| Cause::Unreadable(name, error).into());
            }
            problem => problem,
        };
        let is_commands = matches!(problem, Problem::NoCount)
            && self
                .cases
                .title()
                .is_some_and(|title| Command::begins(&title.text));
        let (line, case) = (self.cases.line(), self.cases.case());
        let failure = Failure::from(Cause::from(BatchError {
            name,
            line,
            case,
            problem,
        }));
        if !is_commands {
            return failure.into();
        }
        let name = if self.name == STDIN {
            "FILE"
        } else {
            self.name
        };
        let name = shlex::try_quote(name).unwrap_or_default();
        let note = format!(
            "This looks like a command file. Use `gridsh {name}`, or `source {name}` in the shell."
        );
        failure.with_note(note).into()
    }
}
