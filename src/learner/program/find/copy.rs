//! Which files are copied with a program. Too much is copied, and the language then chooses.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::listing::{DEPTH, Listing, walk};
use crate::learner::program::tokens::{is_in_name, names};
use crate::learner::program::work_folder::room_for;
use crate::learner::program::{MIB, Source};

/// The most that is copied besides the files that are known to be the program's source.
const ROOM: u64 = 16 * MIB;
/// No more files than this can fit in that room.
const MOST_FILES: usize = 4096;
/// A larger file is data, and is not searched for the names of other files.
const LARGEST_TEXT: u64 = MIB / 16;

impl Listing {
    /// Of a folder, all that there is room for. Beside a single file, only what is named.
    pub(crate) fn files_to_copy(&self, program: &[Source]) -> Vec<PathBuf> {
        let mut files = match self.named[..] {
            [] => self.entries.clone(),
            _ => self.named_by(program),
        };
        let text = text_of(program);
        let words = Words::of(&text);
        files.sort_by_cached_key(|file| (!words.has_name_of(file), size(file)));
        let mut room = ROOM;
        files.retain(|file| {
            let left = room.checked_sub(room_for(size(file)));
            left.inspect(|&left| room = left).is_some()
        });
        files
    }

    /// Each file or folder whose name occurs in the `program`, or in a file that is already taken.
    pub(super) fn named_by(&self, program: &[Source]) -> Vec<PathBuf> {
        let mut left: Vec<_> = self.entries.iter().collect();
        let mut taken = Vec::new();
        let mut text = text_of(program);
        while !text.is_empty() && taken.len() < MOST_FILES {
            let (words, known) = (Words::of(&text), taken.len());
            for entry in left.extract_if(.., |entry| words.has_name_of(entry)) {
                taken.push(entry.clone());
                taken.extend(walk(entry, DEPTH).take(MOST_FILES));
            }
            let new = taken[known..].iter().take(MOST_FILES);
            let texts = new.filter(|file| file.is_file() && size(file) <= LARGEST_TEXT);
            let texts: Vec<_> = texts.flat_map(|file| Source::read(file)).collect();
            text = text_of(&texts);
        }
        taken
    }
}

fn text_of(files: &[Source]) -> String {
    files.iter().flat_map(|file| [&file.text, "\n"]).collect()
}

fn size(path: &Path) -> u64 {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file);
    file.map_or(0, |about| about.len())
}

/// A text, and the set of its words. With the set, most names are ruled out with no search.
struct Words<'a>(&'a str, HashSet<&'a str>);

impl<'a> Words<'a> {
    fn of(text: &'a str) -> Self {
        Self(text, names(text).collect())
    }

    /// Whether the file's name, without its extension, occurs as whole words.
    fn has_name_of(&self, path: &Path) -> bool {
        let Self(text, words) = self;
        // Any text has numbers, so a file such as `1.txt` must be named in full.
        let has_letter = |stem: &&OsStr| stem.to_string_lossy().contains(char::is_alphabetic);
        let name = path.file_stem().filter(has_letter).or(path.file_name());
        let name = name.unwrap_or_default().to_string_lossy();
        let starts_a_word = |(at, _)| !text[..at].ends_with(is_in_name);
        names(&name).all(|part| words.contains(part))
            && text.match_indices(&*name).any(starts_a_word)
    }
}
