//! The command table. Each file declares its commands, their argument types and their handlers.

mod boards;
mod boxes;
mod checkers;
mod files;
mod general;
mod help;
mod knight;
mod recursion;
mod teaching;

use super::command::Group;
pub(super) use recursion::Walk;

/// In the order in which `help` shows them.
pub(super) static GROUPS: [Group; 8] = [
    knight::GROUP,
    boxes::GROUP,
    checkers::GROUP,
    recursion::GROUP,
    boards::GROUP,
    teaching::GROUP,
    files::GROUP,
    general::GROUP,
];
