//! Edits and queries as C++, using only the class that the checkers exercise asks for.

use super::dialect::Dialect;
use super::plan::Statement;
use crate::checkers::{Side, Square};
use crate::exercise::ANSWER;
use crate::session::{Answer, BoardName, Edit, Query};

pub(super) const DIALECT: Dialect = Dialect {
    name: "cpp",
    title: "C++",
    num_jumps: "numJumps",
    statement: spell,
    query,
    assert,
};

/// What one line of C++ does to its variable. Each `&str` is the variable that is copied.
pub(crate) enum CppAction<'a> {
    Construct,
    CopyConstruct(&'a str),
    Assign(&'a str),
    AssignNew,
    Reset,
    AddChecker(Side, Square),
}

impl Statement {
    /// The statement's variable and its action. `None` if the exercise's class has no such method.
    pub(crate) fn in_cpp(&self) -> Option<(&str, CppAction<'_>)> {
        use Edit::*;
        let action = match &self.edit {
            NewCheckersBoard if !self.is_declared => CppAction::Construct,
            NewCheckersBoard | Reset(BoardName::Checkers) | ResetAll => CppAction::Reset,
            Declare(binding) if !self.is_declared => match &binding.original {
                None => CppAction::Construct,
                Some(original) => CppAction::CopyConstruct(original),
            },
            // C++ cannot declare a name twice, so a second declaration becomes an assignment.
            Declare(binding) | Assign(binding) => match &binding.original {
                None => CppAction::AssignNew,
                Some(original) => CppAction::Assign(original),
            },
            Add(side, at) => CppAction::AddChecker(*side, *at),
            Remove(_) | Jump(_) | SetUp(..) => return None,
            NewKnightBoard(_) | Place(_) | Move(_) | NewWindow(_) | Reset(_) => return None,
        };
        Some((&self.variable, action))
    }
}

fn spell(statement: &Statement) -> Option<String> {
    let (board, action) = statement.in_cpp()?;
    Some(match action {
        CppAction::Construct => format!("Board {board};"),
        CppAction::CopyConstruct(original) => format!("Board {board} = {original};"),
        CppAction::Assign(original) => format!("{board} = {original};"),
        CppAction::AssignNew => format!("{board} = Board();"),
        CppAction::Reset => format!("{board}.reset();"),
        CppAction::AddChecker(side, at) => {
            let (who, row, col) = (side.letter(), at.row(), at.col());
            format!("{board}.addChecker('{who}', {row}, {col});")
        }
    })
}

fn query(query: Query, _: &Answer, board: &str) -> Option<String> {
    use Query::*;
    Some(match query {
        NumJumps(at) => format!(r#"std::cout << "{ANSWER}" << {board}.numJumps{at} << '\n';"#),
        Print(BoardName::Checkers) => format!("{board}.print();"),
        Print(_) | Preview(_) | Moves | Progress | Tour(..) | RestOfTour | Hint => return None,
        LegalJumps | Path(_) | Trace(..) | StartWalk(_) | Step | StepBack => return None,
    })
}

fn assert(query: Query, number: u64, board: &str) -> Option<String> {
    let Query::NumJumps(at) = query else {
        return None;
    };
    Some(format!("assert({board}.numJumps{at} == {number});"))
}
