//! A program's descendants, which may leave its process group. Linux hands orphans to gridsh.

use std::fs;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

/// The children that are no strays: the programs that gridsh still wants, and those that it had
/// from the start, as under `gridsh check ... > >(tee log)`.
static KNOWN: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn known() -> MutexGuard<'static, Vec<u32>> {
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn spare(id: u32) {
    known().push(id);
}

pub(super) fn adopt() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // If this is refused, the process group is still killed.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let inherited = strays(&processes());
        known().extend(inherited);
    });
}

/// Ends this program and every stray.
pub(super) fn kill(id: u32) {
    known().retain(|&other| other != id);
    let end = |pid: &Pid| {
        process::kill_process(*pid, Signal::KILL).is_ok()
            && process::waitpid(Some(*pid), WaitOptions::empty()).is_ok()
    };
    let pids = || {
        strays(&processes())
            .into_iter()
            .filter_map(|id| Pid::from_raw(id as i32))
    };
    // Each one that dies leaves its own children to gridsh.
    while pids().filter(end).count() > 0 {}
}

/// This program and every stray, with all their descendants.
pub(super) fn family(id: u32) -> Vec<u32> {
    let all = processes();
    let mut family = [vec![id], strays(&all)].concat();
    let mut index = 0;
    while let Some(&parent) = family.get(index).filter(|_| index <= all.len()) {
        family.extend(children(&all, parent));
        index += 1;
    }
    family
}

fn strays(all: &[(u32, u32)]) -> Vec<u32> {
    let known = known();
    children(all, std::process::id())
        .filter(|id| !known.contains(id))
        .collect()
}

fn children(all: &[(u32, u32)], parent: u32) -> impl Iterator<Item = u32> {
    all.iter()
        .filter(move |pair| pair.1 == parent)
        .map(|pair| pair.0)
}

/// Each process, with its parent. The list is slow to read, so it is empty if gridsh has no child.
fn processes() -> Vec<(u32, u32)> {
    let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let folder = process::waitid(WaitId::All, only_look).map(|_| fs::read_dir("/proc"));
    let read = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // After the name in brackets come the state and the parent.
        let stat = String::from_utf8_lossy(&stat);
        let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
        Some((id, parent.parse().ok()?))
    };
    let Ok(Ok(entries)) = folder else {
        return Vec::new();
    };
    entries.flatten().filter_map(read).collect()
}
