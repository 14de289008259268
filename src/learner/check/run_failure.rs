//! What kind of failure a run shows, and the words for each kind. No mark depends on these.

use super::examine::Attempt;
use super::habits::Habits;
use super::trial::{Fault, Subject, Trial};
use crate::exercise::NOT_AN_INTEGER;
use crate::knight::{INVALID_DIMENSIONS, INVALID_POSITION};
use crate::learner::program::{Ending, Run, cause_of_crash};

/// What a program says when it cannot open a file.
const NO_FILE: [&str; 12] = [
    "filenotfound",
    "nosuchfile",
    "no such file",
    "file not found",
    "not open",
    "n't open",
    "unable to open",
    "failed to open",
    "error opening",
    "cannot find the file",
    "file name",
    "filename",
];

pub(super) enum RunFailure {
    Wrong(Fault),
    PrintsNothing,
    OtherWords,
    /// Holds the file's name, if the program gave it.
    WantsFile(Option<String>),
    FurtherQuestion(String),
    /// Holds the program's message, if it has one.
    RefusesValidInput(Option<String>),
    LosesPipedInput,
    /// It ends badly before its output is whole.
    Stops(Ending),
    /// It ends badly afterwards.
    EndsBadly(Ending),
}

impl RunFailure {
    pub(super) fn of<T: Trial>(failure: &Attempt<T>, subject: Subject, habits: &Habits) -> Self {
        let Attempt {
            trial,
            run,
            judgement,
        } = failure;
        let (fault, difference) = match (subject, &judgement.wrong) {
            (Subject::Wording, _) => return Self::OtherWords,
            (Subject::Ending, _) | (_, None) => {
                return further_question(run)
                    .map_or(Self::EndsBadly(run.ending), Self::FurtherQuestion);
            }
            (_, Some((fault, difference))) => (*fault, difference),
        };
        let is_cut_off = difference.actual.len() < difference.expected.len()
            && difference.row() + 1 >= difference.actual.len();
        let is_flood = run.ending == Ending::Endless && !habits.never_ends;
        match run.ending {
            Ending::Normal if judgement.is_complete => Self::Wrong(fault),
            ending if judgement.is_complete && (is_cut_off || is_flood) => Self::Stops(ending),
            _ if judgement.is_complete => Self::Wrong(fault),
            _ if wants_file(run) => Self::WantsFile(file_name(run)),
            _ if fault == Fault::NoDrawing
                && trial.control().is_none()
                && asks_again(run, habits) =>
            {
                let exact = REFUSALS
                    .into_iter()
                    .find(|message| run.output.contains(message));
                Self::RefusesValidInput(exact.map(str::to_owned))
            }
            Ending::Normal if run.output.trim().is_empty() => Self::PrintsNothing,
            Ending::Normal => Self::Wrong(fault),
            // It has no further question on other input, so here it has misread a line.
            ending if habits.finishes => Self::Stops(ending),
            ending => further_question(run).map_or(Self::Stops(ending), Self::FurtherQuestion),
        }
    }

    /// Whether the input has anything to do with it.
    pub(super) fn is_about_the_case(&self) -> bool {
        matches!(
            self,
            Self::Wrong(_) | Self::Stops(_) | Self::RefusesValidInput(_)
        )
    }

    /// The error that follows a refusal or a further question says only that the input ran out.
    pub(super) fn is_shown_by_errors(&self) -> bool {
        !matches!(self, Self::RefusesValidInput(_) | Self::FurtherQuestion(_))
    }

    /// A few words for the group's row.
    pub(super) fn phrase<T: Trial>(&self, failure: &Attempt<T>) -> &'static str {
        match self {
            Self::Wrong(Fault::WrongAnswer) => "a wrong answer",
            Self::Wrong(Fault::MissingAnswer) => "an answer is missing",
            Self::Wrong(Fault::ExtraAnswer) => "more answers than cases",
            Self::Wrong(Fault::WrongDrawing) => "a wrong drawing",
            Self::Wrong(Fault::NoDrawing) => "no drawing",
            Self::Wrong(Fault::BadAnswerTaken) => "a bad answer changes the drawing",
            Self::PrintsNothing => "it prints nothing",
            Self::OtherWords => "answers in other words",
            Self::WantsFile(_) => "it wants a file",
            Self::FurtherQuestion(_) => "it asks a further question",
            Self::RefusesValidInput(_) => "it refuses a valid answer",
            Self::LosesPipedInput => "it loses piped input",
            Self::Stops(ending) | Self::EndsBadly(ending) => match ending {
                Ending::Hung(_) => "it does not finish",
                Ending::Endless => "it prints without end",
                _ if failure.run.ran_out_of_input() => "it reads past the end of the input",
                _ if failure.run.has_crashed() => "it crashes",
                _ => "its status is not 0",
            },
        }
    }

    /// What happened, in a line that needs nothing beside it.
    pub(super) fn gist<T: Trial>(&self, failure: &Attempt<T>) -> String {
        match self {
            Self::Wrong(Fault::WrongAnswer) => "An answer is wrong.".into(),
            Self::Wrong(Fault::WrongDrawing) => "The drawing is wrong.".into(),
            _ => self.heading(failure),
        }
    }

    pub(super) fn heading<T: Trial>(&self, failure: &Attempt<T>) -> String {
        let deed = match self {
            Self::Wrong(Fault::WrongAnswer) => "gives a wrong answer for this input.",
            Self::Wrong(Fault::MissingAnswer) if failure.judgement.answers.is_empty() => {
                "printed no answer for this input."
            }
            Self::Wrong(Fault::MissingAnswer) => "printed fewer answers than this input has cases.",
            Self::Wrong(Fault::ExtraAnswer) => "printed more answers than this input has cases.",
            Self::Wrong(Fault::WrongDrawing) => "draws the wrong thing for this input.",
            Self::Wrong(Fault::NoDrawing) => "printed no drawing for this input.",
            Self::Wrong(Fault::BadAnswerTaken) => {
                "draws something else when it is also given a bad answer."
            }
            Self::PrintsNothing => "printed nothing on this input.",
            Self::OtherWords => "does not answer in the exercise's exact words.",
            Self::WantsFile(_) => "wants a file, but the input is on standard input.",
            Self::FurtherQuestion(question) => {
                &format!("asks a further question after the last line of input: `{question}`")
            }
            Self::RefusesValidInput(None) => {
                "refused one of these answers, though they are all valid."
            }
            Self::RefusesValidInput(Some(message)) => {
                &format!("refused a valid answer, with `{message}`")
            }
            Self::LosesPipedInput => {
                "loses piped input. It is right when lines are typed one at a time, but any grader sends them all at once."
            }
            Self::EndsBadly(Ending::Crashed(status)) => &format!(
                "printed its output, but did not end cleanly ({}).",
                cause_of_crash(*status)
            ),
            Self::Stops(Ending::Crashed(_)) if failure.run.ran_out_of_input() => {
                "tried to read more than this input holds, and crashed."
            }
            Self::Stops(Ending::Crashed(status)) => {
                &format!("crashed on this input ({}).", cause_of_crash(*status))
            }
            Self::EndsBadly(Ending::Hung(limit)) => &format!(
                "printed its output, but did not finish within {} s.",
                limit.as_secs_f64()
            ),
            Self::Stops(Ending::Hung(limit)) => &format!(
                "did not finish within {} s on this input.",
                limit.as_secs_f64()
            ),
            Self::Stops(_) | Self::EndsBadly(_) => "printed without end on this input.",
        };
        format!("Your program {deed}")
    }

    /// What to do about it, unless that depends on the exercise.
    pub(super) fn advice<T: Trial>(&self, failure: &Attempt<T>) -> Option<String> {
        let has_bad_answers = failure.trial.control().is_some();
        let advice = match self {
            Self::PrintsNothing => {
                "It must read standard input, and print on standard output. If it reads a file, give that file's name with --input-file."
            }
            Self::OtherWords => {
                "Print that line as it stands, down to its small letters and its spaces."
            }
            Self::WantsFile(name) => &format!(
                "Make it read standard input, or check it with `--input-file {}`.",
                name.as_deref().unwrap_or("NAME")
            ),
            Self::FurtherQuestion(_) => {
                "This check is of the exercise as it was set, not of a later stage. Once it has had its answers, the program must print its result and end."
            }
            Self::RefusesValidInput(_) => {
                "Look at the condition that tests an answer, and at the limits in it."
            }
            Self::LosesPipedInput => {
                "A reader takes whatever is waiting, so make only one, and keep it. In Java, that is one Scanner for the whole program, not one for each question."
            }
            Self::EndsBadly(_) => {
                "Look at what it does after its last line. It must end, with status 0."
            }
            Self::Wrong(_) => return None,
            Self::Stops(_) if has_bad_answers => return None,
            Self::Stops(Ending::Hung(_)) => {
                "Look for a loop that never ends. If it is only slow, raise --timeout."
            }
            Self::Stops(Ending::Endless) => {
                "Look for a loop that never ends, such as one that keeps asking after a read has failed."
            }
            Self::Stops(_) if failure.trial.open_points().is_empty() => return None,
            Self::Stops(_) => {
                "A piece on the edge has neighbours outside the array. Check a row and a column before you use them."
            }
        };
        Some(advice.to_owned())
    }
}

/// The exercises' own messages for a bad answer.
const REFUSALS: [&str; 3] = [INVALID_DIMENSIONS, INVALID_POSITION, NOT_AN_INTEGER];

/// Whether a program that was given only valid answers has turned one down.
fn asks_again(run: &Run, habits: &Habits) -> bool {
    let has_reason = run.ending != Ending::Endless || habits.message_in(run).is_some();
    REFUSALS.iter().any(|message| run.output.contains(message))
        || (habits.finishes && run.ran_out_of_input() && has_reason)
}

fn wants_file(run: &Run) -> bool {
    let text = format!("{}\n{}", run.output, run.crash_summary().join("\n")).to_lowercase();
    // These are an interpreter or a shell that cannot find the program itself.
    let is_launcher = text.contains(": can't open file '")
        || matches!(run.ending, Ending::Crashed(status) if status.code() == Some(127));
    !is_launcher && NO_FILE.iter().any(|words| text.contains(words))
}

fn file_name(run: &Run) -> Option<String> {
    let words = [&run.errors, &run.output]
        .into_iter()
        .flat_map(|text| text.split(|c: char| c.is_whitespace() || "'\"`():,".contains(c)));
    let is_data = |word: &&str| {
        [".txt", ".in", ".dat", ".csv"]
            .iter()
            .any(|ending| word.ends_with(ending))
    };
    words
        .map(|word| word.trim_end_matches('.'))
        .find(is_data)
        .map(str::to_owned)
}

/// The question that the program was asking when its input ran out, unless it had asked it before.
fn further_question(run: &Run) -> Option<String> {
    if !run.ran_out_of_input() {
        return None;
    }
    let lines = run.lines();
    let last_prompt = |line: &&str| {
        let mut pieces = line
            .rsplit_once([':', '?', '>'])
            .map(|(asked, _)| &line[..=asked.len()])?
            .split_inclusive([':', '!']);
        pieces
            .rfind(|piece| piece.contains(char::is_alphabetic))
            .map(|piece| piece.trim().to_owned())
    };
    let question = lines.iter().rev().take(4).find_map(last_prompt)?;
    // An endless program repeats its question, so only what came before its drawing can tell.
    let earlier = match run.ending {
        Ending::Endless => run.output.split_once('|')?.0,
        _ => run.output.rsplit_once(&question)?.0,
    };
    let is_new = !earlier.contains(&question) && earlier.contains(|c: char| !c.is_whitespace());
    is_new.then_some(question)
}
