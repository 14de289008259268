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
    #[error("There is no object called {0}. {names}", names = list(.1))]
    Undeclared(Quoted, Vec<Quoted>),
    #[error("There can be at most 1,000 objects. Declare one of the old names again.")]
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
        let declared = objects.names().iter().map(|name| Quoted::new(name));
        Self::Undeclared(Quoted::new(name), declared.collect())
    }
}

fn list(declared: &[Quoted]) -> String {
    let names: Vec<_> = declared.iter().map(Quoted::to_string).collect();
    if names.is_empty() {
        "Declare one first, as in `Board a`.".to_owned()
    } else {
        format!("You have declared {}.", names.join(", "))
    }
}
