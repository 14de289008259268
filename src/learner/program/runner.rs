//! Running a program again and again, on one input each time.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::time::{Duration, Instant};
use std::{env, fs, mem};

use super::archive::is_archive;
use super::build::VARIABLES;
use super::process::{self, EXCERPT, Patience};
use super::streams::Streams;
use super::work_folder::WorkFolder;
use super::{Built, Ending, Error, Feed, InputWay, Language, Run, installed};
use crate::console::{Interrupt, TempFolder};

/// Whatever can be run. The tests of the judging have programs that are not processes.
pub(crate) trait Program {
    fn run(&mut self, feed: Feed<'_>) -> Result<Run, Error>;

    /// The ways in which the program may take its input, in the order in which to try them.
    fn input_ways(&self) -> &'static [InputWay] {
        &[InputWay::StandardInput]
    }

    /// How long one run may take.
    fn timeout(&self) -> Duration;
}

pub(crate) enum Launch {
    Built(Rc<Built>),
    /// A command of the user's, with its arguments.
    Command(Vec<OsString>),
}

impl Launch {
    /// The compiler's warnings that mean a bug.
    pub(crate) fn warnings(&self) -> &[String] {
        match self {
            Self::Built(built) => &built.warnings,
            Self::Command(_) => &[],
        }
    }
}

/// A program that is a process.
pub(crate) struct Runner {
    pub(crate) launch: Launch,
    pub(crate) timeout: Duration,
    /// The file from which it reads its input, if not from standard input.
    pub(crate) input_file: Option<PathBuf>,
    /// Whether a command is run in a temporary folder, as source always is.
    pub(crate) needs_own_folder: bool,
    pub(crate) interrupt: Interrupt,
    /// The most time and output that any run has needed to finish.
    needs: Option<Patience>,
    has_hung: bool,
    /// How the last run was given its input.
    way: InputWay,
}

/// Whether this word names something to build, by its kind or its ending.
pub(crate) fn is_source(word: &Path) -> bool {
    let is_command_line = !word.exists() && word.to_string_lossy().contains(' ');
    word.is_dir() || ((Language::of(word).is_some() || is_archive(word)) && !is_command_line)
}

impl Program for Runner {
    fn run(&mut self, feed: Feed<'_>) -> Result<Run, Error> {
        if feed.is_cut_short {
            return self.run_once(&feed, self.short_patience());
        }
        // A hang for want of its input says nothing about a program that is given it in another way.
        if mem::replace(&mut self.way, feed.way) != feed.way {
            self.has_hung = false;
        }
        let patience = match self.has_hung {
            true => self.short_patience(),
            false => Patience::new(self.timeout),
        };
        let start = Instant::now();
        let run = match &self.launch {
            Launch::Built(built) => built.run(|| self.run_once(&feed, patience))?,
            Launch::Command(_) => self.run_once(&feed, patience)?,
        };
        let time = start.elapsed();
        if let Some(module) = run.missing_module() {
            return Err(Error::MissingModule(module.to_owned()));
        }
        if matches!(run.ending, Ending::Endless | Ending::OverLimit(_)) || time >= patience.time {
            self.has_hung = true;
        } else {
            let needs = self.needs.get_or_insert(Patience {
                output: 0,
                ..Patience::new(time)
            });
            needs.time = needs.time.max(time);
            needs.output = needs.output.max(run.output.len());
        }
        Ok(run)
    }

    fn input_ways(&self) -> &'static [InputWay] {
        use InputWay::*;
        match self.input_file {
            Some(_) => &[StandardInput, NameAsked, Argument],
            None => &[StandardInput],
        }
    }

    fn timeout(&self) -> Duration {
        self.timeout
    }
}

impl Runner {
    pub(crate) fn new(launch: Launch, timeout: Duration, interrupt: &Interrupt) -> Self {
        Self {
            launch,
            timeout,
            input_file: None,
            needs_own_folder: false,
            interrupt: interrupt.clone(),
            needs: None,
            has_hung: false,
            way: InputWay::default(),
        }
    }

    /// Makes the runs shorter, for a program whose class has been seen to hang. A run with no cases
    /// shows how long the program needs to start.
    pub(crate) fn expect_a_hang(&mut self) -> Result<Run, Error> {
        self.has_hung = true;
        self.run(Feed {
            input: "0\n".into(),
            ..Feed::default()
        })
    }

    /// A run that is likely to hang gets only ten times what the others have needed, so that the
    /// report still comes soon.
    fn short_patience(&self) -> Patience {
        let full = Patience::new(self.timeout);
        match self.needs {
            None => Patience::new(self.timeout / 3),
            Some(needs) => Patience {
                time: (10 * needs.time).clamp(full.time / 20, full.time),
                output: (10 * needs.output).clamp(4 * EXCERPT, full.output),
                ..full
            },
        }
    }

    fn run_once(&self, feed: &Feed<'_>, patience: Patience) -> Result<Run, Error> {
        let mut feed = feed.clone();
        let mut command = self.command()?;
        let mut folder = None;
        command.envs(VARIABLES);
        if matches!(self.launch, Launch::Command(_)) && self.needs_own_folder {
            // `java Main` looks for its classes in the working folder.
            let classes = env::var_os("CLASSPATH").unwrap_or(env::current_dir()?.into());
            let own = folder.insert(TempFolder::new()?).path();
            command
                .current_dir(own)
                .env("TMPDIR", own)
                .env("CLASSPATH", classes);
        }
        if let Some(name) = &self.input_file {
            let working_folder = command.get_current_dir().unwrap_or(Path::new(""));
            let file = working_folder.join(name);
            fs::create_dir_all(file.parent().unwrap_or(&file))?;
            fs::write(file, &feed.input)?;
            if feed.way != InputWay::StandardInput {
                feed.input = format!("{}\n", name.display());
            }
            command.args((feed.way == InputWay::Argument).then_some(name));
        }
        match &self.launch {
            Launch::Built(built) => {
                let folder = Some(Rc::clone(&built.folder));
                let run = process::run(command, folder, &feed, patience, &self.interrupt);
                let mut run = run.map_err(|error| match error {
                    Error::CannotStart(_, cause) => Error::CannotRunBuilt(cause),
                    error => error,
                })?;
                run.errors = built.stage.in_users_names(&run.errors);
                if feed.streams == Streams::Merged {
                    run.output = built.stage.in_users_names(&run.output);
                }
                Ok(run)
            }
            Launch::Command(words) => {
                if feed.streams == Streams::Pipes {
                    feed.streams = Streams::Terminal;
                }
                let work = folder.as_ref().map(|folder| WorkFolder::new(folder.path()));
                process::run(
                    command,
                    work.transpose()?.map(Rc::new),
                    &feed,
                    patience,
                    &self.interrupt,
                )
                .map_err(|error| explained(error, words[0].as_ref()))
            }
        }
    }

    fn command(&self) -> Result<Command, Error> {
        let words = match &self.launch {
            Launch::Built(built) => return Ok(built.command()),
            Launch::Command(words) => words,
        };
        let first = Path::new(&words[0]);
        let is_here = first.is_file() && installed(first).is_none();
        let mut command = Command::new(if is_here {
            path::absolute(first)?
        } else {
            first.into()
        });
        for word in words[1..].iter().map(Path::new) {
            // With an input file it runs in another folder, where only that file's name means anything.
            let has_moved =
                word.exists() && self.input_file.as_ref().is_some_and(|name| name != word);
            command.arg(if has_moved {
                path::absolute(word)?
            } else {
                word.into()
            });
        }
        Ok(command)
    }
}

/// Says what is wrong with a command that does not start, better than the system does.
fn explained(error: Error, word: &Path) -> Error {
    let name = word.display().to_string();
    match error {
        Error::CannotStart(_, cause) if word.is_file() && cause.kind() != ErrorKind::NotFound => {
            Error::NotAProgram(name)
        }
        Error::CannotStart(_, cause) => Error::CannotStart(name, cause),
        error => error,
    }
}
