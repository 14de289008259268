//! `api`: the code behind each command, as lines that compile together.

mod rust;

use std::io;

use super::Part;
use super::show::Printer;
use crate::console::Role;
use crate::session::{BoardName, Call};

/// The first is the one that a session starts with.
static LANGUAGES: [&Language; 1] = [&rust::LANGUAGE];

pub(crate) struct Language {
    /// Its lines start with this and `> `.
    pub(super) name: &'static str,
    /// The line for a call, given what its command shows. A change with no line rebuilds the board.
    spell: fn(&Call, &[Part]) -> Option<String>,
    /// The line that checks that a call has this answer.
    assert: fn(&Call, u64) -> Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Api {
    language: &'static Language,
    pub(crate) is_on: bool,
    /// For each board, whether the lines shown so far build it as it now is. `quiet` can change
    /// a board unseen; it is then built afresh the next time that a line needs it.
    is_built: [bool; 3],
}

impl Default for Api {
    fn default() -> Self {
        Self {
            language: LANGUAGES[0],
            is_on: false,
            is_built: [false; 3],
        }
    }
}

impl Api {
    /// Switched on or off, with nothing shown yet.
    pub(crate) fn restarted(self, is_on: bool) -> Self {
        Self {
            is_on,
            is_built: [false; 3],
            ..self
        }
    }

    /// Goes back to `earlier`. A board that has changed unseen since then must be built afresh.
    pub(super) fn roll_back(&mut self, earlier: Self) {
        let is_built = [0, 1, 2].map(|board| self.is_built[board] && earlier.is_built[board]);
        *self = Self {
            is_built,
            ..earlier
        };
    }
}

impl Printer<'_> {
    /// Shows the lines that make these changes, or else those that rebuild the `changed` boards.
    pub(super) fn changes_in_code(
        &mut self,
        calls: &[Call],
        changed: impl Iterator<Item = BoardName> + Clone,
        outcome: &[Part],
    ) -> io::Result<()> {
        for board in BoardName::ALL {
            let is_its = |call: &&Call| !call.is_question() && call.board() == Some(board);
            let (api, its_calls) = (self.view.api, calls.iter().filter(is_its));
            let has_calls = its_calls.clone().next().is_some();
            let lines = its_calls.map(|call| (api.language.spell)(call, outcome));
            if has_calls
                && self.shows_code()
                && api.is_built[board as usize]
                && let Some(lines) = lines.collect::<Option<Vec<_>>>()
            {
                lines.iter().try_for_each(|line| self.code(line))?;
            } else if has_calls || changed.clone().any(|other| other == board) {
                self.rebuild(board, outcome)?;
            }
        }
        Ok(())
    }

    /// Shows the lines that build these boards from nothing.
    pub(crate) fn rebuild_in_code(&mut self, boards: &[BoardName]) -> io::Result<()> {
        boards
            .iter()
            .try_for_each(|&board| self.rebuild(board, &[]))
    }

    /// Shows the line behind a part of an outcome, if it has one.
    pub(super) fn part_in_code(&mut self, part: &Part) -> io::Result<()> {
        let api = self.view.api;
        let (call, line) = match part {
            _ if !self.shows_code() => return Ok(()),
            Part::Reply(reply) if reply.call.is_question() => (
                &reply.call,
                (api.language.spell)(&reply.call, std::slice::from_ref(part)),
            ),
            Part::Held(call, number) => (call, (api.language.assert)(call, *number)),
            _ => return Ok(()),
        };
        let (Some(board), Some(line)) = (call.board(), line) else {
            return Ok(());
        };
        if !api.is_built[board as usize] {
            self.rebuild(board, &[])?;
        }
        self.code(&line)
    }

    fn rebuild(&mut self, board: BoardName, outcome: &[Part]) -> io::Result<()> {
        self.view.api.is_built[board as usize] = false;
        if self.shows_code() {
            let spell = self.view.api.language.spell;
            for line in
                Call::rebuilding(board, self.boards).filter_map(|call| spell(&call, outcome))
            {
                self.code(&line)?;
            }
            self.view.api.is_built[board as usize] = true;
        }
        Ok(())
    }

    fn shows_code(&self) -> bool {
        self.view.api.is_on && !self.mode.is_quiet
    }

    fn code(&mut self, line: &str) -> io::Result<()> {
        let name = self.view.api.language.name;
        self.console.say(Role::Code, format_args!("{name}> {line}"))
    }
}
