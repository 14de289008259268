//! What to try in place of a word that is no command. It must be safe to follow.

use super::{Command, IntoStop, Shell, Stop, Table, Topic};
use crate::session::{BoardName, Session};
use crate::syntax::{Args, Value, Word, is_chess_square, nearest, quoted};
use crate::text::{Integer, Quoted};

/// Words that people try, and the command that they most likely mean.
const MEANINGS: [(&str, &str); 25] = [
    ("next n continue forward debug", "step"),
    ("back previous prev u revert oops", "undo"),
    ("solve solution", "tour"),
    ("rest finish", "tour rest"),
    ("show draw display view look see board p", "print"),
    ("put o x piece checker insert king edit", "add o|x ROW COL"),
    ("delete del erase take", "remove"),
    ("capture eat hop", "jump"),
    ("count answer max longest compute", "jumps"),
    ("route best", "path"),
    ("tree recursion explain why", "trace"),
    ("dimensions resize grid", "dims"),
    ("go goto", "move"),
    ("options legal", "moves"),
    ("shuffle generate example sample puzzle", "random"),
    ("test assert verify", "expect"),
    ("grade mark submit", "check"),
    ("open read import include", "source"),
    ("write store", "save"),
    ("svg png picture image screenshot", "export"),
    ("lesson lessons tutorial teach start begin play", "learn"),
    ("info workspace list pieces where", "status"),
    (
        "h man manual commands usage rules how what --help -h",
        "help",
    ),
    ("rust cpp c++ code", "api"),
    ("chess horse", "knight"),
];

const SYSTEM_WORDS: &str = "ls dir cd pwd cat less more rm cp mv mkdir touch vi vim nano git sudo \
                            make cargo java grep type";

/// A wrong guess at one of these would lose work.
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
    #[error("Give the call alone, as in `board.numJumps(3, 3)`. Its result is printed.")]
    CallAlone,
    #[error("`dims X Y` starts a new knight's board, and `random` a new checkers position.")]
    NewBoard,
    #[error("A method needs its brackets, as in `board.print()`.")]
    Brackets,
    #[error("This is gridsh already: type the command alone.")]
    AlreadyInside,
}

#[derive(Debug, thiserror::Error)]
#[error("Unknown command {0}. {1}")]
pub(super) struct UnknownCommand(Quoted, Advice);

/// The everyday commands of a board, on one line of an 80-column window.
pub(crate) fn everyday_commands(board: BoardName) -> &'static str {
    match board {
        BoardName::Checkers => {
            "For checkers, try: add o 3 3, jumps, path, trace, remove 3 3, print"
        }
        BoardName::Knight => {
            "For the knight, try: dims 6 5, knight 4 2, moves, tour, move 2 3, print"
        }
        BoardName::Boxes => "For the boxes, try: height 10, width 30, size 3, edge 2, print",
    }
}

impl Shell {
    /// Finds a command, or fails with a suggestion. `args` are the words after its name.
    pub(super) fn command_named(
        &self,
        name: Value<'_>,
        args: &Args<'_>,
    ) -> Result<&'static Command, Stop> {
        self.table.find(name.text).ok_or_else(|| {
            let mut rest = args.clone();
            let words = std::iter::from_fn(|| rest.word()).map(|word| word.text);
            if self.advice_on_file(words.chain([name.text])).is_some() {
                return UnknownCommand(Quoted::new(name.text), Advice::Help).at(name.span);
            }
            let session = &self.workspace.session;
            let advice = for_line(name.text, args, self.table, session);
            let unknown = UnknownCommand(Quoted::new(name.text), advice).at(name.span);
            unknown.with_note(everyday_commands(session.focus()))
        })
    }

    /// The commands for the first of these words that is the name of someone's source file.
    fn advice_on_file<'a>(&self, mut words: impl Iterator<Item = &'a str>) -> Option<String> {
        words.find_map(|file| {
            let commands = self
                .table
                .all()
                .filter(|it| (it.is_for_file)(file.as_ref()));
            let lines =
                Vec::from_iter(commands.map(|it| format!("`{} {}`", it.name, quoted(file))));
            let lines = lines.join(" or ");
            (!lines.is_empty()).then(|| format!("For a program of your own, type {lines}."))
        })
    }

    /// Adds to a refusal what the user may have meant. A line that names a source file is about
    /// that file, and a command of another board was often meant for the board in focus.
    pub(super) fn lead_on(&self, name: Value<'_>, words: &[Word<'_>], stop: Stop) -> Stop {
        // A command that takes source files explains its own refusals.
        let command = self.table.find(name.text);
        let has_taken_file = command.is_some_and(|it| it.takes_source);
        if let Some(advice) = self.advice_on_file(words.iter().map(|word| &*word.text))
            && !has_taken_file
        {
            return stop.with_note(advice);
        }
        let focus = self.workspace.session.focus();
        let topic = self.table.topic_of(name.text);
        match (&stop, topic) {
            (Stop::Failed(failure), Some(Topic::Board(board)))
                if board != focus && !failure.is_from_inner_file() =>
            {
                stop.with_note(everyday_commands(focus))
            }
            _ => stop,
        }
    }
}

fn for_line(name: &str, args: &Args<'_>, table: Table, session: &Session) -> Advice {
    // In `rm 6 6` and `start 4 2`, the numbers show that a board is meant.
    let mut rest = args.clone();
    let mut next_is_a_number = || {
        rest.value()
            .is_some_and(|it| Integer::parse(it.text).is_some())
    };
    let is_for_a_board = next_is_a_number() && next_is_a_number();
    let is_of_the_shell = |command| table.topic_of(command) == Some(Topic::Shell);
    match for_word(name, table) {
        _ if session.walk().is_some() && means(name) == Some("undo") => {
            Advice::Nearest("step back")
        }
        Advice::Nearest("tour")
            if means(name).is_some() && session.focus() == BoardName::Checkers =>
        {
            Advice::Nearest("path")
        }
        Advice::SystemShell if is_for_a_board => Advice::Help,
        Advice::Nearest(command) if is_for_a_board && is_of_the_shell(command) => Advice::Help,
        advice => advice,
    }
}

fn means(typed: &str) -> Option<&'static str> {
    let has_it = |words: &str| {
        words
            .split(' ')
            .any(|word| word.eq_ignore_ascii_case(typed))
    };
    MEANINGS
        .iter()
        .find(|(words, _)| has_it(words))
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
            Advice::CallAlone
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
        None if word
            .rsplit_once('.')
            .is_some_and(|(_, name)| table.find(name).is_some()) =>
        {
            Advice::Brackets
        }
        None => {
            by_spelling(&word, table).map_or(Advice::Help, |command| Advice::Nearest(command.name))
        }
    }
}

fn by_spelling(word: &str, table: Table) -> Option<&'static Command> {
    let spellings = table.all().flat_map(|command| {
        let is_safe = |spelling: &&str| {
            !DRASTIC.contains(&command.name) || strsim::damerau_levenshtein(word, spelling) <= 1
        };
        command
            .aliases
            .iter()
            .copied()
            .chain([command.name])
            .filter(is_safe)
    });
    table.find(nearest(word, spellings)?)
}
