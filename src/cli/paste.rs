//! Lines at the prompt that are not commands: the exercise's input, and drawings of a board.
//!
//! Most terminals deliver a paste whole, but some deliver it a line at a time, as if it were typed.
//! So lines are gathered until they are complete, or until something else comes.

use std::io::{self, Cursor};

use crate::checkers::{self, Board};
use crate::exercise::{CaseProblem, Cases, is_all_numbers, without_comment};
use crate::session::{BoardName, Edit};
use crate::shell::{Event, IntoStop, Script, Shell, Stop, is_code_label, show_all};
use crate::text::{Input, is_space};

const NAME: &str = "<pasted>";
const NUMBERS_ALONE: &str = "Numbers alone are read as the checkers exercise's input. A square \
                             needs a command before it.";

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
    /// Whether the paste is right so far, and only needs more lines.
    pub(super) fn is_unfinished(&self) -> bool {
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
                    .is_some_and(|line| without_comment(line).trim().parse::<u32>().is_ok());
                let input = Input::new(Cursor::new(self.text.clone()));
                let read = Cases::start(NAME.to_owned(), input, &mut io::sink())
                    .and_then(|(cases, _)| cases.read_all(&mut io::sink()));
                starts_with_count
                    && read.is_err_and(|error| matches!(*error.problem, CaseProblem::EndsEarly(_)))
            }
        }
    }

    /// Puts the drawing on the board, or answers the cases and leaves the last there.
    pub(super) fn apply(self, shell: &mut Shell) -> Result<(), Stop> {
        let (board, name, cases) = match self.kind {
            PasteKind::Drawing => match self.text.parse() {
                // A border and the column numbers may come after the rows have been taken.
                Err(checkers::ParseError::WrongHeight(0)) => return Ok(()),
                board => (
                    board.map_err(IntoStop::failed)?,
                    "the pasted drawing",
                    Vec::new(),
                ),
            },
            PasteKind::Numbers => {
                let explain = |stop: Stop| stop.with_note(NUMBERS_ALONE);
                let read = shell.read_cases(Script::in_memory(NAME, self.text), &mut show_all());
                let cases = read.map_err(explain)?;
                let last = cases
                    .last()
                    .cloned()
                    .ok_or_else(|| explain(ZeroCount.failed()))?;
                (last, "the last pasted case", cases)
            }
        };
        let edit = Edit::SetUp(Box::new(board), name.to_owned());
        let change = shell.workspace.session.edit(edit)?;
        shell.show(Event::Changed(change))?;
        cases
            .iter()
            .try_for_each(|case| shell.answer_case(case, &mut show_all()))
    }
}

/// What marks the commands in a copied transcript. The other lines are our own output.
#[derive(Clone, Copy)]
pub(super) enum Marker {
    Prompt,
    /// `rust>` or `cpp>`. In a transcript that has prompts, such lines are only output.
    Code,
}

impl Marker {
    /// `None` if the text is no transcript.
    pub(super) fn of(text: &str) -> Option<Self> {
        let is_used = |marker: &Self| text.lines().any(|line| marker.command_in(line).is_some());
        [Self::Prompt, Self::Code].into_iter().find(is_used)
    }

    pub(super) fn command_in(self, line: &str) -> Option<&str> {
        let (label, rest) = line.trim_start_matches(is_space).split_once('>')?;
        let label = label.strip_prefix("lesson ").unwrap_or(label);
        let is_marked = match self {
            Self::Prompt => {
                ["", "your guess", "paste"].contains(&label)
                    || label
                        .strip_prefix("checkers ")
                        .is_some_and(|name| !name.contains(' '))
                    || BoardName::ALL.iter().any(|board| board.word() == label)
            }
            Self::Code => is_code_label(label),
        };
        is_marked.then(|| rest.trim_start_matches(is_space))
    }
}
