//! Tours, checked by a verifier and by exhaustive search that share no code with the builder.

use gridsh::knight::TourKind::{self, Closed, Open};
use gridsh::knight::{Board, Error};
use proptest::prelude::*;

use crate::support::*;

type Square = (u32, u32);

fn is_leap(a: Square, b: Square) -> bool {
    a.0.abs_diff(b.0) * a.1.abs_diff(b.1) == 2
}

fn squares(columns: u32, rows: u32) -> impl Iterator<Item = Square> {
    (1..=columns).flat_map(move |x| (1..=rows).map(move |y| (x, y)))
}

/// Returns whether there is a tour, having verified it if so.
fn has_verified_tour(columns: u32, rows: u32, start: Square, kind: TourKind) -> bool {
    let request = || format!("{columns}×{rows} from {start:?}, {kind:?}");
    let tour = match Board::new(columns, rows)
        .unwrap()
        .tour(start.0, start.1, kind)
    {
        Err(Error::NoTour(_)) => return false,
        other => other.unwrap(),
    };
    let mut route = vec![None; (columns * rows) as usize];
    for (x, y) in squares(columns, rows) {
        route[tour.step(x, y).unwrap() as usize - 1] = Some((x, y));
    }
    let mut route: Vec<_> = route
        .into_iter()
        .collect::<Option<_>>()
        .unwrap_or_else(|| panic!("{}", request()));
    assert_eq!(route[0], start, "{}", request());
    assert!(tour.squares().eq(route.iter().copied()), "{}", request());
    route.extend((kind == Closed).then_some(start));
    assert!(
        route.windows(2).all(|pair| is_leap(pair[0], pair[1])),
        "{}",
        request()
    );
    true
}

/// The rule for boards too large to have exceptions.
fn should_exist(columns: u32, rows: u32, (x, y): Square, kind: TourKind) -> Option<bool> {
    let (short, long) = (columns.min(rows), columns.max(rows));
    let is_odd = columns * rows % 2 == 1;
    match short {
        1 | 2 => Some(long == 1 && kind == Open),
        3 | 4 if long < 9 => None,
        4 => Some(kind == Open && matches!(if rows == 4 { y } else { x }, 1 | 4)),
        _ => Some(!is_odd || (kind == Open && (x + y) % 2 == 0)),
    }
}

fn check(columns: u32, rows: u32, start: Square) {
    for kind in [Open, Closed] {
        let exists = has_verified_tour(columns, rows, start, kind);
        if let Some(expected) = should_exist(columns, rows, start, kind) {
            assert_eq!(
                exists, expected,
                "{columns}×{rows} from {start:?}, {kind:?}"
            );
        }
    }
}

/// `TOUR_SIDE=30 cargo test --release every_start` goes further.
#[test]
fn every_start_of_every_small_board() {
    let side = std::env::var("TOUR_SIDE").map_or(sweep(10, 14), |side| side.parse().unwrap());
    for (columns, rows) in squares(side, side) {
        squares(columns, rows).for_each(|start| check(columns, rows, start));
    }
}

#[test]
fn long_narrow_boards_both_ways_up() {
    for short in 3..=5 {
        for long in 15..=sweep(16, 26) {
            for (along, across) in squares(long, short) {
                check(long, short, (along, across));
                check(short, long, (across, along));
            }
        }
        for (long, along) in [(200, 1), (1001, 499), (20_002, 20_002)] {
            check(long, short, (along, 1));
            check(short, long, (1, along));
        }
    }
}

#[test]
fn the_requests_that_stall_a_plain_search() {
    for (columns, rows, start) in [
        (5, 5, (1, 3)),
        (6, 6, (1, 1)),
        (6, 6, (3, 3)),
        (8, 8, (5, 2)),
    ] {
        assert!(has_verified_tour(columns, rows, start, Open));
    }
    for (columns, rows) in [(3, 20), (5, 200), (41, 41), (74, 74)] {
        assert!(has_verified_tour(columns, rows, (1, 1), Open));
    }
    assert!(!has_verified_tour(7, 7, (1, 2), Open));
    assert!(!has_verified_tour(4, 20, (2, 2), Open));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn large_boards(columns in 5..220_u32, rows in 5..220_u32, at: Square) {
        check(columns, rows, (at.0 % columns + 1, at.1 % rows + 1));
    }
}

/// Whether some path from `at` covers all of `left`, and ends on one of `ends`.
fn search(leaps: &[u32], at: usize, left: u32, ends: u32) -> bool {
    if left == 0 {
        return ends >> at & 1 == 1;
    }
    let mut onward = leaps[at] & left;
    while onward != 0 {
        let to = onward.trailing_zeros() as usize;
        if search(leaps, to, left ^ (1 << to), ends) {
            return true;
        }
        onward ^= 1 << to;
    }
    false
}

#[test]
fn the_rule_agrees_with_exhaustive_search_on_small_boards() {
    for (columns, rows) in squares(9, 9).filter(|(columns, rows)| columns * rows <= 27) {
        let all: Vec<_> = squares(columns, rows).collect();
        let bits = |from| {
            (0..all.len())
                .filter(|&i| is_leap(from, all[i]))
                .map(|i| 1 << i)
                .sum()
        };
        let leaps: Vec<u32> = all.iter().copied().map(bits).collect();
        for (index, &start) in all.iter().enumerate() {
            let rest = ((1 << all.len()) - 1) & !(1 << index);
            for (kind, ends) in [(Open, u32::MAX), (Closed, leaps[index])] {
                let (ruled, found) = (
                    has_verified_tour(columns, rows, start, kind),
                    search(&leaps, index, rest, ends),
                );
                assert_eq!(ruled, found, "{columns}×{rows} from {start:?}, {kind:?}");
            }
        }
    }
}

#[test]
fn the_drawing_shows_the_steps_even_in_rows_longer_than_its_buffer() {
    let tour = Board::new(12_000, 3).unwrap().tour(7, 2, Open).unwrap();
    for (line, y) in tour.to_string().lines().skip(1).zip([3, 2, 1]) {
        let cells: String = (1..=12_000)
            .map(|x| format!(" {:>5}", tour.step(x, y).unwrap()))
            .collect();
        assert!(line == format!("{y}|{cells} |"));
    }
}

#[test]
fn no_tour_is_an_answer_with_a_reason_and_another_start() {
    let corner = "An open tour does start from column 1, row 1: tour 1 1\n";
    for (request, reason, advice) in [
        ("7 7; tour 1 2", "25 dark squares and 24 light", corner),
        (
            "5 5; tour 3 3 closed",
            "13 dark and 12 light",
            "column 3, row 3: tour 3 3\n",
        ),
        ("4 20; tour 2 2", "two outer columns", corner),
        ("20 4; tour 2 2 closed", "two outer rows", corner),
        (
            "8 3; tour 3 2",
            "every path from that square has been tried",
            corner,
        ),
        (
            "3 3; tour 1 1",
            "ever reaches column 2, row 2",
            "No square of a 3×3 board starts a tour.\n",
        ),
        (
            "2 9; tour 1 5",
            "ever reaches column 1, row 4",
            "No square of a 2×9 board starts a tour.\n",
        ),
        (
            "5 1; tour 1 1",
            "no move at all",
            "No square of a 5×1 board starts a tour.\n",
        ),
    ] {
        let out = shell(&format!("dims {request}")).ok();
        assert!(
            out.starts_with("No solution exists!\n") && out.ends_with(advice),
            "{out}"
        );
        assert_has(&out, reason);
    }
}

#[test]
fn a_tour_starts_where_the_knight_did_and_leaves_the_board_alone() {
    let game = "quiet knight 5 2; quiet move 7 1";
    let expected = shell("tour 5 2").ok() + &shell(&format!("{game}; print")).ok();
    let ran = shell(&format!("{game}; tour; print"));
    assert_eq!((ran.status, ran.out), (0, expected));
    assert_has(&ran.errors, "ignored the moves");
}

#[test]
fn a_tour_over_the_limit_is_refused() {
    assert_has(
        &shell("dims 10001 10000; tour 1 1").failed(),
        "at most 100,000,000 squares",
    );
}

#[test]
fn a_game_shows_onward_counts_and_its_end() {
    let expected = " ---------\n3| _ _ 1 |\n2| X _ _ |\n1| _ _ * |\n ---------\n   1 2 3\n";
    assert_eq!(shell("dims 3 3; quiet knight 3 1; move 1 2").ok(), expected);

    let dead_end = shell("dims 3 2; quiet knight 1 1; move 3 2").ok();
    assert!(
        dead_end.ends_with("   1 2 3\nNo more possible moves!\nYour knight visited 2 squares!\n")
    );

    let moves = [
        "32", "13", "21", "42", "23", "31", "12", "33", "41", "22", "43",
    ];
    let moves = moves
        .map(|to| format!("move {} {}", &to[..1], &to[1..]))
        .join(";");
    let game = shell(&format!("dims 4 3; knight 1 1; {moves}")).ok();
    assert!(game.ends_with("    1  2  3  4\nWhat a great tour! Congratulations!\n"));
}
