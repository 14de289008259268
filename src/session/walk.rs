//! Where `step` has got to.

use std::rc::Rc;

use crate::checkers::{Event, Recording};

/// A place in a recording of `num_jumps`: a call or a return.
#[derive(Clone)]
pub(crate) struct Walk {
    pub(crate) recording: Rc<Recording>,
    /// The index of the event.
    pub(crate) index: usize,
}

impl Walk {
    pub(super) fn new(recording: Recording) -> Self {
        Self {
            recording: Rc::new(recording),
            index: 0,
        }
    }

    /// The index of every call and return.
    pub(crate) fn stops(&self) -> impl Iterator<Item = usize> {
        let events = self.recording.events().enumerate();
        events.filter_map(|(i, event)| {
            matches!(event, Event::Call(_) | Event::Return(..)).then_some(i)
        })
    }

    pub(crate) fn next(&self) -> Option<Self> {
        let index = self.stops().find(|&stop| stop > self.index)?;
        Some(Self {
            index,
            ..self.clone()
        })
    }

    pub(crate) fn previous(&self) -> Option<Self> {
        let index = self.stops().take_while(|&stop| stop < self.index).last()?;
        Some(Self {
            index,
            ..self.clone()
        })
    }
}
