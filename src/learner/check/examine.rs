//! Learning a program's habits, and then marking each group by itself.

use std::collections::HashMap;
use std::rc::Rc;

use super::habits::Habits;
use super::progress::ProgressLine;
use super::trial::{Fault, Group, Judgement, NoteKind, OpenPoints, Plan, Subject, Trial};
use crate::learner::program::{Ending, Error, Feed, InputWay, Program, Run};

/// How many of a group's cases are run, when each needs a run to itself.
const LONE_CASES: usize = 30;

/// One run of a trial, judged.
#[derive(Clone)]
pub(super) struct Attempt<T> {
    pub(super) trial: T,
    pub(super) run: Rc<Run>,
    pub(super) judgement: Judgement,
}

impl<T> Attempt<T> {
    fn is_flawless(&self) -> bool {
        let subjects = [Subject::Output, Subject::Wording, Subject::Ending];
        let is_quiet = self.judgement.note.is_none() && self.run.bad_index().is_none();
        is_quiet && !subjects.into_iter().any(|subject| self.fails(subject))
    }

    /// Whether it fails a group that has this subject.
    pub(super) fn fails(&self, subject: Subject) -> bool {
        let judgement = &self.judgement;
        match subject {
            Subject::Example | Subject::Output | Subject::Leftovers => judgement.wrong.is_some(),
            _ if judgement.is_refusal => false,
            Subject::Wording => judgement.other_words.is_some(),
            Subject::Ending => judgement.is_complete && self.run.ending != Ending::Normal,
        }
    }
}

/// A program and its habits. It remembers runs only to save time: no input is run twice.
pub(super) struct Examiner<'a> {
    pub(super) program: &'a mut dyn Program,
    pub(super) habits: Habits,
    /// The runs by their input, whether Enter followed it, and how it was given.
    runs: HashMap<(String, bool, InputWay), Rc<Run>>,
    pub(super) progress: ProgressLine,
}

impl<'a> Examiner<'a> {
    /// Learns the program's habits.
    pub(super) fn new<T: Trial>(
        program: &'a mut dyn Program,
        plan: &Plan<T>,
    ) -> Result<Self, Error> {
        let mut examiner = Self {
            program,
            habits: Habits::default(),
            runs: HashMap::new(),
            progress: ProgressLine::default(),
        };
        examiner.progress.show("....  first runs");
        examiner.learn_input_way(&plan.ordinary[0])?;
        examiner.learn_ending(&plan.ordinary[0])?;
        if !examiner.habits.is_stuck {
            examiner.learn_wording(&plan.ordinary)?;
            examiner.learn_prompt(&plan.ordinary[0])?;
            let leftovers = plan
                .groups
                .iter()
                .filter(|group| group.subject == Subject::Leftovers);
            for trial in leftovers.flat_map(|group| &group.trials) {
                examiner.habits.spoils_next_case |= examiner.is_wrong_only_together(trial)?;
            }
            examiner.habits.finishes |= examiner.habits.spoils_next_case;
        }
        Ok(examiner)
    }

    /// Takes the first way in which the program gives a whole result, right or wrong.
    fn learn_input_way<T: Trial>(&mut self, first: &T) -> Result<(), Error> {
        for &way in self.program.input_ways() {
            self.habits.input_way = way;
            let run = self.run(first)?;
            self.habits.answer_shape = T::answer_shape(&[(first, &run)]);
            let fault = first.judge(&run, None, &self.habits).fault();
            if matches!(fault, None | Some(Fault::WrongAnswer | Fault::WrongDrawing)) {
                return Ok(());
            }
        }
        self.habits.input_way = InputWay::default();
        Ok(())
    }

    fn learn_ending<T: Trial>(&mut self, first: &T) -> Result<(), Error> {
        let run = self.run(first)?;
        self.habits.answer_shape = T::answer_shape(&[(first, &run)]);
        if !first.judge(&run, None, &self.habits).is_complete {
            self.habits.is_stuck = run.ending.was_stopped();
        } else if run.ending != Ending::Normal {
            self.habits.waits_for_enter = true;
            self.habits.waits_for_enter = self.run(first)?.ending == Ending::Normal;
            self.habits.ends_badly = !self.habits.waits_for_enter;
            self.habits.never_ends = self.habits.ends_badly && run.ending.was_stopped();
            self.habits.floods_errors = self.habits.never_ends && !run.errors.is_empty();
        }
        Ok(())
    }

    fn learn_wording<T: Trial>(&mut self, ordinary: &[T]) -> Result<(), Error> {
        let runs: Result<Vec<_>, _> = ordinary.iter().map(|trial| self.run(trial)).collect();
        let runs = runs?;
        let runs: Vec<_> = ordinary.iter().zip(runs.iter().map(Rc::as_ref)).collect();
        self.habits.answer_shape = T::answer_shape(&runs);
        for (trial, run) in runs {
            if trial.judge(run, None, &self.habits).is_complete {
                self.habits.finishes = true;
                self.habits.learn_words(run);
            }
        }
        Ok(())
    }

    fn learn_prompt<T: Trial>(&mut self, first: &T) -> Result<(), Error> {
        if let Some(input) = first.input_before_the_last_prompt() {
            let short = self.program.run(Feed {
                input,
                way: self.habits.input_way,
                is_cut_short: true,
                ..Feed::default()
            })?;
            self.habits.prompt = Some(T::last_prompt(&self.run(first)?.output, &short.output));
        }
        Ok(())
    }

    /// Whether the trial is wrong, though each of its cases is right by itself.
    pub(super) fn is_wrong_only_together<T: Trial>(&mut self, trial: &T) -> Result<bool, Error> {
        if self.attempt(trial)?.judgement.wrong.is_none() {
            return Ok(false);
        }
        for case in trial.cases() {
            if self.attempt(&case)?.judgement.wrong.is_some() {
                return Ok(false);
            }
        }
        Ok(trial.cases().len() > 1)
    }

    /// All the attempts by which this group is marked.
    pub(super) fn attempts<T: Trial>(
        &mut self,
        group: &Group<T>,
        plan: &Plan<T>,
    ) -> Result<Vec<Attempt<T>>, Error> {
        self.progress.show(&format!("....  {}", group.name));
        let mut attempts = Vec::new();
        if let Subject::Wording | Subject::Ending = group.subject {
            for other in plan.groups.iter().filter(|other| !other.trials.is_empty()) {
                attempts.extend(self.attempts(other, plan)?);
            }
            return Ok(attempts);
        }
        // One long run saves time if it is right. If not, it does not count, since it has more
        // cases than a program must be able to hold.
        if let ([first, ..], Some(all)) = (&group.trials[..], T::joined(&group.trials))
            && self.attempt(first)?.is_flawless()
            && self.attempt(&all)?.is_flawless()
        {
            return Ok(vec![self.attempt(&all)?]);
        }
        let mut refused = Vec::new();
        for trial in self.trials_of(group) {
            attempts.extend(self.attempt_or_split(&trial, &mut refused)?);
            // If the exercise's messages are not all there, see whether each bad answer gets any.
            let lacks_messages = |attempt: &Attempt<T>| {
                let is_noted = matches!(attempt.judgement.note, Some((NoteKind::Output, _)));
                is_noted
                    && attempt.judgement.wrong.is_none()
                    && attempt.trial.open_points().is_empty()
            };
            if attempts.last().is_some_and(lacks_messages) {
                for case in trial.cases() {
                    let attempt = self.attempt(&case)?;
                    attempts.extend(attempt.fails(group.subject).then_some(attempt));
                }
            }
            // More wrong answers help to name a bug. More crashes or hangs would only cost time.
            let is_hopeless = |attempt: &Attempt<T>| {
                attempt.judgement.wrong.is_some()
                    && (attempt.judgement.answers.is_empty() || attempt.run.ending.was_stopped())
            };
            if attempts.last().is_some_and(is_hopeless) {
                break;
            }
        }
        Ok(attempts)
    }

    /// If one case spoils the next, that must fail no other group than its own.
    fn trials_of<T: Trial>(&self, group: &Group<T>) -> Vec<T> {
        if !self.habits.spoils_next_case || group.subject != Subject::Output {
            return group.trials.clone();
        }
        let cases: Vec<_> = group.trials.iter().flat_map(Trial::cases).collect();
        let gap = cases.len().div_ceil(LONE_CASES).max(1);
        cases.into_iter().step_by(gap).collect()
    }

    /// A program that refuses one case can lose its place among the rest, so then each is run
    /// alone. A case is left out if it goes as far as one that this group has seen `refused`.
    fn attempt_or_split<T: Trial>(
        &mut self,
        trial: &T,
        refused: &mut Vec<OpenPoints>,
    ) -> Result<Vec<Attempt<T>>, Error> {
        let points = trial.open_points();
        let cases = trial.cases();
        if cases.len() <= 1 && refused.iter().any(|earlier| earlier.is_subset(&points)) {
            return Ok(Vec::new());
        }
        let whole = self.attempt(trial)?;
        let is_refusal = whole.judgement.is_refusal;
        let has_kept_its_place =
            whole.judgement.wrong.is_none() || (whole.judgement.is_complete && !is_refusal);
        if cases.len() <= 1 || points.is_empty() || has_kept_its_place {
            refused.extend(is_refusal.then_some(points));
            return Ok(vec![whole]);
        }
        let mut parts = Vec::new();
        for case in cases {
            parts.extend(self.attempt_or_split(&case, refused)?);
            if parts
                .last()
                .is_some_and(|part| part.judgement.wrong.is_some())
            {
                return Ok(parts);
            }
        }
        Ok(if refused.is_empty() {
            vec![whole]
        } else {
            parts
        })
    }

    pub(super) fn attempt<T: Trial>(&mut self, trial: &T) -> Result<Attempt<T>, Error> {
        let run = self.run(trial)?;
        let mut judgement = trial.judge(&run, None, &self.habits);
        if let Some(control) = trial
            .control()
            .filter(|_| judgement.wrong.is_some() || judgement.note.is_some())
        {
            judgement = trial.judge(&run, Some(&*self.run(&control)?), &self.habits);
        }
        Ok(Attempt {
            trial: trial.clone(),
            run,
            judgement,
        })
    }

    fn run<T: Trial>(&mut self, trial: &T) -> Result<Rc<Run>, Error> {
        let key = (
            trial.input(),
            self.habits.waits_for_enter,
            self.habits.input_way,
        );
        if let Some(run) = self.runs.get(&key) {
            return Ok(Rc::clone(run));
        }
        let is_right = |run: &Run| {
            let judgement = trial.judge(run, None, &self.habits);
            let is_whole = judgement.is_complete && !judgement.is_short;
            is_whole && judgement.wrong.is_none() && !judgement.is_refusal
        };
        let run = Rc::new(self.program.run(Feed {
            input: key.0.clone(),
            adds_enter: key.1,
            way: key.2,
            is_enough: self.habits.never_ends.then_some(&is_right),
            ..Feed::default()
        })?);
        self.runs.insert(key, Rc::clone(&run));
        Ok(run)
    }
}
