//! Which choice of a list a reply means. If there is any doubt, the reply means no choice.

use super::reply::{self, FILLERS, is_among, is_negation, is_qualified, number, numbers};

/// Words that may come with a label, as in `choice 2` and `the second one`.
const AROUND_A_LABEL: &str = "number choice option answer letter one";

const ORDINALS: &str = "first second third fourth fifth";

/// The choice that a reply names: by its text, by its label, or by words that no other choice has.
pub(super) fn named(texts: &[String], reply: &str) -> Option<usize> {
    let typed = words(reply);
    let as_written = texts.iter().position(|text| text == reply.trim());
    let Some((first, rest)) = typed.split_first() else {
        return as_written;
    };
    let by_text = texts.iter().position(|text| words(text) == typed);
    let mut labelled = labels(texts).into_iter().zip(texts);
    let by_label = labelled
        .position(|(label, text)| *first == label && (rest.is_empty() || rest == words(text)));
    let by_some_words = || only(texts, reply, |text| has_all(&words(text), &typed));
    as_written.or(by_text).or(by_label).or_else(by_some_words)
}

/// The choice that a reply means in words of its own, such as `it's wide` or `I refuse it`.
pub(super) fn described(texts: &[String], reply: &str) -> Option<usize> {
    let typed = key_words(reply);
    let is_listed = |word: &String| texts.iter().any(|text| key_words(text).contains(word));
    let listed: Vec<_> = typed
        .iter()
        .filter(|word| is_listed(word))
        .cloned()
        .collect();
    if listed.is_empty() {
        return by_label_in_a_phrase(texts, reply);
    }
    // A word that no choice has could change the meaning, as `redo` does in `redo the jump`. So
    // such a word is allowed only if the reply also has all the words of a choice.
    let fits = |text: &str| {
        let own = key_words(text);
        has_all(&own, &listed) && (listed == typed || has_all(&typed, &own))
    };
    let is_the_same = |text: &str| key_words(text) == typed;
    only(texts, reply, is_the_same).or_else(|| only(texts, reply, fits))
}

fn by_label_in_a_phrase(texts: &[String], reply: &str) -> Option<usize> {
    let mut typed = words(reply);
    typed.retain(|word| !is_among(word, FILLERS) && !is_among(word, AROUND_A_LABEL));
    let [word] = &typed[..] else { return None };
    let by_ordinal = ORDINALS
        .split(' ')
        .take(texts.len())
        .position(|ordinal| ordinal == word);
    labels(texts)
        .iter()
        .position(|label| label == word)
        .or(by_ordinal)
}

/// The one choice that passes the test, unless the reply contradicts that choice.
fn only(texts: &[String], reply: &str, test: impl Fn(&str) -> bool) -> Option<usize> {
    // `(5, 4)` is not `(4, 5)`, and neither is `5`.
    let typed = numbers(reply);
    let has_same_numbers =
        |text| typed.is_empty() || numbers(text).is_empty() || numbers(text) == typed;
    let mut passing = texts
        .iter()
        .enumerate()
        .filter(|(_, text)| test(text) && has_same_numbers(text));
    let (index, text) = passing.next()?;
    let has_negation = |text| words(text).iter().any(|word| is_negation(word));
    let is_another_label = |word: &String| {
        let is_label = labels(texts)
            .iter()
            .enumerate()
            .any(|(at, label)| label == word && at != index);
        is_label && number(word).is_some() && numbers(text).is_empty()
    };
    let is_doubtful = passing.next().is_some()
        || is_qualified(reply, text)
        || (has_negation(text) && !has_negation(reply))
        || words(reply).iter().any(is_another_label)
        || may_be_a_place(texts, reply);
    (!is_doubtful).then_some(index)
}

/// `3` may mean the third choice, and not `round it up to 3`, unless the choices are plain numbers.
fn may_be_a_place(texts: &[String], reply: &str) -> bool {
    is_a_place(texts, reply.trim()) && !texts.iter().any(|text| starts_with_a_number(text))
}

/// Letters are used if a reply such as `3` could mean both the third choice and a choice's number.
pub(super) fn has_letters(texts: &[String]) -> bool {
    let is_unclear = |text: &String| {
        starts_with_a_number(text) || words(text).iter().any(|word| is_a_place(texts, word))
    };
    texts.len() <= 26 && texts.iter().any(is_unclear)
}

fn is_a_place(texts: &[String], word: &str) -> bool {
    word.parse()
        .is_ok_and(|place| (1..=texts.len()).contains(&place))
}

fn starts_with_a_number(text: &str) -> bool {
    text.trim_start_matches('-').starts_with(char::is_numeric)
}

/// What each choice is listed under.
pub(super) fn labels(texts: &[String]) -> Vec<String> {
    if has_letters(texts) {
        ('a'..='z').take(texts.len()).map(String::from).collect()
    } else {
        (1..=texts.len()).map(|place| place.to_string()).collect()
    }
}

fn has_all(words: &[String], wanted: &[String]) -> bool {
    wanted.iter().all(|word| words.contains(word))
}

/// `C++` and `C#` are not `C`.
fn words(text: &str) -> Vec<String> {
    reply::words(&text.replace('+', "plus").replace('#', "sharp"))
}

/// The words that carry the meaning, each without its ending.
pub(super) fn key_words(text: &str) -> Vec<String> {
    let words = words(text).into_iter();
    let words = words.filter(|word| !is_among(word, FILLERS));
    words.map(|word| stem(&word)).collect()
}

/// `refuse`, `refuses` and `refused` are one word, and so are `two` and `2`.
fn stem(word: &str) -> String {
    if is_negation(word) {
        return "not".to_owned();
    }
    if let Some(number) = number(word) {
        return number.to_string();
    }
    let endings = ["ing", "est", "ed", "es", "s", "e"];
    let stems = endings
        .iter()
        .filter_map(|ending| word.strip_suffix(ending));
    let stem = stems
        .into_iter()
        .find(|stem| stem.len() >= 3)
        .unwrap_or(word);
    // `running` has one more `n` than `run`.
    let mut letters: Vec<char> = stem.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}
