//! The variables that stand for objects in the lines of code.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::step::Object;
use crate::checkers::Board;
use crate::session::Serial;

/// The keywords of C++ and Rust, some macros, and the names that the other lines need.
const TAKEN: &str = "\
    abstract alignas alignof and and_eq as asm async auto await become bitand bitor bool box \
    break case catch char class compl concept const consteval constexpr constinit continue crate \
    decltype default delete do double dyn else enum explicit export extern false final float fn \
    for friend gen goto if impl in inline int let long loop macro match mod move mut mutable \
    namespace new noexcept not not_eq nullptr operator or or_eq override priv private protected \
    pub public ref register requires return self Self short signed sizeof static struct super \
    switch template this throw trait true try type typedef typeid typename typeof union unsafe \
    unsigned unsized use using virtual void volatile where while xor xor_eq yield \
    char8_t char16_t char32_t co_await co_return co_yield const_cast dynamic_cast \
    reinterpret_cast static_assert static_cast thread_local wchar_t \
    errno i386 linux math_errhandling sched_priority stderr stdin stdout unix L_tmpnam P_tmpdir \
    Board Err None Ok Some assert chess progress window";

pub(super) struct Variable {
    pub(super) name: String,
    /// What the statements so far have left in the variable, if the class is right.
    pub(super) pieces: Board,
}

#[derive(Default)]
pub(super) struct Variables {
    of_object: HashMap<Serial, Variable>,
    used: HashSet<String>,
    /// For each name of an object, how often it has been declared, and its newest object.
    declared: HashMap<Rc<str>, (u64, Serial)>,
    /// The number in the last variable such as `object1`.
    last_number: u64,
}

impl Variables {
    pub(super) fn get(&self, object: Serial) -> Option<&Variable> {
        self.of_object.get(&object)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.of_object.is_empty()
    }

    /// Leaves each object with no variable. The old names stay taken.
    pub(super) fn forget_objects(&mut self) {
        self.of_object.clear();
    }

    pub(super) fn set_pieces(&mut self, object: Serial, pieces: &Board) {
        if let Some(variable) = self.of_object.get_mut(&object) {
            variable.pieces.clone_from(pieces);
        }
    }

    /// Gives the object a new variable. That is its own name, unless the name would not compile or
    /// is taken. For example, `my-board` is `my_board`, `new` is `new_`, and a second `b` is `b_2`.
    pub(super) fn declare(&mut self, object: &Object) -> String {
        let (count, newest) = self.declared.entry(object.name.clone()).or_default();
        (*count, *newest) = (*count + 1, object.serial);
        let mut plain = object
            .name
            .replace(|c: char| !c.is_alphabetic() && !c.is_ascii_digit(), "_");
        if *count > 1 {
            plain = format!("{}_{count}", plain.trim_end_matches('_'));
        }
        let longer = format!("{plain}_");
        let numbered = std::iter::repeat_with(|| {
            self.last_number += 1;
            format!("object{}", self.last_number)
        });
        let mut choices = [plain, longer].into_iter().chain(numbered);
        let is_free = |name: &String| compiles(name) && !self.used.contains(name);
        let name = choices.find(is_free).unwrap_or_default();
        self.used.insert(name.clone());
        self.insert(object, name)
    }

    /// As `declare`, but the object takes the variable of the last object that had its name.
    pub(super) fn declare_again(&mut self, object: &Object) -> String {
        if let Some((_, newest)) = self.declared.get_mut(&object.name)
            && let Some(variable) = self.of_object.remove(newest)
        {
            *newest = object.serial;
            return self.insert(object, variable.name);
        }
        self.declare(object)
    }

    fn insert(&mut self, object: &Object, name: String) -> String {
        let variable = Variable {
            name: name.clone(),
            pieces: Board::new(),
        };
        self.of_object.insert(object.serial, variable);
        name
    }
}

fn compiles(variable: &str) -> bool {
    let is_reserved = variable
        .strip_prefix('_')
        .is_some_and(|rest| !rest.starts_with(char::is_lowercase));
    // The C library has hundreds of macros, such as `EOF` and `INT_MAX`.
    let may_be_macro = variable.matches(char::is_uppercase).count() >= 3
        && !variable.contains(char::is_lowercase)
        && !variable.ends_with('_');
    !is_reserved && !may_be_macro && !TAKEN.split(' ').any(|word| word == variable)
}
