//! The calls that build a board. `save` writes them as commands, and `api on` as Rust.

use std::fmt::{self, Display};
use std::iter;

use super::{BoardName, Boards};
use crate::boxes::Window;
use crate::{checkers, knight};

#[derive(Clone)]
pub(crate) enum Call {
    NewKnightBoard(knight::Size),
    Place(knight::Square),
    Move(knight::Square),
    NewWindow(Window),
    NewCheckersBoard,
    Add(checkers::Side, checkers::Square),
}

impl Call {
    /// The calls that build this board from nothing.
    pub(crate) fn rebuilding(
        name: BoardName,
        boards: &Boards,
    ) -> Box<dyn Iterator<Item = Self> + '_> {
        match name {
            BoardName::Knight => {
                let route = boards.knight.played().iter().copied();
                let start = route.clone().take(1).map(Self::Place);
                let new = iter::once(Self::NewKnightBoard(boards.knight.size()));
                Box::new(new.chain(start).chain(route.skip(1).map(Self::Move)))
            }
            BoardName::Boxes => Box::new(iter::once(Self::NewWindow(boards.boxes.clone()))),
            BoardName::Checkers => {
                let pieces = boards
                    .checkers
                    .pieces()
                    .map(|(side, at)| Self::Add(side, at));
                Box::new(iter::once(Self::NewCheckersBoard).chain(pieces))
            }
        }
    }

    /// As a command that prints nothing.
    pub(crate) fn command(&self) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::NewKnightBoard(size) => write!(f, "dims {} {}", size.columns, size.rows),
            Self::Place(at) => write!(f, "quiet knight {} {}", at.x, at.y),
            Self::Move(to) => write!(f, "quiet move {} {}", to.x, to.y),
            Self::NewWindow(Window {
                height,
                width,
                size,
                edge,
            }) => {
                write!(f, "quiet boxes {height} {width} {size} {edge}")
            }
            Self::NewCheckersBoard => write!(f, "reset checkers"),
            Self::Add(side, at) => write!(f, "add {} {} {}", side.letter(), at.row(), at.col()),
        })
    }

    /// With full paths and shadowing, so that any series of these lines compiles.
    pub(crate) fn rust(&self) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::NewKnightBoard(knight::Size { columns, rows }) => {
                write!(
                    f,
                    "let mut chess = gridsh::knight::Board::new({columns}, {rows})?;"
                )
            }
            Self::Place(at) => write!(f, "chess.place({}, {})?;", at.x, at.y),
            Self::Move(to) => write!(f, "chess.move_to({}, {})?;", to.x, to.y),
            Self::NewWindow(Window {
                height,
                width,
                size,
                edge,
            }) => write!(
                f,
                "let window = gridsh::boxes::Window::new({height}, {width}, {size}, {edge})?;"
            ),
            Self::NewCheckersBoard => write!(f, "let mut board = gridsh::checkers::Board::new();"),
            Self::Add(side, at) => {
                write!(
                    f,
                    "board.add_checker('{}', {}, {})?;",
                    side.letter(),
                    at.row(),
                    at.col()
                )
            }
        })
    }
}
