//! A lesson that someone is taking at the prompt.

use std::collections::VecDeque;
use std::{io, mem};

use super::Narrator;
use super::line::{Commands, Entry, harmless};
use super::marking::{self, AnswerKey};
use super::reply::{in_square_order, says_no_idea};
use super::step::{self, Step, Wait};
use crate::console::{Palette, Role};
use crate::session::Boards;
use crate::shell::{Api, Event, Script, Shell, Stop, UsersWork, Workspace, show_all};

/// How many changes can be undone after `back`. Each step keeps its own copy of those changes.
const UNDO_AFTER_BACK: usize = 20;

pub(crate) struct Lesson {
    script: Script,
    steps: Vec<Step>,
    /// The workspace at the start of each step so far. The present step comes last.
    starts: Vec<Workspace>,
    /// The session after the present step's set-up, whatever the learner has tried since.
    checkpoint: Workspace,
    /// The boards when the present task was last looked at.
    last_seen: Boards,
    users_work: UsersWork,
    has_asked_once: bool,
}

impl Lesson {
    /// Starts a lesson. Like each method that moves a lesson on, this returns `None` once the
    /// lesson is over.
    pub(crate) fn start(shell: &mut Shell, mut script: Script) -> Result<Option<Self>, Stop> {
        let entries = std::iter::from_fn(|| Entry::read(&mut script, shell).transpose());
        let steps = step::steps(entries.collect::<Result<VecDeque<_>, _>>()?);
        let users_work = shell.begin_lesson();
        let advice = format!(
            "Try any command along the way. `back` goes back, and `learn stop` leaves.\n{}\n",
            shell.workspace.api.choices()
        );
        let said = shell
            .console
            .say(Role::Faint, shell.console.wrapped(&advice));
        let checkpoint = shell.workspace.clone();
        let lesson = Self {
            script,
            steps,
            starts: Vec::new(),
            checkpoint,
            last_seen: Boards::default(),
            users_work,
            has_asked_once: false,
        };
        lesson.go_on(shell, said.map_err(Stop::from))
    }

    pub(crate) fn leave(self, shell: &mut Shell) -> io::Result<()> {
        self.end(shell, "Left the lesson.")
    }

    pub(crate) fn wants_a_guess(&self) -> bool {
        matches!(self.wait(), Wait::Guess(..))
    }

    /// What the lesson is waiting for.
    pub(crate) fn reminder(&self, palette: Palette) -> String {
        let (faint, bold) = match self.wait() {
            Wait::Enter(commands) => ("Enter runs: ", commands.shown()),
            Wait::Task(_) => ("Your turn. Enter twice shows a solution.", String::new()),
            Wait::Guess(AnswerKey::Choice(choices), _) => {
                let kind = choices.kind_of_label();
                (&*format!("Type the {kind} of your choice."), String::new())
            }
            _ => ("Type your guess.", String::new()),
        };
        format!(
            "{}{}",
            palette.styled(Role::Faint, faint),
            palette.styled(Role::Heading, bold)
        )
    }

    /// Whether an entered line is for the lesson, and not the learner's own command.
    pub(crate) fn wants(&self, shell: &Shell, line: &str) -> bool {
        let is_next = |commands: &Commands| commands.are_spelled(line, shell);
        line.is_empty()
            || self.is_back(line)
            || match self.wait() {
                Wait::Enter(commands) => is_next(commands),
                Wait::Guess(key, commands) => {
                    !shell.accepts(line)
                        || shell.table.starts_a_program(line)
                        || key.claims(line)
                        || key.is_giving_up(line)
                        || commands.iter().any(is_next)
                }
                Wait::Task(_) => {
                    asks_for_help(shell, line) || (says_no_idea(line) && !shell.table.accepts(line))
                }
                Wait::End => false,
            }
    }

    pub(crate) fn is_back(&self, line: &str) -> bool {
        let is_answer = matches!(self.wait(), Wait::Guess(key, _) if key.claims(line));
        line.trim().eq_ignore_ascii_case("back") && !is_answer
    }

    /// Takes a line that the lesson [`wants`](Self::wants).
    pub(crate) fn take(mut self, shell: &mut Shell, line: &str) -> Result<Option<Self>, Stop> {
        let is_silent = line.is_empty() && !matches!(self.wait(), Wait::Enter(_));
        let result = if is_silent && !mem::replace(&mut self.has_asked_once, true) {
            return self.stay(shell, "No idea? Press Enter again to be shown.");
        } else if matches!(self.wait(), Wait::Task(_)) && asks_for_help(shell, line) {
            return self.stay(
                shell,
                "To give up and see a solution, type `no idea`, or press Enter twice.",
            );
        } else if !self.is_back(line) {
            let line = &in_square_order(line, self.checkpoint.session.focus());
            let guess = match self.wait() {
                Wait::Guess(key, _) if line.is_empty() || key.is_giving_up(line) => "",
                Wait::Guess(key, commands) => {
                    let expects_a_number = commands.iter().any(Commands::expect_a_number);
                    let is_their_command = commands
                        .iter()
                        .any(|commands| commands.are_spelled(line, shell));
                    let question = self.step().question();
                    match key.objection(line, &question, expects_a_number && !is_their_command) {
                        Some(objection) => return self.stay(shell, &objection),
                        None => line,
                    }
                }
                _ => "",
            };
            self.finish_step(shell, guess)
        } else if let [.., earlier, _] = &self.starts[..] {
            let result = restore(shell, earlier.clone());
            self.starts.truncate(self.starts.len() - 2);
            result
        } else {
            return self.stay(shell, "This is the first step.");
        };
        self.go_on(shell, result)
    }

    /// Looks at what the learner's own commands have done. `earlier` is the setting of `api` before
    /// those commands.
    pub(crate) fn follow(mut self, shell: &mut Shell, earlier: Api) -> Result<Option<Self>, Stop> {
        self.has_asked_once = false;
        if shell.workspace.api.setting != earlier.setting {
            self.users_work.workspace.api.setting = shell.workspace.api.setting;
        }
        let Wait::Task(task) = self.wait() else {
            return Ok(Some(self));
        };
        let Some(unmet) = task.unmet(shell, &self.script, &self.checkpoint) else {
            let said = shell.show(Event::Line(Role::Good, "Done.".into()));
            return self.go_on(shell, said);
        };
        let verdict = format!("Not done yet. {unmet}");
        let message = harmless(&format!("{}\n{}", verdict.trim_end(), task.words));
        let earlier = mem::replace(&mut self.last_seen, shell.boards().clone());
        if earlier.differences(shell.boards()).is_empty() {
            return Ok(Some(self));
        }
        match shell.show(Event::Prose(String::new(), message)) {
            Ok(()) => Ok(Some(self)),
            Err(stop) => self.go_on(shell, Err(stop)),
        }
    }

    fn step(&self) -> &Step {
        &self.steps[self.starts.len() - 1]
    }

    fn wait(&self) -> &Wait {
        &self.step().wait
    }

    fn stay(self, shell: &mut Shell, message: &str) -> Result<Option<Self>, Stop> {
        match shell
            .console
            .say(Role::Faint, shell.console.wrapped(message))
        {
            Ok(()) => Ok(Some(self)),
            Err(error) => self.go_on(shell, Err(error.into())),
        }
    }

    /// Runs what the present step was keeping back.
    fn finish_step(&self, shell: &mut Shell, guess: &str) -> Result<(), Stop> {
        restore(shell, self.checkpoint.clone())?;
        match self.wait() {
            Wait::Enter(commands) => commands.run(shell, &mut show_all(), &self.script).map(drop),
            Wait::Guess(key, commands) => match (key.verdict(guess), commands) {
                (None, Some(commands)) => {
                    reveal(shell, commands)?;
                    self.mark_number(shell, commands, guess)
                }
                (verdict, commands) => {
                    verdict.into_iter().try_for_each(|(role, text)| {
                        shell.console.say(role, shell.console.wrapped(&text))
                    })?;
                    commands
                        .iter()
                        .try_for_each(|commands| self.show(shell, commands))
                }
            },
            Wait::Task(task) => task.solution.iter().try_for_each(|entry| match entry {
                Entry::Commands(commands) => self.show(shell, &commands.with_one_expectation()),
                Entry::Comment(comment) => Ok(shell.console.say(Role::Plain, comment)?),
                Entry::Blank => Ok(()),
            }),
            Wait::End => Ok(()),
        }
    }

    fn show(&self, shell: &mut Shell, commands: &Commands) -> Result<(), Stop> {
        reveal(shell, commands)?;
        commands.run(shell, &mut show_all(), &self.script).map(drop)
    }

    /// Runs the commands. If one is an `expect N`, says whether the guess was right.
    fn mark_number(&self, shell: &mut Shell, commands: &Commands, guess: &str) -> Result<(), Stop> {
        if let Some(answer) = commands.run(shell, &mut show_all(), &self.script)? {
            let (role, verdict) = marking::verdict_on_number(guess, answer);
            shell.console.say(role, verdict)?;
        }
        Ok(())
    }

    /// Begins the next step. The lesson ends if that step is the last, if its file has run `quit`,
    /// or if anything has gone wrong.
    fn go_on(mut self, shell: &mut Shell, so_far: Result<(), Stop>) -> Result<Option<Self>, Stop> {
        match so_far.and_then(|()| self.begin_step(shell)) {
            Ok(()) if !matches!(self.wait(), Wait::End) => Ok(Some(self)),
            Ok(()) | Err(Stop::Quit) => {
                self.end(shell, "\nThat is the end of the lesson.")?;
                Ok(None)
            }
            Err(stop) => {
                shell.end_lesson(self.users_work);
                Err(stop.with_note("The lesson has stopped. Your own boards are back."))
            }
        }
    }

    fn begin_step(&mut self, shell: &mut Shell) -> Result<(), Stop> {
        let index = self.starts.len();
        let mut start = shell.workspace.clone();
        start.session.shorten_undo(UNDO_AFTER_BACK);
        self.starts.push(start);
        let mut narrator = Narrator::new(shell.console.text_width(), index > 0);
        for entry in &self.steps[index].lead {
            match entry {
                Entry::Commands(set_up) => {
                    set_up.run(shell, &mut show_all(), &self.script).map(drop)?
                }
                entry => shell.emit(narrator.take(entry), &mut show_all())?,
            }
        }
        self.checkpoint = shell.workspace.clone();
        self.last_seen = shell.boards().clone();
        self.has_asked_once = false;
        shell.emit(narrator.end_paragraph(), &mut show_all())
    }

    fn end(self, shell: &mut Shell, message: &str) -> io::Result<()> {
        shell.end_lesson(self.users_work);
        shell.console.say(
            Role::Faint,
            format_args!("{message} Your own boards are back."),
        )
    }
}

/// Whether a line at a task is a wish to go on without doing it. `hint` is a command too, but only
/// about the knight's game.
fn asks_for_help(shell: &Shell, line: &str) -> bool {
    match &*line.trim().to_lowercase() {
        "skip" | "next" => true,
        "hint" => shell.boards().knight.knight().is_none(),
        _ => false,
    }
}

fn reveal(shell: &mut Shell, commands: &Commands) -> io::Result<()> {
    shell
        .console
        .say(Role::Heading, format_args!("> {}", commands.shown()))
}

/// Puts the session back as the lesson had it, and draws each board that has changed as a result.
fn restore(shell: &mut Shell, mut workspace: Workspace) -> Result<(), Stop> {
    // The learner's own changes are drawn first, while they are still on the boards.
    shell.show(Event::Ended)?;
    // The code on the screen stays there, and so does the learner's choice of language.
    workspace.api = shell.workspace.api;
    let tried = shell.swap_workspace(workspace).session;
    let changed = tried.boards().differences(shell.workspace.session.boards());
    shell.show(Event::Outdated(changed))?;
    let Workspace {
        redraws, session, ..
    } = &mut shell.workspace;
    redraws.add(changed, "back as the lesson had it", session);
    shell.show(Event::Ended)
}
