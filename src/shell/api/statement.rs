//! One line of code about a checkers object, in no particular language.

use crate::checkers::{Board, Side, Square};

/// What is done to an object. A `T` is the object that is copied. With none, the value is a new,
/// empty board.
#[derive(Clone)]
pub(crate) enum Action<T> {
    Declare(Option<T>),
    /// `Board b{}`, in which C++ sets the members to zero if the class has no constructor.
    DeclareZeroed,
    Assign(Option<T>),
    Reset,
    Add(Side, Square),
    Remove(Square),
    Jump(Square),
    Ask(Question),
}

/// A call that should change nothing. It changes a learner's object if the method has a bug.
#[derive(Clone, Copy)]
pub(crate) enum Question {
    /// A call of `numJumps` whose answer is printed.
    Jumps(Square),
    /// A call of `numJumps` whose answer is only compared.
    Expect(Square),
    Print,
}

impl<T> Action<T> {
    pub(super) fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Action<U> {
        match *self {
            Self::Declare(ref original) => Action::Declare(original.as_ref().map(&mut convert)),
            Self::Assign(ref original) => Action::Assign(original.as_ref().map(&mut convert)),
            Self::DeclareZeroed => Action::DeclareZeroed,
            Self::Reset => Action::Reset,
            Self::Add(side, at) => Action::Add(side, at),
            Self::Remove(at) => Action::Remove(at),
            Self::Jump(to) => Action::Jump(to),
            Self::Ask(question) => Action::Ask(question),
        }
    }
}

pub(crate) struct Statement {
    pub(crate) variable: String,
    pub(crate) action: Action<String>,
    /// What the object should hold after the statement, or after the filling that it is part of.
    pub(crate) pieces: Board,
    pub(crate) origin: Origin,
}

/// Which command a statement comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The last command that changed an object or asked about one.
    Latest,
    Earlier,
    /// Any command that was run under `quiet`.
    Quiet,
}
