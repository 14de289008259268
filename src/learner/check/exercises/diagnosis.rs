//! Explaining a checkers program's wrong answer: the rule that its case tests, and any known bug
//! that gives the same answers.

use super::checkers::{CASES_PER_RUN, Checkers};
use crate::checkers::{Board, Side};
use crate::exercise::{ANSWER, BUGS};
use crate::learner::check::examine::{Attempt, Examiner};
use crate::learner::check::explain::{Explain, Findings, shrink};
use crate::learner::check::trial::{Fault, Judgement, Subject};
use crate::learner::program::{Ending, Error};
use crate::learner::rules::{IMAGES, RuleCase, rule_cases};
use crate::session::{BoardName, Edit};

const LEFT_OVER: &str =
    "Each of these cases is right by itself. Is something left over from one case to the next?";
const NO_RESET: &str = "Its answers are those of a program that keeps the pieces of earlier cases. See `gridsh learn input`.";

impl Explain for Checkers {
    const EXERCISE: BoardName = BoardName::Checkers;

    fn investigate(
        examiner: &mut Examiner<'_>,
        failure: Attempt<Self>,
        seen: &[Attempt<Self>],
    ) -> Result<Findings<Self>, Error> {
        let is_wrong =
            |attempt: &Attempt<Self>| attempt.judgement.fault() == Some(Fault::WrongAnswer);
        let mut seen = seen.to_vec();
        // A crash or a hang is better shown as it is, and a leftover breaks rules that it keeps.
        let tries_rules = is_wrong(&failure) && !examiner.habits.spoils_next_case;
        let broken = if tries_rules {
            first_failing_rule(examiner)?
        } else {
            None
        };
        let (failure, rule) = match broken {
            Some((attempt, case)) => match simpler_failure(examiner, case)? {
                Some(simpler) => (shrink(examiner, simpler, Subject::Output)?, None),
                None => (attempt, Some(case.rule.sentence())),
            },
            None => (shrink(examiner, failure, Subject::Output)?, None),
        };
        seen.push(failure.clone());
        seen.retain(|attempt| {
            attempt.judgement.answers.len() == attempt.trial.0.len()
                && !attempt.judgement.is_refusal
        });
        let mut cause = matching_bug(&seen).filter(|_| is_wrong(&failure));
        let ends_early = failure.run.ending == Ending::Normal && !is_wrong(&failure);
        // Nothing can be left over for the first case.
        let starts_right =
            failure.judgement.answers.first() == failure.trial.right_answers().first();
        if cause.is_none()
            && starts_right
            && !ends_early
            && !failure.run.ending.was_stopped()
            && examiner.is_wrong_only_together(&failure.trial)?
        {
            cause = Some(LEFT_OVER.to_owned());
        }
        Ok(Findings {
            failure,
            rule,
            cause,
        })
    }

    fn smaller(&self, judgement: &Judgement) -> Vec<Self> {
        let boards = &self.0;
        let mut smaller = Vec::new();
        if boards.len() > 1 {
            let pairs = judgement.answers.iter().zip(self.right_answers());
            let suspect = boards.get(pairs.take_while(|(given, right)| *given == right).count());
            smaller.extend(suspect.map(|board| vec![board.clone()]));
            let (front, back) = boards.split_at(boards.len() / 2);
            smaller.extend([front.to_vec(), back.to_vec()]);
            smaller
                .extend((0..boards.len()).map(|gap| [&boards[..gap], &boards[gap + 1..]].concat()));
        }
        for (index, board) in boards.iter().enumerate() {
            for (_, at) in board.pieces().skip(1) {
                let mut boards = boards.clone();
                if boards[index].remove_checker(at.row(), at.col()).is_ok() {
                    smaller.push(boards);
                }
            }
        }
        smaller.into_iter().map(Self).collect()
    }

    fn picture(&self) -> Option<(&'static str, String)> {
        let title = if self.0.len() == 1 {
            "position"
        } else {
            "the last case"
        };
        self.0.last().map(|board| (title, board.to_string()))
    }

    fn advice(&self, judgement: &Judgement, ending: Ending) -> Option<String> {
        match (judgement.fault()?, &self.0[..]) {
            (Fault::WrongAnswer, [board]) => Some(longest_run(board)),
            (Fault::WrongAnswer, _) => None,
            _ if ending != Ending::Normal => None,
            _ => Some(format!(
                "Print one line for each case, as in `{ANSWER}{}`.",
                self.0[0].answer()
            )),
        }
    }

    fn commands_to_reproduce(&self) -> Option<(String, Vec<Edit>)> {
        // The shell's board holds one case, so it cannot show a failure that needs several.
        self.0
            .first()
            .filter(|_| self.0.len() == 1)
            .map(commands_to_reproduce)
    }
}

/// The commands that trace this position, and the edit that puts it on the board.
pub(crate) fn commands_to_reproduce(board: &Board) -> (String, Vec<Edit>) {
    let mut words = "add".to_owned();
    let mut last_side = None::<Side>;
    for (side, at) in board.pieces() {
        if last_side.replace(side) != Some(side) {
            words += &format!(" {}", side.letter());
        }
        words += &format!(" {} {}", at.row(), at.col());
    }
    let edit = Edit::SetUp(Box::new(board.clone()), "the failing case".into());
    (words + "; trace", vec![edit])
}

pub(crate) fn longest_run(board: &Board) -> String {
    let route = board
        .king()
        .and_then(|(row, col)| board.best_route(row, col).ok());
    match &route.unwrap_or_default()[..] {
        [] => "The king has no legal jump here.".to_owned(),
        route => {
            let landings = route.iter().map(|jump| format!(" -> {}", jump.to));
            format!(
                "The longest run is {}{}.",
                route[0].from,
                landings.collect::<String>()
            )
        }
    }
}

/// The first case of the rules that is wrong even when it is run by itself.
fn first_failing_rule(
    examiner: &mut Examiner<'_>,
) -> Result<Option<(Attempt<Checkers>, &'static RuleCase)>, Error> {
    let cases = rule_cases();
    // Running every case by itself would take too long, so runs of many cases find the suspects.
    let (inner, edge) = cases.split_at(cases.len() - IMAGES);
    let mut start = 0;
    for batch in inner.chunks(CASES_PER_RUN).chain([edge]) {
        let trial = Checkers(batch.iter().map(|case| case.board.clone()).collect());
        let (given, right) = (
            examiner.attempt(&trial)?.judgement.answers,
            trial.right_answers(),
        );
        for place in (0..batch.len()).filter(|&place| given.get(place) != right.get(place)) {
            // A simpler rule may be right among others, and wrong as the first case of a run.
            let suspect = start + place;
            for case in cases[suspect % IMAGES..=suspect].iter().step_by(IMAGES) {
                let attempt = examiner.attempt(&Checkers(vec![case.board.clone()]))?;
                if attempt.judgement.wrong.is_some() {
                    return Ok(Some((attempt, case)));
                }
            }
        }
        start += batch.len();
    }
    Ok(None)
}

fn simpler_failure(
    examiner: &mut Examiner<'_>,
    case: &RuleCase,
) -> Result<Option<Attempt<Checkers>>, Error> {
    for board in case.simpler() {
        let attempt = examiner.attempt(&Checkers(vec![board]))?;
        if attempt.judgement.wrong.is_some() {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

/// A sentence about the one known bug that gives exactly the answers that were seen.
fn matching_bug(seen: &[Attempt<Checkers>]) -> Option<String> {
    let fits = |answer_all: &dyn Fn(&[Board]) -> Vec<u32>| {
        seen.iter().all(|attempt| {
            answer_all(&attempt.trial.0)
                .into_iter()
                .map(i64::from)
                .eq(attempt.judgement.answers.iter().copied())
        })
    };
    let bugs = BUGS.iter().filter(|bug| {
        bug.programs().any(|program| {
            fits(&|boards| boards.iter().map(|board| program.answer(board)).collect())
        })
    });
    let mut causes: Vec<_> = bugs
        .map(|bug| {
            format!(
                "Its answers are those of a search that {}. See `gridsh learn {}`.",
                bug.effect, bug.lesson
            )
        })
        .collect();
    causes.extend(fits(&answers_with_no_reset).then(|| NO_RESET.to_owned()));
    causes.pop().filter(|_| causes.is_empty())
}

/// The answers if each case's pieces are written over those that the one before left.
pub(crate) fn answers_with_no_reset(cases: &[Board]) -> Vec<u32> {
    let mut board = Board::new();
    let answer = |case: &Board| {
        for (side, at) in case.pieces() {
            // The square may be empty, and then cannot be taken.
            let _ = board.remove_checker(at.row(), at.col());
            let _ = board.add_checker(side.letter(), at.row(), at.col());
        }
        case.king()
            .and_then(|(row, col)| board.num_jumps(row, col).ok())
            .unwrap_or(0)
    };
    cases.iter().map(answer).collect()
}
