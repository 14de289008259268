//! A checkers file as a stream of integers, in which line breaks carry no meaning.

use std::io::Write;

use super::CaseProblem;
use super::case_error::NumberedTitle;
use crate::text::{Input, Integer, LINE_LIMIT, Quoted, ReadError, is_space};

/// No number of any use is longer, so a longer word is refused without reading it all.
const LONGEST_WORD: usize = 100;

pub(super) struct Title {
    pub(super) first_line: u64,
    pub(super) last_line: u64,
    /// What the first line says.
    pub(super) text: String,
    /// The last line that has a number in it.
    pub(super) numbered: Option<NumberedTitle>,
}

pub(super) struct Numbers {
    input: Input,
    line: u64,
    last_word_line: u64,
}

impl Numbers {
    pub(super) fn new(input: Input) -> Self {
        Self {
            input,
            line: 1,
            last_word_line: 1,
        }
    }

    pub(super) fn last_word_line(&self) -> u64 {
        self.last_word_line
    }

    /// Skips the lines before the count: those with letters, and the rules that underline them.
    pub(super) fn skip_title(&mut self, out: &mut dyn Write) -> Result<Option<Title>, CaseProblem> {
        let mut title = None;
        loop {
            let line = self.input.peek_line(out)?;
            let length = line.len();
            let line = String::from_utf8_lossy(line);
            let text = without_comment(&line);
            let is_blank = words(text).next().is_none();
            if length == 0 || !(is_blank || is_title(text)) {
                return Ok(title);
            }
            if !is_blank {
                self.last_word_line = self.line;
                if length > LINE_LIMIT {
                    return Err(ReadError::LineTooLong.into());
                }
                let title = title.get_or_insert_with(|| Title {
                    first_line: self.line,
                    last_line: self.line,
                    text: text.trim().to_owned(),
                    numbered: None,
                });
                title.last_line = self.line;
                if text.contains(char::is_numeric) {
                    title.numbered = Some(NumberedTitle(self.line, Quoted::new(text.trim())));
                }
            }
            if !line.ends_with('\n') && is_blank {
                return Ok(title);
            }
            self.input.take(length);
            self.line += 1;
        }
    }

    /// The next number, or `None` at the end of the input.
    #[inline]
    pub(super) fn next(&mut self, out: &mut dyn Write) -> Result<Option<Integer>, CaseProblem> {
        // Nearly every number is one digit followed by one space or line end.
        if let [digit @ b'0'..=b'9', end @ (b' ' | b'\n'), ..] = *self.input.buffered() {
            self.input.take(2);
            self.last_word_line = self.line;
            self.line += u64::from(end == b'\n');
            return Ok(Some(Integer::Natural((digit - b'0').into())));
        }
        self.next_of_any_form(out)
    }

    #[cold]
    fn next_of_any_form(&mut self, out: &mut dyn Write) -> Result<Option<Integer>, CaseProblem> {
        let mut word = String::new();
        let mut in_comment = false;
        while let Some((c, length)) = self.peek(out)? {
            let starts_comment = c == '#' || (c == '/' && self.is_at_two_slashes(out)?);
            if starts_comment && !word.is_empty() {
                break;
            }
            self.input.take(length);
            in_comment = starts_comment || (in_comment && c != '\n');
            self.line += u64::from(c == '\n');
            if in_comment || separates(c) {
                if word.is_empty() { continue } else { break }
            }
            self.last_word_line = self.line;
            word.push(c);
            if word.len() > LONGEST_WORD {
                return Err(CaseProblem::Word(Quoted::new(&word)));
            }
        }
        match Integer::parse(&word) {
            None if word.contains(char::REPLACEMENT_CHARACTER) => Err(CaseProblem::NotUtf8),
            None if !word.is_empty() => Err(CaseProblem::Word(Quoted::new(&word))),
            number => Ok(number),
        }
    }

    fn is_at_two_slashes(&mut self, out: &mut dyn Write) -> Result<bool, ReadError> {
        if self.input.buffered().len() < 2 {
            self.input.read_more(out)?;
        }
        Ok(self.input.buffered().starts_with(b"//"))
    }

    /// Whether a number comes next in what has been read already. This never waits for more input.
    pub(super) fn has_one_ready(&self) -> bool {
        let text = String::from_utf8_lossy(self.input.buffered());
        let mut words = text.lines().map(without_comment).flat_map(words);
        words.next().and_then(Integer::parse).is_some()
    }

    /// The next character and its length. A byte that is not UTF-8 reads as U+FFFD.
    fn peek(&mut self, out: &mut dyn Write) -> Result<Option<(char, usize)>, ReadError> {
        loop {
            let buffered = self.input.buffered();
            if let Some(&byte) = buffered.first().filter(|byte| byte.is_ascii()) {
                return Ok(Some((byte.into(), 1)));
            }
            let head = &buffered[..buffered.len().min(4)];
            let first = head
                .utf8_chunks()
                .next()
                .and_then(|chunk| chunk.valid().chars().next());
            if let Some(c) = first {
                return Ok(Some((c, c.len_utf8())));
            }
            let is_empty = head.is_empty();
            let may_be_cut = head.len() < 4 && !head.contains(&b'\n');
            if !(may_be_cut && self.input.read_more(out)?) {
                return Ok((!is_empty).then_some((char::REPLACEMENT_CHARACTER, 1)));
            }
        }
    }
}

/// Whether a line holds numbers and nothing else, as the lines of a checkers file do.
pub(crate) fn is_all_numbers(line: &str) -> bool {
    let mut words = words(without_comment(line)).peekable();
    words.peek().is_some() && words.all(|word| Integer::parse(word).is_some())
}

fn is_title(text: &str) -> bool {
    // A whole file may be one line, and a stray word in that is a mistake, not a title.
    let is_data = words(text).map_while(Integer::parse).nth(2).is_some();
    !is_data && (text.contains(char::is_alphabetic) || !text.contains(char::is_numeric))
}

/// The line up to its `#` or `//`.
pub(crate) fn without_comment(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default();
    line.split("//").next().unwrap_or_default()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(separates).filter(|word| !word.is_empty())
}

fn separates(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '(' | ')' | '"' | '“' | '”')
}
