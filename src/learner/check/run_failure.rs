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
    /// False if the program's errors would only say that its input ran out.
    pub(super) shows_errors: bool,
}

impl RunFailure {
    /// `deed` follows the words "Your program".
    fn new(phrase: &'static str, deed: &str) -> Self {
        Self {
            phrase,
            heading: format!("Your program {deed}"),
            advice: None,
            is_about_the_case: true,
            shows_errors: true,
        }
    }

    fn advising(mut self, advice: &str) -> Self {
        self.advice = Some(advice.into());
        self
    }

    /// For a failure that any other input would show as well.
    fn on_any_input(mut self) -> Self {
        self.is_about_the_case = false;
        self
    }

    pub(super) fn loses_piped_input() -> Self {
        let deed = "loses piped input. It is right when lines are typed one at a time, but any grader sends them all at once.";
        let question = "Does it make a new reader, such as a Scanner, for each question? A reader takes all the input that is waiting, so make only one.";
        Self::new("it loses piped input", deed)
            .advising(question)
            .on_any_input()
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
            (Subject::Ending, _) | (_, None) => {
                return further_question(run).unwrap_or_else(|| ends_badly(run).on_any_input());
            }
            (_, Some((fault, difference))) => (*fault, difference),
        };
        let is_cut_off = difference.actual.len() < difference.expected.len()
            && difference.row() + 1 >= difference.actual.len();
        let is_flood = run.ending == Ending::Endless && !habits.never_ends;
        let is_stopped = run.ending != Ending::Normal && (is_cut_off || is_flood);
        let refusal = REFUSALS.into_iter().find(|it| run.output.contains(it));
        if judgement.is_complete && !is_stopped {
            wrong(fault, failure)
        } else if let Some(name) = file_name(run).filter(|_| !habits.finishes && !habits.is_stuck) {
            let deed = format!("gave no result, and printed the name of a file: `{name}`");
            let question =
                format!("Does it read that file? Then check it with `--input-file {name}`.");
            Self::new("it names a file", &deed)
                .advising(&question)
                .on_any_input()
        } else if let Some(message) = refusal.filter(|_| trial.control().is_none()) {
            let deed = format!("refused a valid answer, with `{message}`");
            Self {
                shows_errors: false,
                ..Self::new("it refuses a valid answer", &deed)
            }
        } else if run.ending == Ending::Normal && run.output.trim().is_empty() {
            let advice = "It must read standard input, and print on standard output. If it reads a file, give that file's name with --input-file.";
            Self::new("it prints nothing", "printed nothing on this input.")
                .advising(advice)
                .on_any_input()
        } else if run.ending == Ending::Normal {
            wrong(fault, failure)
        } else {
            // If it asks no further question on other input, then here it has misread a line.
            let question = further_question(run).filter(|_| !habits.finishes);
            question.unwrap_or_else(|| stops(failure))
        }
    }
}

fn wrong<T>(fault: Fault, failure: &Attempt<T>) -> RunFailure {
    let (phrase, deed) = match fault {
        Fault::WrongAnswer => ("a wrong answer", "gives a wrong answer for this input."),
        Fault::MissingAnswer if failure.judgement.answers.is_empty() => {
            ("an answer is missing", "printed no answer for this input.")
        }
        Fault::MissingAnswer => (
            "an answer is missing",
            "printed fewer answers than this input has cases.",
        ),
        Fault::ExtraAnswer => (
            "more answers than cases",
            "printed more answers than this input has cases.",
        ),
        Fault::WrongDrawing => ("a wrong drawing", "draws the wrong thing for this input."),
        Fault::NoMessage => (
            "a bad answer gets no message",
            "prints no message for a bad answer.",
        ),
        Fault::NoDrawing => ("no drawing", "printed no drawing for this input."),
        Fault::BadAnswerTaken => (
            "a bad answer changes the drawing",
            "draws something else when it is also given a bad answer.",
        ),
    };
    RunFailure::new(phrase, deed)
}

/// The program has ended badly before its output was whole.
fn stops<T: Trial>(Attempt { trial, run, .. }: &Attempt<T>) -> RunFailure {
    let deed = match run.ending {
        Ending::Crashed(_) if run.ran_out_of_input() => {
            "tried to read more than this input holds, and crashed.".to_owned()
        }
        Ending::Crashed(status) => format!("crashed on this input ({}).", cause_of_crash(status)),
        Ending::Hung(limit) => format!("did not finish within {} s on this input.", seconds(limit)),
        Ending::OverLimit(limit) => format!("went over {limit}, and was stopped."),
        Ending::Endless | Ending::Normal => "printed without end on this input.".to_owned(),
    };
    let failure = RunFailure::new(phrase_for_ending(run), &deed);
    match run.ending {
        // The exercise has better advice about a bad answer.
        _ if trial.control().is_some() => failure,
        Ending::Hung(_) => failure.advising("Does it have a loop that never ends? If it is only slow, raise --timeout."),
        Ending::Endless => failure.advising("Does a loop keep asking after a read has failed?"),
        Ending::OverLimit(_) => failure.advising("Does it have a loop that never ends?"),
        _ if trial.open_points().is_empty() => failure,
        _ => failure.advising("This input has a piece on the edge. Does the program use a square outside the array there?"),
    }
}

/// The program has ended badly after its output.
fn ends_badly(run: &Run) -> RunFailure {
    let deed = match run.ending {
        Ending::Crashed(status) => format!(
            "printed its output, but did not end cleanly ({}).",
            cause_of_crash(status)
        ),
        Ending::Hung(limit) => format!(
            "printed its output, but did not finish within {} s.",
            seconds(limit)
        ),
        Ending::OverLimit(limit) => format!("went over {limit}, and was stopped."),
        Ending::Endless | Ending::Normal => "printed without end on this input.".to_owned(),
    };
    RunFailure::new(phrase_for_ending(run), &deed)
        .advising("After its last line it must end, with status 0.")
}

fn phrase_for_ending(run: &Run) -> &'static str {
    match run.ending {
        Ending::Hung(_) => "it does not finish",
        Ending::Endless => "it prints without end",
        Ending::OverLimit(_) => "it goes over a limit",
        _ if run.ran_out_of_input() => "it reads past the end of the input",
        _ if run.has_crashed() => "it crashes",
        _ => "its status is not 0",
    }
}

/// The name of a data file that the program has printed.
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

/// The failure of a program whose last words are a question that it had not asked before.
fn further_question(run: &Run) -> Option<RunFailure> {
    if !run.ran_out_of_input() && run.output.ends_with('\n') {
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
    let deed = format!("went on to print `{question}`, and did not end cleanly.");
    let advice = "Is that a further question? This check is of the exercise as it was set, so after the last answer the program must print its result and end.";
    let failure = RunFailure::new("it goes on after the last answer", &deed).advising(advice);
    is_new.then(|| RunFailure {
        shows_errors: !run.ran_out_of_input(),
        ..failure.on_any_input()
    })
}
