//! The one loop that runs commands, for the prompt, files and lessons alike.

use std::io::Write;
use std::mem;

use super::command::Invocation;
use super::script::OpenFile;
use super::table::NESTING_LIMIT;
use super::{Event, IntoStop, Line, Origin, Outcome, Script, Shell, Sink, Stop, Workspace};
use super::{help, receiver};
use crate::syntax::{Args, Problem, Scanner, Word, Words};

#[derive(Debug, thiserror::Error)]
#[error("Commands are nested more than {NESTING_LIMIT} deep.")]
struct NestedTooDeep;

/// Hears of each command that stops short. The run goes on if it returns `Ok`.
type OnStop<'a> = &'a mut dyn FnMut(&mut Shell, &mut dyn Sink, Stop) -> Result<(), Stop>;

pub(crate) fn stop_at_once(_: &mut Shell, _: &mut dyn Sink, stop: Stop) -> Result<(), Stop> {
    Err(stop)
}

impl Shell {
    pub(crate) fn run_script(
        &mut self,
        mut script: Script,
        origin: Origin,
        sink: &mut dyn Sink,
        on_stop: OnStop<'_>,
    ) -> Result<(), Stop> {
        let mut line = Line::default();
        self.in_file(&script.file.clone(), origin, |shell| {
            while script.read(&mut line, &mut shell.console)? {
                if origin == Origin::Main {
                    shell.history.add(&line.text);
                }
                shell.run_line(&line, sink, &mut |shell, sink, stop| {
                    on_stop(shell, sink, script.locate(stop, &line))
                })?;
            }
            Ok(())
        })
    }

    /// Does `work` as a part of this file, from which its relative paths then start.
    pub(crate) fn in_file(
        &mut self,
        file: &OpenFile,
        origin: Origin,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.files.enter(file, origin)?;
        let result = work(self);
        self.files.leave();
        result
    }

    pub(crate) fn run_line(
        &mut self,
        line: &Line,
        sink: &mut dyn Sink,
        on_stop: OnStop<'_>,
    ) -> Result<(), Stop> {
        if let Err(stop) = line.check() {
            return on_stop(self, sink, stop);
        }
        let (mut scanner, mut words) = (Scanner::new(&line.text), Words::new());
        while scanner.read(&mut words) {
            if let Err(stop) = self.run_command(&line.text, &words, sink) {
                on_stop(self, sink, stop)?;
            }
        }
        Ok(())
    }

    /// Runs one command of `line`, wholly or not at all.
    fn run_command(&mut self, line: &str, words: &[Word], sink: &mut dyn Sink) -> Result<(), Stop> {
        let args = &mut Args::new(words);
        let (Some(name), [first, ..], [.., last]) = (args.name(), words, words) else {
            return Ok(());
        };
        self.console.interrupt.check()?;
        sink.hear(Event::Started(first.span.to(last.span).of(line)), self)?;
        if !last.is_finished {
            return Err(IntoStop::at(Problem::UnfinishedWord, last.span));
        }
        self.atomically(sink, |shell, sink| {
            shell.perform(Invocation { name, args }, sink)
        })
        .map_err(|stop| self.lead_to_focus(name, stop.pointing_at(name.span)))?;
        // Anywhere else, a flush after every command would cost more than the commands.
        if self.console.is_terminal {
            self.console.flush()?;
        }
        Ok(())
    }

    /// Runs a command's handler, and gives its events to the sink.
    pub(super) fn perform(&mut self, call: Invocation, sink: &mut dyn Sink) -> Result<(), Stop> {
        let (command, args) = (self.command_named(call.name, call.args)?, call.args);
        if self.depth == NESTING_LIMIT {
            return Err(NestedTooDeep.failed());
        }
        if args.asks_for_help() && !command.takes_text() {
            return self.emit(help::explain(command), sink);
        }
        if args
            .receiver()
            .is_some_and(|name| self.workspace.variables.contains(name.text))
        {
            args.rename_receiver(receiver::ANY_BOARD);
        }
        let receiver = args.receiver();
        self.depth += 1;
        let handled = command.action.run(self, sink, args);
        self.depth -= 1;
        let outcome = handled.unwrap_or_else(|error| Err(command.refuse(error, args)))?;
        if let Some(receiver) = receiver {
            receiver::check(receiver, outcome.iter().flat_map(Event::boards))?;
        }
        self.emit(outcome, sink)
    }

    pub(crate) fn emit(&mut self, outcome: Outcome, sink: &mut dyn Sink) -> Result<(), Stop> {
        let mut events = outcome.into_iter();
        events.try_for_each(|event| sink.hear(event, self))
    }

    /// Keeps what `work` does to the boards as one change, or takes it back if it stops short.
    pub(crate) fn atomically(
        &mut self,
        sink: &mut dyn Sink,
        work: impl FnOnce(&mut Self, &mut dyn Sink) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (savepoint, api) = (self.workspace.session.savepoint(), self.workspace.api);
        self.workspace.repeat = None;
        let result = work(self, sink);
        if let Ok(()) | Err(Stop::Quit) = result {
            self.workspace.session.commit();
            return result;
        }
        self.workspace.api.roll_back(api);
        // The sink has not heard of a refused command's change, unless a file made it bit by bit.
        let session = &mut self.workspace.session;
        let was_heard = session.is_changed_by_file() || matches!(result, Err(Stop::Halted(_)));
        if let Some(change) = session.roll_back(savepoint).filter(|_| was_heard) {
            sink.hear(Event::Outdated(change.boards), self)?;
        }
        result
    }

    /// Does `work`, then takes back all that it did, to the boards and to files.
    pub(crate) fn dry_run<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (savepoint, api) = (self.workspace.session.savepoint(), self.workspace.api);
        let drafts = self.files.begin_dry_run();
        let result = work(self);
        self.files.end_dry_run(drafts);
        self.workspace.session.roll_back(savepoint);
        (self.workspace.api, self.workspace.repeat) = (api, None);
        result
    }

    /// Does `work` on other boards than the user's.
    pub(crate) fn in_workspace<T>(
        &mut self,
        new: Workspace,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let users = mem::replace(&mut self.workspace, new);
        let result = work(self);
        self.workspace = users;
        result
    }
}
