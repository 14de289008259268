//! `cargo bench -- slips`: what `check --class` makes of every generated slip.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use crate::sweep::{Judge, Outcome, slips};

pub(crate) fn run() -> io::Result<()> {
    let new_folder = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"));
    let judge = Judge::new(new_folder()?.path())?;
    let waiting = Mutex::new(slips());
    let work = || {
        let mut results = Vec::new();
        while let Some(slip) = waiting.lock().ok().and_then(|mut slips| slips.pop()) {
            let (outcome, report, time) = judge.judge(&slip, new_folder()?.path())?;
            if outcome > Outcome::SentToSeveral || time.as_secs() >= 10 {
                let (function, line) = (slip.function, &slip.line);
                writeln!(
                    io::stdout(),
                    "{outcome:?} in {time:.1?}, {function}:{line}\n{report}"
                )?;
            }
            results.push((outcome, time));
        }
        io::Result::Ok(results)
    };
    let mut counts = BTreeMap::<Outcome, usize>::new();
    let mut slowest = Duration::ZERO;
    thread::scope(|scope| {
        let cores = thread::available_parallelism()?.get();
        for worker in Vec::from_iter((0..cores).map(|_| scope.spawn(work))) {
            for (outcome, time) in worker.join().map_err(|_| io::ErrorKind::Other)?? {
                *counts.entry(outcome).or_default() += 1;
                slowest = slowest.max(time);
            }
        }
        writeln!(
            io::stdout(),
            "slips: {counts:?}; the slowest took {slowest:.1?}"
        )
    })
}
