//! One entry of the log, and the entries that an event leads to.

use std::rc::Rc;

use super::statement::Action;
use crate::checkers::Board;
use crate::session::{Binding, Boards, Change, Edit, ObjectId, Serial};
use crate::shell::Event;

#[derive(Clone)]
pub(super) struct Object {
    pub(super) serial: Serial,
    pub(super) name: Rc<str>,
}

impl Object {
    pub(super) fn at(id: ObjectId, boards: &Boards) -> Self {
        Self {
            serial: boards.objects.serial(id),
            name: Rc::clone(boards.objects.name(id)),
        }
    }
}

pub(super) enum Work {
    Call(Action<Object>),
    /// Empties the object, and adds these pieces.
    Fill(Box<Board>),
    FillIfDifferent(Box<Board>),
}

pub(super) struct Step {
    pub(super) object: Object,
    pub(super) work: Work,
    /// Whether the step is left out unless the object has a variable already. So `board` is not
    /// declared until something needs it.
    pub(super) is_optional: bool,
    pub(super) is_quiet: bool,
}

/// [`Work::Fill`] or [`Work::FillIfDifferent`].
type Filling = fn(Box<Board>) -> Work;

impl Step {
    fn new(object: Object, work: Work) -> Self {
        Self {
            object,
            work,
            is_optional: false,
            is_quiet: false,
        }
    }

    pub(super) fn call(id: ObjectId, action: Action<Object>, boards: &Boards) -> Self {
        Self::new(Object::at(id, boards), Work::Call(action))
    }

    /// Gives the object the pieces that it has now.
    fn fill(id: ObjectId, filling: Filling, boards: &Boards) -> Self {
        let pieces = Box::new(boards.object(id).clone());
        Self::new(Object::at(id, boards), filling(pieces))
    }

    fn fill_if_in_use(id: ObjectId, filling: Filling, boards: &Boards) -> Self {
        Self {
            is_optional: id == ObjectId::FIRST && boards.object(id).pieces().next().is_none(),
            ..Self::fill(id, filling, boards)
        }
    }

    /// The current object comes last.
    pub(super) fn fill_each(filling: Filling, boards: &Boards) -> impl Iterator<Item = Self> {
        let current = boards.objects.current();
        let others = boards.objects.ids().filter(move |&id| id != current);
        let ids = others.chain([current]);
        ids.map(move |id| Self::fill_if_in_use(id, filling, boards))
    }
}

/// Calls `add` with each step of an event that changes the checkers objects. The `boards` already
/// have the change.
pub(super) fn steps_of(event: &Event, boards: &Boards, mut add: impl FnMut(Step)) {
    let current = boards.objects.current();
    let each_object = || Step::fill_each(Work::FillIfDifferent, boards);
    match event.unsilenced() {
        Event::Changed(change) => steps_of_change(change, boards, add),
        Event::Undone(change) | Event::Redone(change) => match change.edits() {
            [] | [Edit::ResetAll] => each_object().for_each(add),
            // The name stands for another object again, and that object is still there.
            [Edit::Declare(_)] => add(Step::fill_if_in_use(current, Work::FillIfDifferent, boards)),
            // No method takes any other edit back.
            _ => add(Step::fill(current, Work::Fill, boards)),
        },
        // The first line of code declares `board`, so the learner's class makes it here too.
        Event::ApiSwitched if matches!(event, Event::Quiet(_)) => {}
        Event::ApiSwitched => add(Step::fill(current, Work::FillIfDifferent, boards)),
        _ => each_object().for_each(add),
    }
}

fn steps_of_change(change: &Change, boards: &Boards, mut add: impl FnMut(Step)) {
    let current = boards.objects.current();
    let call = |action| Step::call(current, action, boards);
    for edit in change.edits() {
        match *edit {
            Edit::Declare(ref binding) if binding.is_zeroed => add(call(Action::DeclareZeroed)),
            Edit::Declare(ref binding) | Edit::Assign(ref binding) => {
                let original = original_of(binding, boards);
                // The original needs a variable, and it holds what the copy now holds.
                if let Some(original) = original.clone() {
                    let pieces = Box::new(boards.checkers.clone());
                    add(Step::new(original, Work::FillIfDifferent(pieces)));
                }
                add(call(match edit {
                    Edit::Declare(_) => Action::Declare(original),
                    _ => Action::Assign(original),
                }));
            }
            Edit::ResetAll => boards.objects.ids().for_each(|id| {
                add(Step {
                    is_optional: id == ObjectId::FIRST && id != current,
                    ..Step::call(id, Action::Reset, boards)
                })
            }),
            Edit::Reset(_) => add(call(Action::Reset)),
            Edit::Add(side, at) => add(call(Action::Add(side, at))),
            Edit::Remove(at) => add(call(Action::Remove(at))),
            Edit::Jump(to) => add(call(Action::Jump(to))),
            _ => add(Step::fill(current, Work::Fill, boards)),
        }
    }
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
