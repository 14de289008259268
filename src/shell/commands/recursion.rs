//! Three views of one recorded run of `num_jumps`.

use std::io::{self, Write};
use std::rc::Rc;

use super::checkers::{Spot, ask};
use crate::checkers::{Event, Obstacle, Recording, Square};
use crate::console::Role;
use crate::shell::command::{Command, Does, Group, Outcome};
use crate::shell::session::{BoardName, Way};
use crate::shell::syntax::{Args, Argument, Param};
use crate::shell::{Cause, Failure, Session};

pub(super) const GROUP: Group = Group {
    heading: "The recursion",
    commands: &[
        Command {
            name: "path",
            aliases: &[],
            gist: "the best route",
            about: "Shows the longest route of the king, or of the piece on that square: captures \
                    are * and landings are numbered. Of equal routes, the first found wins.",
            example: "add o 3 3; add x 4 4; path",
            method: None,
            action: &Does(path),
        },
        Command {
            name: "trace",
            aliases: &[],
            gist: "every call",
            about: "Shows the recursion behind `jumps` as a tree: each call, what it finds in each \
                    direction, the pieces that it puts back, and what it returns.",
            example: "add o 3 3; add x 4 4; trace",
            method: None,
            action: &Does(trace),
        },
        Command {
            name: "step",
            aliases: &[],
            gist: "call by call",
            about: "Walks through the recursion one call or return at a time, with the board as \
                    that call sees it and the call stack. With a square, or with no walk under \
                    way, it starts one. At a terminal, Enter repeats it. Changing the board ends \
                    the walk.",
            example: "add o 3 3; add x 4 4; step; step; step back",
            method: None,
            action: &Does(step),
        },
    ],
};

fn path(session: &mut Session, at: Option<Spot>) -> Outcome {
    let recording = ask(session, at, Recording::new)?;
    let route = recording.best_route();
    write!(session.console, "{}", recording.start())?;
    for jump in &route {
        write!(session.console, " -> {}", jump.to)?;
    }
    writeln!(session.console)?;
    Ok(session.draw_view(BoardName::Checkers, &recording.picture_of_route(&route))?)
}

fn trace(session: &mut Session, at: Option<Spot>) -> Outcome {
    let recording = ask(session, at, Recording::new)?;
    let mut indent = String::new();
    for event in recording.events() {
        let (bar, role, line) = match event {
            Event::Call(at) => ("", Role::Heading, format!("num_jumps{at}")),
            Event::NoJump(way, obstacle) => {
                ("│ ", Role::Faint, format!("{way}: {}", reason(obstacle)))
            }
            Event::Jump(way, jump) => {
                let line = format!("{way}: capture {} and land on {}", jump.over, jump.to);
                ("│ ", Role::Plain, line)
            }
            Event::PutBack(jump, jumps) => {
                indent.truncate(indent.len() - NESTED.len());
                let (over, onward) = (jump.over, jumps - 1);
                let line = format!("put {over} back; that way makes 1 + {onward} = {jumps}");
                ("│ ", Role::Plain, line)
            }
            Event::Return(_, best) => ("└ ", Role::Heading, format!("returns {best}")),
        };
        write!(session.console, "{indent}{bar}")?;
        session.console.say(role, line)?;
        if let Event::Jump(..) = event {
            indent.push_str(NESTED);
        }
    }
    Ok(())
}

const NESTED: &str = "│  ";

fn reason(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Edge => "the board ends".to_owned(),
        Obstacle::NothingToJump(at) => format!("nothing to jump on {at}"),
        Obstacle::OwnPiece(at) => format!("its own side is on {at}"),
        Obstacle::LandingOffBoard(over) => format!("no square to land on beyond {over}"),
        Obstacle::LandingTaken(at) => format!("the landing square {at} is taken"),
    }
}

/// A place in a recording: the index of a call or a return.
#[derive(Clone)]
pub(crate) struct Walk {
    recording: Rc<Recording>,
    index: usize,
}

impl Walk {
    /// The index of every call and return.
    fn stops(&self) -> impl Iterator<Item = usize> {
        let is_stop = |event| matches!(event, Event::Call(_) | Event::Return(..));
        self.recording
            .events()
            .enumerate()
            .filter_map(move |(i, event)| is_stop(event).then_some(i))
    }

    fn moved(&self, way: Way) -> Option<Self> {
        let index = match way {
            Way::Forward => self.stops().find(|&stop| stop > self.index),
            Way::Back => self.stops().take_while(|&stop| stop < self.index).last(),
        };
        Some(Self {
            index: index?,
            recording: Rc::clone(&self.recording),
        })
    }

    /// The calls that are open here, outermost first, and what has happened since the last stop.
    fn replay(&self) -> (Vec<OpenCall>, Vec<String>) {
        let (mut stack, mut story) = (Vec::<OpenCall>::new(), Vec::new());
        for (index, event) in self.recording.events().enumerate().take(self.index + 1) {
            match event {
                Event::NoJump(..) => continue,
                Event::Jump(way, jump) => {
                    story.push(format!("The king jumps {way} and captures {}.", jump.over));
                    continue;
                }
                Event::PutBack(jump, jumps) => {
                    story.push(format!(
                        "The king is back on {}, and {} is put back.",
                        jump.from, jump.over
                    ));
                    stack.pop();
                    if let Some(caller) = stack.last_mut() {
                        caller.best = caller.best.max(jumps);
                    }
                    continue;
                }
                Event::Call(at) => {
                    story.push(format!("num_jumps{at} is called."));
                    stack.push(OpenCall { at, best: 0 });
                }
                Event::Return(at, best) => {
                    story.push(format!(
                        "num_jumps{at} has no jump left to try, and returns {best}."
                    ));
                }
            }
            if index < self.index {
                story.clear();
            }
        }
        (stack, story)
    }

    fn show(&self, session: &mut Session) -> io::Result<()> {
        let (stack, story) = self.replay();
        let number = self.stops().take_while(|&stop| stop <= self.index).count();
        session.console.say(
            Role::Heading,
            format_args!("Step {number} of {}", self.stops().count()),
        )?;
        story
            .iter()
            .try_for_each(|line| writeln!(session.console, "{line}"))?;
        let king = stack.last().map_or(self.recording.start(), |call| call.at);
        session.draw_view(
            BoardName::Checkers,
            &self.recording.picture_at(self.index, king),
        )?;
        writeln!(session.console, "Call stack, the running call last:")?;
        stack.iter().try_for_each(|OpenCall { at, best }| {
            writeln!(session.console, "  num_jumps{at}  best so far: {best}")
        })
    }
}

struct OpenCall {
    at: Square,
    best: u32,
}

fn step(session: &mut Session, request: Option<StepRequest>) -> Outcome {
    let go = |way| {
        session
            .state
            .view
            .walk
            .as_ref()
            .and_then(|walk| walk.moved(way))
    };
    let (way, walk, start) = match request {
        Some(StepRequest::Back) => (
            Way::Back,
            Some(go(Way::Back).ok_or(Cause::NoEarlierStep)?),
            None,
        ),
        Some(StepRequest::From(at)) => (Way::Forward, None, Some(at)),
        None => (Way::Forward, go(Way::Forward), None),
    };
    let walk = match walk {
        Some(walk) => walk,
        None => Walk {
            recording: Rc::new(ask(session, start, Recording::new)?),
            index: 0,
        },
    };
    walk.show(session)?;
    let view = &mut session.state.view;
    view.focus = BoardName::Checkers;
    view.repeat = walk.moved(way).map(|_| way);
    view.walk = Some(walk);
    Ok(())
}

enum StepRequest {
    From(Spot),
    Back,
}

impl Argument for StepRequest {
    fn params() -> Vec<Param> {
        Spot::params()
            .into_iter()
            .map(|param| param.or(&["back"]))
            .collect()
    }

    fn read(args: &mut Args<'_>) -> Result<Self, Failure> {
        if args.keyword("back") {
            Ok(Self::Back)
        } else {
            Spot::read(args).map(Self::From)
        }
    }
}
