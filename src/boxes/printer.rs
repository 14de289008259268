//! Prints a [`Window`] quickly: the network repeats, so each kind of row is worked out once.

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Write};

use super::Window;
use crate::drawing::{self, CHUNK, Drawing, Extent, Paint, Tile};

impl Drawing for Window {
    fn extent(&self) -> Extent {
        Extent {
            width: self.width,
            height: self.height,
        }
    }

    fn draw(&self, out: &mut dyn Write, _: Option<Paint>) -> io::Result<()> {
        let pattern_length = self.period().min(self.width);
        let mut tiles = HashMap::new();
        for row in 0..self.height {
            let bytes = |from, to| -> Vec<u8> {
                (from..to).map(|col| self.char_at(row, col) as u8).collect()
            };
            if pattern_length <= CHUNK as u64 {
                let new_tile = || Tile::new(&bytes(0, pattern_length), self.width);
                let tile = tiles.entry(self.place(row)).or_insert_with(new_tile);
                tile.write(out, self.width)?;
            } else {
                // The pattern is too long to keep.
                for from in (0..self.width).step_by(CHUNK) {
                    let to = self.width.min(from.saturating_add(CHUNK as u64));
                    out.write_all(&bytes(from, to))?;
                }
            }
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
