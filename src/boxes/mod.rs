//! A window onto an endless network of boxes joined by edges.

mod printer;

use std::io;

use crate::drawing;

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
    /// # Errors
    ///
    /// The [`Error`] that names the first number that is 0.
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
    /// # Errors
    ///
    /// The system's error if standard output cannot be written.
    ///
    /// ```
    /// gridsh::boxes::Window::new(21, 39, 8, 4)?.print()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn print(&self) -> io::Result<()> {
        drawing::print(self)
    }

    /// How many rows the window has.
    ///
    /// - **Post:** the answer is at least 1.
    ///
    /// ```
    /// assert_eq!(gridsh::boxes::Window::new(21, 39, 8, 4)?.height(), 21);
    /// # Ok::<(), gridsh::boxes::Error>(())
    /// ```
    pub fn height(&self) -> u64 {
        self.height
    }

    /// How many characters each row has.
    ///
    /// - **Post:** the answer is at least 1.
    ///
    /// ```
    /// assert_eq!(gridsh::boxes::Window::new(21, 39, 8, 4)?.width(), 39);
    /// # Ok::<(), gridsh::boxes::Error>(())
    /// ```
    pub fn width(&self) -> u64 {
        self.width
    }

    /// The side of a box, in characters.
    ///
    /// - **Post:** the answer is at least 1.
    ///
    /// ```
    /// assert_eq!(gridsh::boxes::Window::new(21, 39, 8, 4)?.size(), 8);
    /// # Ok::<(), gridsh::boxes::Error>(())
    /// ```
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The length of an edge between two boxes, in characters.
    ///
    /// - **Post:** the answer is at least 1.
    ///
    /// ```
    /// assert_eq!(gridsh::boxes::Window::new(21, 39, 8, 4)?.edge(), 4);
    /// # Ok::<(), gridsh::boxes::Error>(())
    /// ```
    pub fn edge(&self) -> u64 {
        self.edge
    }

    /// The whole exercise: what stands at this row and column, each counted from 0.
    fn char_at(&self, row: u64, col: u64) -> char {
        let (down, across) = (self.place(row), self.place(col));
        match (down.is_in_box, across.is_in_box) {
            (true, true) if down.is_side && across.is_side => '#',
            (true, true) if down.is_side => '-',
            (true, true) if across.is_side => '|',
            (true, false) if down.is_middle => '-',
            (false, true) if across.is_middle => '|',
            _ => ' ',
        }
    }

    fn place(&self, row_or_col: u64) -> Place {
        let offset = row_or_col % self.period();
        Place {
            is_in_box: offset < self.size,
            is_side: offset == 0 || offset == self.size - 1,
            is_middle: offset == (self.size - 1) / 2 || offset == self.size / 2,
        }
    }

    /// The network repeats after this many characters, across and down. A sum too large
    /// for 64 bits is beyond every window, so it may be cut short.
    fn period(&self) -> u64 {
        self.size.saturating_add(self.edge)
    }
}

/// Where a row or a column falls in the repeating pattern.
#[derive(PartialEq, Eq, Hash)]
struct Place {
    is_in_box: bool,
    is_side: bool,
    /// Where edges meet a box: one place if its size is odd, and two if even.
    is_middle: bool,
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
