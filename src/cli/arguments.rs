//! The process's arguments.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use super::table::TABLE;
use crate::console::ColorChoice;
use crate::learner::UseOptions;
use crate::learner::check;
use crate::shell::Switch;
use crate::syntax::nearest;
use crate::text::{escaped, for_system_shell};

/// A shell for three grid exercises: the knight's board, the network of boxes, and the checkers
/// king's jumps.
///
/// With no arguments it opens the shell, or runs standard input if that is not a terminal.
#[derive(Parser)]
#[command(
    name = "gridsh",
    version,
    disable_help_subcommand = true,
    subcommand_value_name = "PROGRAM",
    subcommand_help_heading = "Programs",
    override_usage = "gridsh [OPTIONS] [FILE]...\n       gridsh PROGRAM [ARGS]...",
    after_help = "The shell's own commands: gridsh -c help\n\
                  Exit status: 0 done, 1 a command or file failed, 2 wrong usage, 130 interrupted, 141 output closed"
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) program: Option<Subprogram>,

    /// Command files to run in one session; - is standard input
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,

    /// Run these commands, after the files; may be repeated
    #[arg(short, value_name = "COMMANDS")]
    pub(super) commands: Vec<OsString>,

    /// Then stay in the shell, even after a failure
    #[arg(short)]
    pub(super) interactive: bool,

    /// Print each command before its output
    #[arg(long)]
    pub(super) echo: bool,

    /// Go on after a failed command; the status is still 1
    #[arg(long)]
    pub(super) keep_going: bool,

    // `display_order` puts an option that every program shares after that program's own.
    /// Show the code behind each command
    #[arg(long, value_name = "LANGUAGE", global = true, display_order = 100, ignore_case = true, value_parser = language())]
    pub(super) api: Option<Switch>,

    #[command(flatten)]
    pub(super) learner: UseOptions,

    /// When to colour; auto colours a terminal, as NO_COLOR, CLICOLOR and CLICOLOR_FORCE allow
    #[arg(
        long,
        value_name = "WHEN",
        default_value = "auto",
        global = true,
        display_order = 100
    )]
    pub(super) color: ColorChoice,
}

#[derive(Subcommand)]
pub(super) enum Subprogram {
    /// The knight's exercise, exactly as it was set
    Knight(NoWords),
    /// The boxes exercise, exactly as it was set
    Boxes(NoWords),
    /// The checkers exercise, exactly as it was set
    Checkers {
        /// The cases; standard input if left out
        file: Option<PathBuf>,
    },
    /// List the lessons, or take one
    Learn {
        /// A lesson's name, or a command file
        #[arg(value_name = "NAME|FILE")]
        lesson: Option<String>,
    },
    /// Test your own program for an exercise, and show the smallest input it gets wrong
    Check(Box<check::Options>),
}

/// Accepts words only so that the error can name the call that was meant.
#[derive(clap::Args)]
pub(super) struct NoWords {
    #[arg(hide = true, allow_negative_numbers = true)]
    words: Vec<String>,
}

impl Arguments {
    pub(super) fn read(words: &[OsString]) -> Result<Self, clap::Error> {
        let parse = |words| check::parse(words, Self::check_options);
        let arguments = parse(words.to_vec()).map_err(|error| {
            // clap repeats a bad argument as it is, so make its message from an escaped copy.
            let safe = words
                .iter()
                .map(|word| escaped(&word.to_string_lossy()).into());
            parse(safe.collect()).err().unwrap_or(error)
        })?;
        match arguments.near_miss() {
            Some(advice) => Err(Self::command().error(ErrorKind::InvalidValue, escaped(&advice))),
            None => Ok(arguments),
        }
    }

    fn check_options(&mut self) -> Option<&mut check::Options> {
        match &mut self.program {
            Some(Subprogram::Check(options)) => Some(options),
            _ => None,
        }
    }

    fn near_miss(&self) -> Option<String> {
        let has_shell_options =
            self.interactive || self.echo || self.keep_going || !self.commands.is_empty();
        let is_shell = matches!(self.program, None | Some(Subprogram::Learn { .. }));
        if let Some(conflict) = self.learner.conflict(is_shell) {
            return Some(conflict.into());
        }
        let (name, words) = match &self.program {
            None => return self.misplaced_command(),
            Some(_) if has_shell_options || !self.files.is_empty() => {
                return Some(
                    "a program takes no command files, -c, -i, --echo or --keep-going".into(),
                );
            }
            Some(Subprogram::Knight(NoWords { words })) if !words.is_empty() => ("knight", words),
            Some(Subprogram::Boxes(NoWords { words })) if !words.is_empty() => ("boxes", words),
            Some(_) => return None,
        };
        let call = shell_call([name].into_iter().chain(words.iter().map(String::as_str)));
        Some(format!(
            "`gridsh {name}` asks for its numbers. For the shell's command, use: {call}"
        ))
    }

    /// Notices `gridsh add o 3 3` and `gridsh chekers`, whose first word is no file.
    fn misplaced_command(&self) -> Option<String> {
        let first = self.files.first().filter(|file| !file.exists())?.to_str()?;
        let name = first.split(' ').next()?;
        if TABLE.find(name).is_some() {
            let call = shell_call(self.files.iter().filter_map(|word| word.to_str()));
            return Some(format!(
                "there is no file `{first}`. For the shell's command, use: {call}"
            ));
        }
        let command = Self::command();
        let program = nearest(
            first,
            command.get_subcommands().map(clap::Command::get_name),
        )?;
        let is_bare_word = first.chars().all(char::is_alphabetic);
        is_bare_word
            .then(|| format!("there is no file `{first}`. Did you mean `gridsh {program}`?"))
    }
}

/// The last `--color` among words that could not be read as a whole.
pub(super) fn color_in(words: &[OsString]) -> ColorChoice {
    let ours = words
        .iter()
        .take_while(|word| *word != "--")
        .filter_map(|word| word.to_str());
    let parts: Vec<_> = ours.flat_map(|word| word.splitn(2, '=')).collect();
    let given = parts.windows(2).rfind(|pair| pair[0] == "--color");
    given
        .and_then(|pair| ColorChoice::from_str(pair[1], false).ok())
        .unwrap_or(ColorChoice::Auto)
}

fn language() -> impl TypedValueParser<Value = Switch> {
    PossibleValuesParser::new(Switch::languages().map(|(name, _)| name)).map(|typed| {
        let found = Switch::languages().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        found.map_or(Switch::On, |(_, switch)| switch)
    })
}

fn shell_call<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let line = words.collect::<Vec<_>>().join(" ");
    format!("gridsh -c {}", for_system_shell(&line))
}
