//! Finding a command by its name.

use super::{Command, Section, Topic};
use crate::syntax::{Args, ParamKind, Scanner, Word};

/// Far more than 32 sourced files need, and far less than would overflow the stack.
pub(super) const NESTING_LIMIT: u8 = 100;

/// Every command, in the order in which `help` shows them.
#[derive(Clone, Copy)]
pub(crate) struct Table(pub(crate) &'static [Section]);

impl Table {
    pub(crate) fn all(self) -> impl Iterator<Item = &'static Command> {
        self.0.iter().flat_map(|section| section.commands)
    }

    pub(crate) fn find(self, name: &str) -> Option<&'static Command> {
        // Most names differ in length. Comparing the others byte by byte is faster than `==`, which
        // would call a library function for each.
        let has_the_name = |command: &&Command| {
            command.name.len() == name.len() && command.name.bytes().eq(name.bytes())
        };
        let in_section = |section: &Section| section.commands.iter().find(has_the_name);
        self.0.iter().find_map(in_section).or_else(|| {
            // `Board` declares an object, so it needs its capital. `board print` must not declare
            // one.
            let mut commands = self
                .all()
                .filter(|command| !command.name.starts_with(char::is_uppercase));
            let matches = |spelling: &&str| spelling.eq_ignore_ascii_case(name);
            commands.find(|command| matches(&command.name) || command.aliases.iter().any(matches))
        })
    }

    pub(super) fn topic_of(self, command: &Command) -> Topic {
        let has_command = |section: &&Section| section.commands.element_offset(command).is_some();
        let section = self.0.iter().find(has_command);
        section.map_or(Topic::Shell, |section| section.topic)
    }

    /// Whether `line` starts with the name of a command.
    pub(crate) fn begins(self, line: &str) -> bool {
        let words = Scanner::new(line).find(|words| !words.is_empty());
        let words = words.unwrap_or_default();
        Args::new(&words)
            .name()
            .is_some_and(|name| self.find(name.text).is_some())
    }

    /// Whether any command on `line` would start the learner's program.
    pub(crate) fn starts_a_program(self, line: &str) -> bool {
        let command = |words: Vec<Word<'_>>| self.find(Args::new(&words).name()?.text);
        Scanner::new(line)
            .filter_map(command)
            .any(|command| command.starts_a_program)
    }

    /// Whether `line` holds commands and nothing else, each with arguments of the right form.
    pub(crate) fn accepts(self, line: &str) -> bool {
        let mut commands = Scanner::new(line)
            .filter(|words| !words.is_empty())
            .peekable();
        let is_whole = |words: Vec<Word<'_>>| {
            words.iter().all(|word| word.is_finished)
                && self.reads(&mut Args::new(&words), NESTING_LIMIT)
        };
        commands.peek().is_some() && commands.all(is_whole)
    }

    fn reads(self, args: &mut Args<'_>, depth_left: u8) -> bool {
        let Some(command) = args.name().and_then(|name| self.find(name.text)) else {
            return false;
        };
        if args.asks_for_help() {
            return true;
        }
        let last = command.action.params().pop();
        let inner = last.filter(|param| matches!(param.kind, ParamKind::Command));
        command.action.read(args).is_ok()
            && match (inner, args.peek()) {
                (Some(inner), None) => inner.is_optional,
                (Some(_), Some(_)) => depth_left > 0 && self.reads(args, depth_left - 1),
                (None, extra) => extra.is_none(),
            }
    }
}
