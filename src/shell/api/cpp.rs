//! Edits and queries as C++, using only the class that the checkers exercise asks for.

use super::dialect::{Context, Dialect};
use super::variable::variable;
use crate::exercise::ANSWER;
use crate::session::{Answer, BoardName, Edit, Query};

pub(super) const DIALECT: Dialect = Dialect {
    name: "cpp",
    title: "C++",
    num_jumps: "numJumps",
    edit,
    query,
    assert,
};

fn edit(edit: &Edit, context: Context<'_>) -> Option<String> {
    use Edit::*;
    let board = context.board;
    Some(match edit {
        NewCheckersBoard if !context.is_declared => format!("Board {board};"),
        NewCheckersBoard | Reset(BoardName::Checkers) | ResetAll => format!("{board}.reset();"),
        // C++ cannot declare a name twice, so the second time it gets a new value.
        Declare(new) => match (new.original.as_deref().map(variable), context.is_declared) {
            (None, false) => format!("Board {board};"),
            (None, true) => format!("{board} = Board();"),
            (Some(original), false) => format!("Board {board} = {original};"),
            (Some(original), true) => format!("{board} = {original};"),
        },
        Add(side, at) => {
            let (who, row, col) = (side.letter(), at.row(), at.col());
            format!("{board}.addChecker('{who}', {row}, {col});")
        }
        Remove(_) | Jump(_) | SetUp(..) => return None,
        NewKnightBoard(_) | Place(_) | Move(_) | NewWindow(_) | Reset(_) => return None,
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
