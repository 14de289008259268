//! Which of the learner's files a Python file imports.

use std::path::{Path, PathBuf};

use super::listing::Listing;
use super::needs::read_first;
use crate::learner::program::Source;
use crate::learner::program::tokens::is_in_name;

impl Listing {
    pub(super) fn python_imports(&self, file: &Source, phrases: &[&str]) -> Vec<Source> {
        let outermost = self
            .root
            .parent()
            .filter(|_| self.named.is_empty())
            .unwrap_or(&self.root);
        let bases = file
            .folder()
            .ancestors()
            .take_while(|base| base.starts_with(outermost));
        let mut found = Vec::new();
        for path in imported_modules(&file.text) {
            let places = bases.clone().flat_map(|base| {
                [
                    base.join(&path).with_extension("py"),
                    base.join(&path).join("__init__.py"),
                ]
            });
            // A program may add a folder to the places where Python looks.
            let elsewhere = || {
                let is_the_module =
                    |other: &Source| other.path.ends_with(path.with_extension("py"));
                self.nearest(file, is_the_module)
                    .filter(|_| file.text.contains("sys.path"))
                    .cloned()
            };
            // The folder above is only there so that the program's own folder can be a package.
            let places = places.filter(|place| place.starts_with(&self.root));
            found.extend(read_first(places).or_else(elsewhere));
        }
        // `import random` must not run a classmate's `random.py`.
        found.retain(|other| {
            other.path != file.path
                && (!self.is_rival(other, phrases) || uses_a_function_of(file, other))
        });
        found
    }
}

/// The statements of `text`, without comments. One that goes on over several lines is joined.
fn statements(text: &str) -> Vec<String> {
    let mut code = String::new();
    for line in text.lines() {
        let line = line.split('#').next().unwrap_or(line).trim_end();
        let goes_on = line.ends_with(['\\', ',', '(']);
        code.push_str(line);
        code.push(if goes_on { ' ' } else { '\n' });
    }
    // A statement may also follow a colon, as in `try: import board`.
    code.split(['\n', ';', ':']).map(str::to_owned).collect()
}

/// `from a.b import c` may load `a`, `a/b` and `a/b/c`.
fn imported_modules(text: &str) -> Vec<PathBuf> {
    let mut modules = Vec::new();
    for statement in statements(text) {
        let words = statement.split(|c| !is_in_name(c) && c != '.');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let (package, names) = match &words[..] {
            ["import", names @ ..] => ("", names),
            ["from", package, "import", names @ ..] => (*package, names),
            _ => continue,
        };
        let mut add = |name: &str| {
            let mut module = PathBuf::new();
            for part in package.split('.').chain(name.split('.')) {
                if !part.is_empty() {
                    module.push(part);
                    modules.push(module.clone());
                }
            }
        };
        // The package is loaded even if no name follows, as in `from board import *`.
        add("");
        let mut names = names.iter();
        while let Some(&name) = names.next() {
            match name {
                "as" => _ = names.next(),
                name => add(name),
            }
        }
    }
    modules
}

/// Whether `file` takes a function or a class by name from this Python module.
fn uses_a_function_of(file: &Source, module: &Source) -> bool {
    let name = Path::new(module.path.file_stem().unwrap_or_default()).display();
    let imports = imported_modules(&file.text);
    let is_used = |line: &str| {
        let rest = line.strip_prefix("def ").or(line.strip_prefix("class "));
        rest.and_then(|rest| rest.split(|c| !is_in_name(c)).next())
            .is_some_and(|own| {
                file.text.contains(&format!("{name}.{own}"))
                    || file.text.contains(&format!("{name} import *"))
                    || imports
                        .iter()
                        .any(|path| path.ends_with(format!("{name}/{own}")))
            })
    };
    module.text.lines().any(is_used)
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::imported_modules;

    #[test]
    fn an_import_is_read_however_it_is_laid_out() {
        for (text, expected) in [
            ("import a, b.c as d", "a b b/c"),
            ("import a, \\\n    b", "a b"),
            ("from . import (  # ours\n    a,\n    b,\n)\nc = 1", "a b"),
            ("from a import*", "a"),
            ("try: import\ta\nexcept ImportError: pass", "a"),
            ("x = 1; from .a import b", "a a/b"),
            ("# import a\nprint('import b')", ""),
        ] {
            let mut modules = imported_modules(text);
            modules.dedup();
            let expected: Vec<_> = expected.split_whitespace().map(PathBuf::from).collect();
            assert_eq!(modules, expected, "{text}");
        }
    }
}
