//! Putting a failure into words that fit what happened.

use super::examine::Attempt;
use super::program::{Ending, Run, cause_of_crash};
use super::report::Mistake;
use super::trial::{Diagnosis, Part, Subject, Trial};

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

pub(super) enum Trouble {
    WrongOutput,
    OtherWords,
    /// Holds the file's name, if the program gave it.
    WantsFile(Option<String>),
    FurtherQuestion(String),
    LosesPipedInput,
    Ended(Ending),
}

impl Trouble {
    /// `ever_finishes` is whether the program got to the end of its output on any input.
    pub(super) fn of<T>(
        Attempt { run, judgement, .. }: &Attempt<T>,
        subject: Subject,
        ever_finishes: bool,
    ) -> Self {
        match subject {
            Subject::Wording => Self::OtherWords,
            Subject::Output | Subject::Leftovers if judgement.is_complete => Self::WrongOutput,
            _ if !judgement.is_complete && wants_file(run) => Self::WantsFile(file_name(run)),
            _ if run.ending == Ending::Normal => Self::WrongOutput,
            // It has no further question on other input, so here it has misread a line.
            _ if ever_finishes && !judgement.is_complete => Self::Ended(run.ending),
            _ => further_question(run).map_or(Self::Ended(run.ending), Self::FurtherQuestion),
        }
    }
}

pub(super) fn mistake<T: Trial>(
    failure: &Attempt<T>,
    trouble: &Trouble,
    diagnosis: Option<Diagnosis>,
) -> Mistake {
    let Attempt {
        trial,
        run,
        judgement,
    } = failure;
    let (finding, advice) = words_for(failure, trouble);
    let cause = diagnosis.map(|Diagnosis { habit, lesson }| {
        format!("Likely cause: it {habit}. See `gridsh learn {lesson}`.")
    });
    let difference = match trouble {
        Trouble::OtherWords => judgement.other_words.clone(),
        _ if judgement.is_complete && !matches!(trouble, Trouble::WrongOutput) => None,
        _ => judgement.wrong.clone().map(|(_, difference)| difference),
    };
    // The program's own output is always shown, if not in the difference then by its last lines.
    let is_shown = difference
        .as_ref()
        .is_some_and(|difference| !difference.actual.is_empty());
    let part = judgement.wrong.as_ref().map(|&(part, _)| part);
    let is_telling = |line: &&str| match part {
        _ if is_shown => false,
        Some(Part::Messages) => line.contains(char::is_lowercase),
        _ => !line.is_empty(),
    };
    let printed = Vec::from_iter(run.lines().into_iter().rev().filter(is_telling).take(3));
    let gist = match (&cause, trouble, part) {
        (Some(cause), ..) => cause.clone(),
        (_, Trouble::WrongOutput, Some(Part::Answers)) => {
            "An answer is wrong or missing.".to_owned()
        }
        (_, Trouble::WrongOutput, Some(Part::Messages)) => {
            "A bad answer is not refused as it should be.".to_owned()
        }
        (_, Trouble::WrongOutput, _) => "The drawing is wrong or missing.".to_owned(),
        _ => finding.clone(),
    };
    let is_about_the_case = matches!(trouble, Trouble::WrongOutput)
        || (matches!(trouble, Trouble::Ended(_)) && !judgement.is_complete);
    Mistake {
        finding,
        gist,
        input: trial.shown_input(),
        picture: trial.picture().filter(|_| is_about_the_case),
        difference,
        printed: printed.into_iter().rev().map(str::to_owned).collect(),
        said: if run.ending == Ending::Normal && judgement.is_complete {
            Vec::new()
        } else {
            run.crash_summary()
        },
        advice: advice.filter(|_| cause.is_none()),
        cause,
        study: is_about_the_case.then(|| (trial.study(), trial.calls())),
    }
}

/// What happened, and what to do about it.
fn words_for<T: Trial>(
    Attempt {
        trial,
        run,
        judgement,
    }: &Attempt<T>,
    trouble: &Trouble,
) -> (String, Option<String>) {
    let (finding, advice): (String, &str) = match trouble {
        Trouble::WrongOutput if run.output.trim().is_empty() => (
            "Your program printed nothing on this input.".into(),
            "It must read standard input, and print on standard output. If it reads a file, give that file's name with --input-file.",
        ),
        Trouble::WrongOutput => {
            let finding = "This is the smallest input found that your program gets wrong.";
            return (finding.into(), trial.advice(judgement));
        }
        Trouble::OtherWords => (
            "Your program's answers are not in the exercise's exact words.".into(),
            "Print that line as it stands, down to its small letters and its spaces.",
        ),
        Trouble::WantsFile(name) => {
            let name = name.as_deref().unwrap_or("NAME");
            let advice =
                format!("Make it read standard input, or check it with `--input-file {name}`.");
            return (
                "Your program wants a file, but the input is on standard input.".into(),
                Some(advice),
            );
        }
        Trouble::FurtherQuestion(question) => (
            format!("Your program asks a further question after the last line of input: `{question}`"),
            "This check is of the exercise as it was set, not of a later stage. Once it has had its answers, the program must print its result and end.",
        ),
        Trouble::LosesPipedInput => (
            "Your program loses piped input. It is right when lines are typed one at a time, but any grader sends them all at once.".into(),
            "A reader takes whatever is waiting, so make only one, and keep it. In Java, that is one Scanner for the whole program, not one for each question.",
        ),
        Trouble::Ended(Ending::Crashed(status)) if judgement.is_complete => (
            format!(
                "Your program printed its output, but did not end cleanly ({}).",
                cause_of_crash(*status)
            ),
            "Look at what it does after its last line. It must end with status 0.",
        ),
        Trouble::Ended(Ending::Crashed(status)) => {
            let advice = "A piece on the edge has neighbours outside the array. Check a row and a column before you use them.";
            let is_on_the_edge = trial.picture().is_some() && !trial.open_points().is_empty();
            let finding = format!(
                "Your program crashed on this input ({}).",
                cause_of_crash(*status)
            );
            let has_bad_answer = matches!(judgement.wrong, Some((Part::Messages, _)));
            let about_answer = trial.advice(judgement).filter(|_| has_bad_answer);
            return (
                finding,
                about_answer.or(is_on_the_edge.then(|| advice.to_owned())),
            );
        }
        Trouble::Ended(Ending::Hung(timeout)) => (
            format!(
                "Your program did not finish within {} s on this input.",
                timeout.as_secs_f64()
            ),
            "Look for a loop that never ends. If it is only slow, raise --timeout.",
        ),
        Trouble::Ended(_) => (
            "Your program printed without end on this input.".into(),
            "Look for a loop that keeps asking after a read has failed.",
        ),
    };
    (finding, Some(advice.to_owned()))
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
