//! Making C and C++ that was written for one compiler build and behave the same with another.

use super::compiler::first_error;
use crate::learner::program::Source;
use crate::learner::program::tokens::{closing, start_of, tokens};

/// A header that includes all the usual ones.
pub(super) const USUAL_HEADERS: &str = "usual_headers.h";

/// Headers that only some compilers have, for where they are missing.
pub(super) const STAND_INS: [(&str, &str); 9] = [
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
    ("visual_studio.h", include_str!("visual_studio.h")),
    (USUAL_HEADERS, include_str!("usual_headers.h")),
    ("bits/stdc++.h", include_str!("usual_headers.h")),
];

/// The functions that `visual_studio.h` defines.
const VISUAL_STUDIO: [&str; 5] = ["scanf_s", "fscanf_s", "sscanf_s", "printf_s", "fopen_s"];

/// The text to compile in place of this one. Every line keeps its number.
pub(super) fn source(text: &str) -> String {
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
            [void @ "void", "main" | "_tmain", "(", ..] => {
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
            _ => {}
        }
    }
    edits.sort_by_key(|(token, _)| start_of(token, text));
    for (token, new) in edits.iter().rev() {
        let start = start_of(token, text);
        edited.replace_range(start..start + token.len(), new);
    }
    if tokens.iter().any(|token| VISUAL_STUDIO.contains(token)) {
        edited.insert_str(0, "#include \"visual_studio.h\"\n#line 1\n");
    }
    edited
}

/// A sentence for each thing in these files that only some compilers accept.
pub(super) fn notes(files: &[Source]) -> Vec<String> {
    let all = Vec::from_iter(files.iter().flat_map(|file| tokens(&file.text)));
    let things = ["void main", "<bits/stdc++.h>"]
        .into_iter()
        .chain(VISUAL_STUDIO);
    let is_used = |thing: &&str| {
        let wanted = tokens(thing);
        all.windows(wanted.len()).any(|run| run == wanted)
    };
    let note = |thing| format!("`{thing}` is not standard, so some compilers refuse it.");
    things.filter(is_used).map(note).collect()
}

/// Whether the first error is about an unknown name. Which headers include which others differs
/// from one compiler to the next, so such a program may well have compiled for its author.
pub(super) fn may_lack_include(said: &str) -> bool {
    let signs = [
        "not declared",
        "not been declared",
        "undeclared",
        "not name a",
        "unknown type",
        "is not a member of",
        "no member named",
        "no template named",
        "incomplete type",
        "undefined template",
    ];
    signs.iter().any(|sign| error_line(said).contains(sign))
}

pub(super) fn missing_include(said: &str) -> String {
    format!(
        "It compiled only after gridsh had added some usual #include lines. The error was: {}",
        error_line(said)
    )
}

fn error_line(said: &str) -> &str {
    first_error(said)
        .and_then(|at| said.lines().nth(at))
        .unwrap_or_default()
}
