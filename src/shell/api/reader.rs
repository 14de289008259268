//! Turning the steps of the log into statements.
//!
//! `api` prints these statements, and the learner's own class runs them. So the two agree.

use std::mem;
use std::rc::Rc;

use super::cpp;
use super::dialect::Dialect;
use super::log::{ObjectLog, Snapshot};
use super::statement::{Action, Origin, Statement};
use super::step::{Object, Step, Work};
use super::variable::Variables;
use crate::checkers::Board;
use crate::session::Boards;
use crate::text::{Quoted, joined};

/// Which calls of the log a reader wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Calls {
    All,
    WithoutOldQuestions,
    /// Only what matters to a class that is right. So there are no old questions, and every new
    /// object is declared alike.
    ForRightClass,
}

/// One reader of the log, and what its statements so far have declared.
pub(crate) struct LogReader {
    dialect: &'static Dialect,
    variables: Variables,
    /// How much of the log has been read. `None` if it must be read from its start.
    position: Option<usize>,
    /// The snapshot from which the statements began, with new objects. `None` if they have left
    /// out any call since then.
    beginning: Option<Rc<Snapshot>>,
    /// The statements that have been worked out, and not yet printed or run.
    statements: Vec<Statement>,
    /// A sentence that says so, if those statements fill objects in place of earlier calls.
    note_on_filling: Option<String>,
}

impl LogReader {
    pub(super) fn new(dialect: &'static Dialect) -> Self {
        Self {
            dialect,
            variables: Variables::default(),
            position: None,
            beginning: None,
            statements: Vec::new(),
            note_on_filling: None,
        }
    }

    /// A reader whose statements are for C++, and begin with this snapshot.
    pub(crate) fn in_cpp(beginning: &Snapshot) -> Self {
        let mut reader = Self::new(&cpp::DIALECT);
        reader.read_snapshot(beginning);
        reader
    }

    pub(in crate::shell) fn go_to_the_start(&mut self) {
        (self.position, self.beginning) = (None, None);
    }

    pub(super) fn skip_to_the_last_command(&mut self, log: &ObjectLog) {
        if self.position != Some(log.latest_position) {
            (self.position, self.beginning) = (Some(log.latest_position), None);
        }
    }

    /// Adds the statements for the steps that have not been read yet.
    pub(crate) fn catch_up(&mut self, log: &ObjectLog, calls: Calls) {
        if !self.position.is_some_and(|read| log.reaches_back_to(read)) {
            self.beginning = self.variables.is_empty().then(|| Rc::clone(log.start()));
            self.read_snapshot(log.start());
        }
        for (position, step) in log.since(self.position.unwrap_or_default()) {
            let origin = match step.is_quiet {
                true => Origin::Quiet,
                false if position >= log.latest_position => Origin::Latest,
                false => Origin::Earlier,
            };
            match step.work {
                Work::Call(Action::Ask(_)) if calls != Calls::All && origin != Origin::Latest => {
                    self.beginning = None;
                }
                Work::Call(Action::DeclareZeroed) if calls == Calls::ForRightClass => {
                    self.beginning = None;
                    self.call(&step.object, &Action::Declare(None), origin);
                }
                _ => self.add_step(step, origin),
            }
        }
        self.position = Some(log.end());
    }

    /// Adds the calls of a class whose objects were made from this snapshot. If the statements so
    /// far are not what those objects got, they begin again with new variables.
    pub(super) fn catch_up_with_class(&mut self, log: &ObjectLog, beginning: Rc<Snapshot>) {
        if !self
            .beginning
            .as_ref()
            .is_some_and(|own| Rc::ptr_eq(own, &beginning))
        {
            self.variables.forget_objects();
            self.position = None;
            if log.reaches_back_to(beginning.position) {
                self.read_snapshot(&beginning);
            }
        }
        self.catch_up(log, Calls::All);
        self.beginning = Some(beginning);
    }

    /// Skips the rest of the log, and adds statements that fill each object by itself.
    pub(super) fn fill_each_object(&mut self, log: &ObjectLog, boards: &Boards) {
        for step in Step::fill_each(Work::Fill, boards) {
            self.add_step(&step, Origin::Earlier);
        }
        (self.position, self.beginning) = (Some(log.end()), None);
    }

    /// The variable of the current object. It is declared now if it has none yet.
    pub(super) fn current_variable(&mut self, boards: &Boards) -> String {
        let object = Object::at(boards.objects.current(), boards);
        self.fill_if_different(&object, &boards.checkers, Origin::Earlier)
    }

    pub(crate) fn take_statements(&mut self) -> Vec<Statement> {
        mem::take(&mut self.statements)
    }

    pub(crate) fn take_note_on_filling(&mut self) -> Option<String> {
        self.note_on_filling.take()
    }

    fn read_snapshot(&mut self, snapshot: &Snapshot) {
        if snapshot.position > 0 {
            let copies = snapshot.copies.iter();
            let lost = copies.filter(|copy| self.variables.get(copy.serial).is_none());
            self.note_on_filling = Some(note_on_filling(lost.collect()));
        }
        for step in &snapshot.fills {
            self.add_step(step, Origin::Earlier);
        }
        self.position = Some(snapshot.position);
    }

    fn add_step(&mut self, step: &Step, origin: Origin) {
        let object = &step.object;
        if step.is_optional && self.variables.get(object.serial).is_none() {
            return;
        }
        match &step.work {
            Work::Call(action) => self.call(object, action, origin),
            Work::Fill(pieces) => drop(self.fill(object, pieces, origin)),
            Work::FillIfDifferent(pieces) => drop(self.fill_if_different(object, pieces, origin)),
        }
    }

    fn call(&mut self, object: &Object, action: &Action<Object>, origin: Origin) {
        let pieces = self.pieces_after(object, action);
        let action = action.map(|original| self.fill_if_different(original, &pieces, origin));
        let variable = match (&action, self.variables.get(object.serial)) {
            (Action::Declare(_) | Action::DeclareZeroed, _) => self.declare(object),
            (_, Some(variable)) => variable.name.clone(),
            (_, None) => self.fill(object, &Board::new(), origin),
        };
        let statement = Statement {
            variable,
            action,
            pieces,
            origin,
        };
        let is_question = matches!(statement.action, Action::Ask(_));
        if is_question || (self.dialect.statement)(&statement).is_some() {
            self.variables.set_pieces(object.serial, &statement.pieces);
            self.statements.push(statement);
        } else {
            self.fill(object, &statement.pieces, origin);
        }
    }

    /// The log has only the calls, so each reader works out the pieces for itself.
    fn pieces_after(&self, object: &Object, action: &Action<Object>) -> Board {
        let pieces_of = |object: &Object| {
            let variable = self.variables.get(object.serial);
            variable.map_or_else(Board::new, |variable| variable.pieces.clone())
        };
        let mut pieces = pieces_of(object);
        // The session has accepted each of these calls, so none is refused here.
        match action {
            Action::Declare(Some(original)) | Action::Assign(Some(original)) => {
                pieces = pieces_of(original);
            }
            Action::Declare(None)
            | Action::Assign(None)
            | Action::DeclareZeroed
            | Action::Reset => pieces.reset(),
            Action::Add(side, at) => _ = pieces.add_checker(side.letter(), at.row(), at.col()),
            Action::Remove(at) => _ = pieces.remove_checker(at.row(), at.col()),
            Action::Jump(to) => _ = pieces.jump(to.row(), to.col()),
            Action::Ask(_) => {}
        }
        pieces
    }

    /// Returns the object's variable.
    fn fill_if_different(&mut self, object: &Object, pieces: &Board, origin: Origin) -> String {
        match self.variables.get(object.serial) {
            Some(variable) if variable.pieces == *pieces => variable.name.clone(),
            _ => self.fill(object, pieces, origin),
        }
    }

    /// Returns the object's variable.
    fn fill(&mut self, object: &Object, pieces: &Board, origin: Origin) -> String {
        let (variable, empty) = match self.variables.get(object.serial) {
            Some(variable) if !self.dialect.can_declare_again => {
                (variable.name.clone(), Action::Reset)
            }
            _ => (self.declare(object), Action::Declare(None)),
        };
        let adds = pieces.pieces().map(|(side, at)| Action::Add(side, at));
        let statement = |action| Statement {
            variable: variable.clone(),
            action,
            pieces: pieces.clone(),
            origin,
        };
        self.statements
            .extend([empty].into_iter().chain(adds).map(statement));
        self.variables.set_pieces(object.serial, pieces);
        variable
    }

    fn declare(&mut self, object: &Object) -> String {
        match self.dialect.can_declare_again {
            true => self.variables.declare_again(object),
            false => self.variables.declare(object),
        }
    }
}

fn note_on_filling(lost_copies: Vec<&Object>) -> String {
    let names = joined(lost_copies.iter().map(|copy| Quoted::new(&copy.name)), ", ");
    let end = match lost_copies.len() {
        0 => String::new(),
        1 => format!(", so {names} is no longer a copy"),
        _ => format!(", so {names} are no longer copies"),
    };
    format!("In place of the earlier calls, gridsh has filled each object by itself{end}.")
}
