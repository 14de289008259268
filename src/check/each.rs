//! `--each`: a whole class at once, as a gradebook in CSV.
//!
//! Every submission gets a gridsh process of its own, because a check ends all its descendants.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{env, fs, thread};

use clap::ValueEnum;

use super::progress::ProgressLine;
use super::summary::Summary;
use super::{Options, Standing, group_names};
use crate::checkers::Board;
use crate::console::{Cleanup, Console, TempFolder};
use crate::exercise::case_file;
use crate::program::is_source;
use crate::shell::{IntoStop, Stop};
use crate::text::{escaped, io_cause};

#[derive(Debug, thiserror::Error)]
#[error("Cannot write {name}: {cause}.", name = .0.display(), cause = io_cause(.1))]
struct Unwritable(PathBuf, io::Error);

/// Returns whether every submission passed.
pub(crate) fn check_each(
    options: &Options,
    own_cases: &[Board],
    console: &mut Console,
) -> Result<bool, Stop> {
    let submissions = &options.program;
    if let Some(folder) = &options.reports {
        fs::create_dir_all(folder).map_err(|error| Unwritable(folder.clone(), error).failed())?;
    }
    write_row(
        console,
        ["submission", "result", "passed", "groups", "finding"],
    )?;

    let groups = group_names(options, own_cases).len();
    let next = AtomicUsize::new(0);
    let (sender, marks) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                while let index = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(path) = submissions.get(index)
                {
                    let mark = mark(path.as_ref(), options, own_cases).unwrap_or_else(|error| {
                        Summary::not_started(
                            format!("Cannot check it: {}.", io_cause(&error)),
                            groups,
                        )
                    });
                    if sender.send((index, mark)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        write_marks(marks, options, console)
    })
}

/// Writes each row as soon as all those before it are there.
fn write_marks(
    marks: mpsc::Receiver<(usize, Summary)>,
    options: &Options,
    console: &mut Console,
) -> Result<bool, Stop> {
    let (submissions, mut progress) = (&options.program, ProgressLine::default());
    let (mut waiting, mut written, mut have_all_passed) = (BTreeMap::new(), 0, true);
    while written < submissions.len() {
        progress.show(&format!(
            "....  checked {} of {}",
            written + waiting.len(),
            submissions.len()
        ));
        let Ok((index, mark)) = marks.recv() else {
            break;
        };
        waiting.insert(index, mark);
        progress.show("");
        while let Some(mark) = waiting.remove(&written) {
            if let Some(folder) = &options.reports {
                let path = folder.join(report_name(submissions, written));
                fs::write(&path, &mark.report).map_err(|error| Unwritable(path, error).failed())?;
            }
            let result = match mark.standing {
                Standing::Passed => "passed",
                Standing::Failed => "failed",
                Standing::NotStarted => "did not start",
            };
            let name = submissions[written].to_string_lossy();
            write_row(
                console,
                [
                    &name,
                    result,
                    &mark
                        .marks
                        .iter()
                        .filter(|&&has_passed| has_passed)
                        .count()
                        .to_string(),
                    &mark.marks.len().to_string(),
                    &mark.finding,
                ],
            )?;
            have_all_passed &= mark.standing == Standing::Passed;
            written += 1;
        }
    }
    Ok(have_all_passed && written == submissions.len())
}

fn mark(submission: &Path, options: &Options, own_cases: &[Board]) -> io::Result<Summary> {
    let (working_folder, cases_folder) = (TempFolder::new()?, TempFolder::new()?);
    let exercise = options.exercise.to_possible_value().unwrap_or_default();
    let mut command = Command::new(env::current_exe()?);
    command
        .args(["check", exercise.get_name(), "--summary"])
        .args(options.strict.then_some("--strict"))
        .args(options.class.then_some("--class"))
        .args(
            options
                .letters
                .map(|letters| format!("--letters={}", letters.word())),
        );
    command
        .arg(format!("--seed={}", options.seed))
        .arg(format!("--timeout={}", options.timeout.as_secs_f64()));
    command.args(
        options
            .input_file
            .iter()
            .map(|name| format!("--input-file={}", name.display())),
    );
    if !own_cases.is_empty() {
        let file = cases_folder.path().join("cases.in");
        fs::write(&file, case_file(own_cases))?;
        command.arg("--cases").arg(file);
    }
    // Source is run in a copy of its own. Anything else needs a working folder to itself.
    command.arg(path::absolute(submission)?);
    if !is_source(submission) {
        command
            .current_dir(working_folder.path())
            .env("TMPDIR", cases_folder.path());
    }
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

/// The submission's own name if that tells it apart, and otherwise its path and its number.
fn report_name(submissions: &[OsString], index: usize) -> String {
    let name = |path: &OsString| {
        Path::new(path)
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string()
    };
    let own = name(&submissions[index]);
    let namesakes = submissions
        .iter()
        .filter(|other| name(other).to_lowercase() == own.to_lowercase());
    if namesakes.count() == 1 && !own.is_empty() {
        return format!("{own}.txt");
    }
    let folder = Path::new(&submissions[index])
        .parent()
        .map(|folder| name(&folder.into()));
    format!("{}-{own}-{}.txt", folder.unwrap_or_default(), index + 1)
}

fn write_row(console: &mut Console, cells: [&str; 5]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.map(as_text))?;
    console.write_all(&writer.into_inner().map_err(|error| error.into_error())?)?;
    console.flush()
}

/// An apostrophe keeps a spreadsheet from taking a cell for a formula. In some countries a
/// semicolon starts a new cell, so what follows one is guarded too.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    escaped(cell).split_inclusive(';').map(guard).collect()
}
