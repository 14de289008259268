//! Finding the source files of one program.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::{env, io};

use super::Error;
use super::process::decode;

/// How many folders down a project's sources may be.
const DEPTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Rust,
    Python,
}

impl Language {
    fn of(file: &Path) -> Option<Self> {
        Some(match &*file.extension()?.to_str()?.to_lowercase() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "py" => Self::Python,
            _ => return None,
        })
    }
}

/// Whether this first word of a program is source to build, and not a command to run.
pub(crate) fn is_source(word: &Path) -> bool {
    let is_bare = word.parent() == Some(Path::new(""));
    if word.is_dir() {
        // A folder named `java` must not hide the command.
        let mut folders = env::var_os("PATH")
            .into_iter()
            .flat_map(|path| Vec::from_iter(env::split_paths(&path)));
        return !is_bare
            || !folders.any(|folder| {
                folder
                    .join(word)
                    .with_extension(env::consts::EXE_EXTENSION)
                    .is_file()
            });
    }
    Language::of(word).is_some() && word.is_file() && (is_bare || !is_script(word))
}

/// Whether the system can run it as it is. A copied file may be marked executable by accident.
fn is_script(file: &Path) -> bool {
    #[cfg(unix)]
    let is_executable = fs::metadata(file)
        .is_ok_and(|about| std::os::unix::fs::MetadataExt::mode(&about) & 0o111 != 0);
    #[cfg(not(unix))]
    let is_executable = false;
    let mut start = [0; 2];
    is_executable
        && File::open(file)
            .and_then(|mut file| file.read_exact(&mut start))
            .is_ok()
        && start == *b"#!"
}

pub(super) struct Source {
    /// From the sources' folder, and never to be taken for an option.
    pub(super) path: PathBuf,
    pub(super) text: String,
}

pub(super) struct Sources {
    /// What messages call the program.
    pub(super) name: String,
    pub(super) language: Language,
    /// The compiler runs here, so that its messages have short names.
    pub(super) folder: PathBuf,
    pub(super) files: Vec<Source>,
}

impl Sources {
    /// `paths` are one folder, or one or more files.
    pub(super) fn find(paths: &[OsString]) -> Result<Self, Error> {
        let (first, mut found) = (Path::new(&paths[0]), Vec::new());
        for path in paths.iter().map(Path::new) {
            let whole = fs::metadata(path).and_then(|_| path::absolute(path));
            whole
                .and_then(|whole| walk(&whole, DEPTH, &mut found))
                .map_err(|error| Error::Unreadable(path.to_owned(), error))?;
        }
        let whole = path::absolute(first)?;
        let name = whole.file_name().unwrap_or_default().display().to_string();
        found.retain(|file| Language::of(file).is_some());
        let languages = found.iter().filter_map(|file| Language::of(file));
        let language = match (languages.clone().min(), languages.max()) {
            (Some(Language::C), Some(Language::Cpp)) => Language::Cpp,
            (Some(first), Some(last)) if first == last => first,
            (None, _) => return Err(Error::NoSource(name)),
            _ => return Err(Error::MixedLanguages(name)),
        };
        let folder = if first.is_dir() {
            &whole
        } else {
            whole.parent().unwrap_or(&whole)
        };
        let read = |file: &PathBuf| {
            let bytes = fs::read(file).map_err(|error| Error::Unreadable(file.clone(), error))?;
            let path = file.strip_prefix(folder).unwrap_or(file);
            let is_like_option = path.as_os_str().as_encoded_bytes().starts_with(b"-")
                || path.to_string_lossy().starts_with('@');
            let path = Path::new(if is_like_option { "." } else { "" }).join(path);
            Ok(Source {
                path,
                text: decode(&bytes),
            })
        };
        let files = found.iter().map(read).collect::<Result<_, Error>>()?;
        Ok(Self {
            name,
            language,
            folder: folder.to_owned(),
            files,
        })
    }

    /// The only file, or the one named `main`, or else the only one that has this `sign`.
    pub(super) fn main(&self, sign: &str) -> Result<&Source, Error> {
        let named = self.files.iter().find(|file| {
            file.path
                .file_stem()
                .is_some_and(|stem| stem.eq_ignore_ascii_case("main"))
        });
        let signed = Vec::from_iter(self.files.iter().filter(|file| file.text.contains(sign)));
        match (&self.files[..], named, &signed[..]) {
            ([only], ..) | (_, Some(only), _) | (.., &[only]) => Ok(only),
            _ => Err(Error::UnclearMain(self.name.clone(), signed.len())),
        }
    }
}

/// Adds every file at or under `path`, but not what editors and build tools keep there.
pub(super) fn walk(path: &Path, depth: usize, found: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.is_dir() {
        found.extend(path.is_file().then(|| path.to_owned()));
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name().display().to_string();
        let is_clutter = name.starts_with('.')
            || name.starts_with("cmake-build")
            || ["__MACOSX", "target", "build", "venv", "CMakeFiles"].contains(&&*name);
        let is_linked_folder = entry.file_type()?.is_symlink() && entry.path().is_dir();
        if depth > 0 && !is_clutter && !is_linked_folder {
            walk(&entry.path(), depth - 1, found)?;
        }
    }
    Ok(())
}
