//! The limits on a learner's program, apart from the clock. Only Linux lets gridsh set them.

use std::fmt;
use std::time::Duration;

use super::MIB;

const MEMORY: u64 = 512 * MIB;
const FILE_SIZE: u64 = 64 * MIB;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code))]
pub(crate) enum Limit {
    Memory,
    FileSize,
    ProcessorTime,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => write!(f, "the limit of {} MiB of memory", MEMORY / MIB),
            Self::FileSize => write!(f, "the limit of {} MiB on a file's size", FILE_SIZE / MIB),
            Self::ProcessorTime => write!(f, "the limit on processor time"),
        }
    }
}

impl Limit {
    /// The limit that a process which has died was over. Python and Java ignore the signal for a
    /// file that is too large, and die of the system's error instead.
    #[cfg(unix)]
    pub(super) fn that_ended(status: std::process::ExitStatus, errors: &[u8]) -> Option<Self> {
        use signal_hook::consts::{SIGXCPU, SIGXFSZ};
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(SIGXCPU) => Some(Self::ProcessorTime),
            Some(SIGXFSZ) => Some(Self::FileSize),
            _ => ["[Errno 27] File too large", "IOException: File too large"]
                .iter()
                .find_map(|error| memchr::memmem::find(errors, error.as_bytes()))
                .map(|_| Self::FileSize),
        }
    }
}

/// Limits the process's files and its total processor time. The system enforces these even while
/// gridsh is suspended.
pub(super) fn set(_id: u32, _time: Duration) {
    #[cfg(target_os = "linux")]
    for (resource, limit) in [
        (rustix::process::Resource::Cpu, _time.as_secs()),
        (rustix::process::Resource::Fsize, FILE_SIZE),
        (rustix::process::Resource::Core, 0),
    ] {
        let mut limits = rustix::process::getrlimit(resource);
        limits.current = Some(limit.min(limits.maximum.unwrap_or(u64::MAX)));
        // An error means that the process has ended already.
        let _ =
            rustix::process::prlimit(rustix::process::Pid::from_raw(_id as i32), resource, limits);
    }
}

/// Goes by the memory that is really in use, since Java and some tools reserve far more.
pub(super) fn is_over_memory(id: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let used = status
        .split_once("RssAnon:")
        .and_then(|(_, rest)| rest.split_whitespace().next());
    used.and_then(|kibibytes| kibibytes.parse::<u64>().ok()) > Some(MEMORY / 1024)
}
