//! Temporary files and folders that even a fatal signal does not leave behind.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{NamedTempFile, TempDir};

use super::Cleanup;

pub(crate) struct TempFolder {
    folder: TempDir,
    _cleanup: Cleanup,
}

impl TempFolder {
    pub(crate) fn new() -> io::Result<Self> {
        let (folder, _cleanup) = Cleanup::guard(|| {
            // Compilers report a file by its real path, and macOS reaches this folder by a link.
            #[cfg(unix)]
            let folder = TempDir::with_prefix_in("gridsh-", std::env::temp_dir().canonicalize()?)?;
            #[cfg(not(unix))]
            let folder = TempDir::with_prefix("gridsh-")?;
            let path = folder.path().to_owned();
            Ok((folder, move || drop(fs::remove_dir_all(path))))
        })?;
        Ok(Self { folder, _cleanup })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// A new file in `folder`, with the permissions of an ordinary one.
pub(crate) fn temp_file_in(folder: &Path) -> io::Result<(NamedTempFile, Cleanup)> {
    Cleanup::guard(|| {
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        let path = file.path().to_owned();
        Ok((file, move || drop(fs::remove_file(path))))
    })
}
