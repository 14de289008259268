//! The list of every command.

use crate::shell::{Table, commands};
use crate::{check, lesson};

pub(super) const TABLE: Table = Table(&[
    commands::checkers::GROUP,
    commands::recursion::GROUP,
    commands::positions::GROUP,
    commands::coverage::GROUP,
    commands::knight::GROUP,
    commands::boxes::GROUP,
    commands::boards::GROUP,
    lesson::GROUP,
    check::GROUP,
    commands::teaching::GROUP,
    commands::files::GROUP,
    commands::export::GROUP,
    commands::general::GROUP,
]);
