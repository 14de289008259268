//! A learner's program: finding its files, building them, and running it on one input.

mod archive;
pub(super) mod build;
mod error;
mod find;
mod group;
pub(super) mod limits;
mod manifest;
mod outline;
pub(super) mod process;
mod run;
mod runner;
mod search_path;
mod source;
#[cfg(target_os = "linux")]
mod strays;
mod streams;
pub(super) mod tokens;
mod work_folder;

pub(crate) use archive::{
    Archive, ListedFile, MIB, is_archive, is_clutter, is_leftover, safe_path,
};
pub(crate) use build::{Built, Variant};
pub(crate) use error::Error;
pub(crate) use find::{CLASSMATES, Sources, whole_path};
pub(crate) use process::{Feed, InputWay, Patience};
pub(crate) use run::{BadIndex, Ending, Run, cause_of_crash, seconds};
pub(crate) use runner::{Launch, Program, Runner, is_source};
pub(crate) use search_path::installed;
pub(crate) use source::{Language, Source, earlier_names, is_code, is_header};
pub(crate) use streams::Streams;
