//! Dividing a lesson into steps, each of which ends by waiting for the learner.

use std::collections::VecDeque;

use super::choices::{self, Choices};
use super::goal::Task;
use super::line::{Commands, Entry, labelled};
use super::marking::{Accepted, AnswerKey};
use crate::text::joined;

const ANSWER_IS_NO_CHOICE: &str =
    "(This lesson's answer is none of its choices, so reply in words.)";
const NO_ANSWER: &str = "(warning: these choices have no `# Answer:` line after them.)";

pub(super) struct Step {
    /// Narration, and set-up that runs unseen.
    pub(super) lead: Vec<Entry>,
    pub(super) wait: Wait,
}

impl Step {
    /// The last sentence of the narration that ends in a question mark.
    pub(super) fn question(&self) -> String {
        let comments = self.lead.iter().map(|entry| match entry {
            Entry::Comment(comment) => comment.as_str(),
            _ => ".",
        });
        let narration = joined(comments, " ");
        let (before_mark, _) = narration.rsplit_once('?').unwrap_or_default();
        let ends = [". ", "? ", "! "].map(|end| before_mark.rfind(end));
        before_mark[ends.into_iter().flatten().max().unwrap_or(0)..].to_owned()
    }
}

pub(super) enum Wait {
    /// Waits for Enter, which runs the commands.
    Enter(Commands),
    /// Waits for a guess. The commands are hidden until then.
    Guess(AnswerKey, Option<Commands>),
    /// Waits for the learner's own commands to do the task.
    Task(Task),
    End,
}

/// The last step, and no other, is an [`End`](Wait::End).
pub(super) fn steps(mut entries: VecDeque<Entry>) -> Vec<Step> {
    // The last `expect` is found once, so that no task after it has to search to the end.
    let has_goal = |entry: &Entry| matches!(entry, Entry::Commands(commands) if !commands.expectations().is_empty());
    let after_last_goal = entries
        .iter()
        .rev()
        .take_while(|entry| !has_goal(entry))
        .count();
    let mut steps = Vec::new();
    loop {
        let mut lead = Vec::new();
        let wait = next_wait(&mut entries, &mut lead, after_last_goal);
        let is_last = matches!(wait, Wait::End);
        steps.push(Step { lead, wait });
        if is_last {
            return steps;
        }
    }
}

fn next_wait(entries: &mut VecDeque<Entry>, lead: &mut Vec<Entry>, after_last_goal: usize) -> Wait {
    let mut is_question = false;
    while let Some(entry) = entries.pop_front() {
        let comment = match entry {
            Entry::Commands(commands) if !commands.is_set_up() && is_question => {
                return Wait::Guess(AnswerKey::Expectation, Some(commands));
            }
            Entry::Commands(commands) if !commands.is_set_up() => return Wait::Enter(commands),
            Entry::Comment(comment) => comment,
            entry => {
                lead.push(entry);
                continue;
            }
        };
        let asks = comment.ends_with('?');
        let is_task = labelled(&comment, "Task:").is_some();
        let has_choices = labelled(&comment, "Choices:").is_some();
        let choices = choices::listed_in(&comment);
        lead.push(Entry::Comment(comment));
        is_question |= asks;
        if is_task
            && entries.len() > after_last_goal
            && let Some(task) = take_task(entries, lead)
        {
            return Wait::Task(task);
        }
        if has_choices {
            while entries
                .pop_front_if(|entry| matches!(entry, Entry::Blank))
                .is_some()
            {}
        }
        if (asks || has_choices)
            && let Some(key) = take_key(choices, entries, lead)
        {
            return Wait::Guess(key, take_answering_commands(entries, lead));
        } else if has_choices {
            lead.push(Entry::Comment(NO_ANSWER.to_owned()));
        }
    }
    Wait::End
}

/// Takes the `Answer:` line after a question, or after the `texts` of its choices.
fn take_key(
    texts: Option<Vec<String>>,
    entries: &mut VecDeque<Entry>,
    lead: &mut Vec<Entry>,
) -> Option<AnswerKey> {
    let Entry::Comment(comment) = entries.front()? else {
        return None;
    };
    let answer = labelled(comment, "Answer:")?.to_owned();
    entries.pop_front();
    let Some(texts) = texts else {
        return Some(AnswerKey::Text(Accepted::new(&answer)));
    };
    Some(match Choices::new(texts, &answer) {
        Some(choices) => AnswerKey::Choice(choices),
        None => {
            lead.push(Entry::Comment(ANSWER_IS_NO_CHOICE.to_owned()));
            AnswerKey::Text(Accepted::new(&answer))
        }
    })
}

/// Takes everything up to the next line with an `expect`, if there is one. The comments before the
/// first command still describe the task.
fn take_task(entries: &mut VecDeque<Entry>, lead: &mut Vec<Entry>) -> Option<Task> {
    let (last, goal) = entries
        .iter()
        .enumerate()
        .find_map(|(index, entry)| match entry {
            Entry::Commands(goal) if !goal.expectations().is_empty() => Some((index, goal.clone())),
            _ => None,
        })?;
    let first_line = lead.len() - 1;
    let mut solution = entries.drain(..=last).peekable();
    lead.extend(std::iter::from_fn(|| {
        solution.next_if(|entry| !matches!(entry, Entry::Commands(_)))
    }));
    let lines = lead[first_line..].iter().filter_map(|entry| match entry {
        Entry::Comment(line) => Some(line.trim()),
        _ => None,
    });
    Some(Task {
        words: lines.collect::<Vec<_>>().join(" "),
        solution: solution.collect(),
        expectations: goal.expectations(),
        is_exact: goal.is_exact(),
    })
}

/// Takes the commands that show the answer to a marked question. If narration comes first, there
/// are none. That narration could give the answer away, so it belongs to the next step.
fn take_answering_commands(
    entries: &mut VecDeque<Entry>,
    lead: &mut Vec<Entry>,
) -> Option<Commands> {
    loop {
        match entries.pop_front_if(|entry| !matches!(entry, Entry::Comment(_)))? {
            Entry::Commands(commands) if !commands.is_set_up() => return Some(commands),
            entry => lead.push(entry),
        }
    }
}
