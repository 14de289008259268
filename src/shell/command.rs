//! What a command is. Dispatch, usage errors, completion, hints and help all read this.

use super::commands::GROUPS;
use super::session::Question;
use super::syntax::{Args, Argument, Kind, Param, Scanner, Value, nearest};
use super::{Advice, Cause, Failure, Refusal, Session, Stop};
use crate::text::{Quoted, Span};

pub(crate) struct Command {
    pub(super) name: &'static str,
    pub(super) aliases: &'static [&'static str],
    /// Two or three words for the overview in `help`.
    pub(super) gist: &'static str,
    pub(super) about: &'static str,
    /// A line that works in a new session.
    pub(super) example: &'static str,
    pub(super) method: Option<Method>,
    pub(super) action: &'static dyn Action,
}

/// The library method behind a command.
pub(super) struct Method {
    pub(super) rust: &'static str,
    /// As the checkers exercise declares it.
    pub(super) cpp: Option<&'static str>,
    pub(super) pre: &'static str,
    pub(super) post: &'static str,
}

/// The commands under one heading of `help`.
pub(super) struct Group {
    pub(super) heading: &'static str,
    pub(super) commands: &'static [Command],
}

/// A number that `expect` can check.
pub(super) struct Answer {
    pub(super) value: u64,
    pub(super) question: Question,
}

impl Command {
    pub(super) fn all() -> impl Iterator<Item = &'static Self> {
        GROUPS.iter().flat_map(|group| group.commands)
    }

    pub(crate) fn find(name: &str) -> Option<&'static Self> {
        let matches = |spelling: &&str| spelling.eq_ignore_ascii_case(name);
        Self::all()
            .find(|command| matches(&command.name))
            .or_else(|| Self::all().find(|command| command.aliases.iter().any(matches)))
    }

    /// Whether `line` starts with the name of a command.
    pub(super) fn begins(line: &str) -> bool {
        let words = Scanner::new(line)
            .find(|words| !words.is_empty())
            .unwrap_or_default();
        Args::new(&words)
            .name()
            .is_some_and(|name| Self::find(name.text).is_some())
    }

    /// As [`find`](Self::find), with an error that suggests what was meant.
    pub(super) fn named(name: Value<'_>) -> Result<&'static Self, Failure> {
        Self::find(name.text).ok_or_else(|| {
            let aliases = Self::all().flat_map(|command| command.aliases).copied();
            let spellings = Self::all().map(|command| command.name).chain(aliases);
            let advice = match name.text.to_lowercase().as_str() {
                "checkers" => Advice::CheckersProgram,
                "check" => Advice::CheckProgram,
                "gridsh" => Advice::AlreadyInside,
                _ => nearest(name.text, spellings).map_or(Advice::Help, Advice::Nearest),
            };
            Cause::UnknownCommand(Quoted::new(name.text), advice).at(name.span)
        })
    }

    pub(super) fn usage(&self) -> String {
        let params = self.action.params();
        params.iter().fold(self.name.to_owned(), |usage, param| {
            format!("{usage} {param}")
        })
    }

    /// Reads all the arguments, so that a handler runs only on a well-formed command.
    fn read_all<A: Argument>(&self, args: &mut Args<'_>) -> Result<A, Failure> {
        let arguments = self.read(args)?;
        match args.peek() {
            None => Ok(arguments),
            Some(extra) => Err(self.wrong_count().at(extra.span)),
        }
    }

    fn read<A: Argument>(&self, args: &mut Args<'_>) -> Result<A, Failure> {
        A::read(args).map_err(|failure| match (failure.cause(), failure.span()) {
            (Cause::Missing, _) => self.wrong_count().at(args.beyond()),
            // In `add 3 3` the first 3 is not a side, but the usage explains that better.
            (_, Some(span)) if !Param::admit(&self.action.params(), args.count()) => {
                self.wrong_count().at(span)
            }
            _ => failure,
        })
    }

    fn wrong_count(&self) -> Cause {
        let refusal = self
            .action
            .params()
            .first()
            .map_or(Refusal::NONE, |param| param.refusal);
        Cause::WrongCount(refusal, self.usage())
    }
}

/// A handler, with the type of its arguments hidden so that one table can hold them all.
pub(super) trait Action: Sync {
    fn params(&self) -> Vec<Param>;

    fn run(&self, command: &Command, session: &mut Session, args: &mut Args<'_>) -> Reply;

    fn answers(&self) -> bool {
        false
    }
}

pub(super) type Outcome = Result<(), Stop>;
pub(super) type Reply = Result<Option<Answer>, Stop>;

/// An ordinary handler.
pub(super) struct Does<A>(pub(super) fn(&mut Session, A) -> Outcome);

/// A handler whose result `expect` can check.
pub(super) struct Answers<A>(pub(super) fn(&mut Session, A) -> Result<Answer, Stop>);

/// A handler that runs the command which follows its own arguments.
pub(super) struct Wraps<A>(pub(super) fn(&mut Session, A, Inner<'_, '_>) -> Outcome);

impl<A: Argument> Action for Does<A> {
    fn params(&self) -> Vec<Param> {
        A::params()
    }

    fn run(&self, command: &Command, session: &mut Session, args: &mut Args<'_>) -> Reply {
        self.0(session, command.read_all(args)?).map(|()| None)
    }
}

impl<A: Argument> Action for Answers<A> {
    fn params(&self) -> Vec<Param> {
        A::params()
    }

    fn run(&self, command: &Command, session: &mut Session, args: &mut Args<'_>) -> Reply {
        self.0(session, command.read_all(args)?).map(Some)
    }

    fn answers(&self) -> bool {
        true
    }
}

impl<A: Argument> Action for Wraps<A> {
    fn params(&self) -> Vec<Param> {
        [A::params(), vec![Param::new(&["COMMAND"], Kind::Command)]].concat()
    }

    fn run(&self, command: &Command, session: &mut Session, args: &mut Args<'_>) -> Reply {
        let own = command.read(args)?;
        let name = args
            .name()
            .ok_or_else(|| command.wrong_count().at(args.beyond()))?;
        let inner = Inner {
            command: Command::named(name)?,
            span: name.span,
            args,
        };
        self.0(session, own, inner).map(|()| None)
    }
}

/// The command after `quiet` or `expect`, not yet run.
pub(super) struct Inner<'a, 'w> {
    pub(super) command: &'static Command,
    /// Where its name is.
    pub(super) span: Span,
    args: &'a mut Args<'w>,
}

impl Inner<'_, '_> {
    pub(super) fn run(self, session: &mut Session) -> Reply {
        session.run_command(self.command, self.args)
    }
}
