//! Checking a program for the checkers exercise.

use super::positions;
use super::trial::{Difference, Group, Liberties, Liberty, Note, Trial};
use crate::checkers::{Board, Side, Square};
use crate::exercise::{ANSWER, case_file};
use crate::rng::Rng;

/// Learners keep their cases in small fixed arrays.
const CASES_PER_RUN: usize = 20;

pub(super) fn groups(rng: &mut Rng) -> Vec<Group<Checkers>> {
    let group = |name, purpose, boards: Vec<Board>| {
        let (rim, inner): (Vec<_>, Vec<_>) = boards
            .into_iter()
            .partition(|board| !rim_contacts(board).is_empty());
        let runs = inner.chunks(CASES_PER_RUN).chain(rim.chunks(CASES_PER_RUN));
        Group {
            name,
            purpose,
            trials: runs.map(|boards| Checkers(boards.to_vec())).collect(),
        }
    };
    vec![
        group(
            "the sample",
            "the exercise's single and triple jump, and the exact words of an answer.",
            positions::sample(),
        ),
        group(
            "several cases in one run",
            "each case starts from an empty board, so call reset() before it.",
            positions::leftovers(),
        ),
        group(
            "one jump, everywhere",
            "a king jumps in all four directions, and may land on rows and columns 0 to 7 but no further.",
            positions::king_beside_opponent(),
        ),
        group(
            "known traps",
            "only opponents are captured, onto empty squares; the king's own square is emptied; \
             the longest branch counts; captures are put back.",
            positions::traps(),
        ),
        group(
            "crowded boards",
            "with many branches the longest counts, and each must leave the board as it found it.",
            positions::crowded(rng),
        ),
    ]
}

/// The cases of one run. Each has a king.
#[derive(Clone)]
pub(super) struct Checkers(Vec<Board>);

impl Trial for Checkers {
    fn input(&self) -> String {
        case_file(&self.0)
    }

    fn judge(&self, output: &[&str]) -> Result<Option<Note>, Difference> {
        let expected = Vec::from_iter(
            self.0
                .iter()
                .map(|board| format!("{ANSWER}{}", board.answer())),
        );
        let actual = answers(output);
        if actual == expected {
            return Ok(None);
        }
        // With no answer in sight, the last lines may show what was meant for one.
        let last_lines = &output[output.len().saturating_sub(expected.len())..];
        Err(Difference::new(
            &expected,
            if actual.is_empty() {
                last_lines
            } else {
                &actual
            },
        ))
    }

    fn liberties(&self) -> Liberties {
        self.0.iter().flat_map(rim_contacts).collect()
    }

    fn excuse(&self, output: &[&str]) -> Option<Note> {
        let is_excused =
            self.0.len() == 1 && !self.liberties().is_empty() && answers(output).is_empty();
        is_excused.then_some(Note::NoAnswerOnTheRim)
    }

    fn cases(&self) -> Vec<Self> {
        let alone = self.0.iter().map(|board| Self(vec![board.clone()]));
        alone.filter(|_| self.0.len() > 1).collect()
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
fn rim_contacts(board: &Board) -> Liberties {
    let mut contacts = Liberties::new();
    for (index, (_, at)) in board.pieces().enumerate() {
        let (row, col) = (at.row(), at.col());
        let (on_row, on_column) = match index {
            0 => (Liberty::KingOnRow(row), Liberty::KingOnColumn(col)),
            _ => (Liberty::PieceOnRow(row), Liberty::PieceOnColumn(col)),
        };
        contacts.extend(matches!(row, 0 | 7).then_some(on_row));
        contacts.extend(matches!(col, 0 | 7).then_some(on_column));
    }
    contacts
}

/// Every answer, from its phrase to the end of its line. Letter case and spacing are loose here,
/// so that a near miss is shown for what it is.
fn answers<'a>(output: &[&'a str]) -> Vec<&'a str> {
    let phrase = ANSWER.trim_end();
    let answer = |line: &&'a str| {
        let lower = line.to_ascii_lowercase();
        let has_number = |&(at, _): &(usize, _)| {
            let rest = lower[at + phrase.len()..].trim_start_matches([' ', '\t', ':', '=', '-']);
            rest.starts_with(|c: char| c.is_ascii_digit())
        };
        lower
            .match_indices(phrase)
            .find(has_number)
            .map(|(at, _)| &line[at..])
    };
    output.iter().filter_map(answer).collect()
}
