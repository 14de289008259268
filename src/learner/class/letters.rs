//! The two characters that a learner's class takes for the sides. The exercise leaves them open.

use std::fmt;
use std::str::FromStr;

use crate::checkers::{Board, Side};
use crate::learner::class::{Call, CallFailure, Object, Reply};
use crate::learner::program::{Ending, Error};
use crate::learner::rules::{RuleCase, rule_cases};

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

    pub(crate) fn has(self, character: char) -> bool {
        character == self.own || character == self.opponent
    }

    /// The calls that put these pieces on an empty board.
    pub(crate) fn adding(self, board: &Board) -> impl Iterator<Item = Call> {
        board
            .pieces()
            .map(move |(side, at)| Call::AddChecker(self.of(side), at))
    }

    /// The calls that put these pieces on an empty board, and then ask about the king.
    pub(crate) fn asking(self, board: &Board) -> Vec<Call> {
        let ask = board.king_square().map(Call::NumJumps);
        self.adding(board).chain(ask).collect()
    }

    /// `o` and `x`, unless a pair of the source's character literals keeps more rules.
    pub(crate) fn find(object: &Object) -> Result<Self, Error> {
        let mut object = object.another();
        object.timeout /= 5;
        let mut search = Search {
            object,
            cases: rule_cases(),
            refused: Vec::new(),
            can_print: true,
        };
        let mut best = (Self::USUAL, Score::default());
        for pair in Self::candidates(&search.object) {
            let Some(score) = search.score(pair)? else {
                // With the wrong letters it would have found no jump to hang on.
                return Ok(pair);
            };
            if score > best.1 {
                best = (pair, score);
            }
            if score.cases_right == search.cases.len() {
                return Ok(pair);
            }
        }
        Ok(best.0)
    }

    /// `o` and `x`, and then each pair of the characters in the class's source.
    pub(crate) fn candidates(object: &Object) -> Vec<Self> {
        let literals = || {
            object
                .class
                .literals
                .iter()
                .filter(|it| it.is_ascii_graphic())
        };
        let pairs =
            literals().flat_map(|&own| literals().map(move |&opponent| Self { own, opponent }));
        let others = pairs.filter(|pair| pair.own != pair.opponent && *pair != Self::USUAL);
        [Self::USUAL].into_iter().chain(others).collect()
    }
}

struct Search {
    object: Object,
    cases: &'static [RuleCase],
    /// The characters for which `addChecker` asks again without end.
    refused: Vec<char>,
    can_print: bool,
}

impl Search {
    /// `None` if a call never returns, unless that is `addChecker` asking again.
    fn score(&mut self, letters: Letters) -> Result<Option<Score>, Error> {
        let mut score = Score::default();
        if self.refused.iter().any(|&it| letters.has(it)) {
            return Ok(Some(score));
        }
        // The constructor may be unfinished, and `reset` too.
        let empty = [Call::NEW, Call::Reset];
        for cases in self.cases.chunk_by(|a, b| a.rule.number == b.rule.number) {
            let calls = |case: &RuleCase| [&empty, &letters.asking(&case.board)[..]].concat();
            let replies = self
                .object
                .call(&Vec::from_iter(cases.iter().flat_map(calls)))?;
            match replies.last().map(|last| (last.call, last.result)) {
                Some((Call::AddChecker(who, _), Err(CallFailure::Ended(Ending::Endless))))
                    if score.cases_right == 0 =>
                {
                    self.refused.push(who);
                    return Ok(Some(score));
                }
                _ if replies.iter().any(Reply::never_returned) => return Ok(None),
                _ => {}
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
        if self.can_print && score.cases_right < self.cases.len() {
            let mut calls = vec![Call::NEW, Call::Reset, Call::Print];
            let adds = letters.adding(&self.cases[0].board);
            calls.extend(adds.flat_map(|add| [add, Call::Print]));
            let mut prints = self.object.call(&calls)?;
            self.can_print = !prints.iter().any(Reply::never_returned);
            prints.retain(|reply| matches!(reply.call, Call::Print));
            score.are_both_shown = matches!(&prints[..], [a, b, c] if a.printed != b.printed && b.printed != c.printed);
        }
        Ok(Some(score))
    }
}
