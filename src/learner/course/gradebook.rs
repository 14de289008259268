//! The rows of a course's marks, as CSV.

use std::io::{self, Write};

use super::summary::Summary;
use crate::learner::check::Verdict;
use crate::text::escaped;

const COLUMNS: [&str; 5] = ["submission", "result", "passed", "groups", "finding"];
/// Without it, Excel takes the file for another encoding, and garbles every accent.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The five columns that scripts read, and then some `more`.
pub(super) fn write_header(out: &mut dyn Write, more: &[&str]) -> io::Result<()> {
    let names = COLUMNS.iter().chain(more);
    write_row(out, names.map(|&name| name.to_owned()).collect())
}

/// The five cells, and then some `more`.
pub(super) fn write_mark(
    out: &mut dyn Write,
    name: &str,
    summary: &Summary,
    more: Vec<String>,
) -> io::Result<()> {
    let result = match summary.verdict {
        Verdict::Passed => "passed",
        Verdict::Failed => "failed",
        Verdict::NotStarted | Verdict::NotMarked => "did not start",
    };
    let passed = summary
        .marks
        .iter()
        .filter(|&&has_passed| has_passed)
        .count();
    let mut cells = vec![
        name.into(),
        result.into(),
        passed.to_string(),
        summary.marks.len().to_string(),
        summary.finding.clone(),
    ];
    cells.extend(more);
    write_row(out, cells)
}

fn write_row(out: &mut dyn Write, cells: Vec<String>) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(cells.iter().map(|cell| as_text(cell)))?;
    writer.flush()
}

/// An apostrophe keeps a spreadsheet from taking a cell for a formula. In some countries a
/// semicolon starts a new cell, so what follows one is guarded too.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    escaped(cell).split_inclusive(';').map(guard).collect()
}
