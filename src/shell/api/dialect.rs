//! What `api` needs to know of a programming language.

use super::statement::Statement;
use crate::knight;
use crate::session::{Answer, Edit, Query};

pub(crate) struct Dialect {
    /// The word after `api` that chooses this language. The same word starts each line of code.
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    /// What `trace` and `step` call the recursive method.
    pub(crate) num_jumps: &'static str,
    /// Whether a variable can be declared again, so that the new one hides the old one.
    pub(super) can_declare_again: bool,
    /// The line that changes a checkers object. If the language has none, the object is filled again.
    pub(super) statement: fn(&Statement) -> Option<String>,
    /// The line for an edit of the knight's board or the boxes. If the language has none, that board
    /// is built again.
    pub(super) edit: fn(&Edit) -> Option<String>,
    /// The line for the move that has just ended the knight's game.
    pub(super) last_move: fn(knight::Square) -> Option<String>,
    /// The line for a query. The text is the variable of the current checkers object.
    pub(super) query: fn(Query, &Answer, &str) -> Option<String>,
    /// The line that checks that a query has this answer.
    pub(super) assert: fn(Query, u64, &str) -> Option<String>,
}
