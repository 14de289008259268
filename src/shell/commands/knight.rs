//! Commands for the knight's board.

use std::io::Write;
use std::mem;

use crate::console::Interrupt;
use crate::knight::{self, Board, Square, TourKind};
use crate::shell::command::{Answer, Answers, Command, Does, Group, Method, Outcome};
use crate::shell::complete::SquareSet;
use crate::shell::session::{BoardName, Call, Fit, Patch, Question};
use crate::shell::syntax::{Args, Argument, Keyword, Kind, Number, Param};
use crate::shell::{Cause, Failure, Refusal, Session, Stop};
use crate::text::Integer;

const BOARD: BoardName = BoardName::Knight;

pub(super) const GROUP: Group = Group {
    heading: "Knight: column X, row Y, from 1",
    commands: &[
        Command {
            name: "dims",
            aliases: &[],
            gist: "a new board",
            about: "Makes a new, empty knight's board of X columns and Y rows.",
            example: "dims 6 5",
            method: Some(Method {
                rust: "knight::Board::new(columns, rows)",
                cpp: None,
                pre: "Both are from 1 to 4,294,967,295.",
                post: "The board has no knight.",
            }),
            action: &Does(dims),
        },
        Command {
            name: "knight",
            aliases: &["place"],
            gist: "place it",
            about: "Puts the knight on column X, row Y, and draws the board.",
            example: "knight 4 2",
            method: Some(Method {
                rust: "chess.place(x, y)",
                cpp: None,
                pre: "The square is on the board.",
                post: "The knight stands there, and earlier moves are forgotten.",
            }),
            action: &Does(place),
        },
        Command {
            name: "moves",
            aliases: &[],
            gist: "where it can go",
            about: "Draws the board with, on each square that the knight can move to, the number \
                    of onward moves from there. For `expect`, its answer is how many such squares \
                    there are.",
            example: "knight 4 2; moves",
            method: Some(Method {
                rust: "chess.moves()",
                cpp: None,
                pre: "The knight is placed.",
                post: "The board is unchanged.",
            }),
            action: &Answers(moves),
        },
        Command {
            name: "move",
            aliases: &["move_to"],
            gist: "go there",
            about: "Moves the knight and draws as `moves` does, with visited squares as *. It says \
                    when the tour is complete or has reached a dead end.",
            example: "knight 1 1; move 2 3",
            method: Some(Method {
                rust: "chess.move_to(x, y)",
                cpp: None,
                pre: "The knight is placed, and the square is one leap away and unvisited.",
                post: "The knight stands there, and the square it left counts as visited.",
            }),
            action: &Does(move_to),
        },
        Command {
            name: "tour",
            aliases: &[],
            gist: "every square",
            about: "Draws a tour of every square, from X Y or from where the knight started. With \
                    `closed`, its last square is a move from its first. If there is no such tour, \
                    it says why.",
            example: "dims 6 6; tour 1 1 closed",
            method: Some(Method {
                rust: "chess.tour(x, y, kind)",
                cpp: None,
                pre: "The square is on the board, which has at most 100,000,000 squares.",
                post: "The board is unchanged.",
            }),
            action: &Does(tour),
        },
    ],
};

fn dims(session: &mut Session, Dimensions(pair): Dimensions) -> Outcome {
    let side = |number: Number| match number.value {
        Integer::Negative | Integer::Natural(0) => {
            Err(Cause::from(knight::Error::ZeroSide).at(number.span))
        }
        value => value
            .fit()
            .ok_or_else(|| Cause::SideTooLong.at(number.span)),
    };
    let board = Board::new(side(pair.x)?, side(pair.y)?).map_err(|error| pair.blame(error))?;
    let size = board.size();
    let old = mem::replace(&mut session.state.boards.knight, board);
    let removal = if old.knight().is_some() {
        ", knight removed"
    } else {
        ""
    };
    session.changed(
        Patch::knight(old),
        format_args!("new {size} board{removal}"),
    );
    Ok(session.show_replaced(&[BOARD])?)
}

fn place(session: &mut Session, Position(pair): Position) -> Outcome {
    let at @ Square { x, y } = pair.square();
    // Placing forgets the game, so the old board is kept whole for `undo`.
    let mut board = Board::empty(session.state.boards.knight.size());
    board.place(x, y).map_err(|error| pair.blame(error))?;
    let old = mem::replace(&mut session.state.boards.knight, board);
    session.changed(Patch::knight(old), format_args!("knight at {at}"));
    session.show_change(BOARD, Call::Place(at).rust())?;
    session.show_use(BOARD, "chess.print()?;")?;
    Ok(session.draw_board(BOARD, Fit::IfItFits)?)
}

fn moves(session: &mut Session, (): ()) -> Result<Answer, Stop> {
    let count = session
        .state
        .boards
        .knight
        .moves()
        .map_err(|_| Cause::NoKnight(Refusal::NONE))?
        .len();
    draw_moves(session)?;
    Ok(Answer {
        value: count as u64,
        question: Question::Moves,
    })
}

fn move_to(session: &mut Session, Destination(pair): Destination) -> Outcome {
    let to @ Square { x, y } = pair.square();
    let progress = session
        .state
        .boards
        .knight
        .move_to(x, y)
        .map_err(|error| pair.blame(error))?;
    session.changed(Patch::one_move_back(), format_args!("knight moved to {to}"));
    if progress == knight::Progress::UnderWay {
        session.show_change(BOARD, Call::Move(to).rust())?;
        return draw_moves(session);
    }
    session.show_last_move(format_args!("let progress = {}", Call::Move(to).rust()))?;
    draw_moves(session)?;
    session.show_use(BOARD, "print!(\"{progress}\");")?;
    Ok(write!(session.console, "{progress}")?)
}

fn draw_moves(session: &mut Session) -> Outcome {
    session.show_use(BOARD, "chess.moves()?.print()?;")?;
    Ok(session.draw_moves()?)
}

fn tour(session: &mut Session, (start, closed): (TourStart, Option<Closed>)) -> Outcome {
    let board = &session.state.boards.knight;
    let Square { x, y } = match start.0 {
        Some(pair) => pair.square(),
        None => *board.played().first().ok_or(Cause::NoTourStart)?,
    };
    let kind = if closed.is_some() {
        TourKind::Closed
    } else {
        TourKind::Open
    };
    let interrupt = &session.console.interrupt;
    let check_interrupt = || {
        if interrupt.is_raised() {
            Err(TourStop::Interrupted)
        } else {
            Ok(())
        }
    };
    let call = format!("chess.tour({x}, {y}, gridsh::knight::TourKind::{kind:?})");

    match board.interruptible_tour(x, y, kind, &check_interrupt) {
        Ok(tour) => {
            session.show_use(BOARD, format_args!("{call}?.print()?;"))?;
            Ok(session.console.draw(&tour)?)
        }
        // That there is none is an answer, not a failure.
        Err(TourStop::Refused(knight::Error::NoTour(why))) => {
            let rust = format_args!("if let Err(why) = {call} {{ println!(\"{{why}}\"); }}");
            session.show_use(BOARD, rust)?;
            let advice = why
                .other_start()
                .map(|at| format!(": tour {} {}", at.x, at.y));
            Ok(writeln!(
                session.console,
                "{why}{}",
                advice.unwrap_or_default()
            )?)
        }
        Err(TourStop::Refused(error)) => Err(match start.0 {
            Some(pair) => pair.blame(error).into(),
            None => Cause::from(error).into(),
        }),
        Err(TourStop::Interrupted) => Err(Interrupt::error().into()),
    }
}

enum TourStop {
    Refused(knight::Error),
    Interrupted,
}

impl From<knight::Error> for TourStop {
    fn from(error: knight::Error) -> Self {
        Self::Refused(error)
    }
}

/// An X and a Y, not yet checked against the board.
#[derive(Clone, Copy)]
struct Pair {
    x: Number,
    y: Number,
}

impl Pair {
    fn param(kind: Kind, refusal: Refusal) -> Param {
        Param::new(&["X", "Y"], kind).refused_with(refusal)
    }

    fn read(args: &mut Args<'_>, refusal: Refusal) -> Result<Self, Failure> {
        Ok(Self {
            x: args.number(refusal)?,
            y: args.number(refusal)?,
        })
    }

    /// A number that the model cannot take becomes 0, which is off every board too.
    fn square(self) -> Square {
        Square {
            x: self.x.value.fit().unwrap_or(0),
            y: self.y.value.fit().unwrap_or(0),
        }
    }

    fn blame(self, error: knight::Error) -> Failure {
        match error {
            knight::Error::NoKnight => Cause::NoKnight(Refusal::MOVE).into(),
            knight::Error::TourTooLarge | knight::Error::OutOfMemory => Cause::from(error).into(),
            knight::Error::XOffBoard(_) => Cause::from(error).at(self.x.span),
            knight::Error::YOffBoard(_) => Cause::from(error).at(self.y.span),
            _ => Cause::from(error).at(self.x.span.to(self.y.span)),
        }
    }
}

struct Dimensions(Pair);

impl Argument for Dimensions {
    fn params() -> Vec<Param> {
        vec![Pair::param(Kind::Number, Refusal::DIMENSIONS)]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        args.allow_times();
        Pair::read(args, Refusal::DIMENSIONS).map(Self)
    }
}

struct Position(Pair);

impl Argument for Position {
    fn params() -> Vec<Param> {
        vec![Pair::param(Kind::Number, Refusal::POSITION)]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        Pair::read(args, Refusal::POSITION).map(Self)
    }
}

struct Destination(Pair);

impl Argument for Destination {
    fn params() -> Vec<Param> {
        vec![Pair::param(
            Kind::Square(SquareSet::KnightMoves),
            Refusal::MOVE,
        )]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        Pair::read(args, Refusal::MOVE).map(Self)
    }
}

/// An optional position that a keyword may follow, or take the place of.
struct TourStart(Option<Pair>);

impl Argument for TourStart {
    fn params() -> Vec<Param> {
        Option::<Position>::params()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        if args.count() == 1
            && args
                .peek()
                .is_some_and(|next| Integer::parse(next.text).is_none())
        {
            return Ok(Self(None));
        }
        Ok(Self(
            Option::<Position>::read(args)?.map(|Position(pair)| pair),
        ))
    }
}

#[derive(Clone, Copy)]
struct Closed;

impl Keyword for Closed {
    const WORDS: &[(&str, Self)] = &[("closed", Self)];
}
