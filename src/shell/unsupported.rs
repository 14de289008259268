//! Parts of C++ that gridsh does not have. A refused line that uses one is told so, because any
//! other advice would lead to a line that means something else.

use super::{IntoStop, Stop};
use crate::syntax::Word;

#[derive(Debug, thiserror::Error)]
enum Unsupported {
    #[error("gridsh has no `/* */` comments. Put `//` before the comment, on each of its lines.")]
    BlockComment,
}

/// The refusal to give if these words use such a part.
pub(super) fn refusal(words: &[Word<'_>]) -> Option<Stop> {
    let opens_a_comment =
        |word: &&Word<'_>| word.text.starts_with("/*") || word.text.contains(")/*");
    let word = words.iter().find(opens_a_comment)?;
    Some(Unsupported::BlockComment.at(word.span))
}
