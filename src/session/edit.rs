//! Everything that can be done to a board, as a value.

use std::{iter, mem};

use super::backup::Backup;
use super::{Binding, BoardName, Boards, Error, MOST_DECLARED};
use crate::boxes::Window;
use crate::checkers::{self, Side};
use crate::knight;

#[derive(Clone)]
pub(crate) enum Edit {
    NewKnightBoard(knight::Size),
    Place(knight::Square),
    Move(knight::Square),
    NewWindow(Window),
    /// No command makes this edit. `api` shows it first when it builds a board again.
    NewCheckersBoard,
    Declare(Box<Binding>),
    Assign(Box<Binding>),
    Add(Side, checkers::Square),
    Remove(checkers::Square),
    Jump(checkers::Square),
    /// A whole position, and what to call it, such as `case 2 of sample.in`.
    SetUp(Box<checkers::Board>, String),
    Reset(BoardName),
    ResetAll,
}

impl Edit {
    /// The board that gets the focus after this edit.
    pub(crate) fn board(&self) -> BoardName {
        match self {
            Self::NewKnightBoard(_) | Self::Place(_) | Self::Move(_) => BoardName::Knight,
            Self::NewWindow(_) => BoardName::Boxes,
            Self::NewCheckersBoard | Self::SetUp(..) | Self::ResetAll => BoardName::Checkers,
            Self::Declare(_) | Self::Assign(_) => BoardName::Checkers,
            Self::Add(..) | Self::Remove(_) | Self::Jump(_) => BoardName::Checkers,
            Self::Reset(board) => *board,
        }
    }

    /// Changes the boards, and keeps in `backup` what is needed to change them back.
    pub(super) fn apply(&self, boards: &mut Boards, backup: &mut Backup) -> Result<(), Error> {
        let chess = &mut boards.knight;
        let current = boards.objects.current();
        match self {
            Self::NewKnightBoard(size) => {
                backup.replace_knight(chess, knight::Board::new(size.columns, size.rows)?);
            }
            Self::Place(at) => {
                let mut placed = knight::Board::empty(chess.size());
                placed.place(at.x, at.y)?;
                backup.replace_knight(chess, placed);
            }
            Self::Move(to) => _ = backup.keep_route(chess).move_to(to.x, to.y)?,
            Self::NewWindow(new) => backup.keep_boxes(mem::replace(&mut boards.boxes, new.clone())),
            Self::Assign(binding) if boards.objects.find(&binding.name).is_none() => {
                return Err(Error::undeclared(&binding.name, &boards.objects));
            }
            Self::Declare(binding) | Self::Assign(binding) => bind(binding, boards, backup)?,
            Self::Add(side, at) => {
                let board = backup.keep_object(boards, current);
                board.add_checker(side.letter(), at.row(), at.col())?;
            }
            Self::Remove(at) => {
                let board = backup.keep_object(boards, current);
                board.remove_checker(at.row(), at.col())?;
            }
            Self::Jump(to) => {
                _ = backup
                    .keep_object(boards, current)
                    .jump(to.row(), to.col())?
            }
            Self::SetUp(new, _) => backup.keep_object(boards, current).clone_from(new),
            Self::Reset(BoardName::Knight) => backup.replace_knight(chess, Default::default()),
            Self::Reset(BoardName::Boxes) => backup.keep_boxes(mem::take(&mut boards.boxes)),
            Self::NewCheckersBoard | Self::Reset(BoardName::Checkers) => {
                backup.keep_object(boards, current).reset()
            }
            Self::ResetAll => {
                if boards.knight != knight::Board::default() {
                    Self::Reset(BoardName::Knight).apply(boards, backup)?;
                }
                if boards.boxes != Window::default() {
                    Self::Reset(BoardName::Boxes).apply(boards, backup)?;
                }
                for id in boards.objects.ids() {
                    if boards.object(id).pieces().next().is_some() {
                        backup.keep_object(boards, id).reset();
                    }
                }
            }
        }
        Ok(())
    }

    /// The edits that build this board from nothing.
    pub(crate) fn rebuilding(name: BoardName, boards: &Boards) -> Vec<Self> {
        match name {
            BoardName::Knight => {
                let played = boards.knight.played().iter().copied();
                let start = played.clone().take(1).map(Self::Place);
                let moves = played.skip(1).map(Self::Move);
                let new = Self::NewKnightBoard(boards.knight.size());
                iter::once(new).chain(start).chain(moves).collect()
            }
            BoardName::Boxes => vec![Self::NewWindow(boards.boxes.clone())],
            BoardName::Checkers => Self::rebuilding_object(&boards.checkers),
        }
    }

    pub(crate) fn rebuilding_object(board: &checkers::Board) -> Vec<Self> {
        let adds = board.pieces().map(|(side, at)| Self::Add(side, at));
        iter::once(Self::NewCheckersBoard).chain(adds).collect()
    }
}

/// Gives the named object its new value, and makes that object current. If the name is new, an
/// object is added for it.
fn bind(
    Binding { name, original }: &Binding,
    boards: &mut Boards,
    backup: &mut Backup,
) -> Result<(), Error> {
    let objects = &boards.objects;
    let new = match original {
        None => checkers::Board::new(),
        Some(original) => {
            let id = objects.find(original);
            let id = id.ok_or_else(|| Error::undeclared(original, objects))?;
            boards.object(id).clone()
        }
    };
    let id = match objects.find(name) {
        Some(id) => id,
        None if objects.names().len() > MOST_DECLARED => return Err(Error::TooManyObjects),
        None => {
            backup.keep_names(objects.names().len());
            boards.objects.add(name.clone())
        }
    };
    *backup.keep_object(boards, id) = new;
    boards.select(id);
    Ok(())
}
