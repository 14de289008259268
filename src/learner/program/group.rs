//! A program and everything that it starts, so that nothing is left running.

use std::io;
use std::process::Command;

use super::Ending;
use crate::console::Cleanup;

/// All are killed when this is dropped.
pub(super) struct ProcessGroup {
    #[cfg(unix)]
    child: std::process::Child,
    #[cfg(windows)]
    child: Box<dyn process_wrap::std::ChildWrapper>,
    /// `None` once they have been killed.
    cleanup: Option<Cleanup>,
    /// Whether the program has been waited for. Its number may then belong to another process.
    #[cfg(unix)]
    has_ended: bool,
}

impl ProcessGroup {
    pub(super) fn start(command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let mut command = command;
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        let mut command = process_wrap::std::CommandWrap::from(command);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        #[cfg(target_os = "linux")]
        super::strays::adopt();
        let (child, cleanup) = Cleanup::guard(|| {
            let child = command.spawn()?;
            let id = child.id();
            #[cfg(target_os = "linux")]
            super::strays::spare(id);
            Ok((child, move || kill_by_id(id)))
        })?;
        let cleanup = Some(cleanup);
        Ok(Self {
            child,
            cleanup,
            #[cfg(unix)]
            has_ended: false,
        })
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    /// The program and all that it has started. Only Linux tells.
    pub(super) fn members(&self) -> Vec<u32> {
        #[cfg(target_os = "linux")]
        return super::strays::family(self.id());
        #[cfg(not(target_os = "linux"))]
        Vec::new()
    }

    /// How the program itself ended, if it has. A compiler has no limit on its memory.
    pub(super) fn ending(&mut self, _has_limits: bool) -> Option<Ending> {
        #[cfg(unix)]
        let status = {
            let ended = wait4::Wait4::try_wait4(&mut self.child).ok()??;
            self.has_ended = true;
            if let Some(limit) = super::limits::Limit::that_ended(&ended).filter(|_| _has_limits) {
                return Some(Ending::OverLimit(limit));
            }
            ended.status
        };
        #[cfg(windows)]
        let status = self.child.inner_mut().try_wait().ok()??;
        Some(if status.success() {
            Ending::Normal
        } else {
            Ending::Crashed(status)
        })
    }

    /// Errors here only mean that there was nothing left to kill.
    pub(super) fn kill(&mut self) {
        if let Some(_cleanup) = self.cleanup.take() {
            #[cfg(unix)]
            {
                // The program itself may have left its group.
                if !self.has_ended {
                    let _ = self.child.kill();
                    let _ = self.child.wait();
                }
                kill_by_id(self.child.id());
            }
            #[cfg(windows)]
            let _ = (self.child.start_kill(), self.child.inner_mut().kill());
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The program has a process group of its own, so no signal meant for gridsh reaches it.
#[cfg(unix)]
fn kill_by_id(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = Pid::from_raw(id as i32).map(|leader| kill_process_group(leader, Signal::KILL));
    #[cfg(target_os = "linux")]
    super::strays::kill(id);
}

/// Ctrl-C reaches everything on the console, but a program may ignore it.
#[cfg(windows)]
fn kill_by_id(id: u32) {
    let _ = Command::new("taskkill")
        .args(["/f", "/t", "/pid", &id.to_string()])
        .output();
}
