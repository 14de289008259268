//! `api on`: the Rust behind each command, as lines that compile together.

use std::fmt::{self, Display};
use std::io;

use super::{BoardName, Call, Session};
use crate::console::{Console, Role};

#[derive(Clone, Copy, Default)]
pub(crate) struct Rust {
    pub(crate) is_on: bool,
    /// For each board, whether the lines shown so far build it as it now is. `quiet` can change
    /// a board unseen; it is then built afresh the next time that a line needs it.
    is_built: [bool; 3],
}

impl Rust {
    /// After a rollback: a board that had changed unseen by then must be built afresh too.
    pub(super) fn invalidate(&mut self, latest: Self) {
        for (is_built, still) in self.is_built.iter_mut().zip(latest.is_built) {
            *is_built &= still;
        }
    }

    /// Switched on, with nothing shown yet.
    pub(crate) fn on() -> Self {
        Self {
            is_on: true,
            is_built: [false; 3],
        }
    }
}

/// What a command with an answer asked. Displays as a Rust expression.
#[derive(Clone, Copy)]
pub(crate) enum Question {
    Jumps(usize, usize),
    Moves,
}

impl Question {
    pub(crate) fn board(self) -> BoardName {
        match self {
            Self::Jumps(..) => BoardName::Checkers,
            Self::Moves => BoardName::Knight,
        }
    }
}

impl Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jumps(row, col) => write!(f, "board.num_jumps({row}, {col})?"),
            Self::Moves => write!(f, "chess.moves()?.len()"),
        }
    }
}

impl Session {
    /// Shows a line that has just changed `board`.
    pub(in crate::shell) fn show_change(
        &mut self,
        board: BoardName,
        line: impl Display,
    ) -> io::Result<()> {
        if self.shows_rust() && self.state.view.rust.is_built[board as usize] {
            show(&mut self.console, line)
        } else {
            self.show_replaced(&[board])
        }
    }

    /// Shows the knight's latest move as `line`, even if the board must first be built afresh.
    pub(in crate::shell) fn show_last_move(&mut self, line: impl Display) -> io::Result<()> {
        let last = self.state.boards.knight.retreat();
        let shown = self.show_use(BoardName::Knight, line);
        last.into_iter()
            .for_each(|square| self.state.boards.knight.advance(square));
        self.state.view.rust.is_built[BoardName::Knight as usize] &= self.shows_rust();
        shown
    }

    /// Shows a line that only looks at `board`. Looking gives it the focus.
    pub(in crate::shell) fn show_use(
        &mut self,
        board: BoardName,
        line: impl Display,
    ) -> io::Result<()> {
        self.state.view.focus = board;
        if !self.shows_rust() {
            return Ok(());
        }
        if !self.state.view.rust.is_built[board as usize] {
            self.show_replaced(&[board])?;
        }
        show(&mut self.console, line)
    }

    /// Shows the lines that build these boards from nothing.
    pub(in crate::shell) fn show_replaced(&mut self, boards: &[BoardName]) -> io::Result<()> {
        for &board in boards {
            self.state.view.rust.is_built[board as usize] = false;
        }
        if !self.shows_rust() {
            return Ok(());
        }
        for &board in boards {
            for call in Call::rebuilding(board, &self.state.boards) {
                show(&mut self.console, call.rust())?;
            }
            self.state.view.rust.is_built[board as usize] = true;
        }
        Ok(())
    }

    fn shows_rust(&self) -> bool {
        self.state.view.rust.is_on && !self.console.muted
    }
}

fn show(console: &mut Console, line: impl Display) -> io::Result<()> {
    console.say(Role::Code, format_args!("rust> {line}"))
}
