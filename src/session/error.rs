//! Why the session refuses an edit or a query.

use std::io;

use crate::{checkers, knight};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Knight(#[from] knight::Error),
    #[error(transparent)]
    Checkers(#[from] checkers::Error),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is no step to go back to. `step` goes forward.")]
    NoSuchStep,
    #[error(transparent)]
    Interrupted(#[from] io::Error),
}
