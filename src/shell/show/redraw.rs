//! The sink for a person at the prompt or in a lesson: changed boards are captioned and redrawn.

use std::mem;

use crate::boxes::Window;
use crate::session::{BoardName, BoardSet, Change, Edit, MadeBy};
use crate::shell::{Event, Shell, Sink, Stop};

/// More changes than this to one board are counted instead of listed.
const LISTED: usize = 3;

/// Waits until something else is said, so that a line of several edits draws its board once.
pub(crate) struct Redraws<'a> {
    inner: &'a mut dyn Sink,
    /// For each board, how many changes it has had since it was last drawn, and their caption.
    waiting: [(usize, Option<String>); 3],
}

impl Sink for Redraws<'_> {
    fn hear(&mut self, mut event: Event<'_>, shell: &mut Shell) -> Result<(), Stop> {
        match &mut event {
            Event::Changed(change) => self.add_change(change, "", shell),
            Event::Undone(change) => self.add_change(change, "undone: ", shell),
            Event::Redone(change) => self.add_change(change, "redone: ", shell),
            Event::Sourced(change, undrawn) => {
                for drawn in change.boards.without(*undrawn).iter() {
                    self.take(drawn);
                }
                self.add(*undrawn, &caption(change));
            }
            // A drawing of a changed board stands for its redraw.
            Event::Answered(_, answer, caption) => {
                *caption = answer.drawn_board().and_then(|board| self.take(board));
                self.redraw(shell)?;
            }
            Event::Started(_) | Event::Outdated(_) | Event::Unseen(_) => {}
            Event::Verified(..) | Event::Expectation { .. } => {}
            _ => self.redraw(shell)?,
        }
        self.inner.hear(event, shell)
    }

    fn for_file(&mut self) -> &mut dyn Sink {
        self.inner
    }
}

impl<'a> Redraws<'a> {
    pub(crate) fn new(inner: &'a mut dyn Sink) -> Self {
        let waiting = Default::default();
        Self { inner, waiting }
    }

    /// Has these boards redrawn, under this caption.
    pub(crate) fn add(&mut self, boards: BoardSet, caption: &str) {
        for board in boards.iter() {
            let (count, whole) = &mut self.waiting[board as usize];
            *count += 1;
            *whole = Some(match &whole {
                Some(earlier) if *count <= LISTED => format!("{earlier}; {caption}"),
                Some(_) => format!("{count} changes, the last: {caption}"),
                None => caption.into(),
            });
        }
    }

    fn add_change(&mut self, change: &Change, prefix: &str, shell: &Shell) {
        let mut boards = change.boards;
        // Three boards would push the message off the screen.
        if let [Edit::ResetAll] = change.edits() {
            self.waiting = Default::default();
            boards = BoardSet::of(|board| board == shell.workspace.session.focus());
        }
        self.add(boards, &format!("{prefix}{}", caption(change)));
    }

    /// Counts the board as drawn, and returns its caption.
    fn take(&mut self, board: BoardName) -> Option<String> {
        mem::take(&mut self.waiting[board as usize]).1
    }

    fn redraw(&mut self, shell: &mut Shell) -> Result<(), Stop> {
        for board in BoardName::ALL {
            if let Some(caption) = self.take(board) {
                self.inner.hear(Event::Redrawn(board, caption), shell)?;
            }
        }
        Ok(())
    }
}

/// What one command did, in words.
fn caption(change: &Change) -> String {
    let describe = |edit: &Edit| match edit {
        Edit::NewKnightBoard(size) if change.had_knight => {
            format!("new {size} board, knight removed")
        }
        Edit::NewKnightBoard(size) => format!("new {size} board"),
        Edit::Place(at) => format!("knight at {at}"),
        Edit::Move(to) => format!("knight moved to {to}"),
        Edit::NewWindow(window) => describe_window(window),
        Edit::Add(side, at) => {
            format!("{} at row {}, column {}", side.letter(), at.row(), at.col())
        }
        Edit::Remove(at) => format!("piece removed from row {}, column {}", at.row(), at.col()),
        Edit::Jump(to) => format!("king jumped to row {}, column {}", to.row(), to.col()),
        Edit::NewCheckersBoard => "new checkers board".into(),
        Edit::SetUp(_, name) => name.clone(),
        Edit::Reset(board) => format!("{board} reset"),
        Edit::ResetAll => "all boards reset".into(),
    };
    match &change.made_by {
        MadeBy::File(file) => format!("changed by {file}"),
        // Only `add` makes that many edits at once.
        MadeBy::Edits(edits) if edits.len() > LISTED => format!("{} pieces added", edits.len()),
        _ => Vec::from_iter(change.edits().iter().map(describe)).join("; "),
    }
}

pub(crate) fn describe_window(window: &Window) -> String {
    let (height, width, size, edge) = (window.height, window.width, window.size, window.edge);
    format!("height {height}, width {width}, size {size}, edge {edge}")
}
