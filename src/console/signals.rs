//! Tidying up when a signal ends the process.
//!
//! Until there is something to tidy, signals are left alone. After that a thread waits for them,
//! tidies, and then dies of the same signal, so that a shell sees how gridsh ended.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};

use super::Interrupt;

type Tidying = Box<dyn FnOnce() + Send>;

/// By the order in which they were made.
static ACTIONS: Mutex<BTreeMap<u64, Tidying>> = Mutex::new(BTreeMap::new());
/// Once this is set, Ctrl-C raises it and does not end the process.
static CTRL_C: OnceLock<Interrupt> = OnceLock::new();

static WAITING_PROMPT: Mutex<Option<String>> = Mutex::new(None);

/// A dumb terminal drops the line at Ctrl-C, but the read goes on, so nobody else would prompt again.
pub(crate) fn prompt_again_after_ctrl_c(prompt: Option<&str>) {
    *WAITING_PROMPT
        .lock()
        .unwrap_or_else(PoisonError::into_inner) = prompt.map(str::to_owned);
}

fn prompt_again() {
    if let Some(prompt) = &*WAITING_PROMPT
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
    {
        // A failure means that the terminal has closed.
        let _ = write!(io::stderr(), "\n{prompt}");
    }
}

/// While this lives, a fatal signal runs its action first.
pub(crate) struct Cleanup(u64);

impl Cleanup {
    /// `make` gives a thing and the action that tidies it. No signal can come between the two.
    pub(crate) fn guard<T, A: FnOnce() + Send + 'static>(
        make: impl FnOnce() -> io::Result<(T, A)>,
    ) -> io::Result<(T, Self)> {
        watch();
        let mut actions = actions();
        let (thing, action) = make()?;
        let number = actions.last_key_value().map_or(0, |(last, _)| last + 1);
        actions.insert(number, Box::new(action));
        Ok((thing, Self(number)))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        actions().remove(&self.0);
    }
}

impl Interrupt {
    /// From now on Ctrl-C raises this instead of ending the process.
    pub(crate) fn catch_ctrl_c(&self) {
        CTRL_C.get_or_init(|| self.clone());
        watch();
        // The thread would be too late for a write that Ctrl-C has just broken.
        #[cfg(unix)]
        if !system::is_ignored(signal_hook::consts::SIGINT) {
            let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, self.flag());
        }
    }
}

fn actions() -> MutexGuard<'static, BTreeMap<u64, Tidying>> {
    ACTIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch() {
    static STARTED: Once = Once::new();
    // If this fails, a signal still ends the process, only untidily.
    STARTED.call_once(|| drop(system::watch()));
}

/// Runs the actions, the latest first. The lock is never given back, so nothing more is started.
fn tidy() {
    let mut actions = actions();
    while let Some((_, action)) = actions.pop_last() {
        action();
    }
    std::mem::forget(actions);
}

#[cfg(unix)]
mod system {
    use std::sync::LazyLock;
    use std::{fs, io, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    pub(super) fn watch() -> io::Result<()> {
        let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
        let mut signals = Signals::new(wanted.filter(|&signal| !is_ignored(signal)))?;
        let wait = move || {
            for signal in signals.forever() {
                if signal == SIGINT && super::CTRL_C.get().is_some() {
                    super::prompt_again();
                } else {
                    super::tidy();
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
            }
        };
        thread::Builder::new().spawn(wait).map(drop)
    }

    /// Whether gridsh was started with the signal ignored, as `nohup` does. The system call that
    /// tells this is unsafe, so this asks `/proc`. Where there is none, SIGHUP is left alone.
    pub(super) fn is_ignored(signal: i32) -> bool {
        static MASK: LazyLock<Option<u64>> = LazyLock::new(|| {
            let status = fs::read_to_string("/proc/self/status").ok()?;
            let hex = status
                .lines()
                .find_map(|line| line.strip_prefix("SigIgn:"))?;
            u64::from_str_radix(hex.trim(), 16).ok()
        });
        MASK.map_or(signal == SIGHUP, |mask| mask >> (signal - 1) & 1 == 1)
    }
}

#[cfg(windows)]
mod system {
    use super::Interrupt;

    pub(super) fn watch() -> Result<(), ctrlc::Error> {
        ctrlc::set_handler(|| match super::CTRL_C.get() {
            Some(interrupt) => {
                interrupt
                    .flag()
                    .store(true, std::sync::atomic::Ordering::Relaxed);
                super::prompt_again();
            }
            None => {
                super::tidy();
                std::process::exit(Interrupt::STATUS.into());
            }
        })
    }
}
