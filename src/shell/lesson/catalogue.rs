//! The lessons that are built into the binary.

use std::io::{self, Write};

use crate::console::Console;
use crate::shell::Script;
use crate::shell::script::Purpose;

/// In the order in which to take them. The first line of each is its title.
const LESSONS: [(&str, &str); 6] = [
    ("board", include_str!("../../../examples/lessons/board.gsh")),
    ("jump", include_str!("../../../examples/lessons/jump.gsh")),
    (
        "recursion",
        include_str!("../../../examples/lessons/recursion.gsh"),
    ),
    (
        "knight",
        include_str!("../../../examples/lessons/knight.gsh"),
    ),
    ("boxes", include_str!("../../../examples/lessons/boxes.gsh")),
    ("tours", include_str!("../../../examples/lessons/tours.gsh")),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    LESSONS.into_iter().map(|(name, _)| name)
}

pub(crate) fn find(wanted: &str) -> Option<Script> {
    let (name, text) = LESSONS
        .into_iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
    let mut script = Script::in_memory(name, text);
    script.file.purpose = Purpose::Lesson;
    Some(script)
}

pub(crate) fn list(console: &mut Console) -> io::Result<()> {
    writeln!(
        console,
        "Lessons of about five minutes each. `learn NAME` starts one."
    )?;
    for (name, text) in LESSONS {
        let title = text
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches(['#', ' ']);
        writeln!(console, "  {name:<10} {title}")?;
    }
    Ok(())
}
