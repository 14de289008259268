//! The input of the three exercises, as they were set.

mod cases;
mod dialogue;
mod numbers;

pub(crate) use cases::{ANSWER, CaseError, Cases, Problem, write_answer};
pub(crate) use dialogue::{
    BadAnswer, Dialogue, NOT_AN_INTEGER, NOT_POSITIVE, SIDE_LIMIT, boxes, knight,
};
pub(crate) use numbers::is_all_numbers;
