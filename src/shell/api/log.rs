//! What has been done to the checkers objects, in order.
//!
//! A board does not know that it is a copy. So objects are made again from this log, and not from
//! their pieces. The code of `api` and the learner's class both read it, each with a `Program`.

use std::collections::HashMap;

use super::statement::Action;
use crate::checkers::{Board, Side, Square};
use crate::session::{Binding, BoardName, Boards, Change, Edit, ObjectId, Serial};
use crate::shell::Event;

/// After this many steps, the log starts again from the pieces that the objects hold.
const MOST_STEPS: usize = 1000;

#[derive(Clone)]
pub(super) struct Object {
    pub(super) serial: Serial,
    pub(super) name: String,
}

impl Object {
    pub(super) fn at(id: ObjectId, boards: &Boards) -> Self {
        Self {
            serial: boards.objects.serial(id),
            name: boards.objects.name(id).to_owned(),
        }
    }
}

#[derive(Clone)]
pub(super) enum Work {
    Call(Action<Object>),
    /// Empties the object, and adds all its pieces.
    Fill,
    FillIfDifferent,
}

pub(super) struct Step {
    pub(super) object: Object,
    pub(super) work: Work,
    /// What the object holds when the whole command has run.
    pub(super) pieces: Board,
    /// Whether the step is left out unless the object has a variable already. So `board` is not
    /// declared until something needs it.
    pub(super) is_optional: bool,
    pub(super) is_quiet: bool,
}

impl Step {
    pub(super) fn new(id: ObjectId, work: Work, boards: &Boards) -> Self {
        Self {
            object: Object::at(id, boards),
            work,
            pieces: boards.object(id).clone(),
            is_optional: false,
            is_quiet: false,
        }
    }

    /// The same work for each object. The current object comes last.
    pub(super) fn for_each_object(work: &Work, boards: &Boards) -> Vec<Self> {
        let mut ids: Vec<_> = boards.objects.ids().collect();
        ids.sort_by_key(|&id| id == boards.objects.current());
        let step = |id| Self::if_in_use(id, work.clone(), boards);
        ids.into_iter().map(step).collect()
    }

    fn if_in_use(id: ObjectId, work: Work, boards: &Boards) -> Self {
        Self {
            is_optional: id == ObjectId::FIRST && boards.object(id).pieces().next().is_none(),
            ..Self::new(id, work, boards)
        }
    }
}

/// A position in the log is the number of steps before it, counting those that are no longer kept.
pub(crate) struct ObjectLog {
    /// The steps that build the objects as they were at `start_position`.
    start: Vec<Step>,
    start_position: usize,
    /// The steps since the start, and those since the start before it for a reader that is late.
    steps: Vec<Step>,
    first_position: usize,
    /// Where the steps of the last command begin.
    pub(super) latest_position: usize,
    /// For each object that is a copy, the position at which it was copied.
    copies: HashMap<Serial, usize>,
    /// A full log that nobody reads takes no more steps, which keeps a long file fast.
    is_paused: bool,
}

impl Default for ObjectLog {
    fn default() -> Self {
        Self {
            start: Step::for_each_object(&Work::FillIfDifferent, &Boards::default()),
            start_position: 0,
            steps: Vec::new(),
            first_position: 0,
            latest_position: 0,
            copies: HashMap::new(),
            is_paused: false,
        }
    }
}

impl ObjectLog {
    /// Adds the steps of an event. The `boards` already have its change.
    #[inline]
    pub(in crate::shell) fn record(&mut self, event: &Event, boards: &Boards, is_read: bool) {
        if !self.is_paused || is_read || event.binding().is_some() {
            self.add_event(event, boards, is_read);
        }
    }

    #[inline(never)]
    fn add_event(&mut self, event: &Event, boards: &Boards, is_read: bool) {
        let mut steps = steps_of(event, boards);
        if self.is_paused {
            self.is_paused = false;
            self.start_again(boards);
            // The start has the event's change already, but a copy must be made by copying.
            match event.binding() {
                Some(_) => self.start.truncate(self.start.len() - 1),
                None => steps.clear(),
            }
        }
        if !event.changed_boards().has(BoardName::Checkers) {
            return;
        }
        self.latest_position = self.end();
        let current = boards.objects.serial(boards.objects.current());
        match event.binding().map(|binding| &binding.original) {
            Some(Some(_)) => drop(self.copies.insert(current, self.end())),
            Some(None) => drop(self.copies.remove(&current)),
            None => {}
        }
        let is_quiet = matches!(event, Event::Quiet(_) | Event::Outdated(_));
        let steps = steps.into_iter().map(|step| Step { is_quiet, ..step });
        self.add(steps, boards, is_read);
    }

    /// Adds a question about the current object. A class is asked only about the player's pieces.
    pub(in crate::shell) fn record_question(&mut self, at: Square, boards: &Boards, is_read: bool) {
        if !self.is_paused && boards.checkers.get(at.row(), at.col()) == Some(Side::Own) {
            let step = Step::new(
                boards.objects.current(),
                Work::Call(Action::Ask(at)),
                boards,
            );
            self.add([step], boards, is_read);
        }
    }

    fn add(&mut self, steps: impl IntoIterator<Item = Step>, boards: &Boards, is_read: bool) {
        self.steps.extend(steps);
        if self.end() - self.start_position <= MOST_STEPS {
            return;
        }
        if is_read {
            self.start_again(boards);
        } else {
            // The gap tells each reader that it has missed some steps.
            self.first_position = self.end() + 1;
            self.start_position = self.first_position;
            self.steps.clear();
            self.is_paused = true;
        }
    }

    fn start_again(&mut self, boards: &Boards) {
        self.steps
            .drain(..self.start_position - self.first_position);
        self.first_position = self.start_position;
        self.start_position = self.end();
        self.start = Step::for_each_object(&Work::FillIfDifferent, boards);
        let serials = boards.objects.ids().map(|id| boards.objects.serial(id));
        self.copies = serials
            .filter_map(|serial| self.copies.remove_entry(&serial))
            .collect();
    }

    pub(super) fn end(&self) -> usize {
        self.first_position + self.steps.len()
    }

    /// The steps that build the objects from nothing, and the position at which they leave them.
    pub(super) fn start(&self) -> (&[Step], usize) {
        (&self.start, self.start_position)
    }

    /// `None` if some of the steps since this position are no longer kept.
    pub(super) fn since(&self, position: usize) -> Option<&[Step]> {
        self.steps.get(position.checked_sub(self.first_position)?..)
    }

    pub(super) fn was_copied_before(&self, position: usize, object: Serial) -> bool {
        self.copies
            .get(&object)
            .is_some_and(|&copied| copied < position)
    }
}

fn steps_of(event: &Event, boards: &Boards) -> Vec<Step> {
    if !event.changed_boards().has(BoardName::Checkers) {
        return Vec::new();
    }
    let current = boards.objects.current();
    match event.unsilenced() {
        Event::Changed(change) => steps_of_change(change, boards),
        Event::Undone(change) | Event::Redone(change) => match change.edits() {
            [] | [Edit::ResetAll] => Step::for_each_object(&Work::FillIfDifferent, boards),
            // The name stands for another object again, and that object is still there.
            [Edit::Declare(_)] => vec![Step::if_in_use(current, Work::FillIfDifferent, boards)],
            // No method takes any other edit back.
            _ => vec![Step::new(current, Work::Fill, boards)],
        },
        // The first line of code declares `board`, so the learner's class makes it here too.
        Event::ApiSwitched if matches!(event, Event::Quiet(_)) => Vec::new(),
        Event::ApiSwitched => vec![Step::new(current, Work::FillIfDifferent, boards)],
        _ => Step::for_each_object(&Work::FillIfDifferent, boards),
    }
}

fn steps_of_change(change: &Change, boards: &Boards) -> Vec<Step> {
    let current = boards.objects.current();
    if let [Edit::ResetAll] = change.edits() {
        let step = |id| Step {
            is_optional: id == ObjectId::FIRST && id != current,
            ..Step::new(id, Work::Call(Action::Reset), boards)
        };
        return boards.objects.ids().map(step).collect();
    }
    let work = |edit: &Edit| match *edit {
        Edit::Declare(ref binding) => Work::Call(Action::Declare(original_of(binding, boards))),
        Edit::Assign(ref binding) => Work::Call(Action::Assign(original_of(binding, boards))),
        Edit::Reset(_) => Work::Call(Action::Reset),
        Edit::Add(side, at) => Work::Call(Action::Add(side, at)),
        Edit::Remove(at) => Work::Call(Action::Remove(at)),
        Edit::Jump(to) => Work::Call(Action::Jump(to)),
        _ => Work::Fill,
    };
    let step = |edit| Step::new(current, work(edit), boards);
    change.edits().iter().map(step).collect()
}

fn original_of(binding: &Binding, boards: &Boards) -> Option<Object> {
    let name = binding.original.as_ref()?;
    let mut original = Object::at(boards.objects.find(name)?, boards);
    // After `Board b = b`, the name no longer stands for the object that was copied.
    if *name == binding.name {
        original.serial = binding.earlier?.serial;
    }
    Some(original)
}
