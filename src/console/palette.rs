//! The one place where meaning becomes colour.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};

use owo_colors::{Style, XtermColors};

use crate::drawing::{Meaning, Paint, Shade};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ColorChoice {
    Auto,
    Always,
    Never,
}

impl ColorChoice {
    /// The one rule for colour: `--color`, then `NO_COLOR`, `CLICOLOR_FORCE` and `CLICOLOR`.
    pub(super) fn palette(self, is_terminal: bool) -> Palette {
        let obeys_escapes = is_terminal && terminal_obeys_escapes();
        let is_forced =
            || env::var_os("CLICOLOR_FORCE").is_some_and(|value| !value.is_empty() && value != "0");
        let is_wanted = match self {
            Self::Always => true,
            Self::Never => false,
            Self::Auto if anstyle_query::no_color() => false,
            Self::Auto => {
                is_forced() || (obeys_escapes && anstyle_query::clicolor() != Some(false))
            }
        };
        if is_wanted {
            Palette::Coloured
        } else {
            Palette::Plain
        }
    }
}

/// A Windows console has them off until it is asked, which this does.
pub(super) fn terminal_obeys_escapes() -> bool {
    !is_dumb_terminal() && anstyle_query::windows::enable_ansi_colors() != Some(false)
}

pub(crate) fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// What a piece of text is for.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Plain,
    Heading,
    Faint,
    Code,
    Good,
    Warning,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Palette {
    Plain,
    Coloured,
}

impl Palette {
    pub(crate) fn styled(self, role: Role, text: impl Display) -> impl Display {
        // The terminal's own cyan and green can be too pale for a light background.
        const MID_BLUE: u8 = 31;
        const MID_GREEN: u8 = 28;

        let style = match role {
            _ if self == Self::Plain => Style::new(),
            Role::Plain => Style::new(),
            Role::Heading => Style::new().bold(),
            Role::Faint => Style::new().dimmed(),
            Role::Code => Style::new().color(XtermColors::from(MID_BLUE)),
            Role::Good => Style::new().color(XtermColors::from(MID_GREEN)),
            Role::Warning => Style::new().magenta(),
            Role::Error => Style::new().red(),
        };
        style.style(text)
    }

    pub(super) fn paint(self) -> Option<Paint> {
        (self == Self::Coloured).then_some(paint_cell)
    }

    /// Ends whatever style a half-written line left on.
    pub(super) fn reset(self) -> impl Display {
        self.styled(Role::Faint, "")
    }
}

/// Cells set both their ink and their ground, so they read the same on any background.
fn paint_cell(out: &mut dyn Write, text: &str, meaning: Meaning, shade: Shade) -> io::Result<()> {
    const LIGHT_WOOD: u8 = 230;
    const DARK_WOOD: u8 = 180;
    const BROWN: u8 = 94;
    const BLACK: u8 = 16;
    const WHITE: u8 = 231;
    const BLUE: u8 = 19;
    const RED: u8 = 124;
    const GREEN: u8 = 22;

    let wood = if shade == Shade::Dark {
        DARK_WOOD
    } else {
        LIGHT_WOOD
    };
    let (ink, ground) = match meaning {
        Meaning::Empty => (BROWN, wood),
        Meaning::Number | Meaning::Gone => (BLACK, wood),
        Meaning::Own => (BLUE, wood),
        Meaning::Opponent => (RED, wood),
        Meaning::King => (WHITE, BLUE),
        Meaning::Knight => (WHITE, GREEN),
    };
    let style = Style::new()
        .color(XtermColors::from(ink))
        .on_color(XtermColors::from(ground));
    let style = if meaning == Meaning::Empty {
        style
    } else {
        style.bold()
    };
    write!(out, "{}", style.style(text))
}
