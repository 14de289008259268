//! The classes that a Java file declares.

use std::path::{Path, PathBuf};

use super::Source;
use super::tokens::tokens;
use crate::text::joined;

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub(super) package: String,
    /// The classes that are inside no other class.
    pub(super) classes: Vec<&'a str>,
    pub(super) public_class: Option<&'a str>,
    /// The classes that have a `main`. One that is inside another is written as `Outer$Inner`.
    with_main: Vec<String>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(file: &'a Source) -> Self {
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
    pub(super) fn main_class(&self) -> Option<String> {
        let rank = |name: &&String| (Some(name.as_str()) != self.public_class, *name != "Main");
        let name = format!(
            "{}.{}",
            self.package,
            self.with_main.iter().min_by_key(rank)?
        );
        Some(name.trim_start_matches('.').to_owned())
    }

    /// Where the folders of the packages start, if the file is in this `folder`.
    pub(super) fn root(&self, folder: &Path) -> PathBuf {
        let package: PathBuf = self.package.split('.').collect();
        let root = folder.ancestors().nth(package.iter().count());
        let root = root.filter(|_| folder.ends_with(&package));
        root.unwrap_or(folder).into()
    }
}
