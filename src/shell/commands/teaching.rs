//! Commands for a classroom: live code and test plans.

use super::*;
use crate::console::Role;
use crate::shell::advice::UnknownCommand;
use crate::shell::receiver::CallOnUnknownName;
use crate::shell::{Caller, Listener, Question, Switch, show_nothing};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[
        Command {
            name: "api",
            gist: "Show the code behind each command",
            about: "Shows the code behind each command, in Rust or C++. `api on` uses the \
                    language that you chose last. `help lessons` says how to compile the code.",
            example: "api cpp; add o 3 3",
            action: &Controls(api),
            ..Command::PLAIN
        },
        Command {
            name: "expect",
            gist: "Check an answer, or a refusal",
            about: "With a number N, it runs `jumps`, `moves`, `hint` or `coverage`, and fails \
                    unless the answer is N. With `error`, it fails unless the command is refused. \
                    The command prints nothing and changes nothing.",
            example: "add o 3 3; expect 0 jumps; expect error add x 3 3",
            action: &Wraps(expect),
            ..Command::PLAIN
        },
    ],
};

/// An expectation that does not hold.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unmet {
    #[error("Expected {expected}, but the answer is {actual}.")]
    WrongAnswer {
        counted: &'static str,
        expected: u64,
        actual: u64,
    },
    #[error("Expected an error, but the command was accepted.")]
    NotRefused,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(
        "`{0}` has no answer to check. `expect N` works with `jumps`, `moves`, `hint` and `coverage`."
    )]
    NoAnswer(&'static str),
    #[error("An answer is never negative.")]
    NegativeAnswer,
}

fn api(shell: &mut Shell, _: &mut dyn Sink, switch: Switch) -> Handled {
    shell.workspace.api.switch(switch);
    Ok(vec![Event::ApiSwitched])
}

fn expect(shell: &mut Shell, sink: &mut dyn Sink, wanted: Expected, inner: Invocation) -> Handled {
    let command = shell.command_named(inner.name, inner.args)?;
    let result = match wanted {
        Expected::Error => expect_error(shell, inner),
        Expected::Answer(Number { value, span }) => {
            let number = value.fit().ok_or_else(|| Error::NegativeAnswer.at(span))?;
            let verified = expect_answer(shell, sink, number, command, inner);
            verified.map_err(|stop| stop.pointing_at(span))
        }
    };
    // Only the user's own expectations are counted.
    if matches!(result, Ok(_) | Err(Stop::Failed(_))) && !shell.caller().is_lesson() {
        let has_held = result.is_ok();
        shell.emit_one(Event::Expectation { has_held }, sink)?;
    }
    result
}

/// A lesson shows the command's result, since the learner has just predicted that result.
fn shows_result(shell: &Shell) -> bool {
    shell.caller() == Caller::Lesson
}

fn expect_answer(
    shell: &mut Shell,
    sink: &mut dyn Sink,
    expected: u64,
    command: &Command,
    inner: Invocation,
) -> Handled {
    let name = inner.name.span;
    let no_answer = || Error::NoAnswer(command.name).at(name);
    let counted = command.counts.ok_or_else(no_answer)?;
    let is_shown = shows_result(shell);
    let mut found = None;
    let mut recorder = Listener(|event, boards| {
        found = event.number().or(found);
        sink.hear(if is_shown { event } else { event.silenced()? }, boards)
    });
    let performed = shell.perform(inner, &mut recorder);
    performed.map_err(|stop| stop.pointing_at(name))?;
    let (query, actual) = found.ok_or_else(no_answer)?;
    if actual != expected {
        return Err(Unmet::WrongAnswer {
            counted,
            expected,
            actual,
        }
        .failed());
    }
    // A lesson or a dry run is about our board alone, whatever the companion would answer.
    let is_for_companion = !shell.caller().is_lesson() && !shell.files.is_dry_run();
    let asked = match query {
        Some(Query::NumJumps(at)) if is_for_companion => Some(at),
        _ => None,
    };
    if let Some(at) = asked {
        shell.log_question(Question::Expect(at));
    }
    shell.emit_one(Event::Verified(query.filter(|_| !is_shown), actual), sink)?;
    if let Some(at) = asked {
        let (remarks, failure) =
            shell.call_companion(|companion, objects| companion.expect(objects, at))?;
        shell.emit(remarks, sink)?;
        failure.map_or(Ok(()), Err)?;
    }
    Ok(Vec::new())
}

fn expect_error(shell: &mut Shell, inner: Invocation) -> Handled {
    let span = inner.name.span;
    match shell.dry_run(|shell| shell.perform(inner, &mut show_nothing())) {
        Ok(()) | Err(Stop::Quit) => Err(Unmet::NotRefused.at(span)),
        Err(Stop::Failed(failure))
            if failure.is_from_inner_file() || !is_unknown_name(&*failure.cause) =>
        {
            let refusal = Event::Line(Role::Warning, format!("Refused: {}", failure.cause));
            Ok(shows_result(shell).then_some(refusal).into_iter().collect())
        }
        Err(stop) => Err(stop),
    }
}

/// A misspelled command or object must not pass for a refusal.
fn is_unknown_name(cause: &(dyn std::error::Error + 'static)) -> bool {
    cause.is::<UnknownCommand>()
        || cause.is::<CallOnUnknownName>()
        || matches!(
            cause.downcast_ref(),
            Some(session::Error::Undeclared { .. })
        )
}

impl Keyword for Switch {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        [("on", Self::On), ("off", Self::Off)]
            .into_iter()
            .chain(Self::languages())
    }
}

enum Expected {
    Answer(Number),
    Error,
}

impl Single for Expected {
    fn param() -> Param {
        Number::param().or(["error"])
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        if args.keyword("error") {
            return Ok(Self::Error);
        }
        Number::parse(args).map(Self::Answer)
    }
}
