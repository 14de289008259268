//! Commands for a classroom: live code and test plans.

use super::*;
use crate::console::Role;
use crate::shell::advice::UnknownCommand;
use crate::shell::{Listener, Origin, Switch, nobody};
use crate::text::Span;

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

fn api(shell: &mut Shell, _: &mut dyn Sink, switch: Switch) -> Handled {
    shell.workspace.api.switch(switch);
    Ok(vec![Event::Outdated(session::BoardSet::ALL)])
}

fn expect(shell: &mut Shell, sink: &mut dyn Sink, wanted: Expected, inner: Invocation) -> Handled {
    let command = shell.command_named(inner.name, inner.args)?;
    // A lesson shows the result, since that is what the learner has just predicted.
    let is_shown = shell.files.origins().next() == Some(Origin::Lesson);
    let result = match wanted {
        Expected::Error => expect_error(shell, inner, is_shown),
        Expected::Answer(Number { value, span }) => {
            let number = value.fit().ok_or_else(|| Error::NegativeAnswer.at(span))?;
            expect_answer(shell, sink, (number, span), (command, inner), is_shown)
        }
    };
    if let Ok(_) | Err(Stop::Failed(_)) = result {
        let has_held = result.is_ok();
        sink.hear(Event::Expectation { has_held }, shell)?;
    }
    result
}

fn expect_answer(
    shell: &mut Shell,
    sink: &mut dyn Sink,
    (expected, span): (u64, Span),
    (command, inner): (&Command, Invocation),
    is_shown: bool,
) -> Handled {
    let no_answer = Error::NoAnswer(command.name).at(inner.name.span);
    if !command.has_number {
        return Err(no_answer);
    }
    let mut found = None;
    let mut recorder = Listener(|event, shell| {
        match &event {
            Event::Answered(query, answer, _) => found = answer.number().map(|n| (Some(*query), n)),
            Event::Counted(number) => found = Some((None, *number)),
            _ => {}
        }
        if is_shown {
            return sink.hear(event, shell);
        }
        sink.hear(Event::Unseen(&event), shell)
    });
    shell.perform(inner, &mut recorder)?;
    let (query, actual) = found.ok_or(no_answer)?;
    if actual != expected {
        return Err(Error::WrongAnswer { expected, actual }.at(span));
    }
    // A sink may have an answer of its own to compare.
    let verified = Event::Verified(query.filter(|_| !is_shown), actual);
    sink.hear(verified, shell)
        .map_err(|stop| stop.pointing_at(span))?;
    Ok(Vec::new())
}

fn expect_error(shell: &mut Shell, inner: Invocation, is_shown: bool) -> Handled {
    let span = inner.name.span;
    match shell.dry_run(|shell| shell.perform(inner, &mut nobody())) {
        Ok(()) | Err(Stop::Quit) => Err(Error::NotRefused.at(span)),
        // A misspelled command must not pass for a refusal.
        Err(Stop::Failed(failure))
            if failure.is_from_inner_file() || !failure.cause.is::<UnknownCommand>() =>
        {
            let refusal = Event::Line(Role::Warning, format!("Refused: {}", failure.cause));
            Ok(Vec::from_iter(is_shown.then_some(refusal)))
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
