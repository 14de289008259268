//! The shell's commands. Each file declares some, with their argument types and their handlers.

pub(crate) mod boards;
pub(crate) mod boxes;
pub(crate) mod checkers;
pub(crate) mod coverage;
pub(crate) mod export;
pub(crate) mod files;
pub(crate) mod general;
pub(crate) mod knight;
pub(crate) mod positions;
pub(crate) mod recursion;
pub(crate) mod teaching;

// What nearly every file of commands needs.
use super::command::Handler::{Calls, Controls, MayWrap, Wraps};
use super::command::Invocation;
use super::{Command, Handled, IntoStop, Mode, Origin, Part, Section, Shell, Stop, Topic};
use crate::session::{self, BoardName, Boards, Call, Session};
use crate::syntax::{
    self, Args, Argument, FileName, Keyword, Leading, Number, OptionValue, Param, ParamKind,
    Single, WithOption,
};

/// Makes a call, and shows whatever it answers.
fn call(session: &mut Session, call: Call) -> Handled {
    let reply = session.apply(call)?;
    Ok(if reply.call.is_question() {
        vec![Part::Reply(reply)]
    } else {
        Vec::new()
    })
}
