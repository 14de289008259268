//! The interactive loop. Only this file and `helper` use rustyline.

use std::io::{self, ErrorKind, IsTerminal, Write};

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Editor};
use terminal_size::{Height, Width, terminal_size};

use super::helper::Helper;
use super::history_file::HistoryFile;
use super::prompt::{Prompt, State};
use crate::console::{Role, is_dumb_terminal, prompt_again_after_ctrl_c};
use crate::drawing::Extent;
use crate::shell::{self, HISTORY_LENGTH, IntoStop, Shell, Stop};

/// Prompts until the user leaves. `first_line` is run in place of the greeting.
pub(super) fn run(shell: &mut Shell, first_line: Option<&str>) -> Result<(), Stop> {
    #[cfg(unix)]
    let _modes = keep_terminal_modes().map_err(|error| unusable(error.into()))?;
    let mut editor = new_editor().map_err(unusable)?;
    let mut history_file = HistoryFile::locate();
    shell.history = Default::default();
    for line in history_file.load(&mut shell.console)? {
        shell.history.add(&line);
        editor.add_history_entry(line).map_err(unusable)?;
    }

    let mut prompt = Prompt::default();
    shell.console.interrupt.clear();
    measure_window(shell);
    match first_line {
        Some(line) => prompt.enter(shell, line, &mut |_, _| Ok(()))?,
        None => greet(shell)?,
    }
    loop {
        #[cfg(unix)]
        make_terminal_blocking();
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
            completer: shell::Completer::new(shell.table, shell.boards()),
            when_empty: prompt.empty_line_hint(shell),
            suggests_history: prompt.state() != State::AtQuestion,
            palette,
        }));

        prompt_again_after_ctrl_c(is_dumb_terminal().then_some(&label.0));
        let read = editor.readline(&label);
        prompt_again_after_ctrl_c(None);
        match read {
            Ok(text) => {
                shell.console.interrupt.clear();
                measure_window(shell);
                prompt.enter(shell, &text, &mut |line, console| match editor
                    .add_history_entry(line)
                {
                    // The line is the same as the one before, so it is not saved again.
                    Ok(false) => Ok(()),
                    _ => history_file.append(line, console),
                })?;
            }
            Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => prompt.paste = None,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                shell.console.write_error(
                    Role::Error,
                    "That was not UTF-8 text, so the line or paste was dropped.",
                )?;
            }
            Err(ReadlineError::Eof) => {
                shell.console.interrupt.clear();
                if is_dumb_terminal() {
                    // Elsewhere rustyline ends the prompt's line. A failure means that the terminal has closed.
                    let _ = writeln!(io::stderr());
                }
                return Ok(());
            }
            Err(error) => return Err(unusable(error)),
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
    // Output that goes to a file is never shortened.
    let size = terminal_size().filter(|_| shell.console.is_terminal);
    shell.console.window = size.map(|(Width(width), Height(height))| Extent {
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

/// Another program may have left the terminal non-blocking, and then every read would fail.
#[cfg(unix)]
fn make_terminal_blocking() {
    // If this fails, the read that follows reports the cause.
    let _ = rustix::io::ioctl_fionbio(io::stdin(), false);
}

/// Arranges for a fatal signal to put the terminal back as it is now. The editor makes it raw.
#[cfg(unix)]
fn keep_terminal_modes() -> io::Result<crate::console::Cleanup> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    let modes = tcgetattr(io::stdin())?;
    let restore = move || {
        // Errors here mean that the terminal has gone.
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        if !is_dumb_terminal()
            && let Ok(mut terminal) = std::fs::File::options().write(true).open("/dev/tty")
        {
            const END_BRACKETED_PASTE: &str = "\x1b[?2004l";
            let _ = writeln!(terminal, "{END_BRACKETED_PASTE}");
        }
    };
    crate::console::Cleanup::guard(|| Ok(((), restore))).map(|((), cleanup)| cleanup)
}
