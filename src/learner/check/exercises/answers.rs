//! Finding a checkers program's answers among whatever else it prints.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::exercise::ANSWER;
use crate::learner::check::habits::AnswerShape;
use crate::text::joined;

/// How near the end of its line an answer must be, as in `2 jumps from (3, 3) in case 1`.
const MOST_NUMBERS: usize = 4;

/// A number as the program has printed it.
#[derive(Clone, Copy)]
pub(super) struct Printed<'a>(pub(super) &'a str);

impl<'a> Printed<'a> {
    /// The number that `text` starts with, such as `-1` or `1.5`.
    fn at_start_of(text: &'a str) -> Option<Self> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let sign = usize::from(text.starts_with('-'));
        let end = sign + Some(digits(&text[sign..])).filter(|&count| count > 0)?;
        Some(Self(match text[end..].strip_prefix('.').map(digits) {
            Some(decimals @ 1..) => &text[..end + 1 + decimals],
            _ => &text[..end],
        }))
    }

    /// No right answer has a fraction or is too large for 64 bits. So a huge number, which is wrong
    /// too, stands for one that does.
    pub(super) fn value(self) -> i64 {
        let (whole, fraction) = self.0.split_once('.').unwrap_or((self.0, ""));
        let whole = whole.parse().unwrap_or(i64::MAX);
        match fraction.bytes().all(|digit| digit == b'0') {
            true => whole,
            false => whole.saturating_add(i64::MAX / 2),
        }
    }
}

/// Each answer's text and its number: after the exercise's phrase, or on lines of this shape.
pub(super) fn find<'a>(
    output: &[&'a str],
    shape: Option<&AnswerShape>,
) -> Vec<(&'a str, Printed<'a>)> {
    let Some(wanted) = shape else {
        return output.iter().flat_map(|line| from_phrase(line)).collect();
    };
    let answer = |&line: &&'a str| {
        let (_, number) = numbers(line).find(|(shape, _)| shape == wanted)?;
        Some((without_prompt(line), number))
    };
    output.iter().filter_map(answer).collect()
}

/// A prompt may come before an answer on its line, as in `How many cases? Jumps: 2`.
fn without_prompt(line: &str) -> &str {
    let last_word = line.rfind(char::is_alphabetic).unwrap_or(0);
    let last_digit = line.rfind(char::is_numeric).unwrap_or(0);
    let before = &line[..last_word.min(last_digit)];
    line[before.rfind([':', '?', '>']).map_or(0, |end| end + 1)..].trim_start()
}

/// With no sign of the exercise's phrase, the answers are taken to be a line for each case, alike
/// but for their numbers. Each run is its output and the right answers.
pub(super) fn guess_shape(runs: &[(Vec<&str>, Vec<i64>)]) -> Option<AnswerShape> {
    if runs
        .iter()
        .any(|(output, _)| !find(output, None).is_empty())
    {
        return None;
    }
    // For each shape, the pairs of a number and the right answer, and the last line that has it.
    let mut candidates = BTreeMap::<AnswerShape, (Vec<(i64, i64)>, usize)>::new();
    let mut labels = Vec::new();
    for (output, right) in runs {
        let mut found = BTreeMap::<AnswerShape, (Vec<i64>, usize)>::new();
        for (index, line) in output.iter().take(100_000).enumerate() {
            for (shape, number) in numbers(line) {
                let (numbers, last) = found.entry(shape).or_default();
                numbers.push(number.value());
                *last = index;
            }
        }
        for (shape, (numbers, last)) in found
            .into_iter()
            .filter(|(_, (numbers, _))| numbers.len() == right.len())
        {
            // As in `Case 1`, `Case 2`, `Case 3`.
            if numbers.len() > 2
                && numbers
                    .windows(2)
                    .all(|pair| pair[0].checked_add(1) == Some(pair[1]))
            {
                labels.push(shape.clone());
            }
            let (pairs, _) = candidates.entry(shape).or_insert((Vec::new(), last));
            pairs.extend(numbers.into_iter().zip(right.iter().copied()));
        }
    }
    let hits = |pairs: &[(i64, i64)]| pairs.iter().filter(|(given, right)| given == right).count();
    candidates.retain(|shape, (pairs, _)| {
        let varies = pairs.iter().any(|pair| pair.0 != pairs[0].0);
        let may_be_answer = match shape.numbers_after {
            // A number that never changes and is never right is part of a drawing or a question.
            0 => varies || hits(pairs) > 0,
            // An answer usually comes last, so any other number needs more to show for itself.
            _ => varies && 2 * hits(pairs) > pairs.len(),
        };
        may_be_answer && !labels.contains(shape)
    });
    let best = candidates.into_iter().max_by_key(|(shape, (pairs, last))| {
        (
            hits(pairs),
            pairs.len(),
            *last,
            Reverse(shape.numbers_after),
        )
    });
    best.map(|(shape, _)| shape)
}

/// From each phrase to the end of the line. Letter case and spacing are loose here, so that a near
/// miss is shown for what it is.
fn from_phrase(line: &str) -> Vec<(&str, Printed<'_>)> {
    let phrase = ANSWER.trim_end();
    let lower = line.to_ascii_lowercase();
    let answers = lower.match_indices(phrase).filter_map(|(at, _)| {
        let rest = line[at + phrase.len()..]
            .trim_start_matches(|c: char| c.is_whitespace() || ":=".contains(c));
        Some((&line[at..], Printed::at_start_of(rest)?))
    });
    answers.collect()
}

/// A line's last few numbers, each with every shape that the words round it have.
fn numbers(line: &str) -> impl Iterator<Item = (AnswerShape, Printed<'_>)> {
    let mut found = Vec::new();
    let mut end = 0;
    for (at, c) in line.char_indices() {
        // A dash after a word is no minus sign.
        let may_start = c != '-' || at == 0 || line[..at].ends_with(' ');
        if at >= end
            && may_start
            && let Some(number) = Printed::at_start_of(&line[at..])
        {
            end = at + number.0.len();
            found.push((&line[..at], number, &line[end..]));
        }
    }
    let last = found.into_iter().rev().take(MOST_NUMBERS).enumerate();
    last.flat_map(|(numbers_after, (before, number, after))| {
        shapes(before, after, numbers_after).map(move |shape| (shape, number))
    })
}

/// A prompt may come before the words, so only the nearest count, and only their starts, so that
/// `1 hop` is like `3 hops`.
fn shapes(before: &str, after: &str, numbers_after: usize) -> impl Iterator<Item = AnswerShape> {
    let stem = |word: &str| {
        let letters = word.chars().filter(|c| !c.is_ascii_digit());
        letters.take(3).collect::<String>().to_lowercase()
    };
    let near = joined(before.split_whitespace().rev().take(2).map(stem), " ");
    let after = joined(after.split_whitespace().map(stem), " ");
    // The words before may vary too, as in `there is 1 jump` and `there are 3 jumps`.
    let befores = [Some(near)]
        .into_iter()
        .chain(after.contains(char::is_alphabetic).then_some(None));
    befores.map(move |before| AnswerShape {
        before,
        after: after.clone(),
        numbers_after,
    })
}
