//! Lessons: command files that run in a session of their own.
//!
//! With no terminal a lesson is printed straight through. At the prompt, `step` divides it up and
//! `taking` leads the learner through it.

mod catalogue;
mod choices;
mod command;
mod goal;
mod line;
mod marking;
mod matching;
mod narrator;
mod reply;
mod step;
mod taking;

use crate::console::Role;
use crate::shell::{Event, Script, Shell, Sink, Stop, Workspace};
pub(crate) use command::{Error, SECTION, open};
use line::Entry;
use narrator::Narrator;
pub(crate) use taking::Lesson;

/// Shows a whole lesson with no stops, answers and solutions included.
fn print_through(shell: &mut Shell, sink: &mut dyn Sink, script: Script) -> Result<(), Stop> {
    let users_workspace = begin(shell);
    let result = print_lines(shell, sink, script);
    bring_back(shell, users_workspace);
    result
}

fn print_lines(shell: &mut Shell, sink: &mut dyn Sink, mut script: Script) -> Result<(), Stop> {
    let width = shell.console.text_width();
    let mut narrator = Narrator::new(width, false);
    while let Some(entry) = Entry::read(&mut script, shell)? {
        shell.emit(narrator.take(&entry), sink)?;
        let Entry::Commands(commands) = entry else {
            continue;
        };
        let heading = format!("> {}", line::harmless(commands.text()));
        shell.emit_one(Event::Line(Role::Heading, heading), sink)?;
        if let Some(answer) = commands.run(shell, sink, &script)? {
            let (role, verdict) = marking::verdict_on_number("", answer);
            shell.emit_one(Event::Line(role, verdict), sink)?;
        }
        narrator = Narrator::new(width, true);
    }
    shell.emit(narrator.end_paragraph(), sink)
}

/// Gives a lesson new boards and the user's choice of code. Returns the user's own workspace.
fn begin(shell: &mut Shell) -> Workspace {
    shell.files.begin_lesson();
    shell.forget_companions_objects();
    let api = shell.workspace.api.for_lesson(shell.has_cpp_class());
    shell.swap_workspace(Workspace::for_lesson(&shell.console, api))
}

fn bring_back(shell: &mut Shell, users_workspace: Workspace) {
    shell.swap_workspace(users_workspace);
    // The lesson's lines of code have used the user's variables.
    shell.workspace.api.invalidate();
    shell.forget_companions_objects();
}
