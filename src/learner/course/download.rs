//! `--download`: the zip file that Canvas or Moodle gives a teacher, sorted into students.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::learner::program::{
    Archive, Error, Language, ListedFile, MIB, is_archive, is_header, wanted_part,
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
    /// With the site's number for them, if another has the same name.
    pub(super) name: String,
    /// `None` if this is not a student, but a name that fits neither site's pattern.
    id: Option<String>,
    uploads: Vec<Upload>,
}

struct Upload {
    entry: ListedFile,
    /// The student's own name for it.
    path: PathBuf,
    /// Canvas's number for it, which is higher for a later upload.
    number: Option<u64>,
}

/// What a site has put into the name of a file or a folder.
struct Label<'a> {
    student: &'a str,
    id: &'a str,
    number: Option<u64>,
    /// The rest of the name, which is empty for a folder.
    file: &'a str,
}

impl<'a> Label<'a> {
    fn read(name: &'a str) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::canvas(name))
    }

    /// `FULL NAME_ID_assignsubmission_file_FILE`. Text that was typed in has another word for `file`.
    fn moodle(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let (student, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        let file = rest.split_once('_').map_or("", |(_, file)| file);
        Some(Self {
            student,
            id,
            number: None,
            file,
        })
    }

    /// `NAME_[LATE_]USERID_FILEID_FILE`.
    fn canvas(name: &'a str) -> Option<Self> {
        name.match_indices('_').find_map(|(at, _)| {
            let (id, rest) = name[at + 1..]
                .split_once('_')
                .filter(|(id, _)| is_number(id))?;
            let (number, file) = rest
                .split_once('_')
                .filter(|(number, file)| is_number(number) && !file.is_empty())?;
            let student = &name[..at];
            let student = student
                .strip_suffix("_LATE")
                .or(student.strip_suffix("_late"))
                .unwrap_or(student);
            Some(Self {
                student,
                id,
                number: number.parse().ok(),
                file,
            })
        })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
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

    /// Puts a student's files into `folder`, and returns a line for each that it had to rename.
    pub(super) fn unpack(&self, student: &Student, folder: &Path) -> Result<Vec<String>, Error> {
        fs::create_dir_all(folder)?;
        for Upload { entry, path, .. } in &student.uploads {
            let target = folder.join(path);
            let is_needed = is_code(path) || is_archive(path);
            let unpacked = match &self.store {
                _ if entry.size > LARGEST_FILE && !is_archive(path) => continue,
                Store::Zip(archive) => archive.unpack(entry, &target),
                Store::Folder(root) => fs::create_dir_all(target.parent().unwrap_or(folder))
                    .and_then(|()| fs::copy(root.join(&entry.path), &target).map(drop))
                    .map_err(|error| Error::Unreadable(path.clone(), error)),
            };
            // A damaged picture or report costs no mark.
            unpacked.or_else(|error| if is_needed { Err(error) } else { Ok(()) })?;
        }
        Ok(restore_names(&student.uploads, folder)?)
    }
}

impl Student {
    pub(super) fn is_known(&self) -> bool {
        self.id.is_some()
    }
}

fn is_code(path: &Path) -> bool {
    Language::of(path).is_some() || is_header(path)
}

fn list_folder(root: &Path) -> Result<Vec<ListedFile>, Error> {
    let mut entries = Vec::new();
    fs::read_dir(root).map_err(|error| Error::Unreadable(root.to_owned(), error))?;
    // A folder that cannot be read is still listed, so its student gets a row.
    for found in WalkDir::new(root).min_depth(1).into_iter().flatten() {
        let path = found.path().strip_prefix(root).unwrap_or(found.path());
        let kept = wanted_part(&path.to_string_lossy());
        let is_file = found.file_type().is_file() && kept.iter().count() == path.iter().count();
        entries.push(ListedFile {
            path: if is_file { path.to_owned() } else { kept },
            index: is_file.then_some(0),
            size: found.metadata().map_or(0, |about| about.len()),
        });
    }
    Ok(entries)
}

fn sort_into_students(entries: Vec<ListedFile>) -> Vec<Student> {
    let parts_of =
        |entry: &ListedFile| Vec::from_iter(entry.path.iter().map(|it| it.display().to_string()));
    let label_at = |parts: &[String]| parts.iter().position(|part| Label::read(part).is_some());
    // The students may be inside a folder or two, as when a download is zipped again.
    let depth = entries
        .iter()
        .filter_map(|it| label_at(&parts_of(it)))
        .min()
        .unwrap_or(0);
    let mut students = BTreeMap::new();
    for entry in entries {
        let parts = parts_of(&entry);
        let found =
            label_at(&parts).and_then(|at| Some((Label::read(&parts[at])?, &parts[at + 1..])));
        let (name, id) = match &found {
            Some((label, _)) => (label.student.to_owned(), Some(label.id.to_owned())),
            None if entry.index.is_none() => continue,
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
            uploads: Vec::new(),
        });
        if let Some((label, inner)) = found.filter(|_| entry.index.is_some()) {
            let path = wanted_part(&format!("{}/{}", label.file, inner.join("/")));
            let upload = Upload {
                entry,
                path,
                number: label.number,
            };
            student
                .uploads
                .extend(upload.path.file_name().is_some().then_some(upload));
        }
    }
    let mut students = Vec::from_iter(students.into_values());
    for namesakes in students.chunk_by_mut(|a, b| a.name.to_lowercase() == b.name.to_lowercase()) {
        let is_shared = namesakes.len() > 1;
        for student in namesakes {
            student.uploads.sort_by_key(|upload| upload.number);
            if let Some(id) = student.id.as_ref().filter(|_| is_shared) {
                student.name = format!("{} ({id})", student.name);
            }
        }
    }
    students
}

/// Canvas calls a second upload of `Board.h` `Board-1.h`. The latest of each gets its name back,
/// unless the student's own source uses the longer name.
fn restore_names(uploads: &[Upload], folder: &Path) -> io::Result<Vec<String>> {
    let code = uploads.iter().filter(|upload| is_code(&upload.path));
    let code = String::from_iter(
        code.flat_map(|it| fs::read(folder.join(&it.path)))
            .map(|it| decoded(&it)),
    );
    let mut latest = HashMap::new();
    for upload in uploads
        .iter()
        .filter(|it| it.number.is_some() && folder.join(&it.path).exists())
    {
        let name = upload.path.display().to_string();
        let first_name = if code.contains(&format!("\"{name}\"")) {
            name.clone()
        } else {
            without_copy_number(&name)
        };
        if let Some(earlier) = latest
            .insert(first_name, name.clone())
            .filter(|it| *it != name)
        {
            fs::remove_file(folder.join(earlier))?;
        }
    }
    let mut lines = Vec::new();
    for (first_name, name) in latest.into_iter().filter(|(first, name)| first != name) {
        fs::rename(folder.join(&name), folder.join(&first_name))?;
        lines.push(format!(
            "{name} was taken to be the latest upload of {first_name}."
        ));
    }
    lines.sort();
    Ok(lines)
}

fn without_copy_number(name: &str) -> String {
    let (mut stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    while let Some((shorter, _)) = stem
        .rsplit_once('-')
        .filter(|(it, number)| is_number(number) && !it.is_empty())
    {
        stem = shorter;
    }
    format!("{stem}{extension}")
}
