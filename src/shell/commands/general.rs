//! The commands that every shell has.

use std::io::Write;

use super::help::help;
use crate::shell::command::{Command, Does, Group, Inner, Outcome, Wraps};
use crate::shell::syntax::{Args, Argument, Kind, Param};
use crate::shell::{Failure, Session, Stop};

pub(super) const GROUP: Group = Group {
    heading: "The shell",
    commands: &[
        Command {
            name: "quiet",
            aliases: &[],
            gist: "no output",
            about: "Runs a command with no output but errors.",
            example: "quiet knight 4 2",
            method: None,
            action: &Wraps(quiet),
        },
        Command {
            name: "echo",
            aliases: &[],
            gist: "print text",
            about: "Prints its words on one line.",
            example: "echo The king's best run:",
            method: None,
            action: &Does(echo),
        },
        Command {
            name: "history",
            aliases: &[],
            gist: "earlier lines",
            about: "Lists the last 10,000 lines entered. At the prompt, the arrow keys and Ctrl-R \
                    bring them back.",
            example: "history",
            method: None,
            action: &Does(history),
        },
        Command {
            name: "help",
            aliases: &["?"],
            gist: "more about one",
            about: "Lists the commands, or explains one.",
            example: "help add",
            method: None,
            action: &Does(help),
        },
        Command {
            name: "quit",
            aliases: &["exit"],
            gist: "or Ctrl-D",
            about: "Ends the session, even from inside a file or a lesson.",
            example: "quit",
            method: None,
            action: &Does(|_, ()| Err(Stop::Quit)),
        },
    ],
};

fn quiet(session: &mut Session, (): (), inner: Inner<'_, '_>) -> Outcome {
    let news = session.state.view.redraws.clone();
    session.muted(|session| inner.run(session))?;
    // The redraw is output too. A sourced file's changes are drawn once it has ended.
    if session.is_watched {
        session.state.view.redraws = news;
    }
    Ok(())
}

fn echo(session: &mut Session, Text(text): Text) -> Outcome {
    Ok(writeln!(session.console, "{text}")?)
}

fn history(session: &mut Session, (): ()) -> Outcome {
    for (number, line) in session.history.lines() {
        writeln!(session.console, "{number:>5}  {line}")?;
    }
    Ok(())
}

/// All the remaining words, a space between each two.
struct Text(String);

impl Argument for Text {
    fn params() -> Vec<Param> {
        vec![Param::new(&["TEXT..."], Kind::Text)]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        let words: Vec<_> = std::iter::from_fn(|| args.word())
            .map(|word| word.text)
            .collect();
        Ok(Self(words.join(" ")))
    }
}
