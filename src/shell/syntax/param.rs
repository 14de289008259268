//! Argument types. Each reads itself, and describes itself to usage, hints and completion.

use std::fmt;

use super::Args;
use crate::shell::complete::SquareSet;
use crate::shell::{Cause, Failure, Refusal};
use crate::text::{Integer, Quoted, Span};

/// What a handler takes. A pair of arguments is an argument, and so is an optional one.
pub(crate) trait Argument: Sized {
    fn params() -> Vec<Param>;

    fn read(args: &mut Args<'_>) -> Result<Self, Failure>;
}

/// One part of a usage line: either one of `keywords`, or a value for each of `names`.
#[derive(Clone, Default)]
pub(crate) struct Param {
    pub(crate) names: &'static [&'static str],
    pub(crate) keywords: Vec<&'static str>,
    pub(crate) kind: Kind,
    pub(crate) is_optional: bool,
    /// How the exercise refuses a bad one.
    pub(crate) refusal: Refusal,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Number,
    Square(SquareSet),
    File,
    Lesson,
    CommandName,
    /// The rest of the words.
    Text,
    /// The rest of the words, which are a command themselves.
    Command,
}

impl Param {
    pub(crate) fn new(names: &'static [&'static str], kind: Kind) -> Self {
        Self {
            names,
            kind,
            ..Self::default()
        }
    }

    pub(crate) fn keywords(keywords: &[&'static str]) -> Self {
        Self::default().or(keywords)
    }

    pub(crate) fn or(self, keywords: &[&'static str]) -> Self {
        Self {
            keywords: keywords.to_vec(),
            ..self
        }
    }

    pub(crate) fn optional(self) -> Self {
        Self {
            is_optional: true,
            ..self
        }
    }

    pub(crate) fn refused_with(self, refusal: Refusal) -> Self {
        Self { refusal, ..self }
    }

    /// Whether `count` arguments can fill `params`.
    pub(crate) fn admit(params: &[Self], count: usize) -> bool {
        let Some((first, rest)) = params.split_first() else {
            return count == 0;
        };
        let after = |used| {
            count
                .checked_sub(used)
                .is_some_and(|left| Self::admit(rest, left))
        };
        (count > 0 && matches!(first.kind, Kind::Text | Kind::Command))
            || (first.is_optional && after(0))
            || (!first.keywords.is_empty() && after(1))
            || (!first.names.is_empty() && after(first.names.len()))
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.names.join(" ");
        let choices = [names.as_str()]
            .into_iter()
            .chain(self.keywords.iter().copied());
        let text = choices
            .filter(|choice| !choice.is_empty())
            .collect::<Vec<_>>()
            .join("|");
        if self.is_optional {
            write!(f, "[{text}]")
        } else {
            f.write_str(&text)
        }
    }
}

impl Argument for () {
    fn params() -> Vec<Param> {
        Vec::new()
    }

    fn read(_: &mut Args<'_>) -> Result<Self, Failure> {
        Ok(())
    }
}

impl<A: Argument, B: Argument> Argument for (A, B) {
    fn params() -> Vec<Param> {
        [A::params(), B::params()].concat()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        Ok((A::read(args)?, B::read(args)?))
    }
}

impl<A: Argument> Argument for Option<A> {
    fn params() -> Vec<Param> {
        A::params().into_iter().map(Param::optional).collect()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        args.peek().map(|_| A::read(args)).transpose()
    }
}

/// An argument that is one of a few words, in any letter case.
pub(crate) trait Keyword: Copy + 'static {
    const WORDS: &[(&str, Self)];
}

impl<K: Keyword> Argument for K {
    fn params() -> Vec<Param> {
        vec![Param::keywords(&spellings::<K>())]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        let value = args.value().ok_or(Cause::Missing)?;
        match K::WORDS
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(value.text))
        {
            Some(&(_, keyword)) => Ok(keyword),
            None => {
                Err(Cause::NotAKeyword(spellings::<K>(), Quoted::new(value.text)).at(value.span))
            }
        }
    }
}

fn spellings<K: Keyword>() -> Vec<&'static str> {
    K::WORDS.iter().map(|&(word, _)| word).collect()
}

/// A whole number, and where it was typed.
#[derive(Clone, Copy)]
pub(crate) struct Number {
    pub(crate) value: Integer,
    pub(crate) span: Span,
}

impl Args<'_> {
    /// Reads a whole number. An error starts with `refusal`.
    pub(crate) fn number(&mut self, refusal: Refusal) -> Result<Number, Failure> {
        let typed = self.value().ok_or(Cause::Missing)?;
        match Integer::parse(typed.text) {
            Some(value) => Ok(Number {
                value,
                span: typed.span,
            }),
            None => Err(Cause::NotANumber(refusal, Quoted::new(typed.text)).at(typed.span)),
        }
    }

    /// Reads `keyword` if it comes next.
    pub(crate) fn keyword(&mut self, keyword: &str) -> bool {
        let is_next = self
            .peek()
            .is_some_and(|next| next.text.eq_ignore_ascii_case(keyword));
        is_next && self.value().is_some()
    }
}
