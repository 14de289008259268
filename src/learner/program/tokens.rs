//! Just enough of C, C++, Java and Rust to tell code from comments and text.

/// The names, literals and single signs of `text`, without its comments. A literal keeps its quotes.
pub(crate) fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    loop {
        text = text.trim_start();
        let Some(first) = text.chars().next() else {
            return tokens;
        };
        let (length, is_comment) = match first {
            '/' if text.starts_with("//") => (text.find('\n'), true),
            // A comment that never ends hides nothing, so that the compiler gets to report it.
            '/' if text.starts_with("/*") => {
                (Some(text[2..].find("*/").map_or(2, |end| end + 4)), true)
            }
            _ if let Some(length) = raw_string_length(text) => (Some(length), false),
            '"' => (literal_length(text, '"').or(Some(1)), false),
            // A Rust lifetime starts as a character does, but never ends.
            '\'' if let length @ Some(..=6) = literal_length(text, '\'') => (length, false),
            _ if is_name(text) => (text.find(|c| !is_in_name(c)), false),
            _ => (Some(first.len_utf8()), false),
        };
        let (token, rest) = text.split_at(length.unwrap_or(text.len()));
        tokens.extend((!is_comment).then_some(token));
        text = rest;
    }
}

/// Where in `text` one of its [`tokens`] starts.
pub(crate) fn start_of(token: &str, text: &str) -> usize {
    token.as_ptr().addr() - text.as_ptr().addr()
}

/// The index of the bracket or brace that closes the first token.
pub(crate) fn closing(tokens: &[&str]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|&token| {
        depth += i32::from(matches!(token, "(" | "{")) - i32::from(matches!(token, ")" | "}"));
        depth == 0
    })
}

/// Up to and with the closing quote, which must be on the same line.
fn literal_length(text: &str, quote: char) -> Option<usize> {
    let mut chars = text.char_indices().skip(1).take_while(|&(_, c)| c != '\n');
    loop {
        match chars.next()? {
            (_, '\\') => _ = chars.next(),
            (at, c) if c == quote => return Some(at + 1),
            _ => {}
        }
    }
}

/// A raw string, such as C++'s `R"(…)"` or Rust's `r#"…"#`, may hold any sign and many lines. So
/// may Java's text block.
fn raw_string_length(text: &str) -> Option<usize> {
    let end = if let Some(rest) = text.strip_prefix("R\"") {
        format!("){}\"", rest.split_once('(')?.0)
    } else if let Some(rest) = text.strip_prefix("\"\"\"") {
        rest.trim_start_matches(' ').strip_prefix('\n')?;
        "\"\"\"".to_owned()
    } else {
        text.strip_prefix("r#\"").map(|_| "\"#".to_owned())?
    };
    Some(text[2..].find(&end)? + 2 + end.len())
}

pub(crate) fn is_name(token: &str) -> bool {
    token.starts_with(is_in_name)
}

/// The names and numbers in any text, even in its comments.
pub(super) fn names(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c| !is_in_name(c));
    parts.filter(|part| !part.is_empty())
}

pub(crate) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether the code has a body for a function of this name, and does not only call or declare it.
pub(crate) fn defines(tokens: &[&str], function: &str) -> bool {
    let is_definition = |start: usize| {
        let mut depth = 0;
        let mut rest = tokens[start..].iter().skip_while(|&&token| {
            depth += i32::from(token == "(") - i32::from(token == ")");
            depth > 0
        });
        // Words such as `const` or `throws IOException` may come before the body.
        rest.next();
        let next = rest.find(|token| !is_name(token) && !["-", ">", "."].contains(token));
        matches!(next, Some(&("{" | ":" | "<" | ",")))
            && !matches!(
                tokens[..start],
                [.., "." | "(" | "," | "=" | "?" | "<" | "return", _]
            )
    };
    (1..tokens.len()).any(|at| tokens[at - 1..=at] == [function, "("] && is_definition(at))
}

#[cfg(test)]
mod tests {
    use super::{defines, tokens};

    #[test]
    fn comments_are_dropped_and_literals_kept_whole() {
        let text = "a /* b */ \"c // \\\" d\" // e\n'\"' &'f g";
        assert_eq!(
            tokens(text),
            ["a", "\"c // \\\" d\"", "'\"'", "&", "'", "f", "g"]
        );
    }

    #[test]
    fn only_a_body_defines_a_function() {
        for (text, expected) in [
            ("int main(int n, char *words[]) {", true),
            ("auto main() -> int {", true),
            (
                "void main(String[] a) throws java.io.IOException, E {",
                true,
            ),
            ("fn main() -> Result<(), E> {", true),
            ("int main();", false),
            ("if (main(1)) {", false),
            ("x = other.main(), y", false),
            ("/* int main() { */ \"main() {\"", false),
        ] {
            assert_eq!(defines(&tokens(text), "main"), expected, "{text}");
        }
    }
}
