//! Drawing for a person: changed boards are captioned and redrawn, if they fit the window.

use std::io::{self, Write};
use std::mem;
use std::rc::Rc;

use super::{BoardName, Session};
use crate::console::{Console, Role};
use crate::drawing::{Drawing, Extent};

/// More changes than this to one board are counted instead of listed.
const LISTED: u64 = 3;

const FULL_WIDTH: usize = 80;

/// For each board, the changes since it was last drawn.
#[derive(Clone, Default)]
pub(crate) struct PendingRedraws([Changes; 3]);

#[derive(Clone, Default)]
struct Changes {
    count: u64,
    caption: Option<Rc<str>>,
}

impl PendingRedraws {
    pub(super) fn add(&mut self, board: BoardName, caption: Option<&str>) {
        let changes = &mut self.0[board as usize];
        changes.count += 1;
        if let Some(caption) = caption {
            changes.caption = Some(match &changes.caption {
                Some(earlier) if changes.count <= LISTED => format!("{earlier}; {caption}").into(),
                Some(_) => format!("{} changes, the last: {caption}", changes.count).into(),
                None => caption.into(),
            });
        }
    }

    pub(super) fn has(&self, board: BoardName) -> bool {
        self.0[board as usize].count > 0
    }

    pub(super) fn clear(&mut self, board: BoardName) {
        self.0[board as usize] = Changes::default();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    /// The user asked for the drawing itself.
    Always,
    IfItFits,
}

impl Session {
    /// How wide a line of prose may be.
    pub(in crate::shell) fn text_width(&self) -> usize {
        self.window.map_or(FULL_WIDTH, |window| {
            window.width.min(FULL_WIDTH as u64) as usize
        })
    }

    pub(in crate::shell) fn is_narrow(&self) -> bool {
        self.text_width() < FULL_WIDTH
    }

    /// Draws each board that has changed since it was last drawn.
    pub(in crate::shell) fn redraw(&mut self) -> io::Result<()> {
        for board in BoardName::ALL {
            if self.state.view.redraws.has(board) {
                self.draw_board(board, Fit::IfItFits)?;
            }
        }
        Ok(())
    }

    pub(in crate::shell) fn draw_board(&mut self, board: BoardName, fit: Fit) -> io::Result<()> {
        self.caption(board)?;
        let window = self.window.filter(|_| fit == Fit::IfItFits);
        draw_within(
            &mut self.console,
            window,
            self.state.boards.drawing(board),
            board,
        )
        .map(drop)
    }

    /// Draws another view of `board`, such as a route on it, if that fits the window.
    pub(in crate::shell) fn draw_view(
        &mut self,
        board: BoardName,
        view: &dyn Drawing,
    ) -> io::Result<()> {
        draw_within(&mut self.console, self.window, view, board).map(drop)
    }

    /// Draws the knight's board with its onward counts. If that does not fit, they are listed.
    pub(in crate::shell) fn draw_moves(&mut self) -> io::Result<()> {
        self.caption(BoardName::Knight)?;
        let Ok(moves) = self.state.boards.knight.moves() else {
            return Ok(());
        };
        if draw_within(&mut self.console, self.window, &moves, BoardName::Knight)? {
            return Ok(());
        }
        moves.iter().try_for_each(|(x, y, onward)| {
            writeln!(self.console, "  move {x} {y}, then {onward} onward")
        })
    }

    /// Says what has happened to a board that is about to be drawn.
    fn caption(&mut self, board: BoardName) -> io::Result<()> {
        if self.console.muted {
            return Ok(());
        }
        match mem::take(&mut self.state.view.redraws.0[board as usize]).caption {
            Some(caption) => self.console.say(Role::Heading, caption),
            None => Ok(()),
        }
    }
}

/// Returns whether the drawing fitted.
fn draw_within(
    console: &mut Console,
    window: Option<Extent>,
    drawing: &dyn Drawing,
    board: BoardName,
) -> io::Result<bool> {
    let Extent { width, height } = drawing.extent();
    // The prompt needs a row too.
    let fits = window.is_none_or(|window| width <= window.width && height < window.height);
    if fits {
        console.draw(drawing)?;
    } else {
        console.say(
            Role::Faint,
            format_args!("Too big to show: `print {board}` draws it."),
        )?;
    }
    Ok(fits)
}
