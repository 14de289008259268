//! Parts of C++ that gridsh does not have. A refused line that uses one is told so, because any
//! other advice would lead to a line that means something else.

use std::error::Error;

use super::advice::{Advice, UnknownCommand};
use super::command::BadArguments;
use super::{IntoStop, Stop};
use crate::session;
use crate::syntax::Word;

#[derive(Debug, thiserror::Error)]
enum Unsupported {
    #[error("gridsh has no `/* */` comments. Put `//` before the comment, on each of its lines.")]
    BlockComment,
    #[error(
        "gridsh has no references, pointers or comparisons. Each name is an object of its own, and `expect` checks an answer."
    )]
    Operator,
}

/// The refusal to give in place of `cause`, if these words use such a part.
pub(super) fn refusal(words: &[Word<'_>], cause: &(dyn Error + 'static)) -> Option<Stop> {
    let opens_a_comment =
        |word: &&Word<'_>| word.text.starts_with("/*") || word.text.contains(")/*");
    if let Some(word) = words.iter().find(opens_a_comment) {
        return Some(Unsupported::BlockComment.at(word.span));
    }
    let has_operator = |word: &&Word<'_>| {
        let signs = ["&", "*", "==", "!=", "->"];
        signs.iter().any(|sign| word.text.contains(sign))
    };
    let word = words.iter().find(has_operator)?;
    let is_like_cpp = |word: &Word<'_>| word.text == "Board" || word.text.contains(['=', '(']);
    // The `*` of `ls *.cpp` and of `dims 6*5` is not C++.
    let is_meant_as_cpp = match cause.downcast_ref() {
        Some(UnknownCommand(_, advice)) => !matches!(advice, Advice::SystemShell),
        None if cause.is::<BadArguments>() => words.iter().any(is_like_cpp),
        None => matches!(
            cause.downcast_ref(),
            Some(session::Error::Undeclared { .. })
        ),
    };
    is_meant_as_cpp.then(|| Unsupported::Operator.at(word.span))
}
