//! What the knight and boxes checks share: typed answers in, messages and a drawing out.

use crate::check::trial::{Difference, Part};
use crate::exercise::{BadAnswer, Dialogue};

/// The lines typed at a program's prompts, and what the exercise makes of them.
#[derive(Clone)]
pub(crate) struct Transcript<M> {
    pub(super) answers: Vec<String>,
    /// Each refused answer, and why.
    pub(super) refusals: Vec<(String, BadAnswer)>,
    pub(super) model: M,
    exercise: Questions<M>,
}

type Questions<M> = fn(&mut Replay) -> Result<M, OutOfAnswers>;

impl<M> Transcript<M> {
    /// Gives the answers to `exercise`. Returns `None` unless it uses them up exactly.
    pub(super) fn new(answers: &[impl ToString], exercise: Questions<M>) -> Option<Self> {
        let answers = answers.iter().map(ToString::to_string).collect();
        let mut replay = Replay {
            answers,
            asked: 0,
            refusals: Vec::new(),
        };
        let model = exercise(&mut replay).ok()?;
        let Replay {
            answers,
            asked,
            refusals,
        } = replay;
        (asked == answers.len()).then_some(Self {
            answers,
            refusals,
            model,
            exercise,
        })
    }

    pub(super) fn typed(&self) -> String {
        self.answers
            .iter()
            .map(|line| format!("{line}\n"))
            .collect()
    }

    /// With only the answers that were accepted.
    pub(super) fn without_refusals(&self) -> Option<Self> {
        let is_accepted =
            |answer: &&String| self.refusals.iter().all(|(refused, _)| refused != *answer);
        Self::new(
            &Vec::from_iter(self.answers.iter().filter(is_accepted)),
            self.exercise,
        )
    }

    /// With one line dropped, or one number lowered but still positive.
    pub(super) fn simplified(&self) -> Vec<Self> {
        let lines = &self.answers;
        let without = |index| [&lines[..index], &lines[index + 1..]].concat();
        let mut simpler: Vec<_> = (0..lines.len()).map(without).collect();
        // Last answer first, since a position must come down before its board can.
        for (index, line) in lines.iter().enumerate().rev() {
            for lowered in lowered(line) {
                simpler.push([&lines[..index], &[lowered], &lines[index + 1..]].concat());
            }
        }
        simpler
            .iter()
            .filter_map(|answers| Self::new(answers, self.exercise))
            .collect()
    }
}

fn lowered(line: &str) -> Vec<String> {
    let words: Vec<_> = line.split(' ').map(str::to_owned).collect();
    let mut lines = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let number = word.parse::<u32>().unwrap_or(0);
        // Going down by two keeps an even size even.
        let lower = [
            1,
            2,
            number / 2,
            number.saturating_sub(2),
            number.saturating_sub(1),
        ];
        for lower in lower
            .into_iter()
            .filter(|lower| (1..number).contains(lower))
        {
            let mut words = words.clone();
            words[index] = lower.to_string();
            lines.push(words.join(" "));
        }
    }
    lines
}

pub(crate) struct OutOfAnswers;

pub(crate) struct Replay {
    answers: Vec<String>,
    asked: usize,
    refusals: Vec<(String, BadAnswer)>,
}

impl Dialogue for Replay {
    type Error = OutOfAnswers;

    fn ask(&mut self, _prompt: &str) -> Result<String, OutOfAnswers> {
        self.asked += 1;
        self.answers
            .get(self.asked - 1)
            .cloned()
            .ok_or(OutOfAnswers)
    }

    fn refuse(&mut self, why: BadAnswer) -> Result<(), OutOfAnswers> {
        self.refusals
            .push((self.answers[self.asked - 1].clone(), why));
        Ok(())
    }
}

/// Each of `messages` that the output has, in order, whatever prompts surround them.
pub(super) fn exact_messages(output: &[&str], messages: &[&'static str]) -> Vec<&'static str> {
    let in_line = |line: &&str| {
        let places = |&message| {
            line.match_indices(message)
                .map(move |(at, _)| (at, message))
        };
        let mut found: Vec<_> = messages.iter().flat_map(places).collect();
        found.sort_unstable();
        found.into_iter().map(|(_, message)| message)
    };
    output.iter().flat_map(in_line).collect()
}

/// What reads like an error message, to show a learner whose wording is not the exercise's.
pub(super) fn likely_messages<'a>(output: &[&'a str]) -> Vec<&'a str> {
    let message = |line: &&'a str| {
        let lower = line.to_ascii_lowercase();
        Some(
            &line[["invalid", "error", "not a", "please", "must"]
                .iter()
                .filter_map(|word| lower.find(word))
                .min()?..],
        )
    };
    output.iter().filter_map(message).collect()
}

/// Passes if any of the `found` drawings is the expected one: the rest may be for debugging.
pub(super) fn compare_drawings(
    expected: &str,
    mut found: Vec<Vec<String>>,
) -> Option<(Part, Difference)> {
    let expected: Vec<_> = expected.trim_end().lines().map(str::trim_end).collect();
    for drawing in &mut found {
        while drawing.pop_if(|line| line.is_empty()).is_some() {}
    }
    if found.iter().any(|drawing| *drawing == expected) {
        return None;
    }
    let actual = found.into_iter().max_by_key(Vec::len).unwrap_or_default();
    Some((Part::Drawing, Difference::new(&expected, &actual)))
}
