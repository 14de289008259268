//! What `check` is asked to do, from the system's shell or from gridsh's own.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, Parser};

use crate::learner::Letters;
use crate::learner::program::{installed, is_header, is_source};
use crate::session::BoardName;
use crate::text::joined;

#[derive(Parser)]
#[command(
    name = "check",
    args_override_self = true,
    override_usage = "gridsh check <EXERCISE> <SOURCE> [OPTIONS]\n       \
                      gridsh check <EXERCISE> [OPTIONS] -- <PROGRAM> [ARGS]...\n       \
                      gridsh check <EXERCISE> --each <PATH>... [OPTIONS]\n       \
                      gridsh check <EXERCISE> --download <PATH> [OPTIONS]",
    after_help = "The program runs with all your rights: this is no sandbox.\n\
                  Exit status: 0 every group passed, 1 not, 2 it would not compile or start"
)]
pub(crate) struct Options {
    /// The exercise that the program solves
    pub(crate) exercise: BoardName,

    #[command(flatten)]
    pub(crate) marking: Marking,

    /// Add a group of your own: a checkers file or a test plan
    #[arg(long, value_name = "FILE")]
    pub(crate) cases: Option<PathBuf>,

    /// Print the report as JSON, which Gradescope takes as its results.json
    #[arg(long, conflicts_with_all = ["each", "download"])]
    pub(crate) json: bool,

    /// Check each file or folder as a submission, and print CSV
    #[arg(long)]
    pub(crate) each: bool,

    /// Check each student in a download from Canvas or Moodle, zipped or not, and print CSV
    #[arg(long, value_name = "PATH", conflicts_with_all = ["each", "program"])]
    pub(crate) download: Option<PathBuf>,

    /// With --each or --download, also write CSV for a spreadsheet, with a column for each group
    #[arg(long, value_name = "FILE")]
    pub(crate) gradebook: Option<String>,

    /// Let --gradebook and --reports replace files
    #[arg(long)]
    pub(crate) force: bool,

    /// With --each or --download, keep each report in this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) reports: Option<PathBuf>,

    /// Print only what --each needs of the report
    #[arg(long, hide = true)]
    pub(crate) summary: bool,

    /// A .cpp, .c, .java, .rs or .py file, a folder, a zip file, or a command such as: python3 main.py
    #[arg(
        required_unless_present = "download",
        trailing_var_arg = true,
        value_name = "PROGRAM"
    )]
    pub(crate) program: Vec<OsString>,

    /// Whether `program` is to be built, and is not a command.
    #[arg(skip)]
    pub(crate) is_source: bool,
}

// The options that decide one program's mark.
#[derive(clap::Args)]
pub(crate) struct Marking {
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub(crate) timeout: Duration,

    /// Chooses the random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,

    /// Put the input in a file of this name, for a program that reads one
    #[arg(long, value_name = "NAME", value_parser = name_in_folder)]
    pub(crate) input_file: Option<PathBuf>,

    /// Add four groups that call the methods of your C++ class Board
    #[arg(long)]
    pub(crate) class: bool,

    /// The two characters that your class takes for the sides, yours first; implies --class
    #[arg(long, value_name = "WB")]
    pub(crate) letters: Option<Letters>,

    /// Make every note a failure
    #[arg(long)]
    pub(crate) strict: bool,

    /// The options above as the user gave them, for the process that marks one student.
    #[arg(skip)]
    pub(crate) words: Vec<OsString>,
}

impl Marking {
    fn words_in(matches: &ArgMatches) -> Vec<OsString> {
        let word = |option: &clap::Arg| {
            let id = option.get_id().as_str();
            (matches.value_source(id)? == ValueSource::CommandLine).then_some(())?;
            let mut word = OsString::from(format!("--{}", option.get_long()?));
            if option.get_action().takes_values() {
                word.extend(["=".as_ref(), matches.get_raw(id)?.next_back()?]);
            }
            Some(word)
        };
        let options = Self::augment_args(clap::Command::default());
        options.get_arguments().filter_map(word).collect()
    }
}

impl Options {
    pub(crate) fn is_for_a_course(&self) -> bool {
        self.each || self.download.is_some()
    }

    fn conflict(&self) -> Option<&'static str> {
        let is_checkers = self.exercise == BoardName::Checkers;
        Some(if self.cases.is_some() && !is_checkers {
            "--cases is only for the checkers exercise"
        } else if self.marking.class && !is_checkers {
            "--class is only for the checkers exercise"
        } else if (self.reports.is_some() || self.gradebook.is_some()) && !self.is_for_a_course() {
            "--reports and --gradebook need --each or --download"
        } else if self.force && self.gradebook.is_none() && self.reports.is_none() {
            "--force needs --gradebook or --reports"
        } else {
            return None;
        })
    }
}

/// Reads `words` as a `P`, which `find` can look into for the options of a check.
///
/// After a command, the rest of the words are its own. After source files they are ours, so the
/// words are then read again by that rule.
pub(crate) fn parse<P: Parser>(
    mut words: Vec<OsString>,
    find: fn(&mut P) -> Option<&mut Options>,
) -> Result<P, clap::Error> {
    let read = |command: clap::Command, words: &[OsString]| {
        let matches = command.try_get_matches_from(words)?;
        let mut parsed = P::from_arg_matches(&matches)?;
        if let Some(options) = find(&mut parsed) {
            let own = matches.subcommand().map_or(&matches, |(_, own)| own);
            options.marking.words = Marking::words_in(own);
            options.marking.class |= options.marking.letters.is_some();
        }
        Ok::<P, clap::Error>(parsed)
    };
    let mut parsed = read(P::command(), &words)?;
    if let Some(options) = find(&mut parsed)
        && let Some(first) = options.program.first().map(PathBuf::from)
        && (options.each || is_source(&first) || is_header(&first))
    {
        let is_each = options.each;
        let before_program = words.len() - options.program.len() - 1;
        let follows_dashes = words[before_program] == "--" && !is_each;
        if follows_dashes {
            words.remove(before_program);
        }
        let mut as_source = read(for_source(P::command()), &words);
        // `java Main` is a command, though there be a folder `java`, and so is `./main.py 1 2`.
        let is_alone = as_source
            .as_mut()
            .ok()
            .and_then(find)
            .is_some_and(|options| options.program.len() == 1);
        let is_command = if is_script(&first) {
            follows_dashes || !is_alone
        } else {
            installed(&first).is_some() && !first.is_file() && !(is_alone && first.is_dir())
        };
        if is_each || !is_command {
            parsed = as_source?;
            find(&mut parsed)
                .into_iter()
                .for_each(|options| options.is_source = true);
        }
    }
    if let Some(conflict) = find(&mut parsed).and_then(|options| options.conflict()) {
        return Err(Options::command().error(ErrorKind::ArgumentConflict, conflict));
    }
    Ok(parsed)
}

/// What is wrong with the words of a `check` at gridsh's own prompt.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadOptions {
    #[error("The program is missing.")]
    NoProgram,
    #[error("For help, type `help check`.")]
    Help,
    #[error("{0}")]
    Other(String),
}

/// Reads the words that follow `check` and the exercise.
pub(crate) fn parse_typed(exercise: BoardName, words: &[OsString]) -> Result<Options, BadOptions> {
    let words = [&["check".into(), exercise.word().into()], words].concat();
    parse(words, |options| Some(options)).map_err(|error| {
        match error.kind() {
            ErrorKind::MissingRequiredArgument => return BadOptions::NoProgram,
            ErrorKind::DisplayHelp => return BadOptions::Help,
            _ => {}
        }
        let text = error.to_string();
        let gist = text.split("\n\n").next().unwrap_or_default();
        BadOptions::Other(joined(gist.split_whitespace().skip(1), " "))
    })
}

/// Lets options follow the program.
fn for_source(command: clap::Command) -> clap::Command {
    let relax = |check: clap::Command| {
        check.mut_arg("program", |argument| argument.trailing_var_arg(false))
    };
    match command {
        command if command.has_subcommands() => command.mut_subcommand("check", relax),
        command => relax(command),
    }
}

/// Whether a path such as `./main.py` can be run as it is. A copy may be executable by accident.
fn is_script(file: &Path) -> bool {
    #[cfg(unix)]
    let is_executable = rustix::fs::access(file, rustix::fs::Access::EXEC_OK).is_ok();
    #[cfg(not(unix))]
    let is_executable = false;
    is_executable
        && file.components().count() > 1
        && std::fs::read(file).is_ok_and(|text| text.starts_with(b"#!"))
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
