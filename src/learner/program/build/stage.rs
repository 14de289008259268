//! A copy of a program in a temporary folder, where it is built and run.
//!
//! There it has only the files that were handed in with it, and whatever it writes is thrown away.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io};

use super::OWN_FOLDER;
use crate::console::TempFolder;
use crate::learner::program::source::{file_name, is_code};
use crate::learner::program::{Language, Source, Sources};

pub(crate) struct Stage {
    folder: TempFolder,
    /// The folder that holds all the program's files, and its copy.
    original: PathBuf,
    pub(crate) top: PathBuf,
    /// Pairs of a name that a message may have, and the one that the user knows.
    pub(crate) renames: Vec<(String, String)>,
}

impl Stage {
    pub(crate) fn new(sources: &Sources) -> io::Result<Self> {
        let folder = TempFolder::new()?;
        let root = &sources.listing.root;
        let holds_all = |top: &&Path| sources.files.iter().all(|file| file.path.starts_with(top));
        let original = root.ancestors().find(holds_all).unwrap_or(root).to_owned();
        // A Python package is imported by its folder's name, which can have no dot. MinGW needs a
        // name in ASCII.
        let is_unsafe =
            |c: char| c == '.' || (!c.is_ascii() && sources.language() != Language::Python);
        let name = file_name(&original).replace(is_unsafe, "_");
        let top = folder.path().join("source").join(&name);
        let prefixes = [
            format!("{}{MAIN_SEPARATOR}", top.display()),
            format!("./source/{name}/"),
            // The checks on indexes leave the dot out.
            format!("source/{name}/"),
        ];
        let renames = prefixes.map(|prefix| (prefix, String::new())).into();
        fs::create_dir(folder.path().join(OWN_FOLDER))?;
        let stage = Self {
            folder,
            original,
            top,
            renames,
        };
        let own = sources.files.iter().map(|file| file.path.clone());
        for path in own.chain(sources.listing.files_to_copy(&sources.files)) {
            stage.copy(&path)?;
        }
        Ok(stage)
    }

    /// A file that cannot be read is left out.
    fn copy(&self, path: &Path) -> io::Result<()> {
        let contents = match path {
            _ if !path.starts_with(&self.original) => return Ok(()),
            _ if path.is_dir() => return fs::create_dir_all(self.place_of(path)),
            _ if !path.is_file() => return Ok(()),
            _ if is_code(path) => Source::read(path).map(|file| file.encoded(&file.text)),
            _ => fs::read(path),
        };
        contents.map_or(Ok(()), |contents| write(&self.place_of(path), contents))
    }

    /// Where the copy of a file or a folder is.
    pub(crate) fn place_of(&self, path: &Path) -> PathBuf {
        let inside = path.strip_prefix(&self.original);
        self.top.join(inside.unwrap_or(file_name(path).as_ref()))
    }

    /// A place for something that is not the learner's.
    pub(crate) fn own(&self, name: &str) -> PathBuf {
        self.root().join(OWN_FOLDER).join(name)
    }

    pub(crate) fn root(&self) -> &Path {
        self.folder.path()
    }

    /// The way from the [`root`](Self::root) to a file on the stage.
    pub(super) fn relative(&self, path: &Path) -> String {
        let inside = path.strip_prefix(self.root()).unwrap_or(path);
        format!("./{}", inside.display()).replace(MAIN_SEPARATOR, "/")
    }

    /// The line of C that includes the copy of this file. The compiler puts `./` back.
    pub(crate) fn include_line(&self, file: &Path) -> String {
        let path = self.relative(&self.place_of(file));
        format!("#include \"{}\"\n", path.trim_start_matches("./"))
    }

    /// The folder from which the program's paths lead to its data, or else that of its `main`.
    pub(super) fn working_folder(&self, sources: &Sources) -> PathBuf {
        let own = self.place_of(sources.files[0].folder());
        let starts_a_path = |text: &str, (at, name): (usize, &str)| {
            let (before, after) = (text[..at].trim_end_matches("./"), &text[at + name.len()..]);
            // In `join("..", "data")`, the path starts before the name.
            let goes_up = before
                .trim_end_matches(['"', '\'', ',', ' '])
                .ends_with("..");
            before.ends_with(['"', '\'']) && after.starts_with(['"', '\'', '/', '\\']) && !goes_up
        };
        let is_quoted = |name: &str| {
            let mut texts = sources.files.iter().map(|file| &file.text);
            texts.any(|text| text.match_indices(name).any(|at| starts_a_path(text, at)))
        };
        let leads_to_data = |folder: &&Path| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut paths = entries.map(|entry| entry.path());
            paths.any(|path| !is_code(&path) && is_quoted(&file_name(&path)))
        };
        let mut folders = own.ancestors().filter(|path| path.starts_with(&self.top));
        folders.find(leads_to_data).unwrap_or(&own).to_owned()
    }

    /// A message, with the files' names as the user knows them.
    pub(crate) fn in_users_names(&self, message: &str) -> String {
        let rename = |text: String, (from, to): &(String, String)| text.replace(from, to);
        self.renames.iter().fold(message.to_owned(), rename)
    }
}

pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, contents)
}
