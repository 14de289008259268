//! Everything that can be asked of a board, as a value, and its answer.

use super::{BoardName, Boards, Error, Walk};
use crate::checkers::{self, Recording, Square};
use crate::console::Interrupt;
use crate::knight::{self, Hint, NoTour, Progress, Rest, Tour, TourKind};

#[derive(Clone, Copy)]
pub(crate) enum Query {
    Print(BoardName),
    /// As `Print`, for a drawing that only comes with a change and may be left out.
    Preview(BoardName),
    Moves,
    /// How the knight's game stands.
    Progress,
    Tour(knight::Square, TourKind),
    /// A tour that begins with the moves played.
    RestOfTour,
    Hint,
    LegalJumps,
    NumJumps(Square),
    Path(Square),
    Trace(Square, Detail),
    StartWalk(Square),
    Step,
    StepBack,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Full,
    /// Without the directions that have no jump.
    Short,
}

pub(crate) enum Answer {
    /// The board as it is now. The answer has only the board's name, since a long game would be
    /// slow to copy.
    Board(BoardName),
    Preview(BoardName),
    /// The knight can move to this many squares.
    Moves(usize),
    Progress(Progress),
    Tour(Tour),
    NoTour(NoTour),
    Rest(Rest),
    /// A hint, and how many squares are still unvisited.
    Hint(Hint, u64),
    LegalJumps(Vec<checkers::Jump>),
    /// The longest run of the piece on this square.
    Jumps(Square, u32),
    Path(Box<Recording>),
    Trace(Box<Recording>, Detail),
    Walk(Walk),
}

impl Answer {
    /// The board that is drawn when this answer is shown, if any board is.
    pub(crate) fn drawn_board(&self) -> Option<BoardName> {
        match self {
            Self::Board(board) | Self::Preview(board) => Some(*board),
            Self::Moves(_) | Self::Tour(_) | Self::Rest(Rest::Tour(_)) => Some(BoardName::Knight),
            Self::Path(_) | Self::Walk(_) => Some(BoardName::Checkers),
            _ => None,
        }
    }

    /// The number that `expect` compares.
    pub(crate) fn number(&self) -> Option<u64> {
        match *self {
            Self::Jumps(_, jumps) => Some(jumps.into()),
            Self::Moves(moves) => Some(moves as u64),
            Self::Hint(_, unvisited) => Some(unvisited),
            _ => None,
        }
    }
}

impl Query {
    pub(crate) fn board(self) -> BoardName {
        use Query::*;
        match self {
            Print(board) | Preview(board) => board,
            Moves | Progress | Tour(..) | RestOfTour | Hint => BoardName::Knight,
            LegalJumps | NumJumps(_) | Path(_) | Trace(..) => BoardName::Checkers,
            StartWalk(_) | Step | StepBack => BoardName::Checkers,
        }
    }

    pub(super) fn answer(
        self,
        boards: &Boards,
        walk: Option<&Walk>,
        interrupt: &Interrupt,
    ) -> Result<Answer, Error> {
        let chess = &boards.knight;
        let board = &boards.checkers;
        let record = |at: Square| board.record(at.row(), at.col());
        Ok(match self {
            Self::Print(name) => Answer::Board(name),
            Self::Preview(name) => Answer::Preview(name),
            Self::Moves => Answer::Moves(chess.moves()?.len()),
            Self::Progress => Answer::Progress(chess.progress()),
            Self::Tour(from, kind) => {
                match chess.interruptible_tour(from.x, from.y, kind, &|| Ok(interrupt.check()?)) {
                    // "There is no tour" is an answer, and not a refusal.
                    Err(Error::Knight(knight::Error::NoTour(why))) => Answer::NoTour(why),
                    tour => Answer::Tour(tour?),
                }
            }
            Self::RestOfTour => Answer::Rest(chess.rest_of_tour()?),
            Self::Hint => {
                let unvisited = chess.size().area() - chess.played().len() as u64;
                Answer::Hint(chess.hint()?, unvisited)
            }
            Self::LegalJumps => Answer::LegalJumps(board.legal_jumps()),
            Self::NumJumps(at) => Answer::Jumps(at, board.num_jumps(at.row(), at.col())?),
            Self::Path(at) => Answer::Path(Box::new(record(at)?)),
            Self::Trace(at, detail) => Answer::Trace(Box::new(record(at)?), detail),
            Self::StartWalk(at) => Answer::Walk(Walk::new(record(at)?)),
            Self::Step => Answer::Walk(walk.and_then(Walk::next).ok_or(Error::NoSuchStep)?),
            Self::StepBack => Answer::Walk(walk.and_then(Walk::previous).ok_or(Error::NoSuchStep)?),
        })
    }
}
