//! A program and everything that it starts, so that nothing is left running.

use std::io;
use std::process::{ChildStdin, Command, Stdio};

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
}

impl ProcessGroup {
    pub(super) fn start(mut command: Command) -> io::Result<(Self, ChildStdin)> {
        command.stdin(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        let mut command = process_wrap::std::CommandWrap::from(command);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        #[cfg(target_os = "linux")]
        super::strays::adopt();
        let (mut child, cleanup) = Cleanup::guard(|| {
            let child = command.spawn()?;
            let id = child.id();
            #[cfg(target_os = "linux")]
            super::strays::spare(id);
            Ok((child, move || kill_by_id(id)))
        })?;
        #[cfg(unix)]
        let stdin = child.stdin.take();
        #[cfg(windows)]
        let stdin = child.stdin().take();
        let stdin = stdin.ok_or(io::ErrorKind::BrokenPipe)?;
        let cleanup = Some(cleanup);
        Ok((Self { child, cleanup }, stdin))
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

    /// How the program itself ended, if it has.
    pub(super) fn ending(&mut self) -> Option<Ending> {
        #[cfg(unix)]
        let program = &mut self.child;
        #[cfg(windows)]
        let program = self.child.inner_mut();
        let status = program.try_wait().ok()??;
        #[cfg(unix)]
        if let Some(limit) = super::limits::Limit::that_ended(status) {
            return Some(Ending::OverLimit(limit));
        }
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
                let _ = self.child.kill();
                let _ = self.child.wait();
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
