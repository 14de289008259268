//! Checking a program for the checkers exercise.

use super::{answers, positions};
use crate::check::program::Run;
use crate::check::trial::{
    Diagnosis, Difference, Group, Judgement, OpenPoint, OpenPoints, Part, Subject, Trial,
};
use crate::checkers::{Board, Side, Square};
use crate::exercise::{ANSWER, BUGS, case_file};
use crate::rng::Rng;
use crate::session::Edit;

/// Learners keep their cases in small fixed arrays.
const CASES_PER_RUN: usize = 20;
/// What a program says when it refuses a piece.
const REFUSALS: [&str; 8] = [
    "invalid", "error", "must", "range", "illegal", "bound", "not ", "wrong",
];

pub(crate) fn groups(rng: &mut Rng, own_cases: &[Board]) -> Vec<Group<Checkers>> {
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
    let mut groups = vec![
        group("the sample", positions::sample()),
        group("several cases in one run", positions::leftovers()).about(Subject::Leftovers),
        group("one jump, everywhere", inner),
        group("known traps", positions::traps()),
        group("crowded boards", positions::crowded(rng)),
        group("pieces on row or column 0 or 7", rim),
    ];
    groups
        .extend((!own_cases.is_empty()).then(|| group("the cases of --cases", own_cases.to_vec())));
    groups.extend([
        Group::new("the exact words", []).about(Subject::Wording),
        Group::ending(),
    ]);
    groups
}

/// The cases of one run. Each has a king.
#[derive(Clone)]
pub(crate) struct Checkers(Vec<Board>);

impl Trial for Checkers {
    fn input(&self) -> String {
        case_file(&self.0)
    }

    fn judge(&self, output: &[&str], usual: Option<&Judgement>) -> Judgement {
        let right = Vec::from_iter(self.0.iter().map(Board::answer));
        let shape = usual.map_or_else(
            || answers::guess_shape(output, right.len()),
            |usual| usual.shape.clone(),
        );
        let (lines, numbers): (Vec<_>, Vec<_>) =
            answers::find(output, shape.as_deref()).into_iter().unzip();
        let in_words = |numbers: &[u32]| {
            Vec::from_iter(numbers.iter().map(|number| format!("{ANSWER}{number}")))
        };
        let is_complete = numbers.len() >= right.len();
        let is_exact = in_words(&numbers) == lines;
        // Where the words are the program's own, only the numbers are set side by side.
        let difference = if is_exact || !is_complete {
            Difference::new(&in_words(&right), &lines)
        } else {
            Difference::new(&right, &numbers)
        };
        Judgement {
            is_complete,
            wrong: (numbers != right).then_some((Part::Answers, difference)),
            other_words: (is_complete && !is_exact)
                .then(|| Difference::new(&in_words(&numbers), &lines)),
            note: None,
            answers: numbers,
            shape,
        }
    }

    fn open_points(&self) -> OpenPoints {
        self.0.iter().flat_map(rim_contacts).collect()
    }

    /// A program may refuse a piece on the edge, and even ask for another. It may not crash or hang.
    fn excuse(&self, run: &Run, judgement: &Judgement, usual: &Run) -> Option<String> {
        // A word that is in its prompts tells nothing.
        let prompts = usual.output.to_lowercase();
        let news = REFUSALS.iter().filter(|word| !prompts.contains(*word));
        let refusal = |line: &&str| news.clone().any(|word| line.to_lowercase().contains(word));
        let said = run.output.lines().find(refusal);
        let said = if run.has_crashed() || run.never_ended() {
            Some(said.filter(|_| run.ran_out_of_input())?)
        } else if judgement.is_complete {
            Some(said?)
        } else {
            said.or(run.errors.lines().next())
                .or(run.output.lines().last())
        };
        let words = said.map_or("prints nothing".to_owned(), |line| {
            format!(
                "says `{}`",
                String::from_iter(line.trim().chars().take(120))
            )
        });
        Some(format!(
            "For a piece on row or column 0 or 7, your program gives no answer, or not the right one, and {words}. The exercise's text allows that, though its figure has those squares."
        ))
    }

    fn cases(&self) -> Vec<Self> {
        self.0
            .iter()
            .map(|board| Self(vec![board.clone()]))
            .collect()
    }

    fn advice(&self, judgement: &Judgement) -> Option<String> {
        let (board, answer) = (self.0.last()?, judgement.answers.last());
        let (row, col) = board.king()?;
        let landings = board
            .best_route(row, col)
            .ok()?
            .into_iter()
            .map(|jump| format!(" -> {}", jump.to));
        Some(match answer {
            _ if judgement.answers.len() != self.0.len() => {
                "Print one line for each case, with its answer last.".to_owned()
            }
            _ if self.0.len() > 1 => {
                "No case went wrong by itself, so something is left over from one to the next."
                    .to_owned()
            }
            _ if board.answer() == 0 => "The king has no legal jump here.".to_owned(),
            _ => format!(
                "The longest run is ({row}, {col}){}.",
                String::from_iter(landings)
            ),
        })
    }

    fn diagnose(answered: &[(Self, Vec<u32>)]) -> Option<Diagnosis> {
        let fits = |answer_all: &dyn Fn(&[Board]) -> Vec<u32>| {
            answered
                .iter()
                .all(|(trial, given)| answer_all(&trial.0) == *given)
        };
        let bugs = BUGS.iter().filter(|bug| {
            bug.programs().any(|program| {
                fits(&|boards| boards.iter().map(|board| program.answer(board)).collect())
            })
        });
        let mut causes = Vec::from_iter(bugs.map(|bug| Diagnosis {
            habit: bug.habit,
            lesson: bug.lesson,
        }));
        if fits(&answers_with_no_reset) {
            causes.push(Diagnosis {
                habit: "never resets the board between cases",
                lesson: "input",
            });
        }
        causes.pop().filter(|_| causes.is_empty())
    }

    fn calls(&self) -> Vec<Edit> {
        let set_up =
            |board: &Board| Edit::SetUp(Box::new(board.clone()), "the failing case".into());
        Vec::from_iter(self.0.last().map(set_up))
    }

    fn smaller(&self) -> Vec<Self> {
        let boards = &self.0;
        let mut smaller = Vec::new();
        if boards.len() > 1 {
            let (front, back) = boards.split_at(boards.len() / 2);
            smaller.extend([front.to_vec(), back.to_vec()]);
            smaller.extend((0..boards.len()).map(|i| [&boards[..i], &boards[i + 1..]].concat()));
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

    /// If several cases are left after shrinking, it is the last that goes wrong.
    fn picture(&self) -> Option<(&'static str, String)> {
        let title = if self.0.len() == 1 {
            "position"
        } else {
            "the last case"
        };
        self.0.last().map(|board| (title, board.to_string()))
    }

    fn study(&self) -> String {
        let add = |(side, at): (Side, Square)| {
            format!("add {} {} {}; ", side.letter(), at.row(), at.col())
        };
        self.0
            .last()
            .into_iter()
            .flat_map(Board::pieces)
            .map(add)
            .collect::<String>()
            + "trace"
    }
}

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
