//! The name before the dot in a call such as `chess.reset()`.

use super::{Command, IntoStop, Shell, Stop, Topic, show_nothing};
use crate::session::BoardName;
use crate::syntax::Args;
use crate::text::Quoted;

/// This name suits any board, and so does one that the user has declared.
const ANY_BOARD: &str = "board";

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
pub(super) fn board_named(receiver: &str) -> Option<BoardName> {
    let named = NAMES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(receiver));
    named.map(|&(_, board)| board)
}

impl Shell {
    /// Refuses a call whose receiver names one board, or nearly does, if it would use another.
    pub(super) fn check_receiver(
        &mut self,
        command: &'static Command,
        args: &mut Args<'_>,
    ) -> Result<(), Stop> {
        let Some(receiver) = args.receiver() else {
            return Ok(());
        };
        if self.workspace.has_declared(receiver.text) {
            args.rename_receiver(ANY_BOARD);
            return Ok(());
        }
        let Some((name, meant)) = nearest_name(receiver.text) else {
            return Ok(());
        };
        let is_its_own = self.table.topic_of(command.name) == Some(Topic::Board(meant));
        if is_its_own || command.starts_a_program {
            return Ok(());
        }
        // Only running `source` or `undo` tells which boards it uses, so this is a dry run.
        let tried =
            self.dry_run(|shell| shell.handle(command, &mut args.clone(), &mut show_nothing()));
        let mut used = tried.iter().flatten().flat_map(|it| it.boards().iter());
        let typed = Quoted::new(receiver.text);
        match used.find(|&board| board != meant) {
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
