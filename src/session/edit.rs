//! Everything that can be done to a board, as a value.

use std::{iter, mem};

use super::backup::Backup;
use super::{Binding, BoardName, Boards, Error, MOST_DECLARED, ObjectId, Serial};
use crate::boxes::Window;
use crate::checkers::{self, Side};
use crate::knight;

#[derive(Clone)]
pub(crate) enum Edit {
    NewKnightBoard(knight::Size),
    Place(knight::Square),
    Move(knight::Square),
    NewWindow(Window),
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
            Self::SetUp(..) | Self::ResetAll => BoardName::Checkers,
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
            Self::Declare(binding) => {
                let value = value_of(binding, boards)?;
                let id = declare(&binding.name, boards, backup)?;
                *backup.keep_object(boards, id) = value;
                boards.select(id);
            }
            Self::Assign(binding) => {
                let id = find(&binding.name, boards)?;
                *backup.keep_object(boards, id) = value_of(binding, boards)?;
                boards.select(id);
            }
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
            Self::Reset(BoardName::Checkers) => backup.keep_object(boards, current).reset(),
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

    /// The edits that build the knight's board or the boxes from nothing.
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
            BoardName::Checkers => Vec::new(),
        }
    }
}

fn find(name: &str, boards: &Boards) -> Result<ObjectId, Error> {
    let objects = &boards.objects;
    objects
        .find(name)
        .ok_or_else(|| Error::undeclared(name, objects))
}

fn value_of(binding: &Binding, boards: &Boards) -> Result<checkers::Board, Error> {
    Ok(match &binding.original {
        None => checkers::Board::new(),
        Some(original) => boards.object(find(original, boards)?).clone(),
    })
}

/// Makes the name stand for a new object, even if it already stands for another.
fn declare(name: &str, boards: &mut Boards, backup: &mut Backup) -> Result<ObjectId, Error> {
    let objects = &mut boards.objects;
    let count = objects.names().len();
    let id = match objects.find(name) {
        Some(id) => id,
        None if count > MOST_DECLARED => return Err(Error::TooManyObjects),
        None => objects.add(name),
    };
    let earlier = mem::replace(&mut objects.serials[id.0], Serial::new());
    backup.keep_name(count, id, earlier);
    Ok(id)
}
