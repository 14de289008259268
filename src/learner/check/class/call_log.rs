//! Some calls on a new object of the learner's class, and what came of them.

use super::fault::ClassFault;
use crate::learner::check::habits::Habits;
use crate::learner::class::{Call, CallFailure, Method, Reply};
use crate::learner::program::{BadIndex, Ending, Run};

#[derive(Clone)]
pub(super) struct CallLog(pub(super) Vec<Reply>);

/// A line that `print` changes by itself, such as one with a counter. What changes is never compared.
pub(super) struct ChangedLine {
    number: usize,
    change: Change,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Words,
    Numbers,
    SmallNumbers,
}

/// No counter gets this many digits, but an `int` that holds junk has more.
const JUNK_DIGITS: usize = 7;

/// The line without its numbers of fewer than so many digits, and without the spaces that pad them.
fn without_numbers(line: &str, digits: usize) -> String {
    let characters: Vec<_> = line.chars().collect();
    let is_in_number = |c: &char| c.is_numeric() || *c == ' ';
    let parts = characters.chunk_by(|a, b| is_in_number(a) == is_in_number(b));
    let is_kept = |part: &&[char]| {
        let longest = part.split(|c| !c.is_numeric()).map(<[char]>::len).max();
        !longest.is_some_and(|length| (1..digits).contains(&length))
    };
    parts.filter(is_kept).flatten().collect()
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
            let is_same = |digits| without_numbers(one, digits) == without_numbers(other, digits);
            let change = match (is_same(JUNK_DIGITS), is_same(usize::MAX)) {
                (true, _) => Change::SmallNumbers,
                (_, true) => Change::Numbers,
                _ => Change::Words,
            };
            (one != other).then_some(ChangedLine { number, change })
        };
        let changed: Vec<_> = pairs.filter_map(changed).collect();
        // If eight lines or more change, they may be the board's own rows.
        if changed.len() < 8 {
            changed
        } else {
            Vec::new()
        }
    }

    /// Those of the [`changed_lines`](Self::changed_lines) in which only a counter has changed.
    pub(super) fn counter_lines(&self) -> impl Iterator<Item = ChangedLine> {
        let changed = self.changed_lines().into_iter();
        changed.filter(|line| line.change == Change::SmallNumbers)
    }

    /// Takes what changes by itself out of all that `print` has printed.
    pub(super) fn remove_changing_text(&mut self, changed: &[ChangedLine]) {
        let kept = |(number, line): (usize, &str)| {
            let changes = changed.iter().filter(|line| line.number == number);
            match changes.map(|line| line.change).min() {
                None => line.to_owned(),
                Some(Change::Words) => "\n".to_owned(),
                // A counter may share its line with a row of the board.
                Some(Change::Numbers) => without_numbers(line, usize::MAX),
                Some(Change::SmallNumbers) => without_numbers(line, JUNK_DIGITS),
            }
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
