//! The one loop that runs commands, for the prompt, files and lessons alike.

use std::io::Write;
use std::mem;

use super::command::Invocation;
use super::outcome::Figure;
use super::show::{self, Printer};
use super::{IntoStop, Line, Outcome, Part, Script, Shell, Stop, Workspace, receiver};
use crate::console::Role;
use crate::session::{BoardSet, Call};
use crate::syntax::{Args, Problem, Scanner, Word};

/// Far more than 32 sourced files need, and far less than would overflow the stack.
pub(super) const NESTING_LIMIT: u8 = 100;

#[derive(Debug, thiserror::Error)]
#[error("Commands are nested more than {NESTING_LIMIT} deep.")]
struct NestedTooDeep;

/// Where a command came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Prompt,
    /// A file, `-c` or piped input that the process was given.
    Main,
    Sourced,
    Lesson,
}

/// How a command is run. One that runs others passes a changed copy down, so nothing is restored.
#[derive(Clone, Copy)]
pub(crate) struct Mode {
    pub(crate) origin: Origin,
    /// Whether everything but errors is dropped.
    pub(crate) is_quiet: bool,
    /// Whether each command is printed before its output.
    pub(crate) echoes: bool,
    /// Whether drawings go into the record, though they are not shown.
    pub(crate) keeps_drawings: bool,
    pub(crate) depth: u8,
}

impl Mode {
    pub(crate) const fn new(origin: Origin, echoes: bool) -> Self {
        Self {
            origin,
            is_quiet: false,
            echoes,
            keeps_drawings: false,
            depth: 0,
        }
    }

    pub(crate) fn quiet(self) -> Self {
        Self {
            is_quiet: true,
            keeps_drawings: false,
            ..self
        }
    }
}

/// Hears of each command that stops short. The run goes on if it returns `Ok`.
pub(crate) type OnStop<'a> = &'a mut dyn FnMut(&mut Shell, Stop) -> Result<(), Stop>;

pub(crate) fn stop_at_once(_: &mut Shell, stop: Stop) -> Result<(), Stop> {
    Err(stop)
}

impl Shell {
    pub(crate) fn run_script(
        &mut self,
        mut script: Script,
        mode: Mode,
        on_stop: OnStop<'_>,
    ) -> Result<(), Stop> {
        let mut line = Line::default();
        self.files.enter(&script.file, mode.origin)?;
        let mut run = || {
            while script.read(&mut line, &mut self.console)? {
                if mode.origin == Origin::Main {
                    self.history.add(&line.text);
                }
                self.run_line(&line, mode, &mut |shell, stop| {
                    on_stop(shell, script.locate(stop, &line))
                })?;
            }
            Ok(())
        };
        let result = run();
        self.files.leave();
        result
    }

    pub(crate) fn run_line(
        &mut self,
        line: &Line,
        mode: Mode,
        on_stop: OnStop<'_>,
    ) -> Result<(), Stop> {
        if let Err(stop) = line.check() {
            return on_stop(self, stop);
        }
        for words in Scanner::new(&line.text) {
            if let Err(stop) = self.execute(&line.text, &words, mode) {
                on_stop(self, stop)?;
            }
        }
        Ok(())
    }

    /// Runs one command of `line`, wholly or not at all.
    fn execute(&mut self, line: &str, words: &[Word<'_>], mode: Mode) -> Result<(), Stop> {
        let mut args = Args::new(words);
        let (Some(name), [first, ..], [.., last]) = (args.name(), words, words) else {
            return Ok(());
        };
        self.console.interrupt.check()?;
        if mode.echoes {
            let typed = first.span.to(last.span).of(line);
            self.console_for(mode)
                .say(Role::Heading, format_args!("> {typed}"))?;
        }
        if !last.is_finished {
            return Err(IntoStop::at(Problem::UnfinishedWord, last.span));
        }
        let invocation = self.table.invocation(name, &mut args)?;

        let result = self.atomically(mode, |shell| shell.perform(invocation, mode).map(drop));
        result.map_err(|stop| stop.pointing_at(name.span))?;
        // Anywhere else, a flush after every command would cost more than the commands.
        if self.console.is_terminal {
            self.console.flush()?;
        }
        Ok(())
    }

    /// Keeps what `work` does to the boards as one change, or takes it back if it stops short.
    pub(crate) fn atomically(
        &mut self,
        mode: Mode,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Workspace { session, view, .. } = &mut self.workspace;
        let (savepoint, api) = (session.savepoint(), view.api);
        view.repeat = None;
        let result = work(self);
        if let Ok(()) | Err(Stop::Quit) = result {
            self.workspace.session.commit();
        } else {
            let restored = self.workspace.session.roll_back(savepoint);
            self.workspace.view.api.roll_back(api);
            self.printer(mode).rebuild_in_code(restored)?;
        }
        result
    }

    /// Runs a command's handler, and follows it.
    pub(super) fn perform(
        &mut self,
        invocation: Invocation<'_, '_>,
        mut mode: Mode,
    ) -> Result<Option<Figure>, Stop> {
        if mode.depth == NESTING_LIMIT {
            return Err(NestedTooDeep.failed());
        }
        mode.depth += 1;
        let Invocation { command, args, .. } = invocation;
        let receiver = args.receiver();
        let outcome = command.action.run(command, self, mode, args)?;
        if let Some(receiver) = receiver {
            receiver::check(receiver, self.workspace.session.used_boards())?;
        }
        self.follow(outcome, mode)
    }

    /// Follows the calls that a handler made, and shows its outcome. Returns the figure in that.
    pub(crate) fn follow(&mut self, outcome: Outcome, mode: Mode) -> Result<Option<Figure>, Stop> {
        let Workspace { session, view, .. } = &mut self.workspace;
        let calls = session.take_calls();
        if let Some(record) = &mut self.record {
            record.follow(&outcome, session.boards(), mode);
        }
        if let Some(call) = calls.last() {
            view.repeat = show::repeatable(call, session);
        }
        // A long file that shows no code has nobody to tell of its changes.
        let is_followed = mode.origin != Origin::Main || view.api.is_on();
        if is_followed && calls.iter().any(|call| !call.is_question()) {
            let changed = session.changed_boards();
            self.note_change(&calls, changed, mode);
            self.printer(mode)
                .changes_in_code(&calls, changed, &outcome)?;
        }
        let figure = outcome.iter().find_map(Part::figure);
        if !outcome.is_empty() {
            self.printer(mode).show(outcome)?;
        }
        Ok(figure)
    }

    /// Arranges for changed boards to be captioned and redrawn, if anyone will want that.
    fn note_change(&mut self, calls: &[Call], boards: BoardSet, mode: Mode) {
        let Workspace { session, view, .. } = &mut self.workspace;
        match mode.origin {
            Origin::Main => {}
            // They are drawn once the file has ended, under one caption.
            Origin::Sourced => boards
                .iter()
                .for_each(|board| view.redraws.add(board, None)),
            Origin::Prompt | Origin::Lesson => {
                let caption = session.change().map(|change| show::caption(calls, change));
                let boards = boards.iter().filter(|_| !mode.is_quiet);
                boards.for_each(|board| view.redraws.add(board, caption.as_deref()));
            }
        }
    }

    /// Runs a file as one change, which a failure takes back whole.
    pub(super) fn source(&mut self, script: Script, label: String, mode: Mode) -> Result<(), Stop> {
        let group = self.workspace.session.begin_group();
        let earlier = mem::take(&mut self.workspace.view.redraws);
        let origin = Origin::Sourced;
        let result = self.run_script(script, Mode { origin, ..mode }, &mut stop_at_once);
        let undrawn = mem::replace(&mut self.workspace.view.redraws, earlier);
        self.workspace.session.end_group(group, label);
        result?;

        let changed = self.workspace.session.changed_boards();
        for drawn in changed.iter().filter(|&board| !undrawn.has(board)) {
            self.workspace.view.redraws.take(drawn);
        }
        self.note_change(
            &[],
            BoardSet::of(|board| changed.has(board) && undrawn.has(board)),
            mode,
        );
        Ok(())
    }

    /// Does `work`, then takes back all that it did, to the boards and to files.
    pub(crate) fn dry_run<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (savepoint, view) = (
            self.workspace.session.savepoint(),
            self.workspace.view.clone(),
        );
        let drafts = self.files.begin_dry_run();
        let result = work(self);
        self.files.end_dry_run(drafts);
        self.workspace.session.roll_back(savepoint);
        self.workspace.view = view;
        result
    }

    pub(crate) fn printer(&mut self, mode: Mode) -> Printer<'_> {
        Printer {
            console: if mode.is_quiet {
                &mut self.silent
            } else {
                &mut self.console
            },
            boards: self.workspace.session.boards(),
            view: &mut self.workspace.view,
            declared: &mut self.declared,
            mode,
        }
    }
}
