//! The recursion behind `num_jumps`: jump, recurse, put the piece back.

use super::grid::{Direction, Grid, Side, Square};

/// The most jumps that the king of `side`, standing on `from`, can make.
///
/// The grid is left as it was found. `watch` hears of each thing as it happens, which is how
/// `path`, `trace` and `step` see this very search; `num_jumps` passes one that does nothing.
pub(super) fn search(
    grid: &mut Grid,
    side: Side,
    from: Square,
    watch: &mut impl FnMut(SearchEvent, &Grid),
) -> u32 {
    watch(SearchEvent::Call(from), grid);
    let mut best = 0;
    for direction in Direction::ALL {
        match find_jump(grid, side, from, direction) {
            Err(obstacle) => watch(SearchEvent::NoJump(direction, obstacle), grid),
            Ok(jump) => {
                make(grid, side, jump);
                watch(SearchEvent::Jump(direction, jump), grid);
                let jumps = 1 + search(grid, side, jump.to, watch);
                take_back(grid, side, jump);
                watch(SearchEvent::PutBack(jump, jumps), grid);
                best = best.max(jumps);
            }
        }
    }
    watch(SearchEvent::Return(from, best), grid);
    best
}

/// The rule for one jump: it goes over an adjacent opponent, and lands on an empty square.
pub(super) fn find_jump(
    grid: &Grid,
    side: Side,
    from: Square,
    direction: Direction,
) -> Result<Jump, Obstacle> {
    let over = from.step(direction).ok_or(Obstacle::Edge)?;
    match grid[over] {
        None => return Err(Obstacle::NothingToJump(over)),
        Some(piece) if piece == side => return Err(Obstacle::OwnPiece(over)),
        Some(_) => {}
    }
    let to = over
        .step(direction)
        .ok_or(Obstacle::LandingOffBoard(over))?;
    match grid[to] {
        None => Ok(Jump { from, over, to }),
        Some(_) => Err(Obstacle::LandingTaken(to)),
    }
}

pub(super) fn make(grid: &mut Grid, side: Side, jump: Jump) {
    grid[jump.from] = None;
    grid[jump.over] = None;
    grid[jump.to] = Some(side);
}

fn take_back(grid: &mut Grid, side: Side, jump: Jump) {
    grid[jump.to] = None;
    grid[jump.over] = Some(side.other());
    grid[jump.from] = Some(side);
}

/// One capture: three squares in a diagonal line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// Where the king stood.
    pub from: Square,
    /// Where the captured piece stood.
    pub over: Square,
    /// Where the king lands.
    pub to: Square,
}

/// Why there is no jump in some direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Edge,
    NothingToJump(Square),
    OwnPiece(Square),
    /// Holds the square of the piece that cannot be jumped.
    LandingOffBoard(Square),
    LandingTaken(Square),
}

/// One thing that [`search`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchEvent {
    Call(Square),
    NoJump(Direction, Obstacle),
    Jump(Direction, Jump),
    /// A jump was taken back. The number is the longest run that began with that jump.
    PutBack(Jump, u32),
    Return(Square, u32),
}
