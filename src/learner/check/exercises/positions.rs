//! The checkers positions that a program is tried on.

use std::iter;

use crate::checkers::{Board, Side, Square};
use crate::exercise::{BUGS, Bug};
use crate::rng::Rng;

type Places<'a> = &'a [(usize, usize)];

/// The first of `own` is the king. A square that is off the board or taken is left out.
fn position(own: Places<'_>, opponents: Places<'_>) -> Board {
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
/// The last then gets too few jumps, which tells old pieces from an old answer. Each has another
/// king, so some answer also changes if an earlier king is asked about.
pub(crate) fn leftovers() -> Vec<Board> {
    vec![
        position(&[(2, 4)], &[(3, 5)]),
        position(&[(4, 4)], &[(6, 2)]),
        position(&[(5, 3)], &[(6, 6)]),
        position(&[(3, 1)], &[(4, 2)]),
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

/// On each edge and in each corner, a landing square that is taken.
pub(super) fn blocked_on_the_edge() -> Vec<Board> {
    let mut boards = Vec::new();
    let mut lines = [
        [(2, 3), (1, 2), (0, 1)],
        [(2, 3), (1, 4), (0, 5)],
        [(2, 2), (1, 1), (0, 0)],
    ];
    for _ in 0..4 {
        let [one, other, corner] = lines;
        boards.push(position(&[one[0], one[2]], &[one[1]]));
        boards.push(position(&[other[0]], &other[1..]));
        boards.push(position(&[corner[0], corner[2]], &[corner[1]]));
        lines = lines.map(|line| line.map(|(row, col)| (col, 7 - row)));
    }
    boards
}

/// The traps that the rules lack. They keep to rows and columns 1 to 6.
pub(super) fn traps() -> Vec<Board> {
    let lattice: Vec<_> = [1, 3, 5]
        .into_iter()
        .flat_map(|row| [(row, 1), (row, 3), (row, 5)])
        .collect();
    vec![
        // A landing in the corner.
        position(&[(2, 5)], &[(1, 6)]),
        // The most there can be.
        position(&[(6, 6)], &lattice),
    ]
}

/// Random boards, among which each known bug shows under every seed.
pub(super) fn crowded(rng: &mut Rng) -> Vec<Board> {
    let mut boards = Vec::from(twelve_pieces_a_side());
    for program in BUGS.iter().flat_map(Bug::programs) {
        let shows = |board: &Board| program.answer(board) != board.answer();
        if !boards.iter().any(shows) {
            boards.extend(iter::repeat_with(|| crowded_board(rng)).find(shows));
        }
    }
    boards.resize_with(boards.len().max(60), || crowded_board(rng));
    boards
}

/// Opponents on most of the squares that the king could ever jump, and a few pieces in the way.
fn crowded_board(rng: &mut Rng) -> Board {
    let mut line = || 1 + rng.below(6) as usize;
    let [king, friend, other_friend, blocker] = [(); 4].map(|()| (line(), line()));
    let squares = (1..=6).flat_map(|row| (1..=6).map(move |col| (row, col)));
    let jumpable = squares.filter(|(row, col)| (row + king.0) % 2 == 1 && (col + king.1) % 2 == 1);
    let opponents: Vec<_> = jumpable
        .filter(|_| rng.below(4) > 0)
        .chain([blocker])
        .collect();
    position(&[king, friend, other_friend], &opponents)
}

/// Twelve pieces a side, the most that a game has. The last of each side decides the answer.
fn twelve_pieces_a_side() -> [Board; 2] {
    let filler = |rows: [usize; 2]| {
        rows.into_iter()
            .flat_map(|row| (1..=5).map(move |col| (row, col)))
    };
    let own = |last| {
        let others = filler([1, 2]).chain([last]);
        iter::once((3, 2)).chain(others).collect::<Vec<_>>()
    };
    let opponents: Vec<_> = filler([6, 5])
        .filter(|&at| at != (5, 4))
        .chain([(3, 6), (4, 6), (4, 3)])
        .collect();
    [
        position(&own((5, 4)), &opponents),
        position(&own((2, 6)), &opponents),
    ]
}
