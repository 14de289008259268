//! The checkers positions that a program is tried on.

use crate::checkers::{Board, Side, Square};
use crate::rng::Rng;

type Squares<'a> = &'a [(usize, usize)];

/// The first of `own` is the king. A square that is off the board or taken is left out.
fn position(own: Squares<'_>, opponents: Squares<'_>) -> Board {
    let mut board = Board::new();
    for (side, squares) in [(Side::Own, own), (Side::Opponent, opponents)] {
        for &(row, col) in squares {
            let _ = board.add_checker(side.letter(), row, col);
        }
    }
    board
}

pub(super) fn sample() -> Vec<Board> {
    vec![
        position(&[(3, 3)], &[(4, 4)]),
        position(&[(3, 3)], &[(4, 4), (6, 6), (6, 2), (6, 4)]),
    ]
}

/// Easy cases, each of which changes its answer if the pieces before it are still there.
pub(super) fn leftovers() -> Vec<Board> {
    vec![
        position(&[(2, 4)], &[(3, 5)]),
        position(&[(2, 4)], &[(6, 2)]),
        position(&[(4, 4)], &[(1, 1)]),
        position(&[(2, 2)], &[(3, 3)]),
    ]
}

/// All 98 ways to put a king beside an opponent on the dark squares.
pub(super) fn king_beside_opponent() -> Vec<Board> {
    let dark = || {
        Square::all()
            .map(|at| (at.row(), at.col()))
            .filter(|(row, col)| (row + col) % 2 == 0)
    };
    let mut boards = Vec::new();
    for king in dark() {
        let beside =
            dark().filter(|&(row, col)| row.abs_diff(king.0) == 1 && col.abs_diff(king.1) == 1);
        boards.extend(beside.map(|opponent| position(&[king], &[opponent])));
    }
    boards
}

pub(super) fn traps() -> Vec<Board> {
    let lattice = [
        (1, 1),
        (1, 3),
        (1, 5),
        (3, 1),
        (3, 3),
        (3, 5),
        (5, 1),
        (5, 3),
        (5, 5),
    ];
    vec![
        // Nothing within reach: alone, too far away, and not on a diagonal.
        position(&[(2, 5)], &[]),
        position(&[(0, 2)], &[(2, 4)]),
        position(&[(2, 5)], &[(3, 5), (2, 4)]),
        // The landing is taken, by either side.
        position(&[(2, 3)], &[(3, 4), (4, 5)]),
        position(&[(2, 3), (4, 5)], &[(3, 4)]),
        // One's own piece is not captured.
        position(&[(2, 3), (3, 4)], &[]),
        // No landing beyond the edge, but one in the corner.
        position(&[(3, 6)], &[(4, 7), (2, 7)]),
        position(&[(2, 5)], &[(1, 6)]),
        // Backwards, twice.
        position(&[(5, 4)], &[(4, 3), (2, 1)]),
        // The longest branch is neither the first nor the sum.
        position(&[(3, 2)], &[(2, 1), (4, 1), (4, 3), (6, 5), (2, 3)]),
        // A circle ends on the square that the king left.
        position(&[(2, 3)], &[(3, 4), (5, 4), (5, 2), (3, 2)]),
        // Only the first piece is asked about.
        position(&[(0, 1), (4, 3)], &[(5, 4)]),
        // The most there can be.
        position(&[(0, 0)], &lattice),
        // A circle with a tail, mirrored, so that in any order a capture must be put back.
        position(&[(2, 3)], &[(1, 4), (1, 6), (3, 2), (3, 4), (3, 6)]),
        position(&[(5, 4)], &[(6, 3), (6, 1), (4, 5), (4, 3), (4, 1)]),
    ]
}

/// Opponents on most of the squares that the king could ever jump, and a few pieces in the way.
pub(super) fn crowded(rng: &mut Rng) -> Vec<Board> {
    let mut board = |first: usize, count: u32| {
        let mut line = || first + rng.below(count) as usize;
        let [king, friend, other_friend, blocker] = [(); 4].map(|()| (line(), line()));
        let lines = || first..first + count as usize;
        let squares = lines().flat_map(|row| lines().map(move |col| (row, col)));
        let jumpable =
            squares.filter(|(row, col)| (row + king.0) % 2 == 1 && (col + king.1) % 2 == 1);
        // A side has 12 pieces at most.
        let mut opponents: Vec<_> = jumpable.filter(|_| rng.below(4) > 0).take(11).collect();
        opponents.push(blocker);
        position(&[king, friend, other_friend], &opponents)
    };
    // Most stay off the rim, where a program may decline to answer.
    (0..68)
        .map(|index| if index < 60 { board(1, 6) } else { board(0, 8) })
        .collect()
}
