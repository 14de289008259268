//! The interactive loop. This is the only module that knows rustyline.

use std::borrow::Cow;
use std::io::{self, ErrorKind, IsTerminal, Write};

use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter, HistoryHinter};
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Context, Editor};
use terminal_size::{Height, Width, terminal_size};

use super::history_file::HistoryFile;
use super::prompt::Prompt;
use crate::console::{Palette, Role, is_dumb_terminal};
use crate::drawing::Extent;
use crate::shell::{self, Blame, HISTORY_LENGTH, Mode, Shell, Stop};

/// Prompts until the user leaves. `first_line` is run in place of the greeting.
pub(super) fn run(shell: &mut Shell, mode: Mode, first_line: Option<&str>) -> Result<(), Stop> {
    let mut editor = new_editor().map_err(unusable)?;
    let mut history_file = HistoryFile::locate();
    shell.history = Default::default();
    for line in history_file.load(&mut shell.console)? {
        shell.history.add(&line);
        editor.add_history_entry(line).map_err(unusable)?;
    }

    let mut prompt = Prompt::new(mode);
    shell.console.interrupt.clear();
    measure_window(shell);
    match first_line {
        Some(line) => prompt.enter(shell, line, &mut |_, _| Ok(()))?,
        None => greet(shell)?,
    }
    loop {
        let_piped_output_show();
        // With output piped the prompt still goes to the terminal, as errors do.
        let console = &shell.console;
        let palette = if io::stdout().is_terminal() {
            console.palette
        } else {
            console.error_palette
        };
        let label = prompt.label(shell);
        let label = (
            label.clone(),
            palette.styled(Role::Heading, label).to_string(),
        );
        editor.set_helper(Some(Helper {
            completer: shell::Completer::new(shell.table, shell.state.session.boards()),
            when_empty: prompt.empty_line_hint(shell),
            suggests_history: !prompt.wants_a_guess(),
            palette,
        }));

        match editor.readline(&label) {
            Ok(text) => {
                shell.console.interrupt.clear();
                measure_window(shell);
                prompt.enter(shell, &text, &mut |line, console| match editor
                    .add_history_entry(line)
                {
                    // It repeats the line before.
                    Ok(false) => Ok(()),
                    _ => history_file.append(line, console),
                })?;
            }
            Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => prompt.paste = None,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                shell
                    .console
                    .write_error(Role::Error, "That line was not UTF-8 text.")?;
            }
            // Ctrl-D, or the terminal has gone.
            Err(_) => {
                shell.console.interrupt.clear();
                if is_dumb_terminal() {
                    // Elsewhere rustyline ends the prompt's line. A failure means that the terminal has closed.
                    let _ = writeln!(io::stderr());
                }
                return Ok(());
            }
        }
    }
}

fn new_editor() -> rustyline::Result<Editor<Helper, MemHistory>> {
    let behavior = if io::stdout().is_terminal() {
        Behavior::Stdio
    } else {
        Behavior::PreferTerm
    };
    let config = Config::builder()
        .behavior(behavior)
        .max_history_size(HISTORY_LENGTH)?
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        // The palette has already decided.
        .color_mode(ColorMode::Forced)
        .build();
    let history = MemHistory::with_config(&config);
    Editor::with_history(config, history)
}

fn unusable(error: ReadlineError) -> Stop {
    #[derive(Debug, thiserror::Error)]
    #[error("Cannot use the terminal: {0}")]
    struct Unusable(ReadlineError);

    Unusable(error).failed()
}

fn greet(shell: &mut Shell) -> io::Result<()> {
    let console = &mut shell.console;
    writeln!(
        console,
        "gridsh {}: the knight's board, boxes and checkers.",
        env!("CARGO_PKG_VERSION")
    )?;
    writeln!(
        console,
        "Type `help` for the commands, `learn` for a lesson, or try `knight 4 2`."
    )?;
    console.flush()
}

fn measure_window(shell: &mut Shell) {
    shell.console.window = terminal_size().map(|(Width(width), Height(height))| Extent {
        width: width.into(),
        height: height.into(),
    });
}

/// Under `gridsh | tee` the output reaches the terminal by way of another process. Waits briefly
/// for that, or the prompt would be drawn first and then written over.
fn let_piped_output_show() {
    #[cfg(unix)]
    if !io::stdout().is_terminal() {
        for _ in 0..20 {
            let is_drained =
                !rustix::io::ioctl_fionread(io::stdout()).is_ok_and(|unread| unread > 0);
            std::thread::sleep(std::time::Duration::from_millis(10));
            if is_drained {
                break;
            }
        }
    }
}

struct Helper {
    completer: shell::Completer,
    when_empty: Option<String>,
    suggests_history: bool,
    palette: Palette,
}

impl rustyline::Helper for Helper {}

impl Validator for Helper {}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let line_start = line[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let (start, candidates) = self.completer.complete(&line[line_start..at]);
        let pairs = candidates.into_iter().map(|c| Pair {
            display: c.label,
            replacement: c.text,
        });
        Ok((line_start + start, pairs.collect()))
    }
}

impl Hinter for Helper {
    type Hint = Suggestion;

    fn hint(&self, line: &str, at: usize, context: &Context<'_>) -> Option<Suggestion> {
        if line.is_empty() {
            return self.when_empty.clone().map(|shown| Suggestion {
                shown,
                inserted: None,
            });
        }
        let inserted = HistoryHinter::new()
            .hint(line, at, context)
            .filter(|_| self.suggests_history);
        let last_line = line.rsplit('\n').next().filter(|_| at == line.len())?;
        let rest = inserted
            .clone()
            .or_else(|| self.completer.hint(last_line))?;
        // With no colour to set it apart, a hint must not look typed.
        let shown = match (self.palette, &inserted) {
            (Palette::Coloured, _) => rest,
            (Palette::Plain, Some(_)) => format!("   (Right arrow: {line}{rest})"),
            (Palette::Plain, None) => format!("   (then: {})", rest.trim_start()),
        };
        Some(Suggestion { shown, inserted })
    }
}

impl Highlighter for Helper {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.palette.styled(Role::Faint, hint).to_string().into()
    }
}

struct Suggestion {
    shown: String,
    /// What the right arrow inserts: the rest of an earlier line, but never the names of arguments.
    inserted: Option<String>,
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        &self.shown
    }

    fn completion(&self) -> Option<&str> {
        self.inserted.as_deref()
    }
}
