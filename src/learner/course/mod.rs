//! `--each` and `--download`: a whole course at once, on all the cores.

mod download;
mod gradebook;
mod submission;
mod summary;

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{fs, thread};

use super::check::progress::ProgressLine;
use super::check::{Options, Verdict, group_names};
use crate::checkers::Board;
use crate::console::{Console, Role};
use crate::shell::{IntoStop, Shell, Stop};
use crate::syntax::FileName;
use crate::text::{Span, io_cause};
use download::Download;
use gradebook::{BYTE_ORDER_MARK, write_header, write_mark};
use submission::Submission;
use summary::Summary;

#[derive(Debug, thiserror::Error)]
#[error("There is no submission in {0}.")]
struct NoSubmissions(String);

/// How the marking of a course went, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CourseResult {
    AllPassed,
    SomeFailed,
    /// Every row is there, but a report is not.
    ReportUnwritten,
}

/// A failure means that the download could not be read, or the gradebook could not be written.
pub(crate) fn check_each(
    options: &Options,
    own_cases: &[Board],
    shell: &mut Shell,
) -> Result<CourseResult, Stop> {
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
    let course = Course {
        submissions,
        options,
        own_cases,
        groups: group_names(options, own_cases),
    };
    let Some(name) = options.gradebook.clone() else {
        return Ok(course.write(&mut shell.console, |_, _| {})?);
    };
    // The marking is done as the draft is filled, so a file that cannot be made is refused first.
    let file = FileName {
        text: name,
        span: Span::default(),
    };
    let mut result = Ok(CourseResult::AllPassed);
    let draft = shell.files.draft(&file, options.force, |out| {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut written = write_header(out, &course.groups);
        result = course.write(&mut shell.console, |name, summary| {
            if written.is_ok() {
                written = write_mark(out, name, summary, &summary.marks);
            }
        });
        written
    })?;
    let result = result?;
    shell.files.keep(draft).map(|()| result)
}

struct Course<'a> {
    submissions: Vec<Submission<'a>>,
    options: &'a Options,
    own_cases: &'a [Board],
    groups: Vec<&'static str>,
}

impl Course<'_> {
    /// Prints each row and writes each report, and gives them to `also`.
    fn write(
        &self,
        console: &mut Console,
        mut also: impl FnMut(&str, &Summary),
    ) -> io::Result<CourseResult> {
        let mut result = CourseResult::AllPassed;
        write_header(console, &[])?;
        self.mark_in_order(|submission, summary| {
            if summary.verdict != Verdict::Passed {
                result = result.max(CourseResult::SomeFailed);
            }
            if let Some(folder) = &self.options.reports
                && let path = folder.join(&submission.report_name)
                && let Err(error) =
                    fs::create_dir_all(folder).and_then(|()| fs::write(&path, &summary.report))
            {
                result = CourseResult::ReportUnwritten;
                console.write_error(
                    Role::Error,
                    format!("Cannot write {}: {}.", path.display(), io_cause(&error)),
                )?;
            }
            also(&submission.name, &summary);
            write_mark(console, &submission.name, &summary, &[])
        })?;
        Ok(result)
    }

    /// Gives each summary to `take` as soon as all those before it are there.
    fn mark_in_order(
        &self,
        mut take: impl FnMut(&Submission<'_>, Summary) -> io::Result<()>,
    ) -> io::Result<()> {
        let next = AtomicUsize::new(0);
        let total = self.submissions.len();
        thread::scope(|scope| {
            let (sender, summaries) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let sender = sender.clone();
                let next = &next;
                scope.spawn(move || {
                    while let index = next.fetch_add(1, Ordering::Relaxed)
                        && let Some(submission) = self.submissions.get(index)
                        && let summary =
                            submission.mark(self.options, self.own_cases, self.groups.len())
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
