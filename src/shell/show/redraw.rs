//! At the prompt and in a lesson, a board that has changed is captioned and drawn again.

use std::collections::BTreeMap;

use crate::boxes::Window;
use crate::session::{BoardName, BoardSet, Change, Edit, MadeBy, ObjectId, Session};
use crate::shell::{Event, Outcome};
use crate::text::{escaped, joined};

/// If a board has more changes than this, its caption counts them and does not list them.
const LISTED: usize = 3;

/// A redraw waits until something else is said, so that a line of several edits draws its board once.
#[derive(Clone, Default)]
pub(crate) struct Redraws {
    /// For each board, the number of changes since it was last drawn, and the caption for those
    /// changes.
    waiting: BTreeMap<Subject, (usize, String)>,
}

/// What is drawn. Each checkers object waits by itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Subject(BoardName, Option<ObjectId>);

impl Subject {
    fn current(board: BoardName, session: &Session) -> Self {
        let object = session.boards().objects.current();
        Self(board, (board == BoardName::Checkers).then_some(object))
    }
}

impl Redraws {
    pub(crate) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes note of an event, and returns the redraws that must be shown before that event.
    pub(super) fn before(&mut self, event: &mut Event, session: &Session) -> Outcome {
        match event {
            Event::Changed(change) => self.add_change(change, "", session),
            Event::Undone(change) => self.add_change(change, "undone: ", session),
            Event::Redone(change) => self.add_change(change, "redone: ", session),
            Event::Sourced(change, undrawn) => {
                for drawn in change.boards.without(*undrawn).iter() {
                    self.waiting.remove(&Subject::current(drawn, session));
                }
                self.add(*undrawn, &caption(change), session);
            }
            // If the answer draws a board that has changed, that board needs no redraw.
            Event::Answered(_, answer, caption) => {
                let drawn = answer.drawn_board();
                *caption =
                    drawn.and_then(|board| self.take(Subject::current(board, session), session));
                return self.take_all(session);
            }
            Event::Started(_) | Event::Outdated(_) | Event::ApiSwitched | Event::Quiet(_) => {}
            Event::Counted(..) | Event::Verified(..) | Event::Expectation { .. } => {}
            _ => return self.take_all(session),
        }
        Vec::new()
    }

    /// Asks for these boards to be drawn again, under this caption.
    pub(crate) fn add(&mut self, boards: BoardSet, caption: &str, session: &Session) {
        for board in boards.iter() {
            let subject = Subject::current(board, session);
            let (count, whole) = self.waiting.entry(subject).or_default();
            *count += 1;
            *whole = match count {
                1 => caption.into(),
                2..=LISTED => format!("{whole}; {caption}"),
                _ => format!("{count} changes, the last: {caption}"),
            };
        }
    }

    fn add_change(&mut self, change: &Change, prefix: &str, session: &Session) {
        let mut boards = change.boards;
        // Three boards would push the message off the screen.
        if let [Edit::ResetAll] = change.edits() {
            self.waiting.clear();
            boards = BoardSet::of(|board| board == session.focus());
        }
        self.add(boards, &format!("{prefix}{}", caption(change)), session);
    }

    /// Counts the board as drawn, and returns its caption. If there are several objects, the
    /// caption starts with the object's name.
    fn take(&mut self, subject: Subject, session: &Session) -> Option<String> {
        let (_, caption) = self.waiting.remove(&subject)?;
        let objects = &session.boards().objects;
        match subject.1 {
            Some(id) if !objects.exists(id) => None,
            Some(id) if objects.are_several() => {
                Some(format!("{}: {caption}", escaped(objects.name(id))))
            }
            _ => Some(caption),
        }
    }

    /// The current object comes last, so that its drawing is the one above the prompt.
    fn take_all(&mut self, session: &Session) -> Outcome {
        let current = Subject::current(BoardName::Checkers, session);
        let mut subjects: Vec<_> = self.waiting.keys().copied().collect();
        subjects.sort_by_key(|&subject| subject == current);
        let redraw = |subject| {
            let caption = self.take(subject, session)?;
            Some(match subject {
                Subject(_, Some(id)) if subject != current => Event::OtherRedrawn(id, caption),
                Subject(board, _) => Event::Redrawn(board, caption),
            })
        };
        subjects.into_iter().filter_map(redraw).collect()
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
        Edit::Declare(new) => {
            let mut text = format!("new object {}", new.name);
            if let Some(original) = &new.original {
                text += &format!(", a copy of {original}");
            }
            if new.earlier.is_some_and(|earlier| earlier.has_pieces) {
                text += &format!(", which replaces the old {} and its pieces", new.name);
            }
            escaped(&text)
        }
        Edit::Assign(assigned) => escaped(&match &assigned.original {
            None => "assigned a new, empty board".to_owned(),
            Some(original) => format!("assigned a copy of {original}"),
        }),
        Edit::SetUp(_, name) => name.clone(),
        Edit::Reset(board) => format!("{board} reset"),
        Edit::ResetAll => "all boards reset".into(),
    };
    match &change.made_by {
        MadeBy::File(file) => format!("changed by {file}"),
        // Only `add` makes so many edits at once.
        MadeBy::Edits(edits) if edits.len() > LISTED => format!("{} pieces added", edits.len()),
        _ => joined(change.edits().iter().map(describe), "; "),
    }
}

pub(crate) fn describe_window(window: &Window) -> String {
    let (height, width, size, edge) = (window.height, window.width, window.size, window.edge);
    format!("height {height}, width {width}, size {size}, edge {edge}")
}
