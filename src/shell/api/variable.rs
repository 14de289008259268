//! The variable that stands for an object in a line of code.

/// The keywords of C++ and Rust, and the names that the other lines need.
const TAKEN: &str = "\
    abstract alignas alignof and and_eq as asm async auto await become bitand bitor bool box \
    break case catch char class compl concept const consteval constexpr constinit continue crate \
    decltype default delete do double dyn else enum explicit export extern false final float fn \
    for friend gen goto if impl in inline int let long loop macro match mod move mut mutable \
    namespace new noexcept not not_eq nullptr operator or or_eq override priv private protected \
    pub public ref register requires return self Self short signed sizeof static struct super \
    switch template this throw trait true try type typedef typeid typename typeof union unsafe \
    unsigned unsized use using virtual void volatile where while xor xor_eq yield \
    Board EOF Err None NULL Ok Some assert chess errno progress window";

/// The object's own name if that compiles. Otherwise `my-board` is `my_board`, and `new` is `new_`.
pub(super) fn variable(name: &str) -> String {
    let plain = name.replace(|c: char| !c.is_alphanumeric(), "_");
    // `new_` gets a longer name too, so that it still differs from `new`.
    let stem = plain.trim_end_matches('_');
    if stem.is_empty() || TAKEN.split(' ').any(|word| word == stem) {
        plain + "_"
    } else {
        plain
    }
}
