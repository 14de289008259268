//! Some calls on a new object of the learner's class, and what came of them.

use super::fault::ClassFault;
use crate::learner::check::habits::Habits;
use crate::learner::class::{Call, CallFailure, Method, Reply};
use crate::learner::program::{BadIndex, Ending, Run};

#[derive(Clone)]
pub(super) struct CallLog(pub(super) Vec<Reply>);

/// A line that `print` changes by itself, such as one with a counter. It is never compared.
pub(super) struct ChangedLine {
    number: usize,
    only_digits: bool,
}

fn without_digits(line: &str) -> String {
    line.replace(char::is_numeric, "")
}

impl CallLog {
    /// What each call of `print` printed.
    pub(super) fn prints(&self) -> impl Iterator<Item = &str> {
        let prints = self.0.iter().filter(|reply| reply.call == Call::Print);
        prints.map(|reply| &*reply.printed)
    }

    /// What the last `print` printed.
    pub(super) fn print(&self) -> &str {
        self.prints().last().unwrap_or_default()
    }

    /// The lines in which the first `print` differs from the last.
    pub(super) fn changed_lines(&self) -> Vec<ChangedLine> {
        let first = self.prints().next().unwrap_or_default();
        let pairs = first.lines().zip(self.print().lines()).enumerate();
        let changed = |(number, (one, other)): (usize, (&str, &str))| {
            let only_digits = without_digits(one) == without_digits(other);
            (one != other).then_some(ChangedLine {
                number,
                only_digits,
            })
        };
        pairs.filter_map(changed).collect()
    }

    pub(super) fn leave_out(&mut self, changed: &[ChangedLine]) {
        let kept =
            |(number, line): (usize, &str)| match changed.iter().find(|line| line.number == number)
            {
                None => line.to_owned(),
                // A counter may share its line with a row of the board.
                Some(changed) if changed.only_digits => without_digits(line),
                Some(_) => "\n".to_owned(),
            };
        for reply in self.0.iter_mut().filter(|reply| reply.call == Call::Print) {
            reply.printed = reply
                .printed
                .split_inclusive('\n')
                .enumerate()
                .map(kept)
                .collect();
        }
    }

    /// What `numJumps` returned.
    pub(super) fn answer(&self) -> Option<i64> {
        self.0.iter().find_map(Reply::answer)
    }

    fn without_prints(&self) -> impl Iterator<Item = &Reply> {
        self.0.iter().filter(|reply| reply.call != Call::Print)
    }

    /// A line for each call but `print`.
    pub(super) fn calls(&self) -> String {
        let calls = self.without_prints();
        calls.map(|reply| format!("{}\n", reply.call)).collect()
    }

    pub(super) fn bad_index(&self) -> Option<BadIndex> {
        self.0.iter().find_map(|reply| reply.bad_index.clone())
    }

    /// The first call that could not be made or did not return.
    pub(super) fn failed(&self) -> Option<&Reply> {
        self.0.iter().find(|reply| reply.result.is_err())
    }

    /// The fault, if some call has [`failed`](Self::failed).
    pub(super) fn fault(&self) -> Option<ClassFault> {
        let reply = self.failed()?;
        let failure = reply.result.err()?;
        let (method, phrase) = match failure {
            CallFailure::NotFound(method) => (method, "a method was not found"),
            CallFailure::OtherSignature(method) => (method, "a method cannot be called"),
            _ if reply.never_returned() => (reply.call.method(), "a method does not return"),
            CallFailure::Ended(_) => (reply.call.method(), "a method ends the program"),
        };
        let mut fault = ClassFault::new(&[method], phrase, &format!("Your {}", reply.failure()?));
        if let CallFailure::NotFound(_) = failure {
            let declared = format!("The exercise declares it as `{}`.", method.signature());
            fault = fault.finding(&declared);
        } else if let CallFailure::Ended(_) = failure {
            let print = self.prints().next().filter(|_| method != Method::Print);
            fault = fault.showing("calls", &self.calls());
            fault = fault.showing("your print()", print.unwrap_or_default());
        }
        fault.explanation.evidence.extend(self.last_message());
        fault.bad_index = self.bad_index();
        Some(fault)
    }

    /// Quotes the last line that a method other than `print` printed.
    pub(super) fn last_message(&self) -> Option<String> {
        let lines = self
            .without_prints()
            .flat_map(|reply| reply.printed.lines());
        let last = lines.filter(|line| !line.trim().is_empty()).last()?;
        Some(format!("It printed: {last}"))
    }

    /// All that the class said but for `print`, and how it ended, as if it were a whole program.
    pub(super) fn as_run(&self) -> Run {
        let ending = match self.0.last().map(|reply| reply.result) {
            Some(Err(CallFailure::Ended(ending))) => ending,
            _ => Ending::Normal,
        };
        Run {
            ending,
            output: self.without_prints().map(|reply| &*reply.printed).collect(),
            errors: String::new(),
            has_read_input: true,
        }
    }

    /// How the class refused a piece on the edge, by the same rule as a whole program may.
    pub(super) fn refusal(&self, habits: &Habits) -> Option<String> {
        let run = self.as_run();
        let last = self.0.last()?;
        // Its input is empty, so a method that asks for another square asks for ever.
        let asks_again = run.ending == Ending::Endless && last.call.method() == Method::AddChecker;
        match habits.message_in(&run) {
            Some(line) if asks_again || !(run.has_crashed() || run.ending.was_stopped()) => {
                let start: String = line.trim().chars().take(60).collect();
                Some(format!("says `{start}`"))
            }
            _ => (last.result == Err(CallFailure::Ended(Ending::Normal)))
                .then(|| "gives no answer".to_owned()),
        }
    }
}
