//! The words for a run that has failed. No mark depends on these.
//!
//! A heading says only what was seen. A cause that no run has confirmed is worded as a question.

use super::examine::Attempt;
use super::habits::Habits;
use super::trial::{Fault, Subject, Trial};
use crate::exercise::NOT_AN_INTEGER;
use crate::knight::{INVALID_DIMENSIONS, INVALID_POSITION};
use crate::learner::program::{Ending, Run, cause_of_crash, seconds};

/// The exercises' own messages for a bad answer.
const REFUSALS: [&str; 3] = [INVALID_DIMENSIONS, INVALID_POSITION, NOT_AN_INTEGER];

pub(super) struct RunFailure {
    /// A few words for the group's row.
    pub(super) phrase: &'static str,
    pub(super) heading: String,
    /// What to do about the failure, unless that depends on the exercise.
    pub(super) advice: Option<String>,
    /// Whether this particular input has anything to do with the failure.
    pub(super) is_about_the_case: bool,
}

impl RunFailure {
    /// `deed` follows the words "Your program".
    fn new(phrase: &'static str, deed: &str) -> Self {
        Self {
            phrase,
            heading: format!("Your program {deed}"),
            advice: None,
            is_about_the_case: true,
        }
    }

    fn advising<'a>(mut self, advice: impl Into<Option<&'a str>>) -> Self {
        self.advice = advice.into().map(str::to_owned);
        self
    }

    /// For a failure that any other input would show as well.
    fn on_any_input(mut self) -> Self {
        self.is_about_the_case = false;
        self
    }

    pub(super) fn of<T: Trial>(failure: &Attempt<T>, subject: Subject, habits: &Habits) -> Self {
        let Attempt {
            trial,
            run,
            judgement,
        } = failure;
        let (fault, difference) = match (subject, &judgement.wrong) {
            (Subject::Wording, _) => {
                let deed = "does not answer in the exercise's exact words.";
                let advice =
                    "Print that line as it stands, down to its small letters and its spaces.";
                return Self::new("answers in other words", deed)
                    .advising(advice)
                    .on_any_input();
            }
            (Subject::Ending, _) | (_, None) => return ends_badly(run).on_any_input(),
            (_, Some((fault, difference))) => (*fault, difference),
        };
        let is_cut_off = difference.actual.len() < difference.expected.len()
            && difference.row() + 1 >= difference.actual.len();
        let is_flood = run.ending == Ending::Endless && !habits.never_ends;
        let is_stopped = run.ending != Ending::Normal && (is_cut_off || is_flood);
        let refusal = REFUSALS
            .into_iter()
            .find(|message| run.output.contains(message));
        if judgement.is_complete && !is_stopped {
            wrong(fault, failure)
        } else if let Some(name) = file_name(run).filter(|_| !habits.finishes && !habits.is_stuck) {
            let deed = format!(
                "gave no result that gridsh can find, and printed the name of a file: `{name}`"
            );
            Self::new("it names a file", &deed).on_any_input()
        } else if let Some(message) = refusal.filter(|_| trial.control().is_none()) {
            let deed = format!("printed `{message}`, though every answer in this input is valid.");
            Self::new("an error message for a valid answer", &deed)
        } else if run.ending == Ending::Normal && run.output.trim().is_empty() {
            let deed = "printed nothing on standard output for this input.";
            Self::new("it prints nothing", deed)
        } else if run.ending == Ending::Normal {
            wrong(fault, failure)
        } else {
            stops(failure)
        }
    }
}

fn wrong<T>(fault: Fault, failure: &Attempt<T>) -> RunFailure {
    let (phrase, deed) = match fault {
        Fault::WrongAnswer => ("a wrong answer", "gives a wrong answer for this input."),
        Fault::MissingAnswer if failure.judgement.answers.is_empty() => (
            "an answer is missing",
            "printed no answer that gridsh can find.",
        ),
        Fault::MissingAnswer => (
            "an answer is missing",
            "printed fewer answers than this input has cases, as far as gridsh can find.",
        ),
        Fault::ExtraAnswer => (
            "more answers than cases",
            "printed more lines that look like answers than this input has cases.",
        ),
        Fault::WrongDrawing => ("a wrong drawing", "draws the wrong thing for this input."),
        Fault::NoMessage => (
            "a bad answer gets no message",
            "prints no message for a bad answer.",
        ),
        Fault::NoDrawing => ("no drawing", "printed no drawing that gridsh can find."),
        Fault::BadAnswerTaken => (
            "a bad answer changes the drawing",
            "draws something else when it is also given a bad answer.",
        ),
    };
    RunFailure::new(phrase, deed)
}

/// The program has ended badly before its output was whole.
fn stops<T: Trial>(Attempt { trial, run, .. }: &Attempt<T>) -> RunFailure {
    let deed = format!("{} on this input.", how_it_ended(run));
    let failure = RunFailure::new(phrase_for_ending(run), &deed);
    failure.advising(match run.ending {
        // The exercise has better advice about a bad answer.
        _ if trial.control().is_some() => None,
        Ending::Hung(_) => Some("Does it have a loop that never ends? If it is only slow, raise --timeout."),
        Ending::Endless => Some("Does a loop keep asking after a read has failed?"),
        Ending::OverLimit(_) => Some("Does it have a loop that never ends?"),
        _ if run.died_of_reading() && run.errors.contains("Scanner") => Some("Does it make more than one Scanner? All the input comes at once, and the first Scanner takes it. Or does it ask a question that is not in the exercise?"),
        _ if run.died_of_reading() => Some("Does it ask a question that is not in the exercise?"),
        _ if trial.open_points().is_empty() => None,
        _ => Some("This input has a piece on the edge. Does the program use a square outside the array there?"),
    })
}

/// The program has ended badly after its output.
fn ends_badly(run: &Run) -> RunFailure {
    let deed = format!("printed its output, but then {}.", how_it_ended(run));
    RunFailure::new(phrase_for_ending(run), &deed)
        .advising("After its result it must ask nothing more, and end with status 0.")
}

fn how_it_ended(run: &Run) -> String {
    match run.ending {
        _ if run.died_of_reading() => "asked for more input than there was, and crashed".to_owned(),
        Ending::Crashed(status) if run.has_died() => {
            format!("crashed ({})", cause_of_crash(status))
        }
        Ending::Crashed(status) => format!("stopped ({})", cause_of_crash(status)),
        Ending::Hung(limit) => format!("did not finish within {} s", seconds(limit)),
        Ending::OverLimit(limit) => format!("went over {limit}"),
        Ending::Endless | Ending::Normal => "went on printing until it was stopped".to_owned(),
    }
}

fn phrase_for_ending(run: &Run) -> &'static str {
    match run.ending {
        Ending::Hung(_) => "it does not finish",
        Ending::Endless => "it prints too much",
        Ending::OverLimit(_) => "it goes over a limit",
        _ if run.died_of_reading() => "it asks for more input",
        _ if run.has_died() => "it crashes",
        _ => "its status is not 0",
    }
}

/// The last name of a data file that the program has printed. Python quotes source before its error.
pub(super) fn file_name(run: &Run) -> Option<&str> {
    let texts = [&run.output, &run.errors].into_iter();
    let words =
        texts.flat_map(|text| text.split(|c: char| c.is_whitespace() || "'\"`():,".contains(c)));
    let is_data = |word: &&str| matches!(word.rsplit_once('.'), Some((stem, "txt" | "in" | "dat" | "csv")) if !stem.is_empty());
    words.map(|word| word.trim_end_matches('.')).rfind(is_data)
}
