//! One step of a lesson: its narration, and the line of commands that follows.

use std::{io, mem};

use super::narrator::Narrator;
use crate::console::{Console, Role};
use crate::shell::{Line, Mode, Script, Shell, Stop, Table};
use crate::syntax::{Args, Scanner};
use crate::text::{Integer, is_space};

pub(super) struct Step {
    line: Line,
    /// Whether the narration asked for a guess, so that the commands are hidden.
    pub(super) is_question: bool,
}

impl Step {
    /// Prints the comments up to the next line of commands. Returns `None` if there is none.
    pub(super) fn narrate(
        console: &mut Console,
        script: &mut Script,
    ) -> Result<Option<Self>, Stop> {
        let mut step = Self {
            line: Line::default(),
            is_question: false,
        };
        let mut narrator = Narrator::new(console.text_width(), script.line_number > 0);
        while script.read(&mut step.line, console)? {
            let text = step.commands();
            match text.strip_prefix('#') {
                Some(_) if script.line_number == 1 && text.starts_with("#!") => {}
                Some(comment) => {
                    narrator.tell(comment.strip_prefix(is_space).unwrap_or(comment), console)?;
                    step.is_question |= comment.ends_with('?');
                }
                None => {
                    narrator.end_paragraph(console)?;
                    if !text.is_empty() {
                        return Ok(Some(step));
                    }
                }
            }
        }
        narrator.end_paragraph(console)?;
        Ok(None)
    }

    pub(super) fn commands(&self) -> &str {
        self.line.text.trim_matches(is_space)
    }

    /// Whether `typed` is these commands, in any of their spellings.
    pub(super) fn is_spelled(&self, table: Table, typed: &str) -> bool {
        canonical(table, typed) == canonical(table, self.commands())
    }

    pub(super) fn reveal(&self, console: &mut Console) -> io::Result<()> {
        console.say(Role::Heading, format_args!("> {}", self.commands()))
    }

    /// Runs the commands. If they were an `expect N`, says whether `guess` was right.
    pub(super) fn run(
        &self,
        shell: &mut Shell,
        mode: Mode,
        script: &Script,
        guess: Option<&str>,
    ) -> Result<(), Stop> {
        shell.files.enter(&script.file)?;
        let result = shell.run_line(&self.line, mode, &mut |_, stop| {
            Err(script.locate(stop, &self.line))
        });
        shell.files.leave();
        result?;
        shell.printer(mode).redraw()?;

        let Some(answer) = mem::take(&mut shell.state.view.tally).last_answer else {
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
        Ok(shell.console_for(mode).say(role, verdict)?)
    }
}

fn canonical(table: Table, line: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for words in Scanner::new(line) {
        let mut args = Args::new(&words);
        let Some(name) = args.name() else { continue };
        parts.push(
            table
                .find(name.text)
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
