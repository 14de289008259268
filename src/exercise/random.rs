//! Random checkers positions, within the exercise's rows and columns of 1 to 6.

use crate::checkers::{Board, Side};
use crate::rng::Rng;

/// No position has a longer run.
pub(crate) const MOST_JUMPS: u32 = 9;

/// A position whose answer is `jumps`, or else any in which the king has a choice. Some of the
/// opponent's pieces are never jumped. `jumps` must be at most [`MOST_JUMPS`].
pub(crate) fn random_position(jumps: Option<u32>, seed: u64) -> Board {
    let mut rng = Rng::new(seed);
    loop {
        let board = any_position(&mut rng);
        let answer = board.answer();
        let is_wanted = jumps.map_or(board.legal_jumps().len() > 1, |jumps| answer == jumps);
        if is_wanted && answer < board.count(Side::Opponent) as u32 {
            return board;
        }
    }
}

fn any_position(rng: &mut Rng) -> Board {
    let mut board = Board::new();
    // Chance may choose a square twice, and the second piece is then left out.
    let mut add =
        |who, (row, col): (u32, u32)| drop(board.add_checker(who, row as usize, col as usize));
    let king = (1 + rng.below(6), 1 + rng.below(6));
    add('o', king);
    let density = 3 + rng.below(8);
    for (row, col) in (1..=6).flat_map(|row| (1..=6).map(move |col| (row, col))) {
        let is_jumpable = (row + king.0) % 2 == 1 && (col + king.1) % 2 == 1;
        if is_jumpable && rng.below(10) < density {
            add('x', (row, col));
        }
    }
    for who in ['x', 'x', 'o'] {
        // As in a real game, every piece stands on the king's colour.
        let row = 1 + rng.below(6);
        add(
            who,
            (row, 2 + 2 * rng.below(3) - (row + king.0 + king.1) % 2),
        );
    }
    board
}
