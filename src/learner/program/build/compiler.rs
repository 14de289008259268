//! Running the system's compiler, and reading what it says.

use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::Command;
use std::time::Duration;

use super::stage::{Stage, write};
use crate::console::Interrupt;
use crate::learner::program::{Ending, Error, Feed, Patience, Run, Sources, process};

/// However short `--timeout` is.
const TIME_LIMIT: Duration = Duration::from_secs(60);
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

pub(super) struct Compiler<'a> {
    /// The commands that may be it, in the order in which they are tried.
    commands: Vec<Vec<String>>,
    stage: &'a Stage,
    interrupt: &'a Interrupt,
}

/// The words of a variable such as `CXXFLAGS`.
pub(super) fn words_of(variable: &str) -> Vec<String> {
    let text = env::var(variable).unwrap_or_default();
    let text = if cfg!(windows) {
        text.replace('\\', "/")
    } else {
        text
    };
    shlex::split(&text).unwrap_or(vec![text])
}

impl<'a> Compiler<'a> {
    pub(super) fn new(names: &[&str], stage: &'a Stage, interrupt: &'a Interrupt) -> Self {
        let commands = names.iter().map(|&name| vec![name.to_owned()]).collect();
        Self {
            commands,
            stage,
            interrupt,
        }
    }

    /// If the user has set this variable, it names the only compiler.
    pub(super) fn unless_set(mut self, variable: &str) -> Self {
        if let words @ [_, ..] = &words_of(variable)[..] {
            self.commands = vec![words.to_vec()];
        }
        self
    }

    /// Returns all that it said, which is an error unless it `has_built` something.
    pub(super) fn run(
        &self,
        arguments: &[OsString],
        has_built: impl Fn(&str) -> bool,
    ) -> Result<Result<String, String>, Error> {
        for words in &self.commands {
            let Some(run) = self.start(words, arguments)? else {
                continue;
            };
            let said = self.stage.in_users_names(&run.output);
            match run.ending {
                Ending::Normal if has_built(&said) => return Ok(Ok(said)),
                Ending::Hung(limit) => {
                    return Ok(Err(format!(
                        "{} did not finish within {} s.",
                        words[0],
                        limit.as_secs()
                    )));
                }
                // macOS and Windows have stubs, which only offer to install the real thing.
                Ending::Normal => {}
                _ => {
                    // A full disk is no fault of the program. This write fails if it really is full.
                    if said.contains("No space left") || said.contains("quota exceeded") {
                        write(&self.stage.own("room"), vec![0; 16 << 20])?;
                    }
                    let probe = self.start(words, &["--version".into()])?;
                    // An old javac has no `--version`, but names a line of the source.
                    if probe.is_some_and(|probe| probe.ending == Ending::Normal)
                        || (first_error(&said).is_some() && !said.starts_with("error"))
                    {
                        return Ok(Err(said));
                    }
                }
            }
        }
        Err(Error::NoCompiler(
            self.commands.iter().map(|words| words.join(" ")).collect(),
        ))
    }

    /// `None` if it is not installed.
    fn start(&self, words: &[String], arguments: &[OsString]) -> Result<Option<Run>, Error> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(arguments);
        // Its messages are read here, so they must be in English.
        command
            .env("TMPDIR", self.stage.own(""))
            .env("LANGUAGE", "en");
        let feed = Feed {
            streams: process::Streams::Merged,
            ..Feed::default()
        };
        let patience = Patience {
            has_limits: false,
            ..Patience::new(TIME_LIMIT)
        };
        match process::run(command, &feed, patience, self.interrupt) {
            Err(Error::CannotStart(_, error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            run => run.map(Some),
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
    let rest = Vec::from_iter(lines.take(MOST_LINES)).join("\n");
    if LINK_ERRORS.iter().any(|sign| first.contains(sign)) {
        return Error::DoesNotLink(first.trim().to_owned(), rest);
    }
    match own_place(said, &sources.names()).filter(|place| !first.starts_with(place)) {
        Some(place) => {
            let words = first
                .split_once("error: ")
                .map_or(first, |(_, words)| words);
            Error::DoesNotCompile(
                format!("{place}: this line leads to an error: {words}"),
                rest,
            )
        }
        None => Error::DoesNotCompile(first.trim().to_owned(), rest),
    }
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

pub(super) fn first_error(said: &str) -> Option<usize> {
    said.lines().position(|line| {
        let after_place = |(place, _): (&str, _)| place.ends_with(|c: char| c.is_ascii_digit());
        line.starts_with("error")
            || [": error", ": fatal error"]
                .iter()
                .any(|sign| line.split_once(sign).is_some_and(after_place))
            || (!line.starts_with(' ') && LINK_ERRORS.iter().any(|sign| line.contains(sign)))
    })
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
