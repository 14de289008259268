//! The name before the dot in a call such as `chess.reset()`.

use super::{Command, IntoStop, Shell, Stop, Topic};
use crate::session::{self, BoardName};
use crate::syntax::{self, Args, Argument, Param, Value};
use crate::text::Quoted;

const NAMES: [(&str, BoardName); 5] = [
    ("checkers", BoardName::Checkers),
    ("knight", BoardName::Knight),
    ("chess", BoardName::Knight),
    ("boxes", BoardName::Boxes),
    ("window", BoardName::Boxes),
];

#[derive(Debug, thiserror::Error)]
enum WrongBoard {
    #[error("{0} is the {1} board, but this call is on the {2} board.")]
    Named(Quoted, BoardName, BoardName),
    #[error("{0} looks like `{1}`, but this call would be on the {2} board. Check the name.")]
    NearlyNamed(Quoted, &'static str, BoardName),
}

/// The board that has exactly this name, in any letter case.
pub(crate) fn board_named(receiver: &str) -> Option<BoardName> {
    let named = NAMES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(receiver));
    named.map(|&(_, board)| board)
}

/// A board by name, or as the receiver of a call: `board.reset()` resets only checkers.
pub(super) struct Which(pub(super) Option<BoardName>);

impl Argument for Which {
    fn params() -> Vec<Param> {
        Option::<BoardName>::params()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let named = |name: Value<'_>| board_named(name.text).unwrap_or(BoardName::Checkers);
        Ok(Self(Option::read(args)?.or(args.receiver().map(named))))
    }
}

impl Shell {
    /// Makes a declared receiver the current object, and refuses a receiver that is wrong.
    pub(super) fn take_receiver(
        &mut self,
        receiver: Value<'_>,
        command: &Command,
        args: &mut Args<'_>,
    ) -> Result<(), Stop> {
        if receiver.text.is_empty() {
            return Ok(());
        }
        let objects = &self.boards().objects;
        if let Some(id) = objects.declared(receiver.text) {
            self.workspace.session.select(id);
            // After `Board chess`, that name no longer means the knight's board.
            args.clear_receivers_name();
            return Ok(());
        }
        let is_known =
            objects.find(receiver.text).is_some() || board_named(receiver.text).is_some();
        if objects.are_several() && !is_known {
            return Err(session::Error::undeclared(receiver.text, objects).at(receiver.span));
        }
        self.refuse_another_board(receiver, command, args)
    }

    /// Refuses a call whose receiver names one board, or nearly does, if it would use another.
    fn refuse_another_board(
        &self,
        receiver: Value<'_>,
        command: &Command,
        args: &Args<'_>,
    ) -> Result<(), Stop> {
        let Some((name, meant)) = nearest_name(receiver.text) else {
            return Ok(());
        };
        let used = match self.table.topic_of(command.name) {
            Some(Topic::Board(board)) => Some(board),
            // A command such as `source` is no board's method, so it ignores the receiver.
            _ if command.rust.is_empty() => None,
            _ => Which::read(&mut args.clone())
                .ok()
                .and_then(|which| which.0),
        };
        let typed = Quoted::new(receiver.text);
        match used.filter(|&board| board != meant) {
            None => Ok(()),
            Some(other) if board_named(receiver.text).is_some() => {
                Err(WrongBoard::Named(typed, meant, other).at(receiver.span))
            }
            Some(other) => Err(WrongBoard::NearlyNamed(typed, name, other).at(receiver.span)),
        }
    }
}

/// Sees a name in `knigth`, `knights`, `box`, `my_knight` and `myKnight`, but not in `sandbox`.
fn nearest_name(receiver: &str) -> Option<(&'static str, BoardName)> {
    let starts = receiver
        .char_indices()
        .filter(|&(at, c)| c.is_uppercase() || !receiver[..at].ends_with(char::is_alphabetic));
    let words =
        starts.filter_map(|(at, _)| receiver[at..].split(|c: char| !c.is_alphabetic()).next());
    words.take(10).map(str::to_lowercase).find_map(|word| {
        NAMES.into_iter().find(|(name, _)| {
            let slips = if word.len() < 6 { 1 } else { 2 };
            let shares_start =
                word.starts_with(name) || (word.len() >= 3 && name.starts_with(&word));
            shares_start || strsim::damerau_levenshtein(&word, name) <= slips
        })
    })
}
