//! The variables that stand for objects in the lines of code.

use std::collections::HashMap;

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

/// The variable of each object that has been declared, by the object's name.
#[derive(Default)]
pub(crate) struct Variables(HashMap<String, String>);

impl Variables {
    /// The variable for an object. It is the object's own name, unless that name would not compile
    /// or is already a variable. For example, `my-board` is `my_board`, and `new` is `new_`.
    pub(crate) fn of(&self, name: &str) -> String {
        if let Some(variable) = self.0.get(name) {
            return variable.clone();
        }
        let plain = name.replace(|c: char| !c.is_alphabetic() && !c.is_ascii_digit(), "_");
        let longer = format!("{plain}_");
        let numbered = (1..).map(|number| format!("object{number}"));
        let mut choices = [plain, longer].into_iter().chain(numbered);
        let is_used = |variable: &String| self.0.values().any(|used| used == variable);
        choices
            .find(|variable| compiles(variable) && !is_used(variable))
            .unwrap_or_default()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn is_declared(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub(super) fn declare(&mut self, name: &str) {
        self.0.insert(name.to_owned(), self.of(name));
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.0.remove(name);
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
