//! Finds the words, the `;` and the comment in a line.
//!
//! shlex gives no spans and cannot tell `';'` from `;`, so this scanner finds where each word
//! ends, and shlex then unquotes it.

use std::borrow::Cow;

use smallvec::SmallVec;

use crate::text::{Span, is_space};

#[derive(Debug)]
pub(crate) struct Word<'a> {
    /// With its quotes and backslashes undone.
    pub(crate) text: Cow<'a, str>,
    pub(crate) span: Span,
    /// False if the line ended inside quotes or after a backslash.
    pub(crate) is_finished: bool,
}

/// Most commands are short enough to need no allocation, which makes a long file faster.
pub(crate) type Words<'a> = SmallVec<[Word<'a>; 4]>;

/// Whether each byte always stands for itself in a word. A table is faster than testing every byte.
static IS_PLAIN: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        table[byte as usize] = !matches!(byte, b';' | b'\'' | b'"' | b'\\' | b'/');
        byte += 1;
    }
    table
};

/// Yields the words of each command in a line. A command may have none, as in `;;`.
pub(crate) struct Scanner<'a> {
    line: &'a str,
    at: usize,
    is_done: bool,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        Self {
            line,
            at: 0,
            is_done: false,
        }
    }

    /// Where the comment starts, or the length of the line if there is none.
    pub(crate) fn comment_start(line: &str) -> usize {
        let mut scanner = Scanner::new(line);
        scanner.by_ref().for_each(drop);
        scanner.at
    }

    /// Replaces `words` with the next command's. Returns false if there is none.
    pub(crate) fn read(&mut self, words: &mut Words<'a>) -> bool {
        if self.is_done {
            return false;
        }
        words.clear();
        loop {
            match self.line.as_bytes()[self.at..] {
                [b' ', ..] => self.at += 1,
                [b';', ..] => {
                    self.at += 1;
                    return true;
                }
                [] | [b'#', ..] => break,
                [b'/', b'/', ..] if self.is_at_a_comment(words) => break,
                _ => match self.plain_word() {
                    Some(word) => words.push(word),
                    None => {
                        let word = self.word_of_any_form(words);
                        words.extend(word);
                    }
                },
            }
        }
        self.is_done = true;
        true
    }

    /// Nearly every word is ASCII with no quotes, and so stands for itself.
    fn plain_word(&mut self) -> Option<Word<'a>> {
        let is_plain = |byte: &&u8| IS_PLAIN[usize::from(**byte)];
        let start = self.at;
        let rest = &self.line.as_bytes()[self.at..];
        let length = rest.iter().take_while(is_plain).count();
        if !matches!(rest.get(length), None | Some(b' ' | b';')) {
            return None;
        }
        let end = start + length;
        self.at = end;
        Some(Word {
            text: Cow::Borrowed(&self.line[start..end]),
            span: Span { start, end },
            is_finished: true,
        })
    }

    /// Reads a word, or else a space of some other kind than the usual one.
    #[cold]
    fn word_of_any_form(&mut self, before: &[Word<'_>]) -> Option<Word<'a>> {
        let start = self.at;
        let rest = &self.line[self.at..];
        if let Some(space) = rest.chars().next().filter(|&c| is_space(c)) {
            self.at += space.len_utf8();
            return None;
        }
        let (length, posix, is_finished) = respell(rest, takes_text(before));
        self.at += length;
        Some(Word {
            text: shlex::split(&posix).unwrap_or_default().concat().into(),
            span: Span {
                start,
                end: self.at,
            },
            is_finished,
        })
    }

    /// Whether the `//` that comes next starts a comment, after these words of a command. It does
    /// not in the text of `echo`, or in a path such as `//server/plan.gsh`.
    #[cold]
    fn is_at_a_comment(&self, before: &[Word<'_>]) -> bool {
        let (read, rest) = self.line.split_at(self.at);
        let word = rest.split(is_space).next().unwrap_or(rest);
        let is_path = word.trim_start_matches('/').contains('/') && !read.trim_end().ends_with(')');
        before.is_empty() || !(takes_text(before) || is_path)
    }
}

/// Whether the command that starts with these words is `echo`.
fn takes_text(words: &[Word<'_>]) -> bool {
    let mut names = words.iter().filter_map(|word| word.text.split('(').next());
    let command = names.find(|name| !name.eq_ignore_ascii_case("quiet"));
    command.is_some_and(|name| name.eq_ignore_ascii_case("echo"))
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Vec<Word<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut words = Words::new();
        self.read(&mut words).then(|| words.into_vec())
    }
}

/// Spells `text` as one word, which [`Scanner`] reads back as it is, even with more letters after it.
pub(crate) fn quoted(text: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/:~+=@%".contains(c) || (cfg!(windows) && c == '\\');
    if text.chars().all(is_plain) && !text.starts_with("//") {
        text.to_owned()
    } else if cfg!(windows) {
        // There a backslash is only ever itself, and a file's name has no double quote.
        format!("\"{text}\"")
    } else {
        format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
    }
}

/// Rewrites the first word of `text` in the strict quoting that shlex reads. Returns the word's
/// length, its new spelling, and whether it was finished. Unless the word `is_text`, it ends at the
/// comment in `a.print()// here`.
fn respell(text: &str, is_text: bool) -> (usize, String, bool) {
    let mut posix = String::new();
    // The quote that is open, as it was typed.
    let mut open: Option<char> = None;
    let mut is_finished = true;
    let mut chars = text.char_indices();

    while let Some((at, c)) = chars.next() {
        let inside = open.and_then(straightened);
        let quote = straightened(c).filter(|_| !is_apostrophe(text, at, c));
        // Inside straight quotes, a curly one is only text.
        let closes = quote.is_some() && quote == inside && (open != inside || open == Some(c));
        match c {
            _ if open.is_none() && (c == ';' || is_space(c)) => return (at, posix, true),
            '/' if open.is_none()
                && !is_text
                && text[..at].ends_with(')')
                && text[at..].starts_with("//") =>
            {
                return (at, posix, true);
            }
            _ if closes || (open.is_none() && quote.is_some()) => {
                posix.extend(quote);
                open = (!closes).then_some(c);
            }
            '\'' if inside == Some('\'') => posix.push_str(r"'\''"),
            '\'' if inside.is_none() => posix.push_str(r"\'"),
            '\\' if inside == Some('\'') => posix.push(c),
            '\\' if cfg!(windows) => posix.push_str(r"\\"),
            '\\' => match chars.next() {
                Some((_, escaped)) => posix.extend([c, escaped]),
                None => is_finished = false,
            },
            _ => posix.push(c),
        }
    }
    // Completion needs the text of an unfinished word too.
    posix.extend(open.and_then(straightened));
    (text.len(), posix, is_finished && open.is_none())
}

fn straightened(quote: char) -> Option<char> {
    match quote {
        '\'' | '‘' | '’' => Some('\''),
        '"' | '“' | '”' | '„' => Some('"'),
        _ => None,
    }
}

/// Whether `c`, at `at`, is a letter of a word like `king's`.
fn is_apostrophe(text: &str, at: usize, c: char) -> bool {
    straightened(c) == Some('\'')
        && text[..at].ends_with(char::is_alphabetic)
        && text[at + c.len_utf8()..].starts_with(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::Scanner;

    fn split(line: &str) -> Vec<Vec<String>> {
        Scanner::new(line)
            .map(|words| words.into_iter().map(|word| word.text.into()).collect())
            .collect()
    }

    #[test]
    fn semicolons_and_comments_count_only_outside_quotes() {
        assert_eq!(
            split("a ';' '#' b#c;d # e; f"),
            [vec!["a", ";", "#", "b#c"], vec!["d"]]
        );
    }

    #[test]
    fn two_slashes_start_a_comment_except_in_text_and_in_a_path() {
        assert_eq!(split("a.print()//it's a/b; redo"), [["a.print()"]]);
        assert_eq!(split("echo f()//b"), [["echo", "f()//b"]]);
        for line in ["undo // it; redo", "undo //it's 'gone", "undo /// a/b"] {
            assert_eq!(split(line), [["undo"]]);
        }
        for line in ["echo a // b", "quiet ECHO // b", "save a//b", "save //a/b"] {
            assert_eq!(split(line), [line.split(' ').collect::<Vec<_>>()]);
        }
        assert_eq!(split("save '//a'"), [["save", "//a"]]);
    }

    #[test]
    fn an_apostrophe_between_letters_is_a_letter() {
        let words = ["king's", "the king's move", "king’s", "it's"];
        assert_eq!(split("king's 'the king's move' king’s \"it's\""), [words]);
    }

    #[test]
    fn curly_quotes_quote_except_inside_straight_ones() {
        assert_eq!(
            split("“a b” ‘c d’ \"say “hi”\" ''"),
            [["a b", "c d", "say “hi”", ""]]
        );
    }

    #[test]
    fn a_no_break_space_separates_unless_quoted() {
        assert_eq!(split("a\u{a0}b\t'c\u{a0}d'"), [["a", "b", "c\u{a0}d"]]);
    }

    #[test]
    fn an_unclosed_quote_is_noticed_and_keeps_its_text() {
        let words = Scanner::new("save 'my fi").next().unwrap();
        assert_eq!((&*words[1].text, words[1].is_finished), ("my fi", false));
    }
}
