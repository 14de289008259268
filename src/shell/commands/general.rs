//! The commands that every shell has.

use super::help::help;
use super::*;

pub(crate) const GROUP: Group = Group {
    heading: "The shell",
    commands: &[
        Command {
            name: "quiet",
            gist: "no output",
            about: "Runs a command with no output but errors.",
            example: "quiet knight 4 2",
            action: &Wraps(quiet),
            ..Command::PLAIN
        },
        Command {
            name: "echo",
            gist: "print text",
            about: "Prints its words on one line.",
            example: "echo The king's best run:",
            action: &Calls(|_, Text(text)| Ok(vec![Part::line(text)])),
            ..Command::PLAIN
        },
        Command {
            name: "history",
            gist: "earlier lines",
            about: "Lists the last 10,000 lines entered. At the prompt, the arrow keys and Ctrl-R \
                    bring them back.",
            example: "history",
            action: &Controls(history),
            ..Command::PLAIN
        },
        Command {
            name: "help",
            aliases: &["?"],
            gist: "more about one",
            about: "Lists the commands, or explains one.",
            example: "help add",
            action: &Controls(help),
            ..Command::PLAIN
        },
        Command {
            name: "quit",
            aliases: &["exit"],
            gist: "or Ctrl-D",
            about: "Ends the session, even from inside a file or a lesson.",
            example: "quit",
            action: &Calls(|_, ()| Err(Stop::Quit)),
            ..Command::PLAIN
        },
    ],
};

fn quiet(shell: &mut Shell, mode: Mode, (): (), inner: Invocation<'_, '_>) -> Handled {
    shell.perform(inner, mode.quiet()).map(|_| Vec::new())
}

fn history(shell: &mut Shell, _: Mode, (): ()) -> Handled {
    let line = |(number, line)| Part::line(format!("{number:>5}  {line}"));
    Ok(shell.history.lines().map(line).collect())
}

/// All the remaining words, a space between each two.
struct Text(String);

impl Single for Text {
    fn param() -> Param {
        Param::new(&["TEXT..."], Kind::Text)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let words = std::iter::from_fn(|| args.word()).map(|word| word.text);
        Ok(Self(Vec::from_iter(words).join(" ")))
    }
}
