//! Finding the innermost call that is wrong.
//!
//! A chain of calls is a route of the king, so the position and the right result are known at each
//! call. The fault is in a call whose result is wrong, though the calls that it made were right.

use super::{Step, Trace, Traced, TracedCall, Tracer};
use crate::checkers::Board;
use crate::learner::class::Method;
use crate::learner::program::Error;
use crate::learner::rules::rule_cases;

const RIGHT_ALONE: &str = "A new object with that position gets it right, so look at what the \
                           calls before it left on the board or in a variable.";

/// Which call counts a jump.
#[derive(PartialEq)]
enum Counting {
    /// The call that makes the jump. A call that finds no jump returns 0.
    AsUsual,
    /// The call that the jump leads to, so the right results of inner calls are not known.
    InTheCallee,
    Unknown,
}

impl Tracer {
    pub(super) fn diagnose(&self, traced: &mut Traced, board: &Board) -> Result<(), Error> {
        let trace = &traced.trace;
        let Some(answer) = trace.calls[0].result else {
            let (index, finding) = unfinished(trace);
            traced.wrong = Some((index, None));
            traced.findings.push(finding);
            return Ok(());
        };
        if answer == right_result(board) {
            return Ok(());
        }
        let counting = self.counting()?;
        let mut wrong = 0;
        let mut position = board.clone();
        let mut is_right_alone = false;
        while let Some((index, after)) = first_wrong_callee(trace, wrong, &position) {
            // If it may count in another way, a call is wrong only if a new object agrees with it.
            let alone = self.object.fresh_answer(&self.asking(&after))?;
            if counting != Counting::AsUsual && alone != trace.calls[index].result {
                break;
            }
            is_right_alone = alone == Some(right_result(&after));
            wrong = index;
            position = after;
        }
        let is_recursive = trace.calls.len() > 1
            || counting != Counting::Unknown
            || self.object.class.calls(Method::NumJumps, Method::NumJumps);
        let call = &trace.calls[wrong];
        let finding = match kind_of_fault(trace, wrong, &position) {
            _ if !is_recursive => {
                format!("{call} never calls numJumps again, so there are no inner calls to check.")
            }
            Some(kind) if counting != Counting::InTheCallee => {
                format!("It first goes wrong in {call}. {kind}")
            }
            _ => format!("{call} is wrong, but gridsh cannot tell which call is the cause."),
        };
        traced.wrong = Some((wrong, Some(right_result(&position))));
        traced.findings.push(finding);
        let spoiler = trace.steps.iter().find_map(|step| match step {
            Step::Returned(index) => Some(&trace.calls[*index]).filter(|it| it.has_changed_board),
            _ => None,
        });
        traced.findings.extend(match spoiler {
            Some(call) => Some(format!(
                "When {call} returns, the board is not as it was. That can spoil the calls after it."
            )),
            None => is_right_alone.then(|| RIGHT_ALONE.to_owned()),
        });
        Ok(())
    }

    /// Tries one jump in each direction, until the answer is right.
    fn counting(&self) -> Result<Counting, Error> {
        for case in rule_cases().iter().filter(|case| case.rule.number == 2) {
            let replies = self.object.another().call(&self.asking(&case.board))?;
            let Some(reply) = replies.last().filter(|it| it.result.is_ok()) else {
                break;
            };
            let trace = Trace::read(&reply.printed);
            let mut callees = trace.made_by(0).into_iter().map(|(_, it)| it);
            match callees.find(|it| after_jump(&case.board, it).is_some()) {
                Some(_) if reply.answer() != Some(1) => {}
                Some(landing) if landing.result == Some(0) => return Ok(Counting::AsUsual),
                Some(_) => return Ok(Counting::InTheCallee),
                None => {}
            }
        }
        Ok(Counting::Unknown)
    }
}

fn right_result(position: &Board) -> i64 {
    position.answer().into()
}

/// The position in which `callee` is called, if the king can jump to its square.
fn after_jump(position: &Board, callee: &TracedCall) -> Option<Board> {
    let to = callee.square()?;
    let mut after = position.clone();
    after.jump(to.row(), to.col()).ok().map(|_| after)
}

fn first_wrong_callee(trace: &Trace, caller: usize, position: &Board) -> Option<(usize, Board)> {
    trace
        .made_by(caller)
        .into_iter()
        .find_map(|(index, callee)| {
            let after = after_jump(position, callee)?;
            (callee.result != Some(right_result(&after))).then_some((index, after))
        })
}

/// What the wrong call did, if that accounts for its result.
fn kind_of_fault(trace: &Trace, wrong: usize, position: &Board) -> Option<String> {
    if first_wrong_callee(trace, wrong, position).is_some() {
        return None;
    }
    let result = trace.calls[wrong].result?;
    let callees = trace.made_by(wrong).into_iter().map(|(_, it)| it);
    let (legal, illegal): (Vec<_>, Vec<_>) =
        callees.partition(|it| after_jump(position, it).is_some());
    let run_through = |callee: &&TracedCall| callee.result.map(|onward| onward + 1);
    let best_legal = legal.iter().filter_map(run_through).max().unwrap_or(0);
    let is_on_the_same_square = |it: &TracedCall| it.place == trace.calls[wrong].place;
    if legal.is_empty() && illegal.iter().any(|it| is_on_the_same_square(it)) {
        let words = "It calls numJumps with the same square again, and never with a square where the king lands.";
        return Some(words.into());
    }
    if let Some(callee) = illegal.iter().find(|it| run_through(it) == Some(result))
        && result > right_result(position)
        && !is_on_the_same_square(callee)
    {
        let (row, col) = callee.place;
        return Some(format!(
            "It follows a jump to ({row}, {col}), which is not legal."
        ));
    }
    let (row, col) = position.king()?;
    let best = position.best_route(row, col).ok()?.first().copied();
    match best {
        Some(jump) if best_legal < right_result(position) => (result == best_legal).then(|| {
            format!(
                "It never tries the legal jump over {} to {}.",
                jump.over, jump.to
            )
        }),
        _ if !illegal.is_empty() => None,
        None => Some("The king has no jump there, so it should return 0.".into()),
        Some(_) => Some(
            "The calls that it made were right, so look at how it combines their results.".into(),
        ),
    }
}

/// For a trace that never returned: the call to show, and a sentence about it.
fn unfinished(trace: &Trace) -> (usize, String) {
    let calls = trace.calls.iter().enumerate();
    let open = Vec::from_iter(calls.filter(|(_, it)| it.result.is_none()));
    let (last, innermost) = open[open.len() - 1];
    if !trace.was_stopped {
        return (
            last,
            format!("The last call that was running is {innermost}."),
        );
    }
    // A right route may come back to a square, but never this often.
    let repeated = open.iter().find_map(|(_, call)| {
        let same = Vec::from_iter(open.iter().filter(|(_, it)| it.place == call.place));
        (same.len() > 3).then(|| *same[1])
    });
    let stop = format!(
        "gridsh stopped it after {} calls, of which {} had not returned.",
        trace.calls.len(),
        open.len()
    );
    match repeated {
        Some((index, call)) => (index, format!("{call} is called again and again. {stop}")),
        None => (0, stop),
    }
}
