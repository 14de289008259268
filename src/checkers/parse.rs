//! Reading a drawing back into a [`Board`].

use std::str::FromStr;

use super::Board;

const SQUARES: &str = ".oOxX";

/// Why a text is not a drawing of a [`Board`]. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// This line has this character where a square should be.
    #[error("Line {0} of the drawing has {1:?}, but a square is '.', 'o', 'O' or 'x'.")]
    UnknownSquare(usize, char),
    /// This line has this many squares.
    #[error("Line {0} of the drawing should have 8 squares, not {1}.")]
    WrongWidth(usize, usize),
    /// The drawing has this many rows.
    #[error("A drawing of the board should have 8 rows, not {0}.")]
    WrongHeight(usize),
    /// This line's row number is over 7, or was used before.
    #[error("Line {0} of the drawing has a row number that is over 7, or is used twice.")]
    WrongLabel(usize),
    /// This line has a second capital `O`.
    #[error("Line {0} of the drawing has a second king: only one piece can be a capital 'O'.")]
    SecondKing(usize),
}

/// Reads what `Display` writes, with or without its frame and spaces.
///
/// - **Pre:** the text has 8 rows of 8 squares, each `.`, `o`, `O` or `x`, and at most one `O`.
/// - **Post:** the board has those pieces. The king is the `O`, or else the first `o` in the text.
///
/// # Errors
///
/// A [`ParseError`] that says what is wrong, and on which line.
///
/// ```
/// use gridsh::checkers::Board;
///
/// let mut board = Board::new();
/// board.add_checker('o', 3, 3)?;
/// board.add_checker('x', 4, 4)?;
/// assert_eq!(board.to_string().parse::<Board>()?, board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(drawing: &str) -> Result<Self, ParseError> {
        let lines = (1..).zip(drawing.lines().map(without_spacing));
        let rows: Vec<_> = lines.filter(|(_, text)| !is_frame(text)).collect();
        let mut is_seen = [false; 8];
        let mut pieces = Vec::new();
        for (index, (line, text)) in rows.iter().enumerate() {
            let (label, squares) = split_row(*line, text)?;
            let row = label.or(7_usize.checked_sub(index));
            let row = row.ok_or(ParseError::WrongHeight(rows.len()))?;
            match is_seen.get_mut(row) {
                Some(is_seen @ false) => *is_seen = true,
                _ => return Err(ParseError::WrongLabel(*line)),
            }
            for (col, who) in squares.chars().enumerate().filter(|&(_, who)| who != '.') {
                if who == 'O' && pieces.iter().any(|&(other, _, _)| other == 'O') {
                    return Err(ParseError::SecondKing(*line));
                }
                pieces.push((who, row, col));
            }
        }
        if rows.len() != 8 {
            return Err(ParseError::WrongHeight(rows.len()));
        }

        pieces.sort_by_key(|&(who, _, _)| who != 'O');
        let mut board = Self::new();
        for (who, row, col) in pieces {
            // Each square is on the board and comes once, so none is refused.
            let _ = board.add_checker(who.to_ascii_lowercase(), row, col);
        }
        Ok(board)
    }
}

/// Whether a line is meant as part of a drawing, even if it has a mistake.
pub(crate) fn is_drawing_line(line: &str) -> bool {
    let text = without_spacing(line);
    let squares = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_framed = squares.len() < text.len() && line.contains('|') && squares.contains('.');
    let is_row = squares.contains('.') || squares.len() == 8;
    text.len() >= 6
        && (is_frame(&text)
            || is_framed
            || (is_row && squares.chars().all(|c| SQUARES.contains(c))))
}

/// A row's number, if it has one, and its eight squares.
fn split_row(line: usize, text: &str) -> Result<(Option<usize>, &str), ParseError> {
    let label = text.chars().next().and_then(|first| first.to_digit(10));
    let squares = &text[usize::from(label.is_some())..];
    match squares.chars().find(|&square| !SQUARES.contains(square)) {
        Some(unknown) => Err(ParseError::UnknownSquare(line, unknown)),
        None if squares.len() != 8 => Err(ParseError::WrongWidth(line, squares.len())),
        None => Ok((label.map(|label| label as usize), squares)),
    }
}

/// Drops the bars, and whatever an editor or a spreadsheet may have put between the squares.
fn without_spacing(line: &str) -> String {
    line.replace(
        |c: char| c.is_whitespace() || "|,;\"\u{feff}\u{200b}\x1a".contains(c),
        "",
    )
}

/// Whether a line without its spacing is blank, a border, or the column numbers.
fn is_frame(text: &str) -> bool {
    text.chars().all(|c| c == '-') || text == "01234567"
}
