//! One submission of many, checked by a gridsh process of its own.
//!
//! A process is needed because a check ends all its process's descendants.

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
use crate::learner::check::{Options, Verdict};
use crate::learner::phrases;
use crate::learner::program::build::control;
use crate::learner::program::{self, CLASSMATES, Source, is_code, whole_path};
use crate::text::{escaped, io_cause, joined};

pub(super) struct Submission<'a> {
    /// What its row is called.
    pub(super) name: String,
    pub(super) report_name: String,
    work: Work<'a>,
}

/// What is the same for every submission.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub(super) options: &'a Options,
    pub(super) own_cases: &'a [Board],
    /// See [`list_of_classmates`].
    pub(super) classmates: &'a str,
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
    #[error("This student gave only typed text or a link, and no file.")]
    NoFiles,
    #[error(transparent)]
    Program(#[from] program::Error),
    #[error("Cannot check it: {}.", io_cause(.0))]
    System(#[from] io::Error),
}

impl<'a> Submission<'a> {
    pub(super) fn of_paths(paths: &'a [OsString]) -> Vec<Self> {
        let last = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        let submission = |path: &'a OsString| {
            let path = Path::new(path);
            let folder = path.parent().map(last).unwrap_or_default();
            let submission = Self {
                name: path.display().to_string(),
                report_name: last(path),
                work: Work::Path(path),
            };
            (submission, format!("{folder}-"))
        };
        with_report_names(paths.iter().map(submission).collect())
    }

    pub(super) fn of_download(download: &'a Download) -> Vec<Self> {
        let submission = |student: &'a Student| Self {
            name: student.name.clone(),
            report_name: safe_name(&student.name),
            work: Work::Student(download, student),
        };
        let all = download.students.iter().map(submission);
        with_report_names(all.map(|submission| (submission, String::new())).collect())
    }

    /// For a submission of a download, the site's number for its student, which may be empty.
    pub(super) fn id(&self) -> Option<&str> {
        match self.work {
            Work::Path(_) => None,
            Work::Student(_, student) => Some(student.id.as_deref().unwrap_or_default()),
        }
    }

    pub(super) fn mark(&self, given: Given<'_>, groups: usize) -> Summary {
        self.try_to_mark(given).unwrap_or_else(|error| {
            let verdict = match &error {
                Error::Program(error) if error.is_the_machines() => Verdict::NotMarked,
                Error::System(_) => Verdict::NotMarked,
                _ => Verdict::NotStarted,
            };
            Summary::unchecked(verdict, error.to_string(), groups)
        })
    }

    fn try_to_mark(&self, given: Given<'_>) -> Result<Summary, Error> {
        let (download, student) = match self.work {
            Work::Path(path) => return check_in_a_process(path, given),
            Work::Student(_, student) if student.id.is_none() => return Err(Error::UnknownName),
            Work::Student(_, student) if student.gave_only_text() => return Err(Error::NoFiles),
            Work::Student(download, student) => (download, student),
        };
        let temporary = TempFolder::new().map_err(program::Error::from)?;
        // Messages call a folder by its name.
        let folder = temporary.path().join(safe_name(&student.name));
        let lost = download.unpack(student, &folder)?;
        let renamed = student.restore_names(&folder)?;
        let mut summary = check_in_a_process(&folder, given)?;
        if let Some(first) = lost.first().filter(|_| summary.verdict != Verdict::Passed) {
            summary.finding = format!("{first} {}", summary.finding);
        }
        let lines = lost
            .iter()
            .chain(&renamed)
            .map(|sentence| escaped(sentence) + "\n");
        let second_line = summary.report.find('\n').map_or(0, |end| end + 1);
        summary
            .report
            .insert_str(second_line, &lines.collect::<String>());
        Ok(summary)
    }
}

/// A report whose name is not its own, even where letter case is ignored, gets the prefix that is
/// beside its submission, and a number.
fn with_report_names(submissions: Vec<(Submission<'_>, String)>) -> Vec<Submission<'_>> {
    let mut counts = HashMap::<_, usize>::new();
    for (submission, _) in &submissions {
        *counts
            .entry(submission.report_name.to_lowercase())
            .or_default() += 1;
    }
    let mut named = Vec::new();
    for (mut submission, prefix) in submissions {
        let name = &submission.report_name;
        submission.report_name = match counts[&name.to_lowercase()] {
            1 if !name.is_empty() => format!("{name}.txt"),
            _ => format!("{prefix}{name}-{}.txt", named.len() + 1),
        };
        named.push(submission);
    }
    named
}

/// A name that a file can have on any system.
fn safe_name(name: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let name: String = name.replace(is_unsafe, "_").chars().take(60).collect();
    Some(name.trim_matches(['.', ' ']))
        .filter(|trimmed| !trimmed.is_empty())
        .unwrap_or("_")
        .to_owned()
}

/// The path of each submission that is a whole answer in one file, with a line for each. Several
/// often lie in one folder, and none may be taken as a part of another.
pub(super) fn list_of_classmates(options: &Options) -> String {
    let paths = options.program.iter().map(Path::new);
    let paths = paths.filter(|path| is_code(path)).flat_map(whole_path);
    let files = paths.flat_map(|path| Source::read(&path));
    let answers = files.filter(|file| file.is_an_answer(phrases(options.exercise)));
    joined(answers.map(|file| file.path.display().to_string()), "\n")
}

fn check_in_a_process(path: &Path, given: Given<'_>) -> Result<Summary, Error> {
    let Given {
        options,
        own_cases,
        classmates,
    } = given;
    let own_folder = TempFolder::new().map_err(program::Error::from)?;
    let mut command = Command::new(env::current_exe()?);
    command.args(["check", options.exercise.word(), "--summary"]);
    command.args(&options.marking.words);
    let ruled_out = serde_json::to_string(&*control::ruled_out()).map_err(io::Error::from)?;
    command.env(control::VARIABLE, ruled_out);
    if !own_cases.is_empty() {
        let file = own_folder.path().join("cases.in");
        fs::write(&file, case_file(own_cases))?;
        command.arg("--cases").arg(file);
    }
    if path.is_file() {
        let list = own_folder.path().join("classmates");
        fs::write(&list, classmates)?;
        command.env(CLASSMATES, list);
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
    let failure = || io::Error::other(format!("its check ended with {}", output.status));
    Ok(Summary::decode(&output.stdout).ok_or_else(failure)?)
}

/// On Windows only Ctrl-C ends gridsh tidily, and that reaches the other process by itself.
fn ask_to_end(_id: u32) {
    #[cfg(unix)]
    if let Some(id) = rustix::process::Pid::from_raw(_id as i32) {
        let _ = rustix::process::kill_process(id, rustix::process::Signal::TERM);
    }
}
