//! A board as one self-contained picture. It paints its own ground, so it reads on any page.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{Frame, Glyph, Mark, Meaning};

/// The side of a square, in the picture's own units.
const CELL: f64 = 60.0;
const LONGEST_SIDE: u64 = 200;
/// On a longer side a tour's numbers are too small to read, and only hide its line.
const LONGEST_NUMBERED_SIDE: u64 = 16;

const INK: &str = "#33261a";
const PAPER: &str = "#fffaf0";
const LIGHT: &str = "#f3e5c8";
const DARK: &str = "#d4b483";
const BLUE: &str = "#1d4ea8";
const RED: &str = "#b3261e";
const GREEN: &str = "#146c3a";

const CROWN: &str = "M-13 10V-8L-6.5 0L0-12L6.5 0L13-8V10Z";
const CROSS: &str = "M-10-6L-6-10L0-4L6-10L10-6L4 0L10 6L6 10L0 4L-6 10L-10 6L-4 0Z";
const HORSE: &str = "M-9 15C-9 7-2 5-1-1L-9 4L-14 0L-5-11L-5-17L0-13C11-12 13 2 11 15Z";

/// What a drawing shows, apart from how it looks as text.
pub(crate) struct Diagram {
    frame: Frame,
    marks: Vec<Mark>,
    /// The squares that a line goes through.
    route: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum NoDiagram {
    #[error("Only the knight's board and the checkers board can become pictures.")]
    NotABoard,
    #[error("A picture can have at most {LONGEST_SIDE} squares on a side.")]
    TooLarge,
    #[error("There is no tour to draw. Run the command by itself to see why.")]
    NoTour,
}

impl Diagram {
    /// `contents` gives the marks and the route, and is called only if the board is small enough.
    pub(crate) fn new(
        frame: Frame,
        contents: impl FnOnce() -> (Vec<Mark>, Vec<Mark>),
    ) -> Result<Self, NoDiagram> {
        if frame.columns.max(frame.rows) > LONGEST_SIDE {
            return Err(NoDiagram::TooLarge);
        }
        let (marks, route) = contents();
        Ok(Self {
            frame,
            marks,
            route,
        })
    }

    pub(crate) fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        let (columns, rows) = (self.frame.columns, self.frame.rows);
        let (width, height) = (columns as f64 * CELL, rows as f64 * CELL);
        let (wide, narrow) = (48.0 * self.zoom(), 20.0 * self.zoom());
        let (left, top, across, down) = (
            -wide,
            -narrow,
            width + wide + narrow,
            height + wide + narrow,
        );
        let (shown_across, shown_down) = (across / self.zoom(), down / self.zoom());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {across} {down}" width="{shown_across:.0}" height="{shown_down:.0}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>A board of {columns} columns and {rows} rows</title>
<rect x="{left}" y="{top}" width="{across}" height="{down}" rx="{narrow}" fill="{PAPER}"/>
<rect width="{width}" height="{height}" fill="{LIGHT}"/>
<path d="{}" fill="{DARK}" fill-opacity="{}"/>
<rect width="{width}" height="{height}" fill="none" stroke="{INK}" stroke-width="{}"/>"#,
            self.dark_squares(),
            if self.is_numbered() { 1.0 } else { 0.3 },
            2.0 * self.zoom()
        )?;
        self.write_labels(out)?;
        self.write_pieces(out, |meaning| {
            !matches!(meaning, Meaning::King | Meaning::Knight)
        })?;
        self.write_route(out)?;
        self.write_pieces(out, |meaning| {
            matches!(meaning, Meaning::King | Meaning::Knight)
        })?;
        self.write_numbers(out)?;
        writeln!(out, "</svg>")
    }

    /// The outline of every dark square. The one at the bottom left is dark.
    fn dark_squares(&self) -> String {
        let mut outline = String::new();
        for row in 0..self.frame.rows {
            for column in (row % 2..self.frame.columns).step_by(2) {
                let (x, y) = self.centre(column, row);
                let (left, top) = (x - CELL / 2.0, y - CELL / 2.0);
                outline += &format!("M{left} {top}h{CELL}v{CELL}h-{CELL}z");
            }
        }
        outline
    }

    /// How much labels and markers grow on a large board, which is shown smaller.
    fn zoom(&self) -> f64 {
        self.frame.columns.max(self.frame.rows).div_ceil(12) as f64
    }

    fn is_numbered(&self) -> bool {
        self.frame.columns.max(self.frame.rows) <= LONGEST_NUMBERED_SIDE
    }

    fn centre(&self, column: u64, row: u64) -> (f64, f64) {
        (
            (column as f64 + 0.5) * CELL,
            ((self.frame.rows - row) as f64 - 0.5) * CELL,
        )
    }

    fn write_labels(&self, out: &mut dyn Write) -> io::Result<()> {
        let every = match self.frame.columns.max(self.frame.rows) {
            ..=20 => 1,
            21..=60 => 5,
            61..=120 => 10,
            _ => 20,
        };
        let first = self.frame.first_label;
        let labelled = |count| {
            (0..count).filter(move |line| *line == 0 || (line + first).is_multiple_of(every))
        };
        let (size, gap) = (20.0 * self.zoom(), 24.0 * self.zoom());
        for column in labelled(self.frame.columns) {
            let (x, y) = self.centre(column, 0);
            write_text(
                out,
                (x, y + CELL / 2.0 + gap),
                size,
                INK,
                &(column + first).to_string(),
            )?;
        }
        for row in labelled(self.frame.rows) {
            write_text(
                out,
                (-gap, self.centre(0, row).1),
                size,
                INK,
                &(row + first).to_string(),
            )?;
        }
        Ok(())
    }

    fn write_pieces(&self, out: &mut dyn Write, is_wanted: fn(Meaning) -> bool) -> io::Result<()> {
        for mark in self.marks.iter().filter(|mark| is_wanted(mark.meaning)) {
            let (x, y) = self.centre(mark.column, mark.row);
            let (colour, emblem) = match mark.meaning {
                Meaning::Own => (BLUE, ""),
                Meaning::King => (BLUE, CROWN),
                Meaning::Opponent => (RED, CROSS),
                Meaning::Knight => (GREEN, HORSE),
                Meaning::Gone => {
                    // This fades a captured piece, and marks a visited square.
                    writeln!(
                        out,
                        r#"<circle cx="{x}" cy="{y}" r="24" fill="{PAPER}" fill-opacity="0.65" stroke="{DARK}"/>"#
                    )?;
                    continue;
                }
                Meaning::Empty | Meaning::Number => continue,
            };
            writeln!(
                out,
                r#"<g transform="translate({x} {y})"><circle r="23" fill="{colour}" stroke="{PAPER}" stroke-width="2"/><path d="M0 0{emblem}" fill="white"/></g>"#
            )?;
        }
        Ok(())
    }

    /// The line turns from green to blue to red along its way, and has a ring at each end.
    fn write_route(&self, out: &mut dyn Write) -> io::Result<()> {
        let points: Vec<_> = self
            .route
            .iter()
            .map(|at| self.centre(at.column, at.row))
            .collect();
        let [first, .., last] = points[..] else {
            return Ok(());
        };
        let thickness = if self.is_numbered() { 4 } else { 9 };
        for (index, pair) in points.windows(2).enumerate() {
            let ((x1, y1), (x2, y2)) = (pair[0], pair[1]);
            let colour = blend(index as f64 / (points.len() - 1) as f64);
            writeln!(
                out,
                r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{colour}" stroke-width="{thickness}"/>"#
            )?;
            if self.is_numbered() {
                // Trigonometry would link the maths library, which slows every start of gridsh.
                let length = ((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1)).sqrt();
                let (cos, sin) = ((x2 - x1) / length, (y2 - y1) / length);
                let turned = format!("matrix({cos:.3} {sin:.3} {:.3} {cos:.3} {x2} {y2})", -sin);
                writeln!(
                    out,
                    r#"<path d="M-21 0l-14-7v14z" transform="{turned}" fill="{colour}"/>"#
                )?;
            }
        }
        for ((x, y), colour, word) in [(last, RED, "end"), (first, GREEN, "start")] {
            if self.is_numbered() {
                writeln!(
                    out,
                    r#"<circle cx="{x}" cy="{y}" r="26" fill="none" stroke="{colour}" stroke-width="5"/>"#
                )?;
            } else {
                writeln!(
                    out,
                    r#"<circle cx="{x}" cy="{y}" r="{}" fill="{colour}" stroke="{PAPER}" stroke-width="{}"/>"#,
                    21.0 * self.zoom(),
                    2.0 * self.zoom()
                )?;
                write_text(out, (x, y), 15.0 * self.zoom(), "white", word)?;
            }
        }
        Ok(())
    }

    /// A square that has several numbers shows them all, and one with a piece shows them beside it.
    fn write_numbers(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut squares = BTreeMap::<_, (Vec<String>, bool)>::new();
        for mark in self
            .marks
            .iter()
            .filter(|_| self.is_numbered() || self.marks.len() > self.route.len())
        {
            let (numbers, has_piece) = squares.entry((mark.column, mark.row)).or_default();
            match mark.glyph {
                Glyph::Number(number) => numbers.push(number.to_string()),
                Glyph::Symbol(_) => *has_piece = true,
            }
        }
        for ((column, row), (numbers, has_piece)) in squares
            .into_iter()
            .filter(|(_, (numbers, _))| !numbers.is_empty())
        {
            let (text, (x, y)) = (numbers.join(","), self.centre(column, row));
            let (x, y, radius) = if has_piece {
                (x + 21.0, y - 21.0, 13.0)
            } else {
                (x, y, 17.0)
            };
            writeln!(
                out,
                r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{PAPER}" stroke="{INK}" stroke-width="1.5"/>"#
            )?;
            write_text(
                out,
                (x, y),
                (radius * if text.len() > 2 { 0.9_f64 } else { 1.15 }).round(),
                INK,
                &text,
            )?;
        }
        Ok(())
    }
}

/// Centres `text` on a point. It is only ever digits or our own words, so it needs no escaping.
fn write_text(
    out: &mut dyn Write,
    (x, y): (f64, f64),
    size: f64,
    colour: &str,
    text: &str,
) -> io::Result<()> {
    let baseline = y + 0.35 * size;
    writeln!(
        out,
        r#"<text x="{x}" y="{baseline:.0}" font-size="{size}" fill="{colour}">{text}</text>"#
    )
}

/// The colour of the route after this share of it.
fn blend(share: f64) -> String {
    let stops = [
        [20.0, 140.0, 60.0],
        [29.0, 78.0, 190.0],
        [205.0, 38.0, 30.0],
    ];
    let (half, along) = (usize::from(share >= 0.5), (2.0 * share).fract());
    let [r, g, b] = [0, 1, 2].map(|channel| {
        (stops[half][channel] * (1.0 - along) + stops[half + 1][channel] * along) as u8
    });
    format!("#{r:02x}{g:02x}{b:02x}")
}
