//! One run of the recursion, kept so that it can be shown.

use std::io::{self, Write};

use super::jumps::{self, Jump, SearchEvent};
use super::{Grid, Side, Square};
use crate::drawing::{Diagram, Drawing, Extent, Frame, Glyph, Mark, Meaning, NoDiagram, Paint};

/// Everything that `num_jumps` did, each event with the grid as it then stood. The search never
/// makes more than a few dozen calls, so a recording is small.
pub(crate) struct Recording {
    start: Square,
    start_grid: Grid,
    moments: Vec<(SearchEvent, Grid)>,
}

impl Recording {
    pub(super) fn new(start_grid: Grid, side: Side, start: Square) -> Self {
        let (mut scratch, mut moments) = (start_grid, Vec::new());
        jumps::search(&mut scratch, side, start, &mut |event, grid| {
            moments.push((event, *grid))
        });
        Self {
            start,
            start_grid,
            moments,
        }
    }

    pub(crate) fn start(&self) -> Square {
        self.start
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = SearchEvent> {
        self.moments.iter().map(|&(event, _)| event)
    }

    /// The first of the longest routes.
    pub(crate) fn best_route(&self) -> Vec<Jump> {
        let (mut route, mut best) = (Vec::new(), Vec::new());
        for event in self.events() {
            match event {
                SearchEvent::Jump(_, jump) => route.push(jump),
                SearchEvent::PutBack(..) => drop(route.pop()),
                _ => {}
            }
            if route.len() > best.len() {
                best.clone_from(&route);
            }
        }
        best
    }

    /// The starting board with the best route's captures starred and its landings numbered.
    pub(crate) fn picture_of_route(&self) -> Picture {
        let mut marks = self.start_grid.marks(Some(self.start));
        let mut route = vec![self.start.mark(Glyph::Number(0), Meaning::Number)];
        for (number, jump) in (1..).zip(self.best_route()) {
            let landing = jump.to.mark(Glyph::Number(number), Meaning::Number);
            marks.extend([jump.over.mark(Glyph::Symbol('*'), Meaning::Gone), landing]);
            route.push(landing);
        }
        Picture { marks, route }
    }

    /// The board at the event with this index, when the king stood on `king`.
    pub(crate) fn picture_at(&self, index: usize, king: Square) -> Picture {
        let grid = self
            .moments
            .get(index)
            .map_or(self.start_grid, |&(_, grid)| grid);
        Picture {
            marks: grid.marks(Some(king)),
            route: Vec::new(),
        }
    }
}

/// A checkers board with marks on some squares, such as the numbers of a route.
pub(crate) struct Picture {
    marks: Vec<Mark>,
    route: Vec<Mark>,
}

impl Drawing for Picture {
    fn diagram(&self) -> Result<Diagram, NoDiagram> {
        Diagram::new(Frame::CHECKERS, || (self.marks.clone(), self.route.clone()))
    }

    fn extent(&self) -> Extent {
        Frame::CHECKERS.extent()
    }

    fn draw(&self, out: &mut dyn Write, paint: Option<Paint>) -> io::Result<()> {
        Frame::CHECKERS.draw_marks(out, paint, self.marks.clone())
    }
}
