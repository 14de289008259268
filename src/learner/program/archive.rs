//! Unpacking a zip file that anyone may have made.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{
    CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder, ZipFileHeaderRecord,
};
use yore::code_pages::CP437;

use super::Error;
use super::source::{extension, file_name};

pub(crate) const MIB: u64 = 1 << 20;
const MOST_FILES: usize = 50_000;

pub(crate) fn is_archive(file: &Path) -> bool {
    extension(file) == "zip"
}

/// Whether this is a name that an archiver or a file manager adds by itself.
pub(crate) fn is_leftover(name: &str) -> bool {
    ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name) || name.starts_with("._")
}

/// Whether the path leads through something that tools keep beside a program, and is no part of it.
pub(crate) fn is_clutter(path: &Path) -> bool {
    const FOLDERS: &str = ".git .hg .svn .idea .vs .vscode .history .metadata .settings .gradle \
        .venv .ipynb_checkpoints .mypy_cache .pytest_cache __pycache__ site-packages node_modules \
        CMakeFiles";
    let mut names = path.iter().map(|name| name.to_string_lossy());
    names.any(|name| is_leftover(&name) || FOLDERS.split(' ').any(|folder| folder == name))
}

pub(crate) struct ListedFile {
    /// This path cannot lead out of a folder.
    pub(crate) path: PathBuf,
    /// The entry's place in the archive, if it is a plain file.
    pub(crate) index: Option<usize>,
    pub(crate) is_folder: bool,
    pub(crate) size: u64,
}

pub(crate) struct Archive {
    zip: ZipArchive<FileReader>,
    pub(crate) entries: Vec<ListedFile>,
    /// Where each entry is, how it is compressed, and whether it has a password.
    places: Vec<(ZipArchiveEntryWayfinder, CompressionMethod, bool)>,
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
            let written = name_of(&listed);
            let is_folder = written.ends_with(['/', '\\']);
            let is_file = !is_folder && !listed.mode().is_symlink();
            let path = safe_path(&written);
            let size = listed.uncompressed_size_hint();
            total = total.saturating_add(if is_clutter(&path) { 0 } else { size });
            if total > limit || places.len() == MOST_FILES {
                let limit = limit.div_ceil(MIB);
                return Err(Error::ArchiveTooLarge(name, limit, MOST_FILES));
            }
            let index = (is_file && path.file_name().is_some()).then_some(places.len());
            entries.push(ListedFile {
                path,
                index,
                is_folder,
                size,
            });
            let is_locked = listed.flags().is_encrypted();
            places.push((listed.wayfinder(), listed.compression_method(), is_locked));
        }
        Ok(Self {
            zip,
            entries,
            places,
            size: total,
        })
    }

    /// Writes one of its files or folders at `target`. It is never a link.
    pub(crate) fn unpack(&self, entry: &ListedFile, target: &Path) -> Result<(), Error> {
        let unpack = |index: usize| {
            let (place, method, is_locked) = self.places[index];
            let packed = self.zip.get_entry(place).map_err(io::Error::other)?;
            let contents: Box<dyn Read> = match method {
                _ if is_locked => return Err(io::Error::other("it has a password")),
                CompressionMethod::STORE => Box::new(packed.reader()),
                CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.reader())),
                _ => return Err(io::Error::other("gridsh cannot undo its compression")),
            };
            fs::create_dir_all(target.parent().unwrap_or(target))?;
            // This also refuses a file that is larger than the list said.
            let mut contents = packed.verifying_reader(contents);
            io::copy(&mut contents, &mut File::create(target)?).map(drop)
        };
        let result = match entry.is_folder {
            true => fs::create_dir_all(target),
            false => entry.index.map_or(Ok(()), unpack),
        };
        result.map_err(|error| {
            let _ = fs::remove_file(target);
            Error::from_failed_unpack(&entry.path, error)
        })
    }

    /// Unpacks all but the clutter, and returns the errors of the files that could not be.
    pub(super) fn unpack_all(&self, folder: &Path) -> Vec<Error> {
        let wanted = self.entries.iter().filter(|entry| !is_clutter(&entry.path));
        let results = wanted.map(|entry| self.unpack(entry, &folder.join(&entry.path)));
        results.filter_map(Result::err).collect()
    }
}

/// macOS writes a name in UTF-8 without saying so, and Windows writes its old code page. Some
/// programs add the name in UTF-8 as a field, after a version and the checksum of the plain name.
fn name_of(entry: &ZipFileHeaderRecord<'_>) -> String {
    let plain = entry.file_path().as_bytes();
    let start = [&[1][..], &rawzip::crc32(plain).to_le_bytes()].concat();
    let mut fields = entry.extra_fields();
    let field = fields.find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
    let unicode = field.and_then(|(_, data)| data.strip_prefix(&*start));
    let name = unicode.filter(|name| !name.is_empty()).unwrap_or(plain);
    String::from_utf8(name.to_vec()).unwrap_or_else(|_| CP437.decode(plain).into_owned())
}

/// A name as a path that cannot leave its folder.
pub(crate) fn safe_path(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']);
    let parts = parts.filter(|part| !["", ".", ".."].contains(part));
    // On Windows, a colon names a drive.
    parts.map(|part| part.replace([':', '\0'], "_")).collect()
}
