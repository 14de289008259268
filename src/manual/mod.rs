//! The pages that `help TOPIC` prints.

pub(crate) const PAGES: [(&str, &str); 6] = [
    ("scripts", include_str!("scripts.md")),
    ("lessons", include_str!("lessons.md")),
    ("check", include_str!("check.md")),
    ("files", include_str!("files.md")),
    ("exercises", include_str!("exercises.md")),
    ("keys", include_str!("keys.md")),
];
