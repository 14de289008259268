//! The shell, with no terminal in sight.
//!
//! A line travels one way: text, then words and typed arguments (`syntax`), then one handler
//! (`commands`), which calls a model and tells the `session` what changed. Command files
//! (`script`), the prompt (`prompt`) and lessons (`lesson`) are three drivers of that.

mod batch;
mod command;
mod commands;
mod complete;
mod error;
mod lesson;
mod prompt;
mod script;
mod session;
mod syntax;

pub(crate) use batch::answer_cases;
pub(crate) use command::Command;
pub(crate) use complete::{complete, hint};
use error::{Advice, Refusal};
pub(crate) use error::{Cause, Failure, Stop};
pub(crate) use prompt::Prompt;
pub(crate) use script::Script;
pub(crate) use session::{HISTORY_LENGTH, Session};
pub(crate) use syntax::nearest;

#[cfg(test)]
mod tests;
