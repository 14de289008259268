//! At the prompt and in a lesson, a board that has changed is captioned and drawn again.

use std::collections::BTreeMap;

use crate::boxes::Window;
use crate::session::{BoardName, BoardSet, Change, Edit, MadeBy};
use crate::shell::{Event, Outcome};

/// More changes than this to one board are counted instead of listed.
const LISTED: usize = 3;

/// A redraw waits until something else is said, so that a line of several edits draws its board once.
#[derive(Clone, Default)]
pub(crate) struct Redraws {
    /// For each board, how many changes it has had since it was last drawn, and their caption.
    waiting: BTreeMap<BoardName, (usize, String)>,
}

impl Redraws {
    /// Takes note of an event, and returns the redraws that must be shown before it.
    pub(super) fn before(&mut self, event: &mut Event, focus: BoardName) -> Outcome {
        match event {
            Event::Changed(change) => self.add_change(change, "", focus),
            Event::Undone(change) => self.add_change(change, "undone: ", focus),
            Event::Redone(change) => self.add_change(change, "redone: ", focus),
            Event::Sourced(change, undrawn) => {
                for drawn in change.boards.without(*undrawn).iter() {
                    self.take(drawn);
                }
                self.add(*undrawn, &caption(change));
            }
            // A drawing of a changed board stands for its redraw.
            Event::Answered(_, answer, caption) => {
                *caption = answer.drawn_board().and_then(|board| self.take(board));
                return self.take_all();
            }
            Event::Started(_) | Event::Outdated(_) | Event::ChangedQuietly(_) => {}
            Event::Counted(..) | Event::Verified(..) | Event::Expectation { .. } => {}
            _ => return self.take_all(),
        }
        Vec::new()
    }

    /// Asks for these boards to be drawn again, under this caption.
    pub(crate) fn add(&mut self, boards: BoardSet, caption: &str) {
        for board in boards.iter() {
            let (count, whole) = self.waiting.entry(board).or_default();
            *count += 1;
            *whole = match count {
                1 => caption.into(),
                2..=LISTED => format!("{whole}; {caption}"),
                _ => format!("{count} changes, the last: {caption}"),
            };
        }
    }

    fn add_change(&mut self, change: &Change, prefix: &str, focus: BoardName) {
        let mut boards = change.boards;
        // Three boards would push the message off the screen.
        if let [Edit::ResetAll] = change.edits() {
            self.waiting.clear();
            boards = BoardSet::of(|board| board == focus);
        }
        self.add(boards, &format!("{prefix}{}", caption(change)));
    }

    /// Counts the board as drawn, and returns its caption.
    fn take(&mut self, board: BoardName) -> Option<String> {
        self.waiting.remove(&board).map(|(_, caption)| caption)
    }

    fn take_all(&mut self) -> Outcome {
        let redraw = |board| Some(Event::Redrawn(board, self.take(board)?));
        BoardName::ALL.into_iter().filter_map(redraw).collect()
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
