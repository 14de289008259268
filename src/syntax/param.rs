//! Argument types. Each reads itself, and describes itself to usage, hints and completion.

use std::fmt;

use super::{Args, Error, Problem};
use crate::text::{Integer, Quoted, Span, escaped};

/// What a handler takes. A pair of arguments is an argument, and so is an optional one.
pub(crate) trait Argument: Sized {
    fn params() -> Vec<Param>;

    fn read(args: &mut Args<'_>) -> Result<Self, Error>;
}

/// An argument that is one part of a usage line.
pub(crate) trait Single: Sized {
    fn param() -> Param;

    fn parse(args: &mut Args<'_>) -> Result<Self, Error>;
}

/// An argument that is one of a few words, in any letter case.
pub(crate) trait Keyword: Copy + 'static {
    fn words() -> impl Iterator<Item = (&'static str, Self)>;
}

/// One part of a usage line: either one of `keywords`, or a value for each of `names`.
#[derive(Clone, Default)]
pub(crate) struct Param {
    pub(crate) names: &'static [&'static str],
    pub(crate) keywords: Vec<&'static str>,
    pub(crate) kind: ParamKind,
    pub(crate) is_optional: bool,
}

/// What a parameter's values are, and so what Tab offers.
#[derive(Clone, Copy, Default)]
pub(crate) enum ParamKind {
    /// A number or a name, which Tab cannot guess.
    #[default]
    Number,
    /// An option, which is the first of the names, and a value, which this function may list.
    Option(fn() -> Vec<&'static str>),
    Square,
    File,
    /// One of the names that this function lists, or a file.
    NameOrFile(fn() -> Vec<&'static str>),
    /// A command, or a page of the manual.
    HelpTopic,
    /// The rest of the words.
    Text,
    /// The rest of the words, which are a command themselves.
    Command,
}

impl Param {
    pub(crate) fn new(names: &'static [&'static str], kind: ParamKind) -> Self {
        Self {
            names,
            kind,
            ..Self::default()
        }
    }

    pub(crate) fn or(self, keywords: impl Into<Vec<&'static str>>) -> Self {
        Self {
            keywords: keywords.into(),
            ..self
        }
    }

    pub(crate) fn optional(self) -> Self {
        Self {
            is_optional: true,
            ..self
        }
    }

    /// Whether `count` arguments can fill `params`.
    pub(crate) fn admit(params: &[Self], count: usize) -> bool {
        let Some((first, rest)) = params.split_first() else {
            return count == 0;
        };
        let after = |used| count >= used && Self::admit(rest, count - used);
        (count > 0 && matches!(first.kind, ParamKind::Text | ParamKind::Command))
            || (first.is_optional && after(0))
            || (!first.keywords.is_empty() && after(1))
            || (!first.names.is_empty() && after(first.names.len()))
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.names.join(" ");
        let choices = [&[names.as_str()], &self.keywords[..]].concat().join("|");
        let text = choices.trim_start_matches('|');
        if self.is_optional {
            write!(f, "[{text}]")
        } else {
            f.write_str(text)
        }
    }
}

impl<S: Single> Argument for S {
    fn params() -> Vec<Param> {
        vec![S::param()]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Error> {
        S::parse(args).inspect(|_| args.end_param())
    }
}

impl Argument for () {
    fn params() -> Vec<Param> {
        Vec::new()
    }

    fn read(_: &mut Args<'_>) -> Result<Self, Error> {
        Ok(())
    }
}

impl<A: Argument, B: Argument> Argument for (A, B) {
    fn params() -> Vec<Param> {
        [A::params(), B::params()].concat()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Error> {
        Ok((A::read(args)?, B::read(args)?))
    }
}

impl<A: Argument> Argument for Option<A> {
    fn params() -> Vec<Param> {
        A::params().into_iter().map(Param::optional).collect()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Error> {
        args.peek().map(|_| A::read(args)).transpose()
    }
}

impl<K: Keyword> Single for K {
    fn param() -> Param {
        Param::default().or(K::words().map(|(word, _)| word).collect::<Vec<_>>())
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, Error> {
        let typed = args.value().ok_or(args.missing())?;
        match K::words().find(|(word, _)| word.eq_ignore_ascii_case(typed.text)) {
            Some((_, keyword)) => Ok(keyword),
            None => Err(
                Problem::NotAKeyword(K::param().keywords, Quoted::new(typed.text)).at(typed.span),
            ),
        }
    }
}

/// An optional argument that a keyword may follow, or take the place of.
pub(crate) struct Leading<S>(pub(crate) Option<S>);

impl<S: Single> Single for Leading<S> {
    fn param() -> Param {
        S::param().optional()
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, Error> {
        let is_own = |word: &str| {
            S::param()
                .keywords
                .iter()
                .any(|own| own.eq_ignore_ascii_case(word))
        };
        let is_keyword = |word: &str| {
            args.count() == 1 && word.chars().all(char::is_alphabetic) && !is_own(word)
        };
        let is_given = args.peek().is_some_and(|next| !is_keyword(next.text));
        is_given.then(|| S::parse(args)).transpose().map(Self)
    }
}

/// The value of an option, such as the `7` of `--seed 7`.
pub(crate) trait OptionValue: Single {
    /// The option, and what usage calls its value.
    const NAMES: &[&str; 2];
}

/// An optional argument and an option, in either order.
pub(crate) struct WithOption<A, V>(pub(crate) Option<A>, pub(crate) Option<V>);

impl<A: Single, V: OptionValue> Argument for WithOption<A, V> {
    fn params() -> Vec<Param> {
        let option = Param::new(V::NAMES, ParamKind::Option(|| V::param().keywords));
        vec![A::param().optional(), option.optional()]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Error> {
        let read_option = |args: &mut Args<'_>| {
            let is_given = args.keyword(V::NAMES[0]);
            is_given
                .then(|| {
                    args.go_to_param(1);
                    V::read(args)
                })
                .transpose()
        };
        let came_first = read_option(args)?;
        let argument = Option::read(args)?;
        if came_first.is_some() {
            args.go_to_param(2);
        }
        Ok(Self(argument, read_option(args)?.or(came_first)))
    }
}

/// A whole number, and where it was typed.
#[derive(Clone, Copy)]
pub(crate) struct Number {
    pub(crate) value: Integer,
    pub(crate) span: Span,
}

impl Single for Number {
    fn param() -> Param {
        Param::new(&["N"], ParamKind::Number)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, Error> {
        let typed = args.value().ok_or(args.missing())?;
        match Integer::parse(typed.text) {
            Some(value) => Ok(Self {
                value,
                span: typed.span,
            }),
            None => Err(Problem::NotANumber(Quoted::new(typed.text)).at(typed.span)),
        }
    }
}

/// A file's name as it was typed.
#[derive(Debug)]
pub(crate) struct FileName {
    pub(crate) text: String,
    pub(crate) span: Span,
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&escaped(&self.text))
    }
}

impl Single for FileName {
    fn param() -> Param {
        Param::new(&["FILE"], ParamKind::File)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, Error> {
        let word = args.word().ok_or(args.missing())?;
        if word.text.is_empty() {
            return Err(Problem::EmptyFileName.at(word.span));
        }
        Ok(Self {
            text: word.text.to_owned(),
            span: word.span,
        })
    }
}
