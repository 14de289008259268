//! What a command is. Dispatch, usage errors, completion, hints and help all read this.

use super::outcome::Outcome;
use super::{Blame, Mode, Shell, Stop};
use crate::session::Session;
use crate::syntax::{self, Args, Argument, Kind, Param, Problem};
use crate::text::Span;

pub(crate) struct Command {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// Two or three words for the overview in `help`.
    pub(crate) gist: &'static str,
    pub(crate) about: &'static str,
    /// A line that works in a new session.
    pub(crate) example: &'static str,
    pub(crate) method: Option<Method>,
    /// Whether its answer is a number, which `expect` can check.
    pub(crate) has_number: bool,
    /// The exercise's own words for bad arguments, if it has any.
    pub(crate) refusal: Option<&'static str>,
    pub(crate) action: &'static dyn Action,
}

/// The library method behind a command.
pub(crate) struct Method {
    /// A call of it, such as `board.reset()`.
    pub(super) rust: &'static str,
    /// As the checkers exercise declares it.
    pub(super) cpp: Option<&'static str>,
    /// The code that defines it, where `help` finds its pre- and post-conditions.
    pub(super) source: &'static str,
}

/// The commands under one heading of `help`.
pub(crate) struct Group {
    pub(crate) heading: &'static str,
    pub(crate) commands: &'static [Command],
}

/// A command that has been named, and the words after its name.
pub(crate) struct Invocation<'a, 'w> {
    pub(super) command: &'static Command,
    /// Where its name is.
    pub(super) span: Span,
    pub(super) args: &'a mut Args<'w>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}{problem}{}", refusal.map(|words| format!("{words} ")).unwrap_or_default(),
    usage.as_ref().map(|usage| format!(" Usage: {usage}")).unwrap_or_default())]
struct BadArguments {
    refusal: Option<&'static str>,
    problem: Problem,
    usage: Option<String>,
}

impl Command {
    /// What a command has unless it says otherwise.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        aliases: &[],
        gist: "",
        about: "",
        example: "",
        method: None,
        has_number: false,
        refusal: None,
        action: &Calls(|_, ()| Ok(Vec::new())),
    };

    pub(crate) fn usage(&self) -> String {
        let params = self.action.params().into_iter();
        params.fold(self.name.to_owned(), |usage, param| {
            format!("{usage} {param}")
        })
    }

    /// Reads all the arguments, so that a handler runs only on a well-formed command.
    fn read_all<A: Argument>(&self, args: &mut Args<'_>) -> Result<A, Stop> {
        let read = A::read(args).and_then(|arguments| match args.peek() {
            None => Ok(arguments),
            Some(extra) => Err(Problem::WrongCount.at(extra.span)),
        });
        read.map_err(|error| self.refuse(error, args))
    }

    fn refuse(&self, syntax::Error { mut problem, span }: syntax::Error, args: &Args<'_>) -> Stop {
        // In `add 3 3` the first 3 is not a side, but the usage explains that better.
        let is_misplaced = matches!(problem, Problem::NotANumber(_) | Problem::NotAKeyword(..));
        if is_misplaced && !Param::admit(&self.action.params(), args.count()) {
            problem = Problem::WrongCount;
        }
        let usage = matches!(problem, Problem::WrongCount).then(|| self.usage());
        let refusal = self
            .refusal
            .filter(|_| !matches!(problem, Problem::NotAKeyword(..)));
        BadArguments {
            refusal,
            problem,
            usage,
        }
        .at(span)
    }
}

pub(crate) type Handled = Result<Outcome, Stop>;

/// A handler, with the type of its arguments hidden so that one table can hold them all.
pub(crate) trait Action: Sync {
    fn params(&self) -> Vec<Param>;

    /// Reads the arguments without running anything, as completion does.
    fn read(&self, args: &mut Args<'_>) -> Result<(), syntax::Error>;

    fn run(&self, command: &Command, shell: &mut Shell, mode: Mode, args: &mut Args<'_>)
    -> Handled;
}

/// A handler that makes calls on the boards.
pub(super) struct Calls<A>(pub(super) fn(&mut Session, A) -> Handled);

/// A handler that needs the shell itself: its files, its table or its settings.
pub(crate) struct Controls<A>(pub(crate) fn(&mut Shell, Mode, A) -> Handled);

/// A handler that runs the command which follows its own arguments.
pub(super) struct Wraps<A>(pub(super) fn(&mut Shell, Mode, A, Invocation<'_, '_>) -> Handled);

impl<A: Argument> Action for Calls<A> {
    fn params(&self) -> Vec<Param> {
        A::params()
    }

    fn read(&self, args: &mut Args<'_>) -> Result<(), syntax::Error> {
        A::read(args).map(drop)
    }

    fn run(&self, command: &Command, shell: &mut Shell, _: Mode, args: &mut Args<'_>) -> Handled {
        self.0(&mut shell.state.session, command.read_all(args)?)
    }
}

impl<A: Argument> Action for Controls<A> {
    fn params(&self) -> Vec<Param> {
        A::params()
    }

    fn read(&self, args: &mut Args<'_>) -> Result<(), syntax::Error> {
        A::read(args).map(drop)
    }

    fn run(
        &self,
        command: &Command,
        shell: &mut Shell,
        mode: Mode,
        args: &mut Args<'_>,
    ) -> Handled {
        self.0(shell, mode, command.read_all(args)?)
    }
}

impl<A: Argument> Action for Wraps<A> {
    fn params(&self) -> Vec<Param> {
        [A::params(), vec![Param::new(&["COMMAND"], Kind::Command)]].concat()
    }

    fn read(&self, args: &mut Args<'_>) -> Result<(), syntax::Error> {
        A::read(args).map(drop)
    }

    fn run(
        &self,
        command: &Command,
        shell: &mut Shell,
        mode: Mode,
        args: &mut Args<'_>,
    ) -> Handled {
        let read = A::read(args).and_then(|own| Ok((own, args.name().ok_or(args.missing())?)));
        let (own, name) = read.map_err(|error| command.refuse(error, args))?;
        let inner = shell.table.invocation(name, args)?;
        self.0(shell, mode, own, inner)
    }
}
