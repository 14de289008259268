//! The methods that the checkers exercise asks for.

use std::fmt;

/// The class with empty bodies, which `starter` writes.
pub(crate) const STARTER: &str = include_str!("../../../examples/starter.cpp");

/// `adapter.cpp` and `driver.cpp` number them in this order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Method {
    Constructor,
    Print,
    AddChecker,
    Reset,
    NumJumps,
}

impl Method {
    pub(super) const ALL: [Self; 5] = [
        Self::Constructor,
        Self::Print,
        Self::AddChecker,
        Self::Reset,
        Self::NumJumps,
    ];

    pub(super) fn name(self) -> &'static str {
        ["Board", "print", "addChecker", "reset", "numJumps"][self as usize]
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.name() == name)
    }

    /// As the starter declares it, such as `void reset()`.
    pub(crate) fn signature(self) -> &'static str {
        let declarations = STARTER.lines().skip_while(|&line| line != "public:");
        let mut declarations = declarations.map(|line| line.trim().trim_end_matches(';'));
        declarations
            .find(|line| line.contains(&format!("{}(", self.name())))
            .unwrap_or_default()
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constructor => f.write_str("Board()"),
            _ => f.write_str(self.name()),
        }
    }
}
