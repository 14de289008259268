//! Three views of one recorded run of `num_jumps`: `path`, `trace` and `step`.

use std::io::{self, Write};

use super::Printer;
use crate::checkers::{Jump, Obstacle, Recording, SearchEvent, Square};
use crate::console::Role;
use crate::session::{BoardName, Detail, Walk};
use crate::text::joined;

const NESTED: &str = "│  ";

impl Printer<'_> {
    pub(super) fn legal_jumps(&mut self, jumps: &[Jump]) -> io::Result<()> {
        if jumps.is_empty() {
            writeln!(self.console, "The king has no jump.")?;
        }
        for Jump { over, to, .. } in jumps {
            writeln!(
                self.console,
                "jump {} {} captures {over}",
                to.row(),
                to.col()
            )?;
        }
        writeln!(self.console, "`jumps` counts the longest run.")
    }

    pub(super) fn path(&mut self, recording: &Recording) -> io::Result<()> {
        let landings = recording.best_route().into_iter().map(|jump| jump.to);
        let stops: Vec<_> = [recording.start()].into_iter().chain(landings).collect();
        writeln!(self.console, "{}", joined(&stops, " -> "))?;
        self.draw_if_it_fits(BoardName::Checkers, &recording.picture_of_route())?;
        // A square shows only the last landing on it.
        for (number, at) in stops.iter().enumerate() {
            match stops
                .iter()
                .rposition(|other| other == at)
                .filter(|&shown| shown > number)
            {
                Some(shown) if number == 0 => {
                    writeln!(self.console, "The king starts on {at}, under the {shown}.")?
                }
                Some(shown) => writeln!(
                    self.console,
                    "Landing {number} is on {at}, under the {shown}."
                )?,
                None => {}
            }
        }
        Ok(())
    }

    pub(super) fn trace(&mut self, recording: &Recording, detail: Detail) -> io::Result<()> {
        let name = self.num_jumps;
        let mut indent = String::new();
        for event in recording.events() {
            let (bar, role, line) = match event {
                SearchEvent::Call(at) => ("", Role::Heading, format!("{name}{at}")),
                SearchEvent::NoJump(..) if detail == Detail::Short => continue,
                SearchEvent::NoJump(way, obstacle) => {
                    ("│ ", Role::Faint, format!("{way}: {}", reason(obstacle)))
                }
                SearchEvent::Jump(way, jump) => {
                    let line = format!("{way}: capture {} and land on {}", jump.over, jump.to);
                    ("│ ", Role::Plain, line)
                }
                SearchEvent::PutBack(jump, jumps) => {
                    indent.truncate(indent.len() - NESTED.len());
                    let over = jump.over;
                    let onward = jumps - 1;
                    let line = format!("put {over} back; that way makes 1 + {onward} = {jumps}");
                    ("│ ", Role::Plain, line)
                }
                SearchEvent::Return(_, best) => ("└ ", Role::Heading, format!("returns {best}")),
            };
            write!(self.console, "{indent}{bar}")?;
            self.console.say(role, line)?;
            if let SearchEvent::Jump(..) = event {
                indent.push_str(NESTED);
            }
        }
        Ok(())
    }

    pub(super) fn walk(&mut self, walk: &Walk) -> io::Result<()> {
        let name = self.num_jumps;
        let (stack, story) = replay(walk, name);
        let number = walk.stops().take_while(|&stop| stop <= walk.index).count();
        let heading = format!("Step {number} of {}", walk.stops().count());
        self.console.say(Role::Heading, heading)?;
        writeln!(self.console, "{}", story.join("\n"))?;
        self.draw_if_it_fits(BoardName::Checkers, &walk.picture())?;
        writeln!(self.console, "Call stack, the running call last:")?;
        for OpenCall { at, best } in stack {
            writeln!(self.console, "  {name}{at}  best so far: {best}")?;
        }
        Ok(())
    }
}

fn reason(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Edge => "the board ends".to_owned(),
        Obstacle::NothingToJump(at) => format!("nothing to jump on {at}"),
        Obstacle::OwnPiece(at) => format!("its own side is on {at}"),
        Obstacle::LandingOffBoard(over) => format!("no square to land on beyond {over}"),
        Obstacle::LandingTaken(at) => format!("the landing square {at} is taken"),
    }
}

struct OpenCall {
    at: Square,
    best: u32,
}

/// The calls that are open here, outermost first, and what has happened since the last stop.
fn replay(walk: &Walk, name: &str) -> (Vec<OpenCall>, Vec<String>) {
    let mut stack = Vec::<OpenCall>::new();
    let mut story = Vec::new();
    for (index, event) in walk.recording.events().enumerate().take(walk.index + 1) {
        match event {
            SearchEvent::NoJump(..) => {}
            SearchEvent::Jump(way, jump) => {
                story.push(format!("The king jumps {way} and captures {}.", jump.over))
            }
            SearchEvent::PutBack(jump, jumps) => {
                let from = jump.from;
                let over = jump.over;
                story.push(format!(
                    "The king is back on {from}, and {over} is put back."
                ));
                stack.pop();
                if let Some(caller) = stack.last_mut() {
                    caller.best = caller.best.max(jumps);
                }
            }
            SearchEvent::Call(at) => {
                story.push(format!("{name}{at} is called."));
                stack.push(OpenCall { at, best: 0 });
            }
            SearchEvent::Return(at, best) => story.push(format!(
                "{name}{at} has no jump left to try, and returns {best}."
            )),
        }
        if index < walk.index && matches!(event, SearchEvent::Call(_) | SearchEvent::Return(..)) {
            story.clear();
        }
    }
    (stack, story)
}
