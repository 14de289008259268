//! One step of a lesson: its narration, and the line of commands that follows.

use std::{io, mem};

use super::narrator::Narrator;
use crate::console::Role;
use crate::shell::script::Line;
use crate::shell::syntax::{Args, Scanner};
use crate::shell::{Command, Script, Session, Stop};
use crate::text::{Integer, is_space};

pub(super) struct Step {
    line: Line,
    /// Whether the narration asked for a guess, so that the commands are hidden.
    pub(super) is_question: bool,
}

impl Step {
    /// Prints the comments up to the next line of commands. Returns `None` if there is none.
    pub(super) fn narrate(
        session: &mut Session,
        script: &mut Script,
    ) -> Result<Option<Self>, Stop> {
        let mut step = Self {
            line: Line::default(),
            is_question: false,
        };
        let mut narrator = Narrator::new(session, script.line_number() > 0);
        while script.read(&mut step.line, &mut session.console)? {
            let text = step.commands();
            match text.strip_prefix('#') {
                Some(_) if script.line_number() == 1 && text.starts_with("#!") => {}
                Some(comment) => {
                    narrator.tell(
                        comment.strip_prefix(is_space).unwrap_or(comment),
                        &mut session.console,
                    )?;
                    step.is_question |= comment.ends_with('?');
                }
                None => {
                    narrator.end_paragraph(&mut session.console)?;
                    if !text.is_empty() {
                        return Ok(Some(step));
                    }
                }
            }
        }
        narrator.end_paragraph(&mut session.console)?;
        Ok(None)
    }

    pub(super) fn commands(&self) -> &str {
        self.line.text.trim_matches(is_space)
    }

    /// Whether `typed` is these commands, in any of their spellings.
    pub(super) fn is_spelled(&self, typed: &str) -> bool {
        canonical(typed) == canonical(self.commands())
    }

    pub(super) fn reveal(&self, session: &mut Session) -> io::Result<()> {
        session
            .console
            .say(Role::Heading, format_args!("> {}", self.commands()))
    }

    /// Runs the commands. If they were an `expect N`, says whether `guess` was right.
    pub(super) fn run(
        &self,
        session: &mut Session,
        script: &Script,
        guess: Option<&str>,
    ) -> Result<(), Stop> {
        let text = &self.line.text;
        let echoes = mem::replace(&mut session.echoes, false);
        let result = session.within(script.file.clone(), |session| {
            let run = |session: &mut Session| {
                self.line.check()?;
                Scanner::new(text).try_for_each(|words| session.execute(text, &words))
            };
            run(session).map_err(|stop| stop.map_failure(|failure| script.locate(failure, text)))
        });
        session.echoes = echoes;
        result?;
        session.redraw()?;

        let Some(answer) = mem::take(&mut session.state.tally).last_answer else {
            return Ok(());
        };
        let (role, verdict) = match guess.and_then(number_in) {
            Some(guess) if guess == answer => (Role::Good, format!("Right: it is {answer}.")),
            Some(guess) => (
                Role::Warning,
                format!("You guessed {guess}, but it is {answer}."),
            ),
            None => (Role::Plain, format!("The answer is {answer}.")),
        };
        Ok(session.console.say(role, verdict)?)
    }
}

fn canonical(line: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for words in Scanner::new(line) {
        let mut args = Args::new(&words);
        let Some(name) = args.name() else { continue };
        parts.push(
            Command::find(name.text)
                .map_or(name.text, |command| command.name)
                .to_owned(),
        );
        args.allow_times();
        parts.extend(std::iter::from_fn(|| args.value()).map(|value| value.text.to_lowercase()));
    }
    parts
}

/// The first number in a guess such as `2`, `I think 2.` or `two`.
fn number_in(guess: &str) -> Option<u64> {
    const WORDS: [&str; 10] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    guess
        .to_lowercase()
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .find_map(|word| {
            let word = if word == "none" { "zero" } else { word };
            let spelled = || {
                (0..)
                    .zip(WORDS)
                    .find_map(|(n, name)| (name == word).then_some(n))
            };
            Integer::parse(word).and_then(Integer::fit).or_else(spelled)
        })
}
