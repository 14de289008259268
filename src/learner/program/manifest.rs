//! The little that gridsh reads of a `Cargo.toml`.

use std::fs;
use std::path::PathBuf;

use super::Source;
use super::tokens::tokens;
use crate::text::decoded;

/// The manifest is empty for a Rust file that is in no package.
#[derive(Default)]
pub(super) struct Manifest {
    folder: PathBuf,
    text: String,
}

/// A package's `src/lib.rs`.
pub(super) struct Library {
    pub(super) name: String,
    pub(super) path: PathBuf,
}

impl Manifest {
    /// The manifest is beside the file, or above `src`, `src/bin` or `examples`. Any other may be the teacher's.
    pub(super) fn of(file: &Source) -> Self {
        let levels = match file.folder() {
            folder if folder.ends_with("src/bin") => 3,
            folder if folder.ends_with("src") || folder.ends_with("examples") => 2,
            _ => 1,
        };
        let mut folders = file.folder().ancestors().take(levels);
        let found = folders.find_map(|folder| {
            let text = decoded(&fs::read(folder.join("Cargo.toml")).ok()?);
            let folder = folder.to_owned();
            Some(Self { folder, text })
        });
        found.unwrap_or_default()
    }

    pub(super) fn edition(&self) -> &str {
        self.value("edition").unwrap_or("2021")
    }

    /// The package's library, if `file` takes anything from it.
    pub(super) fn library_for(&self, file: &Source) -> Option<Library> {
        let name = self.value("name")?.replace('-', "_");
        let path = self.folder.join("src").join("lib.rs");
        let is_used = tokens(&file.text)
            .windows(3)
            .any(|three| three == [&name, ":", ":"]);
        (is_used && path.is_file()).then_some(Library { name, path })
    }

    /// From the first line such as `key = "value"`.
    fn value(&self, key: &str) -> Option<&str> {
        self.text.lines().find_map(|line| {
            let value = line.trim().strip_prefix(key)?.trim().strip_prefix('=')?;
            value.split(['"', '\'']).nth(1)
        })
    }
}
