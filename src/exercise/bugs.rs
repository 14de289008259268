//! Ten bugs that checkers programs often have. Each is the right search with one thing wrong.

use crate::checkers::{Board, Side};

pub(crate) struct Bug {
    pub(crate) name: &'static str,
    /// This text follows the words "the program".
    pub(crate) habit: &'static str,
    pub(crate) detail: &'static str,
    /// What its answers show, with no claim about its code. It follows the words "a search that".
    pub(crate) effect: &'static str,
    /// The lesson that teaches the cure.
    pub(crate) lesson: &'static str,
    /// The kind of position that shows it.
    pub(crate) exposed_by: &'static str,
    forms: &'static [Flaw],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    #[cfg(test)]
    None,
    OnlyUp,
    OnlyDown,
    NeverTurns,
    NeverRecurses,
    FirstBranch,
    AddsBranches,
    KeepsCaptures,
    /// The king is never moved on the board.
    KeepsStart,
    /// The king is copied to each landing, and never removed.
    KeepsEveryStart,
    JumpsOwnSide,
    IgnoresLanding,
    AvoidsEdge,
}

pub(crate) static BUGS: [Bug; 10] = [
    Bug {
        name: "one-way",
        habit: "jumps one way",
        detail: "only up the board, or only down",
        effect: "jumps only up the board, or only down",
        lesson: "jump",
        exposed_by: "a run with a jump up and a jump down",
        forms: &[Flaw::OnlyUp, Flaw::OnlyDown],
    },
    Bug {
        name: "no-turn",
        habit: "does not turn",
        detail: "it keeps its first direction",
        effect: "keeps to its first direction",
        lesson: "recursion",
        exposed_by: "a best run that changes direction",
        forms: &[Flaw::NeverTurns],
    },
    Bug {
        name: "no-recursion",
        habit: "does not recurse",
        detail: "it makes one jump at most",
        effect: "stops after one jump",
        lesson: "recursion",
        exposed_by: "a run of two jumps or more",
        forms: &[Flaw::NeverRecurses],
    },
    Bug {
        name: "first-branch",
        habit: "follows one branch",
        detail: "the first that it finds",
        effect: "takes only the first jump that it finds",
        lesson: "recursion",
        exposed_by: "two forks, whose long branches go opposite ways",
        forms: &[Flaw::FirstBranch],
    },
    Bug {
        name: "adds-branches",
        habit: "adds up the branches",
        detail: "it returns their sum",
        effect: "adds up all its choices of jump",
        lesson: "recursion",
        exposed_by: "a fork: two jumps from one square",
        forms: &[Flaw::AddsBranches],
    },
    Bug {
        name: "no-put-back",
        habit: "does not put pieces back",
        detail: "a capture stays off",
        effect: "leaves captured pieces off the board",
        lesson: "recursion",
        exposed_by: "a circle with a tail, turned all four ways",
        forms: &[Flaw::KeepsCaptures],
    },
    Bug {
        name: "king-behind",
        habit: "leaves the king behind",
        detail: "its start stays occupied",
        effect: "cannot land where the king began",
        lesson: "recursion",
        exposed_by: "a circle that lands where the king began",
        forms: &[Flaw::KeepsStart, Flaw::KeepsEveryStart],
    },
    Bug {
        name: "own-side",
        habit: "jumps its own side",
        detail: "it captures o as well",
        effect: "also jumps over its own side",
        lesson: "jump",
        exposed_by: "a piece of your own, with an empty square beyond",
        forms: &[Flaw::JumpsOwnSide],
    },
    Bug {
        name: "lands-on-pieces",
        habit: "lands on pieces",
        detail: "it ignores the landing square",
        effect: "also lands on a square that has a piece",
        lesson: "jump",
        exposed_by: "a jump whose landing square is taken",
        forms: &[Flaw::IgnoresLanding],
    },
    Bug {
        name: "no-edge",
        habit: "stays off the edge",
        detail: "it never lands on 0 or 7",
        effect: "never lands on row or column 0 or 7",
        lesson: "jump",
        exposed_by: "a best run that lands on row or column 0 or 7",
        forms: &[Flaw::AvoidsEdge],
    },
];

type Offset = (isize, isize);
type Squares = [[Option<Side>; 8]; 8];

/// One program with a bug: a form of it, and an order in which to try the directions.
#[derive(Clone, Copy)]
pub(crate) struct Buggy {
    /// A known bug has one flaw, so both are the same. Only tests give a program two different ones.
    flaws: [Flaw; 2],
    order: [Offset; 4],
}

impl Bug {
    /// Every form, in all 24 orders.
    pub(crate) fn programs(&self) -> impl Iterator<Item = Buggy> {
        self.forms.iter().flat_map(|&flaw| {
            (0..24).map(move |number| {
                let mut left = vec![(1, -1), (1, 1), (-1, -1), (-1, 1)];
                let order =
                    [number / 6, number % 6 / 2, number % 2, 0].map(|index| left.remove(index));
                Buggy {
                    flaws: [flaw; 2],
                    order,
                }
            })
        })
    }

    /// Whether every such program gets one of these cases wrong.
    pub(crate) fn is_caught_by(&self, cases: &[Board]) -> bool {
        self.programs().all(|program| {
            cases
                .iter()
                .any(|case| program.answer(case) != case.answer())
        })
    }
}

/// The search with nothing wrong, in all 24 orders.
#[cfg(test)]
pub(crate) fn right_programs() -> impl Iterator<Item = Buggy> {
    BUGS[1].programs().map(|program| Buggy {
        flaws: [Flaw::None; 2],
        ..program
    })
}

impl Buggy {
    #[cfg(test)]
    pub(crate) fn with_flaw_of(self, other: Self) -> Self {
        let flaws = [self.flaws[0], other.flaws[0]];
        Self { flaws, ..self }
    }

    pub(crate) fn answer(self, board: &Board) -> u32 {
        let mut grid = Squares::default();
        for (side, at) in board.pieces() {
            grid[at.row()][at.col()] = Some(side);
        }
        board
            .king()
            .map_or(0, |king| self.search(&mut grid, king, None))
    }

    fn search(self, grid: &mut Squares, (row, col): (usize, usize), last: Option<Offset>) -> u32 {
        let is = |flaw| self.flaws.contains(&flaw);
        let lines = if is(Flaw::AvoidsEdge) { 1..7 } else { 0..8 };
        let mut best = 0;
        for (up, right) in self.order {
            let to = (
                row.wrapping_add_signed(2 * up),
                col.wrapping_add_signed(2 * right),
            );
            let is_overlooked = (is(Flaw::OnlyUp) && up < 0)
                || (is(Flaw::OnlyDown) && up > 0)
                || (is(Flaw::NeverTurns) && last.is_some_and(|last| last != (up, right)));
            if is_overlooked || !lines.contains(&to.0) || !lines.contains(&to.1) {
                continue;
            }
            let over = (row.midpoint(to.0), col.midpoint(to.1));
            let here = grid[row][col];
            let jumped = grid[over.0][over.1];
            let landing = grid[to.0][to.1];
            let can_capture =
                jumped == Some(Side::Opponent) || (jumped.is_some() && is(Flaw::JumpsOwnSide));
            if !can_capture || (landing.is_some() && !is(Flaw::IgnoresLanding)) {
                continue;
            }

            if !(is(Flaw::KeepsEveryStart) || (is(Flaw::KeepsStart) && last.is_none())) {
                grid[row][col] = None;
            }
            (grid[over.0][over.1], grid[to.0][to.1]) = (None, Some(Side::Own));
            let onward = if is(Flaw::NeverRecurses) {
                0
            } else {
                self.search(grid, to, Some((up, right)))
            };
            (grid[row][col], grid[to.0][to.1]) = (here, landing);
            if !is(Flaw::KeepsCaptures) {
                grid[over.0][over.1] = jumped;
            }

            best = if is(Flaw::AddsBranches) {
                best + 1 + onward
            } else {
                best.max(1 + onward)
            };
            if is(Flaw::FirstBranch) {
                break;
            }
        }
        best
    }
}
