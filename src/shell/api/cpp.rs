//! Edits and queries as C++, using only the class that the checkers exercise asks for.

use super::dialect::Dialect;
use super::statement::{Action, Question, Statement};
use crate::exercise::ANSWER;
use crate::session::{Answer, BoardName, Query};

pub(super) const DIALECT: Dialect = Dialect {
    name: "cpp",
    title: "C++",
    num_jumps: "numJumps",
    can_declare_again: false,
    statement,
    edit: |_| None,
    last_move: |_| None,
    query,
    assert,
};

fn statement(statement: &Statement) -> Option<String> {
    let board = &statement.variable;
    Some(match &statement.action {
        Action::Declare(None) => format!("Board {board};"),
        Action::Declare(Some(original)) => format!("Board {board} = {original};"),
        Action::DeclareZeroed => format!("Board {board}{{}};"),
        Action::Assign(None) => format!("{board} = Board();"),
        Action::Assign(Some(original)) => format!("{board} = {original};"),
        Action::Reset => format!("{board}.reset();"),
        Action::Add(side, at) => {
            let (who, row, col) = (side.letter(), at.row(), at.col());
            format!("{board}.addChecker('{who}', {row}, {col});")
        }
        Action::Ask(question) => call(*question, board),
        Action::Remove(_) | Action::Jump(_) => return None,
    })
}

fn call(question: Question, board: &str) -> String {
    match question {
        Question::Jumps(at) => {
            format!(r#"std::cout << "{ANSWER}" << {board}.numJumps{at} << '\n';"#)
        }
        Question::Expect(at) => format!("{board}.numJumps{at};"),
        Question::Print => format!("{board}.print();"),
    }
}

fn query(query: Query, _: &Answer, board: &str) -> Option<String> {
    use Query::*;
    Some(match query {
        NumJumps(at) => call(Question::Jumps(at), board),
        Print(BoardName::Checkers) => call(Question::Print, board),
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
