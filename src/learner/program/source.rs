//! One source file, and its language.

use std::path::{Path, PathBuf};
use std::{fs, io};

use encoding_rs::mem::{decode_latin1, encode_latin1_lossy};

use super::tokens::{defines, tokens};
use crate::text::unified;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    Rust,
    Python,
}

impl Language {
    pub(crate) fn of(file: &Path) -> Option<Self> {
        Some(match &*extension(file) {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "py" => Self::Python,
            _ => return None,
        })
    }
}

pub(crate) fn is_header(file: &Path) -> bool {
    ["h", "hpp", "hh", "hxx"].contains(&&*extension(file))
}

/// Whether this is the name of a source file or a header.
pub(crate) fn is_code(file: &Path) -> bool {
    Language::of(file).is_some() || is_header(file)
}

/// In lower case, and empty if there is none.
pub(super) fn extension(file: &Path) -> String {
    let extension = file.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

/// Canvas adds `-1`, `-2` and at last a UUID to a name that a student has used before. These are
/// the names that this one, without its ending, may have been made from.
pub(crate) fn earlier_names(stem: &str) -> impl Iterator<Item = &str> {
    const UUID: usize = 36;
    fn shorter(name: &str) -> Option<&str> {
        let is_uuid = |(_, end): &(&str, &str)| {
            let is_hex = end.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
            is_hex && end.starts_with('-') && end.matches('-').count() == 5
        };
        let is_number = |(_, end): &(&str, &str)| end.parse::<u64>().is_ok();
        let uuid = name.split_at_checked(name.len().saturating_sub(UUID + 1));
        let (start, _) = uuid
            .filter(is_uuid)
            .or(name.rsplit_once('-').filter(is_number))?;
        Some(start).filter(|start| !start.is_empty())
    }
    std::iter::successors(shorter(stem), |name| shorter(name))
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Source {
    /// From the root of the file system.
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// Whether the file is in an older encoding than UTF-8. Each byte is then one character.
    is_bytes: bool,
}

impl Source {
    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        let text = String::from_utf8(unified(&fs::read(path)?));
        Ok(Self {
            path: path.to_owned(),
            is_bytes: text.is_err(),
            text: text.unwrap_or_else(|error| decode_latin1(error.as_bytes()).into_owned()),
        })
    }

    /// The bytes for a copy that holds this `text`. Java and Rust are compiled as UTF-8.
    pub(super) fn encoded(&self, text: &str) -> Vec<u8> {
        match self.language() {
            Some(Language::Java | Language::Rust) => text.into(),
            _ if self.is_bytes => encode_latin1_lossy(text).into_owned(),
            _ => text.into(),
        }
    }

    /// `None` for a header.
    pub(super) fn language(&self) -> Option<Language> {
        Language::of(&self.path)
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Its name without the ending, in lower case.
    pub(super) fn stem(&self) -> String {
        file_name(&self.path.with_extension("")).to_lowercase()
    }

    /// Python has no such function.
    pub(super) fn has_main(&self) -> bool {
        let tokens = tokens(&self.text);
        defines(&tokens, "main") || defines(&tokens, "_tmain")
    }

    /// Whether it is a whole answer to the exercise that has these `phrases`.
    pub(crate) fn is_an_answer(&self, phrases: &[&str]) -> bool {
        let reads_input =
            || self.language() == Some(Language::Python) && self.has_any(&["input", "stdin"]);
        self.has_any(phrases) && (reads_input() || self.has_main())
    }

    /// The C++ classes whose members it declares.
    pub(super) fn classes(&self) -> Vec<&str> {
        let class = |three: &[_]| match *three {
            ["class" | "struct", name, "{" | ":" | "final"] => Some(name),
            _ => None,
        };
        tokens(&self.text).windows(3).filter_map(class).collect()
    }

    /// Whether it has one of these phrases, which are in lower case.
    pub(crate) fn has_any(&self, phrases: &[&str]) -> bool {
        let text = self.text.to_lowercase();
        phrases.iter().any(|phrase| text.contains(phrase))
    }
}
