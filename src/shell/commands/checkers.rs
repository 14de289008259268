//! Commands for the checkers board.

use super::boards::change;
use crate::checkers::{self, Board, Side, Square};
use crate::session::{Call, Position, Session};
use crate::shell::batch::{self, CaseFile};
use crate::shell::command::{Calls, Command, Controls, Group, Handled, Method};
use crate::shell::{Blame, Mode, Part, Shell, Stop};
use crate::syntax::{self, Args, FileName, Keyword, Kind, Number, Param, Single, SquareSet};
use crate::text::{counted, escaped};

pub(super) const SOURCE: &str = include_str!("../../checkers/board.rs");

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
            method: Some(Method {
                rust: "board.add_checker(who, row, col)",
                cpp: Some("void addChecker(char who, int row, int col)"),
                source: SOURCE,
            }),
            action: &Calls(add),
            ..Command::PLAIN
        },
        Command {
            name: "remove",
            aliases: &["remove_checker", "removeChecker"],
            gist: "take one off",
            about: "Takes a piece off the board.",
            example: "add x 4 4; remove 4 4",
            method: Some(Method {
                rust: "board.remove_checker(row, col)",
                cpp: None,
                source: SOURCE,
            }),
            action: &Calls(remove),
            ..Command::PLAIN
        },
        Command {
            name: "jumps",
            aliases: &["num_jumps", "numJumps"],
            gist: "the longest run",
            about: "Counts the longest run of jumps for the king, or for the piece on that square \
                    moving as a king.",
            example: "add o 3 3; add x 4 4; jumps",
            method: Some(Method {
                rust: "board.num_jumps(row, col)",
                cpp: Some("int numJumps(int row, int col)"),
                source: SOURCE,
            }),
            has_number: true,
            action: &Calls(|session, at| ask(session, Call::NumJumps, at)),
            ..Command::PLAIN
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

fn add(session: &mut Session, (side, Vacancy(at)): (Side, Vacancy)) -> Handled {
    change(session, Call::Add(side, at.square()?)).map_err(|stop| at.blame(stop))
}

fn remove(session: &mut Session, at: Spot) -> Handled {
    change(session, Call::Remove(at.square()?)).map_err(|stop| at.blame(stop))
}

/// Asks a `question` about the piece on that square, or else about the king.
pub(super) fn ask(
    session: &mut Session,
    question: fn(Square) -> Call,
    at: Option<Spot>,
) -> Handled {
    let reply = match at {
        Some(at) => session
            .apply(question(at.square()?))
            .map_err(|error| at.blame(error.into()))?,
        None => {
            let king = session.boards().checkers.king_square();
            session.apply(question(king.ok_or_else(|| Error::NoKing.failed())?))?
        }
    };
    Ok(vec![reply.into()])
}

fn batch(shell: &mut Shell, _: Mode, file: FileName) -> Handled {
    let (cases, table) = (shell.files.open(&file)?, shell.table);
    Ok(vec![Part::Stream(Box::new(move |console| {
        batch::answer_cases(console, table, cases, false)
            .map_err(|stop| stop.pointing_at(file.span))
    }))])
}

fn case(shell: &mut Shell, mode: Mode, (file, number): (FileName, Option<Number>)) -> Handled {
    let wanted = number.map_or(1, |number| number.value.positive().unwrap_or(0));
    let (opened, table) = (shell.files.open(&file)?, shell.table);
    let console = shell.console_for(mode);
    let mut board = Board::new();
    let read = CaseFile::start(console, table, opened).and_then(|mut cases| {
        if !(1..=cases.count).contains(&wanted) {
            let span = number.map_or(file.span, |number| number.span);
            return Err(Error::NoSuchCase(cases.name, cases.count).at(span));
        }
        (0..wanted).try_for_each(|_| cases.read(&mut board, console).map(drop))
    });
    read.map_err(|stop| stop.pointing_at(file.span))?;
    let name = format!("case {wanted} of {}", escaped(&file.text));
    change(
        &mut shell.state.session,
        Call::SetUp(Box::new(Position { board, name })),
    )
}

impl Keyword for Side {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        [("o", Self::Own), ("x", Self::Opponent)].into_iter()
    }
}

/// A square that should hold a piece, as it was typed.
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

    fn blame(self, stop: Stop) -> Stop {
        stop.pointing_at(self.row.span.to(self.col.span))
    }
}

impl Single for Spot {
    fn param() -> Param {
        Param::new(&["ROW", "COL"], Kind::Square(SquareSet::Pieces))
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        Ok(Self {
            row: Number::parse(args)?,
            col: Number::parse(args)?,
        })
    }
}

/// A square that should be empty.
struct Vacancy(Spot);

impl Single for Vacancy {
    fn param() -> Param {
        Param::new(&["ROW", "COL"], Kind::Square(SquareSet::Empty))
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        Spot::parse(args).map(Self)
    }
}
