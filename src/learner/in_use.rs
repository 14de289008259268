//! The learner's program that is in use. It is built again whenever its source has changed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};
use std::{fs, io};

use super::class::trace::Tracer;
use super::class::{Driver, Letters, Mirror};
use super::{exercise_of, phrases};
use crate::console::{Interrupt, Role};
use crate::learner::program::{Error, Launch, Runner, Source, Sources, Variant};
use crate::session::BoardName;
use crate::shell::{Event, Outcome, Shell, Stop};
use crate::text::shown_lines;

/// How long one call or one run may take.
const TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) struct ProgramInUse {
    pub(crate) paths: Vec<OsString>,
    /// The letters given with `--letters`, if any.
    pub(crate) letters: Option<Letters>,
    /// The exercise that the source shows the program to be for, if it does.
    pub(crate) exercise: Option<BoardName>,
    /// The words by which the program is found among the files.
    phrases: &'static [&'static str],
    /// The file that starts the program, as the user knows it.
    name: String,
    /// The source as it was last read, and what its files and folders then looked like.
    files: Vec<Source>,
    stamps: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
    builds: Builds,
    interrupt: Interrupt,
}

/// What has been built from the source as it is now. Each is built when it is first needed.
#[derive(Default)]
struct Builds {
    /// Whether the class, or else the whole program, has been built, and how that went.
    result: Option<Result<(), Error>>,
    mirror: Option<Mirror>,
    runner: Option<Runner>,
    tracer: Option<Tracer>,
}

impl ProgramInUse {
    /// Builds the program. Of programs for several exercises, it takes the one for the board in focus.
    pub(crate) fn new(
        paths: Vec<OsString>,
        letters: Option<Letters>,
        shell: &Shell,
    ) -> Result<Self, Error> {
        let focus = shell.workspace.session.focus();
        let exercise = exercise_of(&paths, focus);
        let mut program = Self {
            exercise,
            phrases: phrases(exercise.unwrap_or(focus)),
            paths,
            letters,
            name: String::new(),
            files: Vec::new(),
            stamps: Vec::new(),
            builds: Builds::default(),
            interrupt: shell.console.interrupt.clone(),
        };
        program.files = program.read_source();
        program.builds.result = Some(Ok(program.build()?));
        Ok(program)
    }

    /// Builds the program again if its source has changed, and returns the lines that say so.
    pub(crate) fn refresh(&mut self) -> io::Result<Outcome> {
        self.drop_old_builds();
        if self.builds.result.is_some() {
            return Ok(Vec::new());
        }
        self.builds.result = match self.build() {
            Err(Error::Interrupted(error)) => return Err(error),
            result => Some(result),
        };
        let news = "Your source has changed, so gridsh built it again.";
        let mut outcome = vec![Event::Line(Role::Faint, news.into())];
        outcome.extend(self.description());
        Ok(outcome)
    }

    fn drop_old_builds(&mut self) {
        if self.stamps.iter().any(|(path, old)| stamp(path) != *old) {
            let files = self.read_source();
            if files != self.files {
                self.files = files;
                self.builds = Builds::default();
            }
        }
    }

    /// Reads the program's files and its class's, and notes how they look from outside.
    fn read_source(&mut self) -> Vec<Source> {
        let whole = Sources::find(&self.paths, self.phrases).ok();
        let class = Sources::find_class(&self.paths, self.phrases)
            .ok()
            .flatten();
        let files: Vec<_> = whole
            .into_iter()
            .chain(class)
            .flat_map(|found| found.files)
            .collect();
        // A file that is gone may come back, and a folder changes when it gets a new one.
        let paths = files
            .iter()
            .chain(&self.files)
            .flat_map(|file| file.path.ancestors().take(2));
        let mut paths: Vec<_> = paths
            .map(PathBuf::from)
            .chain(self.paths.iter().map(PathBuf::from))
            .collect();
        paths.sort();
        paths.dedup();
        self.stamps = paths
            .into_iter()
            .map(|path| (path.clone(), stamp(&path)))
            .collect();
        files
    }

    fn build(&mut self) -> Result<(), Error> {
        let Some(mut sources) = Sources::find_class(&self.paths, self.phrases)? else {
            self.builds.runner = Some(self.build_program()?);
            return Ok(());
        };
        self.name = sources.names().swap_remove(0);
        let class = Rc::new(sources.build_class_to_copy(&self.interrupt)?);
        let driver = Driver::new(class, TIMEOUT, &self.interrupt);
        let tracer = Tracer::new(sources, TIMEOUT, &self.interrupt);
        let tracer = self.builds.tracer.insert(tracer);
        let letters = self
            .letters
            .map_or_else(|| Letters::find(&driver, tracer), Ok)?;
        self.exercise = Some(BoardName::Checkers);
        self.builds.mirror = Some(Mirror::new(driver, letters));
        Ok(())
    }

    fn build_program(&mut self) -> Result<Runner, Error> {
        let mut sources = Sources::find(&self.paths, self.phrases)?;
        self.name = sources.names().swap_remove(0);
        let launch = Launch::Built(Rc::new(sources.build(Variant::PLAIN, &self.interrupt)?));
        Ok(Runner::new(launch, TIMEOUT, &self.interrupt))
    }

    pub(crate) fn has_class(&self) -> bool {
        self.builds.mirror.is_some()
    }

    /// Why the source does not build, if it does not.
    pub(crate) fn error(&self) -> Option<&Error> {
        self.builds.result.as_ref()?.as_ref().err()
    }

    /// The learner's objects, if the program builds and has a class.
    pub(crate) fn mirror(&mut self) -> Option<&mut Mirror> {
        self.builds.mirror.as_mut()
    }

    /// The traced build and the letters, if the program builds and has a class.
    pub(crate) fn tracer(&mut self) -> Option<(&mut Tracer, Letters)> {
        Some((
            self.builds.tracer.as_mut()?,
            self.builds.mirror.as_ref()?.letters,
        ))
    }

    /// The whole program.
    pub(crate) fn runner(&mut self) -> Result<&mut Runner, Stop> {
        if let Some(error) = self.error() {
            return Err(error.into());
        }
        let runner = match self.builds.runner.take() {
            Some(runner) => runner,
            None => self.build_program()?,
        };
        Ok(self.builds.runner.insert(runner))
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
        let mut lines = Vec::new();
        if let Some(error) = self.error() {
            lines.push(format!("{name} cannot be used until this is put right:"));
            lines.extend(error.to_string().lines().map(str::to_owned));
        } else if let Some(Mirror {
            driver, letters, ..
        }) = &self.builds.mirror
        {
            let class = &driver.class;
            lines.push(format!(
                "using the class Board in {}, with {letters}",
                class.file
            ));
            lines.extend(letters.caution());
            lines.extend_from_slice(&class.built.warnings);
        } else if let Some(runner) = &self.builds.runner {
            lines.push(format!(
                "using {name} for `run` and `check`; it has no C++ class Board"
            ));
            lines.extend(Sources::class_to_rename(&self.paths, self.phrases));
            lines.extend_from_slice(runner.launch.warnings());
        }
        lines
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let about = fs::metadata(path).ok()?;
    Some((about.modified().ok()?, about.len()))
}
