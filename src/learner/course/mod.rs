//! `--each` and `--download`: a whole course at once, on all the cores.

mod download;
mod gradebook;
mod label;
mod submission;
mod summary;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{fs, thread};

use super::check::progress::ProgressLine;
use super::check::{Options, Verdict, group_names};
use super::program::limits;
use crate::checkers::Board;
use crate::console::{Console, Role, is_closed_pipe};
use crate::shell::{IntoStop, Shell, Stop};
use crate::syntax::FileName;
use crate::text::{Span, io_cause};
use download::Download;
use gradebook::{BYTE_ORDER_MARK, write_header, write_mark};
use submission::{Given, Submission, list_of_classmates};
use summary::Summary;

#[derive(Debug, thiserror::Error)]
#[error("There is no submission in {0}.")]
struct NoSubmissions(String);

#[derive(Debug, thiserror::Error)]
#[error("{0} was not written, because of that fault of this machine.")]
struct NoGradebook(String);

#[derive(Debug, thiserror::Error)]
#[error("{0} already exists. Add --force to replace the reports, or give another folder.")]
struct ReportExists(String);

/// Returns `NotMarked` if a report is missing or the machine has failed for some student. A failure
/// means that the download could not be read, or a file could not be written or replaced.
pub(crate) fn check_each(
    options: &Options,
    own_cases: &[Board],
    shell: &mut Shell,
) -> Result<Verdict, Stop> {
    let download = options
        .download
        .as_deref()
        .map(Download::open)
        .transpose()?;
    let submissions = download.as_ref().map_or_else(
        || Submission::of_paths(&options.program),
        Submission::of_download,
    );
    if let Some(path) = options.download.as_ref().filter(|_| submissions.is_empty()) {
        return Err(NoSubmissions(path.display().to_string()).failed());
    }
    let gradebook = options.gradebook.clone().map(|text| FileName {
        text,
        span: Span::default(),
    });
    // A file that cannot be made is refused before the marking, and not after it.
    if let Some(file) = &gradebook {
        shell.files.draft(file, options.force, |_| Ok(()))?;
    }
    if let Some(folder) = options.reports.as_ref().filter(|_| !options.force) {
        let mut paths = submissions
            .iter()
            .map(|submission| folder.join(&submission.report_name));
        if let Some(path) = paths.find(|path| path.is_file()) {
            return Err(ReportExists(path.display().to_string()).failed());
        }
    }
    let course = Course {
        submissions,
        options,
        own_cases,
        groups: group_names(options, own_cases),
    };
    let mut marked = Marked::default();
    let console = &mut shell.console;
    course.print(console, |out| write_header(out, &[]))?;
    course.mark_in_order(|submission, summary| {
        course.record(submission, &summary, &mut marked, console)
    })?;

    for fault in &marked.machine_faults {
        let message = format!("This machine could not finish the marking. {fault}");
        console.write_error(Role::Error, message)?;
    }
    match gradebook {
        Some(file) if !marked.machine_faults.is_empty() => {
            return Err(NoGradebook(file.to_string()).failed());
        }
        Some(file) => {
            let id = download.as_ref().map(|_| "id");
            let draft = shell.files.draft(&file, options.force, |out| {
                out.write_all(BYTE_ORDER_MARK.as_bytes())?;
                write_header(out, &[&course.groups, id.as_slice()].concat())?;
                out.write_all(&marked.gradebook_rows)
            })?;
            shell.files.keep(draft)?;
        }
        None => {}
    }
    Ok(marked.result)
}

struct Course<'a> {
    submissions: Vec<Submission<'a>>,
    options: &'a Options,
    own_cases: &'a [Board],
    groups: Vec<&'static str>,
}

/// What is kept of the submissions that have been marked.
#[derive(Default)]
struct Marked {
    result: Verdict,
    gradebook_rows: Vec<u8>,
    machine_faults: BTreeSet<String>,
}

impl Course<'_> {
    /// Prints a submission's row, and writes its report.
    fn record(
        &self,
        submission: &Submission<'_>,
        summary: &Summary,
        marked: &mut Marked,
        console: &mut Console,
    ) -> io::Result<()> {
        if summary.verdict == Verdict::NotMarked {
            marked.machine_faults.insert(summary.finding.clone());
            marked.result = Verdict::NotMarked;
        } else {
            marked.result = marked.result.max(summary.verdict.min(Verdict::Failed));
        }
        if let Some(folder) = &self.options.reports
            && let path = folder.join(&submission.report_name)
            && let Err(error) = write_report(&path, &summary.report)
        {
            marked.result = Verdict::NotMarked;
            let message = format!("Cannot write {}: {}.", path.display(), io_cause(&error));
            if matches!(
                error.kind(),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded
            ) {
                marked
                    .machine_faults
                    .insert("The disk for the reports is full.".into());
            }
            console.write_error(Role::Error, message)?;
        }
        let marks = summary
            .marks
            .iter()
            .map(|&has_passed| u8::from(has_passed).to_string());
        let more = marks.chain(submission.id().map(str::to_owned)).collect();
        write_mark(&mut marked.gradebook_rows, &submission.name, summary, more)?;
        self.print(console, |out| {
            write_mark(out, &submission.name, summary, Vec::new())
        })
    }

    /// The marking goes on after `| head` has closed the pipe, if it has files to write too.
    fn print(
        &self,
        console: &mut Console,
        row: impl FnOnce(&mut Console) -> io::Result<()>,
    ) -> io::Result<()> {
        let writes_files = self.options.gradebook.is_some() || self.options.reports.is_some();
        match row(console) {
            Err(error) if writes_files && is_closed_pipe(&error) => drop(console.take_output()),
            written => written?,
        }
        Ok(())
    }

    /// Gives each summary to `take` as soon as all those before it are there.
    fn mark_in_order(
        &self,
        mut take: impl FnMut(&Submission<'_>, Summary) -> io::Result<()>,
    ) -> io::Result<()> {
        let given = Given {
            options: self.options,
            own_cases: self.own_cases,
            classmates: &list_of_classmates(self.options),
        };
        let next = AtomicUsize::new(0);
        let total = self.submissions.len();
        thread::scope(|scope| {
            let (sender, summaries) = mpsc::channel();
            let cores = thread::available_parallelism().map_or(1, usize::from);
            for _ in 0..cores.min(limits::checks_with_room()) {
                let sender = sender.clone();
                let next = &next;
                scope.spawn(move || {
                    while let index = next.fetch_add(1, Ordering::Relaxed)
                        && let Some(submission) = self.submissions.get(index)
                        && let summary = submission.mark(given, self.groups.len())
                        && sender.send((index, summary)).is_ok()
                    {}
                });
            }
            drop(sender);
            let mut progress = ProgressLine::default();
            let mut waiting = BTreeMap::new();
            let mut taken = 0;
            progress.show(&format!("....  checked 0 of {total}"));
            for (index, summary) in summaries {
                waiting.insert(index, summary);
                progress.show("");
                while let Some(summary) = waiting.remove(&taken) {
                    take(&self.submissions[taken], summary)?;
                    taken += 1;
                }
                progress.show(&format!(
                    "....  checked {} of {total}",
                    taken + waiting.len()
                ));
            }
            Ok(())
        })
    }
}

/// Leaves no empty or half-written file behind.
fn write_report(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = fs::File::create(path)?;
    let written = io::Write::write_all(&mut file, text.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
