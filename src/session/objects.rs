//! The checkers objects: `board`, which is there from the start, and those of `Board NAME`.
//!
//! Every command works on `Boards::checkers`, which is the current object. The other objects wait
//! here, and naming one swaps it in. So no other command needs to know about objects.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::checkers::Board;

/// How many objects may be declared, besides the first.
pub(crate) const MOST_DECLARED: usize = 1000;

/// An object's place in the order of declaration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ObjectId(pub(super) usize);

impl ObjectId {
    /// The object called `board`.
    pub(crate) const FIRST: Self = Self(0);
}

/// Tells an object from an earlier one with the same name. `board` starts with the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Serial(u64);

impl Serial {
    /// No two declarations get the same number, even if one is in a lesson.
    pub(super) fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A name and the value that it gets, as in `Board b = a` or `b = Board()`.
#[derive(Clone)]
pub(crate) struct Binding {
    pub(crate) name: String,
    /// The name of the object that is copied. With none, the value is an empty board.
    pub(crate) original: Option<String>,
    /// Whether the empty board is written as `Board()` or `{}`, which C++ starts at zero.
    pub(crate) is_zeroed: bool,
    /// The object that had the name before, if there was one.
    pub(crate) earlier: Option<Earlier>,
}

#[derive(Clone, Copy)]
pub(crate) struct Earlier {
    pub(crate) serial: Serial,
    pub(crate) has_pieces: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Objects {
    pub(super) names: Vec<Rc<str>>,
    /// The board of each object. The current object's place holds an empty board.
    pub(super) waiting: Vec<Board>,
    pub(super) serials: Vec<Serial>,
    pub(super) current: ObjectId,
}

impl Default for Objects {
    fn default() -> Self {
        Self {
            names: vec!["board".into()],
            waiting: vec![Board::new()],
            serials: vec![Serial::default()],
            current: ObjectId::FIRST,
        }
    }
}

impl Objects {
    pub(crate) fn current(&self) -> ObjectId {
        self.current
    }

    /// Whether any object has been declared beside `board`. Only then are the names shown.
    pub(crate) fn are_several(&self) -> bool {
        self.names.len() > 1
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = ObjectId> + use<> {
        (0..self.names.len()).map(ObjectId)
    }

    pub(crate) fn exists(&self, id: ObjectId) -> bool {
        id.0 < self.names.len()
    }

    pub(crate) fn name(&self, id: ObjectId) -> &Rc<str> {
        &self.names[id.0]
    }

    pub(crate) fn serial(&self, id: ObjectId) -> Serial {
        self.serials[id.0]
    }

    pub(crate) fn names(&self) -> &[Rc<str>] {
        &self.names
    }

    /// The object with this name.
    pub(crate) fn find(&self, name: &str) -> Option<ObjectId> {
        let place = self.names.iter().position(|known| **known == *name);
        place.map(ObjectId)
    }

    /// Adds a name, whose board is empty.
    pub(super) fn add(&mut self, name: &str) -> ObjectId {
        self.names.push(name.into());
        if self.waiting.len() < self.names.len() {
            self.waiting.push(Board::new());
            self.serials.push(Serial::default());
        }
        ObjectId(self.names.len() - 1)
    }
}
