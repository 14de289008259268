//! The shell's commands. Each file declares some, with their argument types and their handlers.

pub(crate) mod boards;
pub(crate) mod boxes;
pub(crate) mod checkers;
pub(crate) mod coverage;
pub(crate) mod export;
pub(crate) mod files;
pub(crate) mod general;
pub(crate) mod knight;
pub(crate) mod objects;
pub(crate) mod positions;
pub(crate) mod recursion;
pub(crate) mod target;
pub(crate) mod teaching;

// What nearly every file of commands needs.
use super::command::Handler::{Calls, Controls, MayWrap, Wraps};
use super::command::Invocation;
use super::{Command, Event, Handled, IntoStop, Section, Shell, Sink, Stop, Topic};
use crate::session::{self, BoardName, Boards, Edit, Query, Session};
use crate::syntax::{
    self, Args, Argument, FileName, Keyword, Leading, Number, OptionValue, Param, ParamKind,
    Single, WithOption,
};

fn edit(session: &mut Session, edit: Edit) -> Handled {
    Ok(vec![Event::Changed(session.edit(edit)?)])
}

fn ask(session: &mut Session, query: Query) -> Handled {
    Ok(vec![Event::Answered(query, session.ask(query)?, None)])
}
