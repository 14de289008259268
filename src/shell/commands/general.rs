//! The commands that every shell has.

use super::*;
use crate::shell::{Listener, help};
use crate::text::{Span, joined};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Shell,
    commands: &[
        Command {
            name: "quiet",
            gist: "Run a command with no output",
            about: "Runs a command, and prints nothing unless it fails.",
            example: "quiet knight 4 2",
            action: &Wraps(quiet),
            ..Command::PLAIN
        },
        Command {
            name: "echo",
            gist: "Print some words",
            about: "Prints its words on one line.",
            example: "echo The king's best run:",
            action: &Calls(|_, Text(text)| Ok(vec![Event::line(text)])),
            ..Command::PLAIN
        },
        Command {
            name: "clear",
            aliases: &["cls"],
            gist: "Clear the screen",
            about: "Clears the screen, at a terminal. The boards stay as they are.",
            example: "clear",
            instead: "`reset` clears a board.",
            action: &Calls(|_, ()| Ok(vec![Event::ClearScreen])),
            ..Command::PLAIN
        },
        Command {
            name: "history",
            gist: "List the lines entered",
            about: "Lists the last 10,000 lines entered. At the prompt, the arrow keys and Ctrl-R \
                    bring them back.",
            example: "history",
            action: &Controls(history),
            ..Command::PLAIN
        },
        Command {
            name: "help",
            aliases: &["?"],
            gist: "List the commands, or explain one",
            about: "Lists the commands, or explains a command, a board or a page of the manual. \
                    For a command, `COMMAND --help` and `COMMAND -h` do the same.",
            example: "help add",
            action: &Controls(help),
            ..Command::PLAIN
        },
        Command {
            name: "quit",
            aliases: &["exit"],
            gist: "Leave the shell, as Ctrl-D does",
            is_everyday: true,
            about: "Ends the session, if you type it, pipe it to gridsh or give it to -c. In a \
                    command file or a lesson's file, it ends only that file.",
            example: "quit",
            action: &Calls(|_, ()| Err(Stop::Quit)),
            ..Command::PLAIN
        },
    ],
};

fn quiet(shell: &mut Shell, sink: &mut dyn Sink, (): (), inner: Invocation) -> Handled {
    let mut silencer = Listener(|event, boards| sink.hear(event.silenced()?, boards));
    shell.perform(inner, &mut silencer)?;
    Ok(Vec::new())
}

fn help(shell: &mut Shell, _: &mut dyn Sink, subject: Option<HelpTopic>) -> Handled {
    match subject {
        Some(HelpTopic(text, span)) => help::about(syntax::Value { text: &text, span }, shell),
        None => Ok(help::overview(shell.table)),
    }
}

fn history(shell: &mut Shell, _: &mut dyn Sink, (): ()) -> Handled {
    let line = |(number, line)| Event::line(format!("{number:>5}  {line}"));
    Ok(shell.history.lines().map(line).collect())
}

/// All the remaining words, a space between each two.
struct Text(String);

impl Single for Text {
    fn param() -> Param {
        Param::new(&["TEXT..."], ParamKind::Text)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let words = std::iter::from_fn(|| args.word()).map(|word| word.text);
        Ok(Self(joined(words, " ")))
    }
}

/// The word after `help`, and its place in the line.
struct HelpTopic(String, Span);

impl Single for HelpTopic {
    fn param() -> Param {
        Param::new(&["NAME"], ParamKind::HelpTopic)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let name = args.name().ok_or(args.missing())?;
        Ok(Self(name.text.to_owned(), name.span))
    }
}
