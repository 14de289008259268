//! For a person at the prompt: changed boards are captioned and redrawn.

use std::{io, mem};

use super::Printer;
use crate::boxes::Window;
use crate::console::Role;
use crate::session::{Answer, BoardName, BoardSet, Call, Change, Reply};
use crate::shell::{Origin, Part};

/// More changes than this to one board are counted instead of listed.
const LISTED: u64 = 3;

/// For each board, how many changes it has had since it was last drawn, and their caption.
#[derive(Clone, Default)]
pub(crate) struct PendingRedraws([(u64, Option<String>); 3]);

impl PendingRedraws {
    pub(crate) fn add(&mut self, board: BoardName, caption: Option<&str>) {
        let (count, whole) = &mut self.0[board as usize];
        *count += 1;
        if let Some(caption) = caption {
            *whole = Some(match &whole {
                Some(earlier) if *count <= LISTED => format!("{earlier}; {caption}"),
                Some(_) => format!("{count} changes, the last: {caption}"),
                None => caption.into(),
            });
        }
    }

    pub(crate) fn has(&self, board: BoardName) -> bool {
        self.0[board as usize].0 > 0
    }

    /// Counts the board as drawn, and returns its caption.
    pub(crate) fn take(&mut self, board: BoardName) -> Option<String> {
        mem::take(&mut self.0[board as usize]).1
    }
}

impl Printer<'_> {
    /// Draws each board that has changed since it was last drawn.
    pub(crate) fn redraw(&mut self) -> io::Result<()> {
        for board in BoardName::ALL {
            if self.view.redraws.has(board) && !self.mode.is_quiet {
                self.preview(board)?;
            }
        }
        Ok(())
    }

    /// Puts changed boards before what is said next. If that is a drawing of one, it stands for it.
    pub(super) fn redraw_before(&mut self, part: &Part) -> io::Result<()> {
        let drawn = match part {
            _ if self.mode.is_quiet => return Ok(()),
            Part::Reply(Reply {
                answer: Answer::Done,
                ..
            })
            | Part::Held(..) => return Ok(()),
            Part::Reply(reply) if reply.answer.is_drawing() => reply.call.board(),
            _ => None,
        };
        if matches!(self.mode.origin, Origin::Prompt | Origin::Lesson) {
            for board in BoardName::ALL {
                if self.view.redraws.has(board) && Some(board) != drawn {
                    self.preview(board)?;
                }
            }
        }
        Ok(())
    }

    /// Shows boards that were changed by something other than a command.
    pub(crate) fn announce(&mut self, boards: BoardSet, caption: &str) -> io::Result<()> {
        boards
            .iter()
            .for_each(|board| self.view.redraws.add(board, Some(caption)));
        self.rebuild_in_code(boards)?;
        self.redraw()
    }

    pub(super) fn preview(&mut self, board: BoardName) -> io::Result<()> {
        self.caption(board)?;
        self.draw_if_it_fits(board, self.boards.drawing(board))
            .map(drop)
    }

    /// Says what has happened to a board that is about to be drawn.
    pub(super) fn caption(&mut self, board: BoardName) -> io::Result<()> {
        let caption = self.view.redraws.take(board);
        caption.map_or(Ok(()), |caption| {
            self.console
                .say(Role::Heading, self.console.wrapped(&caption))
        })
    }
}

/// What the calls of one command did, in words. A new change keeps them as its label.
pub(crate) fn caption(calls: &[Call], change: &mut Change) -> String {
    let label = change.label.as_deref().unwrap_or("the last change");
    let describe = |call: &Call| {
        Some(match call {
            Call::NewKnightBoard(size) if change.removed_knight() => {
                format!("new {size} board, knight removed")
            }
            Call::NewKnightBoard(size) => format!("new {size} board"),
            Call::Place(at) => format!("knight at {at}"),
            Call::Move(to) => format!("knight moved to {to}"),
            Call::NewWindow(window) => describe_window(window),
            Call::Add(side, at) => {
                format!("{} at row {}, column {}", side.letter(), at.row(), at.col())
            }
            Call::Remove(at) => format!("piece removed from row {}, column {}", at.row(), at.col()),
            Call::Jump(to) => format!("king jumped to row {}, column {}", to.row(), to.col()),
            Call::NewCheckersBoard => "new checkers board".into(),
            Call::SetUp(position) => position.name.clone(),
            Call::Reset(board) => format!("{board} reset"),
            Call::ResetAll => "all boards reset".into(),
            Call::Undo => format!("undone: {label}"),
            Call::Redo => format!("redone: {label}"),
            _ => return None,
        })
    };
    let caption = match calls {
        [Call::Add(..), _, _, _, ..] => format!("{} pieces added", calls.len()),
        _ => Vec::from_iter(calls.iter().filter_map(describe)).join("; "),
    };
    if caption.is_empty() {
        return label.to_owned();
    }
    if calls.iter().all(|call| call.board().is_some()) {
        change.label = Some(caption.clone());
    }
    caption
}

pub(crate) fn describe_window(window: &Window) -> String {
    let (height, width, size, edge) = (window.height, window.width, window.size, window.edge);
    format!("height {height}, width {width}, size {size}, edge {edge}")
}
