//! A question that is answered from a list.

use super::line::labelled;
use super::reply::words;
use crate::console::Role;

/// The choices of a `# Choices: first | second` line, or `None` for any other comment.
pub(super) fn listed_in(comment: &str) -> Option<Vec<String>> {
    let texts = labelled(comment, "Choices:")?.split('|').map(str::trim);
    let texts = Vec::from_iter(texts.filter(|text| !text.is_empty()).map(str::to_owned));
    (texts.len() >= 2).then_some(texts)
}

pub(super) struct Choices {
    texts: Vec<String>,
    right: usize,
}

impl Choices {
    /// `None` if the answer names none of them.
    pub(super) fn new(texts: Vec<String>, answer: &str) -> Option<Self> {
        // A lesson may name its answer by number, even if the list is shown with letters.
        let numbered = answer
            .trim()
            .parse()
            .ok()
            .and_then(|it: usize| it.checked_sub(1));
        let right = find(&texts, answer).or(numbered.filter(|&it| it < texts.len()))?;
        Some(Self { texts, right })
    }

    pub(super) fn has(&self, reply: &str) -> bool {
        find(&self.texts, reply).is_some()
    }

    pub(super) fn advice(&self) -> String {
        let labels = labels(&self.texts);
        let (kind, first, last) = (self.kind_of_label(), &labels[0], &labels[labels.len() - 1]);
        format!(
            "That is not one of the choices. Type a {kind} from {first} to {last}, or ? to give up."
        )
    }

    pub(super) fn kind_of_label(&self) -> &'static str {
        if has_letters(&self.texts) {
            "letter"
        } else {
            "number"
        }
    }

    /// A reply that names no choice has given up.
    pub(super) fn verdict(&self, reply: &str) -> (Role, String) {
        let answer = format!("The answer is: {}", self.texts[self.right]);
        match find(&self.texts, reply) {
            None => (Role::Plain, answer),
            Some(chosen) if chosen == self.right => (Role::Good, "Right.".to_owned()),
            Some(chosen) => {
                let chosen = &self.texts[chosen];
                (
                    Role::Warning,
                    format!("Not quite. You chose: {chosen}\n{answer}"),
                )
            }
        }
    }
}

/// If a choice is itself a number, a reply such as `3` could mean two things, so letters are used.
fn has_letters(texts: &[String]) -> bool {
    let is_number = |text: &String| text.trim_start_matches('-').starts_with(char::is_numeric);
    texts.len() <= 26 && texts.iter().any(is_number)
}

/// What each choice is listed under.
pub(super) fn labels(texts: &[String]) -> Vec<String> {
    match has_letters(texts) {
        true => ('a'..='z').take(texts.len()).map(String::from).collect(),
        false => (1..=texts.len()).map(|it| it.to_string()).collect(),
    }
}

/// The choice that a reply names: by its text, by its label, or by words that only it has.
fn find(texts: &[String], reply: &str) -> Option<usize> {
    // `C++` and `C#` are not `C`.
    let words = |text: &str| words(&text.replace('+', "plus").replace('#', "sharp"));
    let typed = words(reply);
    let as_written = texts.iter().position(|text| text == reply.trim());
    let Some((first, rest)) = typed.split_first() else {
        return as_written;
    };
    let by_text = texts.iter().position(|text| words(text) == typed);
    let mut labelled = labels(texts).into_iter().zip(texts);
    let by_label = labelled
        .position(|(label, text)| *first == label && (rest.is_empty() || rest == words(text)));
    let has_them = |at: &usize| typed.iter().all(|word| words(&texts[*at]).contains(word));
    let by_some_words = match Vec::from_iter((0..texts.len()).filter(has_them))[..] {
        // `back` must still go back a step.
        [only] if typed != ["back"] => Some(only),
        _ => None,
    };
    as_written.or(by_text).or(by_label).or(by_some_words)
}
