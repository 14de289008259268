//! A learner's C++ class `Board`, built with a driver so that its methods can be called one by one.

mod call;
mod driver;
mod find_letters;
mod functions;
mod letters;
mod method;
mod mirrored;
pub(crate) mod trace;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

use super::program::build::{
    Compiler, Stage, compile, control, failure, first_error_in, is_error_in_source,
    undefined_symbols, write,
};
use super::program::tokens::{start_of, tokens};
use super::program::{BadIndex, Built, Error, Language, Sources, Variant};
use crate::console::Interrupt;
pub(crate) use call::Call;
use call::Slot;
pub(crate) use driver::{CallFailure, Driver, Reply};
use functions::{functions, search_of};
pub(crate) use letters::{Basis, Letters};
pub(crate) use method::{Method, STARTER};
pub(crate) use mirrored::{CallsMade, Mirror, Refused};

pub(crate) struct Class {
    /// The file that declares it, as the user knows that.
    pub(crate) file: String,
    pub(crate) built: Rc<Built>,
    /// The characters in the source, those that are most likely to stand for a side first.
    pub(crate) literals: Vec<char>,
    /// Whether the source has a call such as `board.addChecker(...)`.
    adds_pieces: bool,
    /// Whether `numJumps` leads to a lambda.
    has_lambda: bool,
    /// Every name in the source that has a bracket after it.
    names: Vec<String>,
    /// Where each method is written, and what it calls.
    outlines: Vec<Outline>,
}

struct Outline {
    method: Method,
    file: String,
    lines: RangeInclusive<usize>,
    calls: Vec<Method>,
}

impl Class {
    /// The method's name in the source, which may differ in its capitals and underscores.
    fn spelling_of(&self, method: Method) -> Option<&str> {
        let names = self.names.iter().map(String::as_str);
        let near = names.filter(|name| name.replace('_', "").eq_ignore_ascii_case(method.name()));
        near.min_by_key(|&name| name != method.name())
    }

    pub(crate) fn has_body(&self, method: Method) -> bool {
        self.outlines.iter().any(|outline| outline.method == method)
    }

    /// Whether the body of `caller` has a call of `callee` in it.
    pub(crate) fn calls(&self, caller: Method, callee: Method) -> bool {
        let mut outlines = self.outlines.iter();
        outlines.any(|outline| outline.method == caller && outline.calls.contains(&callee))
    }

    /// The method in which this index was used, if it was in one of the five.
    pub(crate) fn method_of(&self, index: &BadIndex) -> Option<Method> {
        let (file, line) = index.place.rsplit_once(':')?;
        let line = line.parse().ok()?;
        let contains_the_line =
            |outline: &&Outline| file.ends_with(&outline.file) && outline.lines.contains(&line);
        self.outlines
            .iter()
            .find(contains_the_line)
            .map(|outline| outline.method)
    }
}

impl Sources {
    fn outlines(&self) -> Vec<Outline> {
        let mut outlines = Vec::new();
        for (file, name) in self.files.iter().zip(self.names()) {
            let line = |token| file.text[..start_of(token, &file.text)].split('\n').count();
            for function in functions(&file.text) {
                let (body, is_called) = (&function.body, |method: &Method| {
                    function.calls(method.name())
                });
                outlines.extend(function.method.map(|method| Outline {
                    method,
                    file: name.clone(),
                    lines: line(body[0])..=line(body[body.len() - 1]),
                    calls: Method::ALL.into_iter().filter(is_called).collect(),
                }));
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
        control::with_compiler(Language::Cpp, interrupt, |compiler| {
            self.build_class_with(compiler, variant)
        })
    }

    /// As `build_class`, with a driver that can also copy objects. Some classes make that an error
    /// inside a library, as one with a `vector<unique_ptr<T>>` does. They are built without it.
    pub(crate) fn build_class_to_copy(&mut self, interrupt: &Interrupt) -> Result<Class, Error> {
        let copying = Variant {
            flags: &["-DGRIDSH_COPIES"],
            ..Variant::PLAIN
        };
        match self.build_class(copying, interrupt) {
            Err(error) if error.is_from_compiler() && !self.has_the_line_of(&error) => {
                self.build_class(Variant::PLAIN, interrupt)
            }
            result => result,
        }
    }

    /// Whether the compiler's first error is on a line of these files.
    fn has_the_line_of(&self, error: &Error) -> bool {
        let is_own = |line: &str| self.names().iter().any(|name| line.starts_with(name));
        matches!(error, Error::DoesNotCompile(first, _) if is_own(first) && is_error_in_source(first))
    }

    fn build_class_with(&mut self, compiler: &Compiler, variant: Variant) -> Result<Class, Error> {
        let stage = Rc::new(Stage::new(self)?);
        let variant = Variant {
            edit: &|text, files| keep_calls_of_main(&(variant.edit)(text, files)),
            ..variant
        };
        let adapter = stage.own("adapter.cpp");
        let driver = stage.own("driver.cpp");
        let include = stage.include_line(&self.files[0].path);
        write(&stage.own("gridsh_class.h"), include)?;
        let with_driver = |units: &mut Vec<PathBuf>| {
            units[0].clone_from(&adapter);
            units.push(driver.clone());
        };
        // The driver gets a body for each method that the linker has found to have none.
        let mut text = include_str!("driver.cpp").to_owned();
        let mut destructor = "";
        let built = loop {
            write(&adapter, [include_str!("adapter.cpp"), destructor].concat())?;
            write(&driver, &text)?;
            let said = match compile(self, &stage, variant, &with_driver, compiler)? {
                Ok(built) => break built,
                Err(said) => said,
            };
            let length = text.len() + destructor.len();
            // Only the adapter sees the whole class, which a virtual destructor needs.
            if undefined_symbols(&said).any(|symbol| symbol == "Board::~Board()") {
                destructor = "Board::~Board() {}\n";
            }
            for body in undefined_symbols(&said).filter_map(empty_body) {
                if !text.contains(&body) {
                    text += &body;
                }
            }
            if text.len() + destructor.len() == length {
                // An error that names our own code may be one that the plain source gets too.
                if said.contains("macro") || said.contains("gridsh_") {
                    self.build_with(compiler, Variant::PLAIN)?;
                }
                let cannot_call = |words| format!("gridsh cannot call this class: {words}");
                return Err(
                    match first_error_in(&said, "adapter.cpp").map(cannot_call) {
                        Some(first) => Error::DoesNotCompile(first, String::new()),
                        None => failure(&said, self),
                    },
                );
            }
        };

        let texts = || self.files.iter().map(|file| &*file.text);
        let tokens: Vec<_> = texts().flat_map(tokens).collect();
        let functions: Vec<_> = texts().flat_map(functions).collect();
        let search: Vec<_> = search_of(&functions)
            .iter()
            .flat_map(|function| function.body.clone())
            .collect();
        let called = tokens.windows(2).filter(|pair| pair[1] == "(");
        Ok(Class {
            file: self.class_file().unwrap_or_default(),
            literals: find_letters::likely_first(&tokens, &search),
            adds_pieces: tokens
                .windows(2)
                .any(|pair| matches!(pair, ["." | ">", "addChecker"])),
            has_lambda: search.windows(2).any(|pair| pair == ["=", "["]),
            names: called.map(|pair| pair[0].to_owned()).collect(),
            outlines: self.outlines(),
            built: Rc::new(built),
        })
    }
}

/// A macro of `adapter.cpp` renames the learner's `main`. Inside braces, or after `::`, that name is
/// a call or a method. An empty word before its bracket keeps the macro away from it.
fn keep_calls_of_main(text: &str) -> String {
    let tokens = tokens(text);
    let mut edited = text.to_owned();
    let mut depth = 0;
    for at in (1..tokens.len()).rev() {
        depth += i32::from(tokens[at] == "}") - i32::from(tokens[at] == "{");
        if tokens[at..].starts_with(&["main", "("]) && (depth > 0 || tokens[at - 1] == ":") {
            edited.insert_str(start_of(tokens[at + 1], text), " GRIDSH_NOTHING");
        }
    }
    if edited != text {
        edited.insert_str(0, "#define GRIDSH_NOTHING\n#line 1\n");
    }
    edited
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
