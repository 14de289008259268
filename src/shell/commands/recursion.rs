//! Commands that show the recursion behind `jumps`.

use super::checkers::{ON_A_PIECE, Spot, ask_about};
use super::*;
use crate::session::{Detail, Walk};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Board(BoardName::Checkers),
    commands: &[
        Command {
            name: "path",
            gist: "Draw the route of that longest run",
            about: "Draws the longest route of the king, or of the piece on that square. Captured \
                    pieces are drawn as *, and the landing squares are numbered. If two routes \
                    are equally long, it shows the first that it finds. If the route uses a \
                    square twice, a line under the board says so.",
            example: "add o 3 3; add x 4 4; path",
            action: &Calls(|session, at| ask_about(session, Query::Path, at)),
            ..ON_A_PIECE
        },
        Command {
            name: "trace",
            gist: "Show every call of the recursion",
            is_everyday: true,
            about: "Shows the recursion behind `jumps` as a tree. For each call you see what it \
                    finds in each direction, which pieces it puts back, and what it returns. With \
                    `short`, it leaves out the directions that have no jump. While your own class \
                    is in use, it also shows the calls of your own recursion.",
            example: "add o 3 3; add x 4 4; trace",
            action: &Calls(trace),
            ..ON_A_PIECE
        },
        Command {
            name: "step",
            gist: "Walk through the recursion, call by call",
            about: "Walks through the recursion, one call or return at a time. It shows the call \
                    stack, and the board as that call sees it. Press Enter for the next step, or \
                    type `step back` for the one before. Give a square to start again from that \
                    piece. Changing the board ends the walk.",
            example: "add o 3 3; add x 4 4; step; step; step back",
            action: &Controls(step),
            ..ON_A_PIECE
        },
    ],
};

fn trace(session: &mut Session, (at, detail): (Leading<Spot>, Option<Detail>)) -> Handled {
    let detail = detail.unwrap_or(Detail::Full);
    ask_about(session, |at| Query::Trace(at, detail), at.0)
}

fn step(shell: &mut Shell, _: &mut dyn Sink, request: Option<StepRequest>) -> Handled {
    let session = &mut shell.workspace.session;
    let outcome = match request {
        Some(StepRequest::Back) => ask(session, Query::StepBack),
        Some(StepRequest::From(at)) => ask_about(session, Query::StartWalk, Some(at)),
        None if session.walk().and_then(Walk::next).is_some() => ask(session, Query::Step),
        None => ask_about(session, Query::StartWalk, None),
    }?;
    shell.repeat = match request {
        Some(StepRequest::Back) => session.walk().and_then(Walk::previous).map(|_| "step back"),
        _ => session.walk().and_then(Walk::next).map(|_| "step"),
    };
    Ok(outcome)
}

enum StepRequest {
    From(Spot),
    Back,
}

impl Single for StepRequest {
    fn param() -> Param {
        Spot::param().or(["back"])
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        if args.keyword("back") {
            return Ok(Self::Back);
        }
        Spot::parse(args).map(Self::From)
    }
}

impl Keyword for Detail {
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        [("short", Self::Short)].into_iter()
    }
}
