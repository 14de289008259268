//! The control: a tiny program of gridsh's own, which is known to be right.
//!
//! If it does not build, the compiler lacks a flag or the machine is at fault. So a learner's
//! program is blamed only after the control has worked.

use std::env;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use super::compiler::{Compiler, TIME_LIMIT};
use super::{Built, Variant, write};
use crate::console::{Interrupt, TempFolder};
use crate::learner::program::{Error, Feed, Language, Patience, Sources, limits, process};

// They use the libraries that a learner's program does, with that of the checks on indexes.
const IN_C: &str = r#"#include <stdio.h>
int main(int count, char **words) { char texts[2][6] = {"", "right"}; puts(texts[count]); }"#;
const IN_CPP: &str = r#"#include <iostream>
#include <string>
int main(int count, char **) { std::string texts[2] = {"", "right"}; std::cout << texts[count]; }"#;
const IN_JAVA: &str =
    r#"class Control { public static void main(String[] a) { System.out.print("right"); } }"#;

/// Passes [`ruled_out`] on to the process that checks the next student of a course.
pub(crate) const VARIABLE: &str = "GRIDSH_RULED_OUT";

/// For each language, how many of its [`Compiler::candidates`] are known not to work.
pub(crate) type RuledOut = [usize; 5];

pub(crate) fn ruled_out() -> MutexGuard<'static, RuledOut> {
    static COUNTS: LazyLock<Mutex<RuledOut>> = LazyLock::new(|| {
        let inherited = env::var(VARIABLE).unwrap_or_default();
        Mutex::new(serde_json::from_str(&inherited).unwrap_or_default())
    });
    COUNTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `build` with each compiler in turn, until it succeeds or the control shows that the
/// compiler works. So an error about the source really is about the source.
pub(crate) fn with_compiler<T>(
    language: Language,
    interrupt: &Interrupt,
    mut build: impl FnMut(&Compiler) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut fault = Compiler::missing(language);
    let candidates = Compiler::candidates(language, interrupt);
    let first = ruled_out()[language as usize];
    for (index, compiler) in candidates.iter().enumerate().skip(first) {
        let result = build(compiler).or_else(|error| {
            if error.is_from_compiler() {
                run_control(compiler)?;
            }
            Err(error)
        });
        if let Err(error @ Error::BrokenCompiler(..)) = result {
            fault = error;
            continue;
        }
        ruled_out()[language as usize] = index;
        return result;
    }
    Err(fault)
}

/// Fails if this machine cannot run even a right program in this language. Returns false if it
/// can, but only with another compiler than the one that was used so far.
pub(crate) fn confirm(language: Language, interrupt: &Interrupt) -> Result<bool, Error> {
    let used = ruled_out()[language as usize];
    with_compiler(language, interrupt, run_control)?;
    Ok(used == ruled_out()[language as usize])
}

fn run_control(compiler: &Compiler) -> Result<(), Error> {
    let (name, text) = match compiler.language {
        Language::C => ("control.c", IN_C),
        Language::Cpp => ("control.cpp", IN_CPP),
        Language::Java => ("Control.java", IN_JAVA),
        Language::Rust => ("control.rs", r#"fn main() { print!("right") }"#),
        Language::Python => ("control.py", "print('right')"),
    };
    limits::require_room()?;
    let folder = TempFolder::new()?;
    write(&folder.path().join(name), text)?;
    let built = Sources::find(&[folder.path().into()], &[])?.build_with(compiler, Variant::PLAIN);
    let (feed, patience) = (Feed::default(), Patience::new(TIME_LIMIT));
    let start =
        |built: Built| process::run(built.command(), None, &feed, patience, &compiler.interrupt);
    let run = built.and_then(start);
    limits::require_room()?;
    let said = match run {
        Ok(run) if run.output.contains("right") => return Ok(()),
        Ok(run) => format!("it was built, but did not run. {}", run.errors),
        Err(Error::DoesNotCompile(first, rest) | Error::DoesNotLink(first, rest)) => {
            format!("{first}\n{rest}")
        }
        Err(Error::CannotStart(_, cause)) => return Err(Error::CannotRunBuilt(cause)),
        Err(Error::SlowCompiler(name, _)) => return Err(Error::NoCompiler(vec![name])),
        Err(error) => return Err(error),
    };
    let said: Vec<_> = said.lines().map(str::trim).take(3).collect();
    Err(Error::BrokenCompiler(compiler.name(), said.join(" ")))
}
