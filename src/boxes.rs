//! A window onto an endless network of boxes joined by edges.

use std::fmt;
use std::io::{self, Write};

use crate::drawing::{self, CHUNK, Drawing, Extent, Paint, Tile};

/// The top left corner of the network, `height` rows by `width` characters.
///
/// ```
/// let window = gridsh::boxes::Window::new(3, 9, 3, 2)?;
/// assert_eq!(window.to_string(), "#-#  #-# \n| |--| |-\n#-#  #-# \n");
/// # Ok::<(), gridsh::boxes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub(crate) height: u64,
    pub(crate) width: u64,
    pub(crate) size: u64,
    pub(crate) edge: u64,
}

/// Why a [`Window`] was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The height was 0.
    #[error("The height must be at least 1.")]
    ZeroHeight,
    /// The width was 0.
    #[error("The width must be at least 1.")]
    ZeroWidth,
    /// The size of a box was 0.
    #[error("The size must be at least 1.")]
    ZeroSize,
    /// The length of an edge was 0.
    #[error("The edge must be at least 1.")]
    ZeroEdge,
}

impl Window {
    /// Makes a window onto boxes of `size` × `size` characters, `edge` characters apart.
    ///
    /// - **Pre:** all four numbers are at least 1.
    /// - **Post:** the window starts at the top left corner of a box.
    ///
    /// ```
    /// use gridsh::boxes::{Error, Window};
    ///
    /// assert_eq!(Window::new(1, 6, 1, 2)?.to_string(), "#--#--\n");
    /// assert_eq!(Window::new(1, 6, 0, 2), Err(Error::ZeroSize));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new(height: u64, width: u64, size: u64, edge: u64) -> Result<Self, Error> {
        match (height, width, size, edge) {
            (0, _, _, _) => Err(Error::ZeroHeight),
            (_, 0, _, _) => Err(Error::ZeroWidth),
            (_, _, 0, _) => Err(Error::ZeroSize),
            (_, _, _, 0) => Err(Error::ZeroEdge),
            _ => Ok(Self {
                height,
                width,
                size,
                edge,
            }),
        }
    }

    /// Draws the window on standard output, in constant memory whatever its size.
    ///
    /// - **Pre:** standard output can be written.
    /// - **Post:** exactly `height` rows of exactly `width` characters have been written.
    ///
    /// ```
    /// gridsh::boxes::Window::new(21, 39, 8, 4)?.print()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn print(&self) -> io::Result<()> {
        drawing::print(self)
    }

    /// The network repeats after this many characters, across and down. A sum too large
    /// for 64 bits is beyond every window, so it may be cut short.
    fn period(&self) -> u64 {
        self.size.saturating_add(self.edge)
    }

    /// Where edges meet the side of a box: one place if its size is odd, two if even.
    fn middle(&self) -> (u64, u64) {
        ((self.size - 1) / 2, self.size / 2)
    }

    /// One period of a row through the boxes.
    fn box_row(&self, side: u8, inside: u8, between: u8) -> io::Result<Row> {
        let runs = [
            (side, 1),
            (inside, self.size.saturating_sub(2)),
            (side, u64::from(self.size > 1)),
            (between, self.edge),
        ];
        Row::new(runs, self)
    }

    /// One period of a row between the boxes.
    fn edge_row(&self) -> io::Result<Row> {
        let (first, last) = self.middle();
        let runs = [
            (b' ', first),
            (b'|', last - first + 1),
            (b' ', first),
            (b' ', self.edge),
        ];
        Row::new(runs, self)
    }
}

/// The exercise's first example: 21 rows of 39 characters, boxes of 8, edges of 4.
impl Default for Window {
    fn default() -> Self {
        Self {
            height: 21,
            width: 39,
            size: 8,
            edge: 4,
        }
    }
}

impl Drawing for Window {
    fn extent(&self) -> Extent {
        Extent {
            width: self.width,
            height: self.height,
        }
    }

    fn draw(&self, out: &mut dyn Write, _: Option<Paint>) -> io::Result<()> {
        // Boxes of size 1 and 2 are all lid, so their edges leave from the lid.
        let lid = self.box_row(b'#', b'-', if self.size <= 2 { b'-' } else { b' ' })?;
        let wall = self.box_row(b'|', b' ', b' ')?;
        let joined_wall = self.box_row(b'|', b' ', b'-')?;
        let between = self.edge_row()?;
        let (first_middle, last_middle) = self.middle();

        for y in 0..self.height {
            let row = match y % self.period() {
                place if place >= self.size => &between,
                place if place == 0 || place == self.size - 1 => &lid,
                place if place == first_middle || place == last_middle => &joined_wall,
                _ => &wall,
            };
            row.write(out, self.width)?;
            out.write_all(b"\n")?;
        }
        Ok(())
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        drawing::display(self, f)
    }
}

/// One kind of row, ready to be written many times.
enum Row {
    Tiled(Tile),
    /// The period is too long to hold, so each run of equal characters is written in turn.
    Runs([(Tile, u64); 4]),
}

impl Row {
    fn new(runs: [(u8, u64); 4], window: &Window) -> io::Result<Self> {
        let tile =
            |(byte, length): (u8, u64)| (Tile::new(&[byte], length.min(window.width)), length);
        let row = Self::Runs(runs.map(tile));
        let visible = window.period().min(window.width);
        if visible > CHUNK as u64 {
            return Ok(row);
        }
        let mut pattern = Vec::new();
        row.write(&mut pattern, visible)?;
        Ok(Self::Tiled(Tile::new(&pattern, window.width)))
    }

    fn write(&self, out: &mut dyn Write, mut width: u64) -> io::Result<()> {
        match self {
            Self::Tiled(tile) => tile.write(out, width),
            Self::Runs(runs) => {
                while width > 0 {
                    for (tile, length) in runs {
                        let length = width.min(*length);
                        tile.write(out, length)?;
                        width -= length;
                    }
                }
                Ok(())
            }
        }
    }
}
