//! The two characters that a learner's class takes for the sides. The exercise leaves them open.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::checkers::{Board, Side};
use crate::learner::class::{Call, CallFailure, Object};
use crate::learner::program::{Ending, Error};
use crate::learner::rules::{RuleCase, rule_cases};

/// Each pair of this many characters is tried.
const MOST_LITERALS: usize = 8;
/// A search that takes longer than this is taken to hang.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Letters {
    own: char,
    opponent: char,
}

#[derive(Debug, thiserror::Error)]
#[error("Give two different characters, yours and then the opponent's, as in `--letters WB`.")]
pub(crate) struct BadLetters;

impl FromStr for Letters {
    type Err = BadLetters;

    fn from_str(text: &str) -> Result<Self, BadLetters> {
        match *text.as_bytes() {
            [own, opponent]
                if own != opponent && own.is_ascii_graphic() && opponent.is_ascii_graphic() =>
            {
                Ok(Self {
                    own: own.into(),
                    opponent: opponent.into(),
                })
            }
            _ => Err(BadLetters),
        }
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}' and '{}'", self.own, self.opponent)
    }
}

/// How well a class does with some letters. A later field decides only a tie in those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The character of an empty square would keep some rules, but shows no piece.
    are_both_shown: bool,
    rules_kept: usize,
    cases_right: usize,
}

impl Letters {
    const USUAL: Self = Self {
        own: 'o',
        opponent: 'x',
    };

    pub(crate) fn of(self, side: Side) -> char {
        match side {
            Side::Own => self.own,
            Side::Opponent => self.opponent,
        }
    }

    /// The calls that put these pieces on an empty board.
    pub(crate) fn adding(self, board: &Board) -> impl Iterator<Item = Call> {
        board
            .pieces()
            .map(move |(side, at)| Call::AddChecker(self.of(side), at))
    }

    /// `o` and `x`, unless a pair of the source's character literals keeps more rules.
    pub(crate) fn find(object: &Object) -> Result<Self, Error> {
        let mut literals = Vec::new();
        for &literal in object
            .class
            .literals
            .iter()
            .filter(|it| it.is_ascii_graphic())
        {
            if !literals.contains(&literal) {
                literals.push(literal);
            }
        }
        literals.sort_by_key(|literal| !literal.is_alphanumeric());
        literals.truncate(MOST_LITERALS);
        let pairs = literals
            .iter()
            .flat_map(|&own| literals.iter().map(move |&opponent| Self { own, opponent }));
        let pairs = pairs.filter(|pair| pair.own != pair.opponent && *pair != Self::USUAL);

        let mut object = object.another();
        let cases = rule_cases();
        object.timeout = PATIENCE;
        let mut best = (Self::USUAL, Score::default());
        for pair in [Self::USUAL].into_iter().chain(pairs) {
            let Some(score) = pair.score(&mut object, &cases)? else {
                // With the wrong letters it would have found no jump to hang on.
                return Ok(pair);
            };
            if score > best.1 {
                best = (pair, score);
            }
            if score.cases_right == cases.len() {
                return Ok(pair);
            }
        }
        Ok(best.0)
    }

    /// `None` if a call never returns.
    fn score(self, object: &mut Object, cases: &[RuleCase]) -> Result<Option<Score>, Error> {
        let mut score = Score::default();
        for cases in cases.chunk_by(|a, b| a.rule.number == b.rule.number) {
            let calls = cases.iter().flat_map(|case| {
                let ask = case.board.king_square().map(Call::NumJumps);
                // The constructor may be unfinished, and `reset` too.
                [Call::NEW, Call::Reset]
                    .into_iter()
                    .chain(self.adding(&case.board))
                    .chain(ask)
            });
            let replies = object.call(&Vec::from_iter(calls))?;
            if replies.iter().any(|it| {
                matches!(
                    it.result,
                    Err(CallFailure::Ended(Ending::Hung(_) | Ending::Endless))
                )
            }) {
                return Ok(None);
            }
            let answers = replies
                .iter()
                .filter(|reply| matches!(reply.call, Call::NumJumps(_)));
            let right = answers
                .zip(cases)
                .filter(|(reply, case)| reply.result == Ok(case.board.answer().into()))
                .count();
            score.rules_kept += usize::from(right == cases.len());
            score.cases_right += right;
        }
        let mut calls = vec![Call::NEW, Call::Reset, Call::Print];
        calls.extend(
            self.adding(&cases[0].board)
                .flat_map(|add| [add, Call::Print]),
        );
        let mut prints = object.call(&calls)?;
        prints.retain(|reply| matches!(reply.call, Call::Print));
        score.are_both_shown =
            matches!(&prints[..], [a, b, c] if a.printed != b.printed && b.printed != c.printed);
        Ok(Some(score))
    }
}
