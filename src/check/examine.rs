//! Running trials, telling faults from notes, and shrinking a fault.

use std::collections::{BTreeSet, HashSet};
use std::io;

use super::process::{Ending, Runner};
use super::progress::Progress;
use super::trial::{Difference, Group, Liberties, Note, Trial};

/// Shrinking stops after this many runs, so that a slow program is still checked soon.
const SHRINKING_RUNS: usize = 120;

/// Why a check could not be finished.
pub(crate) enum Abort {
    /// Holds the program's name.
    WouldNotStart(String, io::Error),
    Halted(io::Error),
}

impl From<io::Error> for Abort {
    fn from(error: io::Error) -> Self {
        Self::Halted(error)
    }
}

/// A trial that the program got wrong.
pub(super) struct Fault<T> {
    pub(super) trial: T,
    pub(super) ending: Ending,
    /// `None` if the output was right as far as it is judged.
    pub(super) difference: Option<Difference>,
    pub(super) errors: String,
}

impl<T> Fault<T> {
    fn is_hang(&self) -> bool {
        matches!(self.ending, Ending::Hung(_))
    }
}

enum Finding<T> {
    Right,
    Noted,
    Wrong(Fault<T>),
}

pub(super) struct Examiner<'a> {
    runner: Runner<'a>,
    notes: BTreeSet<Note>,
    has_hung: bool,
    /// What the program has been excused. A case that goes as far is not run, which keeps the
    /// check of such a program to a few more runs.
    declined: Vec<Liberties>,
    /// Set once a liberty has made the program hang, since each further one could cost a timeout.
    skips_liberties: bool,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(runner: Runner<'a>) -> Self {
        Self {
            runner,
            notes: BTreeSet::new(),
            has_hung: false,
            declined: Vec::new(),
            skips_liberties: false,
        }
    }

    pub(super) fn has_hung(&self) -> bool {
        self.has_hung
    }

    pub(super) fn notes(&self) -> &BTreeSet<Note> {
        &self.notes
    }

    /// The group's first fault, if it has one.
    pub(super) fn group<T: Trial>(&mut self, group: &Group<T>) -> Result<Option<Fault<T>>, Abort> {
        let mut progress = Progress::start(group.name);
        for trial in &group.trials {
            if let Finding::Wrong(fault) = self.examine(trial, &mut progress)? {
                self.has_hung = fault.is_hang();
                return Ok(Some(fault));
            }
        }
        Ok(None)
    }

    /// Takes the first simpler trial that still fails, until there is none.
    pub(super) fn shrink<T: Trial>(&mut self, mut fault: Fault<T>) -> Result<Fault<T>, Abort> {
        let mut progress = Progress::start("looking for a smaller input");
        let mut tried = HashSet::new();
        'smaller: while !fault.is_hang() {
            for trial in fault.trial.smaller() {
                if progress.runs() >= SHRINKING_RUNS || !tried.insert(trial.input()) {
                    continue;
                }
                match self.examine(&trial, &mut progress)? {
                    Finding::Wrong(smaller) if smaller.is_hang() => break 'smaller,
                    Finding::Wrong(smaller) => {
                        fault = smaller;
                        continue 'smaller;
                    }
                    Finding::Right | Finding::Noted => {}
                }
            }
            break;
        }
        Ok(fault)
    }

    /// A program that may refuse one disputed case can lose its place among the rest. So those
    /// are tried together, which is all that most programs need, and then each alone.
    fn examine<T: Trial>(
        &mut self,
        trial: &T,
        progress: &mut Progress,
    ) -> Result<Finding<T>, Abort> {
        let (liberties, cases) = (trial.liberties(), trial.cases());
        let is_disputed = !liberties.is_empty();
        let is_declined =
            cases.is_empty() && self.declined.iter().any(|set| set.is_subset(&liberties));
        if is_disputed && (self.skips_liberties || is_declined) {
            return Ok(Finding::Noted);
        }
        let mut finding = self.run(trial, progress)?;
        if matches!(finding, Finding::Wrong(_)) && is_disputed {
            for case in cases {
                match self.examine(&case, progress)? {
                    Finding::Right => {}
                    Finding::Noted => finding = Finding::Noted,
                    wrong => return Ok(wrong),
                }
            }
        }
        Ok(finding)
    }

    fn run<T: Trial>(&mut self, trial: &T, progress: &mut Progress) -> Result<Finding<T>, Abort> {
        progress.count_run();
        let run = self.runner.run(trial.input())?;
        let output: Vec<_> = run.output.lines().map(str::trim_end).collect();
        let difference = match trial.judge(&output) {
            Ok(note) if run.ending == Ending::Normal => {
                self.notes.extend(note);
                return Ok(Finding::Right);
            }
            judged => judged.err(),
        };
        if let Some(note) = trial.excuse(&output) {
            self.notes.insert(note);
            self.skips_liberties |= matches!(run.ending, Ending::Hung(_));
            self.declined.push(trial.liberties());
            return Ok(Finding::Noted);
        }
        let trial = trial.clone();
        Ok(Finding::Wrong(Fault {
            trial,
            ending: run.ending,
            difference,
            errors: run.errors,
        }))
    }
}
