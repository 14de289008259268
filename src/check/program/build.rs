//! Compiling source with the system's compiler.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use super::sources::{Language, Source, Sources, walk};
use super::{Ending, Error, Feed, process};
use crate::console::Interrupt;

/// However short `--timeout` is.
const TIME_LIMIT: Duration = Duration::from_secs(60);
/// Later errors mostly follow from the first ones.
const MOST_LINES: usize = 20;
/// On Windows, `python3` may only open a shop.
const PYTHONS: &[&str] = if cfg!(windows) {
    &["py", "python"]
} else {
    &["python3", "python"]
};

/// Builds the program in the folder `out`, and returns the words that run it.
pub(super) fn build(
    sources: &Sources,
    out: &Path,
    interrupt: &Interrupt,
) -> Result<Vec<OsString>, Error> {
    let program = out
        .join("program")
        .with_extension(env::consts::EXE_EXTENSION);
    let compile = |compilers, folder: &Path, words: &[OsString]| {
        compile(compilers, folder, words, out, interrupt)
    };
    let words = |flags: &[&str], files: &[&Source]| {
        let files = files.iter().map(|file| file.path.clone().into());
        let output = ["-o".into(), program.clone().into()];
        Vec::from_iter(files.chain(output).chain(flags.iter().map(OsString::from)))
    };
    match sources.language {
        Language::C => compile(
            &["cc", "gcc", "clang"],
            &sources.folder,
            &words(&["-lm"], &not_included(sources)),
        )?,
        Language::Cpp => compile(
            &["c++", "g++", "clang++"],
            &sources.folder,
            &words(&["-std=gnu++17"], &not_included(sources)),
        )?,
        Language::Rust => compile(
            &["rustc"],
            &sources.folder,
            &words(
                &["--edition=2021", "--crate-name=program"],
                &[sources.main("fn main(")?],
            ),
        )?,
        Language::Python => {
            let main = &sources.main("__main__")?.path;
            let python = compile(
                PYTHONS,
                &sources.folder,
                &["-m".into(), "py_compile".into(), main.into()],
            )?;
            return Ok(vec![
                python.into(),
                "-B".into(),
                sources.folder.join(main).into(),
            ]);
        }
        Language::Java => {
            let mut words = Vec::from(["-encoding", "UTF-8", "-d", "classes"].map(OsString::from));
            for file in &sources.files {
                words.push(copy_for_javac(file, out)?);
            }
            compile(&["javac"], out, &words)?;
            let classes = out.join("classes");
            let main = main_class(&classes, sources)?;
            return Ok(vec![
                "java".into(),
                "-cp".into(),
                classes.into(),
                main.into(),
            ]);
        }
    };
    Ok(vec![program.into()])
}

/// Runs the first of the `compilers` that is installed, and returns its name.
fn compile(
    compilers: &'static [&'static str],
    folder: &Path,
    words: &[OsString],
    out: &Path,
    interrupt: &Interrupt,
) -> Result<&'static str, Error> {
    for &name in compilers {
        let mut command = Command::new(name);
        command
            .args(words)
            .current_dir(folder)
            .env("PYTHONPYCACHEPREFIX", out)
            .env("TMPDIR", out);
        let run = match process::run(command, &Feed::default(), TIME_LIMIT, interrupt) {
            Err(Error::CannotStart(_, error)) if error.kind() == ErrorKind::NotFound => continue,
            run => run?,
        };
        let lines = || run.errors.lines().chain(run.output.lines());
        let first_error = lines().find(|line| {
            ["error", "Error", "undefined", "multiple def"]
                .iter()
                .any(|word| line.contains(word))
        });
        let gist = match run.ending {
            Ending::Normal => return Ok(name),
            Ending::Hung(_) => format!("{name} did not finish within {} s.", TIME_LIMIT.as_secs()),
            _ => first_error.map_or(format!("{name} failed."), |line| line.trim().to_owned()),
        };
        return Err(Error::DoesNotCompile(
            gist,
            Vec::from_iter(lines().take(MOST_LINES)).join("\n"),
        ));
    }
    Err(Error::NoCompiler(compilers))
}

/// Learners often `#include "Board.cpp"`, and then it must not be compiled again by itself.
fn not_included(sources: &Sources) -> Vec<&Source> {
    let is_included = |file: &Source| {
        let ending = format!("{}\"", file.path.file_name().unwrap_or_default().display());
        let includes = |line: &str| {
            line.starts_with("#include")
                && (line.contains(&format!("\"{ending}")) || line.contains(&format!("/{ending}")))
        };
        sources
            .files
            .iter()
            .any(|other| other.text.lines().any(includes))
    };
    sources
        .files
        .iter()
        .filter(|file| !is_included(file))
        .collect()
}

/// javac wants a file named after its public class, but a submission is often named after its
/// author. Returns the copy's path from `out`.
fn copy_for_javac(file: &Source, out: &Path) -> Result<OsString, Error> {
    let public_class = |line: &str| {
        let mut words = line
            .strip_prefix("public ")?
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty());
        words.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
        words.next().map(|name| format!("{name}.java"))
    };
    let own_name = file.path.file_name().unwrap_or_default().to_owned();
    let name = file
        .text
        .lines()
        .find_map(public_class)
        .map_or(own_name, OsString::from);
    let mut copy = Path::new(".").join(name);
    // Two packages may each have a file of this name.
    while out.join(&copy).exists() {
        copy = Path::new("more").join(copy);
    }
    fs::create_dir_all(out.join(&copy).parent().unwrap_or(out))?;
    fs::write(out.join(&copy), &file.text)?;
    Ok(copy.into())
}

/// The class that has a `main`, with its package.
fn main_class(classes: &Path, sources: &Sources) -> Result<String, Error> {
    let mut files = Vec::new();
    walk(classes, usize::MAX, &mut files)?;
    // A class file spells out each method's name and type.
    let has_main = |bytes: Vec<u8>| {
        [&b"\0\x04main"[..], b"([Ljava/lang/String;)V"]
            .iter()
            .all(|sign| memchr::memmem::find(&bytes, sign).is_some())
    };
    files.retain(|file| fs::read(file).is_ok_and(has_main));
    let named = files.iter().find(|file| file.ends_with("Main.class"));
    let (([main], _) | (_, Some(main))) = (&files[..], named) else {
        return Err(Error::UnclearMain(sources.name.clone(), files.len()));
    };
    let name = main
        .strip_prefix(classes)
        .unwrap_or(main)
        .with_extension("");
    Ok(name.display().to_string().replace(['/', '\\'], "."))
}
