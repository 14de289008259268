//! Running trials, deciding which groups pass, and shrinking a failure.

use std::collections::HashSet;
use std::mem;

use super::explain::{self, Trouble};
use super::program::{Ending, Error, Feed, Program, Run};
use super::progress::ProgressLine;
use super::report::{Mistake, Note, Report, Row, Verdict};
use super::trial::{Group, Judgement, OpenPoints, Part, Subject, Trial};

/// Shrinking stops after this many runs, so that a slow program is still checked soon.
const SHRINKING_RUNS: usize = 120;
/// How many of a group's cases are run, when each needs a run to itself.
const LONE_CASES: usize = 30;

/// One run of a trial, judged.
#[derive(Clone)]
pub(super) struct Attempt<T> {
    pub(super) trial: T,
    pub(super) run: Run,
    pub(super) judgement: Judgement,
}

/// The kind of a failure, which shrinking must keep.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FailureKind {
    Wrong(Part),
    CutShort(Part, mem::Discriminant<Ending>),
    OtherWords,
    BadEnding,
}

impl<T> Attempt<T> {
    fn failure(&self, subject: Subject) -> Option<FailureKind> {
        let Judgement {
            is_complete,
            wrong,
            other_words,
            ..
        } = &self.judgement;
        match subject {
            Subject::Wording => other_words.as_ref().map(|_| FailureKind::OtherWords),
            Subject::Ending => (*is_complete && self.run.ending != Ending::Normal)
                .then_some(FailureKind::BadEnding),
            _ if *is_complete => wrong.as_ref().map(|&(part, _)| FailureKind::Wrong(part)),
            _ => wrong
                .as_ref()
                .map(|&(part, _)| FailureKind::CutShort(part, mem::discriminant(&self.run.ending))),
        }
    }
}

pub(super) struct Examiner<'a, T> {
    program: &'a mut dyn Program,
    is_strict: bool,
    progress: ProgressLine,
    /// The present group's.
    notes: Vec<Note>,
    /// The first complete run, which shows how the program usually writes.
    usual: Option<Attempt<T>>,
    first_in_other_words: Option<Attempt<T>>,
    first_bad_ending: Option<Attempt<T>>,
    /// Every complete set of answers, from which to name a bug.
    answered: Vec<(T, Vec<u32>)>,
    /// What the program has been excused. A case that goes as far is not run, which keeps the
    /// check of such a program to a few more runs.
    declined: Vec<OpenPoints>,
    /// Set once the program is seen to wait for Enter at its end.
    pause: Option<Note>,
    /// Set once one case is seen to spoil the next, so that this fails no other group.
    runs_cases_alone: bool,
}

impl<'a, T: Trial> Examiner<'a, T> {
    pub(super) fn new(program: &'a mut dyn Program, is_strict: bool) -> Self {
        Self {
            program,
            is_strict,
            progress: ProgressLine::default(),
            notes: Vec::new(),
            usual: None,
            first_in_other_words: None,
            first_bad_ending: None,
            answered: Vec::new(),
            declined: Vec::new(),
            pause: None,
            runs_cases_alone: false,
        }
    }

    pub(super) fn examine(mut self, groups: &[Group<T>]) -> Result<Report, Error> {
        let (mut rows, mut failures) = (Vec::new(), Vec::new());
        let mut is_stuck = false;
        for (index, group) in groups.iter().enumerate() {
            self.progress.start(group.name);
            let failure = if is_stuck { None } else { self.group(group)? };
            let notes = mem::take(&mut self.notes);
            let verdict = match &failure {
                Some(_) => Verdict::Failed,
                None if is_stuck => Verdict::NotRun,
                None if group.trials.is_empty() && self.usual.is_none() => Verdict::NotSeen,
                None if self.is_strict && !notes.is_empty() => Verdict::Noted,
                None => Verdict::Passed,
            };
            // A program that never finishes even the first input would cost a timeout in each group.
            is_stuck |= index == 0
                && self.usual.is_none()
                && failure
                    .as_ref()
                    .is_some_and(|failure| failure.run.never_ended());
            failures.extend(failure.map(|failure| (index, group.subject, failure)));
            rows.push(Row {
                name: group.name,
                verdict,
                notes,
                mistake: None,
            });
        }

        // One failure of each kind is explained, and stands for the others.
        let (mut explained, mut mistakes) = (Vec::new(), Vec::<Mistake>::new());
        for (index, subject, failure) in failures {
            let kind = (
                failure.failure(subject),
                subject == Subject::Leftovers && self.runs_cases_alone,
            );
            if explained.iter().all(|&(other, _)| other != kind) {
                let mistake = self.explain(failure, subject)?;
                // A trouble such as a missing file is the same on every input.
                let same = mistakes
                    .iter()
                    .position(|old| old.study.is_none() && old.finding == mistake.finding);
                explained.push((kind, same.unwrap_or(mistakes.len())));
                mistakes.extend(same.is_none().then_some(mistake));
            }
            rows[index].mistake = explained
                .iter()
                .find(|&&(other, _)| other == kind)
                .map(|&(_, at)| at);
        }
        Ok(Report {
            rows,
            mistakes,
            not_started: None,
        })
    }

    /// The group's first failure. Later trials still run, for their answers help to name a bug.
    fn group(&mut self, group: &Group<T>) -> Result<Option<Attempt<T>>, Error> {
        match group.subject {
            Subject::Wording => return Ok(self.first_in_other_words.clone()),
            Subject::Ending => {
                self.notes.extend(self.pause.clone());
                return Ok(self.first_bad_ending.clone());
            }
            Subject::Output | Subject::Leftovers => {}
        }
        let mut first = None;
        for trial in &self.trials_of(group) {
            let failure = self.trial(trial)?;
            let has_answers = failure
                .as_ref()
                .is_none_or(|failure| !failure.judgement.answers.is_empty());
            first = first.or(failure);
            if !has_answers {
                break;
            }
        }
        if let (Subject::Leftovers, Some(failure)) = (group.subject, &first) {
            let alone: Result<Vec<_>, _> = failure
                .trial
                .cases()
                .iter()
                .map(|case| self.trial(case))
                .collect();
            self.runs_cases_alone = alone?.iter().all(Option::is_none);
        }
        Ok(first)
    }

    fn trials_of(&self, group: &Group<T>) -> Vec<T> {
        if !self.runs_cases_alone {
            return group.trials.clone();
        }
        let cases = Vec::from_iter(group.trials.iter().flat_map(Trial::cases));
        let gap = cases.len().div_ceil(LONE_CASES).max(1);
        cases.into_iter().step_by(gap).collect()
    }

    /// Runs a trial, and returns the attempt if its output is held against the program.
    ///
    /// A program that may refuse one case can lose its place among the rest. So such cases are
    /// tried together, which is all that most programs need, and then each alone.
    fn trial(&mut self, trial: &T) -> Result<Option<Attempt<T>>, Error> {
        let (open_points, cases) = (trial.open_points(), trial.cases());
        let is_single = cases.len() <= 1;
        if is_single
            && self
                .declined
                .iter()
                .any(|declined| declined.is_subset(&open_points))
        {
            return Ok(None);
        }
        let attempt = self.attempt(trial)?;
        let is_wrong = attempt.judgement.wrong.is_some();
        let may_be_refusal = !attempt.judgement.is_complete || self.excuse(&attempt).is_some();
        if is_wrong && !open_points.is_empty() && may_be_refusal {
            if is_single && let Some(excuse) = self.excuse(&attempt) {
                self.note(excuse, trial);
                self.declined.push(open_points);
                return Ok(None);
            }
            for case in cases.iter().filter(|_| !is_single) {
                if let Some(failure) = self.trial(case)? {
                    return Ok(Some(failure));
                }
            }
            if !is_single && !self.declined.is_empty() {
                return Ok(None);
            }
        }
        self.remember(&attempt);
        Ok(is_wrong.then_some(attempt))
    }

    /// Only a program that answers other input can be said to refuse this.
    fn excuse(&self, attempt: &Attempt<T>) -> Option<String> {
        attempt
            .trial
            .excuse(&attempt.run, &attempt.judgement, &self.usual.as_ref()?.run)
    }

    fn remember(&mut self, attempt: &Attempt<T>) {
        let Attempt {
            trial, judgement, ..
        } = attempt;
        if judgement.is_complete {
            self.usual.get_or_insert_with(|| attempt.clone());
            self.answered
                .push((trial.clone(), judgement.answers.clone()));
        }
        if attempt.failure(Subject::Wording).is_some() {
            self.first_in_other_words
                .get_or_insert_with(|| attempt.clone());
        }
        if attempt.failure(Subject::Ending).is_some() {
            self.first_bad_ending.get_or_insert_with(|| attempt.clone());
        }
        if let Some(note) = judgement.note.clone().filter(|_| judgement.wrong.is_none()) {
            self.note(note, trial);
        }
    }

    /// A group keeps only its first note.
    fn note(&mut self, text: String, trial: &T) {
        if self.notes.is_empty() {
            self.notes.push(Note {
                text,
                input: trial.input(),
            });
        }
    }

    fn attempt(&mut self, trial: &T) -> Result<Attempt<T>, Error> {
        let mut attempt = self.run(trial, self.pause.is_some(), false)?;
        let is_first_bad_ending = self.pause.is_none()
            && self.first_bad_ending.is_none()
            && attempt.failure(Subject::Ending).is_some();
        if is_first_bad_ending
            && let again = self.run(trial, true, false)?
            && again.run.ending == Ending::Normal
        {
            let text =
                "Your program waits for Enter at its end, so it was given one more line.".into();
            (self.pause, attempt) = (
                Some(Note {
                    text,
                    input: trial.input(),
                }),
                again,
            );
        }
        if attempt.judgement.is_complete
            && attempt.judgement.wrong.is_some()
            && let Some(control) = trial.control()
        {
            let control = self.run(&control, self.pause.is_some(), false)?;
            if attempt.run.output != control.run.output
                && attempt
                    .run
                    .wordless_lines()
                    .eq(control.run.wordless_lines())
            {
                attempt.judgement.wrong = None;
            }
        }
        Ok(attempt)
    }

    fn run(&mut self, trial: &T, adds_enter: bool, is_typed: bool) -> Result<Attempt<T>, Error> {
        self.progress.count_run();
        // Once it is known never to end, there is no need to wait for that in every run.
        let is_known = self
            .first_bad_ending
            .as_ref()
            .is_some_and(|first| first.run.never_ended());
        let usual = self.usual.as_ref().map(|usual| &usual.judgement);
        let is_enough = |run: &Run| {
            let judgement = trial.judge(&run.lines(), usual);
            judgement.is_complete && judgement.wrong.is_none()
        };
        let feed = Feed {
            input: trial.input(),
            adds_enter,
            is_typed,
            is_enough: is_known.then_some(&is_enough),
        };
        let run = self.program.run(feed)?;
        let judgement = trial.judge(&run.lines(), usual);
        Ok(Attempt {
            trial: trial.clone(),
            run,
            judgement,
        })
    }

    fn explain(&mut self, failure: Attempt<T>, subject: Subject) -> Result<Mistake, Error> {
        self.progress.start("looking for a smaller input");
        let failure = self.shrink(failure, subject)?;
        let mut trouble = Trouble::of(&failure, subject, self.usual.is_some());
        let may_have_lost_input =
            !failure.judgement.is_complete && !matches!(failure.run.ending, Ending::Hung(_));
        if may_have_lost_input
            && self
                .run(&failure.trial, self.pause.is_some(), true)?
                .judgement
                .wrong
                .is_none()
        {
            trouble = Trouble::LosesPipedInput;
        }
        let is_about_answers = failure.failure(subject) == Some(FailureKind::Wrong(Part::Answers));
        let diagnosis = is_about_answers
            .then(|| T::diagnose(&self.answered))
            .flatten();
        Ok(explain::mistake(&failure, &trouble, diagnosis))
    }

    /// Takes the first simpler trial that fails in the same way, until there is none.
    fn shrink(&mut self, mut failure: Attempt<T>, subject: Subject) -> Result<Attempt<T>, Error> {
        let mut tried = HashSet::new();
        'smaller: while !failure.run.never_ended() {
            for trial in failure.trial.smaller() {
                if tried.len() >= SHRINKING_RUNS || !tried.insert(trial.input()) {
                    continue;
                }
                let attempt = self.attempt(&trial)?;
                let is_excused = !trial.open_points().is_empty() && self.excuse(&attempt).is_some();
                if attempt.judgement.is_complete && !is_excused {
                    self.answered
                        .push((trial, attempt.judgement.answers.clone()));
                }
                if attempt.failure(subject) == failure.failure(subject) && !is_excused {
                    failure = attempt;
                    continue 'smaller;
                } else if attempt.run.never_ended() {
                    break 'smaller;
                }
            }
            break;
        }
        Ok(failure)
    }
}
