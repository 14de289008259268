//! Working out the lines of code that make each change, as values.
//!
//! `api` prints these lines, and the learner's own class runs them. So the two always agree.

use std::mem;

use super::variable::Variables;
use crate::knight::Progress;
use crate::session::{Binding, BoardName, BoardSet, Boards, Change, Edit, ObjectId};
use crate::shell::Event;

/// The most lines that wait because of `quiet`. After that many, each object is filled again.
const MOST_WAITING: usize = 1000;

/// One line of code, in no particular language.
pub(crate) struct Statement {
    /// Any names in the edit have been changed to their variables.
    pub(super) edit: Edit,
    /// The variable of the checkers object that is edited.
    pub(super) variable: String,
    /// Whether an earlier line has declared that variable.
    pub(super) is_declared: bool,
    /// Whether this is the move that has just ended the knight's game.
    pub(super) ends_the_game: bool,
}

/// What is remembered of the lines so far.
#[derive(Default)]
pub(crate) struct Program {
    pub(crate) variables: Variables,
    /// The lines that have been worked out, and not yet printed or run.
    pub(crate) waiting: Vec<Statement>,
}

pub(crate) struct Planner<'a> {
    pub(crate) program: &'a mut Program,
    /// The boards whose present state the lines so far would build.
    pub(crate) built: &'a mut BoardSet,
    pub(crate) boards: &'a Boards,
    /// Whether the language has a line for a statement. If not, the whole board is built again.
    pub(crate) can_write: &'a dyn Fn(&Statement) -> bool,
}

impl Planner<'_> {
    /// The lines that are due after this event.
    pub(crate) fn follow(&mut self, event: &Event) -> Vec<Statement> {
        match event {
            Event::Changed(change) => {
                for board in change.touched().iter() {
                    self.change(board, change);
                }
            }
            Event::Undone(change) | Event::Redone(change) => {
                // Only these two kinds of change can reach an object that is not current.
                if let [] | [Edit::ResetAll] = change.edits() {
                    self.forget(change.boards);
                }
                self.rebuild_all(change.boards);
            }
            Event::Outdated(boards) => {
                self.forget(*boards);
                self.rebuild_all(*boards);
            }
            Event::ApiSwitched => return self.follow(&Event::Outdated(BoardSet::ALL)),
            Event::Quiet(event) => {
                match &**event {
                    Event::Changed(change) => self.change_quietly(change),
                    event => self.forget(event.changed_boards()),
                }
                return Vec::new();
            }
            _ => return Vec::new(),
        }
        mem::take(&mut self.program.waiting)
    }

    /// The lines that must come before a question about this board.
    pub(crate) fn prepare(&mut self, board: BoardName) -> Vec<Statement> {
        if !self.built.has(board) {
            self.rebuild(board, &[]);
        } else if board == BoardName::Checkers {
            self.declare_if_new(self.boards.objects.current());
        }
        mem::take(&mut self.program.waiting)
    }

    /// Adds the lines that make a change to one board. If there are no such lines, it adds the
    /// lines that build the board again.
    fn change(&mut self, board: BoardName, change: &Change) {
        let (made, current) = (change.edits(), self.boards.objects.current());
        let edits: Vec<_> = made.iter().filter(|edit| edit.board() == board).collect();
        let can_write = |edit: &&Edit| (self.can_write)(&self.statement(edit, current, made));
        let has_lines = !edits.is_empty() && edits.iter().all(can_write);
        match edits[..] {
            [edit @ (Edit::Declare(binding) | Edit::Assign(binding))] if has_lines => {
                self.bind(edit, binding);
            }
            [Edit::Declare(binding) | Edit::Assign(binding)] => {
                // A class that cannot be copied gets a new object instead.
                self.program.variables.remove(&binding.name);
                self.rebuild(board, made);
            }
            _ if !has_lines || !self.built.has(board) => self.rebuild(board, made),
            [reset @ Edit::ResetAll] => {
                for id in self.objects_in_use() {
                    self.add(reset, id, made);
                }
            }
            _ => {
                if board == BoardName::Checkers {
                    self.declare_if_new(current);
                }
                for edit in edits {
                    self.add(edit, current, made);
                }
            }
        }
    }

    /// After a quiet change, a single object is filled again when it is next needed. Filling
    /// several objects would hide which is a copy of which, so the real lines are kept, to come
    /// later.
    fn change_quietly(&mut self, change: &Change) {
        let can_wait = self.program.waiting.len() < MOST_WAITING && self.objects_in_use().len() > 1;
        for board in change.touched().iter() {
            if board == BoardName::Checkers && can_wait {
                self.change(board, change);
            } else {
                self.built.set(board, false);
            }
        }
    }

    /// Adds a declaration of the current object, or an assignment to it.
    fn bind(&mut self, edit: &Edit, binding: &Binding) {
        let objects = &self.boards.objects;
        let original = binding
            .original
            .as_ref()
            .and_then(|name| objects.find(name));
        if original == Some(objects.current()) && !self.built.has(BoardName::Checkers) {
            self.rebuild(BoardName::Checkers, &[]);
        }
        self.build_other_objects();
        if let Some(original) = original {
            self.declare_if_new(original);
        }
        if let Edit::Assign(_) = edit {
            self.declare_if_new(objects.current());
        }
        self.add(edit, objects.current(), &[]);
        self.built.set(BoardName::Checkers, true);
    }

    fn forget(&mut self, boards: BoardSet) {
        *self.built = self.built.without(boards);
    }

    fn rebuild_all(&mut self, boards: BoardSet) {
        for board in boards.iter() {
            self.rebuild(board, &[]);
        }
    }

    /// Adds the lines that build a board from nothing, after a command has `made` these edits.
    fn rebuild(&mut self, board: BoardName, made: &[Edit]) {
        if board == BoardName::Checkers {
            self.build_other_objects();
        }
        for edit in Edit::rebuilding(board, self.boards) {
            self.add(&edit, self.boards.objects.current(), made);
        }
        self.built.set(board, true);
    }

    /// Builds the objects that are not current, unless the lines so far have built them.
    fn build_other_objects(&mut self) {
        if self.built.has(BoardName::Checkers) {
            return;
        }
        let current = self.boards.objects.current();
        for id in self
            .objects_in_use()
            .into_iter()
            .filter(|&id| id != current)
        {
            for edit in Edit::rebuilding_object(self.boards.object(id)) {
                self.add(&edit, id, &[]);
            }
        }
    }

    /// The code leaves `board` out until something needs it.
    fn objects_in_use(&self) -> Vec<ObjectId> {
        let is_in_use = |&id: &ObjectId| {
            id != ObjectId::FIRST
                || self.is_declared(id)
                || self.boards.object(id).pieces().next().is_some()
        };
        self.boards.objects.ids().filter(is_in_use).collect()
    }

    fn is_declared(&self, object: ObjectId) -> bool {
        let name = self.boards.objects.name(object);
        self.program.variables.is_declared(name)
    }

    fn declare_if_new(&mut self, object: ObjectId) {
        if !self.is_declared(object) {
            self.add(&Edit::NewCheckersBoard, object, &[]);
        }
    }

    /// Adds the line for an edit. An edit of checkers is to this `object`.
    fn add(&mut self, edit: &Edit, object: ObjectId, made: &[Edit]) {
        let statement = self.statement(edit, object, made);
        self.program.waiting.push(statement);
        if let Edit::NewCheckersBoard | Edit::Declare(_) = edit {
            let name = self.boards.objects.name(object);
            self.program.variables.declare(name);
        }
    }

    fn statement(&self, edit: &Edit, object: ObjectId, made: &[Edit]) -> Statement {
        let variables = &self.program.variables;
        let mut edit = edit.clone();
        if let Edit::Declare(binding) | Edit::Assign(binding) = &mut edit {
            binding.name = variables.of(&binding.name);
            binding.original = binding.original.as_ref().map(|name| variables.of(name));
        }
        let chess = &self.boards.knight;
        let ends_the_game = matches!((&edit, made), (Edit::Move(to), [Edit::Move(last)]) if to == last)
            && chess.progress() != Progress::UnderWay;
        Statement {
            edit,
            variable: variables.of(self.boards.objects.name(object)),
            is_declared: self.is_declared(object),
            ends_the_game,
        }
    }
}
