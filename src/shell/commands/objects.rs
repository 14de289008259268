//! `Board`, which declares an object.

use super::*;
use crate::session::Declaration;
use crate::syntax::Problem;
use crate::text::{Quoted, Span};

pub(crate) const SECTION: Section = Section {
    topic: Topic::Board(BoardName::Checkers),
    commands: &[Command {
        name: "Board",
        gist: "Declare a new object, as in C++",
        about: "Makes a new, empty checkers board, which is an object with pieces of its own. \
                `Board b = a` and `Board b(a)` make a copy of a. The object that you named last \
                is the current one, and a command with no name acts on it. Your first object \
                takes the place of the board that had no name.",
        example: "Board a; a.addChecker('o', 3, 3); Board b = a; b.reset(); a.print()",
        rust: "checkers::Board::new()",
        cpp: "Board()",
        instead: "Declare one object at a time. `Board b = a` makes a copy.",
        action: &Calls(declare),
        ..Command::PLAIN
    }],
};

const SIGNS: [char; 6] = ['=', '(', ')', '{', '}', ','];

fn declare(session: &mut Session, Typed(mut declaration, span): Typed) -> Handled {
    // `api` must show the object's own name, even if it was copied as `board`.
    let objects = &session.boards().objects;
    if let Some(original) = &mut declaration.original
        && let Some(id) = objects.find(original)
    {
        *original = objects.name(id).to_owned();
    }
    edit(session, Edit::Declare(Box::new(declaration))).map_err(|stop| stop.pointing_at(span))
}

/// A declaration, and the place of its last word.
struct Typed(Declaration, Span);

impl Single for Typed {
    fn param() -> Param {
        Param::new(&["NAME"], ParamKind::Number)
    }

    fn parse(args: &mut Args<'_>) -> Result<Self, syntax::Error> {
        let words: Vec<_> = std::iter::from_fn(|| args.word()).collect();
        let ([first, ..], [.., last]) = (&words[..], &words[..]) else {
            return Err(args.missing());
        };
        let tokens: Vec<_> = words.iter().flat_map(|word| tokens(word.text)).collect();
        let is_name = |text: &str| text.starts_with(|c: char| c.is_alphabetic() || c == '_');
        let Some((name, rest)) = tokens.split_first().filter(|(name, _)| is_name(name)) else {
            return Err(Problem::NotAName(Quoted::new(first.text)).at(first.span));
        };
        let is_constructor = |word: &str| word.eq_ignore_ascii_case("Board");
        // These are the ways in which C++, Java and Rust write it.
        let original = match *rest {
            [] | ["(", ")"] | ["{", "}"] | ["=", "{", "}"] => None,
            ["=", "Board"] | ["=", "new", "Board"] | ["=", "Board", "{", "}"] => None,
            ["=", class, "(", ")"] | ["=", "new", class, "(", ")"] if is_constructor(class) => None,
            ["=", name] | ["(", name, ")"] | ["{", name, "}"] => Some(name),
            ["=", "Board", "(", name, ")"] | ["=", "new", "Board", "(", name, ")"] => Some(name),
            ["=", call, "(", ")"] if call.ends_with(".clone") => call.strip_suffix(".clone"),
            _ => return Err(Problem::WrongCount.at(last.span)),
        };
        let declaration = Declaration {
            name: (*name).to_owned(),
            original: original.map(str::to_owned),
        };
        Ok(Self(declaration, last.span))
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
