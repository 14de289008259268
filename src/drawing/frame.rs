//! The border and labels that the knight and checkers boards share.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::ops::Range;

use super::{CHUNK, Extent, Meaning, Paint, Shade, Tile};

/// The shape of a board's drawing. Rows and columns count from 0 at the bottom left.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(super) columns: u64,
    pub(super) rows: u64,
    pub(super) first_label: u64,
    cell_width: usize,
    blank: char,
}

/// A cell that is not blank.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) column: u64,
    pub(crate) row: u64,
    pub(crate) glyph: Glyph,
    pub(crate) meaning: Meaning,
}

#[derive(Clone, Copy)]
pub(crate) enum Glyph {
    Symbol(char),
    Number(u32),
}

impl Frame {
    pub(crate) const CHECKERS: Self = Self {
        columns: 8,
        rows: 8,
        first_label: 0,
        cell_width: 1,
        blank: '.',
    };

    /// Cells are wide enough for the number of a tour's last step.
    pub(crate) fn knight(columns: u32, rows: u32) -> Self {
        let (columns, rows) = (u64::from(columns), u64::from(rows));
        Self {
            columns,
            rows,
            first_label: 1,
            cell_width: digits(columns * rows),
            blank: '_',
        }
    }

    pub(crate) fn extent(self) -> Extent {
        Extent {
            width: self.label_width() as u64 + self.border_length(),
            height: self.rows + 3,
        }
    }

    /// Draws a board that is blank but for `marks`. Of two marks on one cell the later shows.
    pub(crate) fn draw_marks(
        self,
        out: &mut dyn Write,
        paint: Option<Paint>,
        mut marks: Vec<Mark>,
    ) -> io::Result<()> {
        marks.reverse();
        marks.sort_by_key(|mark| (Reverse(mark.row), mark.column));
        marks.dedup_by_key(|mark| (mark.row, mark.column));
        let mut marks = marks.iter().peekable();

        let blank = format!(" {}", self.blank.to_string().repeat(self.cell_width));
        let blanks = Tile::new(blank.as_bytes(), self.columns * self.pitch());
        let write_blanks = |out: &mut dyn Write, row, mut columns: Range<u64>| match paint {
            None => blanks.write(out, (columns.end - columns.start) * self.pitch()),
            Some(paint) => columns
                .try_for_each(|column| paint(out, &blank, Meaning::Empty, shade(column, row))),
        };

        self.draw_rows(out, |out, row| {
            let mut column = 0;
            while let Some(mark) = marks.next_if(|mark| mark.row == row) {
                write_blanks(out, row, column..mark.column)?;
                self.write_mark(out, paint, mark)?;
                column = mark.column + 1;
            }
            write_blanks(out, row, column..self.columns)
        })
    }

    /// Draws a board with a number in every cell, given row by row from the bottom.
    pub(crate) fn draw_numbers(
        self,
        out: &mut dyn Write,
        paint: Option<Paint>,
        numbers: &[u32],
    ) -> io::Result<()> {
        let (columns, pitch) = (self.columns as usize, self.pitch() as usize);
        let mut text = Vec::new();
        self.draw_rows(out, |out, row| {
            let numbers = &numbers[row as usize * columns..][..columns];
            if paint.is_some() {
                return (0..).zip(numbers).try_for_each(|(column, &number)| {
                    let (glyph, meaning) = (Glyph::Number(number), Meaning::Number);
                    self.write_mark(
                        out,
                        paint,
                        &Mark {
                            column,
                            row,
                            glyph,
                            meaning,
                        },
                    )
                });
            }
            for numbers in numbers.chunks(CHUNK / pitch) {
                text.clear();
                text.resize(numbers.len() * pitch, b' ');
                for (cell, &number) in text.chunks_exact_mut(pitch).zip(numbers) {
                    right_align(number, cell);
                }
                out.write_all(&text)?;
            }
            Ok(())
        })
    }

    fn draw_rows(
        self,
        out: &mut dyn Write,
        mut write_cells: impl FnMut(&mut dyn Write, u64) -> io::Result<()>,
    ) -> io::Result<()> {
        let indent = self.label_width();
        self.write_border(out)?;
        for row in (0..self.rows).rev() {
            write!(out, "{:>indent$}|", row + self.first_label)?;
            write_cells(out, row)?;
            out.write_all(b" |\n")?;
        }
        self.write_border(out)?;
        write!(out, "{:indent$} ", "")?;
        for column in 0..self.columns {
            write!(out, " {:>1$}", column + self.first_label, self.cell_width)?;
        }
        writeln!(out)
    }

    fn write_border(self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{:1$}", "", self.label_width())?;
        Tile::new(b"-", self.border_length()).write(out, self.border_length())?;
        writeln!(out)
    }

    fn write_mark(self, out: &mut dyn Write, paint: Option<Paint>, mark: &Mark) -> io::Result<()> {
        let width = self.cell_width;
        let text = match mark.glyph {
            Glyph::Symbol(symbol) => format!(" {symbol:>width$}"),
            Glyph::Number(number) => format!(" {number:>width$}"),
        };
        match paint {
            None => out.write_all(text.as_bytes()),
            Some(paint) => paint(out, &text, mark.meaning, shade(mark.column, mark.row)),
        }
    }

    /// The width of a cell with the space before it.
    fn pitch(self) -> u64 {
        self.cell_width as u64 + 1
    }

    fn border_length(self) -> u64 {
        self.columns * self.pitch() + 3
    }

    fn label_width(self) -> usize {
        digits(self.rows - 1 + self.first_label)
    }
}

/// Several times faster than `write!`, which matters to a tour of millions of squares.
fn right_align(number: u32, cell: &mut [u8]) {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    let start = cell.len() - digits.len();
    cell[start..].copy_from_slice(digits);
}

fn shade(column: u64, row: u64) -> Shade {
    if (column + row).is_multiple_of(2) {
        Shade::Dark
    } else {
        Shade::Light
    }
}

fn digits(number: u64) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}
