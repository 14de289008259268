//! The boards as they were before a change, which is all that undo needs.

use std::mem;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{BoardName, BoardSet, Boards, ObjectId, Serial};
use crate::{boxes, checkers, knight};

/// Only the earliest state of each board is kept, so a file of any length needs just one backup.
/// Every edit moves a backup, so the boards that change less often are boxed to keep it small.
#[derive(Clone, Default)]
pub(super) struct Backup {
    knight: Option<Box<KnightBackup>>,
    boxes: Option<Box<boxes::Window>>,
    /// Most changes are to one object, and then need no allocation here.
    checkers: SmallVec<[(ObjectId, checkers::Board); 1]>,
    names: Option<Box<NamesBackup>>,
}

/// The names were the first `count` of the present names, and then `more`.
#[derive(Clone)]
struct NamesBackup {
    count: usize,
    more: Vec<Rc<str>>,
    /// The objects that were replaced by a declaration.
    serials: Vec<(ObjectId, Serial)>,
}

#[derive(Clone)]
enum KnightBackup {
    Board(knight::Board),
    /// The route was this many squares of the present route, and then the squares of the list. A
    /// copy of the board for every move would make a long game take quadratic time.
    Route(usize, Vec<knight::Square>),
}

impl Backup {
    pub(super) fn boards(&self) -> BoardSet {
        BoardSet::of(|name| match name {
            BoardName::Knight => self.knight.is_some(),
            BoardName::Boxes => self.boxes.is_some(),
            BoardName::Checkers => !self.checkers.is_empty() || self.names.is_some(),
        })
    }

    /// The object that has changed, if there is just one.
    pub(super) fn only_object(&self) -> Option<ObjectId> {
        match self.checkers[..] {
            [(id, _)] => Some(id),
            _ => None,
        }
    }

    fn has_object(&self, id: ObjectId) -> bool {
        self.checkers.iter().any(|(kept, _)| *kept == id)
    }

    /// Keeps a copy of an object that is about to change, and gives the object back.
    pub(super) fn keep_object<'a>(
        &mut self,
        boards: &'a mut Boards,
        id: ObjectId,
    ) -> &'a mut checkers::Board {
        let board = boards.object_mut(id);
        if !self.has_object(id) {
            self.checkers.push((id, board.clone()));
        }
        board
    }

    /// Notes that there were `count` names, and that the name at `id` stood for this object.
    pub(super) fn keep_name(&mut self, count: usize, id: ObjectId, serial: Serial) {
        let names = self.names.get_or_insert_with(|| {
            let (more, serials) = Default::default();
            Box::new(NamesBackup {
                count,
                more,
                serials,
            })
        });
        if names.serials.iter().all(|(kept, _)| *kept != id) {
            names.serials.push((id, serial));
        }
    }

    /// Notes how long the route is before the knight moves, and gives the board back.
    pub(super) fn keep_route<'a>(&mut self, chess: &'a mut knight::Board) -> &'a mut knight::Board {
        self.keep_knight(KnightBackup::Route(chess.played().len(), Vec::new()));
        chess
    }

    pub(super) fn replace_knight(&mut self, chess: &mut knight::Board, new: knight::Board) {
        self.keep_knight(KnightBackup::Board(mem::replace(chess, new)));
    }

    pub(super) fn keep_boxes(&mut self, old: boxes::Window) {
        self.boxes.get_or_insert(Box::new(old));
    }

    fn keep_knight(&mut self, later: KnightBackup) {
        match (self.knight.as_deref(), later) {
            (None, later) => self.knight = Some(Box::new(later)),
            (Some(&KnightBackup::Route(length, _)), KnightBackup::Board(mut old)) => {
                old.take_back_to(length);
                self.knight = Some(Box::new(KnightBackup::Board(old)));
            }
            (Some(_), _) => {}
        }
    }

    /// Adds the backup of a later change, so that one swap takes both changes back.
    pub(super) fn absorb(&mut self, later: &mut Self) {
        if let Some(knight) = later.knight.take() {
            self.keep_knight(*knight);
        }
        if let Some(boxes) = later.boxes.take() {
            self.keep_boxes(*boxes);
        }
        for (id, board) in &later.checkers {
            if !self.has_object(*id) {
                self.checkers.push((*id, board.clone()));
            }
        }
        if let Some(names) = &later.names {
            for &(id, serial) in &names.serials {
                self.keep_name(names.count, id, serial);
            }
        }
    }

    /// Leaves out each board that has ended as it began.
    pub(super) fn forget_unchanged(&mut self, now: &Boards) {
        self.knight
            .take_if(|old| matches!(&**old, KnightBackup::Board(old) if *old == now.knight));
        self.boxes.take_if(|old| **old == now.boxes);
        self.checkers.retain(|(id, old)| old != now.object(*id));
    }

    /// Exchanges the boards with their state in the backup. So a second swap is a redo.
    pub(super) fn swap(&mut self, boards: &mut Boards) {
        match self.knight.as_deref_mut() {
            Some(KnightBackup::Board(old)) => mem::swap(old, &mut boards.knight),
            Some(KnightBackup::Route(length, moves)) => {
                let taken_back = boards.knight.take_back_to(*length);
                for to in mem::replace(moves, taken_back) {
                    boards.knight.advance(to);
                }
            }
            None => {}
        }
        if let Some(old) = self.boxes.as_deref_mut() {
            mem::swap(old, &mut boards.boxes);
        }
        for (id, old) in &mut self.checkers {
            mem::swap(old, boards.object_mut(*id));
        }
        if let Some(NamesBackup {
            count,
            more,
            serials,
        }) = self.names.as_deref_mut()
        {
            let taken_back = boards.objects.names.split_off(*count);
            boards.objects.names.extend(mem::replace(more, taken_back));
            for (id, old) in serials {
                mem::swap(old, &mut boards.objects.serials[id.0]);
            }
        }
    }
}
