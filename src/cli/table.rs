//! The list of every command.

use crate::learner;
use crate::lesson;
use crate::shell::{Table, commands};

pub(super) const TABLE: Table = Table(&[
    commands::checkers::SECTION,
    commands::recursion::SECTION,
    commands::positions::SECTION,
    commands::objects::SECTION,
    commands::coverage::SECTION,
    commands::knight::SECTION,
    commands::boxes::SECTION,
    commands::boards::SECTION,
    lesson::SECTION,
    learner::SECTION,
    commands::teaching::SECTION,
    commands::files::SECTION,
    commands::export::SECTION,
    commands::general::SECTION,
]);
