//! Commands for the knight's board.

use super::*;
use crate::exercise::SIDE_LIMIT;
use crate::knight::{
    self, INVALID_DIMENSIONS, INVALID_MOVE, INVALID_POSITION, Progress, Size, Square, TourKind,
};
use crate::syntax::is_chess_square;
use crate::text::Integer;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Board(BoardName::Knight),
    commands: &[
        Command {
            name: "dims",
            gist: "Start an empty board of X columns and Y rows",
            is_everyday: true,
            about: "Makes a new, empty knight's board of X columns and Y rows.",
            example: "dims 6 5",
            rust: "knight::Board::new(columns, rows)",
            if_not_a_number: INVALID_DIMENSIONS,
            if_wrong_count: INVALID_DIMENSIONS,
            action: &Calls(dims),
            ..Command::PLAIN
        },
        Command {
            name: "knight",
            aliases: &["place"],
            gist: "Place the knight, or show its board",
            is_everyday: true,
            about: "Puts the knight on column X, row Y, and draws the board. You can write a \
                    chess square in place of X Y, so e4 means 5 4. With no square, it only draws \
                    the board.",
            example: "knight 4 2",
            rust: "chess.place(x, y)",
            if_not_a_number: INVALID_POSITION,
            if_wrong_count: INVALID_POSITION,
            action: &Calls(place),
            ..Command::PLAIN
        },
        Command {
            name: "moves",
            gist: "Show where the knight can go",
            about: "Draws the board with a number on each square that the knight can move to. \
                    That number says how many moves the knight would have from there. `expect N` \
                    checks how many such squares there are.",
            example: "knight 4 2; moves",
            rust: "chess.moves()",
            counts: Some("squares that the knight can move to"),
            action: &Calls(|session, ()| ask_in_game(session, Query::Moves)),
            ..Command::PLAIN
        },
        Command {
            name: "move",
            aliases: &["move_to"],
            gist: "Move the knight to that square",
            about: "Moves the knight, and draws the board as `moves` does. A visited square is \
                    drawn as *. It tells you when the tour is complete, or when no move is left.",
            example: "knight 1 1; move 2 3",
            rust: "chess.move_to(x, y)",
            if_not_a_number: INVALID_MOVE,
            if_wrong_count: INVALID_MOVE,
            squares: legal_moves,
            instead: "The checkers king moves with `jump ROW COL`.",
            action: &Calls(move_to),
            ..Command::PLAIN
        },
        Command {
            name: "hint",
            gist: "Say whether the game can still become a tour",
            searches: true,
            about: "Says whether the moves played so far can still become a tour. It gives a move \
                    to try, or the square where the game went wrong. On a board larger than 8×8 \
                    it may be unable to tell. `expect N` checks how many squares are not visited \
                    yet.",
            example: "knight a1; move b3; hint",
            counts: Some("squares that the knight has not visited"),
            action: &Calls(|session, ()| ask_in_game(session, Query::Hint)),
            ..Command::PLAIN
        },
        Command {
            name: "tour",
            gist: "Draw a route that visits every square once",
            searches: true,
            about: "Draws a tour, which is a route that visits every square once. It starts from \
                    X Y, or from where the knight started. If there is no tour, it says why. With \
                    `closed`, the tour ends one move away from its start. With `rest`, it begins \
                    with the moves that you have played.",
            example: "dims 6 6; tour 1 1 closed",
            rust: "chess.tour(x, y, kind)",
            if_not_a_number: INVALID_POSITION,
            if_wrong_count: INVALID_POSITION,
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
    #[error(
        "{} The checkers king moves with `jump ROW COL`.",
        Self::NoKnightToMove
    )]
    MeansJump,
    #[error("`tour rest` cannot look for a closed tour. Leave `closed` out.")]
    ClosedRest,
    #[error("A tour needs a start: give `tour X Y`, or place the knight with `knight X Y`.")]
    NoTourStart,
}

fn dims(session: &mut Session, Dimensions(x, y): Dimensions) -> Handled {
    let side = |number: Number| match number.value.positive() {
        None => Err(knight::Error::ZeroSide.at(number.span)),
        Some(_) => number
            .value
            .fit()
            .ok_or_else(|| Error::SideTooLong.at(number.span)),
    };
    let (columns, rows) = (side(x)?, side(y)?);
    edit(session, Edit::NewKnightBoard(Size { columns, rows }))
}

fn place(session: &mut Session, at: Option<Pair>) -> Handled {
    let Some(at) = at else {
        return ask(session, Query::Print(BoardName::Knight));
    };
    let mut outcome = vec![Event::Changed(at.with(|at| session.edit(Edit::Place(at)))?)];
    outcome.extend(ask(session, Query::Preview(BoardName::Knight))?);
    Ok(outcome)
}

/// Asks about the game, which must have begun.
fn ask_in_game(session: &mut Session, query: Query) -> Handled {
    ask(session, query).map_err(|_| Error::NoKnight.failed())
}

fn move_to(session: &mut Session, to: Pair) -> Handled {
    if session.boards().knight.knight().is_none() && session.focus() == BoardName::Checkers {
        return Err(Error::MeansJump.failed());
    }
    let mut outcome = vec![Event::Changed(to.with(|to| session.edit(Edit::Move(to)))?)];
    outcome.extend(ask(session, Query::Moves)?);
    if session.boards().knight.progress() != Progress::UnderWay {
        outcome.extend(ask(session, Query::Progress)?);
    }
    Ok(outcome)
}

fn legal_moves(boards: &Boards) -> Vec<String> {
    let moves = boards.knight.moves();
    let moves = moves.iter().flat_map(|moves| moves.iter());
    moves.map(|(x, y, _)| format!("{x} {y}")).collect()
}

fn tour(
    session: &mut Session,
    (Leading(start), kind): (Leading<Start>, Option<TourKind>),
) -> Handled {
    let tour = |from| Query::Tour(from, kind.unwrap_or(TourKind::Open));
    match (start, session.boards().knight.played()) {
        (Some(Start::At(at)), _) => {
            let (query, answer) = at.with(|at| Ok((tour(at), session.ask(tour(at))?)))?;
            Ok(vec![Event::Answered(query, answer, None)])
        }
        (Some(Start::Rest), _) if kind.is_some() => Err(Error::ClosedRest.failed()),
        (Some(Start::Rest), _) => ask_in_game(session, Query::RestOfTour),
        (None, []) => Err(Error::NoTourStart.failed()),
        (None, &[start]) => ask(session, tour(start)),
        (None, &[start, ..]) => {
            let mut outcome = ask(session, tour(start))?;
            outcome.push(Event::Warning(
                "`tour` ignored the moves played. `tour rest` keeps them.".into(),
            ));
            Ok(outcome)
        }
    }
}

/// An X and a Y, not yet checked against the board.
#[derive(Clone, Copy)]
struct Pair {
    x: Number,
    y: Number,
}

impl Pair {
    /// Does `work` on this square. If the work is refused, the error points at the number at fault.
    fn with<T>(self, work: impl FnOnce(Square) -> Result<T, session::Error>) -> Result<T, Stop> {
        // A number that the model cannot take becomes 0, which is off every board too.
        let [x, y] = [self.x, self.y].map(|number| number.value.fit().unwrap_or(0));
        work(Square { x, y }).map_err(|error| match error {
            session::Error::Knight(error) => match error {
                knight::Error::NoKnight => Error::NoKnightToMove.failed(),
                knight::Error::TourTooLarge | knight::Error::OutOfMemory => error.failed(),
                knight::Error::XOffBoard(_) => error.at(self.x.span),
                knight::Error::YOffBoard(_) => error.at(self.y.span),
                _ => error.at(self.x.span.to(self.y.span)),
            },
            error => error.into(),
        })
    }
}

impl Single for Pair {
    fn param() -> Param {
        Param::new(&["X", "Y"], ParamKind::Square)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let Some(square) = args.peek().filter(|next| is_chess_square(next.text)) else {
            return Ok(Self {
                x: Number::parse(args)?,
                y: Number::parse(args)?,
            });
        };
        args.value();
        let file = square.text.as_bytes()[0].to_ascii_lowercase() - b'a' + 1;
        let rank = Integer::parse(&square.text[1..]).unwrap_or(Integer::Negative);
        let [x, y] = [Integer::Natural(file.into()), rank].map(|value| Number {
            value,
            span: square.span,
        });
        Ok(Self { x, y })
    }
}

struct Dimensions(Number, Number);

impl Single for Dimensions {
    fn param() -> Param {
        Pair::param()
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        args.allow_times();
        Ok(Self(Number::parse(args)?, Number::parse(args)?))
    }
}

/// Where a tour starts.
enum Start {
    At(Pair),
    /// The tour starts with the moves played.
    Rest,
}

impl Single for Start {
    fn param() -> Param {
        Pair::param().or(["rest"])
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        if args.keyword("rest") {
            return Ok(Self::Rest);
        }
        Pair::parse(args).map(Self::At)
    }
}

impl Keyword for TourKind {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        [("closed", Self::Closed)].into_iter()
    }
}
