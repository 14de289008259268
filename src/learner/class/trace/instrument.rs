//! Changing a copy of the learner's source, so that its functions report their calls.

use crate::learner::class::Method;
use crate::learner::class::functions::{Function, functions, reached, search_of};
use crate::learner::program::tokens::{start_of, tokens};
use crate::learner::program::{Source, Variant};

/// The build that shows the recursion, and what `main` does with the class.
pub(super) const TRACED: Variant = Variant {
    edit: &instrumented,
    flags: &["-w", "-DGRIDSH_TRACED"],
};

/// Everything is added on a line that is already there, so the lines keep their numbers.
fn instrumented(text: &str, files: &[Source]) -> String {
    let all: Vec<_> = files
        .iter()
        .flat_map(|file| functions(&file.text))
        .collect();
    let recursive = recursive_names(&all);
    let mut edited = text.to_owned();
    for function in functions(text).iter().rev() {
        let is_search = recursive.contains(&function.name);
        // This build deduces the type of `main`, so a `return false` must give an int too.
        for pair in function
            .body
            .windows(2)
            .rev()
            .filter(|_| function.name == "main")
        {
            if let ["return", value @ ("true" | "false")] = *pair {
                edited.insert(start_of(value, text), '+');
            }
        }
        let arguments = match (function.method, &function.params[..]) {
            // The `+` makes the side a number.
            (Some(Method::AddChecker), [who, row, col]) => format!(", +{who}, {row}, {col}"),
            (Some(_), []) => String::new(),
            (_, params) if is_search => params.iter().map(|name| format!(", {name}")).collect(),
            _ => continue,
        };
        for pair in function.body.windows(2).rev() {
            if is_search && pair[0] == "return" && ![";", "{"].contains(&pair[1]) {
                edited.insert_str(start_of(pair[1], text), " gridsh_result(), ");
            }
        }
        let name = function.name;
        let has_object = function.method.is_some() && !is_static(name, files);
        let object = if has_object { "this" } else { "0" };
        let start =
            format!("gridsh_tracer gridsh_traced({is_search}, {object}, \"{name}\"{arguments});");
        edited.insert_str(start_of(function.body[0], text) + 1, &start);
    }
    format!("{}#line 1\n{edited}", include_str!("trace.h"))
}

/// Whether the files declare something like `static void reset()`.
fn is_static(name: &str, files: &[Source]) -> bool {
    let all: Vec<_> = files.iter().flat_map(|file| tokens(&file.text)).collect();
    let mut statements = all.split(|token| [";", "{", "}"].contains(token));
    statements.any(|words| words.contains(&"static") && words.contains(&name))
}

/// `numJumps`, and each function that it leads to and that calls itself. Of functions that call
/// each other in a circle, one is enough.
fn recursive_names<'a>(all: &[Function<'a>]) -> Vec<&'a str> {
    let mut search = search_of(all);
    search.sort_by_key(|function| !function.calls(function.name));
    let mut names = vec![Method::NumJumps.name()];
    for function in search {
        let onward = reached(vec![function], all, &names);
        if onward.iter().any(|other| other.calls(function.name)) {
            names.push(function.name);
        }
    }
    names
}
