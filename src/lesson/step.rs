//! Dividing a lesson into steps, each of which ends by waiting for the learner.

use std::collections::VecDeque;

use super::line::{Commands, Entry};
use super::marking::Accepted;

pub(super) struct Step {
    /// Narration, and set-up that runs unseen.
    pub(super) lead: Vec<Entry>,
    pub(super) wait: Wait,
}

pub(super) enum Wait {
    /// For Enter, which runs the commands.
    Enter(Commands),
    /// For a guess, until which the commands are hidden.
    Guess(Accepted, Option<Commands>),
    /// For the learner's own commands to make the `goal` hold.
    Task {
        solution: Vec<Entry>,
        goal: Commands,
    },
    End,
}

/// The last step, and no other, is an [`End`](Wait::End).
pub(super) fn steps(mut entries: VecDeque<Entry>) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        let mut lead = Vec::new();
        let wait = next_wait(&mut entries, &mut lead);
        let is_last = matches!(wait, Wait::End);
        steps.push(Step { lead, wait });
        if is_last {
            return steps;
        }
    }
}

fn next_wait(entries: &mut VecDeque<Entry>, lead: &mut Vec<Entry>) -> Wait {
    let mut is_question = false;
    while let Some(entry) = entries.pop_front() {
        let comment = match entry {
            Entry::Commands(commands) if !commands.is_set_up() && is_question => {
                return Wait::Guess(Accepted::default(), Some(commands));
            }
            Entry::Commands(commands) if !commands.is_set_up() => return Wait::Enter(commands),
            Entry::Comment(comment) => comment,
            entry => {
                lead.push(entry);
                continue;
            }
        };
        let (asks, is_task) = (
            comment.ends_with('?'),
            labelled(&comment, "Task:").is_some(),
        );
        lead.push(Entry::Comment(comment));
        is_question |= asks;
        if is_task && let Some(task) = take_task(entries, lead) {
            return task;
        }
        if asks
            && let Some(Entry::Comment(next)) = entries.front()
            && let Some(list) = labelled(next, "Answer:")
        {
            let accepted = Accepted::new(list);
            entries.pop_front();
            return Wait::Guess(accepted, take_answering_commands(entries, lead));
        }
    }
    Wait::End
}

fn labelled<'a>(comment: &'a str, label: &str) -> Option<&'a str> {
    let (start, rest) = comment.trim_start().split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then_some(rest)
}

/// Takes everything up to the next line with an `expect`, if there is one. The comments before the
/// first command still describe the task.
fn take_task(entries: &mut VecDeque<Entry>, lead: &mut Vec<Entry>) -> Option<Wait> {
    let (last, goal) = entries
        .iter()
        .enumerate()
        .find_map(|(index, entry)| match entry {
            Entry::Commands(commands) => Some((index, commands.expectations()?)),
            _ => None,
        })?;
    let mut solution = entries.drain(..=last).peekable();
    lead.extend(std::iter::from_fn(|| {
        solution.next_if(|entry| !matches!(entry, Entry::Commands(_)))
    }));
    Some(Wait::Task {
        solution: solution.collect(),
        goal,
    })
}

/// The commands that show the answer to a marked question, unless narration comes first: that
/// could give the answer away, so it belongs to the next step.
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
