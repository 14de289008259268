//! Commands for a classroom: live code and test plans.

use super::*;
use crate::console::Role;
use crate::shell::Switch;
use crate::shell::outcome::Figure;
use crate::shell::table::UnknownCommand;
use crate::text::Span;

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[
        Command {
            name: "api",
            gist: "Show the code behind each command",
            about: "Shows the code behind each command, in that language or the one last chosen. \
                    The Rust compiles against this crate, and the C++ against the checkers \
                    exercise's own class: see `help lessons`.",
            example: "api cpp; add o 3 3",
            action: &Controls(api),
            ..Command::PLAIN
        },
        Command {
            name: "expect",
            gist: "Check an answer, or a refusal",
            about: "Runs `jumps`, `moves`, `hint` or `coverage` unseen, and fails unless the \
                    answer is N. \
                    With `error`, it fails unless the command is refused, and changes nothing.",
            example: "add o 3 3; expect 0 jumps; expect error add x 3 3",
            action: &Wraps(expect),
            ..Command::PLAIN
        },
    ],
};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("Expected {expected}, but the answer is {actual}.")]
    WrongAnswer { expected: u64, actual: u64 },
    #[error("Expected an error, but the command was accepted.")]
    NotRefused,
    #[error(
        "`{0}` has no answer to check. `expect N` works with `jumps`, `moves`, `hint` and `coverage`."
    )]
    NoAnswer(&'static str),
    #[error("An answer is never negative.")]
    NegativeAnswer,
}

fn api(shell: &mut Shell, mode: Mode, switch: Switch) -> Handled {
    shell.workspace.view.api.switch(switch);
    shell
        .printer(mode)
        .rebuild_in_code(session::BoardSet::ALL)?;
    Ok(Vec::new())
}

fn expect(shell: &mut Shell, mode: Mode, expected: Expected, inner: Invocation<'_, '_>) -> Handled {
    let result = match expected {
        Expected::Answer(number) => {
            let value = number
                .value
                .fit()
                .ok_or_else(|| Error::NegativeAnswer.at(number.span))?;
            expect_answer(shell, mode, (value, number.span), inner)
        }
        Expected::Error => expect_error(shell, mode, inner),
    };
    match result {
        Ok(_) => shell.workspace.view.tally.held += 1,
        Err(Stop::Failed(_)) => shell.workspace.view.tally.failed += 1,
        Err(_) => {}
    }
    result
}

fn expect_answer(
    shell: &mut Shell,
    mode: Mode,
    (expected, span): (u64, Span),
    inner: Invocation<'_, '_>,
) -> Handled {
    let no_answer = Error::NoAnswer(inner.command.name).at(inner.span);
    if !inner.command.has_number {
        return Err(no_answer);
    }
    // A lesson shows the result, since that is what the learner has just predicted.
    let is_shown = mode.origin == Origin::Lesson;
    let answer = shell.perform(inner, if is_shown { mode } else { mode.quiet() })?;
    let Figure {
        call,
        number: actual,
    } = answer.ok_or(no_answer)?;
    if actual != expected {
        return Err(Error::WrongAnswer { expected, actual }.at(span));
    }
    shell.workspace.view.tally.last_answer = Some(expected);
    let held = call
        .filter(|_| !is_shown)
        .map(|call| Part::Held(call, expected));
    Ok(Vec::from_iter(held))
}

fn expect_error(shell: &mut Shell, mode: Mode, inner: Invocation<'_, '_>) -> Handled {
    let span = inner.span;
    match shell.dry_run(|shell| shell.perform(inner, mode.quiet())) {
        Ok(_) | Err(Stop::Quit | Stop::Request(_)) => Err(Error::NotRefused.at(span)),
        // A misspelled command must not pass for a refusal.
        Err(Stop::Failed(failure))
            if failure.is_from_inner_file() || !failure.cause.is::<UnknownCommand>() =>
        {
            let refusal = Part::Line(Role::Warning, format!("Refused: {}", failure.cause));
            Ok(Vec::from_iter(
                (mode.origin == Origin::Lesson).then_some(refusal),
            ))
        }
        Err(stop) => Err(stop),
    }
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
