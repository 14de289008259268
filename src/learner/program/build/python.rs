//! Getting a Python program ready to run. It is started as its author may have started it.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use walkdir::{DirEntry, WalkDir};

use super::compiler::Compiler;
use super::messages::failure;
use super::stage::Stage;
use crate::learner::program::{Error, Sources};

/// Starts the file in the first argument as `python3 -m` does from the folder in the second.
const AS_MODULE: &str = "import sys; sys.path[0] = sys.argv.pop(2); import os, runpy
name = os.path.relpath(sys.argv[1][:-3], sys.path[0]).replace(os.sep, '.')
__import__(name.rpartition('.')[0])  # First, or game/game.py would hide the package game.
sys.path.append(os.path.dirname(sys.argv.pop(1)))  # As when it is started in its own folder.
runpy.run_module(name, run_name='__main__', alter_sys=True)";
/// Starts that file with each folder from its own up to that one first on the path.
const WITH_FOLDERS: &str = "import os, sys; _, file, top = sys.argv[:3]; sys.argv[:3] = [file]
sys.path[:1] = [file[:end] for end in range(len(file), len(top) - 1, -1) if file[end:end + 1] == os.sep]
exec(compile(open(file, 'rb').read(), file, 'exec'), {'__name__': '__main__', '__file__': file})";

/// Returns the ways to start the program: as a script, with `-m` from each folder above it, and as
/// a script with those folders on the path, as PyCharm does.
pub(super) fn build(
    sources: &Sources,
    stage: &Stage,
    compiler: &Compiler,
) -> Result<Vec<Vec<OsString>>, Error> {
    let mut prepare = compiler.command(stage);
    prepare.args(["-ISWignore", "-Xutf8", "-c", include_str!("prepare.py")]);
    prepare.arg(&stage.top);
    prepare.args(sources.files.iter().map(|file| stage.place_of(&file.path)));
    let python = |said: &str| PathBuf::from(said.lines().last().unwrap_or_default());
    let said = compiler.run(prepare, stage, |said| python(said).is_file())?;
    let python = python(&said.map_err(|said| failure(&said, sources))?);

    let main = stage.place_of(&sources.files[0].path);
    let start = |words: &[&OsStr]| words.iter().map(OsString::from).collect();
    let [python, file] = [&python, &main].map(|path| path.as_os_str());
    let mut starts = vec![start(&[python, "-B".as_ref(), file])];
    for code in [AS_MODULE, WITH_FOLDERS].map(OsStr::new) {
        // The copy's own folder may be a package too, so the last folder is the one above that.
        let above = main.ancestors().skip(2);
        for top in above.take_while(|&folder| folder != stage.root()) {
            starts.push(start(&[python, "-Bc".as_ref(), code, file, top.as_ref()]));
        }
    }
    Ok(starts)
}

/// Whether this error is about something else than a module of the program that was not found.
pub(super) fn is_own_error(error: &str, stage: &Stage) -> bool {
    let is_missed = |file: DirEntry| {
        let name = file.path().file_stem().unwrap_or_default().display();
        let mut forms = ["named", "from", "module"].iter();
        forms.any(|word| error.contains(&format!("{word} '{name}'")))
    };
    let mut files = WalkDir::new(&stage.top).into_iter().flatten();
    !error.contains("relative import") && !files.any(is_missed)
}
