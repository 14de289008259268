//! Building C and C++.

use std::env::consts::EXE_EXTENSION;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use super::compiler::{Compiler, words_of};
use super::messages::{places_of_errors, undefined_names};
use super::portable::{self, Help, Repair};
use super::stage::{Stage, write};
use super::{Built, Variant};
use crate::learner::program::{Error, Language, Source, Sources};

/// Some compilers only warn where others make an error, or stop at a bad index into a `std::array`.
const CPP_FLAGS: &[&str] = &[
    "-std=gnu++17",
    "-Wno-error=parentheses",
    "-Wno-narrowing",
    "-Wno-register",
    "-D_GLIBCXX_NO_ASSERTIONS",
];
const C_FLAGS: &[&str] = &[
    "-std=gnu17",
    "-Wno-implicit",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-unknown-warning-option",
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

/// Compiles the files, whose list `adjust` may change first. The inner error is all that the compiler said.
pub(crate) fn compile(
    sources: &mut Sources,
    stage: &Rc<Stage>,
    variant: Variant<'_>,
    adjust: &dyn Fn(&mut Vec<PathBuf>),
    compiler: &Compiler,
) -> Result<Result<Built, String>, Error> {
    let executable = stage.own("program").with_extension(EXE_EXTENSION);
    let attempt = |sources: &mut Sources, help: Help, more_flags: &[String]| loop {
        for file in &sources.files {
            let text = (variant.edit)(&(help.text)(&file.text), &sources.files);
            write(&stage.place_of(&file.path), file.encoded(&text))?;
        }
        let mut units = stage_units(sources, stage)?;
        adjust(&mut units);
        let mut flags = [variant.flags, &(help.flags)(&sources.files)].concat();
        flags.extend(more_flags.iter().map(String::as_str));
        let command = command(compiler, stage, &units, &flags, &executable);
        match compiler.run(command, stage, |_| executable.exists())? {
            Err(said) if sources.take_definitions(&undefined_names(&said)) => {}
            result => return Ok::<_, Error>(result),
        }
    };
    let errors = |said: &str| places_of_errors(said).count();

    let mut help = Help::ALL;
    let mut result = attempt(sources, help, &[])?;
    // What was meant to help must never be the reason for an error.
    if let Err(said) = result.clone()
        && portable::would_help(&sources.files)
    {
        let own = attempt(sources, Help::NONE, &[])?;
        let own_errors = own.as_ref().err().map_or("", String::as_str);
        let is_new = |place| places_of_errors(own_errors).all(|known| known != place);
        // After a fatal error, the compiler has not read the rest.
        if own.is_ok()
            || (places_of_errors(&said).any(is_new) && !own_errors.contains("fatal error"))
        {
            (help, result) = (Help::NONE, own);
        }
    }
    let mut notes = portable::notes(&sources.files);
    let said = result.clone().err().unwrap_or_default();
    for Repair { flags, note } in portable::repairs(&said, compiler.language) {
        // A program that has only the linker's errors left needs no other repair.
        let Some(so_far @ 1..) = result.as_ref().err().map(|said| errors(said)) else {
            break;
        };
        match attempt(sources, help, &flags)? {
            Ok(said) => {
                notes.push(note);
                result = Ok(said);
            }
            // An old compiler refuses a new standard, and has then not read the source at all.
            Err(said) if said.contains("-std=") && errors(&said) == 0 => {}
            // Of several failures, the one with the fewest errors is nearest to what its author saw.
            Err(said) if errors(&said) < so_far => result = Err(said),
            Err(_) => {}
        }
    }
    Ok(match result {
        Ok(said) => Ok(Built {
            warnings: bug_warnings(&said),
            notes,
            ..Built::new(vec![vec![executable.into()]], Rc::clone(stage), sources)?
        }),
        Err(said) => Err(said),
    })
}

/// Every path is relative, since MinGW fails on a temporary folder such as `C:\Users\José\Temp`.
fn command(
    compiler: &Compiler,
    stage: &Stage,
    units: &[PathBuf],
    more_flags: &[&str],
    executable: &Path,
) -> Command {
    let (language, flags, user_flags) = match compiler.language {
        Language::C => ("c", C_FLAGS, words_of("CFLAGS")),
        _ => ("c++", CPP_FLAGS, words_of("CXXFLAGS")),
    };
    let mut command = compiler.command(stage);
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
    // Our warnings must not become the user's errors.
    if !user_flags.iter().any(|flag| flag == "-Werror") {
        command.args(["-Wall", "-Wempty-body"]);
    }
    command.args([flags, compiler.optional_flags, more_flags].concat());
    command.args(["-g1", "-x", language]);
    let own = |name| stage.relative(&stage.own(name));
    command.args(["-iquote", &own("headers"), "-iquote", "."]);
    command.args(["-I", &own("first"), "-idirafter", &own("headers")]);
    command.args(["-o", &stage.relative(executable)]);
    command.args(units.iter().map(|unit| stage.relative(unit)));
    command.arg(own("line_buffer.c")).arg("-lm");
    command.args(user_flags);
    command
}

/// Makes every `#include` lead to its file, and returns the files to give to the compiler.
fn stage_units(sources: &Sources, stage: &Stage) -> Result<Vec<PathBuf>, Error> {
    let headers = stage.own("headers");
    for (name, text) in portable::STAND_INS {
        write(&headers.join(name), text)?;
    }
    for (name, text) in portable::OVERRIDES {
        write(&stage.own("first").join(name), text)?;
    }
    write(&stage.own("line_buffer.c"), include_str!("line_buffer.c"))?;
    let mut included = Vec::new();
    for file in &sources.files {
        for (name, other) in sources.listing.includes(file) {
            // The file may be in another folder, or spelled in another letter case.
            let mut parts = Path::new(&name).components();
            if parts.all(|part| matches!(part, Component::Normal(_))) {
                write(&headers.join(name), stage.include_line(&other.path))?;
            }
            included.push(other.path);
        }
    }
    // Learners often `#include "Board.cpp"`, and then it must not be compiled again by itself.
    let is_unit = |file: &&Source| file.language().is_some() && !included.contains(&file.path);
    let others = sources.files[1..].iter().filter(is_unit);
    let units = sources.files[..1].iter().chain(others);
    Ok(units.map(|file| stage.place_of(&file.path)).collect())
}

/// Each as `FILE:LINE: warning: WORDS`, and once, though its header be compiled twice.
fn bug_warnings(said: &str) -> Vec<String> {
    let mut warnings = Vec::new();
    for line in said.lines() {
        if BUG_WARNINGS.iter().any(|sign| line.contains(sign))
            && let Some((place, words)) = line.split_once(": warning: ")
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
    // With no `return`, g++ also takes a recursion that does end for an endless one.
    if said.contains("[-Wreturn-type") {
        warnings.retain(|warning| !warning.contains("infinite recursion"));
    }
    // Declaring a name again is often harmless.
    warnings.sort_by_key(|warning| warning.contains("shadows"));
    warnings
}
