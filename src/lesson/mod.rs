//! Lessons: command files that run in a session of their own.
//!
//! With no terminal a lesson is printed straight through. At the prompt, `step` divides it up and
//! `taking` leads the learner through it.

mod catalogue;
mod command;
mod line;
mod marking;
mod narrator;
mod step;
mod taking;

use std::mem;

use crate::console::Role;
use crate::shell::{Mode, Origin, Script, Shell, Stop, Workspace};
pub(crate) use command::{Error, SECTION};
use line::Entry;
use narrator::Narrator;
pub(crate) use taking::Lesson;

/// Shows a whole lesson with no stops, answers and solutions included.
fn print_through(shell: &mut Shell, mut script: Script, mut mode: Mode) -> Result<(), Stop> {
    (mode.origin, mode.echoes) = (Origin::Lesson, false);
    let users_workspace = set_aside(shell);
    let mut narrator = Narrator::new(shell.console.text_width(), false);
    let mut run = || {
        while let Some(entry) = Entry::read(&mut script, shell)? {
            narrator.take(&entry, shell.console_for(mode))?;
            let Entry::Commands(commands) = entry else {
                continue;
            };
            let heading = format_args!("> {}", commands.text());
            shell.console_for(mode).say(Role::Heading, heading)?;
            if let Some(answer) = commands.run(shell, mode, &script)? {
                let (role, verdict) = marking::verdict_on_number("", answer);
                shell.console_for(mode).say(role, verdict)?;
            }
            narrator = Narrator::new(shell.console.text_width(), true);
        }
        Ok(narrator.end_paragraph(shell.console_for(mode))?)
    };
    let result = run();
    bring_back(shell, users_workspace);
    result
}

/// Gives the shell a new session, and returns the user's.
fn set_aside(shell: &mut Shell) -> Workspace {
    let mut workspace = Workspace::new(&shell.console);
    workspace.is_lesson = true;
    workspace.view.api = shell.workspace.view.api.for_lesson();
    mem::replace(&mut shell.workspace, workspace)
}

fn bring_back(shell: &mut Shell, users_workspace: Workspace) {
    shell.workspace = users_workspace;
    // The lesson's lines of code have used the user's variables.
    shell.workspace.view.api.invalidate();
}
