//! A learner's C++ class `Board`, built with a driver so that its methods can be called one by one.

mod letters;
mod method;
mod mirrored;
mod object;

use std::path::PathBuf;

use super::program::build::{Compiled, Stage, compile, failure, write};
use super::program::tokens::{defines, tokens};
use super::program::{Error, Sources};
use crate::console::Interrupt;
pub(crate) use letters::Letters;
pub(crate) use method::{Method, STARTER};
pub(crate) use mirrored::MirroredBoard;
pub(crate) use object::{Call, CallFailure, Object, Reply};

pub(crate) struct Class {
    /// The file that declares it, as the user knows that.
    pub(crate) file: String,
    /// The compiler's warnings that mean a bug.
    pub(crate) warnings: Vec<String>,
    /// The plain character literals of its source, in order.
    pub(crate) literals: Vec<char>,
    /// The methods whose names are in its source at all.
    mentioned: Vec<Method>,
    driver: PathBuf,
    working_folder: PathBuf,
    stage: Stage,
}

impl Sources {
    /// They must have come from [`find_class`](Self::find_class).
    pub(crate) fn build_class(&mut self, interrupt: &Interrupt) -> Result<Class, Error> {
        // The driver stands in for a missing body, so the linker would not ask for its file.
        let has_body = |method: &&Method| {
            self.files
                .iter()
                .any(|it| defines(&tokens(&it.text), method.name()))
        };
        let missing = Method::ALL.iter().filter(|method| !has_body(method));
        self.take_definitions(&Vec::from_iter(
            missing.map(|method| method.name().to_owned()),
        ));

        let stage = Stage::new(self)?;
        let adapter = stage.own("adapter.cpp");
        let driver = stage.own("driver.cpp");
        let first = stage.place_of(&self.files[0].path);
        write(
            &stage.own("gridsh_class.h"),
            format!("#include \"{}\"\n", first.display()),
        )?;
        write(&adapter, include_str!("adapter.cpp"))?;
        write(&driver, include_str!("driver.cpp"))?;
        // Of two bodies that may both be replaced the linker takes the first, so ours come last.
        let with_driver = |units: &mut Vec<PathBuf>| {
            units[0].clone_from(&adapter);
            units.push(driver.clone());
        };
        let Compiled {
            executable,
            warnings,
        } = compile(self, &stage, &with_driver, interrupt)?.map_err(|said| failure(&said))?;

        let tokens = Vec::from_iter(self.files.iter().flat_map(|file| tokens(&file.text)));
        let literal = |token: &&str| token.strip_prefix('\'')?.strip_suffix('\'')?.parse().ok();
        let is_mentioned =
            |method: &Method| tokens.windows(2).any(|pair| pair == [method.name(), "("]);
        Ok(Class {
            file: self.class_file().unwrap_or_default(),
            warnings,
            literals: tokens.iter().filter_map(literal).collect(),
            mentioned: Method::ALL.into_iter().filter(is_mentioned).collect(),
            driver: executable,
            working_folder: stage.working_folder(self),
            stage,
        })
    }
}
