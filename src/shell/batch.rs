//! Checkers files, for `gridsh checkers`, `batch` and `case`: their answers, warnings and errors.

use std::io::{self, Write};

use super::{Blame, Stop, Table};
use crate::checkers::Board;
use crate::console::Console;
use crate::exercise::{ANSWER, Cases, Problem};
use crate::text::{Input, Quoted, ReadError, STDIN, counted};

/// A problem in a checkers file, with its file, line and case.
#[derive(Debug, thiserror::Error)]
#[error("{name}:{line}: {}{problem}", case.map(|case| format!("case {case}: ")).unwrap_or_default())]
struct BadCaseFile {
    name: String,
    line: u64,
    case: Option<u64>,
    problem: Problem,
}

/// Answers every case. `is_typed` means that nothing will follow the last, so it must not wait.
pub(crate) fn answer_cases(
    console: &mut Console,
    table: Table,
    (name, input): (String, Input),
    is_typed: bool,
) -> Result<(), Stop> {
    let mut file = CaseFile::start(console, table, (name, input))?;
    let mut board = Board::new();
    for _ in 0..file.count {
        let (row, col) = file.read(&mut board, console)?;
        write_answer(console, board.num_jumps(row, col).map_err(Blame::failed)?)?;
    }
    if !is_typed
        && file
            .cases
            .has_more(console)
            .map_err(|problem| file.explain(problem))?
    {
        let (name, line, count) = (&file.name, file.cases.line(), counted(file.count, "case"));
        console.warn(format_args!(
            "{name}:{line}: warning: The count promised {count}, so the rest is ignored."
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

pub(super) struct CaseFile {
    pub(super) name: String,
    pub(super) count: u64,
    cases: Cases,
}

impl CaseFile {
    /// Reads up to the first case. The `table` is for noticing a command file.
    pub(super) fn start(
        console: &mut Console,
        table: Table,
        (name, input): (String, Input),
    ) -> Result<Self, Stop> {
        let mut file = Self {
            name,
            count: 0,
            cases: Cases::new(input),
        };
        let count = file.cases.start(console);
        let (name, title) = (&*file.name, file.cases.title());
        if matches!(count, Err(Problem::NoCount))
            && title.is_some_and(|title| table.begins(&title.text))
        {
            let name =
                shlex::try_quote(if name == STDIN { "FILE" } else { name }).unwrap_or_default();
            let note = format!(
                "This looks like a command file. Use `gridsh {name}`, or `source {name}` in the shell."
            );
            return Err(file
                .explain(Problem::NoCount)
                .map_failure(|failure| failure.with_note(note)));
        }
        file.count = count.map_err(|problem| file.explain(problem))?;
        if let Some(title) = title {
            let (first, last, text) = (title.first_line, title.last_line, Quoted::new(&title.text));
            let extent = if last > first {
                format!(", down to line {last}")
            } else {
                String::new()
            };
            console.warn(format_args!(
                "{name}:{first}: warning: Skipped the title {text}{extent}."
            ))?;
        }
        Ok(file)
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
        let (name, line, case) = (self.name.clone(), self.cases.line(), self.cases.case());
        match problem {
            Problem::Read(error) if !matches!(error, ReadError::LineTooLong) => {
                Stop::unreadable(&name, error)
            }
            problem => BadCaseFile {
                name,
                line,
                case,
                problem,
            }
            .failed(),
        }
    }
}
