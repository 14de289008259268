//! Descendants that left the process group. Linux can hand them to us once they are orphans.

use std::fs;
use std::sync::{Mutex, OnceLock, PoisonError};

use rustix::process::{self, Pid, Signal, WaitOptions};

/// Children that we had from the start, as under `gridsh check ... > >(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// The programs that gridsh still wants, such as the learner's object while another program runs.
static WANTED: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub(super) fn spare(id: u32) {
    WANTED
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push(id);
}

pub(super) fn adopt() {
    INHERITED.get_or_init(|| {
        // If this is refused, the process group is still killed.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        children().collect()
    });
}

/// Ends this program and every stray.
pub(super) fn kill(id: u32) {
    let mut wanted = WANTED.lock().unwrap_or_else(PoisonError::into_inner);
    wanted.retain(|&other| other != id);
    let is_stray = |pid: &Pid| {
        let is_inherited = INHERITED.get().is_none_or(|known| known.contains(pid));
        !is_inherited && !wanted.contains(&pid.as_raw_pid().unsigned_abs())
    };
    let end = |&pid: &Pid| {
        process::kill_process(pid, Signal::KILL).is_ok()
            && process::waitpid(Some(pid), WaitOptions::empty()).is_ok()
    };
    // Each one that dies leaves its own children to us.
    while children().filter(is_stray).filter(end).count() > 0 {}
}

fn children() -> impl Iterator<Item = Pid> {
    let us = std::process::id().to_string();
    fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(move |entry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            // After the name in brackets come the state and the parent.
            let stat = String::from_utf8_lossy(&stat);
            (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == us).then_some(pid)
        })
}
