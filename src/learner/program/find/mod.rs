//! Finding the program among some files, by one rule for every language.
//!
//! 1. Tests and leftovers are set aside, unless nothing else is there.
//! 2. The candidates are the files that could start a program. Each takes the files that it needs.
//! 3. Those that have the exercise's own words are kept, if any has them.
//! 4. Of several still, the `main` that is nearest the top is taken.

mod java;
mod listing;
mod needs;
mod python;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::source::earlier_names;
use super::tokens::tokens;
use super::{Error, Language, Source};
use listing::Listing;

/// The files of one program.
pub(crate) struct Sources {
    /// The one that starts it comes first.
    pub(crate) files: Vec<Source>,
    /// The names of other programs that could have been taken in place of this one.
    pub(crate) passed_over: Vec<String>,
    pub(crate) listing: Listing,
}

impl Sources {
    /// `paths` are a folder, a zip file, or source files. `phrases` are the exercise's own words.
    pub(crate) fn find(paths: &[OsString], phrases: &[&str]) -> Result<Self, Error> {
        let mut listing = Listing::new(paths, phrases)?;
        if listing.sources.is_empty() && !listing.damaged.is_empty() {
            return Err(listing.damaged.swap_remove(0));
        }
        let offered: Vec<_> = listing
            .offered()
            .filter(|file| file.language().is_some())
            .collect();
        if let ([], [file, ..]) = (&offered[..], &listing.named[..]) {
            return Err(Error::NotAProgram(listing.short_name(file)));
        } else if offered.is_empty() {
            return Err(Error::NoSource(listing.name));
        }
        let mut ordinary = offered.clone();
        ordinary.retain(|file| !is_set_aside(&listing.short_name(&file.path)));
        let mut starts = candidates(&ordinary, &listing, phrases);
        if starts.is_empty() {
            starts = candidates(&offered, &listing, phrases);
        }
        if starts.is_empty() {
            // If a `main` is mistyped, the compiler should say how.
            let names_main = |file: &&Source| tokens(&file.text).contains(&"main");
            starts.extend(offered.iter().copied().filter(names_main));
        }
        if starts.is_empty() {
            return Err(Error::NoMain(listing.name));
        }
        let mut programs = programs_for(starts, &listing, phrases);
        let name = |files: &Vec<Source>| listing.short_name(&files[0].path);
        let top = programs
            .iter()
            .filter_map(|files| rank_of_main(files))
            .min();
        let best: Vec<_> = programs
            .extract_if(.., |files| rank_of_main(files) == top)
            .collect();
        match <[_; 1]>::try_from(best) {
            Ok([files]) => Ok(Self {
                files,
                passed_over: programs.iter().map(name).collect(),
                listing,
            }),
            Err(best) => Err(Error::SeveralPrograms(
                listing.name.clone(),
                best.iter().map(name).collect(),
            )),
        }
    }

    /// The files of the C++ class `Board`, if there is one. They need no `main`.
    pub(crate) fn find_class(paths: &[OsString], phrases: &[&str]) -> Result<Option<Self>, Error> {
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
        let mut found: Vec<(PathBuf, Vec<Source>)> = Vec::new();
        for start in starts {
            let mut files = vec![start.clone()];
            listing.complete(&mut files, phrases);
            if let Some(path) = class_in(&files).map(|file| file.path.clone())
                && found.iter().all(|(other, _)| *other != path)
            {
                found.push((path, files));
            }
        }
        if found.len() > 1 {
            let names = found
                .iter()
                .map(|(path, _)| listing.short_name(path))
                .collect();
            return Err(Error::SeveralPrograms(listing.name, names));
        }
        Ok(found.pop().map(|(_, files)| Self {
            files,
            passed_over: Vec::new(),
            listing,
        }))
    }

    /// For C++ with no class `Board`, a sentence about the class that may have been meant for it.
    pub(crate) fn class_to_rename(paths: &[OsString], phrases: &[&str]) -> Option<String> {
        let listing = Listing::new(paths, phrases).ok()?;
        let is_cpp = |file: &&Source| matches!(file.language(), Some(Language::Cpp) | None);
        let mut files = listing.offered().filter(is_cpp).cloned().collect();
        listing.complete(&mut files, phrases);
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
        let definers = names
            .iter()
            .filter_map(|name| self.listing.definer(name, &self.files));
        for file in definers.collect::<Vec<_>>() {
            if self.files.iter().all(|taken| taken.path != file.path) {
                self.files.push(file.clone());
            }
        }
        self.listing.complete(&mut self.files, &[]);
        self.files.len() > had
    }
}

fn class_in(files: &[Source]) -> Option<&Source> {
    files.iter().find(|file| file.classes().contains(&"Board"))
}

/// The files that could start a program.
fn candidates<'a>(files: &[&'a Source], listing: &Listing, phrases: &[&str]) -> Vec<&'a Source> {
    let (mut python, mut others): (Vec<&Source>, Vec<&Source>) = files
        .iter()
        .partition(|file| file.language() == Some(Language::Python));
    let imported = python
        .iter()
        .flat_map(|file| listing.python_imports(file, phrases));
    let imported: Vec<PathBuf> = imported.map(|file| file.path).collect();
    // Files may import each other in a circle.
    keep_if_any(&mut python, |file| !imported.contains(&file.path));
    others.retain(|file| file.has_main());
    others.into_iter().chain(python).collect()
}

/// The files of each program that begins with one of these `starts`, and may be for the exercise.
fn programs_for(starts: Vec<&Source>, listing: &Listing, phrases: &[&str]) -> Vec<Vec<Source>> {
    let with_needs = |start: &Source| {
        let mut files = vec![start.clone()];
        listing.complete(&mut files, phrases);
        files
    };
    let mut programs: Vec<_> = starts.into_iter().map(with_needs).collect();
    keep_if_any(&mut programs, |files| {
        files.iter().any(|file| file.has_any(phrases))
    });
    programs
}

/// The lowest rank is best: a `main` near the top, and then a `main-1`, as Canvas renames it.
fn rank_of_main(files: &[Source]) -> Option<(bool, usize)> {
    let stem = files[0].stem();
    let first_name = earlier_names(&stem).last().unwrap_or(&stem);
    let is_main = ["main", "__main__"].contains(&first_name);
    is_main.then(|| (first_name != stem, files[0].path.iter().count()))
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
    let stem = Path::new(path)
        .file_stem()
        .unwrap_or_default()
        .display()
        .to_string();
    let lower = stem.to_lowercase();
    let path = path.to_lowercase();
    let mut folders = path.rsplit('/').skip(1);
    folders.any(|folder| FOLDERS.contains(&folder) || folder.starts_with("cmake-build"))
        || lower.starts_with("test")
        || ["_test", "_tests", " copy"]
            .iter()
            .any(|end| lower.ends_with(end))
        || stem.ends_with("Test")
        || FILES.contains(&&*lower)
}
