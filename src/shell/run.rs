//! The one loop that runs commands, for the prompt, files and lessons alike.

use std::io::{self, ErrorKind, Write};
use std::mem;

use super::command::Invocation;
use super::commands::objects::ASSIGN;
use super::script::OpenFile;
use super::table::NESTING_LIMIT;
use super::{Caller, Event, IntoStop, Line, Script, Shell, Sink, Stop, Workspace, help};
use crate::console::is_closed_pipe;
use crate::session::BoardName;
use crate::syntax::{Args, Problem, Scanner, Value, Word, Words};
use crate::text::Integer;

#[derive(Debug, thiserror::Error)]
#[error("Commands are nested more than {NESTING_LIMIT} deep.")]
struct NestedTooDeep;

/// Called when a command fails or quits. The run goes on if this function returns `Ok`.
type OnStop<'a> = &'a mut dyn FnMut(&mut Shell, Stop) -> Result<(), Stop>;

impl Shell {
    /// Runs a file for a command such as `source`, as far as its first failure or `quit`.
    pub(super) fn run_file(&mut self, file: Script, sink: &mut dyn Sink) -> Result<(), Stop> {
        let caller = self.caller().inside_a_file();
        let result = self.run_script(file, caller, sink, &mut |_, stop| Err(stop));
        result.or_else(Stop::unless_quit)
    }

    pub(crate) fn run_script(
        &mut self,
        mut script: Script,
        caller: Caller,
        sink: &mut dyn Sink,
        on_stop: OnStop<'_>,
    ) -> Result<(), Stop> {
        let mut line = Line::default();
        self.in_file(&script.file.clone(), caller, |shell| {
            while shell.read_line(&mut script, &mut line)? {
                if caller == Caller::MainScript {
                    shell.history.add(&line.text);
                }
                shell.run_line(&line, sink, &mut |shell, stop| {
                    on_stop(shell, script.locate(stop, &line))
                })?;
            }
            Ok(())
        })
    }

    fn read_line(&mut self, script: &mut Script, line: &mut Line) -> Result<bool, Stop> {
        script.read(line, &mut self.console).or_else(|stop| {
            self.put_off_closed_pipe(stop)?;
            script.read(line, &mut io::sink())
        })
    }

    /// A script with no command left is complete, even if its output pipe has closed. So a closed
    /// pipe is only noted here, and stops the script at its next command.
    fn put_off_closed_pipe(&mut self, stop: Stop) -> Result<(), Stop> {
        match &stop {
            Stop::Halted(error)
                if is_closed_pipe(error)
                    && self.caller() == Caller::MainScript
                    && !self.console.is_from_ctrl_c(error) =>
            {
                self.is_cut_off = true;
                Ok(())
            }
            _ => Err(stop),
        }
    }

    /// Does `work` as a part of this file. Relative paths then start from the file's folder.
    pub(crate) fn in_file(
        &mut self,
        file: &OpenFile,
        caller: Caller,
        work: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.files.enter(file, caller)?;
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
            return on_stop(self, stop);
        }
        let mut scanner = Scanner::new(&line.text);
        let mut words = Words::new();
        while scanner.read(&mut words) {
            if let Err(stop) = self.run_command(&line.text, &words, sink) {
                on_stop(self, stop)?;
            }
        }
        Ok(())
    }

    /// Runs one command of `line`, wholly or not at all.
    #[inline(always)] // A call here makes a long file measurably slower.
    pub(crate) fn run_command(
        &mut self,
        line: &str,
        words: &[Word],
        sink: &mut dyn Sink,
    ) -> Result<(), Stop> {
        let args = &mut Args::new(words);
        let (Some(name), [first, ..], [.., last]) = (self.read_name(args), words, words) else {
            return Ok(());
        };
        self.console.interrupt.check()?;
        if self.is_cut_off {
            return Err(Stop::Halted(ErrorKind::BrokenPipe.into()));
        }
        if self.echoes && !self.caller().is_lesson() {
            let typed = first.span.to(last.span).of(line);
            self.emit_one(Event::Started(typed.to_owned()), sink)?;
        }
        if !last.is_finished {
            return Err(IntoStop::at(Problem::UnfinishedWord, last.span));
        }
        self.atomically(sink, |shell, sink| {
            shell.perform(Invocation { name, args }, sink)
        })
        .map_err(|stop| self.lead_on(name, words, stop.pointing_at(name.span)))?;
        // Anywhere else, a flush after every command would cost more than the commands.
        if self.console.is_terminal {
            self.console.flush()?;
        }
        Ok(())
    }

    /// Reads the name of a command. An assignment has none, so all its words are left as arguments.
    pub(super) fn read_name<'a>(&self, args: &mut Args<'a>) -> Option<Value<'a>> {
        if let Some(name) = args.plain_name() {
            return Some(name);
        }
        match args.assigned_name() {
            Some(target) if self.is_assignment(target.text, args) => Some(Value {
                text: ASSIGN.name,
                ..target
            }),
            _ if args
                .word_before_a_dot()
                .is_some_and(|word| self.may_be_receiver(word)) =>
            {
                args.spaced_call().or_else(|| args.name())
            }
            _ => args.name(),
        }
    }

    /// `a .print()` is a call, but `echo .print()` is not.
    fn may_be_receiver(&self, word: &str) -> bool {
        self.table.find(word).is_none()
            || self.boards().objects.find(word).is_some()
            || BoardName::named(word).is_some()
    }

    /// `echo = a` and `size = 3` are commands, unless an object has that name.
    fn is_assignment(&self, target: &str, args: &Args<'_>) -> bool {
        let ends_in_a_number = || {
            let last = args.values().pop().unwrap_or_default();
            last.rsplit('=').next().and_then(Integer::parse).is_some()
        };
        self.boards().objects.find(target).is_some()
            || (self.table.find(target).is_none() && !ends_in_a_number())
    }

    /// Whether `line` holds only commands of the right form, or starts as `b = a` or `b .reset()`
    /// does, with the name of an object.
    pub(crate) fn accepts(&self, line: &str) -> bool {
        let words = Scanner::new(line).next().unwrap_or_default();
        let args = Args::new(&words);
        let name = args.assigned_name().map(|target| target.text);
        let name = name.or(args.word_before_a_dot());
        let object = name.and_then(|name| self.boards().objects.find(name));
        object.is_some() || self.table.accepts(line)
    }

    /// Runs a command's handler, and gives its events to the sink.
    pub(super) fn perform(&mut self, call: Invocation, sink: &mut dyn Sink) -> Result<(), Stop> {
        let Invocation { name, args } = call;
        let command = self.command_named(name, args)?;
        if self.depth == NESTING_LIMIT {
            return Err(NestedTooDeep.failed());
        }
        if args.asks_for_help() && !command.takes_text() {
            return self.emit(help::explain(command), sink);
        }
        if let Some(receiver) = args.receiver() {
            self.take_receiver(receiver, name, command, args)?;
        }
        self.depth += 1;
        let handled = command.action.run(self, sink, args);
        self.depth -= 1;
        let outcome = handled.map_err(|error| command.refuse(error, args))??;
        let shown = self.emit(outcome, sink);
        shown.or_else(|stop| self.put_off_closed_pipe(stop))
    }

    /// Keeps what `work` does to the boards as one change. If `work` fails, the change is taken
    /// back.
    pub(crate) fn atomically(
        &mut self,
        sink: &mut dyn Sink,
        work: impl FnOnce(&mut Self, &mut dyn Sink) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let savepoint = self.workspace.savepoint();
        let logged = self.log.end();
        self.repeat = None;
        let result = work(self, sink);
        if let Ok(()) | Err(Stop::Quit) = result {
            self.workspace.session.commit();
            return result;
        }
        // A refused command's change was never shown, unless a command file made that change line
        // by line, or the command failed while it was being shown.
        let was_shown = self.workspace.session.is_changed_by_file()
            || matches!(result, Err(Stop::Halted(_)))
            || self.log.end() != logged;
        let failed_api = self.workspace.api;
        let change = self.workspace.roll_back(savepoint);
        self.workspace.api.forget_lines_of(failed_api);
        if let Some(change) = change.filter(|_| was_shown) {
            self.emit_one(Event::Outdated(change.boards), sink)?;
        }
        result
    }

    /// Does `work`, and then takes back all its changes to the workspace and to files.
    pub(crate) fn dry_run<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let savepoint = self.workspace.savepoint();
        let drafts = self.files.begin_dry_run();
        let result = work(self);
        self.files.end_dry_run(drafts);
        self.workspace.roll_back(savepoint);
        self.repeat = None;
        result
    }

    /// Puts another workspace in place, and returns the one that was there.
    pub(crate) fn swap_workspace(&mut self, other: Workspace) -> Workspace {
        self.repeat = None;
        mem::replace(&mut self.workspace, other)
    }
}
