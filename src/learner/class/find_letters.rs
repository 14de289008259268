//! Finding out which two characters a learner's class takes for the sides.

use super::trace::{Trace, Tracer};
use super::{Basis, Call, CallFailure, Driver, Letters, Method, Reply};
use crate::checkers::Square;
use crate::learner::program::{Ending, Error};
use crate::learner::rules::{IMAGES, RuleCase, rule_cases};

/// Each pair of this many characters may be tried as a guess.
const MOST_LITERALS: usize = 8;

/// One case, with the king on (3, 3) and its opponent on (4, 4).
const ONE_JUMP: &str = "1\n1 1\n3 3\n4 4\n";

impl Letters {
    /// A pair with which the class keeps every rule, or else what the program's `main` passes, or
    /// else a guess.
    pub(crate) fn find(driver: &Driver, tracer: &mut Tracer) -> Result<Self, Error> {
        let mut driver = driver.another();
        driver.timeout /= 5;
        let usual = Self::new('o', 'x');
        if usual.keep_every_rule(&mut driver)? {
            return Ok(usual);
        }
        let seen = match driver.class.adds_pieces {
            true => Self::used_by_main(&tracer.run_main(ONE_JUMP, has_asked)?),
            false => None,
        };
        let Some(seen) = seen else {
            return Ok(Self {
                basis: Basis::Guess,
                ..Self::guess(&mut driver)?.unwrap_or(usual)
            });
        };
        let reversed = Self {
            basis: Basis::UnlikeMain,
            ..Self::new(seen.opponent, seen.own)
        };
        for pair in [seen, reversed] {
            if pair.keep_every_rule(&mut driver)? {
                return Ok(pair);
            }
        }
        Ok(match Self::guess(&mut driver)? {
            Some(other) if other.keep_every_rule(&mut driver)? => other,
            _ => seen,
        })
    }

    /// The sides of the last two pieces that were added before `numJumps` was called.
    fn used_by_main(trace: &Trace) -> Option<Self> {
        let before = trace
            .outermost()
            .take_while(|call| call.method() != Some(Method::NumJumps));
        let adds = before.filter_map(|call| match call.as_call()? {
            Call::AddChecker(who, at) => Some((at, who)),
            _ => None,
        });
        let adds: Vec<_> = adds.collect();
        let (first, second) = match adds[..] {
            // Writing on the king's square again lifts the king, and adds no piece.
            [.., king, other, again] | [.., king, again, other] | [.., other, king, again]
                if again.0 == king.0 =>
            {
                (king, other)
            }
            [.., first, second] => (first, second),
            _ => return None,
        };
        // The king comes first, unless more of the two squares fit the other order.
        let fitting = |king: Square, other: Square| {
            u8::from((king.row(), king.col()) == (3, 3))
                + u8::from((other.row(), other.col()) == (4, 4))
        };
        let ((_, own), (_, opponent)) =
            match fitting(second.0, first.0) > fitting(first.0, second.0) {
                true => (second, first),
                false => (first, second),
            };
        (own != opponent).then_some(Self::new(own, opponent))
    }

    /// A pair of the source's characters that keeps every rule. If none does, it is the first pair
    /// with which `numJumps` does not simply return 0 for a jump, and a crash counts as that too.
    fn guess(driver: &mut Driver) -> Result<Option<Self>, Error> {
        let literals = driver.class.literals.clone();
        let pairs_for = |&opponent| literals.iter().map(move |&own| Self::new(own, opponent));
        let pairs: Vec<_> = literals
            .iter()
            .flat_map(pairs_for)
            .filter(|pair| pair.own != pair.opponent)
            .collect();
        let mut first = None;
        for &pair in &pairs {
            let last = pair.replies(&rule_cases()[IMAGES..][..1], driver)?.pop();
            let Some(last) = last else { continue };
            if last.call.method() == Method::NumJumps && last.result != Ok(0) {
                first.get_or_insert(pair);
            }
            match last.result {
                Ok(1) if pair.keep_every_rule(driver)? => return Ok(Some(pair)),
                // Every other pair might take as long.
                Err(CallFailure::Ended(Ending::Hung(_))) => break,
                _ => {}
            }
        }
        Ok(first.or(pairs.first().copied()))
    }

    fn keep_every_rule(self, driver: &mut Driver) -> Result<bool, Error> {
        for cases in rule_cases().chunks(IMAGES) {
            let replies = self.replies(cases, driver)?;
            let right = cases.iter().map(|case| i64::from(case.board.answer()));
            if !replies.iter().filter_map(Reply::answer).eq(right) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn replies(self, cases: &[RuleCase], driver: &mut Driver) -> Result<Vec<Reply>, Error> {
        // The constructor may be unfinished, and `reset` too.
        let calls =
            |case: &RuleCase| [&[Call::NEW, Call::Reset], &self.asking(&case.board)[..]].concat();
        driver.call(&cases.iter().flat_map(calls).collect::<Vec<_>>())
    }
}

fn has_asked(trace: &Trace) -> bool {
    trace
        .outermost()
        .any(|call| call.method() == Some(Method::NumJumps))
}

/// The characters among these `tokens`, with `x` and `o`. Letters and digits come before signs, and
/// the first are those that the tokens of the `search` compare with.
pub(super) fn likely_first(tokens: &[&str], search: &[&str]) -> Vec<char> {
    let literal = |token: &str| token.strip_prefix('\'')?.strip_suffix('\'')?.parse().ok();
    let compared = search.windows(3).filter_map(|three| match *three {
        ["=" | "!", "=", token] | [token, "=" | "!", "="] => literal(token),
        _ => None,
    });
    let others = search
        .iter()
        .chain(tokens)
        .filter_map(|token| literal(token));
    let mut literals: Vec<char> = Vec::new();
    for literal in compared.chain(others).chain(['x', 'o']) {
        if !literals.contains(&literal) {
            literals.push(literal);
        }
    }
    let has_x = tokens.contains(&"'x'");
    literals.sort_by_key(|&literal| (!literal.is_alphanumeric(), !(has_x && literal == 'x')));
    literals.truncate(MOST_LITERALS);
    literals
}
