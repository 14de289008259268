//! Printing the lines of code that go with each event.

use std::io;

use super::plan::{Planner, Statement};
use crate::console::Role;
use crate::shell::{Event, Shell};

impl Shell {
    /// Writes the lines that go before this event's own output.
    pub(in crate::shell) fn write_code(&mut self, event: &Event) -> io::Result<()> {
        let dialect = self.workspace.api.dialect();
        let boards = self.workspace.session.boards();
        let program = self.programs.entry(dialect.name).or_default();
        let variable = program
            .variables
            .of(boards.objects.name(boards.objects.current()));
        let question = match event {
            Event::Answered(query, answer, _) => {
                (dialect.query)(*query, answer, &variable).map(|line| (query.board(), line))
            }
            Event::Verified(Some(query), number) => {
                (dialect.assert)(*query, *number, &variable).map(|line| (query.board(), line))
            }
            _ => None,
        };
        let mut planner = Planner {
            program,
            built: &mut self.workspace.api.built,
            boards,
            can_write: &|statement: &Statement| (dialect.statement)(statement).is_some(),
        };
        let statements = match &question {
            Some((board, _)) => planner.prepare(*board),
            None => planner.follow(event),
        };
        let lines = statements.iter().filter_map(dialect.statement);
        for line in lines.chain(question.map(|(_, line)| line)) {
            let label = dialect.name;
            self.console
                .say(Role::Code, format_args!("{label}> {line}"))?;
        }
        Ok(())
    }

    /// Whether `api` shows C++, and has not yet declared any object in it.
    pub(in crate::shell) fn is_cpp_beginning(&self) -> bool {
        let api = self.workspace.api;
        let program = self.programs.get(api.dialect().name);
        api.shows_cpp() && program.is_none_or(|program| program.variables.is_empty())
    }
}
