//! Telling from its words which exercise a program is for.

use std::ffi::OsString;

use super::program::{Source, Sources};
use crate::session::BoardName;

/// Words that the source of a solution to this exercise is likely to have, in lower case.
pub(crate) fn phrases(exercise: BoardName) -> &'static [&'static str] {
    match exercise {
        BoardName::Knight => &["dimensions", "starting position"],
        BoardName::Boxes => &[
            "desired height",
            "desired width",
            "square size",
            "edge length",
        ],
        BoardName::Checkers => &["number of jumps"],
    }
}

/// The exercise whose words these files have most of, if they have any.
fn exercise_in(files: &[Source]) -> Option<BoardName> {
    let count = |exercise| {
        // A program in its own words still has the exercise's names.
        let names: &[_] = match exercise {
            BoardName::Knight => &["knight"],
            BoardName::Boxes => &[],
            BoardName::Checkers => &["jumps", "checker"],
        };
        let words = phrases(exercise).iter().chain(names);
        words
            .filter(|word| files.iter().any(|file| file.has_any(&[word])))
            .count()
    };
    let exercises = BoardName::ALL
        .into_iter()
        .filter(|&exercise| count(exercise) > 0);
    exercises.max_by_key(|&exercise| count(exercise))
}

/// The exercise of the program at these paths. If they hold several, `preferred` comes first.
pub(crate) fn exercise_of(paths: &[OsString], preferred: BoardName) -> Option<BoardName> {
    let is_solved = |&exercise: &BoardName| {
        let found = Sources::find(paths, phrases(exercise));
        found.is_ok_and(|sources| exercise_in(&sources.files) == Some(exercise))
    };
    paths.first()?;
    [preferred]
        .into_iter()
        .chain(BoardName::ALL)
        .find(is_solved)
}
