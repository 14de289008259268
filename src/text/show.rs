//! Users' text, made safe and short enough to repeat in a message.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use super::Span;

/// Escapes control characters, which a terminal would obey instead of showing.
pub(crate) fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders_text {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// As [`escaped`], but also spells out the characters that look like a space or like nothing.
pub(crate) fn visible(text: &str) -> String {
    let show = |c: char| match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            format!("<U+{:04X}>", c as u32)
        }
        _ if c.is_whitespace() && c != ' ' => format!("<U+{:04X}>", c as u32),
        _ => c.to_string(),
    };
    escaped(text).chars().map(show).collect()
}

/// Quotes one argument for the system's shell. Double quotes suit both cmd.exe and PowerShell.
pub(crate) fn for_system_shell(argument: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "._-/\\:".contains(c);
    if !cfg!(windows) {
        shlex::try_quote(argument).unwrap_or_default().into_owned()
    } else if argument.chars().all(is_plain) {
        argument.to_owned()
    } else {
        format!("\"{}\"", argument.replace('"', "'"))
    }
}

/// The items as text, with the separator between each two.
pub(crate) fn joined(items: impl IntoIterator<Item: fmt::Display>, separator: &str) -> String {
    let texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

/// `1 square`, `2 squares`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What the system said, without its error number or the full stop that Windows gives it.
pub(crate) fn io_cause(error: &io::Error) -> String {
    let message = error.to_string();
    message
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .trim_end_matches('.')
        .to_owned()
}

/// A word of the user's in backquotes, cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quoted(String);

impl Quoted {
    pub(crate) fn new(text: &str) -> Self {
        Self(escaped(&head(text, 40)))
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

/// The part of a line round a fault, and the carets that go under it.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub(crate) line: String,
    pub(crate) carets: String,
}

impl Excerpt {
    pub(crate) fn new(line: &str, span: Span) -> Self {
        let shown = |text: &str| escaped(&text.replace('\t', " "));
        let before = line.get(..span.start).unwrap_or(line);
        let after = line.get(span.end..).unwrap_or_default();
        let room = if line.chars().count() <= 78 { 78 } else { 24 };
        let before = shown(&tail(before.trim_start(), room));
        let fault = shown(&head(span.of(line), room));
        let after = shown(&head(after.trim_end(), room));
        // A span beyond the line points at where a missing word would go.
        let indent = before.width() + usize::from(span.start > line.len());
        Self {
            line: format!("{before}{fault}{after}"),
            carets: " ".repeat(indent) + &"^".repeat(fault.width().max(1)),
        }
    }
}

fn head(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

fn tail(text: &str, length: usize) -> String {
    match text.char_indices().nth_back(length) {
        Some((cut, _)) => format!("...{}", &text[cut..]),
        None => text.to_owned(),
    }
}

/// A program's output as lines that are safe to show. A flood is cut short, and the last line says so.
pub(crate) fn shown_lines(output: &str, most: usize) -> Vec<String> {
    const LONGEST: usize = 1000;
    const TAB: usize = 8;
    let show = |line: &str| {
        let mut shown = String::new();
        for part in head(line.trim_end(), LONGEST).split_inclusive('\t') {
            shown += &escaped(part.trim_end_matches('\t'));
            if part.ends_with('\t') {
                shown += &" ".repeat(TAB - shown.width() % TAB);
            }
        }
        shown
    };
    let mut lines = output.trim_end().lines();
    let mut shown: Vec<_> = lines.by_ref().take(most).map(show).collect();
    if let more @ 1.. = lines.count() {
        shown.push(format!("... and {} more", counted(more as u64, "line")));
    }
    shown
}
