//! Some calls on a new object of the learner's class, and what came of them.

use super::flaw::ClassFault;
use crate::learner::check::habits::Habits;
use crate::learner::class::{Call, CallFailure, Reply};
use crate::learner::program::{Ending, Run};

pub(super) struct CallLog(pub(super) Vec<Reply>);

impl CallLog {
    pub(super) fn prints(&self) -> impl Iterator<Item = String> {
        let prints = self
            .0
            .iter()
            .filter(|reply| matches!(reply.call, Call::Print));
        prints.map(|reply| reply.printed.clone())
    }

    /// What the last `print` printed.
    pub(super) fn print(&self) -> String {
        self.prints().last().unwrap_or_default()
    }

    /// What `numJumps` returned.
    pub(super) fn answer(&self) -> Option<i64> {
        let asked = self
            .0
            .iter()
            .find(|reply| matches!(reply.call, Call::NumJumps(_)));
        asked?.result.ok()
    }

    /// A line for each call but `print`.
    pub(super) fn calls(&self) -> String {
        let calls = self
            .0
            .iter()
            .map(|reply| reply.call)
            .filter(|call| !matches!(call, Call::Print));
        calls.map(|call| format!("{call}\n")).collect()
    }

    pub(super) fn bad_indexes(&self) -> Vec<String> {
        let indexes = self.0.iter().flat_map(|reply| &reply.bad_index);
        indexes.map(ToString::to_string).collect()
    }

    /// The first call that could not be made or did not return.
    pub(super) fn failure(&self) -> Option<ClassFault> {
        let reply = self.0.iter().find(|reply| reply.result.is_err())?;
        let (method, phrase) = match reply.result.err()? {
            CallFailure::Unwritten(method) => (method, "a method is not written yet"),
            CallFailure::OtherSignature(method) => (method, "a method cannot be called"),
            CallFailure::Ended(Ending::Hung(_) | Ending::Endless) => {
                (reply.call.method(), "a method does not return")
            }
            CallFailure::Ended(_) => (reply.call.method(), "a method ends the program"),
        };
        let has_ended = matches!(reply.result, Err(CallFailure::Ended(_)));
        let print = self
            .0
            .iter()
            .find(|it| matches!(it.call, Call::Print) && it.result.is_ok());
        let pictures = [
            ("calls", self.calls()),
            (
                "your print()",
                print.map(|it| it.printed.clone()).unwrap_or_default(),
            ),
        ];
        let mut flaw = ClassFault::new(
            method,
            phrase,
            &format!("Your {}", reply.failure()?),
            pictures.into_iter().filter(|_| has_ended),
        );
        let last_line = reply.printed.lines().rfind(|line| !line.trim().is_empty());
        flaw.explanation.evidence = self.bad_indexes();
        flaw.explanation
            .evidence
            .extend(last_line.map(|line| format!("It printed: {line}")));
        if let Err(CallFailure::Unwritten(_)) = reply.result {
            flaw.explanation.advice = Some(format!(
                "The exercise declares it as `{}`.",
                method.signature()
            ));
        }
        Some(flaw)
    }

    /// All that it said but for `print`, and how it ended, as if it were a whole program.
    pub(super) fn as_run(&self) -> Run {
        let said = self
            .0
            .iter()
            .filter(|reply| !matches!(reply.call, Call::Print));
        let output = String::from_iter(said.map(|reply| &*reply.printed));
        let ending = match self.0.last().map(|reply| reply.result) {
            Some(Err(CallFailure::Ended(ending))) => ending,
            _ => Ending::Normal,
        };
        Run {
            ending,
            output,
            errors: String::new(),
        }
    }

    /// How it refused a piece on the edge, by the same rule as a whole program may.
    pub(super) fn refusal(&self, habits: &Habits) -> Option<String> {
        let run = self.as_run();
        let has_exited = self
            .0
            .last()
            .is_some_and(|it| it.result == Err(CallFailure::Ended(Ending::Normal)));
        match habits.message_in(&run) {
            Some(line) if !run.has_crashed() && !run.never_ended() => {
                Some(format!("says `{}`", line.trim()))
            }
            _ => has_exited.then(|| "gives no answer".to_owned()),
        }
    }
}
