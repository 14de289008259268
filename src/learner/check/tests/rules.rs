//! The rule and the cause that a wrong search is told.

use super::checkers::*;
use super::*;
use crate::exercise::BUGS;
use crate::learner::rules::rule_cases;

#[test]
fn every_bug_in_every_order_fails_the_traps_and_is_told_its_own_rule() {
    for (bug, rule) in BUGS.iter().zip([2, 9, 8, 11, 10, 13, 12, 5, 6, 7]) {
        for report in swept(bug.programs()).map(check_buggy) {
            let text = text(&report);
            assert!(failed(&report).contains(&"known traps"), "{}", bug.name);
            assert!(
                text.contains(&format!("This case tests rule {rule}: ")),
                "{text}"
            );
            assert!(
                text.contains(&format!("a search that {}.", bug.effect)),
                "{text}"
            );
        }
    }
}

#[test]
fn any_two_bugs_together_are_told_the_first_rule_that_they_break() {
    for (index, bug) in BUGS.iter().enumerate() {
        for other in swept(BUGS[..index].iter()).flat_map(|other| other.programs().step_by(24)) {
            for program in bug.programs().skip(index).step_by(11) {
                let program = program.with_flaw_of(other);
                let mut cases = rule_cases().iter();
                let broken = cases.find(|case| program.answer(&case.board) != case.board.answer());
                assert!(text(&check_buggy(program)).contains(&broken.unwrap().rule.sentence()));
            }
        }
    }
}

#[test]
fn a_cause_that_does_not_fit_every_answer_is_not_named() {
    let report = check_checkers(|feed| printing(answering(feed, |case| case.answer().min(2))));
    assert!(!text(&report).contains("Its answers") && !text(&report).contains("reset"));
    assert!(text(&report).contains("The longest run is"));
}
