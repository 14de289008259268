//! Reading the words and numbers in what a learner has typed.

use crate::text::Integer;

pub(super) fn says_no_idea(line: &str) -> bool {
    let phrases = [
        "no idea",
        "not sure",
        "don't know",
        "dont know",
        "do not know",
        "idk",
    ];
    let typed = words(line);
    phrases
        .into_iter()
        .any(|phrase| holds(&typed, &words(phrase)))
}

pub(super) fn holds(words: &[String], phrase: &[String]) -> bool {
    words.windows(phrase.len()).any(|run| run == phrase)
}

pub(super) fn count_numbers(text: &str) -> usize {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty()).count()
}

/// In lower case, and without punctuation but for a minus sign.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let pieces = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words = pieces.flat_map(|piece| match Integer::parse(piece) {
        Some(_) => vec![piece],
        None => piece.split('-').collect(),
    });
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The first number in a guess such as `2`, `I think 2.` or `two`.
pub(super) fn number_in(guess: &str) -> Option<u64> {
    const NAMES: &str = "zero one two three four five six seven eight nine";
    words(guess).iter().find_map(|word| {
        let word = if word == "none" { "zero" } else { word };
        let named = || {
            (0..)
                .zip(NAMES.split(' '))
                .find(|&(_, name)| name == word)
                .map(|(number, _)| number)
        };
        Integer::parse(word).and_then(Integer::fit).or_else(named)
    })
}
