//! Building C and C++.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use super::compiler::{Compiler, first_error, undefined_names, words_of};
use super::stage::{Stage, write};
use crate::console::Interrupt;
use crate::learner::program::{Error, Language, Sources};

/// Checks on array indexes, which report a bad one and go on: g++'s, clang's, and none.
/// g++'s plain `bounds` would miss a bad row of an array that is its class's last member.
const INDEX_CHECKS: [Option<&str>; 3] = [
    Some("-fsanitize=bounds-strict"),
    Some("-fsanitize=array-bounds"),
    None,
];

/// The headers of a Visual Studio project, for where they are missing.
const STAND_INS: [(&str, &str); 6] = [
    ("stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("pch.h", ""),
    (
        "conio.h",
        "#include <stdio.h>\n#define getch getchar\n#define _getch getchar\n",
    ),
    ("targetver.h", ""),
    ("SDKDDKVer.h", ""),
    (
        "tchar.h",
        "#define _tmain main\n#define _TCHAR char\n#define TCHAR char\n#define _T(text) text\n",
    ),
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
    pub(crate) executable: PathBuf,
    pub(crate) warnings: Vec<String>,
}

/// Compiles the files, whose list `adjust` may change first. The inner error is all that the compiler said.
pub(crate) fn compile(
    sources: &mut Sources,
    stage: &Stage,
    adjust: &dyn Fn(&mut Vec<PathBuf>),
    interrupt: &Interrupt,
) -> Result<Result<Compiled, String>, Error> {
    let (compiler, own_flags, user_flags) = match sources.language() {
        Language::C => (
            Compiler::new(&["cc", "gcc", "clang"], stage, interrupt).unless_set("CC"),
            &["-x", "c"][..],
            words_of("CFLAGS"),
        ),
        _ => (
            Compiler::new(&["c++", "g++", "clang++"], stage, interrupt).unless_set("CXX"),
            &["-x", "c++", "-std=gnu++17"][..],
            words_of("CXXFLAGS"),
        ),
    };
    let executable = stage.own("program").with_extension(EXE_EXTENSION);
    let headers = stage.own("headers");
    write(&stage.own("line_buffer.c"), include_str!("line_buffer.c"))?;
    // Our warnings must not become the user's errors.
    let has_werror = user_flags.iter().any(|flag| flag == "-Werror");
    let mut warnings: &[&str] = if has_werror {
        &[]
    } else {
        &["-Wall", "-Wempty-body"]
    };

    let mut checks = &INDEX_CHECKS[..];
    loop {
        let mut words = Vec::from_iter(
            [own_flags, warnings, stage.variant.flags, &["-g1"]]
                .concat()
                .into_iter()
                .chain(checks[0])
                .map(OsString::from),
        );
        words.extend([
            "-iquote".into(),
            headers.clone().into(),
            "-idirafter".into(),
            headers.clone().into(),
        ]);
        let mut units = stage_units(sources, stage, &headers)?;
        adjust(&mut units);
        words.extend(units.into_iter().map(OsString::from));
        words.extend([
            stage.own("line_buffer.c").into(),
            "-o".into(),
            executable.clone().into(),
            "-lm".into(),
        ]);
        words.extend(user_flags.iter().map(OsString::from));
        let said = match compiler.run(&words, |_| executable.exists())? {
            Ok(said) => {
                return Ok(Ok(Compiled {
                    executable,
                    warnings: bug_warnings(&said),
                }));
            }
            Err(said) => said,
        };
        if checks[0].is_some() && ["sanitize", "ubsan"].iter().any(|word| said.contains(word)) {
            checks = &checks[1..];
        } else if first_error(&said).is_none() && said.contains("warning") && warnings != ["-w"] {
            // It was stopped for saying too much, before it came to any error.
            warnings = &["-w"];
        } else if !sources.take_definitions(&undefined_names(&said)) {
            return Ok(Err(said));
        }
    }
}

/// Makes every `#include` lead to its file, and returns the files to give to the compiler.
fn stage_units(sources: &Sources, stage: &Stage, headers: &Path) -> Result<Vec<PathBuf>, Error> {
    for (name, text) in STAND_INS {
        write(&headers.join(name), text)?;
    }
    let mut included = Vec::new();
    for file in &sources.files {
        stage.copy(file)?;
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
