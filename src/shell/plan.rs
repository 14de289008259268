//! Reading checkers positions from whichever kind of file holds them.

use std::mem;

use super::{
    IntoStop, Mode, Origin, Script, Shell, Stop, Table, Workspace, bad_cases, stop_at_once,
};
use crate::checkers::{Board, ParseError};
use crate::exercise::{Cases, find_drawing, is_all_numbers};

#[derive(Debug, thiserror::Error)]
#[error("{0}: {1}")]
struct BadDrawing(String, ParseError);

impl Shell {
    /// The cases of a checkers file, a drawing, or each position on which a test plan runs `jumps`.
    /// A plan runs in a session of its own, and can write nothing.
    pub(crate) fn positions_in(
        &mut self,
        mut script: Script,
        mode: Mode,
    ) -> Result<Vec<Board>, Stop> {
        if let Some(board) = self.drawing_in(&mut script)? {
            return Ok(vec![board]);
        }
        let table = self.table;
        if holds_cases(&String::from_utf8_lossy(script.input.buffered()), table) {
            let console = self.console_for(mode);
            let cases = Cases::start(script.file.name, script.input, console);
            return cases
                .and_then(|cases| cases.read_all(console))
                .map_err(|error| bad_cases(error, table));
        }
        let users_workspace = mem::replace(&mut self.workspace, Workspace::new(&self.console));
        let mode = Mode {
            origin: Origin::Sourced,
            ..mode.quiet()
        };
        let record = self.record(|shell| shell.run_script(script, mode, &mut stop_at_once));
        self.workspace = users_workspace;
        Ok(record?.positions)
    }

    /// The board, if the file is a drawing of one.
    pub(super) fn drawing_in(&mut self, file: &mut Script) -> Result<Option<Board>, Stop> {
        let name = &file.file.name;
        let drawing = find_drawing(&mut file.input, &mut self.console)
            .map_err(|error| Stop::unreadable(name, error))?;
        drawing
            .map(|text| {
                text.parse()
                    .map_err(|error| BadDrawing(name.clone(), error).failed())
            })
            .transpose()
    }
}

/// Whether a line of numbers comes before any whole command. A title may come before both.
fn holds_cases(start: &str, table: Table) -> bool {
    let is_command = |line: &str| table.accepts(line) && line.split_whitespace().nth(1).is_some();
    let starts_with_number =
        |line: &str| line.split_whitespace().next().is_some_and(is_all_numbers);
    start
        .lines()
        .take_while(|line| !is_command(line))
        .any(starts_with_number)
}
