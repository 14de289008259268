//! Text as people save and type it. Everything that gridsh reads comes through [`Input`].

mod decode;
mod input;
#[cfg(target_os = "linux")]
mod polled_file;
mod show;

pub(crate) use input::{Input, LINE_LIMIT, ReadError, STDIN, decoded, unified};
pub(crate) use show::{
    Excerpt, Quoted, counted, escaped, for_system_shell, io_cause, joined, shown_lines, visible,
};

/// White space, and the invisible characters that editors and web pages leave between words:
/// a byte-order mark, a zero-width space, and the Ctrl-Z that ends a DOS file.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a')
}

/// A whole number, as far as any exercise needs to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Integer {
    Negative,
    /// A number too large for 64 bits counts as the largest one.
    Natural(u64),
}

impl Integer {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if digits.is_empty() {
            return None;
        }
        let value = digits.bytes().try_fold(0_u64, |value, byte| {
            let digit = char::from(byte).to_digit(10)?;
            Some(value.saturating_mul(10).saturating_add(digit.into()))
        })?;
        let negative = text.starts_with('-') && value > 0;
        Some(if negative {
            Self::Negative
        } else {
            Self::Natural(value)
        })
    }

    pub(crate) fn positive(self) -> Option<u64> {
        match self {
            Self::Natural(value) if value > 0 => Some(value),
            _ => None,
        }
    }

    /// The number as a `T`, if it is not negative and fits.
    pub(crate) fn fit<T: TryFrom<u64>>(self) -> Option<T> {
        match self {
            Self::Negative => None,
            Self::Natural(value) => value.try_into().ok(),
        }
    }
}

/// A stretch of a line, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Span {
    /// From the start of this span to the end of a later one.
    pub(crate) fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }

    pub(crate) fn of(self, line: &str) -> &str {
        line.get(self.start..self.end).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Integer::{self, Natural, Negative};

    #[test]
    fn integers_take_a_sign_and_saturate() {
        assert_eq!(Integer::parse("+07"), Some(Natural(7)));
        assert_eq!(Integer::parse("-0"), Some(Natural(0)));
        assert_eq!(Integer::parse("-3"), Some(Negative));
        assert_eq!(Integer::parse(&"9".repeat(30)), Some(Natural(u64::MAX)));
    }

    #[test]
    fn near_integers_are_refused() {
        for text in [
            "",
            "-",
            "--1",
            "2.5",
            "1e3",
            "1_000",
            "6,5",
            "٣",
            "99999999999999999999x",
        ] {
            assert_eq!(Integer::parse(text), None, "{text}");
        }
    }
}
