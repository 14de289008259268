//! Saving a session and running command files.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::console::Console;
use crate::shell::command::{Command, Does, Group, Outcome};
use crate::shell::script::{Purpose, resolve};
use crate::shell::session::{BoardName, Call, State};
use crate::shell::syntax::{Args, Argument, Keyword, Kind, Param};
use crate::shell::{Cause, Failure, Script, Session};
use crate::text::{Input, Span, escaped};

pub(super) const GROUP: Group = Group {
    heading: "Files",
    commands: &[
        Command {
            name: "save",
            aliases: &[],
            gist: "the boards",
            about: "Writes a command file that rebuilds the three boards and the focus. It \
                    overwrites only with --force, and a failed write leaves the old file whole.",
            example: "save game.gsh",
            method: None,
            action: &Does(save),
        },
        Command {
            name: "source",
            aliases: &["load"],
            gist: "run commands",
            about: "Runs a command file as one change: one `undo` takes it back, and so does a \
                    failure in it.",
            example: "source examples/quickstart.gsh",
            method: None,
            action: &Does(source),
        },
    ],
};

fn source(session: &mut Session, file: FileName) -> Outcome {
    let script = file.script(session, Purpose::Sourced)?;
    let result = session.as_one_change(format_args!("changed by {file}"), |session| {
        session.run_script(script, &mut |_, failure| Err(failure.into()))
    });
    result.map_err(|stop| stop.map_failure(|failure| failure.pointing_at(file.span)))
}

fn save(session: &mut Session, SaveRequest { file, force }: SaveRequest) -> Outcome {
    let path = file.path(session);
    let name = path.display().to_string();
    let unwritable = |error| Cause::Unwritable(name.clone(), error).at(file.span);

    // Renaming onto a symbolic link would replace the link, not the file behind it.
    let target = follow_links(path);
    let old = fs::symlink_metadata(&target).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(Cause::NotAFile(name).at(file.span).into()),
        Some(_) if !force => return Err(Cause::Exists(name).at(file.span).into()),
        Some(old) if old.permissions().readonly() => {
            return Err(unwritable(ErrorKind::PermissionDenied.into()).into());
        }
        _ => {}
    }

    // The old file is replaced only once the new one is whole.
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let draft = draft.map_err(unwritable)?;
    write_commands(draft.as_file(), &session.state).map_err(unwritable)?;
    if let Some(old) = old {
        draft
            .as_file()
            .set_permissions(old.permissions())
            .map_err(unwritable)?;
    }
    if !session.is_dry_run {
        let kept = if force {
            draft.persist(&target)
        } else {
            draft.persist_noclobber(&target)
        };
        kept.map_err(|failure| unwritable(failure.error))?;
    }
    Ok(())
}

fn write_commands(file: &File, state: &State) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    writeln!(
        out,
        "# A saved gridsh session. Open it with `source FILE` or `gridsh -i FILE`."
    )?;
    for board in BoardName::ALL {
        for call in Call::rebuilding(board, &state.boards) {
            writeln!(out, "{}", call.command())?;
        }
    }
    writeln!(out, "quiet print {}", state.view.focus)?;
    out.flush()?;
    file.sync_all()
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(mut path: PathBuf) -> PathBuf {
    const MOST_LINKS: usize = 40;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

/// A file's name as it was typed.
pub(super) struct FileName {
    pub(super) text: String,
    pub(super) span: Span,
}

impl FileName {
    /// In a command file, a relative path starts from that file.
    pub(super) fn path(&self, session: &Session) -> PathBuf {
        resolve(
            session
                .files
                .last()
                .map_or(Path::new(""), |file| &file.folder),
            &self.text,
        )
    }

    pub(super) fn script(&self, session: &Session, purpose: Purpose) -> Result<Script, Failure> {
        let mut script = Script::open(&self.path(session)).map_err(|cause| cause.at(self.span))?;
        script.file.purpose = purpose;
        Ok(script)
    }

    /// Opens the file for `work`, whose failures then point at the file's name.
    pub(super) fn open_for(
        &self,
        session: &mut Session,
        work: impl FnOnce(&mut Console, &str, Input) -> Outcome,
    ) -> Outcome {
        let path = self.path(session);
        let name = path.display().to_string();
        let result = match Input::open(&path) {
            Ok(input) => work(&mut session.console, &name, input),
            Err(error) => Err(Cause::Unreadable(name, error).into()),
        };
        result.map_err(|stop| stop.map_failure(|failure| failure.pointing_at(self.span)))
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&escaped(&self.text))
    }
}

impl Argument for FileName {
    fn params() -> Vec<Param> {
        vec![Param::new(&["FILE"], Kind::File)]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        let word = args.word().ok_or(Cause::Missing)?;
        if word.text.is_empty() {
            return Err(Cause::EmptyFileName.at(word.span));
        }
        Ok(Self {
            text: word.text.to_owned(),
            span: word.span,
        })
    }
}

#[derive(Clone, Copy)]
struct Force;

impl Keyword for Force {
    const WORDS: &[(&str, Self)] = &[("--force", Self)];
}

struct SaveRequest {
    file: FileName,
    force: bool,
}

impl Argument for SaveRequest {
    fn params() -> Vec<Param> {
        <(FileName, Option<Force>)>::params()
    }

    /// The flag may come first too, as flags do elsewhere.
    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        let came_first = args.keyword("--force");
        let (file, came_last) = <(FileName, Option<Force>)>::read(args)?;
        Ok(Self {
            file,
            force: came_first || came_last.is_some(),
        })
    }
}
