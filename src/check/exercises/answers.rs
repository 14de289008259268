//! Finding a checkers program's answers among whatever else it prints.

use std::collections::HashMap;

use crate::exercise::ANSWER;

/// Each answer's text and its number: after the exercise's phrase, or on lines of this shape.
pub(super) fn find<'a>(output: &[&'a str], wanted: Option<&str>) -> Vec<(&'a str, u32)> {
    let answer = |&line: &&'a str| match wanted {
        None => from_phrase(line),
        Some(wanted) => shape(line)
            .filter(|(shape, _)| shape == wanted)
            .map(|(_, number)| (line, number)),
    };
    output.iter().filter_map(answer).collect()
}

/// With no sign of the exercise's phrase, the answers are taken to be a line for each of the
/// `cases`, alike but for their numbers, with the answer last.
pub(super) fn guess_shape(output: &[&str], cases: usize) -> Option<String> {
    if !find(output, None).is_empty() {
        return None;
    }
    // For each shape, how many lines have it, and the last of them.
    let mut shapes = HashMap::<String, (usize, usize)>::new();
    for (index, (shape, _)) in output
        .iter()
        .filter_map(|line| shape(line))
        .enumerate()
        .take(100_000)
    {
        let (count, last) = shapes.entry(shape).or_default();
        (*count, *last) = (*count + 1, index);
    }
    let candidates = shapes.into_iter().filter(|&(_, (count, _))| count == cases);
    candidates
        .max_by_key(|(shape, (_, last))| (shape.contains("jump"), *last))
        .map(|(shape, _)| shape)
}

/// From the phrase to the end of the line. Letter case and spacing are loose here, so that a near
/// miss is shown for what it is.
fn from_phrase(line: &str) -> Option<(&str, u32)> {
    let phrase = ANSWER.trim_end();
    let lower = line.to_ascii_lowercase();
    lower.match_indices(phrase).find_map(|(at, _)| {
        let rest = line[at + phrase.len()..]
            .trim_start_matches(|c: char| c.is_whitespace() || ":=".contains(c));
        rest.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            .then_some((&line[at..], shape(rest)?.1))
    })
}

/// A line's last number, and the words round it. A prompt may come before them, so only the
/// nearest count, and `1 jump` is like `3 jumps`.
fn shape(line: &str) -> Option<(String, u32)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (start, after) = line.split_at(line.rfind(is_digit)? + 1);
    let before = start.trim_end_matches(is_digit);
    // No answer is negative or that large, so any such number will do as a wrong one.
    let is_negative = before.trim_end_matches('-').ends_with(' ') && before.ends_with('-');
    let number = start[before.len()..]
        .parse()
        .ok()
        .filter(|_| !is_negative)
        .unwrap_or(u32::MAX);
    let words = before
        .split_whitespace()
        .rev()
        .take(2)
        .chain(["#"])
        .chain(after.split_whitespace());
    let plain = |word: &str| {
        word.to_lowercase()
            .replace(is_digit, "")
            .replace("jumps", "jump")
    };
    Some((Vec::from_iter(words.map(plain)).join(" "), number))
}
