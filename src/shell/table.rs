//! Finding a command by its name.

use super::command::Invocation;
use super::{Advice, Blame, Command, Group, Stop, advice};
use crate::syntax::{Args, Scanner, Value};
use crate::text::Quoted;

/// Every command, in the order in which `help` shows them.
#[derive(Clone, Copy)]
pub(crate) struct Table(pub(crate) &'static [Group]);

#[derive(Debug, thiserror::Error)]
#[error("Unknown command {0}. {1}")]
pub(super) struct UnknownCommand(Quoted, Advice);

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
        // `Board` declares a variable, so it needs its capital: `board print` must not clear the board.
        let found = self
            .all()
            .find(|command| matches(&command.name))
            .or_else(by_alias);
        found
            .filter(|command| command.name == name || !command.name.starts_with(char::is_uppercase))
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
        let unknown = || UnknownCommand(Quoted::new(name.text), advice::for_word(name.text, self));
        self.find(name.text).ok_or_else(|| unknown().at(name.span))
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
