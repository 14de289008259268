//! What has been done to the checkers objects, in order.
//!
//! A board does not know that it is a copy. So objects are made again from this log, and not from
//! their pieces. The code of `api` and the learner's class both read it, each with a `LogReader`.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use super::statement::{Action, Question};
use super::step::{Object, Step, Work, steps_of};
use crate::checkers::Side;
use crate::session::{BoardName, Boards, Edit, Serial};
use crate::shell::Event;

/// At least this many of the latest steps are kept.
const STEPS_KEPT: usize = 1000;
/// Older steps are dropped about this many at a time.
const STEPS_BETWEEN_SNAPSHOTS: usize = 100;

/// The objects as they were at one position of the log. It stands in for all the earlier steps.
pub(crate) struct Snapshot {
    pub(super) position: usize,
    pub(super) fills: Vec<Step>,
    /// The objects that were made by copying.
    pub(super) copies: Vec<Object>,
}

/// A position in the log is the number of steps before it, counting those that are no longer kept.
pub(crate) struct ObjectLog {
    /// The objects before the first step that is kept.
    start: Rc<Snapshot>,
    steps: VecDeque<Step>,
    /// Each of these becomes the start in its turn.
    later_snapshots: VecDeque<Rc<Snapshot>>,
    /// Where the steps of the last command begin.
    pub(super) latest_position: usize,
    copies: HashSet<Serial>,
}

impl Default for ObjectLog {
    fn default() -> Self {
        Self {
            start: Rc::new(Snapshot {
                position: 0,
                fills: Step::fill_each(Work::FillIfDifferent, &Boards::default()).collect(),
                copies: Vec::new(),
            }),
            steps: VecDeque::new(),
            later_snapshots: VecDeque::new(),
            latest_position: 0,
            copies: HashSet::new(),
        }
    }
}

impl ObjectLog {
    /// Adds the steps of an event. The `boards` already have its change.
    pub(in crate::shell) fn record(&mut self, event: &Event, boards: &Boards) {
        let edits = match event {
            Event::Changed(change) => change.edits(),
            _ => &[],
        };
        // A long file is mostly these two edits, and is a tenth faster if they take a short cut.
        match *edits {
            [Edit::Add(side, at)] => self.record_call(Action::Add(side, at), boards),
            [Edit::ResetAll] if !boards.objects.are_several() => {
                self.record_call(Action::Reset, boards)
            }
            _ => self.record_any(event, boards),
        }
    }

    #[inline(always)]
    fn record_call(&mut self, action: Action<Object>, boards: &Boards) {
        self.latest_position = self.end();
        let step = Step::call(boards.objects.current(), action, boards);
        self.steps.push_back(step);
        self.end_command(boards);
    }

    #[inline(never)]
    fn record_any(&mut self, event: &Event, boards: &Boards) {
        if !event.changed_boards().has(BoardName::Checkers) {
            return;
        }
        self.latest_position = self.end();
        if let Some(binding) = event.binding() {
            let current = boards.objects.serial(boards.objects.current());
            match binding.original {
                Some(_) => self.copies.insert(current),
                None => self.copies.remove(&current),
            };
        }
        let first = self.steps.len();
        steps_of(event, boards, |step| self.steps.push_back(step));
        if let Event::Quiet(_) | Event::Outdated(_) = event {
            let added = self.steps.range_mut(first..);
            added.for_each(|step| step.is_quiet = true);
        }
        self.end_command(boards);
    }

    /// Adds a question about the current object. A class is asked only about the player's pieces.
    #[inline]
    pub(in crate::shell) fn record_question(&mut self, question: Question, boards: &Boards) {
        match question {
            Question::Jumps(at) | Question::Expect(at)
                if boards.checkers.get(at.row(), at.col()) != Some(Side::Own) =>
            {
                self.latest_position = self.end();
            }
            _ => self.record_call(Action::Ask(question), boards),
        }
    }

    fn end_command(&mut self, boards: &Boards) {
        if self.steps_since_a_snapshot() >= STEPS_BETWEEN_SNAPSHOTS {
            self.drop_old_steps(boards);
        }
    }

    #[cold]
    fn drop_old_steps(&mut self, boards: &Boards) {
        let snapshot = self.snapshot(boards);
        self.copies = snapshot.copies.iter().map(|copy| copy.serial).collect();
        self.later_snapshots.push_back(snapshot);
        let end = self.end();
        let is_old = |next: &mut Rc<Snapshot>| end - next.position >= STEPS_KEPT;
        while let Some(next) = self.later_snapshots.pop_front_if(is_old) {
            self.steps.drain(..next.position - self.start.position);
            self.start = next;
        }
    }

    /// Old steps are dropped only when this is 0. A reader that catches up then never misses one.
    pub(in crate::shell) fn steps_since_a_snapshot(&self) -> usize {
        self.end() - self.later_snapshots.back().unwrap_or(&self.start).position
    }

    /// The objects as they are now.
    pub(crate) fn snapshot(&self, boards: &Boards) -> Rc<Snapshot> {
        let is_copy = |id: &_| self.copies.contains(&boards.objects.serial(*id));
        let copies = boards.objects.ids().filter(is_copy);
        Rc::new(Snapshot {
            position: self.end(),
            fills: Step::fill_each(Work::FillIfDifferent, boards).collect(),
            copies: copies.map(|id| Object::at(id, boards)).collect(),
        })
    }

    pub(crate) fn start(&self) -> &Rc<Snapshot> {
        &self.start
    }

    pub(in crate::shell) fn end(&self) -> usize {
        self.start.position + self.steps.len()
    }

    /// Whether all the steps since this position are still kept.
    pub(super) fn reaches_back_to(&self, position: usize) -> bool {
        position >= self.start.position
    }

    /// The steps that are kept since this position, each with its own position.
    pub(super) fn since(&self, position: usize) -> impl Iterator<Item = (usize, &Step)> {
        let first = position.clamp(self.start.position, self.end());
        (first..).zip(self.steps.range(first - self.start.position..))
    }
}
