//! The input of the three exercises, as they were set, and what is known of their solutions.

mod bugs;
mod case_error;
mod cases;
mod dialogue;
mod drawing;
mod numbers;
mod random;

pub(crate) use bugs::{BUGS, Bug};
#[cfg(test)]
pub(crate) use bugs::{Buggy, right_programs};
pub(crate) use case_error::{CaseError, CaseProblem};
pub(crate) use cases::{ANSWER, Cases, case_file, write_answer};
pub(crate) use dialogue::{
    BOXES_PROMPT, BadAnswer, Dialogue, KNIGHT_PROMPT, NOT_AN_INTEGER, NOT_POSITIVE, SIDE_LIMIT,
    boxes, knight,
};
pub(crate) use drawing::find_drawing;
pub(crate) use numbers::{is_all_numbers, without_comment};
pub(crate) use random::{MOST_JUMPS, random_position};
