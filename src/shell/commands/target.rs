//! The argument that names a file to write.

use std::path::Path;

use crate::syntax::{self, Args, Argument, FileName, Param, Problem, Single};
use crate::text::Quoted;

pub(crate) const FORCE: &str = "--force";

/// A file to write.
pub(crate) struct Target {
    pub(crate) file: FileName,
    pub(crate) force: bool,
}

impl Argument for Target {
    fn params() -> Vec<Param> {
        vec![FileName::param(), Param::default().or([FORCE]).optional()]
    }

    /// The option may come first too, as options do elsewhere.
    fn read(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let came_first = args.option(FORCE);
        refuse_option(args)?;
        let file = FileName::read(args)?;
        let came_last = args.option(FORCE);
        refuse_option(args)?;
        if came_last || args.peek().is_some() {
            args.go_to_param(2);
        }
        Ok(Self {
            file,
            force: came_first || came_last,
        })
    }
}

fn refuse_option(args: &Args<'_>) -> Result<(), syntax::Error> {
    // A word processor turns two hyphens into a dash.
    match args
        .peek()
        .filter(|next| next.text.starts_with(['-', '–', '—']))
    {
        Some(option) => {
            Err(Problem::UnknownOption(Quoted::new(option.text), FORCE).at(option.span))
        }
        None => Ok(()),
    }
}

/// What `export` writes under a name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Picture,
    Cases,
}

impl Format {
    pub(super) fn of(file: &FileName) -> Option<Self> {
        match &*Path::new(&file.text).extension()?.to_str()?.to_lowercase() {
            "svg" => Some(Self::Picture),
            "in" => Some(Self::Cases),
            _ => None,
        }
    }
}
