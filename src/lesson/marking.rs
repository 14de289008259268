//! Telling whether a guess is right.

use crate::console::Role;
use crate::text::Integer;

/// The answers that an `# Answer:` line accepts, as they were written.
#[derive(Default)]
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
    pub(super) fn has_command(&self, line: &str) -> bool {
        let typed = words(line);
        let mut answers = self.0.iter().map(|answer| words(answer));
        answers.any(|answer| {
            !answer.is_empty() && (typed.starts_with(&answer) || typed.get(1..) == Some(&answer))
        })
    }

    /// What to say of a guess, which is empty if the learner gave up. `None` if nothing is accepted.
    pub(super) fn verdict(&self, guess: &str) -> Option<(Role, String)> {
        let (first, typed) = (self.0.first()?, words(guess));
        let is_held = |answer: &String| match &words(answer)[..] {
            // Such as `#`.
            [] => guess.contains(answer),
            answer => typed.windows(answer.len()).any(|run| run == answer),
        };
        Some(match guess {
            "" => (Role::Plain, format!("The answer is: {first}")),
            _ if self.0.iter().any(is_held) => (Role::Good, "Right.".to_owned()),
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

/// In lower case, and without punctuation but for a minus sign.
fn words(text: &str) -> Vec<String> {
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
fn number_in(guess: &str) -> Option<u64> {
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
