//! An object of the learner's class that is kept in step with our checkers board.

use super::Letters;
use crate::checkers::Board;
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

    /// Drops the object, so that the next call is on a new one.
    pub(crate) fn forget(&mut self) {
        self.object = self.object.another();
    }

    /// Makes the calls of these `edits`, which have led to `board`. If the class has no method for
    /// one of them, it gets a `reset` and then every piece.
    pub(crate) fn follow(&mut self, edits: &[Edit], board: &Board) -> Result<Vec<Reply>, Error> {
        if let [Edit::Declare(_)] = edits {
            self.forget();
        }
        let mut before = board.clone();
        let mut calls = Vec::new();
        for edit in edits {
            if let Edit::Add(side, at) = edit
                && before.remove_checker(at.row(), at.col()).is_ok()
            {
                calls.push(Call::AddChecker(self.letters.of(*side), *at));
            }
        }
        if calls.is_empty() {
            return self.rebuild(board, &[]);
        }
        let replies = self.after_catching_up(&before, &calls);
        self.holds.clone_from(board);
        replies
    }

    pub(crate) fn ask(&mut self, call: Call, board: &Board) -> Result<Vec<Reply>, Error> {
        self.after_catching_up(board, &[call])
    }

    /// Brings the object up to `board`, and then makes the calls.
    fn after_catching_up(&mut self, board: &Board, calls: &[Call]) -> Result<Vec<Reply>, Error> {
        let mut replies = Vec::new();
        if self.object.is_alive() && self.holds != *board {
            replies = self.rebuild(board, &[])?;
        }
        if self.object.is_alive() {
            replies.extend(self.object.call(calls)?);
        } else {
            replies.extend(self.rebuild(board, calls)?);
        }
        // The user has not typed the calls that caught up, or has typed them under `quiet`.
        for reply in &mut replies {
            if reply.call != Call::NEW && !calls.contains(&reply.call) {
                reply.printed.clear();
            }
        }
        Ok(replies)
    }

    /// Empties the object or makes a new one, adds every piece, and `then` makes these calls.
    fn rebuild(&mut self, board: &Board, then: &[Call]) -> Result<Vec<Reply>, Error> {
        let empty = if self.object.is_alive() {
            Call::Reset
        } else {
            Call::NEW
        };
        let mut calls = vec![empty];
        calls.extend(self.letters.adding(board));
        calls.extend(then);
        self.holds.clone_from(board);
        self.object.call(&calls)
    }
}
