//! Completion and hints, worked out from the command table.

use std::fs;
use std::path::Path;

use super::Command;
use super::lesson::catalogue;
use super::script::resolve;
use super::session::Boards;
use super::syntax::{Args, Kind, Param, Scanner, Word};
use crate::checkers::Square;
use crate::text::escaped;

/// Which squares make sense for an argument.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SquareSet {
    Pieces,
    Empty,
    KnightMoves,
}

/// The squares of each [`SquareSet`], as they are typed.
#[derive(Default)]
pub(crate) struct Squares([Vec<String>; 3]);

impl Squares {
    pub(super) fn of(boards: &Boards) -> Self {
        let has_piece = |square: &Square| boards.checkers.pieces().any(|(_, at)| at == *square);
        let (pieces, empty) = Square::all().partition(has_piece);
        let typed = |squares: Vec<Square>| {
            squares
                .iter()
                .map(|at| format!("{} {}", at.row(), at.col()))
                .collect()
        };
        let moves = boards.knight.moves();
        let moves = moves.iter().flat_map(|moves| moves.iter());
        Self([
            typed(pieces),
            typed(empty),
            moves.map(|(x, y, _)| format!("{x} {y}")).collect(),
        ])
    }
}

pub(crate) struct Candidate {
    /// As it is listed.
    pub(crate) label: String,
    /// As it is inserted.
    pub(crate) text: String,
}

/// What could finish `line`, and where the text that it replaces starts.
pub(crate) fn complete(line: &str, squares: &Squares) -> (usize, Vec<Candidate>) {
    let Some(mut words) = last_command(line) else {
        return (line.len(), Vec::new());
    };
    let partial = words.pop_if(|word| word.span.end == line.len());
    let (start, prefix) = partial
        .as_ref()
        .map_or((line.len(), ""), |w| (w.span.start, &*w.text));
    let Remaining { params, typed } = Remaining::after(&words);

    let mut candidates = Vec::new();
    for param in &params {
        candidates.extend(values(param.kind, &typed, prefix, squares));
        if typed.is_empty() {
            candidates.extend(matching(param.keywords.iter().copied(), prefix));
        }
        if !param.is_optional || !typed.is_empty() {
            break;
        }
    }
    (start, candidates)
}

/// The values of this kind that go on from `typed` and start with `prefix`.
fn values(kind: Kind, typed: &[&str], prefix: &str, squares: &Squares) -> Vec<Candidate> {
    match kind {
        Kind::Command | Kind::CommandName => commands(prefix),
        Kind::File => files(prefix),
        Kind::Lesson => {
            // Until something is typed, the folder's files would bury the lessons.
            let mut candidates = if prefix.is_empty() {
                Vec::new()
            } else {
                files(prefix)
            };
            candidates.extend(matching(catalogue::names(), prefix));
            candidates
        }
        Kind::Square(set) => {
            let first: String = typed.iter().map(|value| format!("{value} ")).collect();
            let squares = squares.0[set as usize].iter();
            matching(
                squares.filter_map(|square| square.strip_prefix(&first)),
                prefix,
            )
        }
        Kind::Number | Kind::Text => Vec::new(),
    }
}

fn matching<'a>(words: impl Iterator<Item = &'a str>, prefix: &str) -> Vec<Candidate> {
    let mut words: Vec<_> = words.filter(|word| starts_with(word, prefix)).collect();
    words.sort_unstable();
    words
        .into_iter()
        .map(|word| Candidate {
            label: word.to_owned(),
            text: format!("{word} "),
        })
        .collect()
}

/// The arguments still to type after `line`.
pub(crate) fn hint(line: &str) -> Option<String> {
    let words = last_command(line)?;
    let last = words.last().filter(|word| word.is_finished)?;
    let Remaining { params, typed } = Remaining::after(&words);
    let (first, rest) = params.split_first()?;
    let first = match typed.len() {
        0 => first.to_string(),
        typed => first.names[typed..].join(" "),
    };
    let gap = if last.span.end == line.len() { " " } else { "" };
    Some(rest.iter().fold(format!("{gap}{first}"), |hint, param| {
        format!("{hint} {param}")
    }))
}

/// The words after the last `;`, unless the line ends in a comment.
fn last_command(line: &str) -> Option<Vec<Word<'_>>> {
    Scanner::new(line)
        .last()
        .filter(|_| Scanner::comment_start(line) == line.len())
}

/// The parameters that some words have not yet filled.
#[derive(Default)]
struct Remaining<'a> {
    params: Vec<Param>,
    /// What has been typed of the first.
    typed: Vec<&'a str>,
}

impl<'a> Remaining<'a> {
    fn after(words: &'a [Word<'a>]) -> Self {
        let mut args = Args::new(words);
        let mut params = vec![Param::new(&["COMMAND"], Kind::Command)];
        while let (Some(param), Some(next)) = (params.first().cloned(), args.peek()) {
            let is_for_later = |later: &Param| {
                later
                    .keywords
                    .iter()
                    .any(|keyword| starts_with(keyword, next.text))
            };
            let typed: Vec<_> = match param.kind {
                Kind::Command => {
                    let command = args.name().and_then(|name| Command::find(name.text));
                    params = command
                        .map(|command| command.action.params())
                        .unwrap_or_default();
                    continue;
                }
                Kind::Text => return Self::default(),
                _ if param.is_optional && params[1..].iter().any(is_for_later) => {
                    params.remove(0);
                    continue;
                }
                Kind::File | Kind::Lesson => args.word().into_iter().collect(),
                _ if is_for_later(&param) || param.names.is_empty() => {
                    args.value();
                    params.remove(0);
                    continue;
                }
                _ => {
                    args.allow_times();
                    std::iter::from_fn(|| args.value())
                        .take(param.names.len())
                        .collect()
                }
            };
            if typed.len() < param.names.len() {
                return Self {
                    params,
                    typed: typed.iter().map(|value| value.text).collect(),
                };
            }
            params.remove(0);
        }
        Self {
            params,
            typed: Vec::new(),
        }
    }
}

/// Aliases are offered only when no name fits, so that `ad` still completes to `add`.
fn commands(prefix: &str) -> Vec<Candidate> {
    let names = matching(Command::all().map(|command| command.name), prefix);
    if !names.is_empty() {
        return names;
    }
    matching(
        Command::all().flat_map(|command| command.aliases).copied(),
        prefix,
    )
}

fn files(prefix: &str) -> Vec<Candidate> {
    let (folder, stem) =
        prefix.split_at(prefix.rfind(std::path::is_separator).map_or(0, |i| i + 1));
    let path = resolve(Path::new("."), folder);
    let candidate = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && !stem.starts_with('.');
        if is_hidden || !name.starts_with(stem) || escaped(&name) != name {
            return None;
        }
        let (slash, space) = if entry.path().is_dir() {
            ("/", "")
        } else {
            ("", " ")
        };
        let label = format!("{name}{slash}");
        let text = format!(
            "{}{space}",
            shlex::try_quote(&format!("{folder}{label}")).ok()?
        );
        Some(Candidate { label, text })
    };
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let mut candidates: Vec<_> = entries.filter_map(candidate).collect();
    candidates.sort_by(|a, b| a.label.cmp(&b.label));
    candidates
}

fn starts_with(word: &str, prefix: &str) -> bool {
    word.get(..prefix.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}
