//! The `run` command: the learner's whole program, on its exercise's board.

use std::rc::Rc;

use super::examine::{Attempt, Examiner};
use super::exercises::checkers::Checkers;
use super::exercises::{boxes, checkers, dialogue::Transcript, knight};
use super::explain::Explain;
use super::habits::Habits;
use super::report::Found;
use super::run_failure::RunFailure;
use super::steps::Check;
use super::trial::{Fault, Plan, Subject};
use crate::console::Role;
use crate::exercise;
use crate::learner::Learner;
use crate::learner::program::{
    self, BadIndex, Ending, Feed, InputWay, Program, Runner, Streams, Variant,
};
use crate::rng::Rng;
use crate::session::BoardName;
use crate::shell::{Caller, Event, Handled, IntoStop, Outcome, Shell, Sink};
use crate::text::shown_lines;

/// The most lines of output that are shown.
const MOST_LINES: usize = 500;
/// The largest drawing that a program is asked for, in characters.
const LARGEST: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("No program is in use. Type `use SOURCE` at the prompt, or run `gridsh --use SOURCE`.")]
    NoProgram,
    #[error("A case needs a king. Add one with `add o ROW COL`.")]
    NoKing,
    #[error("The exercise's input needs a knight. Place one with `knight X Y`.")]
    NoKnight,
    #[error(
        "This board is too large to run a program on: its drawing has over {LARGEST} characters."
    )]
    TooLarge,
}

pub(crate) fn run(shell: &mut Shell, _: &mut dyn Sink, (): ()) -> Handled {
    let focus = shell.workspace.session.focus();
    Learner::with(shell, |learner, shell| {
        match (&mut learner.in_use, &learner.last_check) {
            (Some(program), _) => {
                let mut outcome = program.refresh()?;
                let exercise = program.exercise.unwrap_or(focus);
                outcome.extend(run_on(shell, exercise, program.runner()?)?);
                Ok(outcome)
            }
            (None, Some(given)) if shell.caller() == Caller::User => {
                let check = Check {
                    options: &given.options(focus, &[])?,
                    own_cases: &[],
                    interrupt: &shell.console.interrupt,
                };
                let mut runner = check.prepare(Variant::PLAIN, &mut Found::default())?;
                run_on(shell, check.options.exercise, &mut runner)
            }
            (None, _) => Err(Error::NoProgram.failed()),
        }
    })
}

fn run_on(shell: &Shell, exercise: BoardName, runner: &mut Runner) -> Handled {
    let boards = shell.boards();
    let extent = boards.drawing(exercise).extent();
    let rng = &mut Rng::new(1);
    if extent.width.saturating_mul(extent.height) > LARGEST {
        return Err(Error::TooLarge.failed());
    }
    let shown = match exercise {
        BoardName::Checkers if boards.checkers.king().is_none() => {
            return Err(Error::NoKing.failed());
        }
        BoardName::Checkers => {
            let trial = Checkers(vec![boards.checkers.clone()]);
            show(&trial, &checkers::plan(rng, &[]), runner)
        }
        BoardName::Knight => {
            let (size, at) = (boards.knight.size(), boards.knight.knight());
            let at = at.ok_or_else(|| Error::NoKnight.failed())?;
            let answers = [
                format!("{} {}", size.columns, size.rows),
                format!("{} {}", at.x, at.y),
            ];
            let trial = Transcript::new(&answers, exercise::knight);
            let trial = trial.ok_or_else(|| Error::TooLarge.failed())?;
            show(&trial, &knight::plan(rng), runner)
        }
        BoardName::Boxes => {
            let window = &boards.boxes;
            let answers = [window.height, window.width, window.size, window.edge];
            let trial = Transcript::new(&answers, exercise::boxes);
            let trial = trial.ok_or_else(|| Error::TooLarge.failed())?;
            show(&trial, &boxes::plan(rng), runner)
        }
    };
    let choice = format!(
        "gridsh takes this program to be for the {exercise} exercise, so it gets that board."
    );
    let is_in_focus = exercise == shell.workspace.session.focus();
    let choice = (!is_in_focus).then_some(Event::Line(Role::Faint, choice));
    Ok(choice.into_iter().chain(shown?).collect())
}

fn show<T: Explain>(
    trial: &T,
    plan: &Plan<T>,
    runner: &mut Runner,
) -> Result<Outcome, program::Error> {
    let way = match runner.input_file {
        Some(_) => Examiner::new(runner, plan)?.habits.input_way,
        None => InputWay::default(),
    };
    let run = runner.run(Feed {
        way,
        input: trial.input(),
        streams: Streams::Merged,
        ..Feed::default()
    })?;
    let (ours, theirs): (Vec<_>, Vec<_>) = run
        .output
        .lines()
        .partition(|line| BadIndex::is_from_checks(line));
    let mut outcome = vec![Event::Line(Role::Heading, "The input:".into())];
    outcome.extend(trial.input().lines().map(Event::line));
    outcome.push(Event::Line(Role::Heading, "Your program printed:".into()));
    let most_lines = if run.ending == Ending::Endless {
        MOST_LINES / 25
    } else {
        MOST_LINES
    };
    outcome.extend(
        shown_lines(&theirs.join("\n"), most_lines)
            .into_iter()
            .map(Event::line),
    );
    let index = ours.into_iter().find_map(BadIndex::reported_in);
    outcome.extend(index.map(|index| Event::Line(Role::Warning, index.to_string())));

    let judgement = trial.judge(&run, None, &Habits::default());
    let mut attempt = Attempt {
        trial: trial.clone(),
        run: Rc::new(run),
        judgement,
    };
    let mut habits = Habits::default();
    // Its errors or its own way with words may be all that is wrong, so judge as `check` does.
    if (attempt.fails(Subject::Output) || attempt.fails(Subject::Ending))
        && !attempt.run.ending.was_stopped()
    {
        let mut examiner = Examiner::new(runner, plan)?;
        (attempt, habits) = (examiner.attempt(trial)?, examiner.habits);
    }
    let subjects = [Subject::Output, Subject::Ending, Subject::Wording];
    let Some(subject) = subjects.into_iter().find(|&subject| attempt.fails(subject)) else {
        outcome.push(match attempt.judgement.note {
            Some((_, text)) if attempt.judgement.is_refusal => Event::Line(Role::Warning, text),
            _ => Event::Line(Role::Good, "That is right.".into()),
        });
        return Ok(outcome);
    };
    let heading = RunFailure::of(&attempt, subject, &habits).heading;
    let result = match &attempt.judgement.wrong {
        None => format!("The result is right. {heading}"),
        Some((Fault::WrongAnswer, difference)) => format!(
            "That is wrong. It should be: {}",
            difference.expected.concat()
        ),
        Some((Fault::WrongDrawing, difference)) => {
            format!(
                "That is wrong, first in line {} of the drawing. `print` shows the right one.",
                difference.row() + 1
            )
        }
        Some(_) => format!("That is wrong. {heading}"),
    };
    outcome.push(Event::Line(Role::Warning, result));
    Ok(outcome)
}
