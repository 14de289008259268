//! Marking the groups that run the whole program.

use super::examine::{Attempt, Examiner};
use super::explain::{Explain, Findings, explain, shrink};
use super::marks::{Marked, Marker};
use super::report::{Explanation, GroupResult, Note};
use super::run_failure::RunFailure;
use super::trial::{Group, NoteKind, Plan, Subject};
use crate::learner::program::{Error, Program};

const WAITS_FOR_ENTER: &str =
    "Your program waits for Enter at its end, so it was given one more line.";

pub(super) struct ProgramMarker<'a, T> {
    examiner: Examiner<'a>,
    plan: &'a Plan<T>,
    /// The attempts of the groups that have been marked.
    seen: Vec<Attempt<T>>,
    pub(super) inquiry: Inquiry<'a, T>,
}

/// How far a failure of the whole program is looked into.
pub(super) enum Inquiry<'a, T> {
    /// As far as the rule that its case tests, and a known bug with the same answers.
    Whole,
    /// The failure is not explained, because the class has one of its own.
    None,
    /// The class is right, so the input is only made smaller. The function then looks at `main`.
    Main(LookAtMain<'a, T>),
}

type LookAtMain<'a, T> = &'a mut dyn FnMut(&mut Explanation, &Attempt<T>) -> Result<(), Error>;

impl<'a, T: Explain> ProgramMarker<'a, T> {
    pub(super) fn new(program: &'a mut dyn Program, plan: &'a Plan<T>) -> Result<Self, Error> {
        Ok(Self {
            examiner: Examiner::new(program, plan)?,
            plan,
            seen: Vec::new(),
            inquiry: Inquiry::Whole,
        })
    }

    /// The group's first note about its output, and its first index out of range.
    fn notes(&mut self, group: &Group<T>, attempts: &[Attempt<T>]) -> Result<Vec<Note>, Error> {
        let note = |kind, text: String, trial: &T| Note {
            kind,
            text,
            input: trial.input(),
        };
        if group.trials.is_empty() {
            let waits = group.subject == Subject::Ending && self.examiner.habits.waits_for_enter;
            let first = attempts.first().filter(|_| waits);
            let waiting =
                first.map(|attempt| note(NoteKind::Output, WAITS_FOR_ENTER.into(), &attempt.trial));
            return Ok(waiting.into_iter().collect());
        }
        let passed = attempts
            .iter()
            .filter(|attempt| attempt.judgement.wrong.is_none());
        let noted = passed.filter_map(|attempt| {
            let (kind, text) = attempt.judgement.note.clone()?;
            Some(note(kind, text, &attempt.trial))
        });
        let mut notes = Vec::new();
        notes.extend(noted.min_by_key(|note| note.kind == NoteKind::AsTheTextAsks));
        if let Some(whole) = attempts
            .iter()
            .find(|attempt| attempt.run.bad_index().is_some())
        {
            // One case is easier to study than twenty.
            let mut cases = whole.trial.cases();
            cases.retain(|_| !whole.run.ending.was_stopped());
            for trial in cases.iter().chain([&whole.trial]) {
                if let Some(index) = self.examiner.attempt(trial)?.run.bad_index() {
                    notes.push(note(NoteKind::BadIndex, index.to_string(), trial));
                    break;
                }
            }
        }
        Ok(notes)
    }
}

impl<T: Explain> Marker for ProgramMarker<'_, T> {
    type Failure = (Subject, Attempt<T>);

    fn names(&self) -> Vec<&'static str> {
        self.plan.names()
    }

    fn mark(&mut self, index: usize) -> Result<Marked<Self::Failure>, Error> {
        let group = &self.plan.groups[index];
        let has_first_trial = |trial: &T| trial.input() == self.plan.ordinary[0].input();
        let is_run = !self.examiner.habits.is_stuck || group.trials.iter().any(has_first_trial);
        let attempts = match is_run {
            true => self.examiner.attempts(group, self.plan)?,
            false => Vec::new(),
        };
        let notes = self.notes(group, &attempts)?;
        let failure = attempts.iter().find(|attempt| attempt.fails(group.subject));
        let has_seen_output = attempts.iter().any(|attempt| attempt.judgement.is_complete);
        let result = match failure {
            Some(attempt) => GroupResult::Failed {
                phrase: RunFailure::of(attempt, group.subject, &self.examiner.habits).phrase,
                input: attempt.trial.shown_input(),
            },
            None if !is_run => GroupResult::NotRun,
            None if group.trials.is_empty() && !has_seen_output => GroupResult::NotSeen,
            None => GroupResult::Passed,
        };
        let failure = failure.map(|failure| (group.subject, failure.clone()));
        if !group.trials.is_empty() {
            self.seen.extend(attempts);
        }
        Ok(Marked {
            result,
            notes,
            failure,
        })
    }

    /// While one case spoils the next, no other failure can be trusted to be what it seems.
    fn comes_first(&self, (subject, _): &Self::Failure) -> bool {
        self.examiner.habits.spoils_next_case && *subject == Subject::Leftovers
    }

    fn explain(&mut self, (subject, failure): Self::Failure) -> Result<Explanation, Error> {
        let examiner = &mut self.examiner;
        examiner.progress.show("....  looking for a smaller input");
        let findings = match (&self.inquiry, subject) {
            (Inquiry::None, _) => return Ok(Explanation::default()),
            (Inquiry::Main(_), _) | (_, Subject::Wording | Subject::Ending) => {
                Findings::of(shrink(examiner, failure, subject)?)
            }
            (Inquiry::Whole, _) => T::investigate(examiner, failure, &self.seen)?,
        };
        let mut explanation = explain(examiner, &findings, subject)?;
        if let Inquiry::Main(look_at_main) = &mut self.inquiry {
            look_at_main(&mut explanation, &findings.failure)?;
        }
        Ok(explanation)
    }
}
