//! Building Java. javac is given the file with `main`, and finds the others by itself.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use super::messages::{failure, missing_classes};
use super::stage::{Stage, write};
use crate::learner::program::outline::Outline;
use crate::learner::program::source::file_name;
use crate::learner::program::{Error, Source, Sources, installed};

/// A short run starts sooner with these.
const QUICK_START: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// A small space for new objects keeps a program's garbage from counting as its memory.
const OPTIONS: &str = "-XX:+UseSerialGC -Xmn32m -Xmx1g -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 \
                       -Dstdout.encoding=UTF-8 -cp";
/// What a file is called if its `main` is in no class, as Java 25 allows.
const IMPLICIT_CLASS: &str = "GridshMain";

/// Builds, and if javac misses a class, gives it the file that has that class and builds again.
pub(super) fn build(
    sources: &mut Sources,
    stage: &mut Stage,
    compiler: &Compiler,
) -> Result<Vec<OsString>, Error> {
    let main = sources.files[0].clone();
    let class = Outline::of(&main).main_class();
    let root = Outline::of(&main).root(&stage.place_of(main.folder()));
    // Eclipse writes this file, and with it javac would refuse any source from outside the module.
    let _ = fs::remove_file(root.join("module-info.java"));
    let classes = stage.own("classes");
    // javac 8 does not make this folder.
    fs::create_dir_all(&classes)?;
    let (mut given, mut copies) = (vec![main.clone()], Vec::new());
    let mut error = None;
    while copies.len() < given.len() {
        for file in &given[copies.len()..] {
            let name = sources.listing.short_name(&file.path);
            copies.push(move_to_its_class(file, name, copies.len(), stage)?);
        }
        let mut javac = compiler.command(stage);
        javac.args(QUICK_START.map(|flag| format!("-J{flag}")));
        javac.args(["-J-Duser.language=en", "-verbose", "-encoding", "UTF-8"]);
        // An old `.class` file may be of another draft or another student, so only source is used.
        javac.arg("-d").arg(&classes).arg("-cp").arg(&classes);
        javac.arg("-sourcepath").arg(&root).args(&copies);
        let result = compiler.run(javac, stage, |said| said.contains("[wrote "))?;
        let (Ok(said) | Err(said)) = &result;
        // A file from another folder may be a stray one, so its errors are never shown.
        if result.is_ok() || given.iter().all(|file| file.folder() == main.folder()) {
            let found = sources.listing.sources.iter().filter(|file| {
                !given.contains(file) && was_read(said, &stage.place_of(&file.path), &root)
            });
            sources.files = given.iter().chain(found).cloned().collect();
            error = result.is_err().then(|| failure(said, sources));
        }
        for name in missing_classes(said) {
            given.extend(sources.listing.declarer(name, &given).cloned());
        }
    }
    match error {
        None => Ok(start(class.unwrap_or(IMPLICIT_CLASS.into()), root, stage)),
        Some(Error::DoesNotCompile(first, rest)) if class.is_none() => Err(Error::DoesNotCompile(
            first,
            rest + "\nIs its main in no class? That needs Java 25 or later.",
        )),
        Some(error) => Err(error),
    }
}

/// javac wants a file to be named after its public class, but one is often named after its author.
fn move_to_its_class(
    file: &Source,
    users_name: String,
    index: usize,
    stage: &mut Stage,
) -> Result<PathBuf, Error> {
    let outline = Outline::of(file);
    let name = match outline.public_class {
        _ if index == 0 && outline.main_class().is_none() => format!("{IMPLICIT_CLASS}.java"),
        class => format!("{}.java", class.unwrap_or(&format!("GridshPart{index}"))),
    };
    let copy = stage.own(&format!("java{index}")).join(&name);
    write(&copy, &file.text)?;
    // Under its old name javac could take it for another class. It may not have been copied at all.
    let _ = fs::remove_file(stage.place_of(&file.path));
    let in_a_trace = (format!("({name}:"), format!("({}:", file_name(&file.path)));
    let in_an_error = (copy.display().to_string(), users_name);
    stage.renames.extend([in_an_error, in_a_trace]);
    Ok(copy)
}

/// Whether javac has `said` that it read this file, which it looked for under `root`.
fn was_read(said: &str, file: &Path, root: &Path) -> bool {
    let lines = said.lines().filter(|line| line.starts_with("[parsing "));
    let mut paths = lines.map(|line| line.trim_end_matches(']').replace([':', '['], "/"));
    let name = file.strip_prefix(root);
    name.is_ok_and(|name| paths.any(|path| Path::new(&path).ends_with(name)))
}

/// The words that run the program.
fn start(class: String, root: PathBuf, stage: &Stage) -> Vec<OsString> {
    // An older `java` elsewhere on the path could not run what this `javac` has made.
    let javac = installed("javac".as_ref()).and_then(|path| path.canonicalize().ok());
    let java = javac.map(|path| path.with_file_name(format!("java{EXE_SUFFIX}")));
    let java = java.filter(|path| path.is_file()).unwrap_or("java".into());
    // `getResource` looks among the source files, as it does at home.
    let classes = stage.own("classes");
    let path = env::join_paths([&classes, &root]).unwrap_or(classes.into());
    let options = QUICK_START.into_iter().chain(OPTIONS.split(' '));
    let mut words = vec![java.into()];
    words.extend(options.map(OsString::from).chain([path, class.into()]));
    words
}
