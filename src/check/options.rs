//! What `check` is asked to do, from the system's shell or from gridsh's own.

use std::ffi::OsString;
use std::path::{Component, PathBuf};
use std::time::Duration;

use clap::{CommandFactory, Parser};

use super::program::is_source;

#[derive(Parser)]
#[command(
    name = "check",
    override_usage = "gridsh check <EXERCISE> <SOURCE> [OPTIONS]\n       \
                      gridsh check <EXERCISE> [OPTIONS] -- <PROGRAM> [ARGS]...\n       \
                      gridsh check <EXERCISE> --each <PATH>... [OPTIONS]",
    after_help = "The program runs with all your rights: this is no sandbox.\n\
                  Exit status: 0 every group passed, 1 not, 2 it would not compile or start"
)]
pub(crate) struct Options {
    /// The exercise that the program solves
    pub(super) exercise: Exercise,

    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub(super) timeout: Duration,

    /// Chooses the random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,

    /// Put the input in a file of this name, for a program that reads one
    #[arg(long, value_name = "NAME", value_parser = name_in_folder)]
    pub(super) input_file: Option<PathBuf>,

    /// Add a group of your own: a checkers file or a test plan
    #[arg(long, value_name = "FILE")]
    pub(super) cases: Option<PathBuf>,

    /// Make every note a failure
    #[arg(long)]
    pub(super) strict: bool,

    /// Print the report as JSON, which Gradescope takes as its results.json
    #[arg(long, conflicts_with = "each")]
    pub(crate) json: bool,

    /// Check each file or folder as a submission, and print CSV
    #[arg(long)]
    pub(crate) each: bool,

    /// With --each, keep each report in this folder
    #[arg(long, value_name = "DIR", requires = "each")]
    pub(super) reports: Option<PathBuf>,

    /// A .cpp, .c, .java, .rs or .py file, a folder, or a command such as: python3 main.py
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    pub(super) program: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Exercise {
    Knight,
    Boxes,
    Checkers,
}

/// Reads `words` as a `P`, which `find` can look into for the options of a check.
///
/// After a command, the rest of the words are its own. After source files they are ours, so the
/// words are then read again by that rule.
pub(crate) fn parse<P: Parser>(
    mut words: Vec<OsString>,
    find: fn(&P) -> Option<&Options>,
) -> Result<P, clap::Error> {
    let mut parsed = P::try_parse_from(&words)?;
    if let Some(options) = find(&parsed)
        && (options.each || is_source(options.program[0].as_ref()))
    {
        let before_program = words.len() - options.program.len() - 1;
        if words[before_program] == "--" && !options.each {
            words.remove(before_program);
        }
        let relax = |check: clap::Command| {
            check.mut_arg("program", |program| program.trailing_var_arg(false))
        };
        let command = P::command();
        let command = if command.has_subcommands() {
            command.mut_subcommand("check", relax)
        } else {
            relax(command)
        };
        parsed = P::from_arg_matches(&command.try_get_matches_from(words)?)?;
    }
    if find(&parsed)
        .is_some_and(|options| options.cases.is_some() && options.exercise != Exercise::Checkers)
    {
        let kind = clap::error::ErrorKind::ArgumentConflict;
        return Err(Options::command().error(kind, "--cases is only for the checkers exercise"));
    }
    Ok(parsed)
}

#[derive(Debug, thiserror::Error)]
enum BadValue {
    #[error("expected a number of seconds above 0")]
    Seconds,
    #[error("expected a name such as input.txt, which each run gets in a folder of its own")]
    Name,
}

fn seconds(text: &str) -> Result<Duration, BadValue> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or(BadValue::Seconds)
}

fn name_in_folder(text: &str) -> Result<PathBuf, BadValue> {
    let name = PathBuf::from(text);
    let stays_inside = name
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    (stays_inside && name.file_name().is_some())
        .then_some(name)
        .ok_or(BadValue::Name)
}
