//! The limits on a learner's program, apart from the clock. Only Linux has them all.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fmt, fs};

use super::work_folder::WorkFolder;
use super::{Error, MIB};

const MEMORY: u64 = 512 * MIB;
const FILE_SIZE: u64 = 64 * MIB;
/// A disk that leaves less room than this for a program counts as full.
const LEAST_ROOM: u64 = 8 * MIB;
/// A program that fills the disk with this much is at fault itself, since the limit was near.
const NEARLY_FILE_SIZE: u64 = FILE_SIZE / 4 * 3;
/// The most that one check can need: its zip files unpacked, its builds, and its program's files.
const ROOM_FOR_A_CHECK: u64 = 512 * MIB;

static DISK_WAS_FULL: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Limit {
    Memory,
    FileSize,
    DiskRoom,
    #[cfg_attr(windows, allow(dead_code))]
    ProcessorTime,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => write!(f, "the limit of {} MiB of memory", MEMORY / MIB),
            Self::FileSize => write!(f, "the limit of {} MiB on all its files", FILE_SIZE / MIB),
            Self::DiskRoom => write!(
                f,
                "the room on this machine's disk, with more than {} MiB of files",
                NEARLY_FILE_SIZE / MIB
            ),
            Self::ProcessorTime => write!(f, "the limit on processor time"),
        }
    }
}

impl Limit {
    /// The limit that a process has gone over, by the system's account of its end.
    #[cfg(unix)]
    pub(super) fn that_ended(ended: &wait4::ResUse) -> Option<Self> {
        // Linux starts a program's peak at gridsh's own, which it knows only roughly.
        let is_its_own = |peak| {
            memory(std::process::id(), "status", "VmHWM:")
                .is_some_and(|ours| peak > ours + 16 * MIB)
        };
        if ended.rusage.maxrss > MEMORY && is_its_own(ended.rusage.maxrss) {
            return Some(Self::Memory);
        }
        match std::os::unix::process::ExitStatusExt::signal(&ended.status)? {
            signal_hook::consts::SIGXCPU => Some(Self::ProcessorTime),
            signal_hook::consts::SIGXFSZ => Some(Self::FileSize),
            _ => None,
        }
    }
}

/// Limits the process's total processor time, and the size of each of its files. The system
/// enforces these even while gridsh is suspended, and in the middle of one long write.
pub(super) fn set(_id: u32, _time: Duration) {
    #[cfg(target_os = "linux")]
    for (resource, limit) in [
        (rustix::process::Resource::Cpu, _time.as_secs()),
        (rustix::process::Resource::Fsize, FILE_SIZE + 16 * MIB),
        (rustix::process::Resource::Core, 0),
    ] {
        let mut limits = rustix::process::getrlimit(resource);
        limits.current = Some(limit.min(limits.maximum.unwrap_or(u64::MAX)));
        // An error means that the process has ended already.
        let _ =
            rustix::process::prlimit(rustix::process::Pid::from_raw(_id as i32), resource, limits);
    }
}

/// The limit that the files of a run are over. A program may hide the error from a full disk, so
/// this also looks at the disk.
pub(super) fn on_files(folder: Option<&WorkFolder>) -> Option<Limit> {
    let room = room().unwrap_or(u64::MAX);
    let written = folder.map_or(0, WorkFolder::growth);
    let is_filled = room < MIB;
    if written > FILE_SIZE {
        return Some(Limit::FileSize);
    }
    if is_filled && written > NEARLY_FILE_SIZE {
        return Some(Limit::DiskRoom);
    }
    let is_full = is_filled || room.saturating_add(written) < LEAST_ROOM;
    DISK_WAS_FULL.fetch_or(is_full, Ordering::Relaxed);
    None
}

/// Whether one process has ever used too much memory. This is quick to find out, but Linux cannot
/// tell while the process is ending.
pub(super) fn has_peaked(process: u32) -> Option<bool> {
    if !cfg!(target_os = "linux") {
        return Some(false);
    }
    let peak = memory(process, "status", "VmHWM:");
    let peak = peak.or_else(|| memory(process, "status", "VmRSS:"))?;
    Some(peak > MEMORY)
}

/// Whether these processes together use too much memory. What they share counts once.
pub(super) fn use_too_much_memory(processes: &[u32]) -> bool {
    let is_over = |file, field| {
        let sizes = processes.iter().filter_map(|&id| memory(id, file, field));
        sizes.sum::<u64>() > MEMORY
    };
    // The first sum is quick, but counts shared memory again. A process that forks while the second
    // is read makes that too high, so it is read twice.
    is_over("status", "VmRSS:")
        && is_over("smaps_rollup", "Pss:")
        && is_over("smaps_rollup", "Pss:")
}

/// A figure in bytes from Linux's description of a process.
fn memory(process: u32, file: &str, field: &str) -> Option<u64> {
    let text = fs::read(format!("/proc/{process}/{file}")).ok()?;
    let text = String::from_utf8_lossy(&text);
    let (_, after) = text.split_once(field)?;
    let kibibytes: u64 = after.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024)
}

/// The free bytes on the disk of the temporary folder. A disk in memory may report no size.
fn room() -> Option<u64> {
    let disk = fs4::statvfs(env::temp_dir()).ok()?;
    (disk.total_space() > 0).then(|| disk.available_space())
}

/// How many checks can run at once, without one filling the disk for another.
pub(crate) fn checks_with_room() -> usize {
    let checks = room().map_or(u64::MAX, |room| room / ROOM_FOR_A_CHECK);
    checks.try_into().unwrap_or(usize::MAX).max(1)
}

/// Fails if the disk has been full at any time since this was last called.
pub(crate) fn require_room() -> Result<(), Error> {
    on_files(None);
    if DISK_WAS_FULL.swap(false, Ordering::Relaxed) {
        return Err(Error::FullDisk);
    }
    Ok(())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use wait4::Wait4;

    use super::{Limit, MEMORY};

    #[test]
    fn the_peak_of_gridsh_itself_is_not_charged_to_a_program() {
        drop(std::hint::black_box(vec![1_u8; MEMORY as usize + 1]));
        let ended = Command::new("true").spawn().unwrap().wait4().unwrap();
        assert!(ended.rusage.maxrss > MEMORY);
        assert!(Limit::that_ended(&ended).is_none());
    }
}
