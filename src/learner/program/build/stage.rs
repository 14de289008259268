//! A copy of a program in a temporary folder, where it is built and run.
//!
//! There it has only its own files, all in UTF-8, and whatever it writes is thrown away.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io};

use super::OWN_FOLDER;
use crate::console::TempFolder;
use crate::learner::program::archive::MIB;
use crate::learner::program::source::file_name;
use crate::learner::program::{Language, Source, Sources, Variant};

/// The most that is copied of the files that are not source.
const MOST_DATA: u64 = 16 * MIB;

pub(crate) struct Stage {
    folder: TempFolder,
    /// The folder that holds all the program's files, and its copy.
    original: PathBuf,
    pub(crate) top: PathBuf,
    /// Pairs of a name that a message may have, and the one that the user knows.
    pub(crate) renames: Vec<(String, String)>,
    /// Each file that a run could rewrite, with what it held when it was handed in.
    handed_in: Vec<(PathBuf, Vec<u8>)>,
    pub(super) variant: Variant,
    /// What a class's build does to each C++ file, after the variant's edit.
    pub(crate) last_edit: fn(&str) -> String,
}

impl Stage {
    pub(crate) fn new(sources: &Sources, variant: Variant) -> io::Result<Self> {
        let folder = TempFolder::new()?;
        let root = &sources.listing.root;
        let holds_all = |top: &&Path| sources.files.iter().all(|file| file.path.starts_with(top));
        let original = root.ancestors().find(holds_all).unwrap_or(root).to_owned();
        // A Python package is imported by its folder's name, but MinGW needs one in ASCII.
        let is_unsafe = |c: char| !c.is_ascii() && sources.language() != Language::Python;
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
        let mut stage = Self {
            folder,
            original,
            top,
            renames,
            handed_in: Vec::new(),
            variant,
            last_edit: str::to_owned,
        };
        for file in &sources.files {
            let place = stage.place_of(&file.path);
            write(&place, &file.text)?;
            if sources.language() == Language::Python {
                stage.handed_in.push((place, file.text.clone().into()));
            }
        }
        stage.copy_data(sources)?;
        Ok(stage)
    }

    /// Puts this text in the place of a C or C++ file, with the edits of this build.
    pub(super) fn write_edited(
        &self,
        file: &Source,
        text: &str,
        sources: &Sources,
    ) -> io::Result<()> {
        let text = (self.variant.edit)(text, &sources.files);
        write(&self.place_of(&file.path), (self.last_edit)(&text))
    }

    /// Of a folder, all that there is room for. Beside a single file, only those that it names.
    fn copy_data(&mut self, sources: &Sources) -> io::Result<()> {
        let is_named = |data: &PathBuf| {
            sources
                .files
                .iter()
                .any(|file| file.text.contains(&file_name(data)))
        };
        let (named, others): (Vec<_>, Vec<_>) =
            sources.listing.data.iter().partition(|data| is_named(data));
        let others = others
            .into_iter()
            .filter(|_| sources.listing.named.is_empty());
        let mut room = MOST_DATA;
        for data in named.into_iter().chain(others) {
            if let Some(left) = fs::metadata(data)
                .ok()
                .and_then(|about| room.checked_sub(about.len()))
                && let Ok(contents) = fs::read(data)
                && data.starts_with(&self.original)
            {
                room = left;
                write(&self.place_of(data), &contents)?;
                self.handed_in.push((self.place_of(data), contents));
            }
        }
        Ok(())
    }

    /// Puts back each file that an earlier run has changed or removed.
    pub(super) fn restore_files(&self) {
        for (path, contents) in &self.handed_in {
            let is_file = fs::symlink_metadata(path).is_ok_and(|about| about.is_file());
            if !(is_file && fs::read(path).is_ok_and(|now| now == *contents)) {
                // A program that has locked its own folder must not count as a fault of the machine.
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
                let _ = write(path, contents);
            }
        }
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
    pub(crate) fn working_folder(&self, sources: &Sources) -> PathBuf {
        let leads_to_data = |folder: &&Path| {
            let paths = sources
                .listing
                .data
                .iter()
                .flat_map(|data| data.strip_prefix(folder));
            let paths = paths.map(|path| path.display().to_string().replace('\\', "/"));
            let mut literals = paths
                .flat_map(|path| ["\"", "'", "\"./", "'./"].map(|start| format!("{start}{path}")));
            literals.any(|literal| {
                sources
                    .files
                    .iter()
                    .any(|file| file.text.contains(&literal))
            })
        };
        let own = sources.files[0].folder();
        let mut folders = own
            .ancestors()
            .take_while(|folder| folder.starts_with(&self.original));
        self.place_of(folders.find(leads_to_data).unwrap_or(own))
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
