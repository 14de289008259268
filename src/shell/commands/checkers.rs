//! Commands for the checkers board.

use super::*;
use crate::checkers::{self, Board, Side, Square};
use crate::exercise::Cases;
use crate::session::Position;
use crate::shell::bad_cases;
use crate::text::{counted, escaped};

/// A command whose square holds a piece.
pub(super) const ON_A_PIECE: Command = Command {
    squares: |boards| squares(boards, true),
    ..Command::PLAIN
};

pub(crate) const GROUP: Group = Group {
    heading: "Checkers: row, column, from 0",
    commands: &[
        Command {
            name: "add",
            aliases: &["add_checker", "addChecker"],
            gist: "a piece",
            about: "Puts a piece on the board: o is yours, x the opponent's. Your earliest piece \
                    is the king, and is drawn as a capital.",
            example: "add o 3 3",
            rust: "board.add_checker(who, row, col)",
            cpp: "void addChecker(char who, int row, int col)",
            squares: |boards| squares(boards, false),
            action: &Calls(add),
            ..Command::PLAIN
        },
        Command {
            name: "remove",
            aliases: &["remove_checker", "removeChecker"],
            gist: "take one off",
            about: "Takes a piece off the board.",
            example: "add x 4 4; remove 4 4",
            rust: "board.remove_checker(row, col)",
            action: &Calls(|session, at: Spot| at.call(session, Call::Remove)),
            ..ON_A_PIECE
        },
        Command {
            name: "jumps",
            aliases: &["num_jumps", "numJumps"],
            gist: "the longest run",
            about: "Counts the longest run of jumps for the king, or for the piece on that square \
                    moving as a king.",
            example: "add o 3 3; add x 4 4; jumps",
            rust: "board.num_jumps(row, col)",
            cpp: "int numJumps(int row, int col)",
            has_number: true,
            action: &Calls(|session, at| ask(session, Call::NumJumps, at)),
            ..ON_A_PIECE
        },
        Command {
            name: "batch",
            gist: "answer a file",
            about: "Answers every case of a file in the exercise's format. The board is untouched.",
            example: "batch examples/sample.in",
            action: &Controls(batch),
            ..Command::PLAIN
        },
        Command {
            name: "case",
            gist: "set one case up",
            about: "Replaces the board with case N, or the first, of a file in the exercise's \
                    format.",
            example: "case examples/sample.in 2",
            action: &Controls(case),
            ..Command::PLAIN
        },
    ],
};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{} Add one with `add o ROW COL`.", checkers::Error::NoKing)]
    NoKing,
    #[error("There is no such case: {0} has {cases}, counted from 1.", cases = counted(*.1, "case"))]
    NoSuchCase(String, u64),
}

fn add(session: &mut Session, (side, at): (Side, Spot)) -> Handled {
    at.call(session, |at| Call::Add(side, at))
}

/// Asks a `question` about the piece on that square, or else about the king.
pub(super) fn ask(
    session: &mut Session,
    question: fn(Square) -> Call,
    at: Option<Spot>,
) -> Handled {
    match (at, session.boards().checkers.king_square()) {
        (Some(at), _) => at.call(session, question),
        (None, Some(king)) => call(session, question(king)),
        (None, None) => Err(Error::NoKing.failed()),
    }
}

fn batch(shell: &mut Shell, _: Mode, file: FileName) -> Handled {
    let ((name, input), table) = (shell.files.open(&file)?, shell.table);
    Ok(vec![Part::Stream(Box::new(move |console| {
        let cases = Cases::start(name, input, console);
        let result = cases.and_then(|cases| cases.answer_all(console, false));
        result.map_err(|error| bad_cases(error, table).pointing_at(file.span))
    }))])
}

fn case(shell: &mut Shell, mode: Mode, (file, number): (FileName, Option<Number>)) -> Handled {
    let wanted = number.map_or(1, |number| number.value.positive().unwrap_or(0));
    let ((name, input), table) = (shell.files.open(&file)?, shell.table);
    let blame = |error| bad_cases(error, table).pointing_at(file.span);
    let console = shell.console_for(mode);
    let mut cases = Cases::start(name, input, console).map_err(blame)?;
    if !(1..=cases.count).contains(&wanted) {
        let span = number.map_or(file.span, |number| number.span);
        return Err(Error::NoSuchCase(cases.name, cases.count).at(span));
    }
    let mut board = Board::new();
    for _ in 0..wanted {
        cases.read(&mut board, console).map_err(blame)?;
    }
    let name = format!("case {wanted} of {}", escaped(&file.text));
    let position = Box::new(Position { board, name });
    call(&mut shell.state.session, Call::SetUp(position))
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

    /// Makes a call on this square. If it is refused, the square is blamed.
    fn call(self, session: &mut Session, make: impl FnOnce(Square) -> Call) -> Handled {
        let span = self.row.span.to(self.col.span);
        call(session, make(self.square()?)).map_err(|stop| stop.pointing_at(span))
    }
}

impl Single for Spot {
    fn param() -> Param {
        Param::new(&["ROW", "COL"], Kind::Square)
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
    let typed = |at: Square| format!("{} {}", at.row(), at.col());
    Square::all().filter(is_wanted).map(typed).collect()
}
