//! Who is running a command.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Caller {
    /// The user has typed it at the prompt, by itself.
    User,
    /// It is a line of a file, `-c` or piped input that the process was given.
    MainScript,
    /// Another command is running it, such as `source`, or a `quiet` that the user has typed.
    Command,
    /// It is one of a lesson's own lines.
    Lesson,
    /// It is a line of a file that a lesson runs.
    LessonsFile,
}

impl Caller {
    pub(crate) fn is_lesson(self) -> bool {
        matches!(self, Self::Lesson | Self::LessonsFile)
    }

    /// The caller of the lines in a file that this caller runs.
    pub(super) fn inside_a_file(self) -> Self {
        if self.is_lesson() {
            Self::LessonsFile
        } else {
            Self::Command
        }
    }
}
