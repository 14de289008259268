//! The questions of the knight and boxes exercises, and the words in which they refuse an answer.

use crate::knight::{INVALID_DIMENSIONS, INVALID_POSITION};
use crate::text::{Integer, is_space};
use crate::{boxes, knight};

pub(crate) const NOT_AN_INTEGER: &str = "Error: please type in an integer.";
pub(crate) const NOT_POSITIVE: &str = "Error: please type in a positive integer.";
pub(crate) const SIDE_LIMIT: &str = "A side can be at most 4,294,967,295 squares.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BadAnswer {
    Dimensions,
    SideOverTheLimit,
    Position,
    NotAnInteger,
    NotPositive,
}

impl BadAnswer {
    pub(crate) fn message(self) -> &'static str {
        match self {
            Self::Dimensions | Self::SideOverTheLimit => INVALID_DIMENSIONS,
            Self::Position => INVALID_POSITION,
            Self::NotAnInteger => NOT_AN_INTEGER,
            Self::NotPositive => NOT_POSITIVE,
        }
    }
}

/// Whoever is answering: a user, or the input of a check.
pub(crate) trait Dialogue {
    type Error;

    fn ask(&mut self, prompt: &str) -> Result<String, Self::Error>;

    fn refuse(&mut self, why: BadAnswer) -> Result<(), Self::Error>;

    /// Asks until `read` accepts the answer.
    fn ask_until_valid<T>(
        &mut self,
        prompt: &str,
        mut read: impl FnMut(&str) -> Result<T, BadAnswer>,
    ) -> Result<T, Self::Error> {
        loop {
            match read(&self.ask(prompt)?) {
                Ok(value) => return Ok(value),
                Err(why) => self.refuse(why)?,
            }
        }
    }
}

/// The first question of each of the two programs.
pub(crate) const KNIGHT_PROMPT: &str = "Enter your board dimensions: ";
pub(crate) const BOXES_PROMPT: &str = "Input your desired height: ";

pub(crate) fn knight<D: Dialogue>(dialogue: &mut D) -> Result<knight::Board, D::Error> {
    let mut board = dialogue.ask_until_valid(KNIGHT_PROMPT, |answer| {
        let (columns, rows) = positive_pair(answer).ok_or(BadAnswer::Dimensions)?;
        let side = |length| u32::try_from(length).map_err(|_| BadAnswer::SideOverTheLimit);
        knight::Board::new(side(columns)?, side(rows)?).map_err(|_| BadAnswer::Dimensions)
    })?;
    dialogue.ask_until_valid("Enter the knight's starting position: ", |answer| {
        let (x, y) = positive_pair(answer).ok_or(BadAnswer::Position)?;
        let place = |at| u32::try_from(at).map_err(|_| BadAnswer::Position);
        board
            .place(place(x)?, place(y)?)
            .map_err(|_| BadAnswer::Position)
    })?;
    Ok(board)
}

pub(crate) fn boxes<D: Dialogue>(dialogue: &mut D) -> Result<boxes::Window, D::Error> {
    let length = |answer: &str| {
        let integer = Integer::parse(answer.trim_matches(is_space));
        integer
            .ok_or(BadAnswer::NotAnInteger)?
            .positive()
            .ok_or(BadAnswer::NotPositive)
    };
    Ok(boxes::Window {
        height: dialogue.ask_until_valid(BOXES_PROMPT, length)?,
        width: dialogue.ask_until_valid("Input your desired width: ", length)?,
        size: dialogue.ask_until_valid("Input square size: ", length)?,
        edge: dialogue.ask_until_valid("Input edge length: ", length)?,
    })
}

fn positive_pair(answer: &str) -> Option<(u64, u64)> {
    let words = answer.split(is_space).filter(|word| !word.is_empty());
    let mut numbers = words.map(|word| Integer::parse(word)?.positive());
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}
