//! Making C and C++ that was written for one compiler build and behave the same with another.

use super::messages::is_error_in_source;
use crate::learner::program::tokens::{closing, is_name, names, start_of, tokens};
use crate::learner::program::{Language, Source};
use crate::text::joined;

/// Each line includes a header, and lists the names for which a program may need it.
const USUAL_HEADERS: &str = include_str!("usual_headers.h");

/// Headers that only some compilers have, for where they are missing.
pub(super) const STAND_INS: [(&str, &str); 9] = [
    ("stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("pch.h", ""),
    ("targetver.h", ""),
    ("SDKDDKVer.h", ""),
    (
        "tchar.h",
        "#define _tmain main\n#define _TCHAR char\n#define TCHAR char\n#define _T(text) text\n",
    ),
    ("c23.h", include_str!("c23.h")),
    ("visual_studio.h", include_str!("visual_studio.h")),
    ("usual_headers.h", USUAL_HEADERS),
    ("bits/stdc++.h", USUAL_HEADERS),
];

/// Headers that come before the system's own. A file's letter case matters only on some systems.
pub(super) const OVERRIDES: [(&str, &str); 3] = [
    ("conio.h", include_str!("conio.h")),
    ("windows.h", include_str!("windows.h")),
    ("Windows.h", include_str!("windows.h")),
];

/// The functions that `visual_studio.h` defines.
const VISUAL_STUDIO: [&str; 5] = ["scanf_s", "fscanf_s", "sscanf_s", "printf_s", "fopen_s"];

/// How compilers say that they do not know a name.
const UNKNOWN_NAME: [&str; 9] = [
    "a declaration of",
    "declared",
    "not name a",
    "unknown type",
    "is not a member of",
    "no member named",
    "no template named",
    "incomplete type",
    "undefined template",
];

/// How a build changes the text of each file, and which flags it adds for those files.
#[derive(Clone, Copy)]
pub(super) struct Help {
    pub(super) text: fn(&str) -> String,
    pub(super) flags: fn(&[Source]) -> Vec<&'static str>,
}

impl Help {
    pub(super) const ALL: Self = Self {
        text: source,
        flags,
    };
    pub(super) const NONE: Self = Self {
        text: str::to_owned,
        flags: |_| Vec::new(),
    };
}

pub(super) fn would_help(files: &[Source]) -> bool {
    !flags(files).is_empty() || files.iter().any(|file| source(&file.text) != file.text)
}

/// The text to compile in place of this one. Every line keeps its number.
fn source(text: &str) -> String {
    let tokens = tokens(text);
    let mut edited = text.to_owned();
    let mut edits = Vec::new();
    for at in 0..tokens.len() {
        match tokens[at..] {
            // `cout` would otherwise keep its output in a buffer of its own. A crash would lose
            // that, and a method would seem to print nothing.
            ["sync_with_stdio", "(", argument, ..] if argument != ")" => {
                edits.push((argument, format!("true || {argument}")));
            }
            [void @ "void", ..] if is_void_main(&tokens, at) => {
                edits.push((void, "int ".to_owned()));
                let rest = &tokens[at + 2..];
                let body = closing(rest).map(|end| &rest[end + 1..]);
                let body = body
                    .filter(|body| body.first() == Some(&"{"))
                    .unwrap_or_default();
                let pairs = body[..closing(body).unwrap_or(0)].windows(2);
                let returns = pairs.filter(|pair| *pair == ["return", ";"]);
                edits.extend(returns.map(|pair| (pair[1], " 0;".to_owned())));
            }
            [main @ "main", "(", ..] if has_no_type(&tokens, at) => {
                edits.push((main, "int main".to_owned()));
            }
            _ => {}
        }
    }
    edits.sort_by_key(|(token, _)| start_of(token, text));
    for (token, new) in edits.iter().rev() {
        let start = start_of(token, text);
        edited.replace_range(start..start + token.len(), new);
    }
    edited
}

/// The flags that go with the edited text of these files.
fn flags(files: &[Source]) -> Vec<&'static str> {
    let all: Vec<_> = files.iter().flat_map(|file| tokens(&file.text)).collect();
    let mut flags = Vec::new();
    // Contest programs read from a file at home, unless this is defined.
    if all.contains(&"ONLINE_JUDGE") {
        flags.push("-DONLINE_JUDGE");
    }
    if all.iter().any(|token| VISUAL_STUDIO.contains(token)) {
        flags.extend(["-include", "visual_studio.h"]);
    }
    flags
}

/// Whether `void main(` starts here. Inside braces that is a method, or a function in a namespace.
fn is_void_main(tokens: &[&str], at: usize) -> bool {
    let count = |brace: &str| tokens[..at].iter().filter(|&&token| token == brace).count();
    matches!(tokens[at..], ["void", "main" | "_tmain", "(", ..]) && count("{") == count("}")
}

/// Whether a function is defined here with no type before its name, as old C allowed.
fn has_no_type(tokens: &[&str], at: usize) -> bool {
    let after = closing(&tokens[at + 1..]).and_then(|end| tokens.get(at + end + 2));
    let is_type =
        |token: &&str| *token == ":" || (is_name(token) && !token.starts_with(char::is_numeric));
    after == Some(&"{") && !tokens[..at].last().is_some_and(is_type)
}

/// A sentence for each thing in these files that only some compilers accept.
pub(super) fn notes(files: &[Source]) -> Vec<String> {
    let all: Vec<_> = files.iter().flat_map(|file| tokens(&file.text)).collect();
    let things = ["<bits/stdc++.h>", "<windows.h>", "<Windows.h>"]
        .into_iter()
        .chain(VISUAL_STUDIO);
    let is_used = |thing: &&str| {
        let wanted = tokens(thing);
        all.windows(wanted.len()).any(|run| run == wanted)
    };
    let note = |thing| format!("`{thing}` is not standard, so some compilers refuse it.");
    let is_bare_main = |at| all[at] == "main" && has_no_type(&all, at);
    let bare_main = (0..all.len())
        .any(is_bare_main)
        .then_some("main() with no type");
    let void_main = (0..all.len())
        .any(|at| is_void_main(&all, at))
        .then_some("void main");
    let used = void_main.into_iter().chain(things.filter(is_used));
    used.chain(bare_main).map(note).collect()
}

/// Flags with which a program may have compiled for its author, and the note if it does here.
pub(super) struct Repair {
    pub(super) flags: Vec<String>,
    pub(super) note: String,
}

/// What to try after these errors, the smallest change first. Compilers differ in the standard
/// that they take by default, and in which headers include which others.
pub(super) fn repairs(said: &str, language: Language) -> Vec<Repair> {
    let mut errors: Vec<_> = said.lines().collect();
    errors.retain(|line| is_error_in_source(line));
    let first = errors.first().unwrap_or(&"");
    let repair = |flags: &str, how: &str| Repair {
        flags: flags.split_whitespace().map(str::to_owned).collect(),
        note: format!("It compiled only {how}. The error was: {first}"),
    };
    if language == Language::C {
        return vec![
            repair("-std=gnu2x", "as C23, and not as C17"),
            repair("-std=gnu2x -include c23.h", "as C23, and not as C17"),
            repair("-DNOMINMAX", "without the `min` and `max` of <windows.h>"),
        ];
    }
    let is_unknown = |line: &&&str| UNKNOWN_NAME.iter().any(|sign| line.contains(sign));
    let unknown = errors.iter().filter(is_unknown);
    let unknown = unknown.filter_map(|line| Some(line.split_once("error: ")?.1));
    let unknown: Vec<_> = unknown.flat_map(names).collect();
    let forgotten = USUAL_HEADERS.lines().filter_map(|line| {
        let (header, its_names) = line.strip_prefix("#include <")?.split_once("> // ")?;
        let is_missed = names(its_names).any(|name| unknown.contains(&name));
        is_missed.then_some(header)
    });
    let forgotten: Vec<_> = forgotten.collect();
    let flags = joined(forgotten.iter().map(|name| format!("-include {name}")), " ");
    let lines = joined(
        forgotten.iter().map(|name| format!("`#include <{name}>`")),
        " ",
    );
    let standards = [("-std=gnu++14", "as C++14"), ("-std=gnu++2a", "as C++20")];
    let how = format!("after gridsh had added {lines}");
    let mut repairs = Vec::new();
    if !flags.is_empty() {
        repairs.push(repair(&flags, &how));
    }
    for (standard, name) in standards {
        repairs.push(repair(standard, &format!("{name}, and not as C++17")));
        if !flags.is_empty() {
            let both = format!("{standard} {flags}");
            repairs.push(repair(&both, &format!("{name}, and {how}")));
        }
    }
    // This build takes seconds, which is too long a wait for the commonest slip.
    if !first.contains("';'") && !first.contains("‘;’") {
        let how = "after gridsh had added some usual #include lines";
        repairs.push(repair("-include usual_headers.h", how));
    }
    let mut words = errors.iter().copied().flat_map(names);
    if words.any(|word| word == "min" || word == "max") {
        let how = "with the `min` and `max` of Visual Studio";
        repairs.push(repair("-include usual_headers.h -DGRIDSH_MIN_MAX", how));
    }
    repairs
}
