//! Why the session refuses an edit or a query.

use std::io;

use super::Objects;
use crate::text::Quoted;
use crate::{checkers, knight};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Knight(#[from] knight::Error),
    #[error(transparent)]
    Checkers(#[from] checkers::Error),
    #[error("There is no object called {name}. To declare one, type {declaration}. {}", list(.known))]
    Undeclared {
        name: Quoted,
        declaration: Quoted,
        known: Vec<Quoted>,
    },
    #[error("You can declare at most 1,000 objects. Use one of the old names again.")]
    TooManyObjects,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is no step to go back to. `step` goes forward.")]
    NoSuchStep,
    #[error(transparent)]
    Interrupted(#[from] io::Error),
}

impl Error {
    pub(crate) fn undeclared(name: &str, objects: &Objects) -> Self {
        // A line such as `cout<<a.numJumps(3, 3)` has more than a name before its dot.
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let known = objects.names().iter().map(|name| Quoted::new(name));
        Self::Undeclared {
            name: Quoted::new(name),
            declaration: Quoted::new(&format!("Board {}", if is_name { name } else { "NAME" })),
            known: known.collect(),
        }
    }
}

fn list(known: &[Quoted]) -> String {
    let names: Vec<_> = known.iter().map(Quoted::to_string).collect();
    match &names[..] {
        [only] => format!("The only object is {only}."),
        _ => format!("The objects are {}.", names.join(", ")),
    }
}
