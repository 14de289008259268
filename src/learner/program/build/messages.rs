//! Reading the errors of a compiler or a linker.

use super::OWN_FOLDER;
use crate::learner::program::{Error, Sources};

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

/// The error for what a compiler `said`, from its first real error on.
pub(crate) fn failure(said: &str, sources: &Sources) -> Error {
    let mut lines = said.lines().skip(first_error(said).unwrap_or(0));
    let first = lines
        .next()
        .unwrap_or("The compiler failed, and did not say why.");
    // The linker's own name tells the learner nothing.
    let linker = first.split_once("ld: ").filter(|(ld, _)| !ld.contains(' '));
    let first = linker.map_or(first, |(_, rest)| rest);
    // g++ ends by remarking on any of our flags that it does not know.
    let lines = lines.filter(|line| !line.contains("unrecognized command-line option"));
    // javac was asked to say what it does, and puts that in brackets.
    let lines = lines.filter(|line| !line.starts_with('['));
    // The learner has never seen gridsh's own files, so no line of those is shown.
    let is_ours = |line: &str| line.contains(OWN_FOLDER);
    let lines = lines.take_while(|line| !is_ours(first) && !is_ours(line));
    let rest = lines.take(MOST_LINES).collect::<Vec<_>>().join("\n");
    if let Some(start) = LINK_ERRORS.iter().find_map(|sign| first.find(sign)) {
        let mut parts = first[start..].split(';');
        let first = parts.next().filter(|_| is_ours(first)).unwrap_or(first);
        return Error::DoesNotLink(first.trim().to_owned(), rest);
    }
    let (_, words) = first.split_once("error: ").unwrap_or(("", first));
    let first = match own_place(said, &sources.names()) {
        Some(place) if !first.starts_with(place) => {
            format!("{place}: this line leads to an error: {words}")
        }
        _ if is_ours(first) => words.to_owned(),
        _ => first.trim().to_owned(),
    };
    Error::DoesNotCompile(first, rest)
}

/// The words of the first error, if that error is in the file of gridsh's own with this name.
pub(crate) fn first_error_in<'a>(said: &'a str, name: &str) -> Option<&'a str> {
    let line = said.lines().nth(first_error(said)?)?;
    let (place, words) = line.split_once("error: ")?;
    let is_in_it = place.contains(&format!("{OWN_FOLDER}/{name}"));
    is_in_it.then_some(words)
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
    let before = said.lines().take(error);
    let before = before.filter(|line| line.contains(" from here"));
    let mut after = said.lines().skip(error);
    let first = after.next().into_iter();
    first.chain(before).chain(after).find_map(place)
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

/// The file and the line of each error. g++ puts one that is inside a macro of ours in no file.
pub(super) fn places_of_errors(said: &str) -> impl Iterator<Item = Vec<&str>> {
    let is_error =
        |line: &&str| is_error_in_source(line) || line.starts_with("<command-line>: error");
    let errors = said.lines().filter(is_error);
    errors.map(|line| line.split(':').take(2).collect())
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

/// The classes and packages for which javac has found no file, or a wrong one.
pub(super) fn missing_classes(said: &str) -> impl Iterator<Item = &str> {
    said.lines().filter_map(|line| {
        let before = |words| line.split_once(words).map(|(start, _)| start);
        let ends_in_it = line.contains("  symbol: ") || line.contains("error: cannot access ");
        let start = before(" does not exist").or(before(" is public, should be"));
        start.or(ends_in_it.then_some(line))?.rsplit(' ').next()
    })
}
