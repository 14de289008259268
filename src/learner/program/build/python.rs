//! Getting a Python program ready to run.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use super::compiler::Compiler;
use super::messages::failure;
use super::stage::{Stage, write};
use crate::learner::program::{Error, Sources};

/// Reads a file without running it. It prints where Python is, since a wrapper such as pyenv's
/// would take longer than the program in every run.
const SYNTAX_CHECK: &str = "
import sys
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    line, text = getattr(error, 'lineno', None) or 1, getattr(error, 'text', None) or ''
    words = getattr(error, 'msg', error)
    sys.exit('%s:%d: error: %s: %s\\n%s' % (sys.argv[1], line, type(error).__name__, words, text))
print(sys.executable)
";

/// Python runs this once it has started. On `PYTHONPATH` the folders would be searched sooner, and a
/// program called `abc.py` would take the place of a module that Python needs to start.
const ADD_FOLDERS: &str = "
import os, sys
def folders(name):
    return [folder for folder in os.environ[name].split(os.pathsep) if folder]
sys.path = folders('GRIDSH_FIRST') + sys.path + folders('GRIDSH_LAST')
";

/// Returns the words that run the program.
pub(super) fn build(
    sources: &Sources,
    stage: &Stage,
    compiler: &Compiler,
) -> Result<Vec<OsString>, Error> {
    let main = stage.place_of(&sources.files[0].path);
    write(&stage.own("python/sitecustomize.py"), ADD_FOLDERS)?;
    let mut check = compiler.command(stage);
    check
        .args(["-I", "-Wignore", "-Xutf8", "-c", SYNTAX_CHECK])
        .arg(&main);
    let last_line = |said: &str| PathBuf::from(said.lines().last().unwrap_or_default());
    let said = compiler
        .run(check, stage, |said| last_line(said).is_file())?
        .map_err(|said| failure(&said, sources))?;
    let mut words = vec![last_line(&said).into(), "-B".into()];
    // `from .board import Board` works only in a module of a package.
    let mut lines = sources.files[0].text.lines();
    if lines.any(|line| line.trim_start().starts_with("from .")) {
        words.extend(["-m".into(), module_name(sources, stage)]);
    } else {
        words.push(main.into());
    }
    Ok(words)
}

/// The variables with which an import may start from any folder above the program's own.
///
/// Those folders come after Python's library, so that a stray `random.py` hides nothing. One that
/// holds an imported package comes before it, since a package may be called `code` or `test`.
pub(super) fn variables(sources: &Sources, stage: &Stage) -> [(&'static str, OsString); 3] {
    let holds_a_package = |folder: &PathBuf| {
        let mut starts = sources
            .files
            .iter()
            .filter(|file| file.path.ends_with("__init__.py"));
        starts.any(|file| stage.place_of(file.folder()).parent() == Some(folder))
    };
    let (first, last): (Vec<_>, Vec<_>) = folders(sources, stage)
        .into_iter()
        .partition(holds_a_package);
    [
        ("PYTHONPATH", stage.own("python").into()),
        ("GRIDSH_FIRST", env::join_paths(first).unwrap_or_default()),
        ("GRIDSH_LAST", env::join_paths(last).unwrap_or_default()),
    ]
}

/// The program's own folder and those above it, as far as the one that holds its copy.
fn folders(sources: &Sources, stage: &Stage) -> Vec<PathBuf> {
    let own = stage.place_of(sources.files[0].folder());
    let outermost = stage.top.parent().unwrap_or(&stage.top);
    let folders = own
        .ancestors()
        .take_while(|folder| folder.starts_with(outermost));
    folders.map(PathBuf::from).collect()
}

/// Such as `game.cli`. A folder with a dot in its name, such as `game-1.0`, cannot be a package.
fn module_name(sources: &Sources, stage: &Stage) -> OsString {
    let main = stage.place_of(&sources.files[0].path).with_extension("");
    let parts = main.iter().rev().take(folders(sources, stage).len());
    let mut parts: Vec<_> = parts
        .take_while(|part| !part.as_encoded_bytes().contains(&b'.'))
        .collect();
    parts.reverse();
    parts.join(".".as_ref())
}
