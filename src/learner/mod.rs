//! All that concerns the learner's own program. Only `cli` uses this folder.
//!
//! - `program` finds the program, builds it and runs it.
//! - `class` calls the methods of its C++ class `Board`.
//! - `check` marks one program, and explains its first failure.
//! - `course` marks the programs of many students.
//!
//! The files beside them join these to the shell: `commands` has `starter`, `use`, `check` and
//! `run`, and `companion` makes the shell's other commands call the learner's class.

pub(crate) mod check;
mod class;
mod commands;
mod companion;
pub(crate) mod course;
mod in_use;
mod phrases;
mod program;
mod rules;

use std::any::Any;
use std::ffi::OsString;

use crate::console::Role;
use crate::shell::{Shell, Stop};
use class::Letters;
pub(crate) use commands::SECTION;
use in_use::ProgramInUse;
use phrases::{exercise_of, phrases};

/// What the shell remembers of the learner's programs from one command to the next.
#[derive(Default)]
struct Learner {
    in_use: Option<ProgramInUse>,
    /// The program of the last `check` that named one.
    last_check: Option<check::GivenProgram>,
}

impl Learner {
    /// Lends the shell's companion to `work`. It is made when it is first needed.
    fn with<T>(shell: &mut Shell, work: impl FnOnce(&mut Self, &mut Shell) -> T) -> T {
        let companion = shell
            .companion
            .take()
            .map(|companion| companion as Box<dyn Any>);
        let learner = companion.and_then(|companion| companion.downcast::<Self>().ok());
        let mut learner = learner.unwrap_or_default();
        let result = work(&mut learner, shell);
        shell.companion = Some(learner);
        result
    }
}

// The process's options for a program that is in use from the start.
#[derive(clap::Args)]
pub(crate) struct UseOptions {
    /// Build your own program, so that the commands call its class Board too; may be repeated
    #[arg(
        long = "use",
        value_name = "SOURCE",
        global = true,
        display_order = 100
    )]
    sources: Vec<OsString>,

    /// The two characters that your class takes for the sides, yours first
    #[arg(long, value_name = "WB", global = true, display_order = 100)]
    letters: Option<Letters>,
}

impl UseOptions {
    /// What is wrong with these options, if anything. `is_shell` is false for `gridsh knight`.
    pub(crate) fn conflict(&self, is_shell: bool) -> Option<&'static str> {
        match (is_shell, self.sources.is_empty()) {
            (false, false) => Some("--use is for the shell and for `gridsh learn`"),
            (true, true) if self.letters.is_some() => Some("--letters needs --use"),
            _ => None,
        }
    }
}

/// Builds the program of `--use`, if one was given.
pub(crate) fn start(shell: &mut Shell, options: &UseOptions) -> Result<(), Stop> {
    if options.sources.is_empty() {
        return Ok(());
    }
    let program = ProgramInUse::new(options.sources.clone(), options.letters, shell)?;
    for line in program.describe() {
        // Scripts read standard output, so this goes beside it.
        shell.console.write_error(Role::Faint, line)?;
    }
    Learner::with(shell, |learner, _| learner.in_use = Some(program));
    Ok(())
}
