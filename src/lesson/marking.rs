//! Telling whether a guess is right.

use super::choices::Choices;
use super::reply::{count_numbers, holds, number_in, says_no_idea, words};
use crate::console::Role;
use crate::text::Integer;

/// How the reply to a question is marked.
pub(super) enum AnswerKey {
    /// By the N of an `expect N` in the commands that follow, if they have one.
    Expectation,
    Text(Accepted),
    Choice(Choices),
}

impl AnswerKey {
    /// Whether the line is an answer, even if it would also do as a command or as giving up.
    pub(super) fn claims(&self, line: &str) -> bool {
        match self {
            Self::Expectation => false,
            Self::Text(accepted) => accepted.has_command(line),
            Self::Choice(choices) => choices.has(line),
        }
    }

    pub(super) fn is_giving_up(&self, line: &str) -> bool {
        let is_listed = match self {
            Self::Expectation => false,
            Self::Text(accepted) => accepted.0.iter().any(|answer| answer == line.trim()),
            Self::Choice(choices) => choices.has(line),
        };
        !is_listed && (line.trim() == "?" || says_no_idea(line))
    }

    /// What to say, in place of a mark, of a reply that cannot be marked fairly.
    pub(super) fn objection(&self, reply: &str, expects_a_number: bool) -> Option<String> {
        let wants_a_number = match self {
            Self::Choice(choices) => return (!choices.has(reply)).then(|| choices.advice()),
            Self::Text(accepted) => accepted.is_a_number(),
            Self::Expectation => expects_a_number,
        };
        match (self, count_numbers(reply)) {
            _ if !wants_a_number => None,
            (Self::Text(accepted), 2..) if accepted.has_exactly(reply) => None,
            // `3+2` is neither the answer 3 nor the answer 2.
            (_, 2..) => Some("Please type just one number.".to_owned()),
            (Self::Text(accepted), 0) if accepted.is_in(reply) => None,
            (_, 0) if number_in(reply).is_none() => {
                Some("Please type a number, or ? to give up.".to_owned())
            }
            _ => None,
        }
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

/// The answers that an `# Answer:` line accepts, as they were written.
pub(super) struct Accepted(Vec<String>);

impl Accepted {
    pub(super) fn new(list: &str) -> Self {
        let answers = list
            .split(',')
            .map(str::trim)
            .filter(|answer| !answer.is_empty());
        Self(answers.map(str::to_owned).collect())
    }

    /// Whether a line that would do as a command is an answer all the same: `undo`, or `move 4 2`
    /// for `4 2`. An `add x 2 2` is not an answer of `2`.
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

    /// Whether the guess has one of the answers in it.
    fn is_in(&self, guess: &str) -> bool {
        self.0.iter().any(|answer| match &words(answer)[..] {
            // Such as `#`.
            [] => guess.contains(answer),
            answer => holds(&words(guess), answer),
        })
    }

    /// `None` if nothing is accepted.
    fn verdict(&self, guess: &str) -> Option<(Role, String)> {
        let first = self.0.first()?;
        Some(match guess {
            "" => (Role::Plain, format!("The answer is: {first}")),
            _ if self.is_in(guess) => (Role::Good, "Right.".to_owned()),
            _ => (Role::Warning, "Not quite.".to_owned()),
        })
    }
}

/// What to say of a guess at the N of an `expect N`.
pub(super) fn verdict_on_number(guess: &str, answer: u64) -> (Role, String) {
    match number_in(guess) {
        Some(guess) if guess == answer => (Role::Good, format!("Right: it is {answer}.")),
        Some(guess) => (
            Role::Warning,
            format!("You guessed {guess}, but it is {answer}."),
        ),
        None => (Role::Plain, format!("The answer is {answer}.")),
    }
}
