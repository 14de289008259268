//! What the knight and boxes checks share: typed answers in, messages and a drawing out.

use std::fmt::Display;
use std::iter;

use super::compare::{differs_from, drawing_in, ends_alike, has_asked_again, only_repeats, up_to};
use crate::exercise::{BadAnswer, Dialogue};
use crate::learner::check::habits::Habits;
use crate::learner::check::trial::{Difference, Fault, Judgement, NoteKind};
use crate::learner::program::Run;

/// The lines typed at a program's prompts, and what the exercise makes of them.
#[derive(Clone)]
pub(crate) struct Transcript<M> {
    pub(super) answers: Vec<String>,
    /// Each refused answer, and why.
    pub(super) refusals: Vec<(String, BadAnswer)>,
    pub(super) model: M,
    exercise: Questions<M>,
    aspect: Aspect,
}

/// Picks out the part of a drawing that a group compares.
pub(super) type Aspect = fn(&[String]) -> Vec<String>;

type Questions<M> = fn(&mut Replay) -> Result<M, OutOfAnswers>;

impl<M> Transcript<M> {
    /// Gives the answers to `exercise`. Returns `None` unless it uses them up exactly.
    pub(crate) fn new(answers: &[impl ToString], exercise: Questions<M>) -> Option<Self> {
        let answers = answers.iter().map(ToString::to_string).collect();
        let mut replay = Replay {
            answers,
            asked: 0,
            refusals: Vec::new(),
        };
        let model = exercise(&mut replay).ok()?;
        (replay.asked == replay.answers.len()).then_some(Self {
            answers: replay.answers,
            refusals: replay.refusals,
            model,
            exercise,
            aspect: <[_]>::to_vec,
        })
    }

    pub(super) fn comparing(self, aspect: Aspect) -> Self {
        Self { aspect, ..self }
    }

    /// Other answers to the same questions, to be judged in the same way.
    fn with_answers(&self, answers: &[impl ToString]) -> Option<Self> {
        Some(Self::new(answers, self.exercise)?.comparing(self.aspect))
    }

    pub(super) fn typed(&self) -> String {
        self.answers
            .iter()
            .map(|line| format!("{line}\n"))
            .collect()
    }

    /// With only the answers that were accepted, if any was not.
    pub(super) fn without_refusals(&self) -> Option<Self> {
        self.refusals.first()?;
        self.keeping_refusal(None)
    }

    /// For each bad answer of several, the trial that has only that one.
    pub(super) fn each_refusal(&self) -> Vec<Self> {
        let numbers = (0..self.refusals.len()).filter(|_| self.refusals.len() > 1);
        numbers
            .filter_map(|number| self.keeping_refusal(Some(number)))
            .collect()
    }

    fn keeping_refusal(&self, kept: Option<usize>) -> Option<Self> {
        let mut refused = self.refusals.iter().enumerate().peekable();
        let answers = self.answers.iter().filter(|&answer| {
            let refusal = refused.next_if(|(_, (bad, _))| bad == answer);
            refusal.is_none_or(|(number, _)| Some(number) == kept)
        });
        self.with_answers(&answers.collect::<Vec<_>>())
    }

    /// The messages that the exercise asks for here. It has none for a box's number below 1, and a
    /// program that reads a word at a time never sees an empty line.
    fn owed_messages(&self) -> Vec<&'static str> {
        let owed = self.refusals.iter();
        let owed =
            owed.filter(|(answer, why)| !answer.is_empty() && *why != BadAnswer::NotPositive);
        owed.map(|(_, why)| why.message()).collect()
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
            .filter_map(|answers| self.with_answers(answers))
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

impl<M> Transcript<M> {
    /// Passes if any of the `found` drawings is the `expected` one: the rest may be for debugging.
    /// With bad answers it also passes if it prints what it prints in the `control` without them.
    pub(super) fn judge_drawing(
        &self,
        expected: Vec<String>,
        mut found: Vec<Vec<String>>,
        run: &Run,
        control: Option<&Run>,
        habits: &Habits,
    ) -> Judgement {
        // A drawing in the wrong characters is still a drawing. But a few lines with no words may be
        // the prompt of a question that got no answer.
        let least = if run.died_of_reading() {
            expected.len()
        } else {
            expected.len().min(2)
        };
        let block = drawing_in(run);
        // A drawing that is found already has had its prompt taken off more exactly.
        let is_found = found
            .iter()
            .any(|drawing| drawing.get(1..) == block.get(1..));
        found.extend((block.len() >= least && !is_found).then_some(block));
        for drawing in &mut found {
            while drawing.pop_if(|line| line.is_empty()).is_some() {}
        }
        let wanted = (self.aspect)(&expected);
        let right = found
            .iter()
            .find(|drawing| (self.aspect)(drawing) == wanted);
        let is_right = right.is_some();
        let longest = found.iter().rev().max_by_key(|drawing| drawing.len());
        let actual = longest.cloned().unwrap_or_default();
        // What follows the drawing is judged only by the group about the ending.
        let drawing = right.unwrap_or(&actual);
        let run = &up_to(drawing, run);
        let control = control.map(|control| up_to(drawing, control));
        let control = control.as_ref();

        let is_unseen = self.refusals.iter().all(|(answer, _)| answer.is_empty());
        let is_drawn = is_right
            || control.is_some_and(|control| {
                let never_draws = actual.is_empty() && control.ran_out_of_input();
                !never_draws
                    && ends_alike(run, control)
                    && (is_unseen || differs_from(run, control))
            });
        let owed = self.owed_messages();
        let is_silent = !habits.floods_errors
            && control.is_some_and(|control| only_repeats(run, control, self.refusals.len()));
        let fault = match (&actual[..], &self.refusals[..]) {
            _ if is_drawn => (is_silent && !owed.is_empty()).then_some(Fault::NoMessage),
            ([], _) => Some(Fault::NoDrawing),
            (_, []) => Some(Fault::WrongDrawing),
            _ => Some(Fault::BadAnswerTaken),
        };
        let note = owed.first().and_then(|message| {
            let given = run.output.matches(message).count();
            let text = match given {
                0 => format!("Your program's output lacks the exercise's message, `{message}`"),
                _ if (owed.len()..=self.refusals.len()).contains(&given) => return None,
                _ => format!(
                    "The bad answers here number {}, but the count of `{message}` is {given}.",
                    self.refusals.len()
                ),
            };
            Some((NoteKind::Output, text))
        });
        Judgement {
            is_complete: !actual.is_empty(),
            is_short: drawing.len() < expected.len(),
            wrong: fault.map(|fault| (fault, Difference::new(&expected, &actual))),
            note,
            has_asked_again: control.is_some_and(|control| has_asked_again(run, control, &owed)),
            ..Judgement::default()
        }
    }

    /// What to do about the bad answers. After shrinking, each that is left is needed to fail.
    pub(super) fn advice_on_refusals(&self, judgement: &Judgement) -> Option<String> {
        let (answer, why) = self
            .refusals
            .first()
            .filter(|_| !judgement.has_asked_again)?;
        let deed = match self.owed_messages().is_empty() {
            true => "must get".to_owned(),
            false => format!("must get `{}`, and then", why.message()),
        };
        let answer = match (&answer[..], self.refusals.len()) {
            ("", 1) => "An empty line".to_owned(),
            (_, 1) => format!("`{answer}`"),
            _ => format!("A bad answer, such as `{answer}`,"),
        };
        Some(format!("{answer} {deed} the same question again."))
    }
}

pub(super) fn lines_of(model: &impl Display) -> Vec<String> {
    let text = model.to_string();
    text.trim_end()
        .lines()
        .map(|line| line.trim_end().to_owned())
        .collect()
}

/// Names the first character that differs. `part` says what a line and a column belong to.
pub(super) fn first_difference(
    difference: &Difference,
    part: impl Fn(usize, usize) -> String,
) -> String {
    let row = difference.row();
    let (right, wrong) = match (difference.expected.get(row), difference.actual.get(row)) {
        (Some(right), Some(wrong)) => (right, wrong),
        (Some(_), None) => return format!("gridsh found no line {} in the drawing.", row + 1),
        (None, _) => return format!("The drawing should end after line {row}."),
    };
    // Spaces at the end of a line are not kept, so they are put back.
    let padded = |line: &String| {
        line.chars()
            .chain(iter::repeat(' '))
            .take(right.len() + wrong.len())
            .collect::<Vec<_>>()
    };
    let (right, wrong) = (padded(right), padded(wrong));
    let column = iter::zip(&right, &wrong)
        .take_while(|(a, b)| a == b)
        .count();
    let character = |line: &[char]| match line.get(column) {
        None | Some(' ') => "blank".to_owned(),
        Some(character) => format!("`{character}`"),
    };
    format!(
        "In line {}, character {} is {}, and should be {}. That is {}.",
        row + 1,
        column + 1,
        character(&wrong),
        character(&right),
        part(row, column)
    )
}
