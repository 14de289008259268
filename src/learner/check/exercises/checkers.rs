//! The trials of the checkers exercise, and how its output is judged.

use std::cmp::Ordering;

use super::{answers, positions};
use crate::checkers::Board;
use crate::exercise::{ANSWER, case_file};
use crate::learner::check::habits::{AnswerShape, Habits};
use crate::learner::check::trial::{
    Difference, Fault, Group, Judgement, NoteKind, OpenPoint, OpenPoints, Plan, Subject, Trial,
};
use crate::learner::program::{Ending, Run};
use crate::learner::rules::rule_cases;
use crate::rng::Rng;

/// Learners keep their cases in small fixed arrays.
pub(super) const CASES_PER_RUN: usize = 20;

pub(crate) fn plan(rng: &mut Rng, own_cases: &[Board]) -> Plan<Checkers> {
    let split = |boards: Vec<Board>| -> (Vec<_>, Vec<_>) {
        boards
            .into_iter()
            .partition(|board| rim_contacts(board).is_empty())
    };
    let group = |name, boards: Vec<Board>| {
        let (inner, rim) = split(boards);
        let runs = inner.chunks(CASES_PER_RUN).chain(rim.chunks(CASES_PER_RUN));
        Group::new(name, runs.map(|boards| Checkers(boards.to_vec())))
    };
    let (inner, rim) = split(positions::king_beside_opponent());
    let (rules, rules_on_the_rim) =
        split(rule_cases().iter().map(|case| case.board.clone()).collect());
    let mut groups = vec![
        group("the sample", positions::sample()).about(Subject::Example),
        group("several cases in one run", positions::leftovers()).about(Subject::Leftovers),
        group("one jump, everywhere", inner),
        group("known traps", [rules, positions::traps()].concat()),
        group("crowded boards", positions::crowded(rng)),
    ];
    let ordinary = groups.iter().map(|group| group.trials[0].clone()).collect();
    groups.push(group(
        "pieces on row or column 0 or 7",
        [rim, positions::blocked_on_the_edge(), rules_on_the_rim].concat(),
    ));
    if !own_cases.is_empty() {
        groups.push(group("the cases of --cases", own_cases.to_vec()));
    }
    groups.push(Group::new("the exact words", []).about(Subject::Wording));
    groups.push(Group::ending());
    Plan { ordinary, groups }
}

/// The cases of one run. Each has a king.
#[derive(Clone)]
pub(crate) struct Checkers(pub(crate) Vec<Board>);

impl Checkers {
    pub(crate) fn right_answers(&self) -> Vec<i64> {
        self.0.iter().map(|board| board.answer().into()).collect()
    }
}

impl Trial for Checkers {
    fn input(&self) -> String {
        case_file(&self.0)
    }

    fn judge(&self, run: &Run, _: Option<&Run>, habits: &Habits) -> Judgement {
        let right = self.right_answers();
        let mut found = answers::find(&run.lines(), habits.answer_shape.as_ref());
        // What a loop prints after the last case is judged only by the group about the ending.
        if run.ending.was_stopped() {
            found.truncate(right.len());
        }
        let (lines, printed): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        let answers: Vec<_> = printed.iter().map(|number| number.value()).collect();
        let printed: Vec<_> = printed.iter().map(|number| number.0).collect();
        let in_words = |numbers: &[i64]| {
            let lines = numbers.iter().map(|jumps| format!("{ANSWER}{jumps}"));
            lines.collect::<Vec<_>>()
        };
        let is_complete = answers.len() >= right.len();
        let is_exact = in_words(&answers) == lines;
        let fault = match answers.len().cmp(&right.len()) {
            Ordering::Less => Some(Fault::MissingAnswer),
            Ordering::Greater => Some(Fault::ExtraAnswer),
            Ordering::Equal => (answers != right).then_some(Fault::WrongAnswer),
        };
        let difference = Difference::new(&in_words(&right), &lines);
        let mut judgement = Judgement {
            is_complete,
            other_words: (is_complete && !is_exact).then(|| difference.clone()),
            // Where the words are the program's own, only the numbers are set side by side.
            wrong: fault.map(|fault| {
                (
                    fault,
                    if is_exact {
                        difference
                    } else {
                        Difference::new(&right, &printed)
                    },
                )
            }),
            answers,
            ..Judgement::default()
        };
        if fault.is_some() && !self.open_points().is_empty() {
            judgement.note = refusal(run, is_complete, habits).map(|text| (NoteKind::Output, text));
            judgement.is_refusal = judgement.note.is_some();
            // Among several cases, another than the refused one may be wrong.
            judgement
                .wrong
                .take_if(|_| judgement.is_refusal && self.0.len() == 1);
        }
        judgement
    }

    fn open_points(&self) -> OpenPoints {
        self.0.iter().flat_map(rim_contacts).collect()
    }

    fn cases(&self) -> Vec<Self> {
        self.0
            .iter()
            .map(|board| Self(vec![board.clone()]))
            .collect()
    }

    fn joined(trials: &[Self]) -> Option<Self> {
        Some(Self(trials.iter().flat_map(|run| run.0.clone()).collect()))
    }

    fn answer_shape(runs: &[(&Self, &Run)]) -> Option<AnswerShape> {
        let runs = runs
            .iter()
            .map(|(trial, run)| (run.lines(), trial.right_answers()));
        answers::guess_shape(&runs.collect::<Vec<_>>())
    }
}

/// The note for a program that refuses a piece on the edge. A refusal is a message that no other case
/// gets, or a clean end with no answer. The program may ask for another piece, but not crash or hang.
fn refusal(run: &Run, has_answered: bool, habits: &Habits) -> Option<String> {
    let message = habits.message_in(run);
    let is_orderly = !(run.has_crashed() || run.ending.was_stopped())
        || run.ran_out_of_input()
        || (has_answered && habits.ends_badly);
    let deed = match message {
        _ if !habits.finishes => return None,
        Some(line) if is_orderly => format!(
            "says `{}`, and gives no answer or not the right one",
            line.trim().chars().take(120).collect::<String>()
        ),
        None if run.ending == Ending::Normal && !has_answered => "gives no answer".to_owned(),
        _ => return None,
    };
    Some(format!(
        "Given a piece on row or column 0 or 7, your program {deed}. {EDGE_IS_OPEN}"
    ))
}

pub(crate) const EDGE_IS_OPEN: &str =
    "The exercise's text allows that, though its figure has those squares.";

/// Which edges the king stands on, and which the other pieces. The exercise's text gives pieces
/// only on rows and columns 1 to 6.
fn rim_contacts(board: &Board) -> OpenPoints {
    let mut contacts = OpenPoints::new();
    for (index, (_, at)) in board.pieces().enumerate() {
        let (row, col) = (at.row(), at.col());
        let (on_row, on_column) = match index {
            0 => (OpenPoint::KingOnRow(row), OpenPoint::KingOnColumn(col)),
            _ => (OpenPoint::PieceOnRow(row), OpenPoint::PieceOnColumn(col)),
        };
        contacts.extend(matches!(row, 0 | 7).then_some(on_row));
        contacts.extend(matches!(col, 0 | 7).then_some(on_column));
    }
    contacts
}
