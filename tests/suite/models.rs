//! The library against slow references that share nothing with it.

use std::collections::BTreeSet;

use gridsh::{boxes, checkers, knight};
use proptest::prelude::*;

use crate::support::seeded;

fn box_character(x: u64, y: u64, size: u64, edge: u64) -> char {
    let (x, y) = (x % (size + edge), y % (size + edge));
    let is_side = |at| at == 0 || at == size - 1;
    let is_middle = |at: u64| (2 * at + 1).abs_diff(size) <= 1;
    match (x < size, y < size) {
        (true, true) if is_side(x) && is_side(y) => '#',
        (true, true) if is_side(y) => '-',
        (true, true) if is_side(x) => '|',
        (false, true) if is_middle(y) => '-',
        (true, false) if is_middle(x) => '|',
        _ => ' ',
    }
}

fn assert_boxes(height: u64, width: u64, size: u64, edge: u64) {
    let row = |y| {
        (0..width)
            .map(move |x| box_character(x, y, size, edge))
            .chain(['\n'])
    };
    let expected: String = (0..height).flat_map(row).collect();
    let actual = boxes::Window::new(height, width, size, edge)
        .unwrap()
        .to_string();
    assert!(actual == expected, "boxes {height} {width} {size} {edge}");
}

#[test]
fn rows_longer_than_the_drawing_buffer_follow_the_formula() {
    assert_boxes(5, 140_001, 3, 4);
    assert_boxes(3, 200_000, 70_000, 9);
    assert_boxes(3, 200_000, 2, 65_535);
}

type Squares = BTreeSet<(i32, i32)>;

/// Every state that the king can reach, a whole generation at a time, with no recursion.
fn longest_run(king: (i32, i32), friends: &Squares, opponents: &Squares) -> u32 {
    let mut states = BTreeSet::from([(king, opponents.clone())]);
    let mut jumps = 0;
    loop {
        let mut next = BTreeSet::new();
        for ((row, col), left) in &states {
            for over in left
                .iter()
                .filter(|(r, c)| (r - row).abs() == 1 && (c - col).abs() == 1)
            {
                let to = (2 * over.0 - row, 2 * over.1 - col);
                let is_on_board = (0..8).contains(&to.0) && (0..8).contains(&to.1);
                if is_on_board && !left.contains(&to) && !friends.contains(&to) {
                    next.insert((to, left - &BTreeSet::from([*over])));
                }
            }
        }
        if next.is_empty() {
            return jumps;
        }
        (states, jumps) = (next, jumps + 1);
    }
}

prop_compose! {
    /// Thick with opponents on the squares that the king could jump, and thin elsewhere.
    fn position()(king in (0..8, 0..8), dice in prop::collection::vec(0..20, 64))
        -> ((i32, i32), Squares, Squares)
    {
        let (mut friends, mut opponents) = (Squares::new(), Squares::new());
        for (square, die) in (0..64).map(|i| (i / 8, i % 8)).zip(dice).filter(|&(at, _)| at != king) {
            let is_jumpable = (square.0 + king.0) % 2 == 1 && (square.1 + king.1) % 2 == 1;
            if die == 0 {
                friends.insert(square);
            } else if die == 1 || (is_jumpable && die > 3) {
                opponents.insert(square);
            }
        }
        (king, friends, opponents)
    }
}

fn build(king: (i32, i32), friends: &Squares, opponents: &Squares) -> checkers::Board {
    let mut board = checkers::Board::new();
    let own = [&king].into_iter().chain(friends).map(|at| ('o', at));
    for (who, &(row, col)) in own.chain(opponents.iter().map(|at| ('x', at))) {
        board.add_checker(who, row as usize, col as usize).unwrap();
    }
    board
}

#[test]
fn a_refused_jump_says_what_is_in_the_way() {
    use checkers::Error::*;
    let mut board = build((3, 3), &[(4, 2)].into(), &[(4, 4), (5, 5)].into());
    for (row, col, error) in [
        (5, 5, Occupied(5, 5)),
        (5, 1, OwnPiece(4, 2)),
        (1, 1, NothingToJump(2, 2)),
        (5, 3, NotAJump(3, 3)),
        (8, 1, RowOffBoard),
    ] {
        assert_eq!(board.jump(row, col), Err(error));
    }
    assert_eq!(checkers::Board::new().jump(1, 1), Err(NoKing));
}

#[test]
fn a_bad_drawing_is_refused_with_its_line() {
    use checkers::ParseError::*;
    let good = build((3, 3), &[(1, 1)].into(), &[(4, 4)].into()).to_string();
    for (text, error) in [
        (good.replace('x', "é"), UnknownSquare(5, 'é')),
        (good.replace('x', ""), WrongWidth(5, 7)),
        (good.replace('o', "O"), SecondKing(8)),
        (good.replace("5|", "6|"), WrongLabel(4)),
        ("........\n".repeat(9), WrongHeight(9)),
        (String::new(), WrongHeight(0)),
    ] {
        assert_eq!(text.parse::<checkers::Board>(), Err(error));
    }
}

fn mirrored((row, col): (i32, i32), symmetry: u8) -> (usize, usize) {
    let flip = |line: i32, bit| if symmetry & bit == 0 { line } else { 7 - line } as usize;
    if symmetry & 4 == 0 {
        (flip(row, 1), flip(col, 2))
    } else {
        (flip(col, 1), flip(row, 2))
    }
}

fn knight_picture(columns: u32, rows: u32, knight: (u32, u32)) -> String {
    let (cell, label) = ((columns * rows).to_string().len(), rows.to_string().len());
    let border = " ".repeat(label) + &"-".repeat(columns as usize * (cell + 1) + 3);
    let mut lines = vec![border.clone()];
    for y in (1..=rows).rev() {
        let square = |x| {
            if (x, y) == knight {
                format!("{:>cell$}", "X")
            } else {
                "_".repeat(cell)
            }
        };
        lines.push(format!(
            "{y:>label$}| {} |",
            (1..=columns).map(square).collect::<Vec<_>>().join(" ")
        ));
    }
    let labels = (1..=columns)
        .map(|x| format!("{x:>cell$}"))
        .collect::<Vec<_>>()
        .join(" ");
    lines.extend([border, format!("{}  {labels}\n", " ".repeat(label))]);
    lines.join("\n")
}

#[test]
fn a_knight_row_longer_than_the_drawing_buffer_is_whole() {
    let mut chess = knight::Board::new(30_000, 2).unwrap();
    chess.place(29_000, 2).unwrap();
    assert!(chess.to_string() == knight_picture(30_000, 2, (29_000, 2)));
}

#[test]
fn the_largest_knight_board_can_be_played_at_its_far_corner() {
    let mut chess = knight::Board::new(u32::MAX, u32::MAX).unwrap();
    chess.place(u32::MAX, u32::MAX).unwrap();
    assert_eq!(chess.moves().unwrap().len(), 2);
    assert_eq!(
        chess.move_to(u32::MAX - 1, u32::MAX - 2),
        Ok(knight::Progress::UnderWay)
    );
    assert_eq!(
        chess.tour(1, 1, knight::TourKind::Open),
        Err(knight::Error::TourTooLarge)
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn boxes_follow_the_formula(height in 1..40_u64, width in 1..60_u64, size in 1..14_u64, edge in 1..9_u64) {
        assert_boxes(height, width, size, edge);
    }

    #[test]
    fn jumps_match_a_search_over_sets_for_both_sides_in_all_symmetries((king, friends, opponents) in position()) {
        let expected = longest_run(king, &friends, &opponents);
        for (symmetry, (ours, theirs)) in (0..8).flat_map(|s| [(s, ('o', 'x')), (s, ('x', 'o'))]) {
            let mut board = checkers::Board::new();
            let pieces = [&king].into_iter().chain(&friends).map(|at| (ours, at));
            for (who, &square) in pieces.chain(opponents.iter().map(|at| (theirs, at))) {
                let (row, col) = mirrored(square, symmetry);
                board.add_checker(who, row, col).unwrap();
            }
            let (row, col) = mirrored(king, symmetry);
            prop_assert_eq!(board.num_jumps(row, col), Ok(expected));
        }
    }

    #[test]
    fn a_drawing_reads_back_as_the_same_pieces_and_king((king, friends, opponents) in position()) {
        let board = build(king, &friends, &opponents);
        let framed = board.to_string();
        let bare: String = framed.lines().skip(1).take(8).map(|row| row[2..19].replace(' ', "") + "\n").collect();
        for drawing in [&framed, &bare] {
            let read: checkers::Board = drawing.parse().unwrap();
            prop_assert_eq!((&read.to_string(), read.king()), (&framed, board.king()));
        }
    }

    #[test]
    fn the_best_route_can_be_jumped_and_then_none_is_left((king, friends, opponents) in position()) {
        let mut board = build(king, &friends, &opponents);
        let route = board.best_route(king.0 as usize, king.1 as usize).unwrap();
        prop_assert_eq!(route.len() as u32, longest_run(king, &friends, &opponents));
        for &jump in &route {
            prop_assert_eq!(board.get(jump.over.row(), jump.over.col()), Some(checkers::Side::Opponent));
            prop_assert_eq!(board.jump(jump.to.row(), jump.to.col()), Ok(jump));
            prop_assert_eq!(board.king(), Some((jump.to.row(), jump.to.col())));
        }
        let end = board.clone();
        prop_assert!((0..81).all(|i| board.jump(i / 9, i % 9).is_err()) && board == end);
        prop_assert_eq!(board.pieces().count(), 1 + friends.len() + opponents.len() - route.len());
    }

    #[test]
    fn a_refused_checkers_call_changes_nothing(
        calls in prop::collection::vec(("[oxk-]", 0..10_usize, prop_oneof![0..4_usize, Just(usize::MAX)]), 0..60),
    ) {
        let (mut board, mut own) = (checkers::Board::new(), Vec::new());
        for (who, row, col) in calls {
            let before = board.clone();
            let result = match who.parse().unwrap() {
                '-' => board.remove_checker(row, col).map(|()| own.retain(|&at| at != (row, col))),
                who => board.add_checker(who, row, col).map(|()| own.extend((who == 'o').then_some((row, col)))),
            };
            prop_assert_eq!(result.is_err(), board == before);
            prop_assert_eq!(board.king(), own.first().copied());
        }
    }

    #[test]
    fn knight_boards_are_drawn_by_the_exercises_rules(columns in 1..35_u32, rows in 1..110_u32, at: (u32, u32)) {
        let at = (at.0 % columns + 1, at.1 % rows + 1);
        let mut chess = knight::Board::new(columns, rows).unwrap();
        chess.place(at.0, at.1).unwrap();
        prop_assert_eq!(chess.to_string(), knight_picture(columns, rows, at));
    }

    #[test]
    fn the_knight_makes_exactly_the_moves_it_offers(tries in prop::collection::vec((0..7_u32, 0..6_u32), 0..80)) {
        let mut chess = knight::Board::new(5, 4).unwrap();
        chess.place(2, 3).unwrap();
        for (x, y) in tries {
            let before = chess.clone();
            let offered = before.moves().unwrap().iter().find(|offer| (offer.0, offer.1) == (x, y));
            prop_assert_eq!(chess.move_to(x, y).is_ok(), offered.is_some());
            match offered {
                Some((_, _, onward)) => prop_assert_eq!(chess.moves().unwrap().len(), onward as usize),
                None => prop_assert_eq!(&chess, &before),
            }
        }
    }
}
