//! Unpacking a zip file that anyone may have made.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};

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
    zip: ZipArchive<FileReader>,
    name: String,
    pub(crate) entries: Vec<ListedFile>,
    /// Where each entry is, and how it is compressed.
    places: Vec<(ZipArchiveEntryWayfinder, CompressionMethod)>,
    /// How many bytes the entries take up, unpacked.
    pub(super) size: u64,
}

impl Archive {
    /// Reads only the list of files, so an archive of more than `limit` bytes is refused at once.
    pub(crate) fn open(path: &Path, limit: u64) -> Result<Self, Error> {
        let name = file_name(path);
        let bad = |error| Error::BadArchive(name.clone(), io::Error::other(error));
        let file = File::open(path).map_err(|error| Error::Unreadable(path.into(), error))?;
        let mut buffer = vec![0; rawzip::MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let zip = ZipArchive::from_file(file, &mut buffer).map_err(bad)?;
        let mut entries = Vec::new();
        let mut places = Vec::new();
        let mut total = 0_u64;
        let mut list = zip.entries(&mut buffer);
        while let Some(listed) = list.next_entry().map_err(bad)? {
            // macOS writes UTF-8 without saying so, and Windows writes its old code page.
            let bytes = listed.file_path().as_bytes();
            let written = String::from_utf8(bytes.to_vec())
                .unwrap_or_else(|_| bytes.iter().map(cp437::convert_byte).collect());
            let is_file = !written.ends_with(['/', '\\']) && !listed.mode().is_symlink();
            let is_wanted = is_file && !parts(&written).any(is_clutter);
            let path = wanted_part(&written);
            let size = listed.uncompressed_size_hint() * u64::from(is_wanted);
            total = total.saturating_add(size);
            if total > limit || places.len() == MOST_FILES {
                let limit = limit.div_ceil(MIB);
                return Err(Error::ArchiveTooLarge(name, limit, MOST_FILES));
            }
            let index = (is_wanted && path.file_name().is_some()).then_some(places.len());
            entries.push(ListedFile { path, index, size });
            places.push((listed.wayfinder(), listed.compression_method()));
        }
        Ok(Self {
            zip,
            name,
            entries,
            places,
            size: total,
        })
    }

    /// Writes one of its files at `target`. It is always a plain file, and never a link.
    pub(crate) fn unpack(&self, entry: &ListedFile, target: &Path) -> Result<(), Error> {
        let unpack = |index: usize| {
            let (place, method) = self.places[index];
            let packed = self.zip.get_entry(place).map_err(io::Error::other)?;
            let contents: Box<dyn Read> = match method {
                CompressionMethod::STORE => Box::new(packed.reader()),
                CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.reader())),
                _ => return Err(io::Error::other("gridsh cannot undo its compression")),
            };
            fs::create_dir_all(target.parent().unwrap_or(target))?;
            // This also refuses a file that is larger than the list said.
            let mut contents = packed.verifying_reader(contents);
            io::copy(&mut contents, &mut File::create(target)?).map(drop)
        };
        let result = entry.index.map_or(Ok(()), unpack);
        result.map_err(|error| Error::BadArchive(self.name.clone(), error))
    }

    pub(super) fn unpack_all(&self, folder: &Path) -> Result<(), Error> {
        let mut entries = self.entries.iter();
        entries.try_for_each(|entry| self.unpack(entry, &folder.join(&entry.path)))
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
