//! Finding the functions in a C++ file.

use super::Method;
use crate::learner::program::tokens::{closing, is_name, tokens};

pub(super) struct Function<'a> {
    pub(super) name: &'a str,
    /// Which of the exercise's methods has this name, if the function belongs to `Board`.
    pub(super) method: Option<Method>,
    /// The names of the parameters that have one.
    pub(super) params: Vec<&'a str>,
    /// The tokens from the opening brace to the closing one.
    pub(super) body: Vec<&'a str>,
}

impl Function<'_> {
    pub(super) fn calls(&self, name: &str) -> bool {
        self.body.windows(2).any(|pair| pair == [name, "("])
    }
}

/// Each function that has its body here.
pub(super) fn functions(text: &str) -> Vec<Function<'_>> {
    let tokens = tokens(text);
    let mut found = Vec::new();
    // For each open brace, whether it begins the class.
    let mut open = Vec::new();
    let mut is_class_next = false;
    let mut at = 0;
    while at < tokens.len() {
        let before = &tokens[..at];
        match tokens[at..] {
            ["class" | "struct", "Board", "{" | ":" | "final", ..] => is_class_next = true,
            ["{", ..] => open.push(std::mem::take(&mut is_class_next)),
            ["}", ..] => _ = open.pop(),
            [name, "(", ..] if is_name(name) => {
                if let Some((params, start, end)) = definition(&tokens[at + 1..]) {
                    let is_member = before.ends_with(&["Board", ":", ":"])
                        || (open.last() == Some(&true) && !before.ends_with(&["~"]));
                    found.push(Function {
                        name,
                        method: Method::named(name).filter(|_| is_member),
                        params,
                        body: tokens[at + 1 + start..=at + 1 + end].to_vec(),
                    });
                    at += 1 + end;
                }
            }
            _ => {}
        }
        at += 1;
    }
    found
}

/// The parameters' names, and where the body's two braces are. `tokens` start at the bracket after
/// a name. `None` if they only declare a function, or call one.
fn definition<'a>(tokens: &[&'a str]) -> Option<(Vec<&'a str>, usize, usize)> {
    let mut at = closing(tokens)?;
    let params = tokens[1..at].split(|&token| token == ",");
    let params = params.filter_map(name_of_param).collect();
    let may_follow = ["{", ":", "-", "const", "noexcept", "override", "final"];
    tokens
        .get(at + 1)
        .filter(|next| may_follow.contains(next))?;
    let mut has_initializers = false;
    loop {
        at += 1;
        match *tokens.get(at)? {
            ";" | "=" => return None,
            ":" => has_initializers |= tokens[at - 1] == ")",
            "(" => at += closing(&tokens[at..])?,
            // As in `Board() : board{} {}`.
            "{" if has_initializers && is_name(tokens[at - 1]) => at += closing(&tokens[at..])?,
            "{" => return Some((params, at, at + closing(&tokens[at..])?)),
            _ => {}
        }
    }
}

fn name_of_param<'a>(param: &[&'a str]) -> Option<&'a str> {
    let types = ["int", "char", "long", "short"];
    match *param.split(|&token| token == "=").next()? {
        // These end in a type, as do the parts of `pair<int, int>`.
        [.., "<" | ":", _] | ["const", _] => None,
        [.., _, name] => Some(name).filter(|name| is_name(name) && !types.contains(name)),
        _ => None,
    }
}

/// The functions that `numJumps` leads to, itself included.
pub(super) fn search_of<'f, 'a>(all: &'f [Function<'a>]) -> Vec<&'f Function<'a>> {
    let starts = all
        .iter()
        .filter(|function| function.method == Some(Method::NumJumps));
    reached(starts.collect(), all, &[])
}

/// These functions and all that they lead to, without going through the `avoided` names.
pub(super) fn reached<'f, 'a>(
    mut found: Vec<&'f Function<'a>>,
    all: &'f [Function<'a>],
    avoided: &[&str],
) -> Vec<&'f Function<'a>> {
    while let Some(next) = all.iter().find(|function| {
        !avoided.contains(&function.name)
            && found.iter().all(|known| !std::ptr::eq(*known, *function))
            && found.iter().any(|known| known.calls(function.name))
    }) {
        found.push(next);
    }
    found
}
