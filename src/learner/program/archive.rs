//! Unpacking a zip file that anyone may have made.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::{ZipError, ZipResult};

use super::Error;
use super::source::{extension, file_name};

pub(crate) const MIB: u64 = 1 << 20;
const MOST_FILES: usize = 50_000;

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
        "Thumbs.db",
        "desktop.ini",
    ];
    name.starts_with(['.', '#']) || folders.contains(&name)
}

pub(crate) struct ListedFile {
    /// It cannot lead out of a folder. Of clutter, it is the folder that holds that.
    pub(crate) path: PathBuf,
    /// Its place in the archive, if it is a file that is worth unpacking.
    pub(crate) index: Option<usize>,
    pub(crate) size: u64,
}

pub(crate) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    name: String,
    pub(crate) entries: Vec<ListedFile>,
    /// What their files take up, unpacked.
    pub(super) size: u64,
}

impl Archive {
    /// Reads only the list of files, so an archive of more than `limit` bytes is refused at once.
    pub(crate) fn open(path: &Path, limit: u64) -> Result<Self, Error> {
        let name = file_name(path);
        let bad = |error| Error::BadArchive(name.clone(), error);
        let too_large = || Error::ArchiveTooLarge(name.clone(), limit.div_ceil(MIB), MOST_FILES);
        let file = File::open(path).map_err(|error| Error::Unreadable(path.into(), error))?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(bad)?;
        if zip.len() > MOST_FILES {
            return Err(too_large());
        }
        let (mut entries, mut total) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let listed = zip.by_index_data(index).map_err(bad)?;
            // macOS writes UTF-8 without saying so.
            let written = str::from_utf8(listed.name_raw()).map(Cow::from);
            let written = written.or_else(|_| listed.name()).map_err(bad)?;
            let is_wanted = listed.is_file() && !parts(&written).any(is_clutter);
            let (path, size) = (
                wanted_part(&written),
                if is_wanted { listed.size() } else { 0 },
            );
            total = total.saturating_add(size);
            let index = (is_wanted && path.file_name().is_some()).then_some(index);
            entries.push(ListedFile { path, index, size });
        }
        if total > limit {
            return Err(too_large());
        }
        Ok(Self {
            zip,
            name,
            entries,
            size: total,
        })
    }

    /// Writes one of its files at `target`. It is always a plain file, and never a link.
    pub(crate) fn unpack(&mut self, entry: &ListedFile, target: &Path) -> Result<(), Error> {
        let mut unpack = |index| -> ZipResult<()> {
            // The size in the list was counted against the limit, and may have been a lie.
            let mut contents = self.zip.by_index(index)?.take(entry.size.saturating_add(1));
            fs::create_dir_all(target.parent().unwrap_or(target))?;
            if io::copy(&mut contents, &mut File::create(target)?)? > entry.size {
                return Err(ZipError::InvalidArchive(
                    "a file is larger than it says".into(),
                ));
            }
            Ok(())
        };
        let result = entry.index.map_or(Ok(()), &mut unpack);
        result.map_err(|error| Error::BadArchive(self.name.clone(), error))
    }

    pub(super) fn unpack_all(mut self, folder: &Path) -> Result<(), Error> {
        let entries = std::mem::take(&mut self.entries);
        entries
            .iter()
            .try_for_each(|entry| self.unpack(entry, &folder.join(&entry.path)))
    }
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split(['/', '\\'])
        .filter(|part| !["", ".", ".."].contains(part))
}

/// A name as a path that cannot leave its folder, up to any clutter in it.
pub(crate) fn wanted_part(name: &str) -> PathBuf {
    // On Windows, a colon names a drive.
    let parts = parts(name).take_while(|part| !is_clutter(part));
    parts.map(|part| part.replace([':', '\0'], "_")).collect()
}
