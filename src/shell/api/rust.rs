//! Edits and queries as Rust. With full paths and shadowing, any series of the lines compiles.

use super::dialect::Dialect;
use super::statement::{Action, Statement};
use crate::exercise::ANSWER;
use crate::session::{Answer, BoardName, Edit, Query};

pub(super) const DIALECT: Dialect = Dialect {
    name: "rust",
    title: "Rust",
    num_jumps: "num_jumps",
    can_declare_again: true,
    statement,
    edit,
    last_move: |to| {
        Some(format!(
            "let progress = chess.move_to({}, {})?;",
            to.x, to.y
        ))
    },
    query,
    assert,
};

const NEW_BOARD: &str = "gridsh::checkers::Board::new()";

fn statement(statement: &Statement) -> Option<String> {
    let board = &statement.variable;
    let value = |original: &Option<String>| match original {
        None => NEW_BOARD.to_owned(),
        Some(original) => format!("{original}.clone()"),
    };
    Some(match &statement.action {
        Action::Declare(original) => format!("let mut {board} = {};", value(original)),
        Action::DeclareZeroed => format!("let mut {board} = {NEW_BOARD};"),
        Action::Assign(original) => format!("{board} = {};", value(original)),
        Action::Reset => format!("{board}.reset();"),
        Action::Add(side, at) => {
            let (who, row, col) = (side.letter(), at.row(), at.col());
            format!("{board}.add_checker('{who}', {row}, {col})?;")
        }
        Action::Remove(at) => format!("{board}.remove_checker{at}?;"),
        Action::Jump(to) => format!("{board}.jump{to}?;"),
        Action::Ask(_) => return None,
    })
}

fn edit(edit: &Edit) -> Option<String> {
    Some(match edit {
        Edit::NewKnightBoard(size) => {
            let (columns, rows) = (size.columns, size.rows);
            format!("let mut chess = gridsh::knight::Board::new({columns}, {rows})?;")
        }
        Edit::Place(at) => format!("chess.place({}, {})?;", at.x, at.y),
        Edit::Move(to) => format!("chess.move_to({}, {})?;", to.x, to.y),
        Edit::NewWindow(new) => {
            let (height, width, size, edge) = (new.height, new.width, new.size, new.edge);
            format!("let window = gridsh::boxes::Window::new({height}, {width}, {size}, {edge})?;")
        }
        _ => return None,
    })
}

fn query(query: Query, answer: &Answer, board: &str) -> Option<String> {
    use Query::*;
    Some(match query {
        Print(name) | Preview(name) => match name {
            BoardName::Knight => "chess.print()?;".into(),
            BoardName::Boxes => "window.print()?;".into(),
            BoardName::Checkers => format!("{board}.print()?;"),
        },
        Moves => "chess.moves()?.print()?;".into(),
        Progress => "print!(\"{progress}\");".into(),
        Tour(from, kind) => {
            let (x, y) = (from.x, from.y);
            let tour = format!("chess.tour({x}, {y}, gridsh::knight::TourKind::{kind:?})");
            match answer {
                Answer::NoTour(_) => {
                    format!("if let Err(why) = {tour} {{ println!(\"{{why}}\"); }}")
                }
                _ => format!("{tour}?.print()?;"),
            }
        }
        NumJumps(at) => format!("println!(\"{ANSWER}{{}}\", {board}.num_jumps{at}?);"),
        RestOfTour | Hint | LegalJumps | Path(_) | Trace(..) => return None,
        StartWalk(_) | Step | StepBack => return None,
    })
}

fn assert(query: Query, number: u64, board: &str) -> Option<String> {
    if let Query::NumJumps(at) = query {
        return Some(format!("assert_eq!({board}.num_jumps{at}?, {number});"));
    }
    matches!(query, Query::Moves).then(|| format!("assert_eq!(chess.moves()?.len(), {number});"))
}
