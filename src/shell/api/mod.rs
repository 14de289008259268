//! `api`: the code behind each command, as lines that compile together.

mod code;
mod cpp;
mod dialect;
mod log;
mod reader;
mod rust;
mod statement;
mod step;
mod variable;

use crate::session::BoardSet;
use dialect::Dialect;
pub(crate) use log::{ObjectLog, Snapshot};
pub(crate) use reader::{Calls, LogReader};
pub(crate) use statement::{Action, Origin, Question, Statement};

/// The first language is the one that `api on` shows until another is chosen.
static DIALECTS: &[Dialect] = &[rust::DIALECT, cpp::DIALECT];

/// Whether `label` is the word before the `>` of a line of code.
pub(crate) fn is_code_label(label: &str) -> bool {
    DIALECTS.iter().any(|dialect| dialect.name == label)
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
    /// The boards whose present state the lines shown so far would build. After `quiet` has changed
    /// a board unseen, that board is built afresh when a line next needs it.
    built: BoardSet,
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
        self.built = BoardSet::default();
    }

    /// Until the user has chosen, a lesson shows Rust, or C++ beside their own C++ class.
    pub(crate) fn for_lesson(mut self, has_cpp_class: bool) -> Self {
        if has_cpp_class && self.setting.is_on.is_none() {
            let cpp = DIALECTS
                .iter()
                .position(|dialect| dialect.name == cpp::DIALECT.name);
            self.setting.language = cpp.unwrap_or_default();
        }
        self.setting.is_on.get_or_insert(true);
        self.invalidate();
        self
    }

    /// Says which code is shown, and how to choose.
    pub(crate) fn choices(self) -> String {
        let shown = if self.is_on() {
            self.dialect().title
        } else {
            "no"
        };
        let others: String = DIALECTS
            .iter()
            .map(|language| format!("`api {}`, ", language.name))
            .collect();
        format!("It shows {shown} code. Choose with {others}or `api off`.")
    }

    /// Printed lines cannot be taken back. So after a rollback, a board counts as built only if it
    /// was built both before the `failed` command and when that command stopped.
    pub(super) fn forget_lines_of(&mut self, failed: Self) {
        let is_same = self.setting.language == failed.setting.language;
        self.built =
            BoardSet::of(|board| is_same && self.built.has(board) && failed.built.has(board));
    }

    pub(super) fn dialect(self) -> &'static Dialect {
        &DIALECTS[self.setting.language]
    }

    pub(super) fn shows_cpp(self) -> bool {
        self.is_on() && self.dialect().name == cpp::DIALECT.name
    }

    pub(super) fn is_on(self) -> bool {
        self.setting.is_on == Some(true)
    }
}
