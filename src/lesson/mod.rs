//! Lessons: command files that run in a session of their own.
//!
//! With no terminal a lesson is printed straight through. At the prompt, `step` divides it up and
//! `taking` leads the learner through it.

mod catalogue;
mod choices;
mod command;
mod line;
mod marking;
mod narrator;
mod reply;
mod step;
mod taking;

use crate::console::Role;
use crate::learner::Learner;
use crate::shell::{Event, Script, Shell, Sink, Stop, Workspace};
pub(crate) use command::{Error, SECTION, open};
use line::Entry;
use narrator::Narrator;
pub(crate) use taking::Lesson;

/// Shows a whole lesson with no stops, answers and solutions included.
fn print_through(shell: &mut Shell, sink: &mut dyn Sink, mut script: Script) -> Result<(), Stop> {
    let (sink, width) = (sink.for_file(), shell.console.text_width());
    let workspace = begin(shell);
    let result = shell.in_workspace(workspace, |shell| {
        let mut narrator = Narrator::new(width, false);
        while let Some(entry) = Entry::read(&mut script, shell)? {
            shell.emit(narrator.take(&entry), sink)?;
            let Entry::Commands(commands) = entry else {
                continue;
            };
            let heading = format!("> {}", line::harmless(commands.text()));
            sink.hear(Event::Line(Role::Heading, heading), shell)?;
            if let Some(answer) = commands.run(shell, sink, &script)? {
                let (role, verdict) = marking::verdict_on_number("", answer);
                sink.hear(Event::Line(role, verdict), shell)?;
            }
            narrator = Narrator::new(width, true);
        }
        shell.emit(narrator.end_paragraph(), sink)
    });
    // The lesson's lines of code have used the user's variables.
    shell.workspace.api.invalidate();
    result
}

/// Gives a lesson new boards, and the user's choice of code.
fn begin(shell: &mut Shell) -> Workspace {
    shell.files.begin_lesson();
    let has_class = shell.learner.as_ref().is_some_and(Learner::has_class);
    Workspace {
        api: shell.workspace.api.for_lesson(has_class),
        is_lesson: true,
        ..Workspace::new(&shell.console)
    }
}
