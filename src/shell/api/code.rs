//! Printing the lines of code that go with each event.

use super::{Action, Calls, LogReader, Origin};
use crate::console::Role;
use crate::knight::Progress;
use crate::session::{BoardName, BoardSet, Edit, Query};
use crate::shell::{Event, Shell, Stop};

impl Shell {
    /// Writes the lines that go before this event's own output.
    #[inline(never)]
    pub(in crate::shell) fn write_code(&mut self, event: &Event) -> Result<(), Stop> {
        let dialect = self.workspace.api.dialect();
        let question = |variable: &str| match event {
            Event::Answered(query, answer, _) => (dialect.query)(*query, answer, variable),
            Event::Verified(Some(query), number) => (dialect.assert)(*query, *number, variable),
            _ => None,
        };
        let asked = match event {
            Event::Answered(query, ..) | Event::Verified(Some(query), _) => Some(*query),
            _ => None,
        };
        let asked = match event {
            // A redraw calls the `print` of a learner's class.
            Event::Redrawn(board, _) => Some(*board),
            _ => asked.filter(|_| question("").is_some()).map(Query::board),
        };
        let boards =
            BoardSet::of(|board| event.changed_boards().has(board) || asked == Some(board));
        let built = &mut self.workspace.api.built;
        if let Event::Quiet(_) = event {
            *built = built.without(boards);
            return Ok(());
        }
        let mut lines = Vec::new();
        let mut variable = String::new();
        for board in boards.iter() {
            match board {
                BoardName::Checkers => variable = self.add_object_lines(event, &mut lines)?,
                _ => lines.extend(self.board_lines(board, event)),
            }
            self.workspace.api.built.set(board, true);
        }
        for line in lines.into_iter().chain(question(&variable)) {
            let label = dialect.name;
            self.console
                .say(Role::Code, format_args!("{label}> {line}"))?;
        }
        Ok(())
    }

    /// The lines that bring the knight's board or the boxes up to date.
    fn board_lines(&self, board: BoardName, event: &Event) -> Vec<String> {
        let (api, boards) = (self.workspace.api, self.boards());
        let made = match event {
            Event::Changed(change) => change.edits(),
            _ => &[],
        };
        let line = |edit: &Edit| match (edit, made) {
            (Edit::Move(to), [Edit::Move(last)])
                if to == last && boards.knight.progress() != Progress::UnderWay =>
            {
                (api.dialect().last_move)(*to)
            }
            _ => (api.dialect().edit)(edit),
        };
        let lines: Option<Vec<_>> = made.iter().map(line).collect();
        let is_enough = !made.is_empty() || event.changed_boards().is_empty();
        match lines {
            Some(lines) if is_enough && api.built.has(board) => lines,
            _ => Edit::rebuilding(board, boards)
                .iter()
                .filter_map(line)
                .collect(),
        }
    }

    /// Adds the lines that bring the checkers objects up to date. Returns the current one's variable.
    fn add_object_lines(&mut self, event: &Event, lines: &mut Vec<String>) -> Result<String, Stop> {
        let api = self.workspace.api;
        let class_beginning = match api.shows_cpp() {
            true => self.prepare_companion()?,
            false => None,
        };
        let (dialect, boards) = (api.dialect(), self.workspace.session.boards());
        let reader = self
            .readers
            .entry(dialect.name)
            .or_insert_with(|| LogReader::new(dialect));
        // Filling is shorter than the calls that were missed. But it would hide which object is a
        // copy of which, and what a learner's class was given.
        let needs_the_calls = match event {
            Event::ApiSwitched if !api.shows_cpp() => false,
            _ => boards.objects.are_several() || class_beginning.is_some(),
        };
        if let Some(beginning) = class_beginning {
            reader.catch_up_with_class(&self.log, beginning);
        } else if api.built.has(BoardName::Checkers) || needs_the_calls {
            reader.catch_up(&self.log, Calls::ForRightClass);
        } else if event.binding().is_some() {
            reader.skip_to_the_last_command(&self.log);
            reader.catch_up(&self.log, Calls::ForRightClass);
        } else {
            reader.fill_each_object(&self.log, boards);
        }
        // Taking a declaration back must not declare `board`.
        let variable = match event {
            Event::Undone(change) if matches!(change.edits(), [Edit::Declare(_)]) => String::new(),
            _ => reader.current_variable(boards),
        };
        let mut statements = reader.take_statements();
        // The line for the event's own question is written by the caller.
        if matches!(event, Event::Answered(..) | Event::Verified(..)) {
            statements.retain(|own| {
                !(matches!(own.action, Action::Ask(_)) && own.origin == Origin::Latest)
            });
        }
        lines.extend(statements.iter().filter_map(dialect.statement));
        let note = reader.take_note_on_filling();
        let note = note.filter(|_| api.shows_cpp() && needs_the_calls);
        lines.extend(note.map(|note| format!("// {note}")));
        Ok(variable)
    }
}
