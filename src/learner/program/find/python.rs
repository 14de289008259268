//! Which of the learner's files a Python file seems to import. This helps to choose the file that
//! starts the program, and to list the others. Python decides which files are used.

use super::listing::Listing;
use crate::learner::program::Source;
use crate::learner::program::tokens::{is_in_name, names};

impl Listing {
    pub(super) fn python_imports(&self, file: &Source) -> Vec<Source> {
        let words = words_of_imports(&file.text);
        let module = |end: String| self.nearest(file, |other| other.path.ends_with(&end));
        let mut found = Vec::new();
        for word in &words {
            // `import random` is not about a classmate's `random.py`.
            let is_meant =
                |other: &&Source| !self.is_rival(other) || uses(file, &words, word, other);
            found.extend(module(format!("{word}.py")).filter(is_meant));
            found.extend(module(format!("{word}/__init__.py")));
        }
        found.extend(module(format!("{}/__init__.py", file.folder().display())));
        found.into_iter().cloned().collect()
    }
}

/// The names in the import statements of `text`.
fn words_of_imports(text: &str) -> Vec<String> {
    let mut code = String::new();
    for line in text.lines() {
        let line = line.split('#').next().unwrap_or(line).trim_end();
        let goes_on = line.ends_with(['\\', ',', '(']);
        code.extend([line, if goes_on { " " } else { "\n" }]);
    }
    // A statement may also follow a colon, as in `try: import board`.
    let statements = code.split(['\n', ';', ':']);
    let imports = statements.filter(|text| matches!(names(text).next(), Some("import" | "from")));
    imports.flat_map(names).map(str::to_owned).collect()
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
