//! From the attempts of each group to its row in the report.

use super::examine::{Attempt, Examiner};
use super::explain::{Explain, explain};
use super::report::{GroupResult, Note, Report, Row};
use super::run_failure::RunFailure;
use super::trial::{Group, Plan, Subject};
use crate::learner::program::{Error, Program};

const WAITS_FOR_ENTER: &str =
    "Your program waits for Enter at its end, so it was given one more line.";

/// Marks every group, and only then explains one failure, so explaining cannot change a mark.
pub(super) fn mark<T: Explain>(
    program: &mut dyn Program,
    plan: &Plan<T>,
    is_strict: bool,
) -> Result<Report, Error> {
    let examiner = &mut Examiner::new(program, plan)?;
    let (mut rows, mut failures, mut all) = (Vec::new(), Vec::new(), Vec::new());
    for (index, group) in plan.groups.iter().enumerate() {
        let has_first_trial = |trial: &T| trial.input() == plan.ordinary[0].input();
        if examiner.habits.is_stuck && !group.trials.iter().any(has_first_trial) {
            rows.push(Row::new(group.name, GroupResult::NotRun));
            continue;
        }
        let attempts = examiner.attempts(group, plan)?;
        let notes = notes(group, &attempts, examiner)?;
        let failure = attempts.iter().find(|attempt| attempt.fails(group.subject));
        let result = match failure {
            Some(failure) => GroupResult::Failed {
                phrase: RunFailure::of(failure, group.subject, &examiner.habits).phrase(failure),
                input: failure.trial.shown_input(),
            },
            None if group.trials.is_empty()
                && !attempts.iter().any(|it| it.judgement.is_complete) =>
            {
                GroupResult::NotSeen
            }
            None if is_strict && !notes.is_empty() => GroupResult::Noted,
            None => GroupResult::Passed,
        };
        rows.push(Row {
            name: group.name,
            result,
            notes,
        });
        failures.extend(failure.map(|failure| (index, group.subject, failure.clone())));
        if !group.trials.is_empty() {
            all.extend(attempts);
        }
    }

    // While one case spoils the next, no other failure can be trusted to be what it seems.
    let spoils = examiner.habits.spoils_next_case;
    let first = failures
        .into_iter()
        .min_by_key(|&(_, subject, _)| !(spoils && subject == Subject::Leftovers));
    let explained = first.map(|(index, subject, failure)| {
        Ok::<_, Error>((index, explain(examiner, failure, subject, &all)?))
    });
    Ok(Report {
        rows,
        explained: explained.transpose()?,
        ..Report::default()
    })
}

/// The group's first note about its output, and its first index out of range.
fn notes<T: Explain>(
    group: &Group<T>,
    attempts: &[Attempt<T>],
    examiner: &mut Examiner<'_>,
) -> Result<Vec<Note>, Error> {
    let note = |text: String, trial: &T| Note {
        text,
        input: trial.input(),
    };
    if group.trials.is_empty() {
        let waits = group.subject == Subject::Ending && examiner.habits.waits_for_enter;
        let first = attempts.first().filter(|_| waits);
        return Ok(Vec::from_iter(
            first.map(|it| note(WAITS_FOR_ENTER.into(), &it.trial)),
        ));
    }
    let mut passed = attempts.iter().filter(|it| it.judgement.wrong.is_none());
    let mut notes =
        Vec::from_iter(passed.find_map(|it| Some(note(it.judgement.note.clone()?, &it.trial))));
    if let Some((whole, index)) = attempts
        .iter()
        .find_map(|it| Some((it, it.run.bad_index()?)))
    {
        let mut found = note(index.to_string(), &whole.trial);
        // One case is easier to study than twenty.
        for case in whole
            .trial
            .cases()
            .iter()
            .filter(|_| !whole.run.never_ended())
        {
            if let Some(index) = examiner.attempt(case)?.run.bad_index() {
                found = note(index.to_string(), case);
                break;
            }
        }
        notes.push(found);
    }
    Ok(notes)
}
