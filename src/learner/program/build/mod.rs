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

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;

use super::{Error, Language, Source, Sources};
use crate::console::Interrupt;
pub(crate) use c::compile;
pub(crate) use compiler::Compiler;
pub(crate) use messages::{failure, first_error_in, is_error_in_source, undefined_symbols};
pub(crate) use stage::{Stage, write};

/// The folder on the stage for the files that are not the learner's.
const OWN_FOLDER: &str = "gridsh-own";

/// These make a program behave the same on every system, and whatever the user has set.
pub(super) const VARIABLES: [(&str, &str); 5] = [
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

/// These could lead a compiler or a program to files that are not the learner's.
const SEARCH_PATHS: [&str; 5] = [
    "CLASSPATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "PYTHONPATH",
];

/// A program that is ready to run.
pub(crate) struct Built {
    words: Vec<OsString>,
    python_variables: [(&'static str, OsString); 3],
    working_folder: PathBuf,
    /// The compiler's warnings that mean a bug.
    pub(crate) warnings: Vec<String>,
    /// Sentences about what the source uses that is not standard.
    pub(crate) notes: Vec<String>,
    pub(crate) stage: Rc<Stage>,
}

impl Built {
    fn new(words: Vec<OsString>, stage: Rc<Stage>, sources: &Sources) -> Self {
        Self {
            words,
            python_variables: python::variables(sources, &stage),
            working_folder: stage.working_folder(sources),
            warnings: Vec::new(),
            notes: Vec::new(),
            stage,
        }
    }

    /// The command for one run, which finds the program's files as they were handed in.
    pub(crate) fn command(&self) -> Command {
        self.stage.restore_files();
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .current_dir(&self.working_folder);
        command.envs(VARIABLES).env("TMPDIR", self.stage.own(""));
        command.envs(self.python_variables.clone());
        command
    }
}

/// Which build of a C or C++ program to make. Only [`PLAIN`](Self::PLAIN) decides a mark.
#[derive(Clone, Copy)]
pub(crate) struct Variant {
    /// Changes the copy of one of these files, without changing the number of any line.
    pub(crate) edit: fn(&str, &[Source]) -> String,
    pub(crate) flags: &'static [&'static str],
}

impl Variant {
    pub(crate) const PLAIN: Self = Self {
        edit: |text, _| text.to_owned(),
        flags: &[],
    };
    /// For the compiler's warnings alone. g++ sees an unset variable only when it optimises.
    pub(crate) const WARNINGS: Self = Self {
        edit: |text, _| {
            let pragma = r#"#pragma clang diagnostic warning "-Wconditional-uninitialized""#;
            format!("{pragma}\n#line 1\n{text}")
        },
        flags: &["-O1", "-Wshadow"],
    };
}

impl Sources {
    /// A file that only the linker shows to be needed is added to them.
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
        let mut stage = Stage::new(self, variant)?;
        let words = match self.language() {
            Language::C | Language::Cpp => {
                let built = compile(self, &Rc::new(stage), &|_| {}, compiler)?;
                return built.map_err(|said| failure(&said, self));
            }
            Language::Java => java::build(self, &mut stage, compiler)?,
            Language::Rust => rust::build(self, &stage, compiler)?,
            Language::Python => python::build(self, &stage, compiler)?,
        };
        Ok(Built::new(words, Rc::new(stage), self))
    }
}
