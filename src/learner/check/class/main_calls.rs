//! When the class is right and the program is not: the calls that its `main` made.

use crate::checkers::Board;
use crate::learner::check::examine::Attempt;
use crate::learner::check::exercises::checkers::Checkers;
use crate::learner::check::report::Explanation;
use crate::learner::check::trial::Trial;
use crate::learner::class::trace::{Trace, TracedCall, Tracer};
use crate::learner::class::{Basis, Call, Class, Letters, Method};
use crate::learner::program::Error;

/// How many calls fit beside the input.
const SHOWN: usize = 10;
const OTHER_OBJECT: &str =
    "A call that is marked [other] is on another object than the next numJumps, such as a copy.";

pub(in crate::learner::check) struct MainCalls<'a> {
    pub(in crate::learner::check) class: &'a Class,
    pub(in crate::learner::check) letters: Letters,
}

impl MainCalls<'_> {
    /// Adds the calls to the explanation of a failure, and what they show.
    pub(in crate::learner::check) fn add_to(
        &self,
        explanation: &mut Explanation,
        failure: &Attempt<Checkers>,
        tracer: &mut Tracer,
    ) -> Result<(), Error> {
        let mut is_in_main = true;
        let mut trace = Trace::default();
        if failure.judgement.wrong.is_some() {
            trace = tracer.run_main(&failure.trial.input(), |_| false)?;
        }
        let mut calls: Vec<_> = trace.outermost().collect();
        calls.retain(|call| call.method().is_some_and(|method| method != Method::Print));
        // An array of boards is constructed one by one.
        calls.dedup_by(|a, b| a.method() == Some(Method::Constructor) && b.method() == a.method());

        let asked = || {
            calls
                .iter()
                .filter(|call| call.method() == Some(Method::NumJumps))
        };
        let is_on_another = |index: usize| {
            let next_asked = calls[index..]
                .iter()
                .find(|call| call.method() == Some(Method::NumJumps));
            next_asked.is_some_and(|asked| calls[index].is_on_another_object_than(asked))
        };
        let elsewhere: Vec<_> = (0..calls.len()).map(is_on_another).collect();
        let right = failure.trial.right_answers();
        let mut shown_to = calls.len();
        if asked()
            .map(|call| call.result)
            .eq(right.iter().copied().map(Some))
        {
            explanation
                .findings
                .push("Your main got the right answers from numJumps.".into());
        } else if asked().next().is_none() && !self.can_see(&trace) {
            calls.clear();
        } else if let Some((at, wanted)) = self.first_difference(&calls, &failure.trial.0) {
            shown_to = calls.len().min(at + 2);
            let finding = match (calls.get(at), wanted) {
                (Some(made), Some(wanted)) => {
                    format!("Your main calls {made} in place of {wanted}.")
                }
                (Some(made), None) => format!("Your main calls {made} after the last case."),
                (None, wanted) => {
                    let next = wanted.unwrap_or(Call::Reset);
                    format!("gridsh saw no more calls from your main. The next should be {next}.")
                }
            };
            explanation.gist.clone_from(&finding);
            explanation.findings.push(finding);
        } else if !elsewhere.contains(&true) {
            let finding = "gridsh saw the calls that it expected from your main, and then a wrong answer or none from numJumps.";
            explanation.findings.push(finding.into());
            // Every method has passed its group, so no run has shown where the fault is.
            is_in_main = false;
        }

        let mut lines = String::new();
        let shown = calls.iter().zip(elsewhere).take(shown_to);
        for (call, is_on_another) in shown.skip(shown_to.saturating_sub(SHOWN)) {
            lines += &format!("{call}{}\n", if is_on_another { " [other]" } else { "" });
        }
        if lines.contains("[other]") {
            explanation.findings.push(OTHER_OBJECT.into());
        }
        if !lines.is_empty() {
            let title = if shown_to > SHOWN {
                "some of main's calls"
            } else {
                "main's calls"
            };
            explanation.pictures = vec![(title, lines)];
        }
        if self.letters.basis == Basis::UnlikeMain {
            explanation.set_next(&["main", "numJumps"], "input");
        } else if is_in_main {
            explanation.set_next(&["main"], "input");
        }
        Ok(())
    }

    /// Whether the traced build reports calls at all.
    fn can_see(&self, trace: &Trace) -> bool {
        !trace.calls.is_empty() && self.class.has_body(Method::NumJumps)
    }

    /// The index of the first call that a right `main` would not make, and the call that it would.
    /// The pieces of a case may come in any order, and a new object does as well as `reset`.
    fn first_difference(
        &self,
        calls: &[&TracedCall],
        cases: &[Board],
    ) -> Option<(usize, Option<Call>)> {
        let is_emptying = |at: usize| {
            calls.get(at).is_some_and(|call| {
                matches!(call.method(), Some(Method::Constructor | Method::Reset))
            })
        };
        let mut at = 0;
        for (number, case) in cases.iter().enumerate() {
            // A constructor that the compiler has written reports nothing.
            if number > 0 && !is_emptying(at) && self.class.has_body(Method::Constructor) {
                return Some((at, Some(Call::Reset)));
            }
            while is_emptying(at) {
                at += 1;
            }
            let mut wanted = self.letters.asking(case);
            while let Some(&next) = wanted.first() {
                let made = calls.get(at).and_then(|call| call.as_call());
                match wanted.iter().position(|&call| Some(call) == made) {
                    Some(place) if place == 0 || place + 1 < wanted.len() => wanted.remove(place),
                    _ => return Some((at, Some(next))),
                };
                at += 1;
            }
        }
        (at..calls.len())
            .find(|&at| !is_emptying(at))
            .map(|at| (at, None))
    }
}
