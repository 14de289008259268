//! Timing a process with its output going into a pipe.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{iter, thread};

use wait4::Wait4;

#[derive(Clone, PartialEq)]
pub(crate) struct Job {
    program: OsString,
    arguments: Vec<OsString>,
    input: Option<PathBuf>,
    /// Whether the peak memory leaves out what it starts, such as a compiler. Only Linux can tell.
    is_alone: bool,
}

/// The time and the peak memory of one run, or the median time and highest peak of several.
pub(crate) struct Summary {
    pub(crate) milliseconds: f64,
    pub(crate) megabytes: f64,
}

impl Job {
    pub(crate) fn new(program: impl Into<OsString>) -> Self {
        Self {
            program: program.into(),
            arguments: Vec::new(),
            input: None,
            is_alone: false,
        }
    }

    pub(crate) fn arg(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    pub(crate) fn reading(self, input: PathBuf) -> Self {
        Self {
            input: Some(input),
            ..self
        }
    }

    pub(crate) fn without_children(self) -> Self {
        Self {
            is_alone: true,
            ..self
        }
    }

    pub(crate) fn run(&self) -> io::Result<Summary> {
        self.run_into(|_| Ok(()))
    }

    pub(crate) fn save_output(&self, path: &Path) -> io::Result<()> {
        let mut file = File::create(path)?;
        self.run_into(|bytes| file.write_all(bytes))?;
        // Or the disk would still be busy while the runs are timed.
        file.sync_all()
    }

    pub(crate) fn checksum(&self) -> io::Result<u64> {
        let mut hasher = DefaultHasher::new();
        self.run_into(|bytes| {
            bytes.iter().for_each(|&byte| hasher.write_u8(byte));
            Ok(())
        })?;
        Ok(hasher.finish())
    }

    fn run_into(&self, mut take: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<Summary> {
        let input = match &self.input {
            Some(path) => File::open(path)?.into(),
            None => Stdio::null(),
        };
        let mut buffer = vec![0; 1 << 17];
        let mut command = Command::new(&self.program);
        // Cargo sets a library path, which would slow the start of every dynamic program.
        command
            .args(&self.arguments)
            .env_remove("LD_LIBRARY_PATH")
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(if self.is_alone {
                Stdio::null()
            } else {
                Stdio::inherit()
            });

        let start = Instant::now();
        let mut child = command.spawn()?;
        let id = child.id();
        let watcher = self.is_alone.then(|| thread::spawn(move || own_peak(id)));
        let mut output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        while let length @ 1.. = output.read(&mut buffer)? {
            take(&buffer[..length])?;
        }
        let end = child.wait4()?;
        let milliseconds = start.elapsed().as_secs_f64() * 1e3;

        if !end.status.success() {
            return Err(io::Error::other(format!(
                "{command:?} ended with {}",
                end.status
            )));
        }
        let own = watcher.and_then(|watcher| watcher.join().ok()?);
        Ok(Summary {
            milliseconds,
            megabytes: own.unwrap_or(end.rusage.maxrss) as f64 / 1e6,
        })
    }
}

/// The process's peak memory in bytes, as it was last seen.
fn own_peak(id: u32) -> Option<u64> {
    let look = || {
        thread::sleep(Duration::from_millis(20));
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let peak = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(peak.parse::<u64>().ok()? * 1024)
    };
    iter::from_fn(look).last()
}

impl Summary {
    /// Takes the jobs in turn, so that a busy moment on the machine slows them all alike.
    pub(crate) fn alternating<const N: usize>(
        jobs: [Job; N],
        rounds: usize,
    ) -> io::Result<[Self; N]> {
        let mut runs = [const { Vec::new() }; N];
        for _ in 0..rounds {
            for (job, runs) in jobs.iter().zip(&mut runs) {
                runs.push(job.run()?);
            }
        }
        Ok(runs.map(|mut runs| {
            runs.sort_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
            let megabytes = runs.iter().map(|run| run.megabytes).fold(0.0, f64::max);
            Self {
                milliseconds: runs[rounds / 2].milliseconds,
                megabytes,
            }
        }))
    }
}
