//! All that concerns the learner's own program.

pub(crate) mod check;
pub(crate) mod class;
pub(crate) mod commands;
pub(crate) mod course;
mod in_use;
pub(crate) mod program;
mod rules;

pub(crate) use class::{Letters, Twin, Yours};
pub(crate) use in_use::{Learner, phrases};
