//! What a command is. Dispatch, usage errors, completion, hints and help all read this.

use super::outcome::Outcome;
use super::{Blame, Mode, Shell, Stop};
use crate::session::{Boards, Session};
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
    /// A call of the library method behind it, if there is one.
    pub(crate) rust: &'static str,
    /// That method as the checkers exercise declares it, if it does.
    pub(crate) cpp: &'static str,
    /// The squares that Tab offers, as they are typed.
    pub(crate) squares: fn(&Boards) -> Vec<String>,
    /// Whether its answer is a number, which `expect` can check.
    pub(crate) has_number: bool,
    /// The exercise's own words for bad arguments, if it has any.
    pub(crate) refusal: Option<&'static str>,
    pub(crate) action: &'static dyn Action,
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
        rust: "",
        cpp: "",
        squares: |_| Vec::new(),
        has_number: false,
        refusal: None,
        action: &Handler::Calls(|_, ()| Ok(Vec::new())),
    };

    pub(crate) fn usage(&self) -> String {
        let params = self.action.params().into_iter();
        params.fold(self.name.to_owned(), |usage, param| {
            format!("{usage} {param}")
        })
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

pub(crate) enum Handler<A> {
    /// Makes calls on the boards.
    Calls(fn(&mut Session, A) -> Handled),
    /// Needs the shell itself: its files, its table or its settings.
    Controls(fn(&mut Shell, Mode, A) -> Handled),
    /// Runs the command that follows its own arguments.
    Wraps(fn(&mut Shell, Mode, A, Invocation<'_, '_>) -> Handled),
}

impl<A: Argument> Action for Handler<A> {
    fn params(&self) -> Vec<Param> {
        let inner = matches!(self, Self::Wraps(_)).then(|| Param::new(&["COMMAND"], Kind::Command));
        A::params().into_iter().chain(inner).collect()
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
        let own = A::read(args).map_err(|error| command.refuse(error, args))?;
        match (self, args.peek()) {
            (Self::Calls(handler), None) => handler(&mut shell.state.session, own),
            (Self::Controls(handler), None) => handler(shell, mode, own),
            (Self::Wraps(handler), _) => match args.name() {
                Some(name) => handler(shell, mode, own, shell.table.invocation(name, args)?),
                None => Err(command.refuse(args.missing(), args)),
            },
            (_, Some(extra)) => Err(command.refuse(Problem::WrongCount.at(extra.span), args)),
        }
    }
}
