//! The trials of each exercise, and how its output is judged.

mod answers;
pub(super) mod boxes;
pub(super) mod checkers;
mod compare;
pub(super) mod diagnosis;
pub(super) mod dialogue;
pub(super) mod knight;
pub(super) mod positions;
