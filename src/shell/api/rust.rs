//! Calls as Rust, with full paths and shadowing, so that any series of the lines compiles.

use super::{Context, Dialect};
use crate::exercise::ANSWER;
use crate::session::{Answer, BoardName, Call};
use crate::shell::Part;

pub(super) const DIALECT: Dialect = Dialect {
    name: "rust",
    title: "Rust",
    num_jumps: "num_jumps",
    spell,
    assert,
};

fn spell(call: &Call, Context { outcome, .. }: Context<'_>) -> Option<String> {
    let shows = |wanted: &dyn Fn(&Answer) -> bool| {
        outcome
            .iter()
            .any(|part| matches!(part, Part::Reply(reply) if wanted(&reply.answer)))
    };
    Some(match call {
        Call::NewKnightBoard(size) => {
            let (columns, rows) = (size.columns, size.rows);
            format!("let mut chess = gridsh::knight::Board::new({columns}, {rows})?;")
        }
        Call::Place(at) => format!("chess.place({}, {})?;", at.x, at.y),
        Call::Move(to)
            if shows(&|answer| matches!(answer, Answer::Progress(at, _) if at == to)) =>
        {
            format!("let progress = chess.move_to({}, {})?;", to.x, to.y)
        }
        Call::Move(to) => format!("chess.move_to({}, {})?;", to.x, to.y),
        Call::Progress => "print!(\"{progress}\");".into(),
        Call::Moves => "chess.moves()?.print()?;".into(),
        Call::Tour(from, kind) => {
            let tour = format!(
                "chess.tour({}, {}, gridsh::knight::TourKind::{kind:?})",
                from.x, from.y
            );
            if shows(&|answer| matches!(answer, Answer::NoTour(_))) {
                format!("if let Err(why) = {tour} {{ println!(\"{{why}}\"); }}")
            } else {
                format!("{tour}?.print()?;")
            }
        }
        Call::NewWindow(window) => {
            let (height, width, size, edge) =
                (window.height, window.width, window.size, window.edge);
            format!("let window = gridsh::boxes::Window::new({height}, {width}, {size}, {edge})?;")
        }
        Call::NewCheckersBoard => "let mut board = gridsh::checkers::Board::new();".into(),
        Call::Add(side, at) => format!(
            "board.add_checker('{}', {}, {})?;",
            side.letter(),
            at.row(),
            at.col()
        ),
        Call::Remove(at) => format!("board.remove_checker{at}?;"),
        Call::Jump(to) => format!("board.jump{to}?;"),
        Call::Reset(BoardName::Checkers) | Call::ResetAll => "board.reset();".into(),
        Call::NumJumps(at) => format!("println!(\"{ANSWER}{{}}\", board.num_jumps{at}?);"),
        Call::Print(board) | Call::Preview(board) => match board {
            BoardName::Knight => "chess.print()?;".into(),
            BoardName::Boxes => "window.print()?;".into(),
            BoardName::Checkers => "board.print()?;".into(),
        },
        _ => return None,
    })
}

fn assert(call: &Call, number: u64) -> Option<String> {
    match call {
        Call::NumJumps(at) => Some(format!("assert_eq!(board.num_jumps{at}?, {number});")),
        Call::Moves => Some(format!("assert_eq!(chess.moves()?.len(), {number});")),
        _ => None,
    }
}
