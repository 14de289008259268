//! Long repetitions from a short buffer.

use std::io::{self, Write};

use super::CHUNK;

/// A pattern laid end to end, so that a long run of it takes few writes.
pub(crate) struct Tile(Vec<u8>);

impl Tile {
    /// Prepares for runs of up to `longest` bytes. The pattern must not be empty.
    pub(crate) fn new(pattern: &[u8], longest: u64) -> Self {
        let length = longest.clamp(1, CHUNK as u64) as usize;
        Self(pattern.repeat(length.div_ceil(pattern.len())))
    }

    /// Writes the first `length` bytes of the endlessly repeated pattern.
    pub(crate) fn write(&self, out: &mut dyn Write, mut length: u64) -> io::Result<()> {
        while length > 0 {
            let piece = length.min(self.0.len() as u64);
            out.write_all(&self.0[..piece as usize])?;
            length -= piece;
        }
        Ok(())
    }
}
