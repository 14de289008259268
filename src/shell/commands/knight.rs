//! Commands for the knight's board.

use super::*;
use crate::exercise::SIDE_LIMIT;
use crate::knight::{
    self, INVALID_DIMENSIONS, INVALID_MOVE, INVALID_POSITION, Progress, Size, Square, TourKind,
};
use crate::text::Integer;

pub(crate) const GROUP: Group = Group {
    heading: "Knight: column X, row Y, from 1",
    commands: &[
        Command {
            name: "dims",
            gist: "a new board",
            about: "Makes a new, empty knight's board of X columns and Y rows.",
            example: "dims 6 5",
            rust: "knight::Board::new(columns, rows)",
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
            rust: "chess.place(x, y)",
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
            rust: "chess.moves()",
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
            rust: "chess.move_to(x, y)",
            refusal: Some(INVALID_MOVE),
            squares: legal_moves,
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
            rust: "chess.tour(x, y, kind)",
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
    call(session, Call::NewKnightBoard(Size { columns, rows }))
}

fn place(session: &mut Session, at: Pair) -> Handled {
    at.call(session, Call::Place)?;
    call(session, Call::Preview(BoardName::Knight))
}

fn moves(session: &mut Session, (): ()) -> Handled {
    call(session, Call::Moves).map_err(|_| Error::NoKnight.failed())
}

fn move_to(session: &mut Session, to: Pair) -> Handled {
    to.call(session, Call::Move)?;
    let mut outcome = call(session, Call::Moves)?;
    if session.boards().knight.progress() != Progress::UnderWay {
        outcome.extend(call(session, Call::Progress)?);
    }
    Ok(outcome)
}

fn legal_moves(boards: &Boards) -> Vec<String> {
    let moves = boards.knight.moves();
    let moves = moves.iter().flat_map(|moves| moves.iter());
    moves.map(|(x, y, _)| format!("{x} {y}")).collect()
}

fn tour(session: &mut Session, (TourStart(start), kind): (TourStart, Option<TourKind>)) -> Handled {
    let tour = |from| Call::Tour(from, kind.unwrap_or(TourKind::Open));
    match (start, session.boards().knight.played().first()) {
        (Some(at), _) => at.call(session, tour),
        (None, Some(&first)) => call(session, tour(first)),
        (None, None) => Err(Error::NoTourStart.failed()),
    }
}

/// An X and a Y, not yet checked against the board.
#[derive(Clone, Copy)]
struct Pair {
    x: Number,
    y: Number,
}

impl Pair {
    /// Makes a call on this square. If it is refused, the number at fault is blamed.
    fn call(self, session: &mut Session, make: impl FnOnce(Square) -> Call) -> Handled {
        // A number that the model cannot take becomes 0, which is off every board too.
        let [x, y] = [self.x, self.y].map(|number| number.value.fit().unwrap_or(0));
        Err(match session.apply(make(Square { x, y })) {
            Ok(reply) => return Ok(vec![Part::Reply(reply)]),
            Err(session::Error::Knight(error)) => match error {
                knight::Error::NoKnight => Error::NoKnightToMove.failed(),
                knight::Error::TourTooLarge | knight::Error::OutOfMemory => error.failed(),
                knight::Error::XOffBoard(_) => error.at(self.x.span),
                knight::Error::YOffBoard(_) => error.at(self.y.span),
                _ => error.at(self.x.span.to(self.y.span)),
            },
            Err(error) => error.into(),
        })
    }
}

impl Single for Pair {
    fn param() -> Param {
        Param::new(&["X", "Y"], Kind::Square)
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
