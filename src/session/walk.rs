//! Where `step` has got to.

use std::rc::Rc;

use crate::checkers::{Picture, Recording, SearchEvent};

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
            matches!(event, SearchEvent::Call(_) | SearchEvent::Return(..)).then_some(i)
        })
    }

    /// The board as the running call sees it.
    pub(crate) fn picture(&self) -> Picture {
        let king = match self.recording.events().nth(self.index) {
            Some(SearchEvent::Call(at) | SearchEvent::Return(at, _)) => at,
            _ => self.recording.start(),
        };
        self.recording.picture_at(self.index, king)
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
