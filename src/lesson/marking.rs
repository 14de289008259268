//! Telling whether a guess is right.

use super::choices::Choices;
use super::matching::key_words;
use super::reply::{PLAINLY, holds, is_qualified, number, numbers, says_no_idea, words};
use crate::console::Role;
use crate::text::Integer;

/// Fillers that may come with a number, as in `it still has 2`.
const AROUND_A_NUMBER: &str = "has have still exactly probably perhaps my answer so";

/// How the reply to a question is marked.
pub(super) enum AnswerKey {
    /// The reply must be the N of an `expect N` in the commands that follow, if there is one.
    Expectation,
    Text(Accepted),
    Choice(Choices),
}

impl AnswerKey {
    /// Whether the line is an answer, even if it could also be read as a command or as giving up.
    pub(super) fn claims(&self, line: &str) -> bool {
        match self {
            Self::Expectation => false,
            Self::Text(accepted) => accepted.has_command(line),
            Self::Choice(choices) => choices.claims(line),
        }
    }

    pub(super) fn is_giving_up(&self, line: &str) -> bool {
        let is_listed = match self {
            Self::Expectation => false,
            Self::Text(accepted) => accepted.0.iter().any(|answer| answer == line.trim()),
            Self::Choice(choices) => choices.claims(line),
        };
        !is_listed && (line.trim() == "?" || says_no_idea(line))
    }

    /// What to say, in place of a mark, of a reply that cannot be marked fairly.
    pub(super) fn objection(
        &self,
        reply: &str,
        question: &str,
        expects_a_number: bool,
    ) -> Option<String> {
        let (wants_a_number, answer) = match self {
            Self::Choice(choices) => return choices.objection(reply),
            Self::Text(accepted) if accepted.has_exactly(reply) => return None,
            Self::Text(accepted) => (accepted.is_a_number(), accepted.found_in(reply)),
            Self::Expectation if expects_a_number => (true, None),
            Self::Expectation => return None,
        };
        let mut numbers = numbers(reply);
        numbers.dedup();
        let objection = match numbers.len() {
            // `3+2` is neither the answer 3 nor the answer 2, and `1-1` is not 1.
            count if wants_a_number && (count > 1 || has_several_numerals(reply)) => {
                "Please type just one number."
            }
            0 if wants_a_number && answer.is_none() => "Please type a number, or ? to give up.",
            _ if is_qualified(reply, answer.unwrap_or_default()) => PLAINLY,
            _ if wants_a_number
                && has_other_words(reply, &[question, answer.unwrap_or_default()]) =>
            {
                "gridsh is not sure what you mean. Please type just the number."
            }
            _ => return None,
        };
        Some(objection.to_owned())
    }

    /// What to say of a guess, which is empty if the learner gave up. `None` if the commands decide.
    pub(super) fn verdict(&self, guess: &str) -> Option<(Role, String)> {
        match self {
            Self::Expectation => None,
            Self::Text(accepted) => accepted.verdict(guess),
            Self::Choice(choices) => Some(choices.verdict(guess)),
        }
    }
}

/// Whether a word of the reply is not a number, not a filler, and in none of the `known` texts. Such
/// a word may change what the number means, as `first` does in `the first one`.
fn has_other_words(reply: &str, known: &[&str]) -> bool {
    let known = key_words(&format!("{} {AROUND_A_NUMBER}", known.join(" ")));
    let mut typed = key_words(reply).into_iter();
    typed.any(|word| number(&word).is_none() && !known.contains(&word))
}

fn has_several_numerals(text: &str) -> bool {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty()).count() > 1
}

/// The answers that an `# Answer:` line accepts, as they were written.
pub(super) struct Accepted(Vec<String>);

impl Accepted {
    /// A comma inside brackets, as in `(5, 3)`, is part of an answer.
    pub(super) fn new(list: &str) -> Self {
        let mut depth = 0;
        let is_separator = |c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            c == ',' && depth <= 0
        };
        let answers = list
            .split(is_separator)
            .map(str::trim)
            .filter(|answer| !answer.is_empty());
        Self(answers.map(str::to_owned).collect())
    }

    /// Whether a line that is a valid command is an answer all the same. `undo` is the answer
    /// `undo`, and `move 4 2` is the answer `4 2`. But `add x 2 2` is not the answer `2`.
    fn has_command(&self, line: &str) -> bool {
        let typed = words(line);
        let mut answers = self.0.iter().map(|answer| words(answer));
        answers.any(|answer| {
            !answer.is_empty() && (typed.starts_with(&answer) || typed.get(1..) == Some(&answer))
        })
    }

    fn is_a_number(&self) -> bool {
        self.0
            .first()
            .is_some_and(|first| Integer::parse(first).is_some())
    }

    fn has_exactly(&self, reply: &str) -> bool {
        self.0.iter().any(|answer| words(answer) == words(reply))
    }

    /// The accepted answer that the guess contains. `None` if the guess gives some other number.
    fn found_in(&self, guess: &str) -> Option<&str> {
        let typed = words(guess);
        let mut guessed = numbers(guess);
        if self.is_a_number() {
            // `7, seven` is one guess.
            guessed.dedup();
        }
        let is_in = |answer: &&String| match (&words(answer)[..], &numbers(answer)[..]) {
            // An answer with no words, such as `#`.
            ([], _) => guess.contains(*answer),
            // An answer such as `7` or `(5, 3)` may be written as `seven` or `row 5, column 3`.
            (words, numbers) if words.len() == numbers.len() => guessed == numbers,
            (words, _) => holds(&typed, words),
        };
        let found = self.0.iter().find(is_in)?;
        // In `8, which are empty`, the learner's answer is 8, and not `empty`.
        let is_overruled = self.is_a_number() && numbers(found).is_empty() && !guessed.is_empty();
        (!is_overruled).then_some(found)
    }

    /// `None` if nothing is accepted.
    fn verdict(&self, guess: &str) -> Option<(Role, String)> {
        let first = self.0.first()?;
        Some(match guess {
            "" => (Role::Plain, format!("The answer is: {first}")),
            _ if self.found_in(guess).is_some() => (Role::Good, "Right.".to_owned()),
            _ => (Role::Warning, "Not quite.".to_owned()),
        })
    }
}

/// What to say of a guess at the N of an `expect N`.
pub(super) fn verdict_on_number(guess: &str, answer: u64) -> (Role, String) {
    match numbers(guess).first() {
        Some(&guess) if guess.try_into() == Ok(answer) => {
            (Role::Good, format!("Right: it is {answer}."))
        }
        Some(guess) => (
            Role::Warning,
            format!("You guessed {guess}, but it is {answer}."),
        ),
        None => (Role::Plain, format!("The answer is {answer}.")),
    }
}
