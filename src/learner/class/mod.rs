//! A learner's C++ class `Board`, built with a driver so that its methods can be called one by one.

mod bodies;
mod letters;
mod method;
mod mirrored;
mod object;
pub(crate) mod trace;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::program::build::{Stage, compile, failure, undefined_symbols, write};
use super::program::tokens::{start_of, tokens};
use super::program::{BadIndex, Error, Sources, Variant};
use crate::console::Interrupt;
use bodies::{Body, bodies};
pub(crate) use letters::Letters;
pub(crate) use method::{Method, STARTER};
pub(crate) use mirrored::MirroredBoard;
pub(crate) use object::{Call, CallFailure, Object, Reply};

/// Each pair of this many characters may be tried as the letters of the two sides.
const MOST_LITERALS: usize = 9;

pub(crate) struct Class {
    /// The file that declares it, as the user knows that.
    pub(crate) file: String,
    /// The compiler's warnings that mean a bug.
    pub(crate) warnings: Vec<String>,
    /// The different character literals of the source, letters and digits first.
    pub(crate) literals: Vec<char>,
    /// The methods whose names are in its source at all.
    mentioned: Vec<Method>,
    /// Where each method is written, and what it calls.
    outlines: Vec<Outline>,
    driver: PathBuf,
    working_folder: PathBuf,
    stage: Stage,
}

struct Outline {
    method: Method,
    file: String,
    lines: RangeInclusive<usize>,
    calls: Vec<Method>,
}

impl Class {
    pub(crate) fn has_body(&self, method: Method) -> bool {
        self.outlines.iter().any(|it| it.method == method)
    }

    /// Whether the body of `caller` has a call of `callee` in it.
    pub(crate) fn calls(&self, caller: Method, callee: Method) -> bool {
        let mut outlines = self.outlines.iter();
        outlines.any(|it| it.method == caller && it.calls.contains(&callee))
    }

    /// The method in which this index was used, if it was in one of the five.
    pub(crate) fn method_of(&self, index: &BadIndex) -> Option<Method> {
        let (file, line) = index.place.rsplit_once(':')?;
        let line = line.parse().ok()?;
        let has_it = |it: &&Outline| file.ends_with(&it.file) && it.lines.contains(&line);
        self.outlines.iter().find(has_it).map(|it| it.method)
    }
}

impl Sources {
    fn outlines(&self) -> Vec<Outline> {
        let mut outlines = Vec::new();
        for (file, name) in self.files.iter().zip(self.names()) {
            let line = |token| file.text[..start_of(token, &file.text)].split('\n').count();
            for Body { method, tokens, .. } in bodies(&file.text) {
                let is_called = |it: &Method| tokens.windows(2).any(|two| two == [it.name(), "("]);
                outlines.push(Outline {
                    method,
                    file: name.clone(),
                    lines: line(tokens[0])..=line(tokens[tokens.len() - 1]),
                    calls: Method::ALL.into_iter().filter(is_called).collect(),
                });
            }
        }
        outlines
    }

    /// They must have come from [`find_class`](Self::find_class).
    pub(crate) fn build_class(
        &mut self,
        variant: Variant,
        interrupt: &Interrupt,
    ) -> Result<Class, Error> {
        let stage = Stage::new(self, variant)?;
        let adapter = stage.own("adapter.cpp");
        let driver = stage.own("driver.cpp");
        let first = stage.place_of(&self.files[0].path);
        write(
            &stage.own("gridsh_class.h"),
            format!("#include \"{}\"\n", first.display()),
        )?;
        write(
            &adapter,
            [trace::HEADER, include_str!("adapter.cpp")].concat(),
        )?;
        let with_driver = |units: &mut Vec<PathBuf>| {
            units[0].clone_from(&adapter);
            units.push(driver.clone());
        };
        // The driver gets a body for each method that the linker has found to have none.
        let mut text = include_str!("driver.cpp").to_owned();
        let compiled = loop {
            write(&driver, &text)?;
            let said = match compile(self, &stage, &with_driver, interrupt)? {
                Ok(compiled) => break compiled,
                Err(said) => said,
            };
            let length = text.len();
            for body in undefined_symbols(&said).filter_map(empty_body) {
                if !text.contains(&body) {
                    text += &body;
                }
            }
            if text.len() == length {
                // An error that names our own code may be one that the plain source gets too.
                if said.contains("macro") || said.contains("gridsh_") {
                    self.build(Variant::PLAIN, interrupt)?;
                }
                return Err(failure(&said));
            }
        };

        let tokens = Vec::from_iter(self.files.iter().flat_map(|file| tokens(&file.text)));
        let literal = |token: &&str| token.strip_prefix('\'')?.strip_suffix('\'')?.parse().ok();
        let mut literals: Vec<char> = Vec::new();
        for literal in tokens.iter().filter_map(literal) {
            if !literals.contains(&literal) {
                literals.push(literal);
            }
        }
        literals.sort_by_key(|literal| !literal.is_alphanumeric());
        literals.truncate(MOST_LITERALS);
        let is_mentioned =
            |method: &Method| tokens.windows(2).any(|pair| pair == [method.name(), "("]);
        Ok(Class {
            file: self.class_file().unwrap_or_default(),
            warnings: compiled.warnings,
            literals,
            mentioned: Method::ALL.into_iter().filter(is_mentioned).collect(),
            outlines: self.outlines(),
            driver: compiled.executable,
            working_folder: stage.working_folder(self),
            stage,
        })
    }
}

/// A body for this symbol that only reports that it was called, if it is one of the five methods.
fn empty_body(symbol: &str) -> Option<String> {
    let (method, result) = match symbol.trim_end_matches(" const") {
        "Board::Board()" => (Method::Constructor, ""),
        "Board::print()" => (Method::Print, "void"),
        "Board::addChecker(char, int, int)" => (Method::AddChecker, "void"),
        "Board::reset()" => (Method::Reset, "void"),
        "Board::numJumps(int, int)" => (Method::NumJumps, "int"),
        _ => return None,
    };
    let value = if result == "int" { "0" } else { "" };
    Some(format!(
        "{result} {symbol} {{ unwritten = {}; return {value}; }}\n",
        method as u8
    ))
}
