//! Everything that can be done to a board or asked of it, as a value.

use std::iter;

use super::{BoardName, Boards, Walk};
use crate::boxes::Window;
use crate::checkers::{self, Recording, Side};
use crate::knight::{self, Hint, NoTour, Progress, Rest, Tour, TourKind};

#[derive(Clone)]
pub(crate) enum Call {
    NewKnightBoard(knight::Size),
    Place(knight::Square),
    Move(knight::Square),
    /// The way back from a move.
    TakeBackMove,
    /// The way back from any other change to the knight's board.
    RestoreKnight(Box<knight::Board>),
    NewWindow(Window),
    NewCheckersBoard,
    Add(Side, checkers::Square),
    Remove(checkers::Square),
    Jump(checkers::Square),
    SetUp(Box<Position>),
    Reset(BoardName),
    ResetAll,
    Undo,
    Redo,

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
    NumJumps(checkers::Square),
    Path(checkers::Square),
    Trace(checkers::Square, Detail),
    StartWalk(checkers::Square),
    Step,
    StepBack,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Full,
    /// Without the directions that have no jump.
    Short,
}

/// A whole checkers board, and what to call it, such as `case 2 of sample.in`.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) board: checkers::Board,
    pub(crate) name: String,
}

/// A call and what it gave.
pub(crate) struct Reply {
    pub(crate) call: Call,
    pub(crate) answer: Answer,
}

pub(crate) enum Answer {
    /// A change was made.
    Done,
    /// The board as it stands. It is not copied, since a game may be long.
    Board(BoardName),
    /// The knight can move to this many squares.
    Moves(usize),
    /// Where the knight stands, and how its game does.
    Progress(knight::Square, Progress),
    Tour(Tour),
    NoTour(NoTour),
    Rest(Rest),
    /// With how many squares are still unvisited.
    Hint(Hint, u64),
    LegalJumps(Vec<checkers::Jump>),
    Jumps(u32),
    Path(Box<Recording>),
    Trace(Box<Recording>, Detail),
    Walk(Walk),
}

impl Answer {
    /// Whether it is shown as some drawing of its board.
    pub(crate) fn is_drawing(&self) -> bool {
        matches!(self, Self::Board(_) | Self::Path(_) | Self::Walk(_))
            || matches!(
                self,
                Self::Moves(_) | Self::Tour(_) | Self::Rest(Rest::Tour(_))
            )
    }
}

impl Call {
    /// `None` for an undo or a redo, which may be of any board.
    pub(crate) fn board(&self) -> Option<BoardName> {
        Some(match self {
            Self::NewKnightBoard(_)
            | Self::Place(_)
            | Self::Move(_)
            | Self::TakeBackMove
            | Self::RestoreKnight(_)
            | Self::Moves
            | Self::Progress
            | Self::Tour(..)
            | Self::RestOfTour
            | Self::Hint => BoardName::Knight,
            Self::NewWindow(_) => BoardName::Boxes,
            Self::Reset(board) | Self::Print(board) | Self::Preview(board) => *board,
            Self::Undo | Self::Redo => return None,
            _ => BoardName::Checkers,
        })
    }

    /// Whether it only asks, and leaves the boards as they are.
    pub(crate) fn is_question(&self) -> bool {
        use Call::*;
        matches!(self, Print(_) | Preview(_))
            || matches!(self, Moves | Progress | Tour(..) | RestOfTour | Hint)
            || matches!(self, LegalJumps | NumJumps(_) | Path(_) | Trace(..))
            || matches!(self, StartWalk(_) | Step | StepBack)
    }

    /// The calls that build this board from nothing.
    pub(crate) fn rebuilding(
        name: BoardName,
        boards: &Boards,
    ) -> Box<dyn Iterator<Item = Self> + '_> {
        match name {
            BoardName::Knight => {
                let played = boards.knight.played().iter().copied();
                let start = played.clone().take(1).map(Self::Place);
                let new = iter::once(Self::NewKnightBoard(boards.knight.size()));
                Box::new(new.chain(start).chain(played.skip(1).map(Self::Move)))
            }
            BoardName::Boxes => Box::new(iter::once(Self::NewWindow(boards.boxes.clone()))),
            BoardName::Checkers => {
                let pieces = boards.checkers.pieces();
                let adds = pieces.map(|(side, at)| Self::Add(side, at));
                Box::new(iter::once(Self::NewCheckersBoard).chain(adds))
            }
        }
    }
}
