//! The pages that `help TOPIC` prints.

pub(crate) const PAGES: [(&str, &str); 11] = [
    ("scripts", include_str!("scripts.md")),
    ("objects", include_str!("objects.md")),
    ("lessons", include_str!("lessons.md")),
    ("use", include_str!("use.md")),
    ("check", include_str!("check.md")),
    ("marking", include_str!("marking.md")),
    ("files", include_str!("files.md")),
    ("exercises", include_str!("exercises.md")),
    ("keys", include_str!("keys.md")),
    ("systems", include_str!("systems.md")),
    ("changes", include_str!("changes.md")),
];
