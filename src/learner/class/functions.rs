//! Finding the bodies of the five methods in a C++ file.

use super::Method;
use crate::learner::program::tokens::{closing, is_name, tokens};

pub(super) struct Body<'a> {
    pub(super) method: Method,
    /// The tokens of each parameter, without its default value.
    pub(super) params: Vec<Vec<&'a str>>,
    /// The tokens from the opening brace to the closing one.
    pub(super) tokens: Vec<&'a str>,
}

/// Each body that is written inside the class `Board`, or after `Board::`.
pub(super) fn bodies(text: &str) -> Vec<Body<'_>> {
    let tokens = tokens(text);
    let mut found = Vec::new();
    // For each open brace, whether it begins the class.
    let mut open = Vec::new();
    let mut is_class_next = false;
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["class" | "struct", "Board", "{" | ":" | "final", ..] => is_class_next = true,
            ["{", ..] => open.push(std::mem::take(&mut is_class_next)),
            ["}", ..] => _ = open.pop(),
            [name, "(", ..] => {
                let is_member = tokens[..at].ends_with(&["Board", ":", ":"])
                    || (open.last() == Some(&true) && !tokens[..at].ends_with(&["~"]));
                let method = Method::ALL
                    .into_iter()
                    .find(|it| is_member && it.name() == name);
                found.extend(method.and_then(|method| body(method, &tokens[at + 1..])));
            }
            _ => {}
        }
    }
    found
}

/// `tokens` start at the bracket after the method's name. `None` if they only declare it.
fn body<'a>(method: Method, tokens: &[&'a str]) -> Option<Body<'a>> {
    let mut at = closing(tokens)?;
    let params = tokens[1..at].split(|&token| token == ",");
    let params = params.filter(|param| !matches!(param, [] | ["void"]));
    let params = params.filter_map(|param| param.split(|&token| token == "=").next());
    let params = params.map(<[_]>::to_vec).collect();
    let mut has_initializers = false;
    loop {
        at += 1;
        match *tokens.get(at)? {
            ";" | "=" => return None,
            ":" => has_initializers = method == Method::Constructor,
            "(" => at += closing(&tokens[at..])?,
            // As in `Board() : board{} {}`.
            "{" if has_initializers && is_name(tokens[at - 1]) => at += closing(&tokens[at..])?,
            "{" => break,
            _ => {}
        }
    }
    let tokens = tokens[at..=at + closing(&tokens[at..])?].to_vec();
    Some(Body {
        method,
        params,
        tokens,
    })
}
