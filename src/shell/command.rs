//! What a command is. Dispatch, usage errors, completion, hints and help all read a [`Command`].

use std::fmt;
use std::path::Path;

use super::{IntoStop, Outcome, Shell, Sink, Stop};
use crate::session::{BoardName, Boards, Session};
use crate::syntax::{self, Args, Argument, Param, ParamKind, Problem, Value};

pub(crate) struct Command {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// A phrase for the lists in `help`, which reads by itself.
    pub(crate) gist: &'static str,
    /// Whether `help` alone gives the command's gist, and not only the name.
    pub(crate) is_everyday: bool,
    pub(crate) about: &'static str,
    /// An example of the command, which works in a new session.
    pub(crate) example: &'static str,
    /// A call of the library method behind the command, if there is one.
    pub(crate) rust: &'static str,
    /// The same method's C++ declaration, if the checkers exercise has one.
    pub(crate) cpp: &'static str,
    /// The squares that Tab offers, as they are typed.
    pub(crate) squares: fn(&Boards) -> Vec<String>,
    /// What the command counts, if its answer is a number that `expect` can check.
    pub(crate) counts: Option<&'static str>,
    /// Whether the command starts the learner's program, which only a typed command may do.
    pub(crate) starts_a_program: bool,
    /// Whether this command takes a file with such a name. If a refused line names such a file, the
    /// advice suggests this command.
    pub(crate) is_for_file: fn(&Path) -> bool,
    /// Whether the command's own argument is a source file.
    pub(crate) takes_source: bool,
    /// Whether the command searches the knight's board, which is slow on a large board.
    pub(crate) searches: bool,
    /// The exercise's own message for an argument that is not a number. It is empty if there is
    /// none.
    pub(crate) if_not_a_number: &'static str,
    /// The exercise's own words for too many arguments or too few.
    pub(crate) if_wrong_count: &'static str,
    /// Advice that follows an error about the number of arguments.
    pub(crate) instead: &'static str,
    pub(crate) action: &'static dyn Action,
}

/// What some commands are about, and so where `help` lists them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Board(BoardName),
    Shell,
}

pub(crate) struct Section {
    pub(crate) topic: Topic,
    pub(crate) commands: &'static [Command],
}

/// A command's name, and the words after it.
pub(crate) struct Invocation<'a, 'w> {
    pub(super) name: Value<'w>,
    pub(super) args: &'a mut Args<'w>,
}

#[derive(thiserror::Error)]
pub(super) struct BadArguments(&'static Command, Problem);

impl fmt::Display for BadArguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(command, problem) = self;
        // The usage of a declaration would not help someone who meant a call.
        if let Problem::TypeBeforeCall(_) = problem {
            return write!(f, "{problem}");
        }
        match (problem, command.if_not_a_number, command.if_wrong_count) {
            (Problem::NotANumber(_), words, _) | (Problem::WrongCount, _, words)
                if !words.is_empty() =>
            {
                write!(f, "{words} ")?
            }
            _ => {}
        }
        write!(f, "{problem} Usage: {}", command.usage())?;
        let example = command
            .example
            .rsplit("; ")
            .find(|part| part.starts_with(&format!("{} ", command.name)));
        example
            .iter()
            .try_for_each(|example| write!(f, ", as in `{example}`"))?;
        match problem {
            Problem::WrongCount if !command.instead.is_empty() => {
                write!(f, ". {}", command.instead)
            }
            _ => write!(f, "."),
        }
    }
}

impl fmt::Debug for BadArguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.fmt(f)
    }
}

impl Command {
    /// The default for each field of a command.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        aliases: &[],
        gist: "",
        is_everyday: false,
        instead: "",
        about: "",
        example: "",
        rust: "",
        cpp: "",
        squares: |_| Vec::new(),
        counts: None,
        starts_a_program: false,
        is_for_file: |_| false,
        takes_source: false,
        searches: false,
        if_not_a_number: "",
        if_wrong_count: "",
        action: &Handler::Calls(|_, ()| Ok(Vec::new())),
    };

    pub(crate) fn usage(&self) -> String {
        let params = self.action.params().into_iter();
        params.fold(self.name.to_owned(), |usage, param| {
            format!("{usage} {param}")
        })
    }

    /// Whether the command takes any words as plain text, even `--help`.
    pub(super) fn takes_text(&self) -> bool {
        let first = self.action.params().into_iter().next();
        first.is_some_and(|param| matches!(param.kind, ParamKind::Text))
    }

    pub(super) fn refuse(
        &'static self,
        syntax::Error { mut problem, span }: syntax::Error,
        args: &Args<'_>,
    ) -> Stop {
        // In `add 3 3` the first 3 is not a side, but the real mistake is the number of arguments.
        let is_misplaced = matches!(problem, Problem::NotANumber(_) | Problem::NotAKeyword(..));
        if is_misplaced && !Param::admit(&self.action.params(), args.count()) {
            problem = Problem::WrongCount;
        }
        BadArguments(self, problem).at(span)
    }
}

pub(crate) type Handled = Result<Outcome, Stop>;

/// A handler, with the type of its arguments hidden so that one table can hold them all.
pub(crate) trait Action: Sync {
    fn params(&self) -> Vec<Param>;

    /// Reads the arguments without running anything, as completion does.
    fn read(&self, args: &mut Args<'_>) -> Result<(), syntax::Error>;

    /// Runs the handler, unless the arguments are wrong.
    fn run(
        &self,
        shell: &mut Shell,
        sink: &mut dyn Sink,
        args: &mut Args<'_>,
    ) -> Result<Handled, syntax::Error>;
}

pub(crate) enum Handler<A> {
    /// A handler that only edits or queries the boards.
    Calls(fn(&mut Session, A) -> Handled),
    /// A handler that needs the shell's files, table or settings.
    Controls(fn(&mut Shell, &mut dyn Sink, A) -> Handled),
    /// A handler that runs the command which follows its own arguments.
    Wraps(fn(&mut Shell, &mut dyn Sink, A, Invocation) -> Handled),
    /// As `Wraps`, but the command may be left out.
    MayWrap(fn(&mut Shell, &mut dyn Sink, A, Option<Invocation>) -> Handled),
}

impl<A: Argument> Action for Handler<A> {
    fn params(&self) -> Vec<Param> {
        let command = Param::new(&["COMMAND"], ParamKind::Command);
        let inner = match self {
            Self::Wraps(_) => Some(command),
            Self::MayWrap(_) => Some(command.optional()),
            _ => None,
        };
        A::params().into_iter().chain(inner).collect()
    }

    fn read(&self, args: &mut Args<'_>) -> Result<(), syntax::Error> {
        A::read(args).map(drop)
    }

    fn run(
        &self,
        shell: &mut Shell,
        sink: &mut dyn Sink,
        args: &mut Args<'_>,
    ) -> Result<Handled, syntax::Error> {
        let own = A::read(args)?;
        Ok(match (self, args.peek()) {
            (Self::Calls(handler), None) => handler(&mut shell.workspace.session, own),
            (Self::Controls(handler), None) => handler(shell, sink, own),
            (Self::Wraps(handler), _) => {
                let name = shell.read_name(args).ok_or(args.missing())?;
                handler(shell, sink, own, Invocation { name, args })
            }
            (Self::MayWrap(handler), _) => {
                let inner = shell.read_name(args).map(|name| Invocation { name, args });
                handler(shell, sink, own, inner)
            }
            (_, Some(extra)) => return Err(Problem::WrongCount.at(extra.span)),
        })
    }
}
