//! Building C and C++.

use std::env::consts::EXE_EXTENSION;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::rc::Rc;

use super::Built;
use super::compiler::{Compiler, words_of};
use super::messages::{is_error_in_source, undefined_names};
use super::portable::{self, Repair};
use super::stage::{Stage, write};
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

/// Which text of the learner's files is compiled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Text {
    /// With the help of `portable`.
    Edited,
    Own,
}

/// Compiles the files, whose list `adjust` may change first. The inner error is all that the compiler said.
pub(crate) fn compile(
    sources: &mut Sources,
    stage: &Rc<Stage>,
    adjust: &dyn Fn(&mut Vec<PathBuf>),
    compiler: &Compiler,
) -> Result<Result<Built, String>, Error> {
    let executable = stage.own("program").with_extension(EXE_EXTENSION);
    let attempt = |sources: &mut Sources, text: Text, more_flags: &[String]| loop {
        let mut units = stage_units(sources, stage, text)?;
        adjust(&mut units);
        let mut flags = more_flags.to_vec();
        if text == Text::Edited {
            flags.extend(portable::flags(&sources.files));
        }
        let command = command(compiler, stage, &units, &flags, &executable);
        match compiler.run(command, stage, |_| executable.exists())? {
            Err(said) if sources.take_definitions(&undefined_names(&said)) => {}
            result => return Ok::<_, Error>(result),
        }
    };
    let errors = |said: &str| said.lines().filter(|line| is_error_in_source(line)).count();

    let mut text = Text::Edited;
    let mut result = attempt(sources, text, &[])?;
    // An edit that was meant to help must never be the reason for a failure.
    let is_edited = |file: &Source| portable::source(&file.text) != file.text;
    if let Err(said) = &result
        && (sources.files.iter().any(is_edited) || !portable::flags(&sources.files).is_empty())
    {
        let own = attempt(sources, Text::Own, &[])?;
        if own
            .as_ref()
            .err()
            .is_none_or(|own| has_edit_failed(said, own))
        {
            (text, result) = (Text::Own, own);
        }
    }
    let mut notes = portable::notes(&sources.files);
    let repairs = match &result {
        Err(said) => portable::repairs(said, compiler.language),
        Ok(_) => Vec::new(),
    };
    for Repair { flags, note } in repairs {
        // A program that has only the linker's errors left needs no other repair.
        let Some(so_far @ 1..) = result.as_ref().err().map(|said| errors(said)) else {
            break;
        };
        match attempt(sources, text, &flags)? {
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
    Ok(result.map(|said| Built {
        warnings: bug_warnings(&said),
        notes,
        ..Built::new(vec![executable.into()], Rc::clone(stage), sources)
    }))
}

/// Whether the build of the `edited` text has an error on a line where the `own` text has none.
fn has_edit_failed(edited: &str, own: &str) -> bool {
    let lines_with_errors = |said: &'_ str| -> Vec<String> {
        // g++ puts an error inside a macro of ours on the command line.
        let is_error =
            |line: &&str| is_error_in_source(line) || line.starts_with("<command-line>: error");
        let errors = said.lines().filter(is_error);
        errors
            .map(|line| line.split(':').take(2).collect())
            .collect()
    };
    let known = lines_with_errors(own);
    // After a fatal error, the compiler has not read the rest.
    !own.contains("fatal error")
        && lines_with_errors(edited)
            .iter()
            .any(|line| !known.contains(line))
}

/// Every path is relative, since MinGW fails on a temporary folder such as `C:\Users\José\Temp`.
fn command(
    compiler: &Compiler,
    stage: &Stage,
    units: &[PathBuf],
    more_flags: &[String],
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
    command.args([flags, compiler.optional_flags, stage.variant.flags].concat());
    command.args(more_flags).args(["-g1", "-x", language]);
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
fn stage_units(sources: &Sources, stage: &Stage, text: Text) -> Result<Vec<PathBuf>, Error> {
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
        match text {
            Text::Edited => stage.write_edited(file, &portable::source(&file.text), sources)?,
            Text::Own => stage.write_edited(file, &file.text, sources)?,
        }
        for (name, other) in sources.listing.includes(file) {
            // The file may be in another folder, or spelled in another letter case.
            if Path::new(&name)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
            {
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
    // With no `return`, g++ also takes a recursion that does end for an endless one.
    if said.contains("[-Wreturn-type") {
        warnings.retain(|warning| !warning.contains("infinite recursion"));
    }
    // Declaring a name again is often harmless.
    warnings.sort_by_key(|warning| warning.contains("shadows"));
    warnings
}
