//! Unpacking a zip file that anyone may have made.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::{ZipError, ZipResult};

use super::Error;
use super::source::{extension, file_name};

pub(crate) const MIB: u64 = 1 << 20;
const MOST_FILES: usize = 100_000;

pub(crate) fn is_archive(file: &Path) -> bool {
    extension(file) == "zip"
}

/// Folders and files that tools keep beside a program, and that are never any part of it.
pub(crate) fn is_clutter(name: &str) -> bool {
    let folders = [
        "__MACOSX",
        "__pycache__",
        "site-packages",
        "node_modules",
        "CMakeFiles",
    ];
    name.starts_with(['.', '#']) || folders.contains(&name)
}

pub(crate) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    name: String,
    /// The index and the path of each file that is worth unpacking.
    pub(crate) files: Vec<(usize, PathBuf)>,
    /// What those files take up, unpacked.
    pub(super) size: u64,
}

impl Archive {
    /// Reads only the list of files, so an archive of more than `limit` bytes is refused at once.
    pub(crate) fn open(path: &Path, limit: u64) -> Result<Self, Error> {
        let name = file_name(path);
        let bad = |error| Error::BadArchive(name.clone(), error);
        let too_large = || Error::ArchiveTooLarge(name.clone(), limit.div_ceil(MIB), MOST_FILES);
        let file = File::open(path).map_err(|error| Error::Unreadable(path.into(), error))?;
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(bad)?;
        if zip.len() > MOST_FILES {
            return Err(too_large());
        }
        let (mut files, mut size) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(bad)?;
            // macOS writes UTF-8 without saying so.
            let written = str::from_utf8(entry.name_raw()).map(str::to_owned);
            let path = inner_path(
                &written
                    .or_else(|_| entry.name().map(String::from))
                    .map_err(bad)?,
            );
            if let Some(path) = path.filter(|_| entry.is_file()) {
                size = size.saturating_add(entry.size());
                files.push((index, path));
            }
        }
        if size > limit {
            return Err(too_large());
        }
        Ok(Self {
            zip,
            name,
            files,
            size,
        })
    }

    /// Writes one of its files at `target`. It is always a plain file, and never a link.
    pub(crate) fn unpack(&mut self, index: usize, target: &Path) -> Result<(), Error> {
        let mut unpack = || -> ZipResult<()> {
            let entry = self.zip.by_index(index)?;
            let size = entry.size();
            fs::create_dir_all(target.parent().unwrap_or(target))?;
            // The size in the list was counted against the limit, and may have been a lie.
            let mut contents = entry.take(size.saturating_add(1));
            if io::copy(&mut contents, &mut File::create(target)?)? > size {
                return Err(ZipError::InvalidArchive(
                    "a file is larger than it says".into(),
                ));
            }
            Ok(())
        };
        unpack().map_err(|error| Error::BadArchive(self.name.clone(), error))
    }

    pub(super) fn unpack_all(mut self, folder: &Path) -> Result<(), Error> {
        let files = std::mem::take(&mut self.files);
        files
            .iter()
            .try_for_each(|(index, path)| self.unpack(*index, &folder.join(path)))
    }
}

/// An entry's name as a path that cannot leave its folder, unless it is clutter.
fn inner_path(name: &str) -> Option<PathBuf> {
    let parts = name
        .split(['/', '\\'])
        .filter(|part| !["", ".", ".."].contains(part));
    // On Windows, a colon names a drive.
    let parts = Vec::from_iter(parts.map(|part| part.replace([':', '\0'], "_")));
    let is_wanted = !parts.is_empty() && !parts.iter().any(|part| is_clutter(part));
    is_wanted.then(|| parts.iter().collect())
}
