//! The shell's commands. Each file declares some, with their argument types and their handlers.

pub(crate) mod boards;
pub(crate) mod boxes;
pub(crate) mod checkers;
pub(crate) mod files;
pub(crate) mod general;
mod help;
pub(crate) mod knight;
pub(crate) mod recursion;
pub(crate) mod teaching;
