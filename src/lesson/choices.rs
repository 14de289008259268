//! A question that is answered from a numbered list.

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
        let right = find(&texts, answer)?;
        Some(Self { texts, right })
    }

    pub(super) fn has(&self, reply: &str) -> bool {
        find(&self.texts, reply).is_some()
    }

    pub(super) fn advice(&self) -> String {
        let last = self.texts.len();
        format!("That is not one of the choices. Type a number from 1 to {last}, or ? to give up.")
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

/// The choice that a reply names. Its text comes before its number, since a text may be a number.
fn find(texts: &[String], reply: &str) -> Option<usize> {
    let typed = words(reply);
    let numbered = || (1..).map(|number: usize| number.to_string()).zip(texts);
    let as_written = || texts.iter().position(|text| text == reply.trim());
    let by_words = || {
        texts
            .iter()
            .position(|text| !typed.is_empty() && words(text) == typed)
    };
    let by_number = || {
        numbered().position(|(number, text)| match &typed[..] {
            [first, rest @ ..] => *first == number && (rest.is_empty() || rest == words(text)),
            [] => false,
        })
    };
    as_written().or_else(by_words).or_else(by_number)
}
