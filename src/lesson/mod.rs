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
use crate::shell::{Event, Script, Shell, Sink, Stop};
pub(crate) use command::{Error, SECTION, open};
use line::Entry;
use narrator::Narrator;
pub(crate) use taking::Lesson;

/// Shows a whole lesson with no stops, answers and solutions included.
fn print_through(shell: &mut Shell, sink: &mut dyn Sink, script: Script) -> Result<(), Stop> {
    let users_work = shell.begin_lesson();
    let result = print_lines(shell, sink, script);
    shell.end_lesson(users_work);
    result.or_else(Stop::unless_quit)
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
