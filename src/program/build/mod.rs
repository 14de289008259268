//! Building a program's source with the system's compiler.

mod c;
mod compiler;
mod java;
mod stage;

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, fs};

use super::{Error, Language, Sources};
use crate::console::Interrupt;
pub(super) use c::{Compiled, compile};
use compiler::Compiler;
pub(super) use compiler::failure;
pub(super) use stage::{Stage, write};

/// On Windows, `python3` may only open a shop.
const PYTHONS: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

/// Reads a file without running it. It prints where Python is, since a wrapper such as pyenv's
/// would take longer than the program in every run.
const PYTHON_CHECK: &str = "
import sys
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    line, text = getattr(error, 'lineno', None) or 1, getattr(error, 'text', None) or ''
    words = getattr(error, 'msg', error)
    sys.exit('%s:%d: error: %s: %s\\n%s' % (sys.argv[1], line, type(error).__name__, words, text))
print(sys.executable)
";

/// A program that is ready to run.
pub(crate) struct Built {
    pub(super) words: Vec<OsString>,
    pub(super) variables: Vec<(&'static str, OsString)>,
    pub(super) working_folder: PathBuf,
    /// The compiler's warnings that mean a bug.
    pub(crate) warnings: Vec<String>,
    pub(super) stage: Stage,
}

impl Sources {
    /// A file that only the linker shows to be needed is added to them.
    pub(crate) fn build(&mut self, interrupt: &Interrupt) -> Result<Built, Error> {
        let mut stage = Stage::new(self)?;
        let (mut warnings, mut variables) = (Vec::new(), vec![("TMPDIR", stage.own("").into())]);
        let words = match self.language() {
            Language::C | Language::Cpp => {
                let compiled =
                    compile(self, &stage, &|_| {}, interrupt)?.map_err(|said| failure(&said))?;
                warnings = compiled.warnings;
                vec![compiled.executable.into()]
            }
            Language::Java => java::build(self, &mut stage, interrupt)?,
            Language::Rust => rust(self, &stage, interrupt)?,
            Language::Python => {
                let packages = stage.top.ancestors().take(2).map(PathBuf::from);
                let others = env::var_os("PYTHONPATH").filter(|path| !path.is_empty());
                let path =
                    env::join_paths(packages.chain(others.iter().flat_map(env::split_paths)));
                variables.extend(path.map(|path| ("PYTHONPATH", path)));
                python(self, &stage, interrupt)?
            }
        };
        let working_folder = stage.working_folder(self);
        Ok(Built {
            words,
            variables,
            working_folder,
            warnings,
            stage,
        })
    }
}

fn python(sources: &Sources, stage: &Stage, interrupt: &Interrupt) -> Result<Vec<OsString>, Error> {
    let main = stage.place_of(&sources.files[0].path);
    let mut check = Vec::from(["-I", "-Wignore", "-Xutf8", "-c", PYTHON_CHECK].map(OsString::from));
    check.push(main.clone().into());
    let last_line = |said: &str| PathBuf::from(said.lines().last().unwrap_or_default());
    let compiler = Compiler::new(PYTHONS, stage, interrupt);
    let said = compiler
        .run(&check, |said| last_line(said).is_file())?
        .map_err(|said| failure(&said))?;
    let mut words = vec![last_line(&said).into(), "-B".into()];
    // `from .board import Board` works only in a module of a package.
    match main
        .with_extension("")
        .strip_prefix(stage.top.parent().unwrap_or(&stage.top))
    {
        Ok(module)
            if sources.files[0]
                .text
                .lines()
                .any(|line| line.starts_with("from .")) =>
        {
            words.extend(["-m".into(), Vec::from_iter(module).join(".".as_ref())]);
        }
        _ => words.push(main.into()),
    }
    Ok(words)
}

fn rust(sources: &Sources, stage: &Stage, interrupt: &Interrupt) -> Result<Vec<OsString>, Error> {
    let (main, program) = (
        &sources.files[0],
        stage.own("program").with_extension(EXE_EXTENSION),
    );
    // It is beside the file, above `src`, or above `src/bin`.
    let mut manifests = main
        .folder()
        .ancestors()
        .take(3)
        .map(|folder| folder.join("Cargo.toml"));
    let manifest = manifests
        .find_map(|path| fs::read_to_string(path).ok())
        .unwrap_or_default();
    let edition = manifest.lines().find_map(|line| {
        line.trim()
            .strip_prefix("edition")?
            .trim()
            .strip_prefix('=')?
            .split(['"', '\''])
            .nth(1)
    });
    let words = [
        format!("--edition={}", edition.unwrap_or("2021")).into(),
        "--crate-name=program".into(),
        "--error-format=short".into(),
        stage.place_of(&main.path).into(),
        "-o".into(),
        program.clone().into(),
    ];
    let compiler = Compiler::new(&["rustc"], stage, interrupt);
    compiler
        .run(&words, |_| program.exists())?
        .map_err(|said| failure(&said))?;
    Ok(vec![program.into()])
}
