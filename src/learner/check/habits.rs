//! How a program behaves on plain input. This is learnt once, before any group, and never changes.

use std::collections::HashSet;

use crate::learner::program::{InputWay, Run};

/// A debugging board has at least this many lines in a row, all of one length.
const BOARD_LINES: usize = 6;

#[derive(Default)]
pub(super) struct Habits {
    pub(super) input_way: InputWay,
    /// Whether the program gets to the end of its output on any plain input.
    pub(super) finishes: bool,
    /// The program neither finishes the simplest input nor ends, so every run would cost a timeout.
    pub(super) is_stuck: bool,
    pub(super) waits_for_enter: bool,
    /// The program crashes or hangs after its output, even for the simplest input.
    pub(super) ends_badly: bool,
    /// The program goes on running after its output, so a run can be stopped once that is right.
    pub(super) never_ends: bool,
    /// After its output, the program keeps writing errors, which look like its messages.
    pub(super) floods_errors: bool,
    /// Cases that are right in runs of their own are wrong when they share a run.
    pub(super) spoils_next_case: bool,
    /// The prompt that comes before its drawing on the same line, once a run has shown it.
    pub(super) prompt: Option<String>,
    pub(super) answer_shape: Option<AnswerShape>,
    /// Every word and sign that the program prints for plain input.
    vocabulary: HashSet<String>,
}

/// What a program's lines of answers have in common, if not the exercise's phrase.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct AnswerShape {
    /// The words before the number, unless they vary.
    pub(super) before: Option<String>,
    pub(super) after: String,
    /// How many other numbers follow it on its line.
    pub(super) numbers_after: usize,
}

impl Habits {
    pub(super) fn learn_words(&mut self, run: &Run) {
        let lines = run.output.lines().chain(run.error_lines());
        self.vocabulary.extend(lines.flat_map(words));
    }

    /// The first line that says something which the program never says for plain input.
    pub(super) fn message_in<'a>(&self, run: &'a Run) -> Option<&'a str> {
        // After a crash, the errors are the language's words and not the program's.
        let errors = run.error_lines().filter(|_| !run.has_crashed());
        let lines: Vec<_> = run.output.lines().chain(errors).collect();
        let blocks = lines.chunk_by(|a, b| a.chars().count() == b.chars().count());
        // A question that is asked for ever also fills many lines, but they are all the same.
        let is_board = |block: &&[&str]| {
            block.len() >= BOARD_LINES && block.iter().any(|line| *line != block[0])
        };
        let mut others = blocks.filter(|block| !is_board(block)).flatten().copied();
        others.find(|line| words(line).any(|word| !self.vocabulary.contains(&word)))
    }
}

/// A line's words and signs. Numbers are left out, and `xoo` counts as its letters, as on a board.
fn words(line: &str) -> impl Iterator<Item = String> {
    let signs = line
        .chars()
        .filter(|c| !c.is_numeric() && !c.is_whitespace());
    let words = line
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| is_word(word));
    words.map(str::to_owned).chain(signs.map(String::from))
}

/// Whether some letters are a word, and not a row of pieces or of walls.
pub(super) fn is_word(letters: &str) -> bool {
    let different: HashSet<char> = letters.chars().flat_map(char::to_lowercase).collect();
    different.len() >= 3 || !letters.is_ascii()
}
