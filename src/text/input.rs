//! A stream of decoded text, read in constant memory.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::decode::Decoder;
use super::io_cause;

/// What messages call standard input.
pub(crate) const STDIN: &str = "<stdin>";
/// The longest line, in bytes.
pub(crate) const LINE_LIMIT: usize = 64 * 1024;
const READ_SIZE: usize = 32 * 1024;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("{}.", io_cause(.0))]
    Source(io::Error),
    #[error("This is a folder, not a file.")]
    Folder,
    #[error("This is a binary file, or UTF-16 with no byte-order mark. Save it as UTF-8 text.")]
    Binary,
    #[error("This line is longer than the limit of 64 KiB.")]
    LineTooLong,
    /// The output could not be flushed before a read. That is no fault of the input.
    #[error(transparent)]
    Output(io::Error),
}

/// Decoded text from a file, a pipe or memory.
///
/// Each method that may wait for more takes the output, and flushes it first. So a prompt or an
/// answer is always out before gridsh waits, at the cost of one flush a read, not one a line.
pub(crate) struct Input {
    source: Box<dyn Read>,
    decoder: Decoder,
    raw: Vec<u8>,
    text: Vec<u8>,
    taken: usize,
    ended: bool,
    refuse_binary: bool,
}

impl Input {
    pub(crate) fn new(source: impl Read + 'static) -> Self {
        Self {
            source: Box::new(source),
            decoder: Decoder::new(),
            raw: vec![0; READ_SIZE],
            text: Vec::new(),
            taken: 0,
            ended: false,
            refuse_binary: true,
        }
    }

    pub(crate) fn open(path: &Path) -> Result<Self, ReadError> {
        if path.is_dir() {
            return Err(ReadError::Folder);
        }
        #[cfg(target_os = "linux")]
        if !path.is_file() {
            return super::polled_file::PolledFile::open(path)
                .map(Self::new)
                .map_err(ReadError::Source);
        }
        File::open(path).map(Self::new).map_err(ReadError::Source)
    }

    /// Accepts NUL bytes, for input in which a bad line spoils only itself.
    pub(crate) fn allowing_binary(self) -> Self {
        Self {
            refuse_binary: false,
            ..self
        }
    }

    /// The text that has been read but not yet taken.
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.text[self.taken..]
    }

    /// Takes this many of the [`buffered`](Self::buffered) bytes.
    pub(crate) fn take(&mut self, length: usize) {
        self.taken += length;
    }

    /// Adds to the buffered text. Returns false at the end of the input.
    pub(crate) fn read_more(&mut self, out: &mut dyn Write) -> Result<bool, ReadError> {
        self.text.drain(..std::mem::take(&mut self.taken));
        let had = self.text.len();
        while self.text.len() == had && !self.ended {
            out.flush().map_err(ReadError::Output)?;
            match self.source.read(&mut self.raw) {
                Ok(length) => {
                    self.ended = length == 0;
                    self.decoder.feed(&self.raw[..length], &mut self.text);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::IsADirectory => {
                    return Err(ReadError::Folder);
                }
                Err(error) => return Err(ReadError::Source(error)),
            }
        }
        // Like git and grep, judge by a NUL in the first block.
        if std::mem::take(&mut self.refuse_binary) && self.text.contains(&0) {
            return Err(ReadError::Binary);
        }
        Ok(self.text.len() > had)
    }

    /// The next line with its line end, not yet taken; empty at the end of the input. Of a line
    /// over [`LINE_LIMIT`], only a little more than that is read.
    pub(crate) fn peek_line(&mut self, out: &mut dyn Write) -> Result<&[u8], ReadError> {
        loop {
            if let Some(end) = memchr::memchr(b'\n', self.buffered()) {
                return Ok(&self.buffered()[..=end]);
            }
            if self.buffered().len() > LINE_LIMIT || !self.read_more(out)? {
                return Ok(self.buffered());
            }
        }
    }

    /// Skips what is left of a line that was too long.
    pub(crate) fn finish_line(&mut self, out: &mut dyn Write) -> Result<(), ReadError> {
        while self.text[..self.taken]
            .last()
            .is_some_and(|&last| last != b'\n')
        {
            let length = self.peek_line(out)?.len();
            self.take(length);
        }
        Ok(())
    }

    /// Takes the next line, without its line end.
    pub(crate) fn line(&mut self, out: &mut dyn Write) -> Result<Option<&[u8]>, ReadError> {
        let length = self.peek_line(out)?.len();
        let start = self.taken;
        self.take(length);
        match &self.text[start..self.taken] {
            [] | [0x1a] => Ok(None),
            [line @ .., b'\n' | 0x1a] | line if line.len() <= LINE_LIMIT => Ok(Some(line)),
            _ => Err(ReadError::LineTooLong),
        }
    }
}

/// Text in any of the forms in which people save it, with U+FFFD for any bytes that are not text.
pub(crate) fn decoded(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&unified(bytes)).into_owned()
}

/// As [`decoded`], but bytes that are not UTF-8 stay as they are.
pub(crate) fn unified(bytes: &[u8]) -> Vec<u8> {
    let mut decoder = Decoder::new();
    let mut text = Vec::new();
    decoder.feed(bytes, &mut text);
    if !bytes.is_empty() {
        decoder.feed(&[], &mut text);
    }
    // DOS ended a file with Ctrl-Z, and some Windows tools still do.
    text.pop_if(|last| *last == 0x1a);
    text
}
