//! Finding the program among some files, by one rule for every language.
//!
//! 1. Tests and leftovers are set aside, unless nothing else is there.
//! 2. The candidates are the files that could start a program, with the files they seem to need.
//! 3. Those that have the exercise's own words are kept, if any has them.
//! 4. Of several still, the `main` that is nearest the top is taken.

mod copy;
mod java;
mod listing;
mod needs;
mod python;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::source::{earlier_names, file_name};
use super::tokens::tokens;
use super::{Error, Language, Source};
pub(crate) use listing::{CLASSMATES, whole_path};
use listing::{Listing, Phrases};
use needs::add_new;

/// The files of one program.
pub(crate) struct Sources {
    /// The one that starts it comes first.
    pub(crate) files: Vec<Source>,
    /// The names of other programs that could have been taken in place of this one.
    pub(crate) passed_over: Vec<String>,
    pub(crate) listing: Listing,
}

impl Sources {
    /// `paths` are a folder, a zip file, or source files.
    pub(crate) fn find(paths: &[OsString], phrases: Phrases) -> Result<Self, Error> {
        let mut listing = Listing::new(paths, phrases)?;
        if listing.sources.is_empty() && !listing.damaged.is_empty() {
            return Err(listing.damaged.swap_remove(0));
        }
        let mut offered: Vec<_> = listing.offered().collect();
        offered.retain(|file| file.language().is_some());
        if let ([], [file, ..]) = (&offered[..], &listing.named[..]) {
            return Err(Error::NotAProgram(listing.short_name(file)));
        } else if offered.is_empty() {
            return Err(Error::NoSource(listing.name));
        }
        let mut ordinary = offered.clone();
        ordinary.retain(|file| !is_set_aside(&listing.short_name(&file.path)));
        let mut starts = candidates(&ordinary, &listing);
        if starts.is_empty() {
            starts = candidates(&offered, &listing);
        }
        if starts.is_empty() {
            // If a `main` is mistyped, the compiler should say how.
            let names_main = |file: &&Source| tokens(&file.text).contains(&"main");
            starts.extend(offered.iter().copied().filter(names_main));
        }
        if starts.is_empty() {
            return Err(Error::NoMain(listing.name));
        }
        let programs = starts.into_iter().map(|start| listing.program_of(start));
        let mut programs: Vec<_> = programs.collect();
        let has_phrase = |file: &Source| file.has_any(phrases);
        keep_if_any(&mut programs, |files| files.iter().any(has_phrase));
        let name = |files: &Vec<Source>| listing.short_name(&files[0].path);
        let top = programs.iter().map(|files| rank(files)).min();
        let is_best = |files: &mut Vec<Source>| Some(rank(files)) == top;
        let best: Vec<_> = programs.extract_if(.., is_best).collect();
        match <[_; 1]>::try_from(best) {
            Ok([files]) => Ok(Self {
                files,
                passed_over: programs.iter().map(name).collect(),
                listing,
            }),
            Err(best) => {
                let names = best.iter().map(name).collect();
                Err(Error::SeveralPrograms(listing.name, names))
            }
        }
    }

    /// The files of the C++ class `Board`, if there is one. They need no `main`.
    pub(crate) fn find_class(paths: &[OsString], phrases: Phrases) -> Result<Option<Self>, Error> {
        match Self::find(paths, phrases) {
            Ok(whole) if whole.language() != Language::Cpp => return Ok(None),
            Ok(whole) if whole.class_file().is_some() => return Ok(Some(whole)),
            Ok(_) | Err(Error::NoMain(_) | Error::NoSource(_) | Error::NotAProgram(_)) => {}
            Err(error) => return Err(error),
        }
        let listing = Listing::new(paths, phrases)?;
        let is_start = |file: &&Source| {
            matches!(file.language(), Some(Language::Cpp) | None) && !file.has_main()
        };
        let mut starts: Vec<_> = listing.offered().filter(is_start).collect();
        // A header may lean on what its source file includes before it.
        starts.sort_by_key(|file| file.language().is_none());
        let (mut names, mut found) = (Vec::new(), None);
        for files in starts.into_iter().map(|start| listing.program_of(start)) {
            let name = class_in(&files).map(|file| listing.short_name(&file.path));
            if let Some(name) = name.filter(|name| !names.contains(name)) {
                names.push(name);
                found = Some(files);
            }
        }
        if names.len() > 1 {
            return Err(Error::SeveralPrograms(listing.name, names));
        }
        Ok(found.map(|files| Self {
            files,
            passed_over: Vec::new(),
            listing,
        }))
    }

    /// For C++ with no class `Board`, a sentence about the class that may have been meant for it.
    pub(crate) fn class_to_rename(paths: &[OsString], phrases: Phrases) -> Option<String> {
        let listing = Listing::new(paths, phrases).ok()?;
        let is_cpp = |file: &&Source| matches!(file.language(), Some(Language::Cpp) | None);
        let mut files = listing.offered().filter(is_cpp).cloned().collect();
        listing.complete(&mut files);
        let mut classes: Vec<_> = files.iter().flat_map(Source::classes).collect();
        keep_if_any(&mut classes, |class| class.eq_ignore_ascii_case("Board"));
        match classes[..] {
            [class] if class != "Board" => Some(format!(
                "Your source has the class {class}. If that is the exercise's class, it must be called Board."
            )),
            _ => None,
        }
    }

    /// The file that declares the class `Board`, as the user knows it.
    pub(crate) fn class_file(&self) -> Option<String> {
        class_in(&self.files).map(|file| self.listing.short_name(&file.path))
    }

    /// C is compiled as C++ if any of its files is.
    pub(crate) fn language(&self) -> Language {
        let mut languages = self.files.iter().filter_map(Source::language);
        match languages.next() {
            Some(Language::C) if !languages.any(|other| other == Language::Cpp) => Language::C,
            Some(Language::C) | None => Language::Cpp,
            Some(language) => language,
        }
    }

    /// The files' paths as the user knows them.
    pub(crate) fn names(&self) -> Vec<String> {
        let name = |file: &Source| self.listing.short_name(&file.path);
        self.files.iter().map(name).collect()
    }

    /// Takes the files that define these C or C++ names, and returns whether there were any.
    pub(crate) fn take_definitions(&mut self, names: &[String]) -> bool {
        let had = self.files.len();
        let definer = |name: &String| self.listing.definer(name, &self.files).cloned();
        let definers: Vec<_> = names.iter().filter_map(definer).collect();
        add_new(&mut self.files, definers);
        self.listing.complete(&mut self.files);
        self.files.len() > had
    }
}

fn class_in(files: &[Source]) -> Option<&Source> {
    files.iter().find(|file| file.classes().contains(&"Board"))
}

/// The files that could start a program.
fn candidates<'a>(files: &[&'a Source], listing: &Listing) -> Vec<&'a Source> {
    let is_python = |file: &&&Source| file.language() == Some(Language::Python);
    let (mut python, mut others): (Vec<&Source>, Vec<&Source>) = files.iter().partition(is_python);
    let imported = python.iter().flat_map(|file| listing.python_imports(file));
    let imported: Vec<PathBuf> = imported.map(|file| file.path).collect();
    // Files may import each other in a circle.
    keep_if_any(&mut python, |file| !imported.contains(&file.path));
    others.retain(|file| file.has_main());
    others.into_iter().chain(python).collect()
}

/// The lowest rank is best: a `main` near the top, and then a `main-1`, as Canvas renames it. Java
/// that reads no input is last, since a helper class often has a `main` that only tries it out.
fn rank(files: &[Source]) -> (u8, usize) {
    let stem = files[0].stem();
    let first_name = earlier_names(&stem).last().unwrap_or(&stem);
    let reads_input = files.iter().any(|file| file.text.contains("System.in"));
    match first_name {
        "main" | "__main__" => ((first_name != stem).into(), files[0].path.iter().count()),
        _ if files[0].language() == Some(Language::Java) && !reads_input => (3, 0),
        _ => (2, 0),
    }
}

fn keep_if_any<T>(items: &mut Vec<T>, is_kept: impl Fn(&T) -> bool) {
    if items.iter().any(&is_kept) {
        items.retain(is_kept);
    }
}

/// Whether this path, from the top folder, is a test or something that a tool has left.
fn is_set_aside(path: &str) -> bool {
    const FOLDERS: [&str; 7] = ["test", "tests", "venv", "env", "build", "target", "out"];
    const FILES: [&str; 4] = ["__init__", "conftest", "setup", "tempcoderunnerfile"];
    const ENDS: [&str; 3] = ["_test", "_tests", " copy"];
    let stem = file_name(&Path::new(path).with_extension(""));
    let lower = stem.to_lowercase();
    let path = path.to_lowercase();
    let mut folders = path.rsplit('/').skip(1);
    folders.any(|folder| FOLDERS.contains(&folder) || folder.starts_with("cmake-build"))
        || lower.starts_with("test")
        || ENDS.iter().any(|end| lower.ends_with(end))
        || stem.ends_with("Test")
        || FILES.contains(&&*lower)
}
