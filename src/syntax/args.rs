//! A cursor over the words of one command.

use super::{Error, Problem, Word};
use crate::text::Span;

/// A word, or the part of one between commas and brackets.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(crate) text: &'a str,
    pub(crate) span: Span,
}

impl Value<'_> {
    /// Whether it was typed with quotes or backslashes, which make it longer in the line.
    pub(crate) fn is_quoted(self) -> bool {
        self.text.len() != self.span.end - self.span.start
    }
}

/// Each argument's type chooses whether to read whole words or values, so `4,2` is a pair to
/// `knight`, and stays as typed for `echo` and in a file name.
#[derive(Clone)]
pub(crate) struct Args<'a> {
    words: &'a [Word<'a>],
    /// How much of the first word has been read.
    offset: usize,
    /// Where the last word ends.
    end: usize,
    /// Whether the command was written `name(...)`.
    is_call: bool,
    /// Whether an `x` separates values too, as in `6x5`.
    splits_on_times: bool,
    receiver: Option<Value<'a>>,
    /// How many values have been read since the command's name.
    taken: usize,
    /// How many parameters they have filled.
    params_read: usize,
    /// The values that have been read for the next one. No parameter has more.
    unfinished: [Option<&'a str>; 4],
}

impl<'a> Args<'a> {
    pub(crate) fn new(words: &'a [Word<'a>]) -> Self {
        Self {
            words,
            offset: 0,
            end: words.last().map_or(0, |word| word.span.end),
            is_call: false,
            splits_on_times: false,
            receiver: None,
            taken: 0,
            params_read: 0,
            unfinished: [None; 4],
        }
    }

    /// Reads a command's name: `jumps`, or the `numJumps` of `board.numJumps(3,`.
    pub(crate) fn name(&mut self) -> Option<Value<'a>> {
        let rest = self.rest_of_word()?;
        (self.taken, self.params_read, self.unfinished) = (0, 0, [None; 4]);
        let Some(bracket @ 1..) = rest.bytes().position(|byte| byte == b'(') else {
            let method = rest.contains('.').then(|| self.spaced_call()).flatten();
            return method.or_else(|| Some(self.cut(0, rest.len())));
        };
        let callee = &rest[..bracket];
        self.is_call = true;
        let dot = callee.bytes().rposition(|byte| byte == b'.');
        self.receiver = dot.map(|dot| self.value_at(0, dot));
        Some(self.cut(dot.map_or(0, |dot| dot + 1), callee.len()))
    }

    /// Reads the name of a command such as `add o 3 3`, which can be neither a call nor an
    /// assignment. Most lines are like that, so a long file is faster if this is tried first.
    pub(crate) fn plain_name(&mut self) -> Option<Value<'a>> {
        let name = self.rest_of_word()?;
        let next = self.words.get(1).and_then(|word| word.text.bytes().next());
        if matches!(next, Some(b'=' | b'.')) || !name.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            return None;
        }
        (self.taken, self.params_read, self.unfinished) = (0, 0, [None; 4]);
        Some(self.cut(0, name.len()))
    }

    /// Reads the method's name in a call such as `a . reset ()`. For any other words, reads nothing.
    #[cold]
    pub(crate) fn spaced_call(&mut self) -> Option<Value<'a>> {
        let mut rest = self.clone();
        let receiver = rest.name_before('.')?;
        let method = rest.name_before('(')?;
        *self = Self {
            receiver: Some(receiver),
            is_call: true,
            ..rest
        };
        Some(method)
    }

    /// Reads a name and the `sign` after it, which may begin the next word.
    fn name_before(&mut self, sign: char) -> Option<Value<'a>> {
        let name = self.rest_of_word()?.split(sign).next()?;
        let name = self.cut(0, name.len());
        self.rest_of_word()?.strip_prefix(sign)?;
        self.cut(0, sign.len_utf8());
        (!name.text.is_empty()).then_some(name)
    }

    /// The next word, if the word after it begins with a dot, as in `a .reset()`.
    pub(crate) fn word_before_a_dot(&self) -> Option<&'a str> {
        self.words.get(1)?.text.strip_prefix('.')?;
        self.rest_of_word()
    }

    /// If the words begin as `b = a` or `b=Board()` does, the name before the sign.
    pub(crate) fn assigned_name(&self) -> Option<Value<'a>> {
        let first = self.rest_of_word()?;
        let (name, value) = match first.bytes().position(|byte| byte == b'=' || byte == b'(') {
            Some(end) => (&first[..end], first[end..].strip_prefix('=')?),
            None => (first, self.words.get(1)?.text.strip_prefix('=')?),
        };
        (!name.is_empty() && !value.starts_with('=')).then(|| self.value_at(0, name.len()))
    }

    /// The `board` of `board.print()`.
    pub(crate) fn receiver(&self) -> Option<Value<'a>> {
        self.receiver
    }

    /// The command is still a call on some receiver, which has no name.
    pub(crate) fn clear_receivers_name(&mut self) {
        self.receiver = self.receiver.map(|old| Value { text: "", ..old });
    }

    /// Reads a whole word, less the brackets or comma that a call puts round it.
    pub(crate) fn word(&mut self) -> Option<Value<'a>> {
        loop {
            let rest = self.rest_of_word()?;
            let mut start = 0;
            let mut inner = rest;
            if self.is_call {
                start = usize::from(self.offset > 0 && rest.starts_with('('));
                inner = &rest[start..];
                let closings: &[_] = if self.words.len() == 1 {
                    &[")?", ")"]
                } else {
                    &[","]
                };
                inner = closings
                    .iter()
                    .find_map(|end| inner.strip_suffix(end))
                    .unwrap_or(inner);
            }
            let word = self.value_at(start, start + inner.len());
            self.next_word();
            if !inner.is_empty() || rest.is_empty() {
                return Some(self.take(word));
            }
        }
    }

    /// Reads up to the next comma, bracket or space.
    pub(crate) fn value(&mut self) -> Option<Value<'a>> {
        loop {
            let rest = self.rest_of_word()?;
            if !self.splits_on_times && rest.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                let value = self.cut(0, rest.len());
                return Some(self.take(value));
            }
            let start = rest.len() - rest.trim_start_matches(|c| self.separates(c)).len();
            // An empty word was typed on purpose, as `''`.
            if start < rest.len() || rest.is_empty() {
                let end = rest[start..]
                    .find(|c| self.separates(c))
                    .map_or(rest.len(), |length| start + length);
                let value = self.cut(start, end);
                return Some(self.take(value));
            }
            self.next_word();
        }
    }

    pub(crate) fn peek(&self) -> Option<Value<'a>> {
        match self.words {
            [] => None,
            // Most calls end like this, and they need no copy to show that nothing follows.
            [_] if self.is_call && matches!(self.rest_of_word(), Some(")" | "()")) => None,
            _ => self.clone().value(),
        }
    }

    /// All the values that are left, without reading them.
    pub(crate) fn values(&self) -> Vec<&'a str> {
        let mut rest = self.clone();
        std::iter::from_fn(|| Some(rest.value()?.text)).collect()
    }

    /// Lets an `x` separate values, if that leaves nothing but numbers.
    pub(crate) fn allow_times(&mut self) {
        let mut trial = Self {
            splits_on_times: true,
            ..self.clone()
        };
        self.splits_on_times = std::iter::from_fn(|| trial.value()).all(|value| {
            value
                .text
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'-')
        });
    }

    /// How many arguments there are, read or not.
    pub(crate) fn count(&self) -> usize {
        self.taken + self.values().len()
    }

    /// Reads `keyword` if it comes next.
    pub(crate) fn keyword(&mut self, keyword: &str) -> bool {
        let is_next = self
            .peek()
            .is_some_and(|next| next.text.eq_ignore_ascii_case(keyword));
        is_next && self.value().is_some()
    }

    /// As [`keyword`](Self::keyword), for an option that has come before its place in the usage.
    pub(crate) fn option(&mut self, option: &str) -> bool {
        let is_given = self.keyword(option);
        self.unfinished = [None; 4];
        is_given
    }

    /// The error for an argument that is not there. It points at where one would go.
    pub(crate) fn missing(&self) -> Error {
        let (start, end) = (self.end + 1, self.end + 1);
        Problem::WrongCount.at(Span { start, end })
    }

    /// Counts a parameter as filled, unless the words ran out before it.
    pub(crate) fn end_param(&mut self) {
        self.params_read += usize::from(self.unfinished[0].is_some() || !self.words.is_empty());
        self.unfinished = [None; 4];
    }

    /// Says which parameter comes next, where one is skipped or repeated.
    pub(crate) fn go_to_param(&mut self, param: usize) {
        self.params_read = param;
    }

    pub(crate) fn asks_for_help(&self) -> bool {
        matches!(self.rest_of_word(), Some("--help" | "-h"))
    }

    pub(crate) fn params_read(&self) -> usize {
        self.params_read
    }

    pub(crate) fn unfinished_values(&self) -> Vec<&'a str> {
        self.unfinished.into_iter().flatten().collect()
    }

    fn take(&mut self, value: Value<'a>) -> Value<'a> {
        self.taken += 1;
        if let Some(place) = self.unfinished.iter_mut().find(|place| place.is_none()) {
            *place = Some(value.text);
        }
        value
    }

    fn separates(&self, c: char) -> bool {
        match c {
            ',' | '(' | ')' => true,
            '?' => self.is_call,
            'x' | 'X' | '×' => self.splits_on_times,
            _ => false,
        }
    }

    fn rest_of_word(&self) -> Option<&'a str> {
        self.words.first().map(|word| &word.text[self.offset..])
    }

    /// Returns this part of the rest of the word, and moves past it.
    fn cut(&mut self, start: usize, end: usize) -> Value<'a> {
        let value = self.value_at(start, end);
        self.offset += end;
        if self.offset == self.words[0].text.len() {
            self.next_word();
        }
        value
    }

    fn value_at(&self, start: usize, end: usize) -> Value<'a> {
        let Word { text, span, .. } = &self.words[0];
        let (start, end) = (self.offset + start, self.offset + end);
        // Once quotes are gone, places in the text are no longer places in the line.
        let span = if text.len() == span.end - span.start {
            Span {
                start: span.start + start,
                end: span.start + end,
            }
        } else {
            *span
        };
        Value {
            text: &text[start..end],
            span,
        }
    }

    fn next_word(&mut self) {
        self.words = &self.words[1..];
        self.offset = 0;
    }
}
