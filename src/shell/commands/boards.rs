//! Commands that work on any of the three boards.

use std::io::Write;
use std::{fmt, mem};

use crate::checkers::Side;
use crate::shell::command::{Command, Does, Group, Method, Outcome};
use crate::shell::session::{BoardName, Boards, Fit, Patch, Way};
use crate::shell::syntax::{Args, Argument, Param};
use crate::shell::{Cause, Failure, Session};
use crate::text::counted;

pub(super) const GROUP: Group = Group {
    heading: "Every board",
    commands: &[
        Command {
            name: "print",
            aliases: &[],
            gist: "draw",
            about: "Draws that board, or the one in focus: the last one used, which the prompt \
                    names.",
            example: "print boxes",
            method: Some(Method {
                rust: "board.print(), chess.print() or window.print()",
                cpp: Some("void print()"),
                pre: "Standard output can be written.",
                post: "The board is unchanged.",
            }),
            action: &Does(print),
        },
        Command {
            name: "reset",
            aliases: &[],
            gist: "clear",
            about: "Puts that board, or all three, back to how a new session has it.",
            example: "reset checkers",
            method: Some(Method {
                rust: "board.reset()",
                cpp: Some("void reset()"),
                pre: "Nothing.",
                post: "The board equals a new one.",
            }),
            action: &Does(reset),
        },
        Command {
            name: "status",
            aliases: &[],
            gist: "a line each",
            about: "Describes the three boards, a line each.",
            example: "status",
            method: None,
            action: &Does(status),
        },
        Command {
            name: "undo",
            aliases: &[],
            gist: "the last change",
            about: "Takes back the last change to any board, up to 1,000 changes deep. A sourced \
                    file can undo only its own changes.",
            example: "add o 3 3; undo",
            method: None,
            action: &Does(|session, ()| travel(session, Way::Back, Cause::NothingToUndo)),
        },
        Command {
            name: "redo",
            aliases: &[],
            gist: "the last undo",
            about: "Makes an undone change again.",
            example: "add o 3 3; undo; redo",
            method: None,
            action: &Does(|session, ()| travel(session, Way::Forward, Cause::NothingToRedo)),
        },
    ],
};

fn print(session: &mut Session, Which(board): Which) -> Outcome {
    let board = board.unwrap_or(session.state.view.focus);
    session.show_use(board, format_args!("{}.print()?;", board.variable()))?;
    Ok(session.draw_board(board, Fit::Always)?)
}

fn reset(session: &mut Session, Which(board): Which) -> Outcome {
    let boards = &mut session.state.boards;
    let undo = match board {
        Some(BoardName::Knight) => Patch::knight(mem::take(&mut boards.knight)),
        Some(BoardName::Boxes) => Patch::boxes(mem::take(&mut boards.boxes)),
        Some(BoardName::Checkers) => Patch::checkers(mem::take(&mut boards.checkers)),
        None => Patch::all(mem::take(boards)).trimmed(boards),
    };
    let others = undo
        .boards()
        .filter(|&name| name != BoardName::Checkers)
        .collect::<Vec<_>>();
    let name = fmt::from_fn(|f| match board {
        Some(board) => write!(f, "{board}"),
        None => write!(f, "all boards"),
    });
    session.changed(undo, format_args!("{name} reset"));
    session.show_replaced(&others)?;
    let focus = board.unwrap_or_default();
    session.state.view.focus = focus;
    if focus == BoardName::Checkers {
        session.show_change(focus, "board.reset();")?;
    }
    Ok(())
}

fn status(session: &mut Session, (): ()) -> Outcome {
    for name in BoardName::ALL {
        let description = describe(name, &session.state.boards);
        writeln!(session.console, "{name:<8}  {description}")?;
    }
    Ok(())
}

fn describe(
    name: BoardName,
    Boards {
        knight,
        boxes,
        checkers,
    }: &Boards,
) -> String {
    match name {
        BoardName::Knight => match knight.knight() {
            None => format!("{} board, no knight", knight.size()),
            Some(at) => {
                let visited = counted(knight.played().len() as u64, "square");
                format!("{} board, knight at {at}, {visited} visited", knight.size())
            }
        },
        BoardName::Boxes => super::boxes::describe(boxes),
        BoardName::Checkers => {
            let (own, theirs) = (checkers.count(Side::Own), checkers.count(Side::Opponent));
            let pieces = format!("{own} o, {theirs} x");
            match checkers.king() {
                None => format!("{pieces}, no king"),
                Some((row, col)) => format!("{pieces}, king at row {row}, column {col}"),
            }
        }
    }
}

fn travel(session: &mut Session, way: Way, if_nothing: Cause) -> Outcome {
    if session.travel(way)? {
        Ok(())
    } else {
        Err(if_nothing.into())
    }
}

/// A board by name, or as the receiver of a call: `board.reset()` resets only checkers.
struct Which(Option<BoardName>);

impl Argument for Which {
    fn params() -> Vec<Param> {
        Option::<BoardName>::params()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        let receiver = args.receiver().map(|receiver| {
            let is_it =
                |name: &BoardName| receiver == name.variable() || receiver == name.to_string();
            BoardName::ALL
                .into_iter()
                .find(is_it)
                .unwrap_or(BoardName::Checkers)
        });
        Ok(Self(Option::read(args)?.or(receiver)))
    }
}
