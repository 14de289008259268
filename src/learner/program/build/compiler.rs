//! Running the system's compiler, with the flags that it takes.

use std::env;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;

use super::stage::Stage;
use super::{SEARCH_PATHS, VARIABLES};
use crate::console::Interrupt;
use crate::learner::program::{
    Ending, Error, Feed, Language, MIB, Patience, Streams, installed, process,
};
use crate::text::io_cause;

/// However short `--timeout` is.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Checks on array indexes, which report a bad one and go on. Only the strict forms find a bad row
/// of an array that is its class's last member.
const GCC_CHECK: &str = "-fsanitize=bounds-strict";
const CLANG_CHECK: [&str; 2] = ["-fsanitize=array-bounds", "-fstrict-flex-arrays=3"];
/// Without these, a newer compiler stops a program at a missing `return`.
const GCC_NO_TRAP: &str = "-fno-unreachable-traps";
const CLANG_NO_TRAP: &str = "-fno-strict-return";

/// The sets of flags to try: for a new compiler, for an old one, and for one that lacks the
/// library of the checks. The compiler's name only decides which family is tried first.
fn optional_flags(name: &str) -> Vec<&'static [&'static str]> {
    let mut sets: Vec<&[&str]> = vec![
        &[GCC_CHECK, GCC_NO_TRAP],
        &[GCC_CHECK],
        &[GCC_NO_TRAP],
        &[CLANG_CHECK[0], CLANG_CHECK[1], CLANG_NO_TRAP],
        &[CLANG_CHECK[0], CLANG_NO_TRAP],
        &[CLANG_NO_TRAP],
    ];
    if name.contains("clang") {
        sets.rotate_left(3);
    }
    sets.push(&[]);
    sets
}

/// One way to call a compiler.
pub(crate) struct Compiler {
    pub(super) language: Language,
    words: Vec<String>,
    /// The flags that only some C and C++ compilers take.
    pub(super) optional_flags: &'static [&'static str],
    pub(super) interrupt: Interrupt,
}

/// The words of a variable such as `CXXFLAGS`. Paths in it are made absolute, since the compiler
/// runs in another folder.
pub(super) fn words_of(variable: &str) -> Vec<String> {
    let mut text = env::var(variable).unwrap_or_default();
    if cfg!(windows) {
        text = text.replace('\\', "/");
    }
    let from_anywhere = |word: String| {
        let has_flag = word.starts_with("-I") || word.starts_with("-L");
        let (flag, rest) = word.split_at(if has_flag { 2 } else { 0 });
        let is_path = Path::new(rest).exists() && installed(word.as_ref()).is_none();
        match path::absolute(rest) {
            Ok(path) if is_path => format!("{flag}{}", path.display()),
            _ => word,
        }
    };
    let words = shlex::split(&text).unwrap_or(vec![text]);
    words.into_iter().map(from_anywhere).collect()
}

/// The commands that may be the compiler. If the user has set `CC` or `CXX`, that is the only one.
fn commands(language: Language) -> Vec<Vec<String>> {
    let (chosen, names): (_, &[&str]) = match language {
        Language::C => (words_of("CC"), &["cc", "gcc", "clang"]),
        Language::Cpp => (words_of("CXX"), &["c++", "g++", "clang++"]),
        Language::Java => (Vec::new(), &["javac"]),
        Language::Rust => (Vec::new(), &["rustc"]),
        // On Windows, `python3` may only open a shop.
        Language::Python if cfg!(windows) => (Vec::new(), &["py", "python", "python3"]),
        Language::Python => (Vec::new(), &["python3", "python"]),
    };
    if !chosen.is_empty() {
        return vec![chosen];
    }
    names.iter().map(|&name| vec![name.to_owned()]).collect()
}

impl Compiler {
    /// Each installed compiler with each set of optional flags, the best first.
    pub(super) fn candidates(language: Language, interrupt: &Interrupt) -> Vec<Self> {
        let is_there = |name: &Path| name.is_absolute() || installed(name).is_some();
        let mut candidates = Vec::new();
        let commands = commands(language);
        for words in commands.iter().filter(|words| is_there(words[0].as_ref())) {
            let flag_sets = match language {
                Language::C | Language::Cpp => optional_flags(&words.concat()),
                _ => vec![&[][..]],
            };
            candidates.extend(flag_sets.into_iter().map(|optional_flags| Self {
                language,
                words: words.clone(),
                optional_flags,
                interrupt: interrupt.clone(),
            }));
        }
        candidates
    }

    pub(super) fn missing(language: Language) -> Error {
        let commands = commands(language).into_iter();
        Error::NoCompiler(commands.map(|words| words.join(" ")).collect())
    }

    pub(super) fn name(&self) -> String {
        self.words.join(" ")
    }

    pub(super) fn command(&self, stage: &Stage) -> Command {
        let mut command = Command::new(&self.words[0]);
        // Its messages are read here, so they must be in English.
        command.args(&self.words[1..]).env("LANGUAGE", "en");
        command.current_dir(stage.root());
        command.envs(VARIABLES).env("TMPDIR", stage.own(""));
        for variable in SEARCH_PATHS {
            command.env_remove(variable);
        }
        command
    }

    /// Returns all that the compiler said, which is an error unless it `has_built` something.
    /// macOS and Windows have stubs, which only offer to install the real thing.
    pub(super) fn run(
        &self,
        command: Command,
        stage: &Stage,
        has_built: impl Fn(&str) -> bool,
    ) -> Result<Result<String, String>, Error> {
        let feed = Feed {
            streams: Streams::Merged,
            ..Feed::default()
        };
        let patience = Patience {
            time: TIME_LIMIT,
            output: 64 * MIB as usize,
            has_limits: false,
        };
        let run = match process::run(command, None, &feed, patience, &self.interrupt) {
            Err(Error::CannotStart(_, cause)) => return Ok(Err(io_cause(&cause) + ".")),
            run => run?,
        };
        let said = stage.in_users_names(&run.output);
        match run.ending {
            Ending::Normal if has_built(&said) => Ok(Ok(said)),
            Ending::Hung(limit) => Err(Error::SlowCompiler(self.name(), limit.as_secs())),
            _ => Ok(Err(said)),
        }
    }
}
