//! `--download`: the zip file that Canvas or Moodle gives a teacher, sorted into students.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::label::Label;
use crate::learner::program::{
    Archive, Error, ListedFile, MIB, earlier_names, is_archive, is_clutter, is_code, is_leftover,
    safe_path,
};
use crate::text::decoded;

/// The most that a download may unpack to.
const LIMIT: u64 = 4096 * MIB;
/// A larger file, unless it is a zip file, is no part of a program.
const LARGEST_FILE: u64 = 16 * MIB;

pub(super) struct Download {
    store: Store,
    /// In the order of their names.
    pub(super) students: Vec<Student>,
}

enum Store {
    Zip(Box<Archive>),
    Folder(PathBuf),
}

pub(super) struct Student {
    /// The name ends with the site's number, if another student has the same name.
    pub(super) name: String,
    /// `None` if this is not a student, but a name that fits neither site's pattern.
    pub(super) id: Option<String>,
    /// Whether the student typed some text or gave a link.
    gave_text: bool,
    uploads: Vec<Upload>,
}

struct Upload {
    entry: ListedFile,
    /// The student's own name for it.
    path: PathBuf,
    /// Canvas's number for it, which is higher for a later upload.
    number: Option<u64>,
}

impl Download {
    /// Reads only the list of its files.
    pub(super) fn open(path: &Path) -> Result<Self, Error> {
        let (store, entries) = if path.is_dir() {
            (Store::Folder(path.to_owned()), list_folder(path)?)
        } else {
            let mut archive = Archive::open(path, LIMIT)?;
            let entries = std::mem::take(&mut archive.entries);
            (Store::Zip(Box::new(archive)), entries)
        };
        let students = sort_into_students(entries);
        Ok(Self { store, students })
    }

    /// Puts a student's files into `folder`, and returns a sentence for each that it could not.
    pub(super) fn unpack(&self, student: &Student, folder: &Path) -> Result<Vec<String>, Error> {
        fs::create_dir_all(folder)?;
        let mut lost = Vec::new();
        for Upload { entry, path, .. } in &student.uploads {
            let target = folder.join(path);
            let unpacked = match &self.store {
                _ if entry.size > LARGEST_FILE && !is_archive(path) => continue,
                Store::Zip(archive) => archive.unpack(entry, &target),
                Store::Folder(_) if entry.is_folder => fs::create_dir_all(&target)
                    .map_err(|error| Error::from_failed_unpack(path, error)),
                Store::Folder(root) => fs::create_dir_all(target.parent().unwrap_or(folder))
                    .and_then(|()| fs::copy(root.join(&entry.path), &target).map(drop))
                    .map_err(|error| Error::from_failed_unpack(path, error)),
            };
            match unpacked {
                Err(error) if error.is_the_machines() => return Err(error),
                unpacked => lost.extend(unpacked.err().map(|error| error.to_string())),
            }
        }
        Ok(lost)
    }
}

impl Student {
    pub(super) fn gave_only_text(&self) -> bool {
        self.gave_text && self.uploads.is_empty()
    }

    /// Canvas calls a second `Board.h` `Board-1.h`. A file gets its name back if the student's
    /// source needs that name and no file has it. Returns a sentence for each.
    pub(super) fn restore_names(&self, folder: &Path) -> io::Result<Vec<String>> {
        let code = self.uploads.iter().filter(|upload| is_code(&upload.path));
        let code = code.flat_map(|upload| fs::read(folder.join(&upload.path)));
        let code: String = code
            .map(|bytes| decoded(&bytes).to_lowercase() + "\n")
            .collect();
        let mut sentences = Vec::new();
        // Of two files that could have one name, the later upload gets it.
        for Upload { path, .. } in self
            .uploads
            .iter()
            .rev()
            .filter(|upload| upload.number.is_some())
        {
            let name = path.display().to_string();
            let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
            let is_there = |name: &String| folder.join(name).exists();
            let mut earlier = earlier_names(stem).map(|stem| format!("{stem}{ending}"));
            if let Some(wanted) =
                earlier.find(|old_name| is_needed(old_name, &code) && !is_there(old_name))
                && is_there(&name)
                && !is_needed(&name, &code)
            {
                fs::rename(folder.join(&name), folder.join(&wanted))?;
                sentences.push(format!(
                    "{name} was renamed {wanted}, since the source needs that name."
                ));
            }
        }
        Ok(sentences)
    }
}

/// Whether some `code`, in lower case, includes, opens or imports a file of this name.
fn is_needed(name: &str, code: &str) -> bool {
    let name = name.to_lowercase();
    let is_quoted = |(at, _)| {
        code[..at].ends_with(['"', '\'', '<', '/', '\\'])
            && code[at + name.len()..].starts_with(['"', '\'', '>'])
    };
    let module = name.strip_suffix(".py").or(name.strip_suffix(".rs"));
    let is_imported = |line: &str| {
        let words: Vec<_> = line
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .collect();
        module.is_some_and(|module| words.contains(&module))
            && words.iter().any(|word| ["import", "mod"].contains(word))
    };
    code.match_indices(&name).any(is_quoted) || code.lines().any(is_imported)
}

fn list_folder(root: &Path) -> Result<Vec<ListedFile>, Error> {
    fs::read_dir(root).map_err(|error| Error::Unreadable(root.to_owned(), error))?;
    // A folder that cannot be read is still listed, so its student gets a row.
    let found = WalkDir::new(root).min_depth(1).into_iter().flatten();
    let entry = |found: DirEntry| ListedFile {
        path: found
            .path()
            .strip_prefix(root)
            .unwrap_or(found.path())
            .to_owned(),
        index: found.file_type().is_file().then_some(0),
        is_folder: found.file_type().is_dir(),
        size: found.metadata().map_or(0, |about| about.len()),
    };
    Ok(found.map(entry).collect())
}

fn sort_into_students(mut entries: Vec<ListedFile>) -> Vec<Student> {
    let parts_of = |entry: &ListedFile| {
        let parts = entry.path.iter().map(|part| part.display().to_string());
        parts.collect::<Vec<_>>()
    };
    let label_at = |parts: &[String]| parts.iter().position(|part| Label::read(part).is_some());
    // An archiver's leftover inside a student's folder still shows that the student is there.
    entries.retain(|entry| {
        let parts = parts_of(entry);
        let outside = &parts[..label_at(&parts).map_or(parts.len(), |at| at + 1)];
        !parts.is_empty() && !outside.iter().any(|part| is_leftover(part))
    });
    // The students may be inside a folder or two, as when a download is zipped again.
    let depth = entries
        .iter()
        .filter_map(|entry| label_at(&parts_of(entry)))
        .min()
        .unwrap_or(0);
    let folders: HashSet<PathBuf> = entries
        .iter()
        .flat_map(|entry| entry.path.ancestors().skip(1))
        .map(PathBuf::from)
        .collect();
    let mut students = BTreeMap::new();
    for entry in entries {
        let parts = parts_of(&entry);
        let found =
            label_at(&parts).and_then(|at| Some((Label::read(&parts[at])?, &parts[at + 1..])));
        let (name, id) = match &found {
            Some((label, _)) => (label.student.to_owned(), Some(label.id.to_owned())),
            // The entries inside this folder have rows of their own.
            None if folders.contains(&entry.path) => continue,
            None => (parts[..parts.len().min(depth + 1)].join("/"), None),
        };
        let key = (
            name.to_lowercase(),
            id.clone(),
            id.is_none().then(|| name.clone()),
        );
        let student = students.entry(key).or_insert(Student {
            name,
            id,
            gave_text: false,
            uploads: Vec::new(),
        });
        let Some((label, inner)) = found else {
            continue;
        };
        let path = safe_path(&format!("{}/{}", label.file, inner.join("/")));
        let is_no_link = entry.index.is_some() || entry.is_folder;
        let is_handed_in = is_no_link && path.file_name().is_some() && !is_clutter(&path);
        // A student may attach source to typed text.
        if label.is_text && !is_code(&path) {
            student.gave_text = true;
        } else if is_handed_in {
            let number = label.number;
            student.uploads.push(Upload {
                entry,
                path,
                number,
            });
        }
    }
    let mut students: Vec<_> = students.into_values().collect();
    for namesakes in students.chunk_by_mut(|a, b| a.name.to_lowercase() == b.name.to_lowercase()) {
        let is_shared = namesakes.len() > 1;
        for student in namesakes {
            student.uploads.sort_by_key(|upload| upload.number);
            if let Some(id) = student.id.as_ref().filter(|id| is_shared && !id.is_empty()) {
                student.name = format!("{} ({id})", student.name);
            }
        }
    }
    students
}
