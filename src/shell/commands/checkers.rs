//! Commands for the checkers board.

use std::mem;

use super::files::FileName;
use crate::checkers::{Board, Error, Side, Square};
use crate::exercise::ANSWER;
use crate::shell::batch::{self, CaseFile};
use crate::shell::command::{Answer, Answers, Command, Does, Group, Method, Outcome};
use crate::shell::complete::SquareSet;
use crate::shell::session::{BoardName, Call, Patch, Question};
use crate::shell::syntax::{Args, Argument, Keyword, Kind, Number, Param};
use crate::shell::{Cause, Failure, Refusal, Session, Stop};
use crate::text::Span;

const BOARD: BoardName = BoardName::Checkers;

pub(super) const GROUP: Group = Group {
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
                pre: "who is 'o' or 'x', and the square is on the board and empty.",
                post: "That square holds the piece, and no other has changed.",
            }),
            action: &Does(add),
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
                pre: "The square is on the board and holds a piece.",
                post: "That square is empty. If it held the king, the next earliest o is king.",
            }),
            action: &Does(remove),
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
                pre: "The square is on the board and holds a piece.",
                post: "The answer is from 0 to 9, and the board is unchanged.",
            }),
            action: &Answers(jumps),
        },
        Command {
            name: "batch",
            aliases: &[],
            gist: "answer a file",
            about: "Answers every case of a file in the exercise's format. The board is untouched.",
            example: "batch examples/sample.in",
            method: None,
            action: &Does(batch),
        },
        Command {
            name: "case",
            aliases: &[],
            gist: "set one case up",
            about: "Replaces the board with case N, or the first, of a file in the exercise's \
                    format.",
            example: "case examples/sample.in 2",
            method: None,
            action: &Does(case),
        },
    ],
};

fn add(session: &mut Session, (side, Vacancy(at)): (Side, Vacancy)) -> Outcome {
    let (who, row, col) = (side.letter(), at.row(), at.col());
    let board = &mut session.state.boards.checkers;
    let undo = Patch::checkers(board.clone());
    board
        .add_checker(who, row, col)
        .map_err(|error| at.blame(error))?;
    session.changed(undo, format_args!("{who} at row {row}, column {col}"));
    Ok(session.show_change(BOARD, Call::Add(side, at.square).rust())?)
}

fn remove(session: &mut Session, at: Spot) -> Outcome {
    let (row, col) = (at.row(), at.col());
    let board = &mut session.state.boards.checkers;
    let undo = Patch::checkers(board.clone());
    board
        .remove_checker(row, col)
        .map_err(|error| at.blame(error))?;
    session.changed(
        undo,
        format_args!("piece removed from row {row}, column {col}"),
    );
    Ok(session.show_change(BOARD, format_args!("board.remove_checker({row}, {col})?;"))?)
}

fn jumps(session: &mut Session, at: Option<Spot>) -> Result<Answer, Stop> {
    let (jumps, question) = ask(session, at, |board, row, col| {
        Ok((board.num_jumps(row, col)?, Question::Jumps(row, col)))
    })?;
    session.show_use(
        BOARD,
        format_args!("println!(\"{ANSWER}{{}}\", {question});"),
    )?;
    batch::write_answer(&mut session.console, jumps)?;
    Ok(Answer {
        value: jumps.into(),
        question,
    })
}

/// Calls `method` for the piece on that square, or else for the king. The board gets the focus.
pub(super) fn ask<T>(
    session: &mut Session,
    at: Option<Spot>,
    method: impl FnOnce(&Board, usize, usize) -> Result<T, Error>,
) -> Result<T, Failure> {
    session.state.view.focus = BOARD;
    let board = &session.state.boards.checkers;
    match at {
        Some(at) => method(board, at.row(), at.col()).map_err(|error| at.blame(error)),
        None => {
            let (row, col) = board.king().ok_or(Cause::NoKing)?;
            method(board, row, col).map_err(|error| Cause::from(error).into())
        }
    }
}

fn batch(session: &mut Session, file: FileName) -> Outcome {
    file.open_for(session, |console, name, input| {
        batch::answer_cases(console, name, input, false)
    })
}

fn case(session: &mut Session, (file, number): (FileName, Option<CaseNumber>)) -> Outcome {
    let wanted = number.map_or(1, |CaseNumber(n)| n.value.positive().unwrap_or(0));
    let mut board = Board::new();
    file.open_for(session, |console, name, input| {
        let (mut cases, count) = CaseFile::start(console, name, input)?;
        if !(1..=count).contains(&wanted) {
            let span = number.map_or(file.span, |CaseNumber(n)| n.span);
            return Err(Cause::NoSuchCase(name.to_owned(), count).at(span).into());
        }
        (0..wanted).try_for_each(|_| cases.read(&mut board, console).map(drop))
    })?;
    let old = mem::replace(&mut session.state.boards.checkers, board);
    session.changed(
        Patch::checkers(old),
        format_args!("case {wanted} of {file}"),
    );
    Ok(session.show_replaced(&[BOARD])?)
}

impl Keyword for Side {
    const WORDS: &[(&str, Self)] = &[("o", Self::Own), ("x", Self::Opponent)];
}

/// A square that should hold a piece, and where it was typed.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    square: Square,
    span: Span,
}

impl Spot {
    fn row(self) -> usize {
        self.square.row()
    }

    fn col(self) -> usize {
        self.square.col()
    }

    fn blame(self, error: Error) -> Failure {
        Cause::from(error).at(self.span)
    }
}

impl Argument for Spot {
    fn params() -> Vec<Param> {
        vec![Param::new(&["ROW", "COL"], Kind::Square(SquareSet::Pieces))]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        let (row, col) = (args.number(Refusal::NONE)?, args.number(Refusal::NONE)?);
        let index = |number: Number| number.value.fit().unwrap_or(usize::MAX);
        let square = Square::new(index(row), index(col)).map_err(|error| {
            let span = if error == Error::RowOffBoard {
                row.span
            } else {
                col.span
            };
            Cause::from(error).at(span)
        })?;
        Ok(Self {
            square,
            span: row.span.to(col.span),
        })
    }
}

/// A square that should be empty.
struct Vacancy(Spot);

impl Argument for Vacancy {
    fn params() -> Vec<Param> {
        vec![Param::new(&["ROW", "COL"], Kind::Square(SquareSet::Empty))]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        Spot::read(args).map(Self)
    }
}

#[derive(Clone, Copy)]
struct CaseNumber(Number);

impl Argument for CaseNumber {
    fn params() -> Vec<Param> {
        vec![Param::new(&["N"], Kind::Number)]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        args.number(Refusal::NONE).map(Self)
    }
}
