//! Commands for a classroom: live Rust, test plans and lessons.

use super::files::FileName;
use crate::console::Role;
use crate::shell::command::{Command, Does, Group, Inner, Outcome, Wraps};
use crate::shell::lesson::catalogue;
use crate::shell::script::Purpose;
use crate::shell::session::{BoardName, Rust};
use crate::shell::syntax::{Args, Argument, Keyword, Kind, Param, nearest};
use crate::shell::{Advice, Cause, Failure, Refusal, Session, Stop};
use crate::text::{Quoted, Span};

pub(super) const GROUP: Group = Group {
    heading: "Teaching",
    commands: &[
        Command {
            name: "learn",
            aliases: &[],
            gist: "lessons",
            about: "Lists the lessons, starts one, or leaves it. A lesson is any command file: its \
                    comments are the narration, and a comment that ends in ? asks for a guess \
                    before the next command is shown. Your boards come back afterwards.",
            example: "learn board",
            method: None,
            action: &Does(learn),
        },
        Command {
            name: "api",
            aliases: &[],
            gist: "show the Rust",
            about: "Shows the Rust behind each command, on lines that start `rust> `. They compile \
                    in `fn main() -> Result<(), Box<dyn std::error::Error>>`, above an `Ok(())`.",
            example: "api on; add o 3 3",
            method: None,
            action: &Does(api),
        },
        Command {
            name: "expect",
            aliases: &[],
            gist: "a test",
            about: "Runs `jumps` or `moves` without its output, and fails unless the answer is N. \
                    With `error`, it fails unless the command is refused, and changes nothing.",
            example: "add o 3 3; expect 0 jumps; expect error add x 3 3",
            method: None,
            action: &Wraps(expect),
        },
    ],
};

fn api(session: &mut Session, switch: Switch) -> Outcome {
    session.state.view.rust = if switch == Switch::On {
        Rust::on()
    } else {
        Rust::default()
    };
    Ok(session.show_replaced(&BoardName::ALL)?)
}

fn expect(session: &mut Session, expected: Expected, inner: Inner<'_, '_>) -> Outcome {
    // A lesson shows the result, since that is what the learner has just predicted.
    let is_shown = session
        .files
        .last()
        .is_some_and(|file| file.purpose == Purpose::Lesson);
    let result = match expected {
        Expected::Answer(value, span) => expect_answer(session, value, span, inner, is_shown),
        Expected::Error => expect_error(session, inner, is_shown),
    };
    match result {
        Ok(()) => session.state.tally.held += 1,
        Err(Stop::Failed(_)) => session.state.tally.failed += 1,
        Err(_) => {}
    }
    result
}

fn expect_answer(
    session: &mut Session,
    expected: u64,
    span: Span,
    inner: Inner<'_, '_>,
    is_shown: bool,
) -> Outcome {
    let no_answer = Cause::NoAnswer(inner.command.name).at(inner.span);
    if !inner.command.action.answers() {
        return Err(no_answer.into());
    }
    let reply = if is_shown {
        inner.run(session)
    } else {
        session.muted(|s| inner.run(s))
    };
    let answer = reply?.ok_or(no_answer)?;
    if answer.value != expected {
        return Err(Cause::WrongAnswer {
            expected,
            actual: answer.value,
        }
        .at(span)
        .into());
    }
    session.state.tally.last_answer = Some(expected);
    if !is_shown {
        let rust = format_args!("assert_eq!({}, {expected});", answer.question);
        session.show_use(answer.question.board(), rust)?;
    }
    Ok(())
}

fn expect_error(session: &mut Session, inner: Inner<'_, '_>, is_shown: bool) -> Outcome {
    let span = inner.span;
    match session.muted(|session| session.dry_run(|session| inner.run(session))) {
        Ok(_) | Err(Stop::Quit) => Err(Cause::NotRefused.at(span).into()),
        Err(Stop::Failed(failure)) => match failure.cause() {
            // A slip of the pen must not pass for a refusal.
            Cause::UnknownCommand(..) if !failure.is_from_inner_file() => Err(failure.into()),
            cause if is_shown => Ok(session
                .console
                .say(Role::Warning, format_args!("Refused: {cause}"))?),
            _ => Ok(()),
        },
        Err(halt) => Err(halt),
    }
}

fn learn(session: &mut Session, choice: Option<LessonChoice>) -> Outcome {
    let file = match choice {
        None => return Ok(catalogue::list(&mut session.console)?),
        Some(LessonChoice::Stop) => return session.stop_lesson(),
        Some(LessonChoice::Start(file)) => file,
    };
    let script = match catalogue::find(&file.text) {
        Some(script) => script,
        None if file.path(session).exists() => file.script(session, Purpose::Lesson)?,
        None => {
            let advice =
                nearest(&file.text, catalogue::names()).map_or(Advice::Learn, Advice::Nearest);
            return Err(Cause::UnknownLesson(Quoted::new(&file.text), advice)
                .at(file.span)
                .into());
        }
    };
    session.start_lesson(script)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Switch {
    On,
    Off,
}

impl Keyword for Switch {
    const WORDS: &[(&str, Self)] = &[("on", Self::On), ("off", Self::Off)];
}

enum Expected {
    Answer(u64, Span),
    Error,
}

impl Argument for Expected {
    fn params() -> Vec<Param> {
        vec![Param::new(&["N"], Kind::Number).or(&["error"])]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        if args.keyword("error") {
            return Ok(Self::Error);
        }
        let number = args.number(Refusal::NONE)?;
        let value = number
            .value
            .fit()
            .ok_or_else(|| Cause::NegativeAnswer.at(number.span))?;
        Ok(Self::Answer(value, number.span))
    }
}

enum LessonChoice {
    Start(FileName),
    Stop,
}

impl Argument for LessonChoice {
    fn params() -> Vec<Param> {
        vec![Param::new(&["NAME|FILE"], Kind::Lesson).or(&["stop"])]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        if args.keyword("stop") {
            Ok(Self::Stop)
        } else {
            FileName::read(args).map(Self::Start)
        }
    }
}
