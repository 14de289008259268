//! The sink that shows each edit and query as code.

use super::dialect::{Context, Dialect};
use crate::console::Role;
use crate::knight::Progress;
use crate::session::{BoardName, BoardSet, Change, Edit, Query};
use crate::shell::{Event, Shell, Sink, Stop};

/// While `api` is on, puts lines of code before the events that `inner` hears.
#[derive(Default)]
pub(crate) struct ShowCode<S> {
    pub(crate) inner: S,
    /// The dialects whose lines have declared a checkers board. No rollback takes a line back.
    declared: Vec<&'static str>,
}

impl<S: Sink> Sink for ShowCode<S> {
    fn hear(&mut self, event: Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        match shell.workspace.api.is_on() {
            true => self.hear_with_code(event, shell),
            false => self.inner.hear(event, shell),
        }
    }

    fn for_file(&mut self) -> &mut dyn Sink {
        self
    }
}

impl<S: Sink> ShowCode<S> {
    #[inline(never)]
    fn hear_with_code(&mut self, event: Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        self.show_code(&event, shell)?;
        self.inner.hear(event, shell)
    }

    fn show_code(&mut self, event: &Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        let api = &mut shell.workspace.api;
        let Dialect { query, assert, .. } = api.dialect();
        let boards = match event {
            Event::Changed(change) => return self.change(change, shell),
            Event::Answered(asked, answer, _) => {
                return self.ask(*asked, query(*asked, answer), shell);
            }
            Event::Verified(Some(asked), number) => {
                return self.ask(*asked, assert(*asked, *number), shell);
            }
            event => outdated_by(event.seen_or_not()),
        };
        api.built = api.built.without(boards);
        if let Event::Unseen(_) = event {
            return Ok(());
        }
        boards
            .iter()
            .try_for_each(|board| self.rebuild(board, &[], shell))
    }

    /// Shows the lines that make a change, or else those that rebuild the boards that it changed.
    fn change(&mut self, change: &Change, shell: &mut Shell) -> Result<(), Stop> {
        for board in BoardName::ALL {
            let edits = change.edits().iter().filter(|edit| edit.board() == board);
            let lines = Vec::from_iter(edits.map(|edit| self.spell(edit, change.edits(), shell)));
            if lines.is_empty() && !change.boards.has(board) {
                continue;
            }
            if lines.is_empty() || lines.contains(&None) || !shell.workspace.api.built.has(board) {
                self.rebuild(board, change.edits(), shell)?;
            } else {
                lines
                    .iter()
                    .flatten()
                    .try_for_each(|line| self.code(line, shell))?;
            }
        }
        Ok(())
    }

    fn ask(&mut self, query: Query, line: Option<String>, shell: &mut Shell) -> Result<(), Stop> {
        let Some(line) = line else { return Ok(()) };
        if !shell.workspace.api.built.has(query.board()) {
            self.rebuild(query.board(), &[], shell)?;
        }
        self.code(&line, shell)
    }

    /// Shows the lines that build a board from nothing, after a command has `made` these edits.
    fn rebuild(&mut self, board: BoardName, made: &[Edit], shell: &mut Shell) -> Result<(), Stop> {
        shell.workspace.api.built.set(board, false);
        for edit in Edit::rebuilding(board, shell.boards()) {
            if let Some(line) = self.spell(&edit, made, shell) {
                self.code(&line, shell)?;
            }
        }
        let name = shell.workspace.api.dialect().name;
        if board == BoardName::Checkers && !self.declared.contains(&name) {
            self.declared.push(name);
        }
        shell.workspace.api.built.set(board, true);
        Ok(())
    }

    fn spell(&self, edit: &Edit, made: &[Edit], shell: &Shell) -> Option<String> {
        let (dialect, chess) = (shell.workspace.api.dialect(), &shell.boards().knight);
        let has_ended = matches!(made, [Edit::Move(_)]) && chess.progress() != Progress::UnderWay;
        let context = Context {
            is_declared: self.declared.contains(&dialect.name),
            last_move: chess.knight().filter(|_| has_ended),
        };
        (dialect.edit)(edit, context)
    }

    fn code(&mut self, line: &str, shell: &mut Shell) -> Result<(), Stop> {
        let line = format!("{}> {line}", shell.workspace.api.dialect().name);
        self.inner.hear(Event::Line(Role::Code, line), shell)
    }
}

/// The boards that the lines shown so far no longer build, after this event.
fn outdated_by(event: &Event<'_>) -> BoardSet {
    match event {
        Event::Changed(change) => BoardSet::of(|board| {
            change.boards.has(board) || change.edits().iter().any(|edit| edit.board() == board)
        }),
        Event::Undone(change) | Event::Redone(change) => change.boards,
        Event::Outdated(boards) => *boards,
        _ => BoardSet::default(),
    }
}
