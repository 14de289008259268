//! The checkers boards that `Board NAME` has declared.
//!
//! Every command works on `Boards::checkers`, which is the current object. The other objects wait
//! here, and naming one swaps it in. So no other command needs to know about objects.

use std::mem;

use super::Boards;
use crate::checkers::Board;

pub(crate) const MOST_OBJECTS: usize = 1000;

/// What the checkers board is called before any name is declared.
pub(crate) const UNNAMED: &str = "board";

/// An object's place in the order of declaration. The first name goes to the board that is there
/// from the start, so the default always exists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ObjectId(usize);

/// `Board b`, or `Board b = a`.
#[derive(Clone)]
pub(crate) struct Declaration {
    pub(crate) name: String,
    /// The name of the object that is copied.
    pub(crate) original: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Objects {
    pub(super) names: Vec<String>,
    /// The board of each object. The current object's place holds an empty board.
    waiting: Vec<Board>,
    current: ObjectId,
}

impl Objects {
    pub(crate) fn current(&self) -> ObjectId {
        self.current
    }

    /// Whether there are two objects or more. Only then does a name matter.
    pub(crate) fn are_several(&self) -> bool {
        self.names.len() > 1
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = ObjectId> + use<> {
        (0..self.names.len().max(1)).map(ObjectId)
    }

    pub(crate) fn exists(&self, id: ObjectId) -> bool {
        id.0 < self.names.len().max(1)
    }

    pub(crate) fn name(&self, id: ObjectId) -> &str {
        self.names.get(id.0).map_or(UNNAMED, String::as_str)
    }

    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn declared(&self, name: &str) -> Option<ObjectId> {
        let place = self.names.iter().position(|declared| declared == name);
        place.map(ObjectId)
    }

    /// The object with this name. `board` and `checkers` are the current one, unless declared.
    pub(crate) fn find(&self, name: &str) -> Option<ObjectId> {
        let is_current = [UNNAMED, "checkers"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(name));
        self.declared(name).or(is_current.then_some(self.current))
    }

    /// Adds a name, whose board is empty unless it is the first.
    pub(super) fn add(&mut self, name: String) -> ObjectId {
        self.names.push(name);
        if self.waiting.len() < self.names.len() {
            self.waiting.push(Board::new());
        }
        ObjectId(self.names.len() - 1)
    }
}

impl Boards {
    pub(crate) fn object(&self, id: ObjectId) -> &Board {
        if id == self.objects.current {
            &self.checkers
        } else {
            &self.objects.waiting[id.0]
        }
    }

    pub(super) fn object_mut(&mut self, id: ObjectId) -> &mut Board {
        if id == self.objects.current {
            &mut self.checkers
        } else {
            &mut self.objects.waiting[id.0]
        }
    }

    /// Each object's name and board, in the order of declaration.
    pub(crate) fn each_object(&self) -> impl Iterator<Item = (&str, &Board)> {
        let ids = self.objects.ids();
        ids.map(|id| (self.objects.name(id), self.object(id)))
    }

    /// Makes this object the checkers board.
    pub(super) fn select(&mut self, id: ObjectId) {
        let old = mem::replace(&mut self.objects.current, id);
        if old != id {
            mem::swap(&mut self.checkers, &mut self.objects.waiting[old.0]);
            mem::swap(&mut self.checkers, &mut self.objects.waiting[id.0]);
        }
    }
}
