//! The learner's program: building it, and running it on one input.

mod build;
mod group;
mod process;
mod run;
mod sources;
#[cfg(target_os = "linux")]
mod strays;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use super::Options;
use crate::console::{Interrupt, TempFolder};
use crate::text::io_cause;
pub(super) use run::{Ending, Run, cause_of_crash};
pub(super) use sources::is_source;

/// Why a check could not be made.
#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("Cannot start {0}: {cause}.\nGive a source file such as `main.cpp`, or the command that runs it.", cause = io_cause(.1))]
    CannotStart(String, io::Error),
    #[error("Cannot read {name}: {cause}.", name = .0.display(), cause = io_cause(.1))]
    Unreadable(PathBuf, io::Error),
    #[error("Cannot make a temporary file: {}.", io_cause(.0))]
    Temporary(#[from] io::Error),
    #[error("There is no .cpp, .c, .java, .rs or .py file in {0}.")]
    NoSource(String),
    #[error("{0} should hold one program, but has files in more than one language.")]
    MixedLanguages(String),
    #[error("{0} should hold one program, but {1} of its files have a main.")]
    UnclearMain(String, usize),
    #[error("Cannot find a compiler for this program. Install one of: {}.", .0.join(", "))]
    NoCompiler(&'static [&'static str]),
    #[error("It does not compile: {0}\n{1}")]
    DoesNotCompile(String, String),
    #[error(transparent)]
    Interrupted(io::Error),
}

/// An input, and how to give it.
#[derive(Default)]
pub(super) struct Feed<'a> {
    pub(super) input: String,
    /// Whether standard input has one more empty line.
    pub(super) adds_enter: bool,
    /// Whether it comes a line at a time, as from a keyboard.
    pub(super) is_typed: bool,
    /// If this accepts the output so far, the program is stopped, and counts as hung.
    pub(super) is_enough: Option<&'a dyn Fn(&Run) -> bool>,
}

/// Whatever can be run. The tests of the judging have programs that are not processes.
pub(super) trait Program {
    fn run(&mut self, feed: Feed<'_>) -> Result<Run, Error>;
}

/// A program that is a process.
pub(super) struct Runner {
    words: Vec<OsString>,
    timeout: Duration,
    input_file: Option<PathBuf>,
    interrupt: Interrupt,
    /// Holds what was compiled.
    _folder: Option<TempFolder>,
}

impl Runner {
    pub(super) fn prepare(options: &Options, interrupt: &Interrupt) -> Result<Self, Error> {
        let (mut words, mut folder) = (options.program.clone(), None);
        if is_source(words[0].as_ref()) {
            let sources = sources::Sources::find(&words)?;
            words = build::build(
                &sources,
                folder.insert(TempFolder::new()?).path(),
                interrupt,
            )?;
        } else if let Some(name) = &options.input_file {
            // The program will run in another folder, where only the input's name means anything.
            for (index, word) in words.iter_mut().enumerate() {
                let path = Path::new(&word);
                if path.exists() && path != name && (index > 0 || path.components().count() > 1) {
                    *word = path::absolute(path)?.into();
                }
            }
        }
        Ok(Self {
            words,
            timeout: options.timeout,
            input_file: options.input_file.clone(),
            interrupt: interrupt.clone(),
            _folder: folder,
        })
    }
}

impl Program for Runner {
    fn run(&mut self, mut feed: Feed<'_>) -> Result<Run, Error> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let mut folder = None;
        if let Some(name) = &self.input_file {
            let folder = folder.insert(TempFolder::new()?).path();
            let file = folder.join(name);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(file, &feed.input)?;
            feed.input = format!("{}\n", name.display());
            // `java Main` looks for its classes in the working folder.
            command.current_dir(folder).env(
                "CLASSPATH",
                env::var_os("CLASSPATH").unwrap_or(env::current_dir()?.into()),
            );
        }
        process::run(command, &feed, self.timeout, &self.interrupt)
    }
}
