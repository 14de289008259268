//! The fourteen rules of `numJumps`, each with positions that test it alone.
//!
//! They are read from `examples/rules.gsh`, which is also a test plan that anyone can run.

use std::sync::LazyLock;

use crate::checkers::{Board, Side, Square};

/// How many turns and mirror images a position has.
pub(crate) const IMAGES: usize = 8;

#[derive(Clone, Copy, Default)]
pub(crate) struct Rule {
    pub(crate) number: u32,
    words: &'static str,
}

impl Rule {
    /// The lesson that teaches it.
    pub(crate) fn lesson(self) -> &'static str {
        match self.number {
            8..=13 => "recursion",
            _ => "jump",
        }
    }

    /// The sentence for a case of this rule. A case may fail for another reason than its rule.
    pub(crate) fn sentence(self) -> String {
        format!("This case tests rule {}: {}", self.number, self.words)
    }
}

/// One image of a rule's position.
pub(crate) struct RuleCase {
    pub(crate) rule: Rule,
    pub(crate) board: Board,
}

/// Every position in all its images, the simplest rule first.
pub(crate) fn rule_cases() -> &'static [RuleCase] {
    static CASES: LazyLock<Vec<RuleCase>> = LazyLock::new(read_rules);
    &CASES
}

fn read_rules() -> Vec<RuleCase> {
    let mut cases = Vec::new();
    let mut rule = Rule::default();
    for line in include_str!("../../examples/rules.gsh").lines() {
        if let Some((number, words)) = line
            .strip_prefix("# ")
            .and_then(|comment| comment.split_once(". "))
            && let Ok(number) = number.parse()
        {
            rule = Rule { number, words };
        } else if let Some(pieces) = line
            .split("; ")
            .find_map(|command| command.strip_prefix("add "))
        {
            cases.extend((0..IMAGES).map(|image| RuleCase {
                rule,
                board: position(pieces, image),
            }));
        }
    }
    cases
}

/// The board for words such as `o 3 4 x 4 5`, turned and mirrored. Image 0 is as it was written.
fn position(pieces: &str, image: usize) -> Board {
    let mut board = Board::new();
    let mut who = 'o';
    let mut numbers = Vec::new();
    for word in pieces.split(' ') {
        who = word
            .parse()
            .ok()
            .filter(char::is_ascii_alphabetic)
            .unwrap_or(who);
        numbers.extend(word.parse::<usize>());
        if let [row, col] = numbers[..] {
            // A test shows that every position has the answer that its file expects.
            let at = Square::new(row, col).map(|at| image_of(at, image));
            let _ = at.and_then(|at| board.add_checker(who, at.row(), at.col()));
            numbers.clear();
        }
    }
    board
}

/// Where a square is in one of the turns and mirror images of the board. Image 0 changes nothing.
pub(crate) fn image_of(at: Square, image: usize) -> Square {
    let (mut row, mut col) = at.into();
    if image >= IMAGES / 2 {
        (row, col) = (col, row);
    }
    for _ in 0..image % 4 {
        (row, col) = (7 - col, row);
    }
    Square::new(row, col).unwrap_or(at)
}

impl RuleCase {
    /// The position with each piece but the king left out in turn. If a program fails one of these
    /// too, its failure is not about this rule. Like the exercise's cases, each has an opponent.
    pub(crate) fn simpler(&self) -> impl Iterator<Item = Board> {
        self.board.pieces().skip(1).filter_map(|(_, at)| {
            let mut board = self.board.clone();
            board.remove_checker(at.row(), at.col()).ok()?;
            (board.count(Side::Opponent) > 0).then_some(board)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{IMAGES, rule_cases};

    #[test]
    fn every_image_has_the_answer_that_the_file_expects() {
        let file = include_str!("../../examples/rules.gsh");
        let expected = file
            .split("expect ")
            .skip(1)
            .flat_map(|rest| [&rest[..1]; IMAGES]);
        let cases = rule_cases();
        assert!(
            cases
                .iter()
                .map(|case| case.board.answer().to_string())
                .eq(expected)
        );
        assert_eq!((cases.len(), cases[127].rule.number), (128, 14));
        let different = cases[8..16].iter().map(|case| case.board.to_string());
        assert_eq!(
            different.collect::<std::collections::HashSet<_>>().len(),
            IMAGES
        );
    }
}
