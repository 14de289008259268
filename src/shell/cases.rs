//! Reading checkers positions from whichever kind of file holds them.

use super::{Event, IntoStop, Listener, Script, Shell, Sink, Stop, Table, Workspace};
use crate::checkers::{Board, ParseError};
use crate::exercise::{CaseError, CaseProblem, Cases, find_drawing, is_all_numbers};
use crate::session::Query;
use crate::syntax::quoted;
use crate::text::{ReadError, STDIN, for_system_shell};

#[derive(Debug, thiserror::Error)]
#[error("{0}: {1}")]
struct BadDrawing(String, ParseError);

impl Shell {
    /// The cases of a checkers file, a drawing, or each position on which a test plan runs `jumps`.
    /// A plan runs in a session of its own, and can write nothing.
    pub(crate) fn positions_in(
        &mut self,
        mut file: Script,
        sink: &mut dyn Sink,
    ) -> Result<Vec<Board>, Stop> {
        if let Some(board) = self.drawing_in(&mut file)? {
            return Ok(vec![board]);
        }
        if holds_cases(&String::from_utf8_lossy(file.input.buffered()), self.table) {
            return self.read_cases(file, sink);
        }
        let users = self.swap_workspace(Workspace::new(&self.console));
        let positions = self.record_positions(|shell, recorder| shell.run_file(file, recorder));
        self.swap_workspace(users);
        positions
    }

    /// Does `work` as a dry run, and returns each position that `jumps` was asked about, with the
    /// asked piece as its king.
    pub(super) fn record_positions(
        &mut self,
        work: impl FnOnce(&mut Self, &mut dyn Sink) -> Result<(), Stop>,
    ) -> Result<Vec<Board>, Stop> {
        let mut positions = Vec::new();
        let mut recorder = Listener(|event, boards| {
            if let Some((Some(Query::NumJumps(at)), _)) = event.number() {
                positions.push(boards.checkers.seen_from(at));
            }
            None
        });
        let result = self.dry_run(|shell| work(shell, &mut recorder));
        result.or_else(Stop::unless_quit).map(|()| positions)
    }

    /// Reads a checkers file up to its first case.
    pub(super) fn open_cases(&mut self, file: Script, sink: &mut dyn Sink) -> Result<Cases, Stop> {
        let cases = Cases::start(file.file.name, file.input, &mut self.console);
        let (cases, warning) = cases.map_err(|error| bad_cases(error, self.table))?;
        self.emit(warning.map(Event::Warning).into_iter().collect(), sink)?;
        Ok(cases)
    }

    pub(crate) fn read_cases(
        &mut self,
        file: Script,
        sink: &mut dyn Sink,
    ) -> Result<Vec<Board>, Stop> {
        let read = self.open_cases(file, sink)?.read_all(&mut self.console);
        let (boards, warning) = read.map_err(|error| bad_cases(error, self.table))?;
        self.emit(warning.map(Event::Warning).into_iter().collect(), sink)?;
        Ok(boards)
    }

    /// The board, if the file is a drawing of one.
    pub(super) fn drawing_in(&mut self, file: &mut Script) -> Result<Option<Board>, Stop> {
        let name = &file.file.name;
        let drawing = find_drawing(&mut file.input, &mut self.console)
            .map_err(|error| Stop::unreadable(name, error))?;
        let board = drawing.map(|text| text.parse()).transpose();
        board.map_err(|error| BadDrawing(name.clone(), error).failed())
    }
}

/// Whether a line of numbers comes before any whole command. A title may come before both.
fn holds_cases(start: &str, table: Table) -> bool {
    let is_command = |line: &str| table.accepts(line) && line.split_whitespace().nth(1).is_some();
    let starts_with_number =
        |line: &str| line.split_whitespace().next().is_some_and(is_all_numbers);
    let mut lines = start.lines().take_while(|line| !is_command(line));
    lines.any(starts_with_number)
}

/// The `table` is for noticing a command file that was given by mistake.
pub(crate) fn bad_cases(error: CaseError, table: Table) -> Stop {
    match *error.problem {
        CaseProblem::Read(read) if !matches!(read, ReadError::LineTooLong) => {
            Stop::unreadable(&error.name, read)
        }
        CaseProblem::NoCount(Some(ref title)) if table.begins(title) => {
            let name = Some(&*error.name).filter(|&name| name != STDIN);
            let name = name.unwrap_or("FILE");
            let outside = for_system_shell(name);
            let inside = quoted(name);
            error.failed().with_note(format!(
                "This looks like a command file. Use `gridsh {outside}`, or `source {inside}` in the shell."
            ))
        }
        _ => error.failed(),
    }
}
