//! Right programs in several languages, to put slips into and to lay out in folders.

use crate::support::*;
use crate::zipping::{FILE, zip};

pub(crate) const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// A file of `tests/programs`, with each of these texts replaced by the one after it.
#[track_caller]
pub(crate) fn draft(name: &str, edits: &[&str]) -> String {
    edited(read(&format!("tests/programs/{name}")), edits)
}

#[track_caller]
pub(crate) fn edited(mut text: String, edits: &[&str]) -> String {
    for pair in edits.chunks(2) {
        assert_has(&text, pair[0]);
        text = text.replace(pair[0], pair[1]);
    }
    text
}

/// The class, the body of `numJumps`, and `main`.
pub(crate) fn cpp_parts() -> [String; 3] {
    let whole = draft("draft.cpp", &[]);
    let (class, rest) = whole.split_at(whole.find("int Board::numJumps").unwrap());
    let (jumps, main) = rest.split_at(rest.find("int main").unwrap());
    [class, jumps, main].map(str::to_owned)
}

/// The same program as `Board.h`, `Board.cpp` and `main.cpp`.
pub(crate) fn split_cpp() -> [(&'static str, String); 3] {
    let ([class, jumps, main], include) = (cpp_parts(), "#include \"Board.h\"\n");
    [
        ("Board.h", format!("#pragma once\n{class}")),
        ("Board.cpp", format!("{include}{jumps}")),
        ("main.cpp", format!("{include}{main}")),
    ]
}

pub(crate) fn zipped<N: AsRef<[u8]>, C: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (N, C)>,
) -> Vec<u8> {
    zip(files.into_iter().map(|(name, text)| (name, FILE, text))).unwrap()
}

impl Folder {
    pub(crate) fn with_all<C: AsRef<[u8]>>(
        self,
        folder: &str,
        files: impl IntoIterator<Item = (&'static str, C)>,
    ) -> Self {
        files.into_iter().fold(self, |so_far, (name, text)| {
            so_far.with(&format!("{folder}/{name}"), text)
        })
    }

    /// Runs `gridsh check` here, with time enough for a busy machine.
    pub(crate) fn check(&self, line: &str, variables: &[(&str, &str)]) -> Ran {
        let mut words: Vec<_> = ["check"].into_iter().chain(line.split(' ')).collect();
        if !line.contains("--timeout") {
            words.splice(1..1, ["--timeout", "60"]);
        }
        let mut gridsh = command(&words);
        gridsh
            .current_dir(self.path(""))
            .env_remove("PYTHONUNBUFFERED");
        run(gridsh.envs(variables.iter().copied()), "")
    }
}

/// Whether the text has these words, however it was wrapped.
#[track_caller]
pub(crate) fn assert_says(text: &str, words: &str) {
    assert!(
        text.replace('\n', " ").contains(words),
        "{words:?} is not in:\n{text}"
    );
}
