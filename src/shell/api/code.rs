//! Choosing the lines of code to show for each event.

use std::io;

use super::Api;
use super::dialect::Context;
use crate::console::{Console, Role};
use crate::knight::Progress;
use crate::session::{BoardName, BoardSet, Boards, Change, Edit, Query};
use crate::shell::Event;

pub(in crate::shell) struct CodeWriter<'a> {
    pub(in crate::shell) api: &'a mut Api,
    pub(in crate::shell) boards: &'a Boards,
    /// The names of the dialects whose lines have declared a checkers board.
    pub(in crate::shell) declared: &'a mut Vec<&'static str>,
    pub(in crate::shell) console: &'a mut Console,
}

impl CodeWriter<'_> {
    /// Writes the lines that go before this event's own output.
    pub(in crate::shell) fn write(&mut self, event: &Event) -> io::Result<()> {
        let dialect = self.api.dialect();
        match event {
            Event::Changed(change) => self.change(change),
            Event::Answered(query, answer, _) => self.ask(*query, (dialect.query)(*query, answer)),
            Event::Verified(Some(query), number) => {
                self.ask(*query, (dialect.assert)(*query, *number))
            }
            Event::Undone(change) | Event::Redone(change) => self.rebuild_all(change.boards),
            Event::Outdated(boards) => self.rebuild_all(*boards),
            Event::ChangedQuietly(boards) => {
                self.api.built = self.api.built.without(*boards);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Writes the lines that make a change, or else those that rebuild the boards that it changed.
    fn change(&mut self, change: &Change) -> io::Result<()> {
        for board in change.touched().iter() {
            let edits = change.edits().iter().filter(|edit| edit.board() == board);
            let lines = Vec::from_iter(edits.map(|edit| self.spell(edit, change.edits())));
            if lines.is_empty() || lines.contains(&None) || !self.api.built.has(board) {
                self.rebuild(board, change.edits())?;
            } else {
                lines.iter().flatten().try_for_each(|it| self.line(it))?;
            }
        }
        Ok(())
    }

    fn ask(&mut self, query: Query, line: Option<String>) -> io::Result<()> {
        let Some(line) = line else { return Ok(()) };
        if !self.api.built.has(query.board()) {
            self.rebuild(query.board(), &[])?;
        }
        self.line(&line)
    }

    fn rebuild_all(&mut self, boards: BoardSet) -> io::Result<()> {
        self.api.built = self.api.built.without(boards);
        boards.iter().try_for_each(|board| self.rebuild(board, &[]))
    }

    /// Writes the lines that build a board from nothing, after a command has `made` these edits.
    fn rebuild(&mut self, board: BoardName, made: &[Edit]) -> io::Result<()> {
        self.api.built.set(board, false);
        for edit in Edit::rebuilding(board, self.boards) {
            if let Some(line) = self.spell(&edit, made) {
                self.line(&line)?;
            }
        }
        let name = self.api.dialect().name;
        if board == BoardName::Checkers && !self.declared.contains(&name) {
            self.declared.push(name);
        }
        self.api.built.set(board, true);
        Ok(())
    }

    fn spell(&self, edit: &Edit, made: &[Edit]) -> Option<String> {
        let dialect = self.api.dialect();
        let chess = &self.boards.knight;
        let has_ended = matches!(made, [Edit::Move(_)]) && chess.progress() != Progress::UnderWay;
        let context = Context {
            is_declared: self.declared.contains(&dialect.name),
            last_move: chess.knight().filter(|_| has_ended),
        };
        (dialect.edit)(edit, context)
    }

    fn line(&mut self, code: &str) -> io::Result<()> {
        let label = self.api.dialect().name;
        self.console
            .say(Role::Code, format_args!("{label}> {code}"))
    }
}
