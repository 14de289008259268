//! Turning the steps of the log into statements.
//!
//! `api` prints these statements, and the learner's own class runs them. So the two agree.

use std::mem;

use super::cpp;
use super::dialect::Dialect;
use super::log::{Object, ObjectLog, Step, Work};
use super::statement::{Action, Origin, Statement};
use super::variable::Variables;
use crate::checkers::Board;
use crate::session::Boards;
use crate::text::{Quoted, joined};

/// One reader of the log, and what its statements so far have declared.
pub(crate) struct Program {
    dialect: &'static Dialect,
    variables: Variables,
    /// How much of the log has been read. `None` if it must be read from its start.
    position: Option<usize>,
    /// The statements that have been worked out, and not yet printed or run.
    statements: Vec<Statement>,
    /// The names of the copies that those statements fill piece by piece.
    lost_copies: Vec<Quoted>,
}

impl Program {
    pub(super) fn new(dialect: &'static Dialect) -> Self {
        Self {
            dialect,
            variables: Variables::default(),
            position: None,
            statements: Vec::new(),
            lost_copies: Vec::new(),
        }
    }

    pub(crate) fn in_cpp() -> Self {
        Self::new(&cpp::DIALECT)
    }

    pub(crate) fn is_at_the_start(&self) -> bool {
        self.position.is_none()
    }

    pub(in crate::shell) fn go_to_the_start(&mut self) {
        self.position = None;
    }

    pub(super) fn skip_to_the_last_command(&mut self, log: &ObjectLog) {
        self.position = Some(log.latest_position);
    }

    /// Adds the statements for the steps that have not been read yet.
    pub(crate) fn catch_up(&mut self, log: &ObjectLog, boards: &Boards) {
        let position = match self.position.filter(|&read| log.since(read).is_some()) {
            Some(position) => position,
            None => {
                let (steps, position) = log.start();
                self.note_lost_copies(log, position, boards);
                steps
                    .iter()
                    .for_each(|step| self.add_step(step, Origin::Earlier));
                position
            }
        };
        for (position, step) in (position..).zip(log.since(position).unwrap_or_default()) {
            let origin = match step.is_quiet {
                true => Origin::Quiet,
                false if position >= log.latest_position => Origin::Latest,
                false => Origin::Earlier,
            };
            self.add_step(step, origin);
        }
        self.position = Some(log.end());
    }

    /// Skips the rest of the log, and adds statements that fill each object by itself.
    pub(crate) fn fill_each_object(&mut self, log: &ObjectLog, boards: &Boards) {
        self.note_lost_copies(log, log.end(), boards);
        for step in Step::for_each_object(&Work::Fill, boards) {
            self.add_step(&step, Origin::Earlier);
        }
        self.position = Some(log.end());
    }

    /// The variable of the current object. It is declared now if it has none yet.
    pub(crate) fn current_variable(&mut self, boards: &Boards) -> String {
        let object = Object::at(boards.objects.current(), boards);
        self.fill_if_different(&object, &boards.checkers, Origin::Earlier)
    }

    pub(crate) fn take_statements(&mut self) -> Vec<Statement> {
        mem::take(&mut self.statements)
    }

    /// A sentence that names the copies which have been filled piece by piece, if any have.
    pub(crate) fn take_note_on_copies(&mut self) -> Option<String> {
        let names = mem::take(&mut self.lost_copies);
        let end = match names.len() {
            0 => return None,
            1 => "is no longer a copy",
            _ => "are no longer copies",
        };
        let names = joined(names, ", ");
        Some(format!(
            "gridsh has filled each object by itself, so {names} {end}."
        ))
    }

    fn note_lost_copies(&mut self, log: &ObjectLog, position: usize, boards: &Boards) {
        for id in boards.objects.ids() {
            let serial = boards.objects.serial(id);
            if log.was_copied_before(position, serial) && self.variables.get(serial).is_none() {
                self.lost_copies.push(Quoted::new(boards.objects.name(id)));
            }
        }
    }

    fn add_step(&mut self, step: &Step, origin: Origin) {
        let Step { object, pieces, .. } = step;
        if step.is_optional && self.variables.get(object.serial).is_none() {
            return;
        }
        match &step.work {
            Work::Call(action) => self.call(object, action, pieces, origin),
            Work::Fill => drop(self.fill(object, pieces, origin)),
            Work::FillIfDifferent => drop(self.fill_if_different(object, pieces, origin)),
        }
    }

    fn call(&mut self, object: &Object, action: &Action<Object>, pieces: &Board, origin: Origin) {
        let action = action.map(|original| self.fill_if_different(original, pieces, origin));
        let variable = match (&action, self.variables.get(object.serial)) {
            (Action::Declare(_), _) => self.declare(object),
            (_, Some(variable)) => variable.name.clone(),
            (_, None) => self.fill(object, &Board::new(), origin),
        };
        let statement = Statement {
            variable,
            action,
            pieces: pieces.clone(),
            origin,
        };
        let is_question = matches!(statement.action, Action::Ask(_));
        if is_question || (self.dialect.statement)(&statement).is_some() {
            self.variables.set_pieces(object.serial, pieces);
            self.statements.push(statement);
        } else {
            self.fill(object, pieces, origin);
        }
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
