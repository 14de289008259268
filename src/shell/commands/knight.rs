//! Commands for the knight's board.

use crate::exercise::SIDE_LIMIT;
use crate::knight::{
    self, INVALID_DIMENSIONS, INVALID_MOVE, INVALID_POSITION, Progress, Size, Square, TourKind,
};
use crate::session::{self, BoardName, Call, Session};
use crate::shell::command::{Calls, Command, Group, Handled, Method};
use crate::shell::{Blame, Stop};
use crate::syntax::{self, Args, Keyword, Kind, Number, Param, Single, SquareSet};
use crate::text::Integer;

const SOURCE: &str = include_str!("../../knight/board.rs");

pub(crate) const GROUP: Group = Group {
    heading: "Knight: column X, row Y, from 1",
    commands: &[
        Command {
            name: "dims",
            gist: "a new board",
            about: "Makes a new, empty knight's board of X columns and Y rows.",
            example: "dims 6 5",
            method: Some(Method {
                rust: "knight::Board::new(columns, rows)",
                cpp: None,
                source: SOURCE,
            }),
            refusal: Some(INVALID_DIMENSIONS),
            action: &Calls(dims),
            ..Command::PLAIN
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
                source: SOURCE,
            }),
            refusal: Some(INVALID_POSITION),
            action: &Calls(place),
            ..Command::PLAIN
        },
        Command {
            name: "moves",
            gist: "where it can go",
            about: "Draws the board with, on each square that the knight can move to, the number \
                    of onward moves from there. For `expect`, its answer is how many such squares \
                    there are.",
            example: "knight 4 2; moves",
            method: Some(Method {
                rust: "chess.moves()",
                cpp: None,
                source: SOURCE,
            }),
            has_number: true,
            action: &Calls(moves),
            ..Command::PLAIN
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
                source: SOURCE,
            }),
            refusal: Some(INVALID_MOVE),
            action: &Calls(move_to),
            ..Command::PLAIN
        },
        Command {
            name: "tour",
            gist: "every square",
            about: "Draws a tour of every square, from X Y or from where the knight started. With \
                    `closed`, its last square is a move from its first. If there is no such tour, \
                    it says why.",
            example: "dims 6 6; tour 1 1 closed",
            method: Some(Method {
                rust: "chess.tour(x, y, kind)",
                cpp: None,
                source: include_str!("../../knight/tour/mod.rs"),
            }),
            refusal: Some(INVALID_POSITION),
            action: &Calls(tour),
            ..Command::PLAIN
        },
    ],
};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{INVALID_DIMENSIONS} {SIDE_LIMIT}")]
    SideTooLong,
    #[error("{} Put one there with `knight X Y`.", knight::Error::NoKnight)]
    NoKnight,
    #[error("{INVALID_MOVE} {}", Self::NoKnight)]
    NoKnightToMove,
    #[error("A tour needs a start: give `tour X Y`, or place the knight with `knight X Y`.")]
    NoTourStart,
}

fn dims(session: &mut Session, Dimensions(pair): Dimensions) -> Handled {
    let side = |number: Number| match number.value.positive() {
        None => Err(knight::Error::ZeroSide.at(number.span)),
        Some(_) => number
            .value
            .fit()
            .ok_or_else(|| Error::SideTooLong.at(number.span)),
    };
    let (columns, rows) = (side(pair.x)?, side(pair.y)?);
    super::boards::change(session, Call::NewKnightBoard(Size { columns, rows }))
}

fn place(session: &mut Session, at: Pair) -> Handled {
    session
        .apply(Call::Place(at.square()))
        .map_err(|error| at.blame(error))?;
    Ok(vec![
        session.apply(Call::Preview(BoardName::Knight))?.into(),
    ])
}

fn moves(session: &mut Session, (): ()) -> Handled {
    Ok(vec![
        session
            .apply(Call::Moves)
            .map_err(|_| Error::NoKnight.failed())?
            .into(),
    ])
}

fn move_to(session: &mut Session, Destination(to): Destination) -> Handled {
    session
        .apply(Call::Move(to.square()))
        .map_err(|error| to.blame(error))?;
    let mut outcome = moves(session, ())?;
    if session.boards().knight.progress() != Progress::UnderWay {
        outcome.push(session.apply(Call::Progress)?.into());
    }
    Ok(outcome)
}

fn tour(session: &mut Session, (TourStart(start), kind): (TourStart, Option<TourKind>)) -> Handled {
    let kind = kind.unwrap_or(TourKind::Open);
    let reply = match (start, session.boards().knight.played().first()) {
        (Some(at), _) => session
            .apply(Call::Tour(at.square(), kind))
            .map_err(|error| at.blame(error))?,
        (None, Some(&first)) => session.apply(Call::Tour(first, kind))?,
        (None, None) => return Err(Error::NoTourStart.failed()),
    };
    Ok(vec![reply.into()])
}

/// An X and a Y, not yet checked against the board.
#[derive(Clone, Copy)]
struct Pair {
    x: Number,
    y: Number,
}

impl Pair {
    /// A number that the model cannot take becomes 0, which is off every board too.
    fn square(self) -> Square {
        let [x, y] = [self.x, self.y].map(|number| number.value.fit().unwrap_or(0));
        Square { x, y }
    }

    fn blame(self, error: session::Error) -> Stop {
        let session::Error::Knight(error) = error else {
            return error.into();
        };
        match error {
            knight::Error::NoKnight => Error::NoKnightToMove.failed(),
            knight::Error::TourTooLarge | knight::Error::OutOfMemory => error.failed(),
            knight::Error::XOffBoard(_) => error.at(self.x.span),
            knight::Error::YOffBoard(_) => error.at(self.y.span),
            _ => error.at(self.x.span.to(self.y.span)),
        }
    }
}

impl Single for Pair {
    fn param() -> Param {
        Param::new(&["X", "Y"], Kind::Number)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        Ok(Self {
            x: Number::parse(args)?,
            y: Number::parse(args)?,
        })
    }
}

struct Dimensions(Pair);

impl Single for Dimensions {
    fn param() -> Param {
        Pair::param()
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        args.allow_times();
        Pair::parse(args).map(Self)
    }
}

struct Destination(Pair);

impl Single for Destination {
    fn param() -> Param {
        Param::new(&["X", "Y"], Kind::Square(SquareSet::KnightMoves))
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        Pair::parse(args).map(Self)
    }
}

/// An optional position that a keyword may follow, or take the place of.
struct TourStart(Option<Pair>);

impl Single for TourStart {
    fn param() -> Param {
        Pair::param().optional()
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let is_pair = args
            .peek()
            .is_some_and(|next| args.count() > 1 || Integer::parse(next.text).is_some());
        is_pair.then(|| Pair::parse(args)).transpose().map(Self)
    }
}

impl Keyword for TourKind {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        [("closed", Self::Closed)].into_iter()
    }
}
