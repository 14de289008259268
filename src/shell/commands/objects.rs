//! `Board b`, which declares an object, and `b = a`, which assigns to one.

use super::*;
use crate::session::{Binding, Earlier};
use crate::syntax::Problem;
use crate::text::{Quoted, Span, joined};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Board(BoardName::Checkers),
    commands: &[DECLARE],
};

pub(in crate::shell) const DECLARE: Command = Command {
    name: "Board",
    gist: "Declare a new object, as in C++",
    about: "Makes a new, empty checkers board, which is an object with pieces of its own. \
            `Board b = a` makes a copy of a, and a later `b = a` gives b the pieces of a again. \
            `help objects` explains more.",
    example: "Board a; a.addChecker('o', 3, 3); Board b = a; b.reset(); a.print()",
    rust: "checkers::Board::new()",
    cpp: "Board()",
    instead: "Declare one object at a time. `Board b = a` makes a copy.",
    action: &Calls(|session, typed| bind(session, Edit::Declare, typed)),
    ..Command::PLAIN
};

/// An assignment does not start with a command's name, so this command is in no section.
pub(in crate::shell) const ASSIGN: Command = Command {
    name: "NAME =",
    action: &Calls(|session, typed| bind(session, Edit::Assign, typed)),
    instead: "Assign to one object at a time, as in `b = a` or `b = Board()`.",
    ..Command::PLAIN
};

const SIGNS: [char; 6] = ['=', '(', ')', '{', '}', ','];

fn bind(session: &mut Session, kind: fn(Box<Binding>) -> Edit, typed: TypedBinding) -> Handled {
    let TypedBinding {
        mut binding,
        span,
        caution,
    } = typed;
    // `api` must show the object's own name, even if it was copied as `checkers`.
    let objects = &session.boards().objects;
    if let Some(original) = &mut binding.original
        && objects.find(original).is_none()
        && BoardName::named(original) == Some(BoardName::Checkers)
    {
        *original = objects.name(objects.current()).to_string();
    }
    binding.earlier = objects.find(&binding.name).map(|id| Earlier {
        serial: objects.serial(id),
        has_pieces: session.boards().object(id).pieces().next().is_some(),
    });
    let mut outcome =
        edit(session, kind(Box::new(binding))).map_err(|stop| stop.pointing_at(span))?;
    outcome.extend(caution.map(Event::Warning));
    Ok(outcome)
}

/// The words of `b = a`, with or without `Board` before them.
struct TypedBinding {
    binding: Binding,
    span: Span,
    /// What the words mean in C++, if that is not what gridsh does.
    caution: Option<String>,
}

impl Single for TypedBinding {
    fn param() -> Param {
        Param::new(&["NAME"], ParamKind::Number)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let words: Vec<_> = std::iter::from_fn(|| args.word()).collect();
        let ([first, ..], [.., last]) = (&words[..], &words[..]) else {
            return Err(args.missing());
        };
        let tokens: Vec<_> = words.iter().flat_map(|word| tokens(word.text)).collect();
        // In C++, `Board a[3]` declares three objects. A saved file has such a name in quotes.
        let is_array = first.text.contains('[') && !first.is_quoted();
        let is_name = |text: &str| text.starts_with(|c: char| c.is_alphabetic() || c == '_');
        let name_first = tokens.split_first();
        let Some((name, rest)) = name_first.filter(|(name, _)| is_name(name) && !is_array) else {
            return Err(Problem::NotAName(Quoted::new(first.text)).at(first.span));
        };
        if name.contains('.') && rest.first() == Some(&"(") {
            let call = joined(words.iter().map(|word| word.text), " ");
            return Err(Problem::TypeBeforeCall(Quoted::new(&call)).at(first.span));
        }
        let is_constructor = |word: &str| word.eq_ignore_ascii_case("Board");
        // These are the ways in which C++, Java and Rust write a new object or a copy.
        let original = match *rest {
            [] | ["(", ")"] | ["{", "}"] | ["=", "{", "}"] => None,
            ["=", "Board"] | ["=", "new", "Board"] | ["=", "Board", "{", "}"] => None,
            ["=", class, "(", ")"] | ["=", "new", class, "(", ")"] if is_constructor(class) => None,
            ["=", name] | ["(", name, ")"] | ["{", name, "}"] => Some(name),
            ["=", "Board", "(", name, ")"] | ["=", "new", "Board", "(", name, ")"] => Some(name),
            ["=", call, "(", ")"] if call.ends_with(".clone") => call.strip_suffix(".clone"),
            _ => return Err(Problem::WrongCount.at(last.span)),
        };
        let binding = Binding {
            name: (*name).to_owned(),
            original: original.map(str::to_owned),
            is_zeroed: matches!(rest, [.., "{", "}"] | ["=", _, "(", ")"]) && original.is_none(),
            earlier: None,
        };
        let span = first.span.to(last.span);
        let caution = match *rest {
            ["(", ")"] => Some(format!(
                "In C++, those brackets declare a function. For an object, write `Board {name};`."
            )),
            ["=", "new", _, ..] => {
                Some("In C++, `new` gives a pointer. For an object, leave `new` out.".to_owned())
            }
            _ => None,
        };
        Ok(Self {
            binding,
            span,
            caution,
        })
    }
}

/// Splits `b=a` into `b`, `=` and `a`.
fn tokens(word: &str) -> impl Iterator<Item = &str> {
    let pieces = word.split_inclusive(SIGNS);
    let parts = pieces.flat_map(|piece| {
        let (name, sign) = piece.split_at(piece.trim_end_matches(SIGNS).len());
        [name, sign]
    });
    parts.filter(|part| !part.is_empty())
}
