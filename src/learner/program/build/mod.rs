//! Building a program's source with the system's compiler.

mod c;
mod compiler;
mod java;
mod portable;
mod python;
mod rust;
mod stage;

use std::ffi::OsString;
use std::path::PathBuf;

use super::{Error, Language, Sources};
use crate::console::Interrupt;
pub(crate) use c::compile;
pub(crate) use compiler::{failure, undefined_symbols};
pub(crate) use stage::{Stage, write};

/// A program that is ready to run.
pub(crate) struct Built {
    pub(crate) words: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) working_folder: PathBuf,
    /// The compiler's warnings that mean a bug.
    pub(crate) warnings: Vec<String>,
    /// Sentences about what the source uses that is not standard.
    pub(crate) notes: Vec<String>,
    pub(crate) stage: Stage,
}

/// Which build of a C or C++ program to make. Only [`PLAIN`](Self::PLAIN) decides a mark.
#[derive(Clone, Copy)]
pub(crate) struct Variant {
    /// Changes the copy of each file, without changing the number of any line.
    pub(crate) edit: fn(&str) -> String,
    pub(crate) flags: &'static [&'static str],
}

impl Variant {
    pub(crate) const PLAIN: Self = Self {
        edit: str::to_owned,
        flags: &[],
    };
    /// For the compiler's warnings alone. g++ sees an unset variable only when it optimises.
    pub(crate) const WARNINGS: Self = Self {
        edit: |text| {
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
        let mut stage = Stage::new(self, variant)?;
        let mut warnings = Vec::new();
        let mut notes = Vec::new();
        let mut variables = vec![("TMPDIR", stage.own("").into())];
        let words = match self.language() {
            Language::C | Language::Cpp => {
                let compiled =
                    compile(self, &stage, &|_| {}, interrupt)?.map_err(|said| failure(&said))?;
                warnings = compiled.warnings;
                notes = compiled.notes;
                vec![compiled.executable.into()]
            }
            Language::Java => java::build(self, &mut stage, interrupt)?,
            Language::Rust => rust::build(self, &stage, interrupt)?,
            Language::Python => {
                variables.extend(python::path(self, &stage).map(|path| ("PYTHONPATH", path)));
                python::build(self, &stage, interrupt)?
            }
        };
        let working_folder = stage.working_folder(self);
        Ok(Built {
            words,
            variables,
            working_folder,
            warnings,
            notes,
            stage,
        })
    }
}
