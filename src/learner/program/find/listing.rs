//! The files among which a program is looked for.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::console::TempFolder;
use crate::learner::program::archive::{Archive, MIB, is_archive, is_clutter};
use crate::learner::program::source::{file_name, is_code};
use crate::learner::program::tokens::{is_name, tokens};
use crate::learner::program::{Error, Language, Source};

/// How many folders down a project's sources may be.
const DEPTH: usize = 12;
/// The most that one program's zip files may unpack to.
const MOST_UNPACKED: u64 = 256 * MIB;
/// How many zip files there may be, one inside another.
const MOST_WRAPPINGS: usize = 3;

pub(crate) struct Listing {
    /// What messages call it.
    pub(super) name: String,
    /// The folder that was given, or else the one that holds the first file.
    pub(crate) root: PathBuf,
    /// Each source file and header, with those that only lie beside a file that was given.
    pub(crate) sources: Vec<Source>,
    /// Every other file, which the program might read.
    pub(crate) data: Vec<PathBuf>,
    /// The files that were given by name. There are none if a folder was.
    pub(crate) named: Vec<PathBuf>,
    /// Why some files could not be unpacked. That matters only if the program needs one.
    pub(crate) damaged: Vec<Error>,
    /// Holds the files, if they came from a zip file.
    _unpacked: Option<TempFolder>,
}

impl Listing {
    /// A folder's zip files are opened unless its own source has the exercise's `phrases`.
    pub(crate) fn new(paths: &[OsString], phrases: &[&str]) -> Result<Self, Error> {
        let first = Path::new(&paths[0]);
        let mut listing = Self::of_paths(paths)?;
        let mut archives = Vec::new();
        if is_archive(first) {
            archives.push(first.to_owned());
            listing.sources.clear();
        }
        let mut room = MOST_UNPACKED;
        for _ in 0..MOST_WRAPPINGS {
            if listing.named.is_empty() && !listing.sources.iter().any(|file| file.has_any(phrases))
            {
                archives.extend(listing.data.iter().filter(|file| is_archive(file)).cloned());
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

    fn of_paths(paths: &[OsString]) -> Result<Self, Error> {
        let mut files = Vec::new();
        let mut named = Vec::new();
        let mut root = None;
        for given in paths.iter().map(Path::new) {
            let unreadable = |error| Error::Unreadable(given.to_owned(), error);
            let whole = whole_path(given).map_err(unreadable)?;
            let (folder, depth) = match whole.parent().filter(|_| !whole.is_dir()) {
                Some(folder) => (folder, 1),
                None => (&*whole, DEPTH),
            };
            root.get_or_insert_with(|| folder.to_owned());
            if whole.is_dir() {
                fs::read_dir(folder).map_err(unreadable)?;
            } else {
                fs::File::open(&whole).map_err(unreadable)?;
                named.push(whole.clone());
            }
            files.extend(walk(folder, depth));
            match top_package(&whole) {
                Some(top) => files.extend(walk(top, DEPTH)),
                None => files.extend(packages_beside(&whole)),
            }
        }
        files.extend(named.clone());
        files.sort();
        files.dedup();
        let (sources, data): (Vec<_>, _) = files.into_iter().partition(|file| is_code(file));
        Ok(Self {
            name: file_name(&whole_path(paths[0].as_ref())?),
            root: root.unwrap_or_default(),
            sources: sources.iter().flat_map(|file| Source::read(file)).collect(),
            data,
            named,
            damaged: Vec::new(),
            _unpacked: None,
        })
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
            let own_folder = if is_alone {
                String::new()
            } else {
                file_name(&path)
            };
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
            ..Self::of_paths(&[root.into()])?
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
        let others = self.sources.iter().filter(|other| other.path != to.path);
        others.filter(|other| fit(other)).min_by_key(distance)
    }

    /// A file's path as the user knows it.
    pub(crate) fn short_name(&self, file: &Path) -> String {
        let inside = file.strip_prefix(&self.root);
        inside.map_or(file_name(file), |path| {
            path.display().to_string().replace('\\', "/")
        })
    }
}

/// For a Java file in a package, the folder that holds all its packages.
fn top_package(file: &Path) -> Option<&Path> {
    let source = read_java(file)?;
    let folders = source.package_folder()?;
    let is_in_place = source.folder().ends_with(&folders);
    file.ancestors()
        .nth(folders.iter().count() + 1)
        .filter(|_| is_in_place)
}

/// For a Java file in no package, the files of the packages that it names, and that those name.
fn packages_beside(file: &Path) -> Vec<PathBuf> {
    let top = file.parent().unwrap_or(file);
    let mut files = vec![file.to_owned()];
    let mut seen = HashSet::new();
    let mut index = 0;
    while let Some(next) = files.get(index) {
        let text = read_java(next)
            .map(|source| source.text)
            .unwrap_or_default();
        for pair in tokens(&text).windows(2) {
            if let [name, "."] = *pair
                && is_name(name)
                && seen.insert(name.to_owned())
            {
                let inside = walk(&top.join(name), DEPTH);
                files.extend(inside.filter(|other| top_package(other) == Some(top)));
            }
        }
        index += 1;
    }
    files.split_off(1)
}

fn read_java(file: &Path) -> Option<Source> {
    let is_java = Language::of(file) == Some(Language::Java);
    is_java.then(|| Source::read(file).ok())?
}

/// The same path however it was written. A link to a file keeps its own name and place.
pub(super) fn whole_path(path: &Path) -> io::Result<PathBuf> {
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if path.is_file() => {
            Ok(Path::new(".").join(folder).canonicalize()?.join(name))
        }
        _ => path.canonicalize(),
    }
}

/// Every file down to this depth that can be read, but for clutter and virtual environments.
fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let is_wanted = |entry: &DirEntry| {
        let is_environment = entry.file_type().is_dir() && entry.path().join("pyvenv.cfg").exists();
        entry.depth() == 0 || !(is_environment || is_clutter(entry.file_name().as_ref()))
    };
    let entries = WalkDir::new(folder)
        .max_depth(depth)
        .into_iter()
        .filter_entry(is_wanted);
    entries
        .flatten()
        .map(DirEntry::into_path)
        .filter(|path| path.is_file())
}
