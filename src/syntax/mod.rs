//! From a line of text to the typed arguments of a command. Nothing here knows a board.

mod args;
mod error;
mod param;
mod words;

pub(crate) use args::{Args, Value};
pub(crate) use error::{Error, Problem};
pub(crate) use param::{
    Argument, FileName, Keyword, Leading, Number, OptionValue, Param, ParamKind, Single, WithOption,
};
pub(crate) use words::{Scanner, Word, Words, quoted};

/// Whether a word is like `e4`.
pub(crate) fn is_chess_square(word: &str) -> bool {
    matches!(word.as_bytes(), [file, rank @ ..]
        if file.is_ascii_alphabetic() && !rank.is_empty() && rank.iter().all(u8::is_ascii_digit))
}

/// The candidate that `typed` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed: String = typed
        .chars()
        .take(40)
        .flat_map(char::to_lowercase)
        .collect();
    // Two slips in a short word make another word, as `make` is from `move`.
    let tolerance = match typed.len() {
        0..2 => 0,
        2..6 => 1,
        _ => 2,
    };
    let distance = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let is_shortened = typed.len() >= 2 && candidate.starts_with(&typed);
        strsim::damerau_levenshtein(&typed, &candidate).min(if is_shortened { 1 } else { 9 })
    };
    let best = candidates
        .into_iter()
        .min_by_key(|candidate| distance(candidate))?;
    (distance(best) <= tolerance).then_some(best)
}
