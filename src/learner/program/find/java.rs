//! Which file declares a Java class. javac finds a file that is named after its class, but many are
//! named after their authors.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::listing::Listing;
use crate::learner::program::source::file_name;
use crate::learner::program::tokens::tokens;
use crate::learner::program::{Language, Source};
use crate::text::joined;

impl Listing {
    /// The files of the classes that `file` seems to use. This helps to choose a program, and to
    /// notice that one has changed. javac decides which files are built.
    pub(super) fn java_classes(&self, file: &Source, taken: &[Source]) -> Vec<Source> {
        let (words, own) = (tokens(&file.text), Outline::of(file).classes);
        let classes = self.java_files().flat_map(|(_, outline)| outline.classes);
        let is_used = |class: &&str| !own.contains(class) && words.contains(class);
        let used: BTreeSet<_> = classes.filter(is_used).collect();
        let files = used.iter().filter_map(|class| self.declarer(class, taken));
        files.cloned().collect()
    }

    /// The file that most likely declares this class or package, unless one that is `taken` does.
    pub(crate) fn declarer(&self, name: &str, taken: &[Source]) -> Option<&Source> {
        let class = name.split('.').next().unwrap_or(name);
        let known: Vec<_> = taken.iter().map(Outline::of).collect();
        let declares = |(file, own): &(&Source, Outline<'_>)| {
            let is_twin = |other: &Outline<'_>| {
                let mut classes = other.classes.iter();
                other.package == own.package && classes.any(|class| own.classes.contains(class))
            };
            (own.classes.contains(&class) || own.package == name)
                && !(taken.contains(file) || known.iter().any(is_twin))
                && (file.stem() == class.to_lowercase() || !self.is_rival(file))
        };
        let is_mentioned = |word: &str| taken.iter().any(|file| file.text.contains(word));
        let rank = |(file, own): &(&Source, Outline<'_>)| {
            let stem = file_name(&file.path.with_extension(""));
            let is_in_reach = own.package == known[0].package || is_mentioned(&own.package);
            let is_beside = file.folder() == taken[0].folder();
            (is_in_reach, is_beside, stem == class, is_mentioned(&stem))
        };
        Some(self.java_files().filter(declares).max_by_key(rank)?.0)
    }

    fn java_files(&self) -> impl Iterator<Item = (&Source, Outline<'_>)> {
        let is_java = |file: &&Source| file.language() == Some(Language::Java);
        let files = self.sources.iter().rev().filter(is_java);
        files.map(|file| (file, Outline::of(file)))
    }
}

/// The classes that a Java file declares.
#[derive(Default)]
pub(crate) struct Outline<'a> {
    package: String,
    /// The classes that are inside no other class.
    classes: Vec<&'a str>,
    pub(crate) public_class: Option<&'a str>,
    /// The classes that have a `main`. One that is inside another is written as `Outer$Inner`.
    with_main: Vec<String>,
}

impl<'a> Outline<'a> {
    pub(crate) fn of(file: &'a Source) -> Self {
        let tokens = tokens(&file.text);
        let mut outline = Self::default();
        // For each open brace, the class that it begins, if it does.
        let (mut open, mut next_class, mut is_public) = (Vec::new(), None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ref rest @ ..] => {
                    outline.package = joined(rest.iter().take_while(|&&token| token != ";"), "");
                }
                ["public", ..] => is_public = true,
                ["class" | "interface" | "enum" | "record", name, after, ..]
                    if ["{", "(", "<", "extends", "implements", "permits"].contains(&after) =>
                {
                    next_class = Some(name);
                    if open.is_empty() {
                        outline.classes.push(name);
                        outline.public_class = is_public.then_some(name).or(outline.public_class);
                    }
                }
                ["{", ..] => open.push(next_class.take()),
                ["}", ..] => (_, is_public) = (open.pop(), false),
                ["void", "main", "(", ..] if !open.is_empty() => {
                    outline.with_main.push(joined(open.iter().flatten(), "$"));
                }
                _ => {}
            }
        }
        outline
    }

    /// The full name of the class to run. Of several, the public one, or else `Main` or the first.
    pub(crate) fn main_class(&self) -> Option<String> {
        let rank = |name: &&String| (Some(name.as_str()) != self.public_class, *name != "Main");
        let name = format!(
            "{}.{}",
            self.package,
            self.with_main.iter().min_by_key(rank)?
        );
        Some(name.trim_start_matches('.').to_owned())
    }

    /// Where the folders of the packages start, if the file is in this `folder`.
    pub(crate) fn root(&self, folder: &Path) -> PathBuf {
        let package: PathBuf = self.package.split('.').collect();
        let root = folder.ancestors().nth(package.iter().count());
        let root = root.filter(|_| folder.ends_with(&package));
        root.unwrap_or(folder).into()
    }
}
