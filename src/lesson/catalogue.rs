//! The lessons that are built into the binary.

use crate::shell::{Event, Outcome, Script};

/// The lessons, in the order in which to take them. The first line of each is its title.
const LESSONS: [(&str, &str); 8] = [
    ("board", include_str!("../../examples/lessons/board.gsh")),
    ("jump", include_str!("../../examples/lessons/jump.gsh")),
    (
        "recursion",
        include_str!("../../examples/lessons/recursion.gsh"),
    ),
    (
        "testing",
        include_str!("../../examples/lessons/testing.gsh"),
    ),
    ("input", include_str!("../../examples/lessons/input.gsh")),
    ("knight", include_str!("../../examples/lessons/knight.gsh")),
    ("tours", include_str!("../../examples/lessons/tours.gsh")),
    ("boxes", include_str!("../../examples/lessons/boxes.gsh")),
];

pub(super) fn names() -> Vec<&'static str> {
    LESSONS.map(|(name, _)| name).into()
}

pub(super) fn find(wanted: &str) -> Option<Script> {
    let (name, text) = LESSONS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
    Some(Script::in_memory(name, *text))
}

pub(super) fn list() -> Outcome {
    let mut outcome = vec![Event::line(
        "Lessons of about five minutes each. `learn NAME` starts one.",
    )];
    for (name, text) in LESSONS {
        let title = text.lines().next().unwrap_or_default();
        outcome.push(Event::line(format!(
            "  {name:<10} {}",
            title.trim_start_matches(['#', ' '])
        )));
    }
    outcome
}
