//! Completion and hints. Both read the line so far with the commands' own argument types.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, is_separator};

use super::Table;
use super::files::resolve;
use crate::manual::PAGES;
use crate::session::{BoardName, Boards};
use crate::syntax::{Args, Param, ParamKind, Problem, Scanner, Word, quoted};
use crate::text::escaped;

/// What Tab and the hints need to know of the shell.
pub(crate) struct Completer {
    table: Table,
    /// For each command, the squares that it can take.
    squares: HashMap<&'static str, Vec<String>>,
    /// The names of the objects. The first is `board`.
    objects: Vec<String>,
}

#[derive(Default)]
struct Remaining<'a> {
    command: &'static str,
    params: Vec<Param>,
    /// The values typed so far for the first parameter.
    typed: Vec<&'a str>,
}

#[derive(Clone)]
pub(crate) struct Candidate {
    /// The text that is shown in the list of candidates.
    pub(crate) label: String,
    /// The text that is inserted into the line.
    pub(crate) text: String,
}

impl Completer {
    pub(crate) fn new(table: Table, boards: &Boards) -> Self {
        let squares = table
            .all()
            .map(|command| (command.name, (command.squares)(boards)))
            .collect();
        let objects = boards
            .objects
            .names()
            .iter()
            .map(ToString::to_string)
            .collect();
        Self {
            table,
            squares,
            objects,
        }
    }

    /// What could finish `line`, and where the text that it replaces starts.
    pub(crate) fn complete(&self, line: &str) -> (usize, Vec<Candidate>) {
        let Some(mut words) = last_command(line) else {
            return (line.len(), Vec::new());
        };
        let command_start = words.first().map_or(line.len(), |word| word.span.start);
        let partial = words.pop_if(|word| word.span.end == line.len());
        let (start, prefix) = partial
            .as_ref()
            .map_or((line.len(), ""), |word| (word.span.start, &*word.text));
        if let Some(name_start) = start_of_original(&line[command_start..]) {
            let name_start = command_start + name_start;
            return (name_start, self.originals(&line[name_start..]));
        }
        let remaining = self.remaining(&words).unwrap_or_default();
        let Remaining { params, typed, .. } = &remaining;

        let mut candidates = Vec::new();
        for param in params {
            candidates.extend(self.values(param, &remaining, prefix));
            if typed.is_empty() {
                candidates.extend(matching(param.keywords.iter().copied(), prefix));
            }
            if !param.is_optional || !typed.is_empty() {
                break;
            }
        }
        // Two optional parameters may both take a file.
        let mut seen = HashSet::new();
        candidates.retain(|candidate| seen.insert(candidate.label.clone()));
        (start, candidates)
    }

    /// The arguments still to type after `line`.
    pub(crate) fn hint(&self, line: &str) -> Option<String> {
        let words = last_command(line)?;
        let last = words.last().filter(|word| word.is_finished)?;
        let Remaining { params, typed, .. } = self.remaining(&words)?;
        let (first, rest) = params.split_first()?;
        let first = match typed.len() {
            0 => first.to_string(),
            typed => first.names.get(typed..)?.join(" "),
        };
        let gap = if last.span.end == line.len() { " " } else { "" };
        Some(rest.iter().fold(format!("{gap}{first}"), |hint, param| {
            format!("{hint} {param}")
        }))
    }

    /// The parameters that are still to come after `words`. `None` if a word is wrong.
    fn remaining<'a>(&self, words: &'a [Word<'a>]) -> Option<Remaining<'a>> {
        let mut args = Args::new(words);
        let mut command = "";
        let mut params = vec![Param::new(&["COMMAND"], ParamKind::Command)];
        while let Some(Param {
            kind: ParamKind::Command,
            ..
        }) = params.last()
            && let Some(name) = args.name()
        {
            let found = self.table.find(name.text)?;
            let read = found.action.read(&mut args);
            if read.is_err_and(|error| !matches!(error.problem, Problem::WrongCount)) {
                return None;
            }
            command = found.name;
            params = found.action.params().split_off(args.params_read());
        }
        let typed = args.unfinished_values();
        args.peek().is_none().then_some(Remaining {
            command,
            params,
            typed,
        })
    }

    /// The values of this parameter that can come next, and start with `prefix`.
    fn values(&self, param: &Param, remaining: &Remaining<'_>, prefix: &str) -> Vec<Candidate> {
        match param.kind {
            ParamKind::Command => match prefix.rsplit_once('.') {
                Some((receiver, start)) => self.methods(receiver, start),
                None => self.commands_and_objects(prefix),
            },
            ParamKind::HelpTopic => {
                let pages = PAGES
                    .map(|(name, _)| name)
                    .into_iter()
                    .filter(|name| self.table.find(name).is_none());
                [self.commands(prefix), matching(pages, prefix)].concat()
            }
            ParamKind::File => files(prefix),
            // Until something is typed, the folder's files would bury the names.
            ParamKind::NameOrFile(names) if prefix.is_empty() => matching(names(), prefix),
            ParamKind::NameOrFile(names) => [files(prefix), matching(names(), prefix)].concat(),
            ParamKind::Square => {
                let first: String = remaining
                    .typed
                    .iter()
                    .flat_map(|value| [value, " "])
                    .collect();
                let squares = self.squares[remaining.command].iter();
                matching(
                    squares.filter_map(|square| square.strip_prefix(&first)),
                    prefix,
                )
            }
            ParamKind::Option(_) if remaining.typed.is_empty() => {
                matching(param.names.first().copied(), prefix)
            }
            ParamKind::Option(values) => matching(values(), prefix),
            ParamKind::Number | ParamKind::Text => Vec::new(),
        }
    }

    /// The receiver's methods, by their C++ names. A Rust name is offered if no C++ name fits.
    fn methods(&self, receiver: &str, start: &str) -> Vec<Candidate> {
        let is_declared = self.objects.iter().any(|name| name == receiver);
        let object = is_declared.then_some(BoardName::Checkers);
        let variable = match object.or(BoardName::named(receiver)) {
            Some(BoardName::Knight) => "chess.",
            Some(BoardName::Boxes) => "window.",
            Some(BoardName::Checkers) => "board.",
            None => return Vec::new(),
        };
        let mut candidates = Vec::new();
        for command in self.table.all() {
            let Some((_, call)) = command.rust.split_once(variable) else {
                continue;
            };
            let (rust, arguments) = call.split_once('(').unwrap_or_default();
            let cpp = command.cpp.split([' ', '(']).nth(1);
            let fitting = cpp
                .into_iter()
                .chain([rust])
                .flat_map(|name| matching([name], start));
            let brackets = if arguments.starts_with(')') {
                "()"
            } else {
                "("
            };
            candidates.extend(fitting.take(1).map(|Candidate { label, .. }| Candidate {
                text: format!("{receiver}.{label}{brackets}"),
                label,
            }));
        }
        candidates
    }

    fn object_names(&self) -> impl Iterator<Item = &str> {
        self.objects.iter().map(String::as_str)
    }

    /// The objects that could be copied. No space is added, because a bracket may follow.
    fn originals(&self, prefix: &str) -> Vec<Candidate> {
        let fitting = self.object_names().filter(|name| name.starts_with(prefix));
        let candidate = |name: &str| Candidate {
            label: name.to_owned(),
            text: quoted(name),
        };
        fitting.map(candidate).collect()
    }

    /// `board` is offered only when no command fits, so that `bo` still completes to `boxes`.
    fn commands_and_objects(&self, prefix: &str) -> Vec<Candidate> {
        let mut candidates = self.commands(prefix);
        let names = self
            .object_names()
            .skip(usize::from(!candidates.is_empty()));
        let fitting = names.filter(|name| name.starts_with(prefix));
        candidates.extend(fitting.map(|name| Candidate {
            label: format!("{name}."),
            text: format!("{}.", quoted(name)),
        }));
        candidates
    }

    /// Aliases are offered only when no name fits, so that `ad` still completes to `add`.
    fn commands(&self, prefix: &str) -> Vec<Candidate> {
        let names = self.table.all().map(|command| command.name);
        // `Board` would spoil the completion of `bo`, unless its capital was typed.
        let names = matching(
            names.filter(|name| !name.starts_with('B') || prefix.starts_with('B')),
            prefix,
        );
        let aliases = self.table.all().flat_map(|command| command.aliases);
        if names.is_empty() {
            matching(aliases.copied(), prefix)
        } else {
            names
        }
    }
}

/// The words after the last `;`, unless the line ends in a comment.
fn last_command(line: &str) -> Option<Vec<Word<'_>>> {
    Scanner::new(line)
        .last()
        .filter(|_| Scanner::comment_start(line) == line.len())
}

/// Where the name of the copied object starts, if the command ends as `b = a`, `b=a` or `Board b(a`.
fn start_of_original(command: &str) -> Option<usize> {
    let before = command.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
    let is_copy = match before.trim_end().chars().next_back()? {
        '=' => true,
        '(' | '{' => before.contains("Board"),
        _ => false,
    };
    is_copy.then_some(before.len())
}

fn matching<'a>(words: impl IntoIterator<Item = &'a str>, prefix: &str) -> Vec<Candidate> {
    let fits = |word: &&str| {
        word.get(..prefix.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
    };
    let mut words: Vec<_> = words.into_iter().filter(fits).collect();
    words.sort_unstable();
    let candidate = |word: &str| Candidate {
        label: word.to_owned(),
        text: format!("{word} "),
    };
    words.into_iter().map(candidate).collect()
}

fn files(prefix: &str) -> Vec<Candidate> {
    let (folder, stem) = prefix.split_at(prefix.rfind(is_separator).map_or(0, |slash| slash + 1));
    let candidate = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && !stem.starts_with('.');
        if is_hidden || !name.starts_with(stem) || escaped(&name) != name {
            return None;
        }
        let slash = folder.chars().next_back().unwrap_or(MAIN_SEPARATOR);
        Some(if entry.path().is_dir() {
            format!("{name}{slash}")
        } else {
            name
        })
    };
    let entries = fs::read_dir(resolve(Path::new("."), folder));
    let mut names: Vec<_> = entries
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(candidate)
        .collect();
    names.sort();
    // The editor inserts the text that all the candidates start with, which could leave a quote
    // open. So every candidate's text is just that shared start, properly quoted.
    let shared = names
        .iter()
        .map(String::as_str)
        .reduce(shared_start)
        .unwrap_or_default();
    let is_whole = names.len() == 1 && !shared.ends_with(is_separator);
    let text = quoted(&format!("{folder}{shared}")) + if is_whole { " " } else { "" };
    names
        .iter()
        .map(|name| Candidate {
            label: name.clone(),
            text: text.clone(),
        })
        .collect()
}

fn shared_start<'a>(one: &'a str, other: &str) -> &'a str {
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    &one[..same.map(|(c, _)| c.len_utf8()).sum()]
}
