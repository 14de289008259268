//! Finding a command by its name, and advice when there is none.

use super::command::Invocation;
use super::{Blame, Command, Group, Stop};
use crate::syntax::{Args, Scanner, Value, nearest};
use crate::text::Quoted;

/// Every command, in the order in which `help` shows them.
#[derive(Clone, Copy)]
pub(crate) struct Table(pub(crate) &'static [Group]);

#[derive(Debug, thiserror::Error)]
#[error("Unknown command {0}. {1}")]
pub(super) struct UnknownCommand(Quoted, Advice);

/// What to try in place of an unknown name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Advice {
    #[error("Did you mean `{0}`?")]
    Nearest(&'static str),
    #[error("`help` lists the commands.")]
    Help,
    #[error("`learn` lists the lessons.")]
    Learn,
    #[error("Try `print checkers` or `batch FILE`, or run `gridsh checkers` outside this shell.")]
    CheckersProgram,
    #[error("Run `gridsh check` outside this shell.")]
    CheckProgram,
    #[error("This is gridsh already: type the command alone.")]
    AlreadyInside,
}

impl Table {
    pub(crate) fn all(self) -> impl Iterator<Item = &'static Command> {
        self.0.iter().flat_map(|group| group.commands)
    }

    pub(crate) fn find(self, name: &str) -> Option<&'static Command> {
        let matches = |spelling: &&str| spelling.eq_ignore_ascii_case(name);
        let by_alias = || {
            self.all()
                .find(|command| command.aliases.iter().any(matches))
        };
        self.all()
            .find(|command| matches(&command.name))
            .or_else(by_alias)
    }

    /// Whether `line` starts with the name of a command.
    pub(crate) fn begins(self, line: &str) -> bool {
        let words = Scanner::new(line).find(|words| !words.is_empty());
        let words = words.unwrap_or_default();
        Args::new(&words)
            .name()
            .is_some_and(|name| self.find(name.text).is_some())
    }

    /// As [`find`](Self::find), with an error that suggests what was meant.
    pub(super) fn named(self, name: Value<'_>) -> Result<&'static Command, Stop> {
        self.find(name.text).ok_or_else(|| {
            let aliases = self.all().flat_map(|command| command.aliases).copied();
            let spellings = self.all().map(|command| command.name).chain(aliases);
            let advice = match name.text.to_lowercase().as_str() {
                "checkers" => Advice::CheckersProgram,
                "check" => Advice::CheckProgram,
                "gridsh" => Advice::AlreadyInside,
                _ => nearest(name.text, spellings).map_or(Advice::Help, Advice::Nearest),
            };
            UnknownCommand(Quoted::new(name.text), advice).at(name.span)
        })
    }

    pub(super) fn invocation<'a, 'w>(
        self,
        name: Value<'_>,
        args: &'a mut Args<'w>,
    ) -> Result<Invocation<'a, 'w>, Stop> {
        Ok(Invocation {
            command: self.named(name)?,
            span: name.span,
            args,
        })
    }
}
