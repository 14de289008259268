//! Building Rust, with rustc alone.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::Path;

use super::compiler::Compiler;
use super::messages::failure;
use super::stage::Stage;
use crate::learner::program::manifest::Manifest;
use crate::learner::program::{Error, Sources};

/// Returns the words that run the program.
pub(super) fn build(
    sources: &Sources,
    stage: &Stage,
    compiler: &Compiler,
) -> Result<Vec<OsString>, Error> {
    let manifest = Manifest::of(&sources.files[0]);
    let rustc = |file: &Path, flags: &[String], output: &Path| {
        let mut command = compiler.command(stage);
        command.args(flags).arg("--error-format=short");
        command.arg(format!("--edition={}", manifest.edition()));
        command.arg(stage.place_of(file)).arg("-o").arg(output);
        let said = compiler.run(command, stage, |_| output.exists())?;
        said.map_err(|said| failure(&said, sources))
    };

    let mut flags = vec!["--crate-name=program".to_owned()];
    if let Some(library) = sources
        .files
        .iter()
        .find_map(|file| manifest.library_for(file))
    {
        let built = stage.own("libown.rlib");
        let own_flags = ["--crate-type=lib".into(), "--crate-name=own".into()];
        rustc(&library.path, &own_flags, &built)?;
        flags.push(format!("--extern={}={}", library.name, built.display()));
    }
    let program = stage.own("program").with_extension(EXE_EXTENSION);
    rustc(&sources.files[0].path, &flags, &program)?;
    Ok(vec![program.into()])
}
