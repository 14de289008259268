//! Finding a small input that shows a failure, and all that can be said of it.

use std::mem;
use std::time::{Duration, Instant};

use super::examine::{Attempt, Examiner};
use super::habits::is_word;
use super::report::Explanation;
use super::run_failure::{RunFailure, file_name};
use super::trial::{Fault, Judgement, Subject, Trial};
use crate::exercise::{ANSWER, BOXES_PROMPT, KNIGHT_PROMPT};
use crate::learner::program::{Ending, Error, Run};
use crate::session::{BoardName, Edit};

/// What each exercise can say of a trial that has failed.
pub(super) trait Explain: Trial {
    const EXERCISE: BoardName;

    /// The input's lines, as the report shows them.
    fn shown_input(&self) -> Vec<String> {
        self.input().lines().map(str::to_owned).collect()
    }

    /// Simpler trials, the most promising first.
    fn smaller(&self, judgement: &Judgement) -> Vec<Self>;

    /// A title and the position, if the expected output does not already show it.
    fn picture(&self) -> Option<(&'static str, String)> {
        None
    }

    /// What follows from this very failure.
    fn advice(&self, judgement: &Judgement, ending: Ending) -> Option<String>;

    /// Shell commands with which to study it, and the edits that put it on a board.
    fn commands_to_reproduce(&self) -> Option<(String, Vec<Edit>)>;

    /// Looks into wrong output. `seen` are the attempts of every group.
    fn investigate(
        examiner: &mut Examiner<'_>,
        failure: Attempt<Self>,
        _seen: &[Attempt<Self>],
    ) -> Result<Findings<Self>, Error> {
        shrink(examiner, failure, Subject::Output).map(Findings::of)
    }
}

pub(super) struct Findings<T> {
    /// The one to show.
    pub(super) failure: Attempt<T>,
    /// The sentence about the rule that the case tests.
    pub(super) rule: Option<String>,
    pub(super) cause: Option<String>,
}

impl<T> Findings<T> {
    pub(super) fn of(failure: Attempt<T>) -> Self {
        Self {
            failure,
            rule: None,
            cause: None,
        }
    }
}

pub(super) fn explain<T: Explain>(
    examiner: &mut Examiner<'_>,
    findings: &Findings<T>,
    subject: Subject,
) -> Result<Explanation, Error> {
    let Findings {
        failure,
        rule,
        cause,
    } = findings;
    let Attempt {
        trial,
        run,
        judgement,
    } = failure;
    let words = RunFailure::of(failure, subject, &examiner.habits);

    let difference = match subject {
        Subject::Wording => judgement.other_words.clone(),
        Subject::Ending => None,
        _ if judgement.fault() == Some(Fault::NoMessage) => None,
        _ => judgement.wrong.clone().map(|(_, difference)| difference),
    };
    let mut evidence = Vec::new();
    evidence.extend(run.bad_index().map(|index| index.to_string()));
    if run.ending != Ending::Normal || !judgement.is_complete {
        evidence.extend(
            run.place_of_crash()
                .map(|place| format!("It stopped at {place}.")),
        );
        evidence.extend(
            run.crash_summary()
                .iter()
                .map(|line| format!("It said: {line}")),
        );
    }
    // The program's last lines are quoted. Beside its answers, only lines with words are news.
    let shown = difference
        .as_ref()
        .map_or(&[][..], |difference| &difference.actual);
    let is_news = |line: &&str| match judgement.fault() {
        _ if shown.is_empty() => !line.is_empty(),
        Some(Fault::WrongDrawing | Fault::BadAnswerTaken) => false,
        _ => {
            !shown.iter().any(|known| known == line)
                && line.split(|c: char| !c.is_alphabetic()).any(is_word)
        }
    };
    let last: Vec<_> = run
        .lines()
        .into_iter()
        .rev()
        .filter(is_news)
        .take(2)
        .collect();
    evidence.extend(last.iter().rev().map(|line| format!("It printed: {line}")));

    let is_about_the_case = words.is_about_the_case;
    let own_advice = || {
        trial
            .advice(judgement, run.ending)
            .filter(|_| is_about_the_case && cause.is_none())
    };
    let advice = words.advice.or_else(own_advice);
    let has_no_result = !examiner.habits.finishes && !matches!(run.ending, Ending::OverLimit(_));
    let has_input_file = examiner.program.input_ways().len() > 1;
    let why_no_result = words_of_another_exercise(run, T::EXERCISE)
        .or_else(|| question_about_a_file(run).filter(|_| !has_input_file))
        .filter(|_| has_no_result);
    let picture = trial.picture().filter(|_| is_about_the_case);
    Ok(Explanation {
        heading: words.heading.clone(),
        gist: cause
            .clone()
            .or(rule.clone())
            .or(advice
                .clone()
                .filter(|_| judgement.fault() == Some(Fault::WrongDrawing)))
            .unwrap_or(words.heading),
        input: trial.shown_input(),
        pictures: picture.into_iter().collect(),
        difference,
        findings: rule.iter().chain(cause).cloned().collect(),
        evidence,
        advice: why_no_result.into_iter().chain(advice).collect(),
        case: trial.commands_to_reproduce().filter(|_| is_about_the_case),
        has_crashed: run.has_crashed() || run.ending.was_stopped(),
        is_wrong_answer: is_about_the_case && judgement.fault() == Some(Fault::WrongAnswer),
        ..Explanation::default()
    })
}

fn words_of_another_exercise(run: &Run, checked: BoardName) -> Option<String> {
    let words = [KNIGHT_PROMPT, BOXES_PROMPT, ANSWER].map(str::trim_end);
    let mut printed = BoardName::ALL
        .into_iter()
        .zip(words)
        .filter(|(_, words)| run.output.contains(words));
    let (other, words) = printed.clone().find(|&(exercise, _)| exercise != checked)?;
    printed.all(|(exercise, _)| exercise != checked).then(|| {
        format!(
            "It printed `{words}`, which belongs to the {other} exercise, and not to {checked}."
        )
    })
}

/// This is asked only of a program that named a file, read no input, or ended without a word.
fn question_about_a_file(run: &Run) -> Option<String> {
    let is_silent = run.output.trim().is_empty() && run.errors.trim().is_empty();
    let has_given_up = is_silent && !run.has_died() && !run.ending.was_stopped();
    // An exception has a cause of its own, which the report shows.
    let has_read_nothing = !run.has_read_input && run.place_of_crash().is_none();
    let name = file_name(run).or((has_given_up || has_read_nothing).then_some("NAME"))?;
    Some(format!(
        "Does it read its input from a file? Then check it with `--input-file {name}`."
    ))
}

/// Takes the first simpler trial that fails in the same way, until there is none.
pub(super) fn shrink<T: Explain>(
    examiner: &mut Examiner<'_>,
    mut failure: Attempt<T>,
    subject: Subject,
) -> Result<Attempt<T>, Error> {
    let way = |attempt: &Attempt<T>| {
        let ending = (subject == Subject::Ending || !attempt.judgement.is_complete)
            .then(|| mem::discriminant(&attempt.run.ending));
        let fault = attempt
            .judgement
            .fault()
            .filter(|_| subject != Subject::Wording);
        (attempt.fails(subject), fault, ending)
    };
    // The report must come soon. Runs that end get longer, so that a slow start changes no report.
    let timeout = examiner.program.timeout();
    let (start, mut hung) = (Instant::now(), Duration::ZERO);
    let always_hangs = examiner.habits.is_stuck || examiner.habits.never_ends;
    let mut smaller = failure.trial.smaller(&failure.judgement).into_iter();
    while let Some(trial) = smaller
        .next()
        .filter(|_| !always_hangs && hung < timeout / 3 && start.elapsed() / 2 < timeout)
    {
        let before = Instant::now();
        let attempt = examiner.attempt(&trial)?;
        if attempt.run.ending.was_stopped() {
            hung += before.elapsed();
        }
        if way(&attempt) == way(&failure) {
            smaller = trial.smaller(&attempt.judgement).into_iter();
            failure = attempt;
        }
    }
    Ok(failure)
}
