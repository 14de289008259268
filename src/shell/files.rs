//! The files that commands read and write.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};
use std::rc::Rc;

use tempfile::TempPath;

use super::script::OpenFile;
use super::{Caller, IntoStop, Script, Stop};
use crate::console::{Cleanup, temp_file_in};
use crate::syntax::{FileName, Value};
use crate::text::{io_cause, joined};

const SOURCE_DEPTH: usize = 32;

#[derive(Debug, thiserror::Error)]
enum FileError {
    #[error("Cannot write {0}: {cause}.", cause = io_cause(.1))]
    Unwritable(String, io::Error),
    #[error("{0} already exists. Add --force to overwrite it.")]
    Exists(String),
    #[error("{0} is not an ordinary file, so it cannot be replaced.")]
    NotAFile(String),
    #[error("These files would run each other for ever: {0}")]
    Cycle(String),
    #[error("Files are sourced more than {SOURCE_DEPTH} deep: {0}")]
    SourcedTooDeep(String),
}

/// What a dry run has written: for each file, the temporary file that takes its place.
type Drafts = HashMap<PathBuf, Rc<Draft>>;

/// A file that is whole, but not yet in its place.
pub(crate) struct Draft {
    contents: TempPath,
    _cleanup: Cleanup,
    target: PathBuf,
    name: String,
    force: bool,
}

#[derive(Default)]
pub(crate) struct Files {
    /// The command files being run, outermost first.
    running: Vec<(OpenFile, Caller)>,
    /// `Some` during a dry run.
    drafts: Option<Drafts>,
    /// The files that the present lesson has written. The lesson may replace only these files.
    lessons_own: HashSet<PathBuf>,
    /// The files that the lesson has refused to replace, of which the user has not been told yet.
    spared: Vec<String>,
}

impl Files {
    /// Records `file` as the innermost running file. It fails if the file is already running.
    pub(super) fn enter(&mut self, file: &OpenFile, caller: Caller) -> Result<(), Stop> {
        let files = self.running.iter().map(|(file, _)| file);
        let chain = || joined(files.clone().chain([file]).map(|file| &file.name), " -> ");
        let is_same = |open: &OpenFile| open.identity.is_some() && open.identity == file.identity;
        if files.clone().any(is_same) {
            return Err(FileError::Cycle(chain()).failed());
        }
        let callers = self.running.iter().map(|&(_, caller)| caller);
        if callers
            .filter(|&caller| caller != Caller::MainScript)
            .count()
            == SOURCE_DEPTH
        {
            return Err(FileError::SourcedTooDeep(chain()).failed());
        }
        self.running.push((file.clone(), caller));
        Ok(())
    }

    pub(super) fn leave(&mut self) {
        self.running.pop();
    }

    /// `None` at the prompt, where no file is running.
    pub(super) fn innermost_caller(&self) -> Option<Caller> {
        self.running.last().map(|&(_, caller)| caller)
    }

    pub(crate) fn begin_lesson(&mut self) {
        self.lessons_own.clear();
    }

    pub(crate) fn take_spared(&mut self) -> Vec<String> {
        std::mem::take(&mut self.spared)
    }

    /// Whether a lesson's own command is writing a real file, and not a dry run's draft.
    fn is_lesson_writing(&self) -> bool {
        !self.is_dry_run() && self.innermost_caller().is_some_and(Caller::is_lesson)
    }

    pub(super) fn is_dry_run(&self) -> bool {
        self.drafts.is_some()
    }

    /// From now on files are only drafted. Returns what to give to `end_dry_run`.
    pub(super) fn begin_dry_run(&mut self) -> Option<Drafts> {
        let outer = self.drafts.clone();
        self.drafts.get_or_insert_default();
        outer
    }

    pub(super) fn end_dry_run(&mut self, outer: Option<Drafts>) {
        self.drafts = outer;
    }

    /// In a command file, a relative path starts from that file.
    fn path(&self, file: &FileName) -> PathBuf {
        let folder = self.running.last().map(|(file, _)| &*file.folder);
        resolve(folder.unwrap_or(Path::new("")), &file.text)
    }

    /// The file that holds the contents of `path`, which is a draft if a dry run wrote it.
    fn contents(&self, path: &Path) -> PathBuf {
        let draft = self
            .drafts
            .as_ref()
            .and_then(|drafts| drafts.get(&real_path(path)));
        draft.map_or(path, |draft| &draft.contents).to_owned()
    }

    pub(crate) fn exists(&self, file: &FileName) -> bool {
        self.contents(&self.path(file)).exists()
    }

    pub(crate) fn open(&self, file: &FileName) -> Result<Script, Stop> {
        let path = self.path(file);
        Script::open_as(&path, &self.contents(&path)).map_err(|stop| stop.pointing_at(file.span))
    }

    /// Writes a draft of a file, which [`keep`](Self::keep) then puts in place. An existing file is
    /// replaced only with `force`.
    pub(crate) fn draft(
        &self,
        file: &FileName,
        force: bool,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Draft, Stop> {
        // `back` makes a lesson write the same file again. `keep` protects the user's files.
        let path = self.path(file);
        let force = force || self.is_lesson_writing();
        let name = path.display().to_string();
        let unwritable = |error| FileError::Unwritable(name.clone(), error).at(file.span);

        // Renaming onto a symbolic link would replace the link, not the file behind it.
        let target = real_path(&path);
        let old = fs::symlink_metadata(self.contents(&target)).ok();
        match &old {
            Some(old) if !old.is_file() => return Err(FileError::NotAFile(name).at(file.span)),
            Some(_) if !force => return Err(FileError::Exists(name).at(file.span)),
            Some(old) if old.permissions().readonly() => {
                return Err(unwritable(ErrorKind::PermissionDenied.into()));
            }
            _ => {}
        }
        let (contents, _cleanup) = write_draft(&target, old, fill).map_err(unwritable)?;
        Ok(Draft {
            contents,
            _cleanup,
            target,
            name,
            force,
        })
    }

    pub(crate) fn keep(&mut self, draft: Draft) -> Result<(), Stop> {
        if let Some(drafts) = &mut self.drafts {
            drafts.insert(draft.target.clone(), Rc::new(draft));
            return Ok(());
        }
        if !self.is_lesson_writing() {
            self.lessons_own.remove(&draft.target);
        } else if draft.target.exists() && !self.lessons_own.contains(&draft.target) {
            self.spared.push(draft.name);
            return Ok(());
        } else {
            self.lessons_own.insert(draft.target.clone());
        }
        let persist = if draft.force {
            TempPath::persist
        } else {
            TempPath::persist_noclobber
        };
        persist(draft.contents, draft.target)
            .map_err(|failure| FileError::Unwritable(draft.name, failure.error).failed())
    }
}

/// Writes a temporary file beside `target`, with the permissions of the `old` one.
fn write_draft(
    target: &Path,
    old: Option<fs::Metadata>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<(TempPath, Cleanup)> {
    let folder = target.parent().unwrap_or(target);
    let (draft, cleanup) = temp_file_in(folder)?;
    let mut out = BufWriter::new(draft.as_file());
    fill(&mut out)?;
    out.into_inner()?.sync_all()?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok((draft.into_temp_path(), cleanup))
}

/// A file's one real path. Unlike `canonicalize`, this allows a file that does not exist yet.
fn real_path(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = Path::new(".").join(path);
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    let name = path.file_name().filter(|name| {
        path.as_os_str()
            .as_encoded_bytes()
            .ends_with(name.as_encoded_bytes())
    });
    match (path.parent().map(Path::canonicalize), name) {
        (Some(Ok(folder)), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// The paths that a typed word stands for, as in a shell. A pattern such as `*.cpp` stands for the
/// files that match it, unless no file does or the pattern is in quotes.
pub(crate) fn expand(word: Value<'_>) -> Vec<OsString> {
    let path = resolve("".as_ref(), word.text);
    let options = glob::MatchOptions {
        require_literal_leading_dot: true,
        ..glob::MatchOptions::new()
    };
    let mut matches = Vec::new();
    if !word.is_quoted() && word.text.contains(['*', '?']) {
        let found = glob::glob_with(&path.to_string_lossy(), options);
        matches.extend(found.into_iter().flatten().flatten().map(OsString::from));
    }
    if matches.is_empty() {
        vec![path.into()]
    } else {
        matches
    }
}

/// Where a typed path leads from `folder`. A leading `~/`, or `~\` on Windows, is the home folder.
pub(crate) fn resolve(folder: &Path, typed: impl AsRef<Path>) -> PathBuf {
    let typed = typed.as_ref();
    match (
        typed.to_str().and_then(|typed| typed.strip_prefix('~')),
        std::env::home_dir(),
    ) {
        (Some(rest), Some(home)) if rest.starts_with(is_separator) => {
            home.join(rest.trim_start_matches(is_separator))
        }
        _ => folder.join(typed),
    }
}
