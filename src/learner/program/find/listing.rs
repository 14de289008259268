//! The files among which a program is looked for.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::console::TempFolder;
use crate::learner::program::archive::{Archive, MIB, is_archive, is_clutter};
use crate::learner::program::outline::Outline;
use crate::learner::program::source::{file_name, is_code};
use crate::learner::program::{Error, Language, Source};

/// How many folders down a project's sources may be.
pub(super) const DEPTH: usize = 12;
/// The most that one program's zip files may unpack to.
const MOST_UNPACKED: u64 = 256 * MIB;
/// How many zip files there may be, one inside another.
const MOST_WRAPPINGS: usize = 3;

/// When a course is marked, this variable names a file that lists the paths of other answers.
pub(crate) const CLASSMATES: &str = "GRIDSH_CLASSMATES";

/// The exercise's own words, in lower case.
pub(super) type Phrases = &'static [&'static str];

pub(crate) struct Listing {
    /// What messages call it.
    pub(super) name: String,
    /// The folder that was given, or else the one that holds the first file and its package.
    pub(crate) root: PathBuf,
    /// Each source file and header, with those that only lie beside a file that was given.
    pub(crate) sources: Vec<Source>,
    /// Each file and folder inside a folder that was given, or beside a file that was.
    pub(super) entries: Vec<PathBuf>,
    /// The files that were given by name. There are none if a folder was.
    pub(crate) named: Vec<PathBuf>,
    pub(super) phrases: Phrases,
    /// Why some files could not be unpacked. That matters only if the program needs one.
    pub(crate) damaged: Vec<Error>,
    /// Holds the files, if they came from a zip file.
    _unpacked: Option<TempFolder>,
}

impl Listing {
    /// A folder's zip files are opened unless its own source has the exercise's `phrases`.
    pub(crate) fn new(paths: &[OsString], phrases: Phrases) -> Result<Self, Error> {
        let first = Path::new(&paths[0]);
        let mut listing = Self::of_paths(paths, phrases)?;
        let mut archives = Vec::new();
        if is_archive(first) {
            archives.push(first.to_owned());
            listing.sources.clear();
        }
        let mut room = MOST_UNPACKED;
        for _ in 0..MOST_WRAPPINGS {
            if listing.named.is_empty() && !listing.sources.iter().any(|file| file.has_any(phrases))
            {
                let is_wanted = |file: &&PathBuf| is_archive(file) && listing.is_plain_file(file);
                archives.extend(listing.entries.iter().filter(is_wanted).cloned());
            }
            if archives.is_empty() {
                break;
            }
            let has_source =
                |listing: &Self| listing.sources.iter().any(|file| file.language().is_some());
            let mut inner = listing.unpacking(archives.drain(..), &mut room)?;
            inner.damaged.append(&mut listing.damaged);
            if has_source(&listing) && !has_source(&inner) {
                listing.damaged = inner.damaged;
                break;
            }
            listing = inner;
        }
        Ok(listing)
    }

    fn of_paths(paths: &[OsString], phrases: Phrases) -> Result<Self, Error> {
        let mut entries = Vec::new();
        let mut named = Vec::new();
        let mut root = None;
        for given in paths.iter().map(Path::new) {
            let unreadable = |error| Error::Unreadable(given.to_owned(), error);
            let whole = whole_path(given).map_err(unreadable)?;
            if whole.is_dir() {
                fs::read_dir(&whole).map_err(unreadable)?;
                entries.extend(walk(&whole, DEPTH));
                root.get_or_insert(whole);
            } else {
                fs::File::open(&whole).map_err(unreadable)?;
                let top = top_of_package(&whole);
                let folders = whole.ancestors().skip(1);
                let folders = folders.take_while(|folder| folder.starts_with(&top));
                entries.extend(folders.flat_map(|folder| walk(folder, 1)));
                root.get_or_insert(top);
                named.push(whole);
            }
        }
        let list = env::var_os(CLASSMATES).and_then(|file| fs::read_to_string(file).ok());
        let classmates: HashSet<_> = list.iter().flat_map(|list| list.lines()).collect();
        entries.retain(|path| !classmates.contains(&*path.to_string_lossy()));
        entries.extend(named.clone());
        entries.sort();
        entries.dedup();
        let mut listing = Self {
            name: file_name(&whole_path(paths[0].as_ref())?),
            root: root.unwrap_or_default(),
            sources: Vec::new(),
            entries,
            named,
            phrases,
            damaged: Vec::new(),
            _unpacked: None,
        };
        listing.sources = listing.read_sources(&listing.entries);
        listing.add_packages();
        Ok(listing)
    }

    fn read_sources(&self, paths: &[PathBuf]) -> Vec<Source> {
        let is_source = |path: &&PathBuf| is_code(path) && self.is_plain_file(path);
        let code = paths.iter().filter(is_source);
        code.flat_map(|path| Source::read(path)).collect()
    }

    /// Beside a single file, the packages that it names are among the sources too.
    fn add_packages(&mut self) {
        let given = self.read_sources(&self.named);
        let mut paths = self.named_by(&given);
        paths.retain(|path| self.entries.binary_search(path).is_err());
        let mut found = self.read_sources(&paths);
        found.retain(|file| match file.language() {
            Some(Language::Java) => top_of_package(&file.path) == self.root,
            language => language == Some(Language::Python),
        });
        self.sources.extend(found);
    }

    /// A hidden file is copied, but it is not taken for the program unless it was given.
    fn is_plain_file(&self, path: &PathBuf) -> bool {
        let is_hidden = format!("/{}", self.short_name(path)).contains("/.");
        (!is_hidden || self.named.contains(path)) && path.is_file()
    }

    /// Whether a file only lies beside the given one, and may be a classmate's answer.
    pub(super) fn is_rival(&self, file: &Source) -> bool {
        !self.named.is_empty()
            && !self.named.contains(&file.path)
            && file.is_an_answer(self.phrases)
    }

    fn unpacking(
        &self,
        archives: impl ExactSizeIterator<Item = PathBuf>,
        room: &mut u64,
    ) -> Result<Self, Error> {
        let folder = TempFolder::new()?;
        let is_alone = archives.len() == 1;
        let root = folder.path().join("unpacked");
        fs::create_dir(&root)?;
        let mut damaged = Vec::new();
        for path in archives {
            let own_folder = if is_alone { "" } else { &file_name(&path) };
            match Archive::open(&path, *room) {
                Ok(archive) => {
                    *room -= archive.size;
                    damaged.extend(archive.unpack_all(&root.join(own_folder)));
                }
                Err(error) => damaged.push(error),
            }
        }
        if let Some(at) = damaged.iter().position(Error::is_the_machines) {
            return Err(damaged.swap_remove(at));
        }
        Ok(Self {
            name: self.name.clone(),
            damaged,
            _unpacked: Some(folder),
            ..Self::of_paths(&[root.into()], self.phrases)?
        })
    }

    /// The sources that may be the program: those that were named, or all those of a folder.
    pub(super) fn offered(&self) -> impl Iterator<Item = &Source> + Clone {
        let is_offered = |file: &&Source| self.named.is_empty() || self.named.contains(&file.path);
        self.sources.iter().filter(is_offered)
    }

    /// Of the sources that `fit`, the one that shares the most folders with `to`.
    pub(super) fn nearest(&self, to: &Source, fit: impl Fn(&Source) -> bool) -> Option<&Source> {
        let distance = |other: &&Source| {
            let ours = to.folder().iter();
            let theirs = other.folder().iter();
            let shared = ours.zip(theirs.clone()).take_while(|(a, b)| a == b).count();
            (usize::MAX - shared, theirs.count())
        };
        let is_wanted = |other: &&Source| fit(other) && other.path != to.path;
        self.sources.iter().filter(is_wanted).min_by_key(distance)
    }

    /// A file's path as the user knows it.
    pub(crate) fn short_name(&self, file: &Path) -> String {
        let inside = file.strip_prefix(&self.root);
        inside.map_or(file_name(file), |path| {
            path.display().to_string().replace('\\', "/")
        })
    }
}

/// The folder of this file, or a folder above it if the file is part of a package there.
fn top_of_package(file: &Path) -> PathBuf {
    let folder = file.parent().unwrap_or(file);
    if Language::of(file) == Some(Language::Java)
        && let Ok(source) = Source::read(file)
    {
        return Outline::of(&source).root(folder);
    }
    let is_package = |folder: &&Path| folder.join("__init__.py").is_file();
    let top = folder.ancestors().take_while(is_package).last();
    top.unwrap_or(folder).into()
}

/// The same path however it was written. A link to a file keeps its own name and place.
pub(crate) fn whole_path(path: &Path) -> io::Result<PathBuf> {
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if path.is_file() => {
            Ok(Path::new(".").join(folder).canonicalize()?.join(name))
        }
        _ => path.canonicalize(),
    }
}

/// Every file and folder down to this depth, but for clutter and virtual environments.
pub(super) fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let is_wanted = |entry: &DirEntry| {
        let is_environment = entry.file_type().is_dir() && entry.path().join("pyvenv.cfg").exists();
        entry.depth() == 0 || !(is_environment || is_clutter(entry.file_name().as_ref()))
    };
    let entries = WalkDir::new(folder).min_depth(1).max_depth(depth);
    let entries = entries.into_iter().filter_entry(is_wanted);
    entries.flatten().map(DirEntry::into_path)
}
