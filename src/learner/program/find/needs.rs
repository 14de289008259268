//! Which other files a source file seems to need, before anything is compiled or run.

use std::path::PathBuf;

use super::listing::{Listing, whole_path};
use crate::learner::program::manifest::Manifest;
use crate::learner::program::source::{file_name, is_header};
use crate::learner::program::tokens::{defines, tokens};
use crate::learner::program::{Language, Source};
use crate::text::joined;

impl Listing {
    pub(super) fn program_of(&self, start: &Source) -> Vec<Source> {
        let mut files = vec![start.clone()];
        self.complete(&mut files);
        files
    }

    /// Adds all that these `files` need, and all that those need in their turn.
    pub(super) fn complete(&self, files: &mut Vec<Source>) {
        let mut index = 0;
        while let Some(file) = files.get(index) {
            let needed = match file.language() {
                Some(Language::Python) => self.python_imports(file),
                Some(Language::Java) => self.java_classes(file, files),
                Some(Language::Rust) => rust_files(file),
                Some(Language::C | Language::Cpp) | None => self.c_files(file),
            };
            add_new(files, needed);
            index += 1;
        }
    }

    /// What it includes, and for `Board.h` the `Board.cpp` that has its bodies.
    fn c_files(&self, file: &Source) -> Vec<Source> {
        let has_its_bodies = |other: &Source| other.stem() == file.stem() && is_c_part(other);
        let bodies = self.nearest(file, |other| is_header(&file.path) && has_its_bodies(other));
        let included = self.includes(file).into_iter().map(|(_, other)| other);
        included.chain(bodies.cloned()).collect()
    }

    /// Each of the learner's files that it includes, with the name by which it does.
    pub(crate) fn includes(&self, file: &Source) -> Vec<(String, Source)> {
        let tokens = tokens(&file.text);
        let is_inside = |token: &&&str| **token != ">";
        let mut found = Vec::new();
        for at in 0..tokens.len() {
            let name = match tokens[at..] {
                ["#", "include", "<", ref rest @ ..] => {
                    joined(rest.iter().take_while(is_inside), "")
                }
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
                let above = may_look_up.then_some("../include");
                let folders = ["", "include"].into_iter().chain(above);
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
            // A classmate's file has a class of the same name, in itself or in its header.
            let has_own_class = || {
                let mut files = self.program_of(other);
                files.retain(|file| !taken.contains(file));
                let mut classes = files.iter().flat_map(Source::classes);
                classes.any(|class| taken.iter().any(|file| file.classes().contains(&class)))
            };
            is_c_part(other) && !taken.contains(other) && !has_own_class()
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

/// Whether this is C or C++ that could be a part of another file's program.
fn is_c_part(file: &Source) -> bool {
    matches!(file.language(), Some(Language::C | Language::Cpp)) && !file.has_main()
}

pub(super) fn add_new(files: &mut Vec<Source>, others: Vec<Source>) {
    for other in others {
        if files.iter().all(|taken| taken.path != other.path) {
            files.push(other);
        }
    }
}

fn read_first(places: impl IntoIterator<Item = PathBuf>) -> Option<Source> {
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
        let places = |folder: &PathBuf| forms.each_ref().map(|form| folder.join(form));
        read_first(folders.iter().flat_map(places))
    };
    let mut files: Vec<_> = tokens(&file.text).windows(3).filter_map(module).collect();
    let library = Manifest::of(file).library_for(file);
    files.extend(read_first(library.map(|library| library.path)));
    files
}
