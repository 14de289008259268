//! `api`: the code behind each command, as lines that compile together.

mod cpp;
mod rust;

use std::io;

use super::Part;
use super::show::Printer;
use crate::console::Role;
use crate::session::{BoardName, BoardSet, Call};

/// The first is the one that `api on` shows until another is chosen.
static DIALECTS: &[Dialect] = &[rust::DIALECT, cpp::DIALECT];

pub(super) struct Dialect {
    /// What chooses it. Its lines start with this and `> `.
    name: &'static str,
    title: &'static str,
    /// What `trace` and `step` call the recursive method.
    pub(super) num_jumps: &'static str,
    /// The line for a call. A change with no line rebuilds the board.
    spell: fn(&Call, Context<'_>) -> Option<String>,
    /// The line that checks that a call has this answer.
    assert: fn(&Call, u64) -> Option<String>,
}

#[derive(Clone, Copy)]
struct Context<'a> {
    /// What the call's command shows.
    outcome: &'a [Part],
    /// Whether an earlier line has declared the checkers board.
    is_declared: bool,
}

/// An argument of `api`.
#[derive(Clone, Copy)]
pub(crate) enum Switch {
    On,
    Off,
    /// On, in the language with this index.
    To(usize),
}

impl Switch {
    pub(crate) fn languages() -> impl Iterator<Item = (&'static str, Self)> {
        DIALECTS
            .iter()
            .enumerate()
            .map(|(index, language)| (language.name, Self::To(index)))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Setting {
    language: usize,
    /// `None` until the user has said. Code is then shown in lessons, but not elsewhere.
    is_on: Option<bool>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Api {
    pub(crate) setting: Setting,
    /// For each board, whether the lines shown so far build it as it now is. `quiet` can change
    /// a board unseen; it is then built afresh the next time that a line needs it.
    is_built: [bool; 3],
}

impl Api {
    pub(crate) fn switch(&mut self, switch: Switch) {
        self.setting.is_on = Some(!matches!(switch, Switch::Off));
        if let Switch::To(language) = switch {
            self.setting.language = language;
        }
        self.invalidate();
    }

    /// Forgets the lines shown so far.
    pub(crate) fn invalidate(&mut self) {
        self.is_built = [false; 3];
    }

    pub(crate) fn for_lesson(mut self) -> Self {
        self.setting.is_on.get_or_insert(true);
        self.invalidate();
        self
    }

    /// Says which code is shown, and how to choose.
    pub(crate) fn choices(self) -> String {
        let shown = if self.is_on() {
            self.language().title
        } else {
            "no"
        };
        let others = String::from_iter(
            DIALECTS
                .iter()
                .map(|language| format!("`api {}`, ", language.name)),
        );
        format!("It shows {shown} code. Choose with {others}or `api off`.")
    }

    /// Goes back to `earlier`. A board that has changed unseen since then must be built afresh.
    pub(super) fn roll_back(&mut self, earlier: Self) {
        let is_same = self.setting.language == earlier.setting.language;
        self.is_built =
            [0, 1, 2].map(|board| is_same && self.is_built[board] && earlier.is_built[board]);
        self.setting = earlier.setting;
    }

    pub(super) fn language(self) -> &'static Dialect {
        &DIALECTS[self.setting.language]
    }

    pub(super) fn is_on(self) -> bool {
        self.setting.is_on == Some(true)
    }
}

impl Printer<'_> {
    /// Shows the lines that make these changes, or else those that rebuild the `changed` boards.
    pub(super) fn changes_in_code(
        &mut self,
        calls: &[Call],
        changed: BoardSet,
        outcome: &[Part],
    ) -> io::Result<()> {
        for board in BoardName::ALL {
            let is_its = |call: &&Call| !call.is_question() && call.board() == Some(board);
            let (api, its_calls) = (self.view.api, calls.iter().filter(is_its));
            let has_calls = its_calls.clone().next().is_some();
            let lines = its_calls.map(|call| self.spell(call, outcome));
            if has_calls
                && self.shows_code()
                && api.is_built[board as usize]
                && let Some(lines) = lines.collect::<Option<Vec<_>>>()
            {
                lines.iter().try_for_each(|line| self.code(line))?;
            } else if has_calls || changed.has(board) {
                self.rebuild(board, outcome)?;
            }
        }
        Ok(())
    }

    /// Shows the lines that build these boards from nothing.
    pub(crate) fn rebuild_in_code(&mut self, boards: BoardSet) -> io::Result<()> {
        boards.iter().try_for_each(|board| self.rebuild(board, &[]))
    }

    /// Shows the line behind a part of an outcome, if it has one.
    pub(super) fn part_in_code(&mut self, part: &Part) -> io::Result<()> {
        let api = self.view.api;
        let (call, line) = match part {
            _ if !self.shows_code() => return Ok(()),
            Part::Reply(reply) if reply.call.is_question() => (
                &reply.call,
                self.spell(&reply.call, std::slice::from_ref(part)),
            ),
            Part::Held(call, number) => (call, (api.language().assert)(call, *number)),
            _ => return Ok(()),
        };
        let (Some(board), Some(line)) = (call.board(), line) else {
            return Ok(());
        };
        if !api.is_built[board as usize] {
            self.rebuild(board, &[])?;
        }
        self.code(&line)
    }

    fn rebuild(&mut self, board: BoardName, outcome: &[Part]) -> io::Result<()> {
        self.view.api.is_built[board as usize] = false;
        if self.shows_code() {
            for call in Call::rebuilding(board, self.boards) {
                self.spell(&call, outcome)
                    .iter()
                    .try_for_each(|line| self.code(line))?;
                if let Call::NewCheckersBoard = call {
                    self.declared.insert(self.view.api.language().name);
                }
            }
            self.view.api.is_built[board as usize] = true;
        }
        Ok(())
    }

    fn spell(&self, call: &Call, outcome: &[Part]) -> Option<String> {
        let language = self.view.api.language();
        let is_declared = self.declared.contains(language.name);
        (language.spell)(
            call,
            Context {
                outcome,
                is_declared,
            },
        )
    }

    fn shows_code(&self) -> bool {
        self.view.api.is_on() && !self.mode.is_quiet
    }

    fn code(&mut self, line: &str) -> io::Result<()> {
        let name = self.view.api.language().name;
        self.console.say(Role::Code, format_args!("{name}> {line}"))
    }
}
