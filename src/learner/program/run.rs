//! What one run of a program left behind, and what that tells.

use std::process::ExitStatus;
use std::time::Duration;

use super::limits::Limit;

/// What Python, Java and Rust print when a program dies of an error that it did not handle.
/// C and C++ die of a signal instead.
const UNHANDLED: [&str; 3] = [
    "Traceback (most",
    "Exception in thread \"",
    "note: run with `RUST_BACKTRACE",
];
/// The names of the errors for a read after the end of the input.
const NO_MORE_INPUT: [&str; 4] = [
    "EOFError",
    "NoSuchElementException",
    "UnexpectedEof",
    "StopIteration",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Normal,
    /// Any status but 0.
    Crashed(ExitStatus),
    Hung(Duration),
    Endless,
    OverLimit(Limit),
}

impl Ending {
    /// Whether gridsh had to stop the program.
    pub(crate) fn was_stopped(self) -> bool {
        matches!(self, Self::Hung(_) | Self::Endless | Self::OverLimit(_))
    }
}

#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) output: String,
    pub(crate) errors: String,
    /// Whether the program took anything from its standard input.
    pub(crate) has_read_input: bool,
}

/// An index outside its array.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place} uses index {index}, which is outside its array, a `{array}`.")]
pub(crate) struct BadIndex {
    /// `FILE:LINE`.
    pub(crate) place: String,
    index: String,
    /// The array's type.
    array: String,
}

impl BadIndex {
    /// Whether this line was written by the checks, and not by the program.
    pub(crate) fn is_from_checks(line: &str) -> bool {
        let follows_a_place = |(place, _): (&str, _)| {
            let mut parts = place.rsplit(':').take(2);
            place.contains(':') && parts.all(|number| number.parse::<u32>().is_ok())
        };
        line.split_once(": runtime error: ")
            .is_some_and(follows_a_place)
            || line.contains("UndefinedBehaviorSanitizer")
    }

    pub(crate) fn reported_in(line: &str) -> Option<Self> {
        let (place, rest) = line.split_once(": runtime error: index ")?;
        let (index, array) = rest.split_once(" out of bounds for type ")?;
        Some(Self {
            place: place.rsplit_once(':')?.0.to_owned(),
            index: index.to_owned(),
            array: array.split('\'').nth(1)?.to_owned(),
        })
    }
}

impl Run {
    /// Without their trailing spaces. Far more than any debugging needs are left out.
    pub(crate) fn lines(&self) -> Vec<&str> {
        self.output
            .lines()
            .map(str::trim_end)
            .take(500_000)
            .collect()
    }

    /// The lines of standard error that the program wrote, and not the checks on its indexes.
    pub(crate) fn error_lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.errors.lines();
        lines.filter(|line| !line.trim().is_empty() && !BadIndex::is_from_checks(line))
    }

    /// The first index out of range that the checks in a C or C++ program reported.
    pub(crate) fn bad_index(&self) -> Option<BadIndex> {
        self.errors.lines().find_map(BadIndex::reported_in)
    }

    /// `FILE:LINE` in the learner's own code, where an exception or a panic arose.
    pub(crate) fn place_of_crash(&self) -> Option<String> {
        let python = |line: &str| {
            let place = line.trim().strip_prefix("File \"")?;
            let (file, rest) = place.split_once("\", line ")?;
            let is_library =
                file.starts_with('<') || file.to_lowercase().replace('\\', "/").contains("/lib/");
            (!is_library).then(|| format!("{file}:{}", rest.split(',').next().unwrap_or(rest)))
        };
        let java = |line: &str| {
            let call = line.trim().strip_prefix("at ")?;
            let (method, place) = call.strip_suffix(')')?.split_once('(')?;
            (!method.starts_with("java") && !method.starts_with("jdk")).then(|| place.to_owned())
        };
        let rust = |line: &str| {
            let (_, rest) = line.split_once(" panicked at ")?;
            let (place, _column) = rest.trim_end_matches(':').rsplit_once(':')?;
            Some(place.to_owned())
        };
        // A program that has not died has caught any exception that it shows.
        let mut lines = self.errors.lines().filter(|_| self.has_died());
        // Python lists the innermost call last, and Java first.
        let in_python = lines.clone().rev().find_map(python);
        in_python.or_else(|| lines.find_map(|line| java(line).or(rust(line))))
    }

    /// The error of a Python program that died of not finding a module, or of finding a wrong one.
    pub(super) fn import_error(&self) -> Option<&str> {
        let last = self.error_lines().last().filter(|_| self.has_crashed())?;
        // After `from queue import *`, a wrong module shows only as an unknown name.
        let kinds = ["ImportError", "ModuleNotFound", "NameError"];
        let is_of_a_module = last.starts_with("AttributeError") && last.contains("module '");
        (is_of_a_module || kinds.iter().any(|kind| last.starts_with(kind))).then_some(last)
    }

    pub(super) fn missing_module(&self) -> Option<&str> {
        let (_, rest) = self.import_error()?.split_once("No module named '")?;
        rest.split('\'').next()
    }

    /// Whether it ended badly with no message of its own.
    pub(crate) fn has_crashed(&self) -> bool {
        let is_silent = self.output.trim().is_empty() && self.error_lines().next().is_none();
        self.has_died() || (is_silent && matches!(self.ending, Ending::Crashed(_)))
    }

    /// Whether a signal or an error that it did not handle ended it.
    pub(crate) fn has_died(&self) -> bool {
        let Ending::Crashed(status) = self.ending else {
            return false;
        };
        /// The status after `abort` on Windows.
        const ABORTED: i32 = 3;
        let is_unhandled = |line: &str| UNHANDLED.iter().any(|sign| line.contains(sign));
        !matches!(status.code(), Some(1..=128 | 255 | -1))
            || (cfg!(windows) && status.code() == Some(ABORTED))
            || self.error_lines().any(is_unhandled)
    }

    /// Whether it seems to have wanted more. C and C++ do not stop then, but ask for ever.
    pub(crate) fn ran_out_of_input(&self) -> bool {
        self.ending == Ending::Endless
            || NO_MORE_INPUT.iter().any(|sign| self.errors.contains(sign))
    }

    /// Whether the program died of reading after the end of its input. Java has the same error for
    /// an empty queue, so there a Scanner must be named too.
    pub(crate) fn died_of_reading(&self) -> bool {
        let is_said = |sign| self.crash_summary().iter().any(|line| line.contains(sign));
        let is_scanners =
            is_said("NoSuchElementException") && self.errors.contains("java.util.Scanner");
        self.has_died() && (is_said("EOFError") || is_said("UnexpectedEof") || is_scanners)
    }

    /// The lines of standard error most likely to explain a crash. Python ends with its error;
    /// Java and Rust put theirs above a stack trace.
    pub(crate) fn crash_summary(&self) -> Vec<String> {
        let lines: Vec<_> = self.error_lines().collect();
        let names_the_fault = |line: &&str| {
            let line = line.to_lowercase();
            !line.starts_with(char::is_whitespace)
                && ["error", "exception", "panic"]
                    .iter()
                    .any(|word| line.contains(word))
        };
        let first = lines
            .iter()
            .rposition(names_the_fault)
            .unwrap_or(lines.len().saturating_sub(2));
        // The place of the fault is told apart from its words.
        let words = lines[first..]
            .iter()
            .filter(|line| !line.contains(" panicked at ") && !line.starts_with("\tat "));
        words
            .filter(|line| !line.starts_with("note: "))
            .take(2)
            .map(|line| line.trim().to_owned())
            .collect()
    }
}

/// Names the signal or the Windows exception, if the status is one.
pub(crate) fn cause_of_crash(status: ExitStatus) -> String {
    #[cfg(unix)]
    // A shell passes a signal on as 128 more than its number.
    let code = std::os::unix::process::ExitStatusExt::signal(&status)
        .map_or(status.code(), |signal| Some(128 + signal));
    #[cfg(not(unix))]
    let code = status.code();
    let words = match code.unwrap_or(0) as u32 {
        139 | 135 | 138 | 0xC000_0005 => "a segmentation fault: it used memory that is not its own",
        134 | 0xC000_0409 | 0x4000_0015 => "it aborted",
        136 | 0xC000_0094 => "an arithmetic error, such as a division by zero",
        132 | 133 | 0xC000_001D => "an illegal instruction",
        137 => "it was killed",
        0xC000_00FD => "a stack overflow",
        code => {
            return status.code().map_or(status.to_string(), |_| {
                format!("exit status: {}", code as i32)
            });
        }
    };
    words.to_owned()
}

/// To the nearest millisecond, for a message.
pub(crate) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
