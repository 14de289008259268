//! Runs that tell one method's fault from another's.

use super::{ClassMarker, touches_the_edge};
use crate::checkers::{Board, Direction, Side, Square};
use crate::learner::class::{Call, Method};
use crate::learner::program::Error;
use crate::learner::rules::{IMAGES, image_of, rule_cases};

/// How a position is put on the learner's board.
#[derive(Clone, Copy)]
pub(super) enum SetUp {
    AsItIs,
    AfterReset,
    /// `addChecker` gets each square turned or mirrored, as [`image_of`] has it.
    Image(usize),
    /// After `addChecker` has put this character on every other square.
    Filled(char),
}

/// The methods that a run points to, and a sentence that says what the run showed.
type Cause = (&'static [Method], String);

/// The image in which rows and columns change places.
const SWAPPED: usize = 4;

impl ClassMarker<'_> {
    /// Whether `numJumps` keeps all the rules that need no piece on the edge.
    pub(super) fn keeps_rules(&mut self, set_up: SetUp) -> Result<bool, Error> {
        // The hardest rules come first, so that most wrong set-ups cost one call.
        for case in rule_cases().iter().rev() {
            if !touches_the_edge(&case.board) && !self.is_right(&case.board, set_up)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_right(&mut self, board: &Board, set_up: SetUp) -> Result<bool, Error> {
        let mut calls = self.new.clone();
        let mut asking = self.letters.asking(board);
        match set_up {
            SetUp::AsItIs => {}
            SetUp::AfterReset => calls.push(Call::Reset),
            SetUp::Image(image) => {
                for call in &mut asking {
                    if let Call::AddChecker(_, at) = call {
                        *at = image_of(*at, image);
                    }
                }
            }
            SetUp::Filled(empty) => {
                let others = Square::all().filter(|at| board.get(at.row(), at.col()).is_none());
                calls.extend(others.map(|at| Call::AddChecker(empty, at)));
            }
        }
        calls.extend(asking);
        let log = self.log(&calls)?;
        Ok(log.failed().is_none() && log.answer() == Some(board.answer().into()))
    }

    /// If `numJumps` is right once the board is set up in another way, it only disagrees with
    /// another method.
    pub(super) fn disagreement(&mut self) -> Result<Option<Cause>, Error> {
        if self.keeps_rules(SetUp::AsItIs)? {
            return Ok(None);
        }
        for image in 1..IMAGES {
            if self.keeps_rules(SetUp::Image(image))? {
                let about = match image {
                    SWAPPED => {
                        "which number is the row? The rules' cases are right once addChecker gets its numbers the other way round"
                    }
                    _ => {
                        "where the rows or columns are counted from? The rules' cases are right once addChecker gets the board turned or mirrored"
                    }
                };
                let cause = format!("Do addChecker and numJumps disagree about {about}.");
                return Ok(Some((&[Method::AddChecker, Method::NumJumps], cause)));
            }
        }
        let characters = [&self.driver.class.literals[..], &['\0']].concat();
        for empty in characters {
            if !self.letters.has(empty) && self.keeps_rules(SetUp::Filled(empty))? {
                let cause = format!(
                    "Do Board() and numJumps disagree about what an empty square holds? The rules' cases are right once each empty square holds {empty:?}."
                );
                let suspects = &[Method::Constructor, Method::Reset, Method::NumJumps];
                return Ok(Some((suspects, cause)));
            }
        }
        Ok(None)
    }

    /// For a piece that `print` does not show: does it stop a jump that would land on it?
    pub(super) fn why_unshown(&mut self, side: Side, at: Square) -> Result<Option<Cause>, Error> {
        if !self.keeps_rules(SetUp::AsItIs)? {
            return self.disagreement();
        }
        for way in Direction::ALL {
            let Some((over, king)) = at.step(way).and_then(|over| Some((over, over.step(way)?)))
            else {
                continue;
            };
            let mut board = Board::new();
            // The three squares are different, so none of them is refused.
            let _ = board.add_checker('o', king.row(), king.col());
            let _ = board.add_checker('x', over.row(), over.col());
            if self.is_right(&board, SetUp::AsItIs)? {
                let _ = board.add_checker(side.letter(), at.row(), at.col());
                return Ok(Some(if self.is_right(&board, SetUp::AsItIs)? {
                    let seen = "Your numJumps does see that piece: it will not land there.";
                    (&[Method::Print], seen.into())
                } else {
                    let seen = "With that piece on its landing square, your numJumps is wrong too.";
                    (&[Method::AddChecker], seen.into())
                }));
            }
        }
        Ok(None)
    }
}
