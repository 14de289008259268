//! What to try after an unknown command. A wrong suggestion is worse than none.

use super::commands::objects::ASSIGN;
use super::{Command, IntoStop, Shell, Stop, Table, Topic};
use crate::session::{BoardName, Session};
use crate::syntax::{Args, Value, is_chess_square, nearest};
use crate::text::{Integer, Quoted, escaped};

/// Words that people try, and the command that they most likely mean.
const MEANINGS: [(&str, &str); 25] = [
    ("next n continue forward debug", "step"),
    ("back previous prev u revert oops", "undo"),
    ("solve solution", "tour"),
    ("rest finish", "tour rest"),
    ("show draw display view p", "print"),
    ("put o x insert king edit", "add o|x ROW COL"),
    ("delete del erase take", "remove"),
    ("capture eat hop", "jump"),
    ("count answer", "jumps"),
    ("route", "path"),
    ("tree recursion explain why", "trace"),
    ("dimensions resize grid", "dims"),
    ("go goto", "move"),
    ("options legal", "moves"),
    ("shuffle example sample puzzle", "random"),
    ("assert verify", "expect"),
    ("grade mark submit", "check"),
    ("open read import include", "source"),
    ("write store", "save"),
    ("svg png picture image screenshot", "export"),
    ("lesson lessons tutorial teach start begin play", "learn"),
    ("info workspace list pieces where", "status"),
    ("h man manual commands usage rules --help -h", "help"),
    ("rust cpp c++ code", "api"),
    ("chess horse", "knight"),
];

const SYSTEM_WORDS: &str = "ls dir cd pwd cat less more rm cp mv mkdir touch vi vim nano git sudo \
                            make cargo java grep type";

/// A wrong suggestion of one of these commands would lose work.
const DRASTIC: [&str; 2] = ["quit", "reset"];

#[derive(Debug, thiserror::Error)]
pub(crate) enum Advice {
    #[error("Did you mean `{0}`?")]
    Nearest(&'static str),
    #[error("`help` lists the commands.")]
    Help,
    #[error("`learn` lists the lessons.")]
    Learn,
    #[error("That belongs to your system's shell. `help` lists gridsh's commands.")]
    SystemShell,
    #[error("A square needs a command before it, such as `knight`, `move` or `add x`.")]
    Square,
    #[error("Ctrl-D leaves the shell.")]
    Leave,
    #[error("Give the call alone, as in `{0}`. Any result is printed.")]
    CallAlone(String),
    #[error("`dims X Y` starts a new knight's board, and `random` a new checkers position.")]
    NewBoard,
    #[error("A method needs its brackets, as in `{0}`.")]
    Brackets(String),
    #[error(
        "For a board of that size, type `dims {0}`. To put the knight there, type `knight {0}`."
    )]
    TwoNumbers(String),
    #[error("That is an object. Call one of its methods, as in `{0}.print()`.")]
    Object(String),
    #[error("Did you mean `{0}`?")]
    Mentioned(String),
    #[error("This is gridsh already: type the command alone.")]
    AlreadyInside,
}

#[derive(Debug, thiserror::Error)]
#[error("Unknown command {0}. {1}")]
pub(super) struct UnknownCommand(pub(super) Quoted, pub(super) Advice);

impl Shell {
    /// Finds a command, or fails with a suggestion. `args` are the words after its name.
    pub(super) fn command_named(
        &self,
        name: Value<'_>,
        args: &Args<'_>,
    ) -> Result<&'static Command, Stop> {
        if name.text == ASSIGN.name {
            return Ok(&ASSIGN);
        }
        self.table.find(name.text).ok_or_else(|| {
            let for_any_line = || {
                for_line(
                    name.text,
                    &args.values(),
                    self.table,
                    &self.workspace.session,
                )
            };
            let advice = self
                .advice_on_call(name.text, args)
                .unwrap_or_else(for_any_line);
            UnknownCommand(Quoted::new(name.text), advice).at(name.span)
        })
    }
}

/// After such a word, the name of a file or a command is no sign of what the user wants.
pub(super) fn is_about_something_else(word: &str, table: Table) -> bool {
    means(word) == Some("remove")
        || matches!(for_word(word, table), Advice::SystemShell | Advice::Leave)
}

/// The command that is named among these words. The result has the words after the name if they are
/// valid arguments, as in `set dims 6 5`. Otherwise the result is the command's usage.
fn mentioned_command(words: &[&str], table: Table) -> Option<String> {
    let parts = words.iter().flat_map(|word| word.split('='));
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    // The other words may be about one object, and `reset` would empty them all.
    if parts.iter().any(|part| part.eq_ignore_ascii_case("reset")) {
        return None;
    }
    let mut endings = (0..parts.len().min(20)).map(|start| parts[start..].join(" "));
    let usage = || Some(parts.iter().find_map(|part| table.find(part))?.usage());
    endings.find(|line| table.accepts(line)).or_else(usage)
}

#[cold]
fn for_line(name: &str, rest: &[&str], table: Table, session: &Session) -> Advice {
    let is_number = |text: &&str| Integer::parse(text).is_some();
    let all = name.split([',', '(', ')']).filter(|part| !part.is_empty());
    let all: Vec<_> = all.chain(rest.iter().copied()).collect();
    if session.focus() == BoardName::Knight && all.len() == 2 && all.iter().all(is_number) {
        return Advice::TwoNumbers(all.join(" "));
    }
    // In `rm 6 6` and `board 6 5`, the numbers show that a board is meant.
    let is_for_a_board = rest.len() >= 2 && rest.iter().all(is_number);
    match (name, rest) {
        ("rm", [row, col]) if is_for_a_board => {
            return Advice::Mentioned(format!("remove {row} {col}"));
        }
        ("board", [x, y]) if is_for_a_board => return Advice::Mentioned(format!("dims {x} {y}")),
        _ => {}
    }
    if session.boards().objects.find(name).is_some() {
        return Advice::Object(escaped(name));
    }
    match for_word(name, table) {
        Advice::AlreadyInside => Advice::AlreadyInside,
        // If the name was only mistyped, the rest of the line is valid for the command that was
        // meant.
        Advice::Nearest(command)
            if means(name).is_none() && table.accepts(&format!("{command} {}", rest.join(" "))) =>
        {
            Advice::Nearest(command)
        }
        _ if !is_about_something_else(name, table)
            && let Some(command) = mentioned_command(&all, table) =>
        {
            Advice::Mentioned(escaped(&command))
        }
        // A sentence is not judged by its first word.
        _ if rest.iter().any(|word| is_prose(word)) => Advice::Help,
        Advice::Nearest("undo") if session.walk().is_some() => Advice::Nearest("step back"),
        Advice::Nearest("tour")
            if means(name).is_some() && session.focus() == BoardName::Checkers =>
        {
            Advice::Nearest("path")
        }
        Advice::SystemShell if is_for_a_board => Advice::Help,
        // `open game.gsh` is for `source`, but `edit main.cpp` and `start 4 2` are for other commands.
        Advice::Nearest(command) => {
            let is_argument =
                |word: &&str| match table.find(command).map(|found| table.topic_of(found)) {
                    Some(Topic::Shell) => word.ends_with(".gsh") || word.ends_with(".svg"),
                    _ => !word.contains(['.', '=']),
                };
            if rest.iter().all(is_argument) {
                Advice::Nearest(command)
            } else {
                Advice::Help
            }
        }
        advice => advice,
    }
}

/// Whether this is an ordinary word, and not a number, a side, a square or a file's name.
fn is_prose(word: &str) -> bool {
    let letters = word.trim_end_matches(['.', '?', '!']);
    !is_side(word)
        && letters
            .chars()
            .all(|c| c.is_alphabetic() || "'’".contains(c))
}

pub(super) fn is_side(word: &str) -> bool {
    matches!(word, "o" | "x" | "O" | "X")
}

pub(super) fn means(typed: &str) -> Option<&'static str> {
    let lists_the_word = |words: &str| {
        words
            .split(' ')
            .any(|word| word.eq_ignore_ascii_case(typed))
    };
    MEANINGS
        .iter()
        .find(|(words, _)| lists_the_word(words))
        .map(|&(_, command)| command)
}

/// Meaning comes before spelling: `next` is nearer to `exit` than to `step`.
fn for_word(typed: &str, table: Table) -> Advice {
    let word = typed.to_lowercase();
    let is_in = |words: &str| words.split_whitespace().any(|other| other == word);
    let is_number = |text: &str| Integer::parse(text).is_some();
    match means(typed) {
        Some(command) => Advice::Nearest(command),
        None if is_in(SYSTEM_WORDS) || word.starts_with("./") => Advice::SystemShell,
        None if is_in("q :q bye leave close end stop logout") => Advice::Leave,
        None if is_in("int auto let cout std::cout println!") || word.starts_with("system.out") => {
            Advice::CallAlone("board.numJumps(3, 3)".to_owned())
        }
        None if is_in("new restart again") => Advice::NewBoard,
        None if word
            .split_once(['x', '×'])
            .is_some_and(|(a, b)| is_number(a) && is_number(b)) =>
        {
            Advice::Nearest("dims X Y")
        }
        None if word == "gridsh" => Advice::AlreadyInside,
        None if is_chess_square(&word)
            || word.strip_prefix('n').is_some_and(is_chess_square)
            || word.split(',').all(is_number) =>
        {
            Advice::Square
        }
        None => {
            by_spelling(&word, table).map_or(Advice::Help, |command| Advice::Nearest(command.name))
        }
    }
}

fn by_spelling(word: &str, table: Table) -> Option<&'static Command> {
    let spellings = table
        .all()
        .flat_map(|command| safe_spellings(command, word));
    table.find(nearest(word, spellings)?)
}

/// Those of a command's names that may be suggested for this word.
pub(super) fn safe_spellings(command: &Command, word: &str) -> impl Iterator<Item = &'static str> {
    let is_safe = move |spelling: &&str| {
        !DRASTIC.contains(&command.name) || strsim::damerau_levenshtein(word, spelling) <= 1
    };
    let aliases = command.aliases.iter().copied();
    aliases.chain([command.name]).filter(is_safe)
}
