//! Building C and C++.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use super::compiler::{Compiler, first_error, undefined_names, words_of};
use super::stage::{Stage, write};
use super::{Built, portable};
use crate::console::Interrupt;
use crate::learner::program::{Error, Language, Sources};

/// Flags that make every compiler treat a program alike. Each is left out if it is not known.
const OPTIONAL_FLAGS: &[&str] = &[
    // Checks on array indexes, which report a bad one and go on: g++'s, and clang's. g++'s plain
    // `bounds` would miss a bad row of an array that is its class's last member.
    "-fsanitize=bounds-strict",
    "-fsanitize=array-bounds",
    // Newer compilers stop a program at a missing `return`, or at a bad index into a `std::array`.
    "-fno-unreachable-traps",
    "-fno-strict-return",
    "-D_GLIBCXX_NO_ASSERTIONS",
    // Some compilers make errors of these, and others only warn.
    "-Wno-error=parentheses",
    "-Wno-narrowing",
    "-Wno-register",
];
const C_FLAGS: &[&str] = &[
    "-std=gnu17",
    "-Wno-implicit",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];

/// The warnings that nearly always mean a bug, by the names of their flags or by their words.
const BUG_WARNINGS: &[&str] = &[
    "shadows a previous local",
    "shadows a local variable",
    "shadows a parameter",
    "[-Wreturn-type",
    "uninitialized]",
    "[-Warray-bounds",
    "[-Wempty-body",
    "[-Wunused-value",
    "[-Wunused-comparison",
    "[-Wbool-compare",
    "[-Wtautological",
    "[-Winfinite-recursion",
    "[-Wmisleading-indentation",
    "[-Wmultichar",
    "by-zero]",
    "[-Wreturn-local-addr",
    "[-Wreturn-stack-address",
    "[-Wformat]",
    "[-Wformat=]",
    "assignment used as truth value",
    "an assignment as a condition",
    "mathematical meaning",
];

/// What the compiler made of a program.
pub(crate) struct Compiled {
    executable: PathBuf,
    warnings: Vec<String>,
    notes: Vec<String>,
}

impl Compiled {
    pub(crate) fn on(self, stage: Stage, sources: &Sources) -> Built {
        Built {
            warnings: self.warnings,
            notes: self.notes,
            ..Built::new(vec![self.executable.into()], stage, sources)
        }
    }
}

/// Compiles the files, whose list `adjust` may change first. The inner error is all that the compiler said.
pub(crate) fn compile(
    sources: &mut Sources,
    stage: &Stage,
    adjust: &dyn Fn(&mut Vec<PathBuf>),
    interrupt: &Interrupt,
) -> Result<Result<Compiled, String>, Error> {
    let (compiler, language, mut flags, user_flags) = match sources.language() {
        Language::C => (
            Compiler::new(&["cc", "gcc", "clang"], stage, interrupt).unless_set("CC"),
            "c",
            C_FLAGS.to_vec(),
            words_of("CFLAGS"),
        ),
        _ => (
            Compiler::new(&["c++", "g++", "clang++"], stage, interrupt).unless_set("CXX"),
            "c++",
            vec!["-std=gnu++17"],
            words_of("CXXFLAGS"),
        ),
    };
    // Our warnings must not become the user's errors.
    if !user_flags.iter().any(|flag| flag == "-Werror") {
        flags.splice(..0, ["-Wall", "-Wempty-body"]);
    }
    flags.extend([OPTIONAL_FLAGS, stage.variant.flags].concat());
    let executable = stage.own("program").with_extension(EXE_EXTENSION);
    let headers = stage.own("headers");
    let line_buffer = stage.own("line_buffer.c");
    write(&line_buffer, include_str!("line_buffer.c"))?;

    // What the compiler said before it was given the usual headers, if it has been.
    let mut without_headers: Option<String> = None;
    loop {
        let mut units = stage_units(sources, stage, &headers)?;
        adjust(&mut units);
        let mut words = Vec::from_iter(flags.iter().map(OsString::from));
        words.extend(["-g1", "-x", language].map(OsString::from));
        for (flag, path) in [
            ("-iquote", &headers),
            ("-idirafter", &headers),
            ("-o", &executable),
        ] {
            words.extend([flag.into(), path.into()]);
        }
        words.extend(units.iter().chain([&line_buffer]).map(OsString::from));
        words.push("-lm".into());
        words.extend(user_flags.iter().map(OsString::from));
        let said = match compiler.run(&words, |_| executable.exists())? {
            Ok(said) => {
                let mut notes = portable::notes(&sources.files);
                notes.extend(without_headers.map(|said| portable::missing_include(&said)));
                let warnings = bug_warnings(&said);
                return Ok(Ok(Compiled {
                    executable,
                    warnings,
                    notes,
                }));
            }
            Err(said) => said,
        };
        let known = Vec::from_iter(
            flags
                .iter()
                .copied()
                .filter(|flag| !is_refused(flag, &said)),
        );
        if known.len() < flags.len() {
            flags = known;
        } else if first_error(&said).is_none() && said.contains("warning") && !flags.contains(&"-w")
        {
            // It was stopped for saying too much, before it came to any error.
            flags.push("-w");
        } else if without_headers.is_none()
            && language == "c++"
            && portable::may_lack_include(&said)
        {
            flags.extend(["-include", portable::USUAL_HEADERS]);
            without_headers = Some(said);
        } else if !sources.take_definitions(&undefined_names(&said)) {
            // With the headers added, a link error is news, but any other may be their doing.
            let is_linking = !undefined_names(&said).is_empty();
            return Ok(Err(without_headers.filter(|_| !is_linking).unwrap_or(said)));
        }
    }
}

/// Whether the compiler has said that it does not know this flag, or lacks the library for it.
fn is_refused(flag: &str, said: &str) -> bool {
    let value = flag.rsplit('=').next().unwrap_or(flag);
    let is_refusal = |line: &&str| line.contains(": error: un") && first_error(line).is_none();
    let lacks_library = flag.starts_with("-fsanitize")
        && ["ubsan", "libsanitizer"].iter().any(|it| said.contains(it));
    let mut refusals = said
        .lines()
        .filter(is_refusal)
        .filter_map(|line| line.split(';').next());
    lacks_library || refusals.any(|line| line.contains(value))
}

/// Makes every `#include` lead to its file, and returns the files to give to the compiler.
fn stage_units(sources: &Sources, stage: &Stage, headers: &Path) -> Result<Vec<PathBuf>, Error> {
    for (name, text) in portable::STAND_INS {
        write(&headers.join(name), text)?;
    }
    let mut included = Vec::new();
    for file in &sources.files {
        stage.copy(file, sources)?;
        for (name, other) in sources.listing.includes(file) {
            // It may be in another folder, or spelled in another letter case.
            if Path::new(&name)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
            {
                let forward = format!("#include \"{}\"\n", stage.place_of(&other.path).display());
                write(&headers.join(name), forward)?;
            }
            included.push(other.path);
        }
    }
    // Learners often `#include "Board.cpp"`, and then it must not be compiled again by itself.
    let others = sources.files[1..]
        .iter()
        .filter(|it| it.language().is_some() && !included.contains(&it.path));
    Ok(sources.files[..1]
        .iter()
        .chain(others)
        .map(|file| stage.place_of(&file.path))
        .collect())
}

/// Each as `FILE:LINE: warning: WORDS`, and once, though its header be compiled twice.
fn bug_warnings(said: &str) -> Vec<String> {
    let mut warnings = Vec::new();
    for line in said
        .lines()
        .filter(|line| BUG_WARNINGS.iter().any(|sign| line.contains(sign)))
    {
        if let Some((place, words)) = line.split_once(": warning: ")
            && let Some((place, _column)) = place.rsplit_once(':')
            && let warning = format!(
                "{place}: warning: {}",
                words.split(" [-W").next().unwrap_or(words)
            )
            && !warnings.contains(&warning)
        {
            warnings.push(warning);
        }
    }
    // Declaring a name again is often harmless.
    warnings.sort_by_key(|warning| warning.contains("shadows"));
    warnings
}
