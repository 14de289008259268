//! Descendants that left the process group. Linux can hand them to us once they are orphans.

use std::fs;
use std::sync::OnceLock;

use rustix::process::{self, Pid, Signal, WaitOptions};

/// Children that we had from the start, as under `gridsh check ... > >(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

pub(super) fn adopt() {
    INHERITED.get_or_init(|| {
        // If this is refused, the process group is still killed.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        children().collect()
    });
}

pub(super) fn kill() {
    let is_stray = |pid: &Pid| INHERITED.get().is_some_and(|known| !known.contains(pid));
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
