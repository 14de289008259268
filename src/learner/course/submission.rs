//! One submission of many, checked by a gridsh process of its own.
//!
//! It needs one because a check ends all its process's descendants.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use super::download::{Download, Student};
use super::summary::Summary;
use crate::checkers::Board;
use crate::console::{Cleanup, TempFolder};
use crate::exercise::case_file;
use crate::learner::check::Options;
use crate::learner::program::{self, is_source};
use crate::text::{escaped, io_cause};

pub(super) struct Submission<'a> {
    /// What its row is called.
    pub(super) name: String,
    pub(super) report_name: String,
    work: Work<'a>,
}

enum Work<'a> {
    Path(&'a Path),
    Student(&'a Download, &'a Student),
}

/// Why a submission got no report.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("This name is not one that Canvas or Moodle gives, so its student is not known.")]
    UnknownName,
    #[error(transparent)]
    Unpacking(#[from] program::Error),
    #[error("Cannot check it: {}.", io_cause(.0))]
    System(#[from] io::Error),
}

impl<'a> Submission<'a> {
    /// A report has its submission's own name if that tells it apart, and else its path and number.
    pub(super) fn of_paths(paths: &'a [OsString]) -> Vec<Self> {
        let last = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        let names = Vec::from_iter(paths.iter().map(|path| last(path.as_ref())));
        let submission = |(index, is_unique): (usize, bool)| {
            let path = Path::new(&paths[index]);
            let own = &names[index];
            let folder = path.parent().map(last).unwrap_or_default();
            Self {
                name: path.display().to_string(),
                report_name: if is_unique {
                    format!("{own}.txt")
                } else {
                    format!("{folder}-{own}-{}.txt", index + 1)
                },
                work: Work::Path(path),
            }
        };
        are_unique(&names)
            .into_iter()
            .enumerate()
            .map(submission)
            .collect()
    }

    pub(super) fn of_download(download: &'a Download) -> Vec<Self> {
        let names = Vec::from_iter(
            download
                .students
                .iter()
                .map(|student| safe_name(&student.name)),
        );
        let submission = |(index, is_unique): (usize, bool)| {
            let student = &download.students[index];
            let own = &names[index];
            Self {
                name: student.name.clone(),
                report_name: if is_unique {
                    format!("{own}.txt")
                } else {
                    format!("{own}-{}.txt", index + 1)
                },
                work: Work::Student(download, student),
            }
        };
        are_unique(&names)
            .into_iter()
            .enumerate()
            .map(submission)
            .collect()
    }

    pub(super) fn mark(&self, options: &Options, own_cases: &[Board], groups: usize) -> Summary {
        self.try_to_mark(options, own_cases)
            .unwrap_or_else(|error| Summary::not_started(error.to_string(), groups))
    }

    fn try_to_mark(&self, options: &Options, own_cases: &[Board]) -> Result<Summary, Error> {
        match self.work {
            Work::Path(path) => Ok(check_in_a_process(path, options, own_cases)?),
            Work::Student(_, student) if !student.is_known() => Err(Error::UnknownName),
            Work::Student(download, student) => {
                let temporary = TempFolder::new()?;
                // Messages call a folder by its name.
                let folder = temporary.path().join(safe_name(&student.name));
                let renamed = download.unpack(student, &folder)?;
                let mut summary = check_in_a_process(&folder, options, own_cases)?;
                let second_line = summary.report.find('\n').map_or(0, |end| end + 1);
                summary.report.insert_str(
                    second_line,
                    &String::from_iter(renamed.iter().map(|it| escaped(it) + "\n")),
                );
                Ok(summary)
            }
        }
    }
}

/// For each name, whether no other is the same, even on a system that ignores letter case.
fn are_unique(names: &[String]) -> Vec<bool> {
    let mut counts = HashMap::<_, usize>::new();
    for name in names {
        *counts.entry(name.to_lowercase()).or_default() += 1;
    }
    names
        .iter()
        .map(|name| !name.is_empty() && counts[&name.to_lowercase()] == 1)
        .collect()
}

/// A name that a file can have on any system.
fn safe_name(name: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let name = String::from_iter(name.replace(is_unsafe, "_").chars().take(60));
    Some(name.trim_matches(['.', ' ']))
        .filter(|it| !it.is_empty())
        .unwrap_or("_")
        .to_owned()
}

fn check_in_a_process(path: &Path, options: &Options, own_cases: &[Board]) -> io::Result<Summary> {
    let working_folder = TempFolder::new()?;
    let own_folder = TempFolder::new()?;
    let mut command = Command::new(env::current_exe()?);
    command.args(["check", options.exercise.board().word(), "--summary"]);
    command.args(&options.marking.words);
    if !own_cases.is_empty() {
        let file = own_folder.path().join("cases.in");
        fs::write(&file, case_file(own_cases))?;
        command.arg("--cases").arg(file);
    }
    // Source is run in a copy of its own. Anything else needs a working folder to itself.
    if !is_source(path) {
        command
            .current_dir(working_folder.path())
            .env("TMPDIR", own_folder.path());
    }
    command.arg(path::absolute(path)?);
    command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let (child, _cleanup) = Cleanup::guard(|| {
        let child = command.spawn()?;
        let id = child.id();
        Ok((child, move || ask_to_end(id)))
    })?;
    let output = child.wait_with_output()?;
    Summary::decode(&output.stdout)
        .map_err(|_| io::Error::other(format!("its check ended with {}", output.status)))
}

/// On Windows only Ctrl-C ends gridsh tidily, and that reaches the other process by itself.
fn ask_to_end(_id: u32) {
    #[cfg(unix)]
    if let Some(id) = rustix::process::Pid::from_raw(_id as i32) {
        let _ = rustix::process::kill_process(id, rustix::process::Signal::TERM);
    }
}
