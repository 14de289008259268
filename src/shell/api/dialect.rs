//! What `api` needs to know of a programming language.

use crate::knight;
use crate::session::{Answer, Edit, Query};

pub(crate) struct Dialect {
    /// The word after `api` that chooses this language. It also starts each line of code.
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    /// What `trace` and `step` call the recursive method.
    pub(crate) num_jumps: &'static str,
    /// The line for an edit. If the language has none, the board is rebuilt.
    pub(super) edit: fn(&Edit, Context<'_>) -> Option<String>,
    /// The line for a query. The text is the variable of the current checkers object.
    pub(super) query: fn(Query, &Answer, &str) -> Option<String>,
    /// The line that checks that a query has this answer.
    pub(super) assert: fn(Query, u64, &str) -> Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// The variable of the checkers object that is edited.
    pub(super) board: &'a str,
    /// Whether an earlier line has declared that variable.
    pub(super) is_declared: bool,
    /// The move that has just ended the knight's game, whose result is about to be printed.
    pub(super) last_move: Option<knight::Square>,
}
