//! Which of the learner's files a Python file seems to import. This helps to choose the file that
//! starts the program, and to list the others. Python decides which files are used.

use super::listing::Listing;
use crate::learner::program::Source;
use crate::learner::program::tokens::{is_in_name, names};

impl Listing {
    pub(super) fn python_imports(&self, file: &Source) -> Vec<Source> {
        let statements = import_statements(&file.text);
        let words = statements.concat();
        let module = |end: String| self.nearest(file, |other| other.path.ends_with(&end));
        let mut found = Vec::new();
        for (path, name) in statements.iter().flat_map(|words| paths_in(words)) {
            // `import random` is not about a classmate's `random.py`.
            let is_meant =
                |other: &&Source| !self.is_rival(other) || uses(file, &words, name, other);
            found.extend(module(format!("{path}.py")).filter(is_meant));
            found.extend(module(format!("{path}/__init__.py")));
        }
        found.extend(module(format!("{}/__init__.py", file.folder().display())));
        found.into_iter().cloned().collect()
    }
}

/// Each word with the path that it would have as a module. In `from a import b`, that is `a/b`.
fn paths_in(words: &[String]) -> impl Iterator<Item = (String, &String)> {
    let import = words.iter().position(|word| word == "import").unwrap_or(0);
    words
        .iter()
        .enumerate()
        .map(move |(at, word)| match import {
            2.. if at > import => (format!("{}/{word}", words[import - 1]), word),
            _ => (word.clone(), word),
        })
}

/// The words of each import statement.
fn import_statements(text: &str) -> Vec<Vec<String>> {
    let mut code = String::new();
    for line in text.lines() {
        let line = line.split('#').next().unwrap_or(line).trim_end();
        let goes_on = line.ends_with(['\\', ',', '(']);
        code.extend([line, if goes_on { " " } else { "\n" }]);
    }
    // A statement may also follow a colon, as in `try: import board`.
    let statements = code.split(['\n', ';', ':']);
    let imports = statements.filter(|text| matches!(names(text).next(), Some("import" | "from")));
    let words = |text| names(text).map(str::to_owned).collect();
    imports.map(words).collect()
}

/// Whether `file`, with these words in its `imports`, uses something of the `module` of this `name`.
fn uses(file: &Source, imports: &[String], name: &str, module: &Source) -> bool {
    let alias = imports.windows(3).find(|three| three[..2] == [name, "as"]);
    let prefix = format!("{}.", alias.map_or(name, |three| &three[2]));
    let attributes = file.text.split(&prefix).skip(1);
    let mut used: Vec<_> = attributes.flat_map(|rest| names(rest).next()).collect();
    used.extend(imports.iter().map(String::as_str));
    used.retain(|word| !["import", "from"].contains(word));
    let defines_one = |line: &str| {
        let own = names(line).find(|word| !["def", "class"].contains(word));
        line.starts_with(is_in_name) && own.is_some_and(|own| used.contains(&own))
    };
    file.text.contains(&format!("{name} import *")) || module.text.lines().any(defines_one)
}
