//! An object of the learner's class that is kept in step with our checkers board.

use super::Letters;
use crate::checkers::{Board, Square};
use crate::learner::class::{Call, Object, Reply};
use crate::learner::program::Error;
use crate::session::Edit;

pub(crate) struct MirroredBoard {
    pub(crate) object: Object,
    pub(crate) letters: Letters,
    /// The pieces that it has been given.
    holds: Board,
}

impl MirroredBoard {
    pub(crate) fn new(object: Object, letters: Letters) -> Self {
        let holds = Board::new();
        Self {
            object,
            letters,
            holds,
        }
    }

    /// Makes the calls of these `edits`, which have led to `board`. If the class has no method for
    /// one of them, or has missed an earlier one, it gets a `reset` and then every piece.
    pub(crate) fn follow(&mut self, edits: &[Edit], board: &Board) -> Result<Vec<Reply>, Error> {
        let mut calls = Vec::new();
        let mut holds = self.holds.clone();
        for edit in edits {
            if let Edit::Add(side, at) = edit
                && holds.add_checker(side.letter(), at.row(), at.col()).is_ok()
            {
                calls.push(Call::AddChecker(self.letters.of(*side), *at));
            }
        }
        if !self.object.is_alive() {
            calls = [Call::NEW]
                .into_iter()
                .chain(self.letters.adding(board))
                .collect();
        } else if holds != *board || calls.len() < edits.len() {
            calls = [Call::Reset]
                .into_iter()
                .chain(self.letters.adding(board))
                .collect();
        }
        self.holds.clone_from(board);
        self.object.call(&calls)
    }

    /// Brings it up to `board`, and then makes the call.
    pub(crate) fn ask(&mut self, call: Call, board: &Board) -> Result<Vec<Reply>, Error> {
        let mut replies = Vec::new();
        if self.object.is_alive() {
            replies = self.follow(&[], board)?;
        }
        let mut calls = Vec::new();
        if !self.object.is_alive() {
            self.holds.clone_from(board);
            calls.extend([Call::NEW].into_iter().chain(self.letters.adding(board)));
        }
        calls.push(call);
        replies.extend(self.object.call(&calls)?);
        Ok(replies)
    }

    /// What a new object with the same pieces answers.
    pub(crate) fn fresh_answer(&self, at: Square, board: &Board) -> Result<Option<i64>, Error> {
        let mut calls = vec![Call::NEW];
        calls.extend(self.letters.adding(board).chain([Call::NumJumps(at)]));
        self.object.fresh_answer(&calls)
    }
}
