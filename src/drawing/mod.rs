//! What the three models share in order to draw themselves.

mod frame;
mod svg;
mod tile;

use std::fmt;
use std::io::{self, BufWriter, Write};

pub(crate) use frame::{Frame, Glyph, Mark};
pub(crate) use svg::{Diagram, NoDiagram};
pub(crate) use tile::Tile;

/// Drawings go out in pieces of about this many bytes, so their size costs no memory.
pub(crate) const CHUNK: usize = 64 * 1024;

/// What a cell shows. The models stop here; the console chooses the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Empty,
    Own,
    King,
    Opponent,
    Knight,
    /// A square that the knight has visited, or a piece that the king has captured.
    Gone,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shade {
    Light,
    Dark,
}

/// Writes the text of one cell in the style that suits its meaning.
pub(crate) type Paint = fn(&mut dyn Write, &str, Meaning, Shade) -> io::Result<()>;

/// A size in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) width: u64,
    pub(crate) height: u64,
}

/// Something that streams itself out as lines of ASCII.
pub(crate) trait Drawing {
    fn extent(&self) -> Extent;

    fn draw(&self, out: &mut dyn Write, paint: Option<Paint>) -> io::Result<()>;

    /// The same drawing, for a picture.
    fn diagram(&self) -> Result<Diagram, NoDiagram> {
        Err(NoDiagram::NotABoard)
    }
}

/// The body of every model's `print`.
pub(crate) fn print(drawing: &dyn Drawing) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(CHUNK, io::stdout().lock());
    drawing.draw(&mut out, None)?;
    out.flush()
}

/// The body of every model's `Display`.
pub(crate) fn display(drawing: &dyn Drawing, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    drawing.draw(&mut AsBytes(f), None).map_err(|_| fmt::Error)
}

struct AsBytes<'a, 'f>(&'a mut fmt::Formatter<'f>);

impl Write for AsBytes<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.0.write_str(text).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
