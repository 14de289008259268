//! Which file declares a Java class. javac finds a file that is named after its class, but many are
//! named after their authors.

use std::collections::BTreeSet;

use super::listing::Listing;
use crate::learner::program::outline::Outline;
use crate::learner::program::source::file_name;
use crate::learner::program::tokens::tokens;
use crate::learner::program::{Language, Source};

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
