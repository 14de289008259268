//! Choosing the lines of code to show for each event.

use std::collections::BTreeSet;
use std::io;

use super::Api;
use super::dialect::Context;
use super::variable::variable;
use crate::console::{Console, Role};
use crate::knight::Progress;
use crate::session::{BoardName, BoardSet, Boards, Change, Edit, ObjectId, Query};
use crate::shell::Event;

/// The checkers variables that the printed lines have declared, each after its language's name.
pub(in crate::shell) type Declared = BTreeSet<(&'static str, String)>;

pub(in crate::shell) struct CodeWriter<'a> {
    pub(in crate::shell) api: &'a mut Api,
    pub(in crate::shell) boards: &'a Boards,
    pub(in crate::shell) declared: &'a mut Declared,
    pub(in crate::shell) console: &'a mut Console,
}

impl CodeWriter<'_> {
    /// Writes the lines that go before this event's own output.
    pub(in crate::shell) fn write(&mut self, event: &Event) -> io::Result<()> {
        let dialect = self.api.dialect();
        let board = self.variable(self.boards.objects.current());
        match event {
            Event::Changed(change) => self.change(change),
            Event::Answered(query, answer, _) => {
                self.ask(*query, (dialect.query)(*query, answer, &board))
            }
            Event::Verified(Some(query), number) => {
                self.ask(*query, (dialect.assert)(*query, *number, &board))
            }
            Event::Undone(change) | Event::Redone(change) => {
                // Only these two kinds of change can reach an object that is not current.
                if let [] | [Edit::ResetAll] = change.edits() {
                    self.forget(change.boards);
                }
                self.rebuild_all(change.boards)
            }
            Event::Outdated(boards) => {
                self.forget(*boards);
                self.rebuild_all(*boards)
            }
            Event::ChangedQuietly(boards) => {
                self.forget(*boards);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Writes the lines that make a change, or else those that rebuild the boards that it changed.
    fn change(&mut self, change: &Change) -> io::Result<()> {
        let made = change.edits();
        for board in change.touched().iter() {
            let edits: Vec<_> = made.iter().filter(|edit| edit.board() == board).collect();
            let current = self.boards.objects.current();
            let is_spelled = |edit: &&Edit| self.spell(edit, current, made).is_some();
            let has_lines = !edits.is_empty() && edits.iter().all(is_spelled);
            match edits[..] {
                [Edit::Declare(new)] if self.is_another_object(new.original.as_deref()) => {
                    self.build_other_objects()?;
                    self.edit(edits[0], current, made)?;
                    self.api.built.set(board, true);
                }
                _ if !has_lines || !self.api.built.has(board) => self.rebuild(board, made)?,
                [reset @ Edit::ResetAll] => {
                    for id in self.boards.objects.ids() {
                        self.edit(reset, id, made)?;
                    }
                }
                _ => {
                    for edit in edits {
                        self.edit(edit, current, made)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Whether a new object is empty, or is a copy of an object that is still there.
    fn is_another_object(&self, original: Option<&str>) -> bool {
        let objects = &self.boards.objects;
        original.is_none_or(|name| {
            objects
                .declared(name)
                .is_some_and(|id| id != objects.current())
        })
    }

    fn ask(&mut self, query: Query, line: Option<String>) -> io::Result<()> {
        let Some(line) = line else { return Ok(()) };
        if !self.api.built.has(query.board()) {
            self.rebuild(query.board(), &[])?;
        }
        self.line(&line)
    }

    fn forget(&mut self, boards: BoardSet) {
        self.api.built = self.api.built.without(boards);
    }

    fn rebuild_all(&mut self, boards: BoardSet) -> io::Result<()> {
        boards.iter().try_for_each(|board| self.rebuild(board, &[]))
    }

    /// Writes the lines that build a board from nothing, after a command has `made` these edits.
    fn rebuild(&mut self, board: BoardName, made: &[Edit]) -> io::Result<()> {
        if board == BoardName::Checkers {
            self.build_other_objects()?;
        }
        self.api.built.set(board, false);
        for edit in Edit::rebuilding(board, self.boards) {
            self.edit(&edit, self.boards.objects.current(), made)?;
        }
        self.api.built.set(board, true);
        Ok(())
    }

    /// Builds the objects that are not current, unless the lines so far have built them.
    fn build_other_objects(&mut self) -> io::Result<()> {
        if self.api.built.has(BoardName::Checkers) {
            return Ok(());
        }
        let objects = &self.boards.objects;
        for id in objects.ids().filter(|&id| id != objects.current()) {
            for edit in Edit::rebuilding_object(self.boards.object(id)) {
                self.edit(&edit, id, &[])?;
            }
        }
        Ok(())
    }

    /// Writes the line for an edit, if there is one. An edit of checkers is to this `object`.
    fn edit(&mut self, edit: &Edit, object: ObjectId, made: &[Edit]) -> io::Result<()> {
        if let Some(line) = self.spell(edit, object, made) {
            self.line(&line)?;
        }
        if let Edit::NewCheckersBoard | Edit::Declare(_) = edit {
            let language = self.api.dialect().name;
            self.declared.insert((language, self.variable(object)));
        }
        Ok(())
    }

    fn spell(&self, edit: &Edit, object: ObjectId, made: &[Edit]) -> Option<String> {
        let dialect = self.api.dialect();
        let chess = &self.boards.knight;
        let has_ended = matches!(made, [Edit::Move(_)]) && chess.progress() != Progress::UnderWay;
        let board = self.variable(object);
        let context = Context {
            board: &board,
            is_declared: self.declared.contains(&(dialect.name, board.clone())),
            last_move: chess.knight().filter(|_| has_ended),
        };
        (dialect.edit)(edit, context)
    }

    fn variable(&self, object: ObjectId) -> String {
        variable(self.boards.objects.name(object))
    }

    fn line(&mut self, code: &str) -> io::Result<()> {
        let label = self.api.dialect().name;
        self.console
            .say(Role::Code, format_args!("{label}> {code}"))
    }
}
