//! The temporary folder in which a program runs. It is put back as it was after each run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

/// A disk gives room in blocks, usually of this size.
const BLOCK: u64 = 4096;

/// The room that a file of this size takes. Even an empty file or a folder takes one block.
pub(super) fn room_for(size: u64) -> u64 {
    size.div_ceil(BLOCK).max(1).saturating_mul(BLOCK)
}

pub(crate) struct WorkFolder {
    root: PathBuf,
    /// All that the folder held before the first run. A folder in it has no contents.
    before: BTreeMap<PathBuf, Option<Vec<u8>>>,
}

impl WorkFolder {
    pub(super) fn new(root: &Path) -> io::Result<Self> {
        let mut before = BTreeMap::new();
        for entry in contents(root) {
            let bytes = entry.file_type().is_file().then(|| fs::read(entry.path()));
            before.insert(entry.into_path(), bytes.transpose()?);
        }
        let root = root.to_owned();
        Ok(Self { root, before })
    }

    /// How much more room the files take than they did before the first run.
    pub(super) fn growth(&self) -> u64 {
        let growth = |entry: DirEntry| {
            let old = self.before.get(entry.path());
            let old = old.map_or(0, |bytes| {
                room_for(bytes.as_ref().map_or(0, Vec::len) as u64)
            });
            room_for(size_of(&entry)).saturating_sub(old)
        };
        let growths = contents(&self.root).map(growth);
        growths.fold(0, u64::saturating_add)
    }

    /// Errors are ignored, since a program that has locked its own folder is no fault of the machine.
    pub(super) fn restore(&self) {
        for entry in contents(&self.root) {
            let (path, kind) = (entry.path(), entry.file_type());
            let is_as_before = match self.before.get(path) {
                Some(Some(bytes)) if kind.is_file() && size_of(&entry) == bytes.len() as u64 => {
                    fs::read(path).is_ok_and(|now| now == *bytes)
                }
                Some(None) => kind.is_dir(),
                _ => false,
            };
            if !is_as_before {
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
        }
        for (path, bytes) in self.before.iter().filter(|(path, _)| !path.exists()) {
            let _ = match bytes {
                Some(bytes) => fs::write(path, bytes),
                None => fs::create_dir(path),
            };
        }
    }
}

/// A folder comes after what is in it. No link is followed.
fn contents(root: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    let entries = WalkDir::new(root).contents_first(true);
    entries.into_iter().flatten()
}

fn size_of(entry: &DirEntry) -> u64 {
    let about = entry.metadata().ok().filter(|about| about.is_file());
    about.map_or(0, |about| about.len())
}
