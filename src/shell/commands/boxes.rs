//! Commands for the network of boxes.

use super::*;
use crate::boxes::{Error, Window};
use crate::exercise::{NOT_AN_INTEGER, NOT_POSITIVE};

const SETTING: Command = Command {
    rust: "boxes::Window::new(height, width, size, edge)",
    if_not_a_number: NOT_AN_INTEGER,
    ..Command::PLAIN
};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Board(BoardName::Boxes),
    commands: &[
        Command {
            name: "boxes",
            gist: "Draw the network of boxes",
            is_everyday: true,
            about: "Draws the network of boxes. If you give the four numbers, it sets them first.",
            example: "boxes 9 14 3 2",
            action: &Calls(boxes),
            ..SETTING
        },
        Command {
            name: "height",
            gist: "Set how many rows the window has",
            about: "Sets how many rows the drawing has.",
            example: "height 11",
            action: &Calls(|session, n| set(session, [Some(n), None, None, None])),
            ..SETTING
        },
        Command {
            name: "width",
            gist: "Set how wide the window is",
            about: "Sets how many characters each row of the drawing has.",
            example: "width 26",
            action: &Calls(|session, n| set(session, [None, Some(n), None, None])),
            ..SETTING
        },
        Command {
            name: "size",
            gist: "Set the side of a box",
            about: "Sets how long the side of a box is. Boxes of even size are joined by two \
                    edges.",
            example: "size 5",
            instead: "`dims X Y` sets the size of the knight's board.",
            action: &Calls(|session, n| set(session, [None, None, Some(n), None])),
            ..SETTING
        },
        Command {
            name: "edge",
            gist: "Set the length of the edges between boxes",
            about: "Sets the length of the edges between the boxes.",
            example: "edge 2",
            action: &Calls(|session, n| set(session, [None, None, None, Some(n)])),
            ..SETTING
        },
    ],
};

#[derive(Debug, thiserror::Error)]
#[error("{NOT_POSITIVE} {0}")]
struct NotPositive(Error);

fn boxes(session: &mut Session, settings: Option<Settings>) -> Handled {
    let mut outcome = match settings {
        Some(Settings(numbers)) => set(session, numbers.map(Some))?,
        None => Vec::new(),
    };
    outcome.extend(ask(session, Query::Print(BoardName::Boxes))?);
    Ok(outcome)
}

/// Changes the numbers that are given, and keeps the others.
fn set(session: &mut Session, given: [Option<Number>; 4]) -> Handled {
    let old = &session.boards().boxes;
    let old = [old.height, old.width, old.size, old.edge];
    let new =
        |index: usize| given[index].map_or(old[index], |new| new.value.positive().unwrap_or(0));
    let window = Window::new(new(0), new(1), new(2), new(3)).map_err(|error| {
        let mut numbers = given.iter().flatten();
        let culprit = numbers.find(|number| number.value.positive().is_none());
        NotPositive(error).at(culprit.map(|number| number.span).unwrap_or_default())
    })?;
    edit(session, Edit::NewWindow(window))
}

struct Settings([Number; 4]);

impl Single for Settings {
    fn param() -> Param {
        Param::new(&["HEIGHT", "WIDTH", "SIZE", "EDGE"], ParamKind::Number)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let mut next = || Number::parse(args);
        Ok(Self([next()?, next()?, next()?, next()?]))
    }
}
