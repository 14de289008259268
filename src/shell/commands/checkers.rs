//! Commands for the checkers board.

use super::*;
use crate::checkers::{self, Side, Square};

/// A command whose square holds a piece.
pub(super) const ON_A_PIECE: Command = Command {
    squares: |boards| squares(boards, true),
    ..Command::PLAIN
};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Board(BoardName::Checkers),
    commands: &[
        Command {
            name: "add",
            aliases: &["add_checker", "addChecker"],
            gist: "Add your piece, o, or the opponent's, x",
            is_everyday: true,
            about: "Puts a piece on the board. Yours are o, and the opponent's are x. Your first \
                    piece is the king, and is drawn as O. You can add several at once, as in `add \
                    o 3 3 x 4 4 6 6`. If one of them is refused, none is added.",
            example: "add o 3 3 x 4 4 6 6",
            rust: "board.add_checker(who, row, col)",
            cpp: "void addChecker(char who, int row, int col)",
            squares: |boards| squares(boards, false),
            action: &Calls(add),
            ..Command::PLAIN
        },
        Command {
            name: "remove",
            aliases: &["remove_checker", "removeChecker"],
            gist: "Take a piece off the board",
            is_everyday: true,
            about: "Takes a piece off the board.",
            example: "add x 4 4; remove 4 4",
            rust: "board.remove_checker(row, col)",
            action: &Calls(|session, at: Spot| at.with(|at| edit(session, Edit::Remove(at)))),
            ..ON_A_PIECE
        },
        Command {
            name: "jumps",
            aliases: &["num_jumps", "numJumps"],
            gist: "Count the king's longest run of jumps",
            is_everyday: true,
            about: "Counts the most jumps that the king can make in one turn. If you give a \
                    square, it counts them for the piece there, as if that were the king.",
            example: "add o 3 3; add x 4 4; jumps",
            rust: "board.num_jumps(row, col)",
            cpp: "int numJumps(int row, int col)",
            counts: Some("jumps"),
            action: &Calls(|session, at| ask_about(session, Query::NumJumps, at)),
            ..ON_A_PIECE
        },
        Command {
            name: "jump",
            gist: "Make the king capture, or list its jumps",
            about: "Makes the king jump to that square, and removes the piece that it jumps over. \
                    With no square, it lists the squares where the king can land.",
            example: "add o 3 3 x 4 4; jump 5 5",
            rust: "board.jump(row, col)",
            squares: landings,
            instead: "Give only the square where the king lands.",
            action: &Calls(jump),
            ..Command::PLAIN
        },
        Command {
            name: "checkers",
            gist: "Draw the checkers board",
            about: "Draws the checkers board, and gives it the focus.",
            example: "checkers",
            instead: "`batch FILE` answers a checkers file.",
            action: &Calls(|session, ()| ask(session, Query::Print(BoardName::Checkers))),
            ..Command::PLAIN
        },
    ],
};

#[derive(Debug, thiserror::Error)]
#[error("{} Add one with `add o ROW COL`.", checkers::Error::NoKing)]
struct NoKing;

fn add(session: &mut Session, Pieces(first, more): Pieces) -> Handled {
    let mut add = |(side, at): (Side, Spot)| at.with(|at| edit(session, Edit::Add(side, at)));
    let outcome = add(first)?;
    // Each outcome includes the pieces that were added before, so only the last outcome is kept.
    more.into_iter().try_fold(outcome, |_, piece| add(piece))
}

fn jump(session: &mut Session, to: Option<Spot>) -> Handled {
    with_king(session)?;
    match to {
        Some(to) => to.with(|to| edit(session, Edit::Jump(to))),
        None => ask(session, Query::LegalJumps),
    }
}

/// The board, which must have a king.
pub(super) fn with_king(session: &Session) -> Result<&checkers::Board, Stop> {
    let board = &session.boards().checkers;
    board.king().map(|_| board).ok_or_else(|| NoKing.failed())
}

/// Asks a `question` about the piece on the square `at`. With no square, it asks about the king.
pub(super) fn ask_about(
    session: &mut Session,
    question: impl FnOnce(Square) -> Query,
    at: Option<Spot>,
) -> Handled {
    match (at, session.boards().checkers.king_square()) {
        (Some(at), _) => at.with(|at| ask(session, question(at))),
        (None, Some(king)) => ask(session, question(king)),
        (None, None) => Err(NoKing.failed()),
    }
}

impl Keyword for Side {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        [("o", Self::Own), ("x", Self::Opponent)].into_iter()
    }
}

/// A square as it was typed.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    row: Number,
    col: Number,
}

impl Spot {
    fn square(self) -> Result<Square, Stop> {
        let index = |number: Number| number.value.fit().unwrap_or(usize::MAX);
        Square::new(index(self.row), index(self.col)).map_err(|error| match error {
            checkers::Error::RowOffBoard => error.at(self.row.span),
            _ => error.at(self.col.span),
        })
    }

    /// Does `work` on this square. If the work is refused, the error points at the square.
    fn with(self, work: impl FnOnce(Square) -> Handled) -> Handled {
        let span = self.row.span.to(self.col.span);
        work(self.square()?).map_err(|stop| stop.pointing_at(span))
    }
}

impl Single for Spot {
    fn param() -> Param {
        Param::new(&["ROW", "COL"], ParamKind::Square)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        Ok(Self {
            row: Number::parse(args)?,
            col: Number::parse(args)?,
        })
    }
}

/// The squares that hold a piece, or those that do not.
fn squares(boards: &Boards, has_piece: bool) -> Vec<String> {
    let is_wanted = |at: &Square| boards.checkers.get(at.row(), at.col()).is_some() == has_piece;
    Square::all().filter(is_wanted).map(typed).collect()
}

fn landings(boards: &Boards) -> Vec<String> {
    let jumps = boards.checkers.legal_jumps();
    jumps.iter().map(|jump| typed(jump.to)).collect()
}

fn typed(at: Square) -> String {
    format!("{} {}", at.row(), at.col())
}

/// One or more squares, each for the side that was last named.
struct Pieces((Side, Spot), Vec<(Side, Spot)>);

impl Argument for Pieces {
    fn params() -> Vec<Param> {
        <(Side, Spot)>::params()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let first = <(Side, Spot)>::read(args)?;
        let mut side = first.0;
        let mut more = Vec::new();
        while let Some(next) = args.peek() {
            if next.text.starts_with(char::is_alphabetic) {
                side = Side::read(args)?;
            }
            args.go_to_param(1);
            more.push((side, Spot::read(args)?));
        }
        Ok(Self(first, more))
    }
}
