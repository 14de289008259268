//! Why a program could not be found, built or started.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::console::Interrupt;
use crate::shell::{IntoStop, Stop};
use crate::text::io_cause;

const NO_NEED: &str = "A program that is already built, such as an .exe file, needs no compiler.";

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("Cannot start {0}: {cause}.\nGive a source file such as `main.cpp`, or the command that runs it, without quotes.", cause = io_cause(.1))]
    CannotStart(String, io::Error),
    #[error("The program was built, but this machine cannot start it: {}.", io_cause(.0))]
    CannotRunBuilt(io::Error),
    #[error(
        "{0} is neither source nor a program that can be run.\nGive a file whose name ends in .cpp, .c, .java, .rs or .py, or else a folder, a zip file or an executable file."
    )]
    NotAProgram(String),
    #[error("Cannot read {name}: {cause}.", name = .0.display(), cause = io_cause(.1))]
    Unreadable(PathBuf, io::Error),
    #[error("Cannot unpack {0}: it is damaged, or is not an ordinary zip file ({1}).")]
    BadArchive(String, io::Error),
    #[error("Cannot unpack {name}: {cause}.", name = .0.display(), cause = io_cause(.1))]
    BadEntry(PathBuf, io::Error),
    #[error("Cannot unpack {0}: it holds more than the limit of {1} MiB or {2} files.")]
    ArchiveTooLarge(String, u64, usize),
    #[error("Cannot make a temporary file: {}.", io_cause(.0))]
    Temporary(#[from] io::Error),
    #[error("There is no .cpp, .c, .java, .rs or .py file in {0}.")]
    NoSource(String),
    #[error("gridsh found no main in {0}.")]
    NoMain(String),
    #[error("{0} holds more than one program: {names}.\nGive the file that you mean.", names = .1.join(", "))]
    SeveralPrograms(String, Vec<String>),
    #[error(
        "Cannot find a compiler that works for this program. Install one of: {}.\n{NO_NEED}",
        .0.join(", ")
    )]
    NoCompiler(Vec<String>),
    #[error("`{0}` does not work even for a tiny program of gridsh's own: {1}\n{NO_NEED}")]
    BrokenCompiler(String, String),
    #[error("It does not compile: {0} did not finish within {1} s.")]
    SlowCompiler(String, u64),
    #[error("The disk that holds the temporary folder {} is full.", std::env::temp_dir().display())]
    FullDisk,
    #[error("It needs the Python module `{0}`, which Python could not find.")]
    MissingModule(String),
    /// The first error, and the compiler's lines after it.
    #[error("It does not compile: {0}\n{1}")]
    DoesNotCompile(String, String),
    /// The same, from the linker.
    #[error("It does not compile: {0}\n{1}")]
    DoesNotLink(String, String),
    #[error(transparent)]
    Interrupted(io::Error),
}

impl Error {
    pub(crate) fn from_failed_unpack(name: &Path, error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Temporary(error),
            _ => Self::BadEntry(name.to_owned(), error),
        }
    }

    pub(crate) fn is_from_compiler(&self) -> bool {
        matches!(
            self,
            Self::DoesNotCompile(..) | Self::DoesNotLink(..) | Self::SlowCompiler(..)
        )
    }

    /// Whether the fault is in the machine that does the marking, and not in the program.
    pub(crate) fn is_the_machines(&self) -> bool {
        matches!(
            self,
            Self::Temporary(_)
                | Self::FullDisk
                | Self::NoCompiler(_)
                | Self::BrokenCompiler(..)
                | Self::CannotRunBuilt(_)
        )
    }
}

/// The error's first line is the cause, and any other lines are notes.
impl From<&Error> for Stop {
    fn from(error: &Error) -> Self {
        #[derive(Debug, thiserror::Error)]
        #[error("{0}")]
        struct UnusableProgram(String);

        if let Error::Interrupted(_) = error {
            return Self::Halted(Interrupt::error());
        }
        let text = error.to_string();
        let mut lines = text.lines();
        let cause = UnusableProgram(lines.next().unwrap_or_default().to_owned());
        lines.fold(cause.failed(), Self::with_note)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::from(&error)
    }
}
