//! `cargo bench -- slips`: what `check --class` makes of every generated slip.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use crate::sweep::{Disguise, Judge, Outcome, slips};

/// One wrong slip in so many is also checked in a disguise.
const DISGUISED: usize = 7;

pub(crate) fn run() -> io::Result<()> {
    let new_folder = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"));
    let judge = Judge::new(new_folder()?.path())?;
    let waiting = Mutex::new(slips().into_iter().enumerate());
    let work = || {
        let mut results = Vec::new();
        while let Some((number, slip)) = waiting.lock().ok().and_then(|mut slips| slips.next()) {
            let (outcome, report, time) = judge.judge(&slip, new_folder()?.path())?;
            if outcome > Outcome::SentToSeveral || time.as_secs() >= 10 {
                let (function, line) = (slip.function, &slip.line);
                writeln!(
                    io::stdout(),
                    "{outcome:?} in {time:.1?}, {function}:{line}\n{report}"
                )?;
            }
            let mut is_alike = None;
            if outcome != Outcome::NotWrong && number % DISGUISED == 0 {
                let disguise = Disguise::ALL[number % Disguise::ALL.len()];
                let [plain, disguised] = slip.findings(disguise, new_folder()?.path())?;
                is_alike = Some(plain == disguised);
                if plain != disguised {
                    writeln!(
                        io::stdout(),
                        "{disguise:?} changes:{}\n{plain}\n{disguised}",
                        slip.line
                    )?;
                }
            }
            results.push((outcome, time, is_alike));
        }
        io::Result::Ok(results)
    };
    let mut counts = BTreeMap::<Outcome, usize>::new();
    let mut likenesses = Vec::new();
    let mut slowest = Duration::ZERO;
    thread::scope(|scope| {
        let cores = thread::available_parallelism()?.get();
        for worker in (0..cores).map(|_| scope.spawn(work)).collect::<Vec<_>>() {
            for (outcome, time, is_alike) in worker.join().map_err(|_| io::ErrorKind::Other)?? {
                *counts.entry(outcome).or_default() += 1;
                slowest = slowest.max(time);
                likenesses.extend(is_alike);
            }
        }
        let alike = likenesses.iter().filter(|&&is_alike| is_alike).count();
        let disguised = likenesses.len();
        writeln!(
            io::stdout(),
            "slips: {counts:?}; the slowest took {slowest:.1?}; {alike} of {disguised} alike in disguise"
        )
    })
}
