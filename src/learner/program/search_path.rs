//! Finding the system's commands.

use std::env;
use std::path::{Path, PathBuf};

/// Where the system's command of this name is, if there is one.
pub(crate) fn installed(word: &Path) -> Option<PathBuf> {
    let names = [word, &word.with_extension(env::consts::EXE_EXTENSION)];
    let path = env::var_os("PATH").filter(|_| word.parent() == Some(Path::new("")))?;
    let mut places = env::split_paths(&path).flat_map(|folder| names.map(|name| folder.join(name)));
    places.find(|place| place.is_file())
}
