//! Adding to the error of a refused line what the user may have meant.

use std::error::Error;

use super::advice::{Advice, UnknownCommand, is_about_something_else};
use super::command::BadArguments;
use super::{IntoStop, Shell, Stop};
use crate::session;
use crate::syntax::{Args, Value, Word, quoted};
use crate::text::{Quoted, escaped};

#[derive(Debug, thiserror::Error)]
#[error("{0} is for the knight. For a checkers piece, type `{1}`.")]
struct IsForTheKnight(Quoted, String);

/// Parts of C++ that gridsh does not have. A refused line that uses one is told so, because any
/// other advice would lead to a line that means something else.
#[derive(Debug, thiserror::Error)]
enum Unsupported {
    #[error("gridsh has no `/* */` comments. Put `//` before the comment, on each of its lines.")]
    BlockComment,
    #[error(
        "gridsh has no references, pointers or comparisons. Each name is an object of its own, and `expect` checks an answer."
    )]
    Operator,
}

impl Shell {
    /// Adds to a refusal what the user may have meant.
    #[cold]
    pub(super) fn lead_on(&self, name: Value<'_>, words: &[Word<'_>], stop: Stop) -> Stop {
        let Stop::Failed(failure) = &stop else {
            return stop;
        };
        let command = self.table.find(name.text);
        if command.is_some_and(|command| command.takes_source) {
            return stop;
        }
        let advice = failure
            .cause
            .downcast_ref()
            .map(|UnknownCommand(_, advice)| advice);
        if matches!(advice, None | Some(Advice::Help))
            && let Some(advice) = self.advice_on_file(words)
        {
            return stop.with_note(advice);
        }
        if failure.is_from_inner_file() {
            return stop;
        }
        if let Some(refusal) = unsupported(words, &*failure.cause) {
            return refusal;
        }
        let Some(command) = command.filter(|_| failure.cause.is::<BadArguments>()) else {
            return stop;
        };
        // `place` is another name for `knight`, but in `place o 3 3` the side shows what is meant.
        let add = format!("add {}", Args::new(&words[1..]).values().join(" "));
        if command.name == "knight" && self.table.accepts(&add) {
            return IsForTheKnight(Quoted::new(name.text), escaped(&add)).at(name.span);
        }
        match self.as_call(command, words) {
            Some(call) => stop.with_note(format!("An object's name comes first. Type `{call}`.")),
            None => stop,
        }
    }

    /// The commands for a source file, if the line is about one, as `python3 knight.py` is.
    fn advice_on_file(&self, words: &[Word<'_>]) -> Option<String> {
        let texts = words.iter().map(|word| &*word.text);
        let texts = texts.filter(|text| !text.starts_with('-')).take(2);
        texts
            .take_while(|word| !is_about_something_else(word, self.table))
            .find_map(|file| {
                let commands = self
                    .table
                    .all()
                    .filter(|command| (command.is_for_file)(file.as_ref()));
                let lines: Vec<_> = commands
                    .map(|command| format!("`{} {}`", command.name, quoted(file)))
                    .collect();
                let lines = lines.join(" or ");
                (!lines.is_empty()).then(|| format!("For a program of your own, type {lines}."))
            })
    }
}

/// The refusal to give in place of `cause`, if these words use such a part.
fn unsupported(words: &[Word<'_>], cause: &(dyn Error + 'static)) -> Option<Stop> {
    let opens_a_comment =
        |word: &&Word<'_>| word.text.starts_with("/*") || word.text.contains(")/*");
    if let Some(word) = words.iter().find(opens_a_comment) {
        return Some(Unsupported::BlockComment.at(word.span));
    }
    let has_operator = |word: &&Word<'_>| {
        let signs = ["&", "*", "==", "!=", "->"];
        signs.iter().any(|sign| word.text.contains(sign))
    };
    let word = words.iter().find(has_operator)?;
    let is_like_cpp = |word: &Word<'_>| word.text == "Board" || word.text.contains(['=', '(']);
    // The `*` of `ls *.cpp` and of `dims 6*5` is not C++.
    let is_meant_as_cpp = match cause.downcast_ref() {
        Some(UnknownCommand(_, advice)) => !matches!(advice, Advice::SystemShell),
        None if cause.is::<BadArguments>() => words.iter().any(is_like_cpp),
        None => matches!(
            cause.downcast_ref(),
            Some(session::Error::Undeclared { .. })
        ),
    };
    is_meant_as_cpp.then(|| Unsupported::Operator.at(word.span))
}
