//! Changing a copy of the learner's source, so that its methods report their calls.

use super::HEADER;
use crate::learner::class::Method;
use crate::learner::class::bodies::{Body, bodies};
use crate::learner::program::Variant;
use crate::learner::program::tokens::{is_name, start_of};

/// The build that shows the recursion.
pub(super) const NUM_JUMPS: Variant = Variant {
    edit: |text| instrumented(text, &[Method::NumJumps]),
    flags: &[],
};

/// The build that shows what `main` does with the class.
pub(crate) const CALLS_OF_MAIN: Variant = Variant {
    edit: |text| instrumented(text, &Method::ALL),
    flags: &[],
};

/// Everything is added on a line that is already there, so the lines keep their numbers.
fn instrumented(text: &str, methods: &[Method]) -> String {
    let mut edited = text.to_owned();
    for body in bodies(text).iter().rev() {
        let Some(arguments) = arguments(body).filter(|_| methods.contains(&body.method)) else {
            continue;
        };
        let number = body.method as u8;
        let mut start = format!("gridsh::Traced gridsh_traced(this, {number}, {arguments});");
        if body.method == Method::NumJumps {
            // In a lambda, every `return` of the body comes back to one place.
            start += " return gridsh_traced.returns([&]() -> int {";
            edited.insert_str(start_of(body.tokens[body.tokens.len() - 1], text), "}());");
        }
        edited.insert_str(start_of(body.tokens[0], text) + 1, &start);
    }
    format!("{HEADER}#line 1\n{edited}")
}

/// The side, the row and the column, as C++. `None` for an overload that takes something else.
fn arguments(body: &Body<'_>) -> Option<String> {
    let name = |index: usize| match body.params.get(index)?[..] {
        [.., before, name] if is_name(name) && before != "*" => Some(name),
        _ => None,
    };
    let is_number = |index: usize| {
        let types = ["int", "short", "long", "unsigned", "size_t"];
        body.params[index].iter().any(|token| types.contains(token))
    };
    match body.method {
        Method::AddChecker => Some([name(0)?, name(1)?, name(2)?].join(", ")),
        Method::NumJumps => {
            let square = format!("0, {}, {}", name(0)?, name(1)?);
            (is_number(0) && is_number(1)).then_some(square)
        }
        _ => body.params.is_empty().then(|| "0, 0, 0".into()),
    }
}
