//! The name before the dot in a call such as `chess.reset()`.

use super::commands::objects::DECLARE;
use super::{Command, IntoStop, Shell, Stop, Topic};
use crate::session::{self, BoardName};
use crate::syntax::{self, Args, Argument, Param, Value};
use crate::text::Quoted;

/// Each message ends with the line to type instead.
#[derive(Debug, thiserror::Error)]
enum WrongCall {
    #[error("This call is for the {0} board, and {1} is not a name of that board. Type `{2}`.")]
    OtherBoard(BoardName, Quoted, String),
    #[error("{0} is not a method, so it takes no name before it. Type `{1}`.")]
    NoMethod(Quoted, String),
}

/// A wrong call whose receiver is neither an object nor a board.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(super) struct CallOnUnknownName(WrongCall);

/// A board by name, or as the receiver of a call: `board.reset()` resets only checkers.
pub(super) struct Which(pub(super) Option<BoardName>);

impl Argument for Which {
    fn params() -> Vec<Param> {
        Option::<BoardName>::params()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let named = |name: Value<'_>| BoardName::named(name.text).unwrap_or(BoardName::Checkers);
        Ok(Self(Option::read(args)?.or(args.receiver().map(named))))
    }
}

impl Shell {
    /// If the receiver is an object, makes that object current. Refuses a method that the receiver
    /// does not have.
    pub(super) fn take_receiver(
        &mut self,
        receiver: Value<'_>,
        method: Value<'_>,
        command: &Command,
        args: &mut Args<'_>,
    ) -> Result<(), Stop> {
        let objects = &self.boards().objects;
        let object = objects.find(receiver.text);
        let named = if object.is_some() {
            // After `Board chess`, that name no longer means the knight's board.
            args.clear_receivers_name();
            Some(BoardName::Checkers)
        } else {
            BoardName::named(receiver.text)
        };
        let refusal = |call: WrongCall| match named {
            Some(_) => call.failed(),
            None => CallOnUnknownName(call).failed(),
        };
        match self.board_used_by(command, args) {
            None => {
                let line = [&[method.text][..], &args.values()].concat().join(" ");
                let call = WrongCall::NoMethod(Quoted::new(method.text), line);
                Err(refusal(call).pointing_at(method.span))
            }
            Some(BoardName::Checkers) if named.is_none() => {
                Err(session::Error::undeclared(receiver.text, objects).at(receiver.span))
            }
            Some(used) if named != Some(used) => {
                let line = format!("{used}.{}({})", method.text, args.values().join(", "));
                let call = WrongCall::OtherBoard(used, Quoted::new(receiver.text), line);
                Err(refusal(call).pointing_at(receiver.span))
            }
            Some(_) => {
                if let Some(id) = object {
                    self.workspace.session.select(id);
                }
                Ok(())
            }
        }
    }

    /// The board that a call of this command would use. `None` if the command is no method.
    pub(super) fn board_used_by(&self, command: &Command, args: &Args<'_>) -> Option<BoardName> {
        match self.table.topic_of(command) {
            Topic::Board(board) => Some(board).filter(|_| command.name != DECLARE.name),
            Topic::Shell if command.rust.is_empty() => None,
            // `print` and `reset` work on any board.
            Topic::Shell => {
                let named = |word: Option<Value<'_>>| BoardName::named(word?.text);
                let board = named(args.peek()).or(named(args.receiver()));
                Some(board.unwrap_or(BoardName::Checkers))
            }
        }
    }
}
