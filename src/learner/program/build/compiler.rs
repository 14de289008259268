//! Running the system's compiler, and reading what it says.

use std::env;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;

use super::stage::{OWN_FOLDER, Stage};
use super::{SEARCH_PATHS, c};
use crate::console::Interrupt;
use crate::learner::program::{
    Ending, Error, Feed, Language, MIB, Patience, Sources, installed, process,
};
use crate::text::io_cause;

/// However short `--timeout` is.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(60);
/// Later errors mostly follow from the first ones.
const MOST_LINES: usize = 12;
/// How a linker begins to say that a name has no body, or has two.
const LINK_ERRORS: [&str; 5] = [
    "undefined reference to",
    "undefined symbol:",
    "Undefined symbols",
    "multiple definition of",
    "duplicate symbol",
];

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
        for words in commands(language)
            .iter()
            .filter(|words| is_there(words[0].as_ref()))
        {
            let flag_sets = match language {
                Language::C | Language::Cpp => c::optional_flags(&words.concat()),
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
        Error::NoCompiler(
            commands(language)
                .iter()
                .map(|words| words.join(" "))
                .collect(),
        )
    }

    pub(super) fn name(&self) -> String {
        self.words.join(" ")
    }

    pub(super) fn command(&self, stage: &Stage) -> Command {
        let mut command = Command::new(&self.words[0]);
        // Its messages are read here, so they must be in English.
        command.args(&self.words[1..]).env("LANGUAGE", "en");
        command
            .current_dir(stage.root())
            .env("TMPDIR", stage.own(""));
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
            streams: process::Streams::Merged,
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

/// The error for what a compiler `said`, from its first real error on.
pub(crate) fn failure(said: &str, sources: &Sources) -> Error {
    let mut lines = said.lines().skip(first_error(said).unwrap_or(0));
    let first = lines
        .next()
        .unwrap_or("The compiler failed, and did not say why.");
    // The linker's own name tells the learner nothing.
    let first = first
        .split_once("ld: ")
        .filter(|(path, _)| !path.contains(' '))
        .map_or(first, |(_, rest)| rest);
    // g++ ends by remarking on any of our flags that it does not know.
    let lines = lines.filter(|line| !line.contains("unrecognized command-line option"));
    // The learner has never seen gridsh's own files, so no line of those is shown.
    let is_ours = |line: &str| line.contains(OWN_FOLDER);
    let lines = lines.take_while(|line| !is_ours(first) && !is_ours(line));
    let rest = lines.take(MOST_LINES).collect::<Vec<_>>().join("\n");
    if let Some(start) = LINK_ERRORS.iter().find_map(|sign| first.find(sign)) {
        let mut parts = first[start..].split(';');
        let first = parts.next().filter(|_| is_ours(first)).unwrap_or(first);
        return Error::DoesNotLink(first.trim().to_owned(), rest);
    }
    let words = first
        .split_once("error: ")
        .map_or(first, |(_, words)| words);
    let first = match own_place(said, &sources.names()) {
        _ if is_ours(first) => format!("gridsh cannot call this class: {words}"),
        Some(place) if !first.starts_with(place) => {
            format!("{place}: this line leads to an error: {words}")
        }
        _ => first.trim().to_owned(),
    };
    Error::DoesNotCompile(first, rest)
}

/// The `FILE:LINE` of the learner's own that goes with the first error, which may be in a library.
/// g++ names that line before the error, and clang after it.
fn own_place<'a>(said: &'a str, files: &[String]) -> Option<&'a str> {
    let error = first_error(said)?;
    let place = |line: &'a str| {
        let (file, rest) = line.split_once(':')?;
        let (number, _) = rest.split_once(':')?;
        let is_own = files.iter().any(|own| own == file) && number.parse::<u32>().is_ok();
        is_own.then(|| &line[..file.len() + 1 + number.len()])
    };
    let before = said
        .lines()
        .take(error)
        .filter(|line| line.contains(" from here"));
    let mut lines = said.lines().skip(error);
    lines
        .next()
        .into_iter()
        .chain(before)
        .chain(lines)
        .find_map(place)
}

fn first_error(said: &str) -> Option<usize> {
    said.lines().position(|line| {
        line.starts_with("error")
            || is_error_in_source(line)
            || (!line.starts_with(' ') && LINK_ERRORS.iter().any(|sign| line.contains(sign)))
    })
}

/// Whether the line starts as `main.cpp:12: error` does. The 12 of `g++-12: error` is no line.
pub(crate) fn is_error_in_source(line: &str) -> bool {
    let error = line
        .split_once(": error")
        .or(line.split_once(": fatal error"));
    let place = error.and_then(|(place, _)| place.rsplit_once(':'));
    place.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

/// The functions and variables for which the linker found no body, such as `Board::print() const`.
pub(crate) fn undefined_symbols(said: &str) -> impl Iterator<Item = &str> {
    said.lines().filter_map(|line| {
        let after = |words| line.split_once(words).map(|(_, symbol)| symbol);
        let symbol = after(LINK_ERRORS[0]).or(after(LINK_ERRORS[1]));
        let symbol = symbol.or(line.strip_suffix(", referenced from:"))?;
        Some(symbol.trim_matches([' ', '`', '\'', '"', '_']))
    })
}

/// The names in those symbols, each without its class.
pub(crate) fn undefined_names(said: &str) -> Vec<String> {
    let name = |symbol: &str| {
        let qualified = symbol.split(['(', '[']).next()?;
        Some(qualified.rsplit([':', ' ', '~']).next()?.to_owned())
    };
    undefined_symbols(said).filter_map(name).collect()
}
