//! How a bad checkers file fails a command.

use super::{IntoStop, Stop, Table};
use crate::exercise::{CaseError, CaseProblem};
use crate::syntax::quoted;
use crate::text::{ReadError, STDIN, for_system_shell};

/// The `table` is for noticing a command file that was given by mistake.
pub(crate) fn bad_cases(error: CaseError, table: Table) -> Stop {
    match *error.problem {
        CaseProblem::Read(read) if !matches!(read, ReadError::LineTooLong) => {
            Stop::unreadable(&error.name, read)
        }
        CaseProblem::NoCount(Some(ref title)) if table.begins(title) => {
            let name = if error.name == STDIN {
                "FILE"
            } else {
                &error.name
            };
            let (outside, inside) = (for_system_shell(name), quoted(name));
            let note = format!(
                "This looks like a command file. Use `gridsh {outside}`, or `source {inside}` in the shell."
            );
            error
                .failed()
                .map_failure(|failure| failure.with_note(note))
        }
        _ => error.failed(),
    }
}
