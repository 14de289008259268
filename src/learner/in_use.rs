//! The learner's program that is in use. It is built again whenever its source has changed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};
use std::{fs, io};

use super::class::{Letters, MirroredBoard, Object};
use crate::console::{Interrupt, Role};
use crate::learner::program::{Error, Launch, Runner, Source, Sources};
use crate::session::BoardName;
use crate::shell::{Event, Outcome, Shell, Stop};
use crate::text::shown_lines;

/// How long one call or one run may take.
const TIMEOUT: Duration = Duration::from_secs(5);

/// Words that the source of a solution to this exercise is likely to have, in lower case.
pub(crate) fn phrases(exercise: BoardName) -> &'static [&'static str] {
    match exercise {
        BoardName::Knight => &["dimensions", "starting position"],
        BoardName::Boxes => &[
            "desired height",
            "desired width",
            "square size",
            "edge length",
        ],
        BoardName::Checkers => &["number of jumps"],
    }
}

pub(crate) struct ProgramInUse {
    pub(crate) paths: Vec<OsString>,
    /// The letters given with `--letters`, if any.
    pub(crate) letters: Option<Letters>,
    /// The exercise that it seems to solve.
    pub(crate) exercise: BoardName,
    /// The file that starts it, as the user knows that.
    name: String,
    /// The source as it was last built, and what its files and folders then looked like.
    files: Vec<Source>,
    stamps: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
    /// An error if the source that is there now does not build.
    build: Result<Build, Error>,
    interrupt: Interrupt,
}

#[derive(Default)]
struct Build {
    mirrored: Option<MirroredBoard>,
    /// Beside a class, the whole program is built only when it is first run.
    runner: Option<Runner>,
}

impl ProgramInUse {
    /// Builds the program. Of programs for several exercises, it takes the one for the board in focus.
    pub(crate) fn new(
        paths: Vec<OsString>,
        letters: Option<Letters>,
        shell: &Shell,
    ) -> Result<Self, Error> {
        let focus = shell.workspace.session.focus();
        let is_solved = |exercise: &BoardName| {
            let found = Sources::find(&paths, phrases(*exercise));
            found.is_ok_and(|it| it.files.iter().any(|file| file.has_any(phrases(*exercise))))
        };
        let exercise = [focus]
            .into_iter()
            .chain(BoardName::ALL)
            .find(is_solved)
            .unwrap_or(focus);
        let mut program = Self {
            paths,
            letters,
            exercise,
            name: String::new(),
            files: Vec::new(),
            stamps: Vec::new(),
            build: Ok(Build::default()),
            interrupt: shell.console.interrupt.clone(),
        };
        program.files = program.read_source();
        program.build = Ok(program.build()?);
        Ok(program)
    }

    /// Builds the program again if its source has changed, and returns the lines that say so.
    pub(crate) fn refresh(&mut self) -> io::Result<Outcome> {
        if self.stamps.iter().all(|(path, old)| stamp(path) == *old) {
            return Ok(Vec::new());
        }
        let files = self.read_source();
        if files == self.files {
            return Ok(Vec::new());
        }
        self.build = match self.build() {
            Err(Error::Interrupted(error)) => {
                // The next command must try again.
                self.stamps = vec![(PathBuf::new(), Some((SystemTime::UNIX_EPOCH, 0)))];
                return Err(error);
            }
            build => build,
        };
        self.files = files;
        let news = "Your source has changed, so gridsh built it again.";
        let mut outcome = vec![Event::Line(Role::Faint, news.into())];
        outcome.extend(self.description());
        Ok(outcome)
    }

    /// Reads the program's files and its class's, and notes how they look from outside.
    fn read_source(&mut self) -> Vec<Source> {
        let whole = Sources::find(&self.paths, phrases(self.exercise)).ok();
        let class = Sources::find_class(&self.paths, phrases(self.exercise))
            .ok()
            .flatten();
        let files = Vec::from_iter(whole.into_iter().chain(class).flat_map(|found| found.files));
        // A file that is gone may come back, and a folder changes when it gets a new one.
        let paths = files
            .iter()
            .chain(&self.files)
            .flat_map(|file| file.path.ancestors().take(2));
        let mut paths = Vec::from_iter(
            paths
                .map(PathBuf::from)
                .chain(self.paths.iter().map(PathBuf::from)),
        );
        paths.sort();
        paths.dedup();
        self.stamps = paths
            .into_iter()
            .map(|path| (path.clone(), stamp(&path)))
            .collect();
        files
    }

    fn build(&mut self) -> Result<Build, Error> {
        let Some(mut sources) = Sources::find_class(&self.paths, phrases(self.exercise))? else {
            let runner = Some(self.build_program()?);
            return Ok(Build {
                mirrored: None,
                runner,
            });
        };
        self.name = sources.names().swap_remove(0);
        let class = Rc::new(sources.build_class(&self.interrupt)?);
        let object = Object::new(class, TIMEOUT, &self.interrupt);
        let letters = self.letters.map_or_else(|| Letters::find(&object), Ok)?;
        self.exercise = BoardName::Checkers;
        Ok(Build {
            mirrored: Some(MirroredBoard::new(object, letters)),
            runner: None,
        })
    }

    fn build_program(&mut self) -> Result<Runner, Error> {
        let mut sources = Sources::find(&self.paths, phrases(self.exercise))?;
        self.name = sources.names().swap_remove(0);
        let launch = Launch::Built(sources.build(&self.interrupt)?);
        Ok(Runner {
            launch,
            timeout: TIMEOUT,
            input_file: None,
            interrupt: self.interrupt.clone(),
        })
    }

    pub(crate) fn has_class(&self) -> bool {
        self.build
            .as_ref()
            .is_ok_and(|build| build.mirrored.is_some())
    }

    pub(crate) fn builds(&self) -> bool {
        self.build.is_ok()
    }

    /// The learner's object, if the program builds and has a class.
    pub(crate) fn mirrored(&mut self) -> Option<&mut MirroredBoard> {
        self.build.as_mut().ok()?.mirrored.as_mut()
    }

    /// The whole program, which is built now if that has not been done.
    pub(crate) fn runner(&mut self) -> Result<&mut Runner, Stop> {
        let built = self.build.as_mut().map_err(|error| &*error)?.runner.take();
        let runner = built.map_or_else(|| self.build_program(), Ok)?;
        let build = self.build.as_mut().map_err(|error| &*error)?;
        Ok(build.runner.insert(runner))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn description(&self) -> Outcome {
        let lines = shown_lines(&self.describe().join("\n"), 20);
        lines.into_iter().map(Event::line).collect()
    }

    /// What is in use, and then the compiler's warnings or its error.
    pub(crate) fn describe(&self) -> Vec<String> {
        let name = &self.name;
        let (first, rest) = match &self.build {
            Ok(Build {
                mirrored:
                    Some(MirroredBoard {
                        object, letters, ..
                    }),
                ..
            }) => {
                let class = &object.class;
                (
                    format!("using the class Board in {}, with {letters}", class.file),
                    &class.warnings[..],
                )
            }
            Ok(Build { runner, .. }) => {
                let warnings = runner.as_ref().map_or(&[][..], |it| it.launch.warnings());
                (
                    format!("using {name} for `run` and `check`; it has no C++ class Board"),
                    warnings,
                )
            }
            Err(error) => (
                format!("{name} cannot be used until this is put right:"),
                &Vec::from_iter(error.to_string().lines().map(str::to_owned))[..],
            ),
        };
        [first].into_iter().chain(rest.iter().cloned()).collect()
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let about = fs::metadata(path).ok()?;
    Some((about.modified().ok()?, about.len()))
}
