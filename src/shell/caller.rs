//! Who is running a command.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Caller {
    /// The user has typed the command at the prompt, by itself.
    User,
    /// The command is in a file, `-c` or piped input that the process was given.
    MainScript,
    /// Another command is running this one, such as `source`, or a `quiet` that the user has typed.
    Command,
    /// The command is on one of a lesson's own lines.
    Lesson,
    /// The command is in a file that a lesson runs.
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
