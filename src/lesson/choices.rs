//! A question that is answered from a list.

use super::line::labelled;
use super::matching::{described, has_letters, labels, named};
use super::reply::{PLAINLY, is_qualified};
use crate::console::Role;

/// The choices of a `# Choices: first | second` line, or `None` for any other comment.
pub(super) fn listed_in(comment: &str) -> Option<Vec<String>> {
    let texts = labelled(comment, "Choices:")?.split('|').map(str::trim);
    let texts: Vec<_> = texts
        .filter(|text| !text.is_empty())
        .map(str::to_owned)
        .collect();
    (texts.len() >= 2).then_some(texts)
}

pub(super) struct Choices {
    texts: Vec<String>,
    right: usize,
}

impl Choices {
    /// `None` if the answer names none of the choices.
    pub(super) fn new(texts: Vec<String>, answer: &str) -> Option<Self> {
        // A lesson may name its answer by number, even if the list is shown with letters.
        let numbered = answer
            .trim()
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        let right = named(&texts, answer).or(numbered.filter(|&index| index < texts.len()))?;
        Some(Self { texts, right })
    }

    /// Whether the line names a choice so plainly that the line is not run as a command. `back`
    /// always goes back a step, unless `back` is the whole text of a choice.
    pub(super) fn claims(&self, line: &str) -> bool {
        named(&self.texts, line).is_some_and(|choice| {
            !line.trim().eq_ignore_ascii_case("back")
                || self.texts[choice].eq_ignore_ascii_case("back")
        })
    }

    fn find(&self, reply: &str) -> Option<usize> {
        named(&self.texts, reply).or_else(|| described(&self.texts, reply))
    }

    /// What to say of a reply that picks no choice.
    pub(super) fn objection(&self, reply: &str) -> Option<String> {
        let problem = match self.find(reply) {
            Some(_) => return None,
            None if is_qualified(reply, "") => PLAINLY,
            None => "gridsh cannot tell which one choice you mean.",
        };
        let labels = labels(&self.texts);
        let (kind, first, last) = (self.kind_of_label(), &labels[0], &labels[labels.len() - 1]);
        Some(format!(
            "{problem} Type a {kind} from {first} to {last}, or ? to give up."
        ))
    }

    pub(super) fn kind_of_label(&self) -> &'static str {
        if has_letters(&self.texts) {
            "letter"
        } else {
            "number"
        }
    }

    /// What to say of a reply. If the reply names no choice, the learner has given up.
    pub(super) fn verdict(&self, reply: &str) -> (Role, String) {
        let answer = format!("The answer is: {}", self.texts[self.right]);
        match self.find(reply) {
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
