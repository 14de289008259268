//! The exercise's input format: a count of cases, then for each the numbers of your pieces and
//! the opponent's, and a row and a column for every piece.

use std::collections::VecDeque;
use std::io::{self, Write};

use super::case_error::NumberedTitle;
use super::numbers::Numbers;
use super::{CaseError, CaseProblem};
use crate::checkers::{Board, Error, Side};
use crate::text::{Input, Integer, Quoted, counted};

/// How the exercise words an answer, up to the number.
pub(crate) const ANSWER: &str = "the number of jumps is ";

/// If the count is lost, the first case's number of pieces is read in its place. A board holds no
/// more than this.
const MOST_PIECES: u64 = 64;

/// Reads cases one at a time, in constant memory. Its methods flush `out` before they wait.
pub(crate) struct Cases {
    pub(crate) name: String,
    /// How many cases the file promises.
    pub(crate) count: u64,
    numbers: Numbers,
    begun: u64,
    numbered_title: Option<NumberedTitle>,
    /// The cases that have been read, and not yet asked for.
    ahead: VecDeque<Board>,
}

impl Cases {
    /// Reads up to the first case. A title before it is skipped, with the warning that is returned.
    pub(crate) fn start(
        name: String,
        input: Input,
        out: &mut dyn Write,
    ) -> Result<(Self, Option<String>), CaseError> {
        let mut cases = Self {
            name,
            count: 0,
            numbers: Numbers::new(input),
            begun: 0,
            numbered_title: None,
            ahead: VecDeque::new(),
        };
        let warning = cases
            .read_count(out)
            .map_err(|problem| cases.locate(problem))?;
        if cases.numbered_title.is_some() {
            cases.read_ahead(out)?;
        }
        Ok((cases, warning))
    }

    /// Finds out, before any case is answered, whether the real count was skipped with the title.
    /// A whole file has an odd number of numbers, so the rest would end early or have some left.
    fn read_ahead(&mut self, out: &mut dyn Write) -> Result<(), CaseError> {
        for _ in 0..self.count.min(MOST_PIECES) {
            let mut board = Board::new();
            let read = self.read_case(&mut board, out);
            read.map_err(|problem| self.locate(problem))?;
            self.ahead.push_back(board);
        }
        // Cases that are typed have no end to wait for.
        if self.begun == self.count && self.numbers.has_one_ready() {
            self.finish(out)?;
        }
        Ok(())
    }

    /// Replaces the pieces on `board` with the next case's.
    pub(crate) fn read(&mut self, board: &mut Board, out: &mut dyn Write) -> Result<(), CaseError> {
        if let Some(next) = self.ahead.pop_front() {
            *board = next;
            return Ok(());
        }
        self.read_case(board, out)
            .map_err(|problem| self.locate(problem))
    }

    /// The case with this number, counted from 1. After a title with a number in it, the later cases
    /// must be whole too.
    pub(crate) fn read_one(mut self, number: u64, out: &mut dyn Write) -> Result<Board, CaseError> {
        let mut board = Board::new();
        (0..number).try_for_each(|_| self.read(&mut board, out))?;
        if self.numbered_title.is_some() {
            (number..self.count).try_for_each(|_| self.read(&mut Board::new(), out))?;
            self.finish(out)?;
        }
        Ok(board)
    }

    /// Every case, and the warning of [`finish`](Self::finish).
    pub(crate) fn read_all(
        mut self,
        out: &mut dyn Write,
    ) -> Result<(Vec<Board>, Option<String>), CaseError> {
        let mut board = Board::new();
        let mut boards = Vec::new();
        for _ in 0..self.count {
            self.read(&mut board, out)?;
            boards.push(board.clone());
        }
        Ok((boards, self.finish(out)?))
    }

    /// Returns a warning if anything but comments follows the last case. After a title with a
    /// number in it, one more number is an error.
    pub(crate) fn finish(&mut self, out: &mut dyn Write) -> Result<Option<String>, CaseError> {
        match self.numbers.next(out) {
            Ok(None) => Ok(None),
            Ok(Some(_)) if self.numbered_title.is_some() => Err(CaseError {
                case: None,
                ..self.locate(CaseProblem::MoreNumbers(self.count))
            }),
            Ok(Some(_)) | Err(CaseProblem::Word(_) | CaseProblem::NotUtf8) => {
                let name = &self.name;
                let line = self.numbers.last_word_line();
                let count = counted(self.count, "case");
                Ok(Some(format!(
                    "{name}:{line}: warning: The count promised {count}, so the rest is ignored."
                )))
            }
            Err(problem) => Err(self.locate(problem)),
        }
    }

    fn read_count(&mut self, out: &mut dyn Write) -> Result<Option<String>, CaseProblem> {
        let title = self.numbers.skip_title(out)?;
        self.numbered_title = title.as_ref().and_then(|title| title.numbered.clone());
        let Some(count) = self.numbers.next(out)? else {
            return Err(CaseProblem::NoCount(title.map(|title| title.text)));
        };
        self.count = count.fit().ok_or(CaseProblem::NegativeCount)?;
        Ok(title.map(|title| {
            let name = &self.name;
            let first = title.first_line;
            let text = Quoted::new(&title.text);
            let extent =
                (title.last_line > first).then(|| format!(", down to line {}", title.last_line));
            let extent = extent.unwrap_or_default();
            format!("{name}:{first}: warning: Skipped the title {text}{extent}.")
        }))
    }

    fn read_case(&mut self, board: &mut Board, out: &mut dyn Write) -> Result<(), CaseProblem> {
        self.begun += 1;
        board.reset();
        let own: u64 = self.number(out)?.fit().ok_or(CaseProblem::NegativeCount)?;
        if own == 0 {
            return Err(CaseProblem::NoKing);
        }
        let opponents = self.number(out)?.fit().ok_or(CaseProblem::NegativeCount)?;
        for (side, pieces) in [(Side::Own, own), (Side::Opponent, opponents)] {
            for _ in 0..pieces {
                let row = self.number(out)?.fit().ok_or(Error::RowOffBoard)?;
                let col = self.number(out)?.fit().ok_or(Error::ColumnOffBoard)?;
                board.add_checker(side.letter(), row, col)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn number(&mut self, out: &mut dyn Write) -> Result<Integer, CaseProblem> {
        match self.numbers.next(out)? {
            Some(number) => Ok(number),
            None => Err(CaseProblem::EndsEarly(self.count)),
        }
    }

    fn locate(&self, problem: CaseProblem) -> CaseError {
        CaseError {
            name: self.name.clone(),
            line: self.numbers.last_word_line(),
            case: (self.begun > 0).then_some(self.begun),
            problem: Box::new(problem),
            title: self.numbered_title.clone(),
        }
    }
}

pub(crate) fn write_answer(out: &mut impl Write, jumps: u32) -> io::Result<()> {
    // Measurably faster than `writeln!`, over a million cases.
    out.write_all(ANSWER.as_bytes())?;
    out.write_all(itoa::Buffer::new().format(jumps).as_bytes())?;
    out.write_all(b"\n")
}

/// The exercise's input for these positions.
pub(crate) fn case_file(boards: &[Board]) -> String {
    let mut text = format!("{}\n", boards.len());
    for board in boards {
        text += &format!(
            "{} {}\n",
            board.count(Side::Own),
            board.count(Side::Opponent)
        );
        text.extend(
            board
                .pieces()
                .map(|(_, at)| format!("{} {}\n", at.row(), at.col())),
        );
    }
    text
}
