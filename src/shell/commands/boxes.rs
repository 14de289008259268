//! Commands for the network of boxes.

use std::mem;

use crate::boxes::{Error, Window};
use crate::shell::command::{Command, Does, Group, Method, Outcome};
use crate::shell::session::{BoardName, Fit, Patch};
use crate::shell::syntax::{Args, Argument, Kind, Number, Param};
use crate::shell::{Cause, Failure, Refusal, Session};

const BOARD: BoardName = BoardName::Boxes;

const NEW: Option<Method> = Some(Method {
    rust: "boxes::Window::new(height, width, size, edge)",
    cpp: None,
    pre: "All four numbers are at least 1.",
    post: "The window starts at the top left corner of a box.",
});

pub(super) const GROUP: Group = Group {
    heading: "Boxes",
    commands: &[
        Command {
            name: "boxes",
            aliases: &[],
            gist: "draw",
            about: "Sets all four numbers if they are given, and draws the network.",
            example: "boxes 9 14 3 2",
            method: NEW,
            action: &Does(boxes),
        },
        Command {
            name: "height",
            aliases: &[],
            gist: "of the window",
            about: "Sets how many rows the window has.",
            example: "height 11",
            method: NEW,
            action: &Does(|session, Length(n)| set(session, [Some(n), None, None, None])),
        },
        Command {
            name: "width",
            aliases: &[],
            gist: "of the window",
            about: "Sets how many characters each row of the window has.",
            example: "width 26",
            method: NEW,
            action: &Does(|session, Length(n)| set(session, [None, Some(n), None, None])),
        },
        Command {
            name: "size",
            aliases: &[],
            gist: "of a box",
            about: "Sets the side of a box. Boxes of even size are joined by double edges.",
            example: "size 5",
            method: NEW,
            action: &Does(|session, Length(n)| set(session, [None, None, Some(n), None])),
        },
        Command {
            name: "edge",
            aliases: &[],
            gist: "between boxes",
            about: "Sets the length of the edges between the boxes.",
            example: "edge 2",
            method: NEW,
            action: &Does(|session, Length(n)| set(session, [None, None, None, Some(n)])),
        },
    ],
};

fn boxes(session: &mut Session, settings: Option<Settings>) -> Outcome {
    if let Some(Settings(numbers)) = settings {
        set(session, numbers.map(Some))?;
    }
    session.show_use(BOARD, "window.print()?;")?;
    Ok(session.draw_board(BOARD, Fit::Always)?)
}

/// Changes the numbers that are given, and keeps the others.
fn set(session: &mut Session, [height, width, size, edge]: [Option<Number>; 4]) -> Outcome {
    let old = &mut session.state.boards.boxes;
    let or = |new: Option<Number>, old| new.map_or(old, |new| new.value.positive().unwrap_or(0));
    let new = Window::new(
        or(height, old.height),
        or(width, old.width),
        or(size, old.size),
        or(edge, old.edge),
    );
    let new = new.map_err(|error| {
        let culprit = match error {
            Error::ZeroHeight => height,
            Error::ZeroWidth => width,
            Error::ZeroSize => size,
            Error::ZeroEdge => edge,
        };
        match culprit {
            Some(number) => Cause::from(error).at(number.span),
            None => Cause::from(error).into(),
        }
    })?;
    let undo = Patch::boxes(mem::replace(old, new.clone()));
    session.changed(undo, describe(&new));
    Ok(session.show_replaced(&[BOARD])?)
}

pub(super) fn describe(
    &Window {
        height,
        width,
        size,
        edge,
    }: &Window,
) -> String {
    format!("height {height}, width {width}, size {size}, edge {edge}")
}

struct Length(Number);

impl Argument for Length {
    fn params() -> Vec<Param> {
        vec![Param::new(&["N"], Kind::Number)]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        args.number(Refusal::LENGTH).map(Self)
    }
}

struct Settings([Number; 4]);

impl Argument for Settings {
    fn params() -> Vec<Param> {
        vec![Param::new(
            &["HEIGHT", "WIDTH", "SIZE", "EDGE"],
            Kind::Number,
        )]
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        let mut next = || args.number(Refusal::LENGTH);
        Ok(Self([next()?, next()?, next()?, next()?]))
    }
}
