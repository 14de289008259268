//! The files that one run of a program makes in its temporary folder.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// A disk gives room in blocks, usually of this size. Even an empty file or folder counts as one.
const BLOCK: u64 = 4096;

/// When this is dropped, the new files are removed, and no old file stays larger than it was. So
/// the logs of many runs cannot fill the disk.
pub(super) struct WorkFolder {
    root: PathBuf,
    /// Each file and folder that was there before the run, with its size.
    before: HashMap<PathBuf, u64>,
}

impl WorkFolder {
    pub(super) fn new(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            before: contents(root).collect(),
        }
    }

    /// How much more room the files take than they did before the run.
    pub(super) fn growth(&self) -> u64 {
        let room = |size: u64| size.div_ceil(BLOCK).max(1).saturating_mul(BLOCK);
        let growth = |(path, size): (PathBuf, u64)| {
            room(size).saturating_sub(self.before.get(&path).copied().map_or(0, room))
        };
        contents(&self.root)
            .map(growth)
            .fold(0, u64::saturating_add)
    }
}

impl Drop for WorkFolder {
    fn drop(&mut self) {
        for (path, size) in contents(&self.root) {
            // Whatever cannot be tidied now is removed with the whole folder.
            let _ = match self.before.get(&path) {
                None => fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)),
                Some(&old) if size > old => File::options()
                    .write(true)
                    .open(&path)
                    .and_then(|file| file.set_len(old)),
                Some(_) => Ok(()),
            };
        }
    }
}

/// A folder comes after what is in it. Only a plain file has a size.
fn contents(root: &Path) -> impl Iterator<Item = (PathBuf, u64)> + use<> {
    let entries = WalkDir::new(root)
        .contents_first(true)
        .into_iter()
        .flatten();
    entries.map(|entry| {
        let is_file = entry.file_type().is_file();
        let size = is_file.then(|| entry.metadata().ok()).flatten();
        (entry.into_path(), size.map_or(0, |about| about.len()))
    })
}
