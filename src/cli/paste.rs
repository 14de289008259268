//! Lines at the prompt that are not commands: the exercise's input, and drawings of a board.
//!
//! Most terminals deliver a paste whole, but some deliver it a line at a time, as if it were typed.
//! So lines are gathered until they are complete, or until something else comes.

use std::io::Cursor;

use crate::checkers::{self, Board};
use crate::console::Console;
use crate::exercise::{ANSWER, CaseError, CaseProblem, Cases, is_all_numbers};
use crate::session::{Call, Position};
use crate::shell::{IntoStop, Mode, Part, Shell, Stop, bad_cases};
use crate::text::{Input, is_space};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PasteKind {
    Numbers,
    Drawing,
}

impl PasteKind {
    pub(super) fn of(line: &str) -> Option<Self> {
        if checkers::is_drawing_line(line) {
            Some(Self::Drawing)
        } else {
            is_all_numbers(line).then_some(Self::Numbers)
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("A count of 0 leaves no case to answer.")]
struct ZeroCount;

pub(super) struct Paste {
    pub(super) kind: PasteKind,
    pub(super) text: String,
}

impl Paste {
    /// Whether it is right so far, and only needs more lines.
    pub(super) fn is_unfinished(&self, console: &Console) -> bool {
        match self.kind {
            PasteKind::Drawing => matches!(
                self.text.parse::<Board>(),
                Err(checkers::ParseError::WrongHeight(1..8))
            ),
            PasteKind::Numbers => {
                let starts_with_count = self
                    .text
                    .lines()
                    .next()
                    .is_some_and(|line| line.trim().parse::<u32>().is_ok());
                let read = self.read_cases(&mut console.silent());
                starts_with_count
                    && read.is_err_and(|error| matches!(*error.problem, CaseProblem::EndsEarly(_)))
            }
        }
    }

    /// Puts the drawing on the board, or answers the cases and leaves the last there.
    pub(super) fn apply(&self, shell: &mut Shell, mode: Mode) -> Result<(), Stop> {
        let (mut boards, name) = match self.kind {
            PasteKind::Drawing => match self.text.parse() {
                // A border and the column numbers may come after the rows have been taken.
                Err(checkers::ParseError::WrongHeight(0)) => return Ok(()),
                board => (vec![board.map_err(IntoStop::failed)?], "the pasted drawing"),
            },
            PasteKind::Numbers => {
                let note = "Numbers alone are read as the checkers exercise's input. A square needs a command before it, such as `knight`, `move` or `add x`.";
                let explain = |stop: Stop| stop.map_failure(|failure| failure.with_note(note));
                let boards = self
                    .read_cases(&mut shell.console)
                    .map_err(|error| explain(bad_cases(error, shell.table)))?;
                if boards.is_empty() {
                    return Err(explain(ZeroCount.failed()));
                }
                (boards, "the last pasted case")
            }
        };
        let answers = boards.iter().filter(|_| self.kind == PasteKind::Numbers);
        let outcome = answers
            .map(|board| Part::line(format!("{ANSWER}{}", board.answer())))
            .collect();
        let Some(board) = boards.pop() else {
            return Ok(());
        };
        shell.atomically(mode, |shell| {
            let name = name.to_owned();
            shell
                .workspace
                .session
                .apply(Call::SetUp(Box::new(Position { board, name })))?;
            shell.follow(outcome, mode).map(drop)
        })
    }

    fn read_cases(&self, console: &mut Console) -> Result<Vec<Board>, CaseError> {
        let input = Input::new(Cursor::new(self.text.clone()));
        Cases::start("<pasted>".to_owned(), input, console)?.read_all(console)
    }
}

/// The rest of a line that was copied along with one of our prompts.
pub(super) fn after_prompt(line: &str) -> Option<&str> {
    let (label, rest) = line.trim_start_matches(is_space).split_once('>')?;
    let label = label.strip_prefix("lesson ").unwrap_or(label);
    let labels = [
        "",
        "knight",
        "boxes",
        "checkers",
        "your guess",
        "paste",
        "rust",
        "cpp",
    ];
    labels
        .contains(&label)
        .then(|| rest.trim_start_matches(is_space))
}
