//! Applying a [`Call`]: the only place where a board changes.

use std::{io, mem};

use super::{Answer, BoardName, Boards, Call, Change, Effect, Position, Reply, Session, Walk};
use crate::checkers::{self, Square};
use crate::knight;

/// Why a call was refused. The boards are then as they were.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Knight(#[from] knight::Error),
    #[error(transparent)]
    Checkers(#[from] checkers::Error),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("There is no step to go back to. `step` goes forward.")]
    NoSuchStep,
    #[error(transparent)]
    Interrupted(#[from] io::Error),
}

impl Session {
    /// Makes a call, and gives its board the focus. A change joins the running command's others.
    pub(crate) fn apply(&mut self, call: Call) -> Result<Reply, Error> {
        let answer = if call.is_question() {
            self.ask(&call)?
        } else {
            self.make_change(call.clone())?;
            Answer::Done
        };
        self.focus = call.board().unwrap_or(self.focus);
        self.calls.push(call.clone());
        Ok(Reply { call, answer })
    }

    fn make_change(&mut self, call: Call) -> Result<(), Error> {
        let mut change = Change::new(self.focus);
        match call {
            Call::Undo => return self.undo(),
            Call::Redo => return self.redo(),
            Call::ResetAll => {
                for board in self.boards.differences(&Boards::default()).iter() {
                    change.add(self.carry_out(Call::Reset(board))?);
                }
            }
            call => change.add(self.carry_out(call)?),
        }
        match &mut self.effect {
            Effect::Changed(earlier) => earlier.absorb(change),
            effect => *effect = Effect::Changed(change),
        }
        Ok(())
    }

    /// Takes a change back, and returns the change that makes it again.
    pub(super) fn reverse(&mut self, mut change: Change) -> Change {
        let mut again = Change::new(self.focus);
        again.label = change.label.take();
        self.focus = change.only_board().unwrap_or(change.focus);
        for way_back in change.into_ways_back().rev() {
            // A way back is only ever made on the board that it was made for, so none is refused.
            if let Ok(way_back) = self.carry_out(way_back) {
                again.add(way_back);
            }
        }
        again
    }

    /// Changes one board, and returns the call that changes it back.
    fn carry_out(&mut self, call: Call) -> Result<Call, Error> {
        let chess = &mut self.boards.knight;
        let new_chess = match call {
            Call::Move(to) => return Ok(chess.move_to(to.x, to.y).map(|_| Call::TakeBackMove)?),
            Call::TakeBackMove => {
                return Ok(Call::Move(chess.retreat().ok_or(Error::NothingToUndo)?));
            }
            Call::NewKnightBoard(size) => knight::Board::new(size.columns, size.rows)?,
            Call::Place(at) => {
                // Placing forgets the game, so the old board is kept whole.
                let mut placed = knight::Board::empty(chess.size());
                placed.place(at.x, at.y)?;
                placed
            }
            Call::RestoreKnight(board) => *board,
            Call::Reset(BoardName::Knight) => knight::Board::default(),
            Call::NewWindow(new) => {
                return Ok(Call::NewWindow(mem::replace(&mut self.boards.boxes, new)));
            }
            Call::Reset(BoardName::Boxes) => {
                return Ok(Call::NewWindow(mem::take(&mut self.boards.boxes)));
            }
            call => return self.change_checkers(call),
        };
        Ok(Call::RestoreKnight(Box::new(mem::replace(
            chess, new_chess,
        ))))
    }

    fn change_checkers(&mut self, call: Call) -> Result<Call, Error> {
        let board = &mut self.boards.checkers;
        let before = Position {
            board: board.clone(),
            name: String::new(),
        };
        match call {
            Call::Add(side, at) => board.add_checker(side.letter(), at.row(), at.col())?,
            Call::Remove(at) => board.remove_checker(at.row(), at.col())?,
            Call::Jump(to) => board.jump(to.row(), to.col()).map(|_| ())?,
            Call::SetUp(position) => *board = position.board,
            Call::NewCheckersBoard | Call::Reset(_) => board.reset(),
            // The rest are questions, or changes to other boards.
            _ => {}
        }
        self.walk = None;
        Ok(Call::SetUp(Box::new(before)))
    }

    fn ask(&mut self, call: &Call) -> Result<Answer, Error> {
        let (chess, board) = (&self.boards.knight, &self.boards.checkers);
        let record = |at: Square| board.record(at.row(), at.col());
        let step = |step: fn(&Walk) -> Option<Walk>| {
            self.walk.as_ref().and_then(step).ok_or(Error::NoSuchStep)
        };
        let answer = match *call {
            Call::Print(name) | Call::Preview(name) => Answer::Board(name),
            Call::Moves => Answer::Moves(chess.moves()?.len()),
            Call::Progress => Answer::Progress(
                chess.knight().ok_or(knight::Error::NoKnight)?,
                chess.progress(),
            ),
            Call::Tour(from, kind) => {
                let check_interrupt = || Ok(self.interrupt.check()?);
                match chess.interruptible_tour(from.x, from.y, kind, &check_interrupt) {
                    // That there is none is an answer, not a refusal.
                    Err(Error::Knight(knight::Error::NoTour(why))) => Answer::NoTour(why),
                    tour => Answer::Tour(tour?),
                }
            }
            Call::RestOfTour => Answer::Rest(chess.rest_of_tour()?),
            Call::Hint => Answer::Hint(
                chess.hint()?,
                chess.size().area() - chess.played().len() as u64,
            ),
            Call::LegalJumps => Answer::LegalJumps(board.legal_jumps()),
            Call::NumJumps(at) => Answer::Jumps(board.num_jumps(at.row(), at.col())?),
            Call::Path(at) => Answer::Path(Box::new(record(at)?)),
            Call::Trace(at, detail) => Answer::Trace(Box::new(record(at)?), detail),
            Call::StartWalk(at) => Answer::Walk(Walk::new(record(at)?)),
            Call::Step => Answer::Walk(step(Walk::next)?),
            Call::StepBack => Answer::Walk(step(Walk::previous)?),
            _ => Answer::Done,
        };
        if let Answer::Walk(walk) = &answer {
            self.walk = Some(walk.clone());
        }
        Ok(answer)
    }
}
