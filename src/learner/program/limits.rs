//! The limits on a learner's program, apart from the clock. Only Linux lets gridsh set them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fmt, fs};

use super::{Error, MIB};

const MEMORY: u64 = 512 * MIB;
const FILE_SIZE: u64 = 64 * MIB;
/// A disk with less room than this counts as full.
const LEAST_ROOM: u64 = 8 * MIB;

static DISK_WAS_FULL: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Limit {
    Memory,
    FileSize,
    #[cfg_attr(windows, allow(dead_code))]
    ProcessorTime,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => write!(f, "the limit of {} MiB of memory", MEMORY / MIB),
            Self::FileSize => write!(
                f,
                "the limit of {} MiB on all that it writes to files",
                FILE_SIZE / MIB
            ),
            Self::ProcessorTime => write!(f, "the limit on processor time"),
        }
    }
}

impl Limit {
    /// The limit for which the system has ended a process, if it has.
    #[cfg(unix)]
    pub(super) fn that_ended(status: std::process::ExitStatus) -> Option<Self> {
        match std::os::unix::process::ExitStatusExt::signal(&status)? {
            signal_hook::consts::SIGXCPU => Some(Self::ProcessorTime),
            signal_hook::consts::SIGXFSZ => Some(Self::FileSize),
            _ => None,
        }
    }
}

/// Limits the process's total processor time, and each of its files more loosely than [`exceeded`]
/// does. The system enforces these even while gridsh is suspended.
pub(super) fn set(_id: u32, _time: Duration) {
    #[cfg(target_os = "linux")]
    for (resource, limit) in [
        (rustix::process::Resource::Cpu, _time.as_secs()),
        (rustix::process::Resource::Fsize, 4 * FILE_SIZE),
        (rustix::process::Resource::Core, 0),
    ] {
        let mut limits = rustix::process::getrlimit(resource);
        limits.current = Some(limit.min(limits.maximum.unwrap_or(u64::MAX)));
        // An error means that the process has ended already.
        let _ =
            rustix::process::prlimit(rustix::process::Pid::from_raw(_id as i32), resource, limits);
    }
}

/// The limit that these processes together are over. `printed` is what they wrote to gridsh.
pub(super) fn exceeded(processes: &[u32], printed: u64) -> Option<Limit> {
    let total = |file: &str, field: &str| -> u64 {
        let read = |id| {
            let text = fs::read(format!("/proc/{id}/{file}")).ok()?;
            let text = String::from_utf8_lossy(&text);
            text.split_once(field)?
                .1
                .split_whitespace()
                .next()?
                .parse::<u64>()
                .ok()
        };
        processes.iter().filter_map(read).sum()
    };
    // This is the memory that is really in use. Java and some tools reserve far more.
    if total("status", "RssAnon:") > MEMORY / 1024 {
        return Some(Limit::Memory);
    }
    (total("io", "wchar:") > FILE_SIZE + printed).then_some(Limit::FileSize)
}

/// A program may hide the error from a full disk, so gridsh looks for itself during every run.
pub(super) fn look_at_the_disk() {
    let is_full = fs4::available_space(env::temp_dir()).is_ok_and(|room| room < LEAST_ROOM);
    DISK_WAS_FULL.fetch_or(is_full, Ordering::Relaxed);
}

/// Fails if the disk has been full at any time since this was last called.
pub(crate) fn require_room() -> Result<(), Error> {
    look_at_the_disk();
    if DISK_WAS_FULL.swap(false, Ordering::Relaxed) {
        return Err(Error::FullDisk);
    }
    Ok(())
}
