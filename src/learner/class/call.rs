//! One call on an object of the learner's class.

use std::fmt;

use super::Method;
use crate::checkers::Square;

/// An object's place in the driver's table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slot(i64);

impl Slot {
    /// A call on no object is not made. The driver only says whether the class allows it.
    pub(super) const NONE: Self = Self(-1);

    pub(super) fn at(index: usize) -> Self {
        Self(index as i64)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Call {
    /// Makes a new object in memory that holds junk: one byte inside the object, and one around it.
    New {
        inside: u8,
        around: u8,
    },
    /// Makes a new object as `Board()` does. If the class has no constructor, it is all zeros.
    NewZeroed,
    Print,
    AddChecker(char, Square),
    Reset,
    NumJumps(Square),
    /// Makes a new object with the copy constructor.
    Copy(Slot),
    Assign(Slot),
    /// Assigns a temporary `Board()`, and then destroys that.
    AssignNew,
}

impl Call {
    /// The junk is one that shows if the constructor leaves it there.
    pub(crate) const NEW: Self = Self::New {
        inside: b'?',
        around: b'?',
    };

    pub(crate) fn method(self) -> Method {
        match self {
            Self::New { .. }
            | Self::NewZeroed
            | Self::Copy(_)
            | Self::Assign(_)
            | Self::AssignNew => Method::Constructor,
            Self::Print => Method::Print,
            Self::AddChecker(..) => Method::AddChecker,
            Self::Reset => Method::Reset,
            Self::NumJumps(_) => Method::NumJumps,
        }
    }

    /// The line that `driver.cpp` reads.
    pub(super) fn request(self, Slot(object): Slot) -> String {
        let (number, first, (row, col)) = match self {
            Self::New { inside, around } => (0, inside.into(), (around.into(), 0)),
            Self::NewZeroed => (0, b'?'.into(), (b'?'.into(), 1)),
            Self::Print => (1, 0, (0, 0)),
            Self::AddChecker(who, at) => (2, u32::from(who).into(), at.into()),
            Self::Reset => (3, 0, (0, 0)),
            Self::NumJumps(at) => (4, 0, at.into()),
            Self::Copy(Slot(original)) => (5, original, (0, 0)),
            Self::Assign(Slot(original)) => (6, original, (0, 0)),
            Self::AssignNew => (7, 0, (0, 0)),
        };
        format!("{object} {number} {first} {row} {col}\n")
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AddChecker(who, at) => {
                write!(
                    f,
                    "addChecker({}, {}, {})",
                    literal(*who),
                    at.row(),
                    at.col()
                )
            }
            Self::NumJumps(at) => write!(f, "numJumps{at}"),
            Self::Copy(_) => write!(f, "the copy constructor"),
            Self::Assign(_) | Self::AssignNew => write!(f, "the assignment"),
            Self::New { .. } | Self::NewZeroed | Self::Print | Self::Reset => {
                write!(f, "{}()", self.method().name())
            }
        }
    }
}

/// A side as C++ would write it: `'o'`, or a number if it is no visible character.
pub(super) fn literal(side: char) -> String {
    match side {
        ' '..='~' => format!("'{side}'"),
        _ => (side as u8 as i8).to_string(),
    }
}
