//! The one place where code from outside the shell takes part in a command.

use std::any::Any;

use super::{Event, Printer, Stop};
use crate::checkers::Square;

/// Something that keeps a checkers board beside the shell's, as a learner's own class does.
pub(crate) trait Companion: Any {
    /// Prints the event, together with whatever the companion's own board makes of it.
    fn print(&mut self, event: Event, printer: &mut Printer<'_>) -> Result<(), Stop>;

    /// Fails an `expect` unless the companion also counts this many jumps from that square.
    fn expect(&mut self, at: Square, jumps: u64, printer: &mut Printer<'_>) -> Result<(), Stop>;

    /// Whether its board is a C++ class. Lessons then show C++.
    fn is_cpp(&self) -> bool;
}
