//! The rule that a failed command changes nothing, and that any other can be undone.

use std::fmt::Display;
use std::{io, mem};

use super::{BoardName, Patch, Session, State, Way};
use crate::shell::Stop;
use crate::shell::command::Reply;

/// What a command has done to the boards.
pub(super) enum Effect {
    /// Holds the way back.
    Changed(Patch),
    Travelled(Way),
}

impl Session {
    /// Runs `work`, then takes back whatever it did.
    pub(in crate::shell) fn dry_run(&mut self, work: impl FnOnce(&mut Self) -> Reply) -> Reply {
        let (view, tally) = (self.state.view.clone(), self.state.tally.clone());
        let was_dry_run = mem::replace(&mut self.is_dry_run, true);
        let reply = work(self);
        self.take_back_effect();
        (self.state.view, self.state.tally, self.is_dry_run) = (view, tally, was_dry_run);
        reply
    }

    /// Runs `work`, and takes back what it did if it fails.
    pub(super) fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Reply) -> Result<(), Stop> {
        let view = self.state.view.clone();
        match work(self) {
            Ok(_) => {
                if let Some(Effect::Changed(undo)) = self.effect.take() {
                    self.state.journal.record(undo);
                }
                Ok(())
            }
            Err(Stop::Quit) => Err(Stop::Quit),
            Err(stop) => {
                let shown = mem::replace(&mut self.state.view, view).rust;
                self.state.view.rust.invalidate(shown);
                let restored = self.take_back_effect();
                self.show_replaced(&restored)?;
                Err(stop)
            }
        }
    }

    fn take_back_effect(&mut self) -> Vec<BoardName> {
        let State {
            boards,
            journal,
            view,
            ..
        } = &mut self.state;
        match self.effect.take() {
            None => Vec::new(),
            Some(Effect::Changed(undo)) => undo.apply(boards).boards().collect(),
            Some(Effect::Travelled(way)) => {
                let travelled = journal.travel(way.opposite(), boards, view.focus);
                travelled.map(|step| step.boards).unwrap_or_default()
            }
        }
    }

    /// Tells the session that the running command has changed the boards, and how to get back.
    pub(in crate::shell) fn changed(&mut self, mut undo: Patch, caption: impl Display) {
        let caption = self.is_watched.then(|| caption.to_string());
        undo.focus = self.state.view.focus;
        for board in undo.boards() {
            self.touch(board, caption.as_deref());
        }
        undo.caption = caption;
        self.effect = Some(Effect::Changed(undo));
    }

    /// Makes all the commands that `work` runs one change, which a failure takes back whole.
    pub(in crate::shell) fn as_one_change(
        &mut self,
        caption: impl Display,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let journal = mem::take(&mut self.state.journal);
        let (focus, news) = (
            self.state.view.focus,
            mem::take(&mut self.state.view.redraws),
        );
        let was_watched = mem::replace(&mut self.is_watched, false);
        let result = work(self);
        self.is_watched = was_watched;

        let journal = mem::replace(&mut self.state.journal, journal);
        let mut undo = journal.into_patch().trimmed(&self.state.boards);
        (undo.focus, undo.caption) = (focus, was_watched.then(|| caption.to_string()));
        let undrawn = mem::replace(&mut self.state.view.redraws, news);
        for board in undo.boards() {
            if undrawn.has(board) {
                self.state.view.redraws.add(board, undo.caption.as_deref());
            } else {
                self.state.view.redraws.clear(board);
            }
        }
        self.effect = Some(Effect::Changed(undo));
        result
    }

    /// Undoes or redoes one change. Returns false if there is none.
    pub(in crate::shell) fn travel(&mut self, way: Way) -> io::Result<bool> {
        let State {
            boards,
            journal,
            view,
            ..
        } = &mut self.state;
        let Some(step) = journal.travel(way, boards, view.focus) else {
            return Ok(false);
        };
        self.effect = Some(Effect::Travelled(way));
        let caption = self.is_watched.then(|| {
            let verb = if way == Way::Back { "undone" } else { "redone" };
            format!(
                "{verb}: {}",
                step.caption.as_deref().unwrap_or("the last change")
            )
        });
        for &board in &step.boards {
            self.touch(board, caption.as_deref());
        }
        if step.boards.len() != 1 {
            self.state.view.focus = step.focus;
        }
        self.show_replaced(&step.boards).map(|()| true)
    }

    pub(in crate::shell) fn touch(&mut self, board: BoardName, caption: Option<&str>) {
        let view = &mut self.state.view;
        view.focus = board;
        view.redraws.add(board, caption);
        if board == BoardName::Checkers {
            view.walk = None;
        }
    }
}
