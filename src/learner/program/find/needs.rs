//! Which other files a source file needs. Nothing is compiled or run to find that out.

use std::path::PathBuf;

use super::listing::{Listing, whole_path};
use crate::learner::program::manifest::Manifest;
use crate::learner::program::source::{file_name, is_header};
use crate::learner::program::tokens::{defines, tokens};
use crate::learner::program::{Language, Source};

impl Listing {
    /// Adds all that these `files` need, and all that those need in their turn.
    pub(super) fn complete(&self, files: &mut Vec<Source>, phrases: &[&str]) {
        let mut index = 0;
        while let Some(file) = files.get(index) {
            let needed = match file.language() {
                Some(Language::Python) => self.python_imports(file, phrases),
                Some(Language::Java) => self.java_classes(file, files, phrases),
                Some(Language::Rust) => rust_files(file),
                Some(Language::C | Language::Cpp) | None => self.c_files(file),
            };
            for other in needed {
                if files.iter().all(|taken| taken.path != other.path) {
                    files.push(other);
                }
            }
            index += 1;
        }
    }

    /// Whether a file that only lies beside the given one is somebody's answer to the exercise.
    pub(super) fn is_rival(&self, file: &Source, phrases: &[&str]) -> bool {
        !self.named.is_empty() && !self.named.contains(&file.path) && file.has_any(phrases)
    }

    /// What it includes, and for `Board.h` the `Board.cpp` that has its bodies.
    fn c_files(&self, file: &Source) -> Vec<Source> {
        let has_its_bodies = |other: &Source| {
            let is_c = matches!(other.language(), Some(Language::C | Language::Cpp));
            is_c && other.stem() == file.stem() && !other.has_main()
        };
        let bodies = self
            .nearest(file, has_its_bodies)
            .filter(|_| is_header(&file.path));
        let included = self.includes(file).into_iter().map(|(_, other)| other);
        included.chain(bodies.cloned()).collect()
    }

    /// Each of the learner's files that it includes, with the name by which it does.
    pub(crate) fn includes(&self, file: &Source) -> Vec<(String, Source)> {
        let tokens = tokens(&file.text);
        let mut found = Vec::new();
        for at in 0..tokens.len() {
            let name = match tokens[at..] {
                ["#", "include", "<", ref rest @ ..] => rest
                    .iter()
                    .copied()
                    .take_while(|&token| token != ">")
                    .collect(),
                ["#", "include", quoted, ..] => quoted.trim_matches('"').to_owned(),
                _ => continue,
            };
            let path = PathBuf::from(name.replace('\\', "/"));
            let is_meant = |other: &Source| {
                // On Windows and macOS the letter case of a name does not matter.
                file_name(&other.path).eq_ignore_ascii_case(&file_name(&path))
            };
            if path.is_relative() && path.extension().is_some() {
                // What is above a submission's own folder may be the teacher's.
                let may_look_up = file.folder().ends_with("src") || file.folder() != self.root;
                let folders = ["", "include"]
                    .into_iter()
                    .chain(may_look_up.then_some("../include"));
                let places = folders.map(|folder| file.folder().join(folder).join(&path));
                let other = read_first(places).or_else(|| self.nearest(file, is_meant).cloned());
                found.extend(other.map(|other| (name, other)));
            }
        }
        found
    }

    /// The file with no `main` that has the body of this C or C++ function, or this variable.
    pub(super) fn definer(&self, name: &str, taken: &[Source]) -> Option<&Source> {
        let is_spare = |other: &Source| {
            let is_c = matches!(other.language(), Some(Language::C | Language::Cpp));
            // A classmate's file has a class of the same name, in itself or in its header.
            let has_own_class = || {
                let mut files = vec![other.clone()];
                self.complete(&mut files, &[]);
                files.retain(|file| !taken.contains(file));
                let mut classes = files.iter().flat_map(Source::classes);
                classes.any(|class| taken.iter().any(|file| file.classes().contains(&class)))
            };
            is_c && !taken.contains(other) && !other.has_main() && !has_own_class()
        };
        let has_body = |file: &Source| is_spare(file) && defines(&tokens(&file.text), name);
        let has_variable = |file: &Source| {
            let is_definition =
                |pair: &[&str]| matches!(pair, [own, "=" | ";" | "["] if *own == name);
            is_spare(file) && tokens(&file.text).windows(2).any(is_definition)
        };
        self.nearest(&taken[0], has_body)
            .or_else(|| self.nearest(&taken[0], has_variable))
    }
}

pub(super) fn read_first(places: impl IntoIterator<Item = PathBuf>) -> Option<Source> {
    let place = places.into_iter().find(|place| place.is_file())?;
    Source::read(&whole_path(&place).ok()?).ok()
}

/// Its modules, and its package's library.
fn rust_files(file: &Source) -> Vec<Source> {
    let module = |three: &[&str]| {
        let ["mod", name, ";"] = *three else {
            return None;
        };
        let folders = [file.folder().to_owned(), file.path.with_extension("")];
        let forms = [format!("{name}.rs"), format!("{name}/mod.rs")];
        read_first(
            folders
                .iter()
                .flat_map(|folder| forms.iter().map(|form| folder.join(form))),
        )
    };
    let mut files: Vec<_> = tokens(&file.text).windows(3).filter_map(module).collect();
    let library = Manifest::of(file).library_for(file);
    files.extend(read_first(library.map(|library| library.path)));
    files
}
