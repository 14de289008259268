//! A file that holds a drawing of a checkers board in place of cases.

use std::io::Write;

use super::{is_all_numbers, without_comment};
use crate::checkers::is_drawing_line;
use crate::text::{Input, ReadError};

/// A drawing with a title fits many times over.
const LONGEST: usize = 16 * 1024;

/// The drawing in `input`, if that is what it holds. Any other lines are made blank, so that line
/// numbers stay right. It takes nothing from the input, which can then be read as cases.
pub(crate) fn find_drawing(
    input: &mut Input,
    out: &mut dyn Write,
) -> Result<Option<String>, ReadError> {
    loop {
        let text = String::from_utf8_lossy(input.buffered()).into_owned();
        let lines = || text.lines().map(without_comment);
        let is_row = |line: &str| is_drawing_line(line) && line.contains(['.', 'o', 'O', 'x', 'X']);
        // Lines of dots may decorate a title, so numbers among the first three such lines mean cases.
        let mut telling =
            lines().filter(|line| is_row(line) || (is_all_numbers(line) && !is_drawing_line(line)));
        let has_rows = telling.clone().nth(2).is_some();
        if telling.by_ref().take(3).any(|line| !is_row(line)) {
            return Ok(None);
        }
        if text.len() > LONGEST || !input.read_more(out)? {
            let kept = lines().map(|line| if is_drawing_line(line) { line } else { "" });
            return Ok(has_rows.then(|| kept.collect::<Vec<_>>().join("\n")));
        }
    }
}
