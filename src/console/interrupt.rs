//! Ctrl-C, as a value that long work can look at.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<AtomicBool>);

/// Its own type, because `write_all` would retry an error of kind `Interrupted`.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
struct Interrupted;

impl Interrupt {
    /// The status that shells give a process stopped by Ctrl-C.
    pub(crate) const STATUS: u8 = 130;

    pub(super) fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn clear(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    pub(crate) fn check(&self) -> io::Result<()> {
        if self.is_raised() {
            Err(Self::error())
        } else {
            Ok(())
        }
    }

    pub(crate) fn error() -> io::Error {
        io::Error::other(Interrupted)
    }

    pub(crate) fn caused(error: &io::Error) -> bool {
        error
            .get_ref()
            .is_some_and(|inner| inner.is::<Interrupted>())
    }
}
