//! Building a program's source with the system's compiler.

mod c;
mod compiler;
pub(crate) mod control;
mod java;
mod messages;
mod portable;
mod python;
mod rust;
mod stage;

use std::cell::Cell;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;

use super::work_folder::WorkFolder;
use super::{Ending, Error, Language, Run, Source, Sources};
use crate::console::Interrupt;
pub(crate) use c::compile;
pub(crate) use compiler::Compiler;
pub(crate) use messages::{failure, first_error_in, is_error_in_source, undefined_symbols};
pub(crate) use stage::{Stage, write};

/// The folder on the stage for the files that are not the learner's.
const OWN_FOLDER: &str = "gridsh-own";

#[cfg(not(target_os = "macos"))]
const LOCALE: &str = "C.UTF-8";
#[cfg(target_os = "macos")]
const LOCALE: &str = "en_US.UTF-8";

/// These make a program behave the same on every system, and whatever the user has set.
pub(super) const VARIABLES: [(&str, &str); 6] = [
    // With no such locale, as in a container, Java cannot open a file such as `Übung1.java`.
    ("LC_ALL", LOCALE),
    ("RUST_BACKTRACE", "0"),
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    // The checks on indexes must leave a crash as it is.
    (
        "UBSAN_OPTIONS",
        "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:handle_sigill=0:handle_abort=0",
    ),
];

/// These could lead a compiler to files that are not the learner's.
const SEARCH_PATHS: [&str; 4] = ["CLASSPATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// A program that is ready to run.
pub(crate) struct Built {
    /// The words of each command that may start it. Only Python has more than one.
    starts: Vec<Vec<OsString>>,
    /// The index of the one that the first run has chosen.
    way: Cell<Option<usize>>,
    working_folder: PathBuf,
    pub(crate) folder: Rc<WorkFolder>,
    /// The compiler's warnings that mean a bug.
    pub(crate) warnings: Vec<String>,
    /// Sentences about what the source uses that is not standard.
    pub(crate) notes: Vec<String>,
    pub(crate) stage: Rc<Stage>,
}

impl Built {
    fn new(starts: Vec<Vec<OsString>>, stage: Rc<Stage>, sources: &Sources) -> io::Result<Self> {
        Ok(Self {
            starts,
            way: Cell::new(None),
            working_folder: stage.working_folder(sources),
            folder: Rc::new(WorkFolder::new(stage.root())?),
            warnings: Vec::new(),
            notes: Vec::new(),
            stage,
        })
    }

    pub(crate) fn command(&self) -> Command {
        let words = &self.starts[self.way.get().unwrap_or(0)];
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.working_folder);
        command.envs(VARIABLES).env("TMPDIR", self.stage.own(""));
        command.env_remove("PYTHONPATH");
        command
    }

    /// The first call takes the first way that gets past its imports, or else the one whose error
    /// is the program's own. `run` must run the [`command`](Self::command) once.
    pub(super) fn run(&self, run: impl Fn() -> Result<Run, Error>) -> Result<Run, Error> {
        if self.way.get().is_some() || self.starts.len() == 1 {
            return run();
        }
        let mut truest = None;
        for way in 0..self.starts.len() {
            self.way.set(Some(way));
            let run = run()?;
            // A program may catch the error of an import, and end with words of its own.
            let has_given_up = !run.has_read_input && matches!(run.ending, Ending::Crashed(_));
            let Some(error) = run.import_error().or(has_given_up.then_some("")) else {
                return Ok(run);
            };
            truest = truest.or(python::is_own_error(error, &self.stage).then_some(way));
        }
        self.way.set(truest.or(Some(0)));
        run()
    }
}

/// Which build of a C or C++ program to make. Only [`PLAIN`](Self::PLAIN) decides a mark.
#[derive(Clone, Copy)]
pub(crate) struct Variant<'a> {
    /// Changes the copy of one of these files, without changing the number of any line.
    pub(crate) edit: &'a dyn Fn(&str, &[Source]) -> String,
    pub(crate) flags: &'static [&'static str],
}

impl Variant<'_> {
    pub(crate) const PLAIN: Self = Self {
        edit: &|text, _| text.to_owned(),
        flags: &[],
    };
    /// For the compiler's warnings alone. g++ sees an unset variable only when it optimises.
    pub(crate) const WARNINGS: Self = Self {
        edit: &|text, _| {
            let pragma = r#"#pragma clang diagnostic warning "-Wconditional-uninitialized""#;
            format!("{pragma}\n#line 1\n{text}")
        },
        flags: &["-O1", "-Wshadow"],
    };
}

impl Sources {
    /// A file that only the compiler or the linker shows to be needed is added to them.
    pub(crate) fn build(
        &mut self,
        variant: Variant,
        interrupt: &Interrupt,
    ) -> Result<Built, Error> {
        control::with_compiler(self.language(), interrupt, |compiler| {
            self.build_with(compiler, variant)
        })
    }

    pub(crate) fn build_with(
        &mut self,
        compiler: &Compiler,
        variant: Variant,
    ) -> Result<Built, Error> {
        let mut stage = Stage::new(self)?;
        let starts = match self.language() {
            Language::C | Language::Cpp => {
                let built = compile(self, &Rc::new(stage), variant, &|_| {}, compiler)?;
                return built.map_err(|said| failure(&said, self));
            }
            Language::Java => vec![java::build(self, &mut stage, compiler)?],
            Language::Rust => vec![rust::build(self, &stage, compiler)?],
            Language::Python => python::build(self, &stage, compiler)?,
        };
        Ok(Built::new(starts, Rc::new(stage), self)?)
    }
}
