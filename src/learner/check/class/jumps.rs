//! The group about `numJumps`.

use super::call_log::CallLog;
use super::{ClassFault, ClassMarker, Tested, touches_the_edge};
use crate::checkers::Board;
use crate::learner::check::exercises::diagnosis::{commands_to_reproduce, longest_run};
use crate::learner::check::trial::NoteKind;
use crate::learner::class::{Call, CallFailure, Method};
use crate::learner::program::Error;
use crate::learner::rules::{Rule, RuleCase, rule_cases};

impl ClassMarker<'_> {
    /// Tries the rules in order, and then every position that the whole program gets.
    pub(super) fn num_jumps(&mut self) -> Tested {
        // An earlier hang was for another position, so it says nothing about the first rules.
        self.stuck.remove(&Method::NumJumps);
        let rules = rule_cases().iter().map(|case| (&case.board, Some(case)));
        // Fewer pieces are easier to study.
        let mut others: Vec<_> = self.positions.iter().map(|board| (board, None)).collect();
        others.sort_by_key(|(board, _)| board.pieces().count());
        for (board, case) in rules.chain(others) {
            if let Some(log) = self.wrong_log(board)? {
                return self.fault_at(board, case, Some(log).filter(|log| log.failed().is_some()));
            }
        }
        Ok(None)
    }

    /// The calls for this position, unless the answer is right or the position is refused.
    fn wrong_log(&mut self, board: &Board) -> Result<Option<CallLog>, Error> {
        if touches_the_edge(board) && !self.takes_the_edge {
            return Ok(None);
        }
        let log = self.ask(board)?;
        let is_right = log.answer() == Some(board.answer().into());
        if !touches_the_edge(board) {
            self.habits.learn_words(&log.as_run());
        } else if !is_right && self.is_refusal(&log) {
            return Ok(None);
        }
        Ok((!is_right).then_some(log))
    }

    /// Asks `numJumps` about the king. It does without `print`, if that is unfinished.
    fn ask(&mut self, board: &Board) -> Result<CallLog, Error> {
        let calls = self.letters.asking(board);
        let (adds, ask) = calls.split_at(calls.len() - 1);
        let log = self.on_new_board(&[adds, &[Call::Print], ask, &[Call::Print]].concat())?;
        if log
            .0
            .iter()
            .any(|reply| reply.call == Call::Print && reply.result.is_err())
        {
            return self.on_new_board(&calls);
        }
        if log.answer().is_some() && log.prints().any(|print| print != log.print()) {
            let text = "Your print() shows something else after numJumps than before it.";
            self.note(NoteKind::ChangedBoard, text.into(), &log);
        }
        Ok(log)
    }

    /// The fault for a position that has gone wrong. `failed` is its log, if a call did not return.
    fn fault_at(
        &mut self,
        board: &Board,
        case: Option<&RuleCase>,
        failed: Option<CallLog>,
    ) -> Tested {
        // A new process has no global or static variable left from the earlier cases.
        self.driver = self.driver.another();
        let log = failed.map_or_else(|| self.ask(board), Ok)?;
        let right = i64::from(board.answer());
        let mut fault = match (log.answer(), log.failed()) {
            (Some(theirs), _) if theirs == right => {
                let heading = "Your numJumps is right for this position in a new process, but it was wrong after other boards had been used.";
                let fault = ClassFault::new(&[Method::NumJumps], "something is left over", heading);
                let question = "Does a global or static variable keep something between calls?";
                return Ok(Some(fault.showing("calls", &log.calls()).finding(question)));
            }
            // With a method missing, numJumps has not been given this position at all.
            (Some(_), Some(_)) => return Ok(log.fault()),
            (Some(theirs), None) => {
                let heading =
                    format!("Your numJumps returns {theirs} here, but the answer is {right}.");
                let mut fault = ClassFault::new(&[Method::NumJumps], "a wrong answer", &heading);
                fault.bad_index = log.bad_index();
                fault.explanation.advice.push(longest_run(board));
                fault.explanation.evidence.extend(log.last_message());
                match log.prints().next().filter(|print| !print.trim().is_empty()) {
                    Some(print) => fault
                        .showing("calls", &log.calls())
                        .showing("your print()", print),
                    None => fault
                        .showing("calls", &log.calls())
                        .showing("position", &board.to_string()),
                }
            }
            (None, failed) => {
                let is_in_jumps = failed.is_some_and(|reply| {
                    reply.call.method() == Method::NumJumps
                        && matches!(reply.result, Err(CallFailure::Ended(_)))
                });
                match log.fault() {
                    Some(fault) if is_in_jumps => fault,
                    other => return Ok(other),
                }
            }
        };
        // Trying fewer pieces after a hang would take too long, so a hang keeps its rule.
        let rule = match case {
            Some(case) if log.answer().is_some() && self.is_wrong_with_fewer_pieces(case)? => None,
            case => case.map(|case| case.rule),
        };
        if let Some(rule) = rule {
            fault.explanation.findings.push(rule.sentence());
            if log.answer().is_some() {
                fault.explanation.gist = rule.sentence();
            }
        }
        fault.explanation.case = Some(commands_to_reproduce(board));
        fault.lesson = rule.map_or("recursion", Rule::lesson);
        fault.position = Some(board.clone());
        Ok(Some(fault))
    }

    /// Whether a new process is also wrong for this case with a piece left out.
    fn is_wrong_with_fewer_pieces(&self, case: &RuleCase) -> Result<bool, Error> {
        for smaller in case.simpler() {
            let calls = [&self.new[..], &self.letters.asking(&smaller)].concat();
            let answer = self.driver.fresh_answer(&calls)?;
            if answer.is_some_and(|answer| answer != i64::from(smaller.answer())) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Looks for a cause outside `numJumps`, and otherwise at its calls.
    pub(super) fn look_into_jumps(
        &mut self,
        fault: &mut ClassFault,
        board: &Board,
    ) -> Result<(), Error> {
        if let Some((suspects, cause)) = self.disagreement()? {
            fault.suspects = suspects.into();
            fault.lesson = "board";
            fault.explanation.gist.clone_from(&cause);
            fault.explanation.findings = vec![cause];
            fault.explanation.advice.clear();
            return Ok(());
        }
        let Some(traced) = self.tracer.trace(board, self.letters)? else {
            return Ok(());
        };
        // With an unset variable, the traced build may answer something else than the marked one.
        if traced.reply.answer() == self.ask(board)?.answer() {
            fault.explanation.findings.extend(traced.findings);
        }
        fault.explanation.can_be_traced = true;
        Ok(())
    }
}
