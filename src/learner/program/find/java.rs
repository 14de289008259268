//! Which of the learner's files a Java file needs, by Java's rules for packages and imports.
//!
//! javac could find them too, but only if each is named after its class. Many are named after their
//! authors.

use std::path::PathBuf;

use super::listing::Listing;
use crate::learner::program::tokens::{is_name, tokens};
use crate::learner::program::{Language, Source};

/// A class that is in no other class.
#[derive(PartialEq)]
struct Class<'a> {
    /// The tokens of the package's name, with their dots.
    package: Vec<&'a str>,
    name: &'a str,
}

impl Listing {
    /// The files that declare the classes which `file` uses, unless a file that is `taken` does.
    pub(super) fn java_classes(
        &self,
        file: &Source,
        taken: &[Source],
        phrases: &[&str],
    ) -> Vec<Source> {
        let is_offered = |other: &Source| {
            other.language() == Some(Language::Java)
                && !(self.is_rival(other, phrases) && other.has_main())
        };
        let code = tokens(&file.text);
        let known: Vec<_> = taken.iter().flat_map(classes).collect();
        let offered = self.sources.iter().filter(|other| is_offered(other));
        let wanted = offered
            .flat_map(classes)
            .filter(|class| !known.contains(class) && uses(&code, class));
        let declarer = |class: Class<'_>| {
            let declares = |other: &Source| is_offered(other) && classes(other).contains(&class);
            let is_its_own_file =
                |other: &Source| other.stem() == class.name.to_lowercase() && declares(other);
            self.nearest(file, is_its_own_file)
                .or_else(|| self.nearest(file, declares))
                .cloned()
        };
        wanted.filter_map(declarer).collect()
    }
}

impl Source {
    /// For a Java file in a package, the folders that the package's name stands for.
    pub(crate) fn package_folder(&self) -> Option<PathBuf> {
        let code = tokens(&self.text);
        let names: Vec<_> = package_of(&code)
            .iter()
            .filter(|token| is_name(token))
            .collect();
        let is_in_package = self.language() == Some(Language::Java) && !names.is_empty();
        is_in_package.then(|| names.into_iter().collect())
    }
}

/// Whether some name in the `code` stands for this class.
fn uses(code: &[&str], Class { package, name }: &Class<'_>) -> bool {
    let has = |wanted: &[&str]| code.windows(wanted.len()).any(|run| run == wanted);
    if !package.is_empty() && has(&[package, &[".", name][..]].concat()) {
        return true;
    }
    let is_in_reach =
        package == package_of(code) || has(&[&["import"], &package[..], &[".", "*"]].concat());
    // A class of the file's own, or one that it imports by name, hides any other of that name.
    let imports_another = code
        .split(|&token| token == ";")
        .any(|statement| statement.first() == Some(&"import") && statement.last() == Some(name));
    let declares_another = (0..code.len()).any(|at| declared_at(code, at) == Some(name));
    is_in_reach && code.contains(name) && !imports_another && !declares_another
}

/// The tokens of the package's name. There are none if the code is in no package.
fn package_of<'a, 'b>(code: &'b [&'a str]) -> &'b [&'a str] {
    let rest = code.strip_prefix(&["package"]).unwrap_or_default();
    rest.split(|&token| token == ";").next().unwrap_or_default()
}

fn classes(file: &Source) -> Vec<Class<'_>> {
    let code = tokens(&file.text);
    let mut classes = Vec::new();
    let mut depth = 0;
    for (at, &token) in code.iter().enumerate() {
        depth += i32::from(token == "{") - i32::from(token == "}");
        if let Some(name) = declared_at(&code, at).filter(|_| depth == 0) {
            let package = package_of(&code).to_vec();
            classes.push(Class { package, name });
        }
    }
    classes
}

/// The name of the class whose declaration has its keyword at this token.
fn declared_at<'a>(code: &[&'a str], at: usize) -> Option<&'a str> {
    match code[at..] {
        ["class" | "interface" | "enum" | "record", name, ..] => Some(name),
        _ => None,
    }
}
