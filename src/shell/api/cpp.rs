//! Calls as C++, using only the class that the checkers exercise asks for.

use super::{Context, Dialect};
use crate::exercise::ANSWER;
use crate::session::{BoardName, Call};

pub(super) const DIALECT: Dialect = Dialect {
    name: "cpp",
    title: "C++",
    num_jumps: "numJumps",
    spell,
    assert,
};

fn spell(call: &Call, context: Context<'_>) -> Option<String> {
    Some(match call {
        Call::NewCheckersBoard if !context.is_declared => "Board board;".into(),
        Call::NewCheckersBoard | Call::Reset(BoardName::Checkers) | Call::ResetAll => {
            "board.reset();".into()
        }
        Call::Add(side, at) => format!(
            "board.addChecker('{}', {}, {});",
            side.letter(),
            at.row(),
            at.col()
        ),
        Call::NumJumps(at) => format!(r#"std::cout << "{ANSWER}" << board.numJumps{at} << '\n';"#),
        Call::Print(BoardName::Checkers) => "board.print();".into(),
        _ => return None,
    })
}

fn assert(call: &Call, number: u64) -> Option<String> {
    match call {
        Call::NumJumps(at) => Some(format!("assert(board.numJumps{at} == {number});")),
        _ => None,
    }
}
