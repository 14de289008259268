//! What `api` needs to know of a programming language.

use super::plan::Statement;
use crate::session::{Answer, Query};

pub(crate) struct Dialect {
    /// The word after `api` that chooses this language. The same word starts each line of code.
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    /// What `trace` and `step` call the recursive method.
    pub(crate) num_jumps: &'static str,
    /// The line for an edit. If the language has none, the board is rebuilt.
    pub(super) statement: fn(&Statement) -> Option<String>,
    /// The line for a query. The text is the variable of the current checkers object.
    pub(super) query: fn(Query, &Answer, &str) -> Option<String>,
    /// The line that checks that a query has this answer.
    pub(super) assert: fn(Query, u64, &str) -> Option<String>,
}
