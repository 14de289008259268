//! Building Java.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::MAIN_SEPARATOR;

use super::compiler::Compiler;
use super::messages::failure;
use super::stage::{Stage, write};
use crate::learner::program::source::file_name;
use crate::learner::program::tokens::tokens;
use crate::learner::program::{Error, Source, Sources, installed};
use crate::text::joined;

/// A short run starts sooner with these.
const QUICK_START: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// What a file is called if its `main` is in no class, as Java 25 allows.
const IMPLICIT_CLASS: &str = "GridshMain";

/// Returns the words that run the program.
///
/// The ordinary command finds a package in one folder, so that is tried first. Otherwise a stray
/// `practice/Scanner.java` would hide the library's class.
pub(super) fn build(
    sources: &mut Sources,
    stage: &mut Stage,
    compiler: &Compiler,
) -> Result<Vec<OsString>, Error> {
    let all = sources.files.clone();
    let main = &all[0];
    sources.files.retain(|file| {
        file.folder() == main.folder() || file.package_folder() != main.package_folder()
    });
    match build_files(sources, stage, compiler) {
        Err(Error::DoesNotCompile(..)) if sources.files.len() < all.len() => {
            sources.files = all;
            build_files(sources, stage, compiler)
        }
        result => result,
    }
}

fn build_files(
    sources: &Sources,
    stage: &mut Stage,
    compiler: &Compiler,
) -> Result<Vec<OsString>, Error> {
    let classes = stage.own("classes");
    // javac 8 does not make this folder.
    fs::create_dir_all(&classes)?;
    let has_classes =
        |_: &str| fs::read_dir(&classes).is_ok_and(|mut files| files.next().is_some());
    let main = Outline::of(&sources.files[0]).main;
    let mut command = compiler.command(stage);
    command.args(QUICK_START.map(|flag| format!("-J{flag}")));
    command.args(["-encoding", "UTF-8", "-d"]).arg(&classes);
    // With no class path, javac would also compile any file that it finds by itself.
    command.arg("-cp").arg(&classes);
    // javac looks here for what else it needs, such as a package that is imported and never used.
    let packages = stage.own("packages");
    command.arg("-sourcepath").arg(&packages);
    stage.renames.push((
        format!("{}{MAIN_SEPARATOR}", packages.display()),
        String::new(),
    ));
    for file in &sources.listing.sources {
        if let Some(folder) = file
            .package_folder()
            .filter(|folder| file.folder().ends_with(folder))
        {
            write(
                &packages.join(folder).join(file_name(&file.path)),
                &file.text,
            )?;
        }
    }
    for (index, file) in sources.files.iter().enumerate() {
        // javac wants a file named after its public class, but one is often named after its author.
        let class = match Outline::of(file).public_class {
            _ if index == 0 && main.is_none() => IMPLICIT_CLASS.to_owned(),
            class => class.unwrap_or(format!("GridshPart{index}")),
        };
        let folder = stage.own(&format!("java{index}"));
        let name = format!("{class}.java");
        write(&folder.join(&name), &file.text)?;
        let copy = folder.join(&name);
        stage.renames.push((
            copy.display().to_string(),
            sources.listing.short_name(&file.path),
        ));
        stage
            .renames
            .push((format!("({name}:"), format!("({}:", file_name(&file.path))));
        command.arg(copy);
    }
    compiler
        .run(command, stage, has_classes)?
        .map_err(|said| match failure(&said, sources) {
            Error::DoesNotCompile(first, rest) if main.is_none() => Error::DoesNotCompile(
                first,
                rest + "\nIs its main in no class? That needs Java 25 or later.",
            ),
            error => error,
        })?;
    let mut words = QUICK_START.map(OsString::from).to_vec();
    // An older `java` elsewhere on the path could not run what this `javac` has made.
    let javac = installed("javac".as_ref()).and_then(|path| path.canonicalize().ok());
    let java = javac.map(|path| path.with_file_name(format!("java{EXE_SUFFIX}")));
    words.insert(
        0,
        java.filter(|path| path.is_file())
            .map_or("java".into(), OsString::from),
    );
    // A small space for new objects keeps a program's garbage from counting as its memory.
    words.extend(["-XX:+UseSerialGC", "-Xmn32m", "-Xmx1g"].map(OsString::from));
    words.push("-DONLINE_JUDGE=true".into());
    words.extend(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp"].map(OsString::from));
    words.extend([classes.into(), main.unwrap_or(IMPLICIT_CLASS.into()).into()]);
    Ok(words)
}

#[derive(Default)]
struct Outline {
    public_class: Option<String>,
    /// The full name of the class that has `main`. Of several, `Main` or else the first.
    main: Option<String>,
}

impl Outline {
    fn of(file: &Source) -> Self {
        let tokens = tokens(&file.text);
        let mut outline = Self::default();
        let mut package = String::new();
        // For each open brace, the class that it begins, if it does.
        let mut open = Vec::new();
        let mut next_class = None;
        let mut is_public = false;
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ref rest @ ..] => {
                    package = joined(rest.iter().take_while(|&&token| token != ";"), "") + ".";
                }
                ["public", ..] => is_public = true,
                [
                    "class" | "interface" | "enum" | "record",
                    name,
                    "{" | "(" | "<" | "extends" | "implements" | "permits",
                    ..,
                ] => {
                    next_class = Some(name);
                    if is_public && open.is_empty() {
                        outline.public_class = Some(name.to_owned());
                    }
                }
                ["{", ..] => open.push(next_class.take()),
                ["}", ..] => (_, is_public) = (open.pop(), false),
                ["void", "main", "(", ..] if !open.is_empty() => {
                    let name = joined(open.iter().flatten(), "$");
                    if outline.main.is_none() || name == "Main" {
                        outline.main = Some(format!("{package}{name}"));
                    }
                }
                _ => {}
            }
        }
        outline
    }
}
