//! A pipe or a terminal that was named as a file, where a read could block for ever.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};

/// Never blocks for long. It fails with `Interrupted` instead, so that the reader can notice
/// Ctrl-C before it tries again.
pub(super) struct PolledFile(File);

impl PolledFile {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        Ok(Self(rustix::fs::open(path, flags, Mode::empty())?.into()))
    }
}

impl Read for PolledFile {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        const TIMEOUT: Timespec = Timespec {
            tv_sec: 0,
            tv_nsec: 100_000_000,
        };
        if poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&TIMEOUT))? == 0 {
            return Err(ErrorKind::Interrupted.into());
        }
        self.0.read(bytes)
    }
}
