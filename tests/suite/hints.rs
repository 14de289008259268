//! `hint` and `tour rest`, against an exhaustive search and a verifier of their own.

use crate::support::*;

type Square = (u32, u32);

fn free_leaps((columns, rows): Square, game: &[Square]) -> Vec<Square> {
    let at = game[game.len() - 1];
    let squares = (1..=columns).flat_map(|x| (1..=rows).map(move |y| (x, y)));
    let leaps = squares.filter(|to| to.0.abs_diff(at.0) * to.1.abs_diff(at.1) == 2);
    leaps.filter(|to| !game.contains(to)).collect()
}

fn can_finish(size: Square, game: &[Square]) -> bool {
    fn search(leaps: &[u32], at: usize, left: u32) -> bool {
        let mut onward = (0..leaps.len()).filter(|to| (leaps[at] & left) >> to & 1 == 1);
        left == 0 || onward.any(|to| search(leaps, to, left ^ (1 << to)))
    }
    let index = |(x, y): Square| ((y - 1) * size.0 + x - 1) as usize;
    let bits = |squares: &[Square]| squares.iter().map(|&at| 1 << index(at)).sum::<u32>();
    let squares = (1..=size.1).flat_map(|y| (1..=size.0).map(move |x| (x, y)));
    let leaps: Vec<_> = squares.map(|at| bits(&free_leaps(size, &[at]))).collect();
    search(
        &leaps,
        index(game[game.len() - 1]),
        (1 << leaps.len()) - 1 - bits(game),
    )
}

/// Played to its end or to `most` squares. Some players are careless, and some mostly careful.
fn random_game(size: Square, most: usize, rng: &mut fastrand::Rng) -> Vec<Square> {
    let mut game = vec![(rng.u32(1..=size.0), rng.u32(1..=size.1))];
    let care = rng.u8(..10);
    while game.len() < most {
        let mut choices = free_leaps(size, &game);
        rng.shuffle(&mut choices);
        if rng.u8(..10) < care {
            choices.sort_by_key(|&to| free_leaps(size, &[&game[..], &[to]].concat()).len());
        }
        let Some(&next) = choices.first() else { break };
        game.push(next);
    }
    game
}

/// Asks after every move, proves each hopeful answer by `tour rest`, and checks that the others
/// name the same square. Returns how many squares were played before the game was lost.
fn safe_length(size: Square, game: &[Square]) -> usize {
    let mut script = format!("dims {} {}\n", size.0, size.1);
    for (index, (x, y)) in game.iter().enumerate() {
        let command = if index == 0 { "knight" } else { "move" };
        script += &format!("quiet {command} {x} {y}; hint; tour rest; echo ==\n");
    }
    let out = gridsh(&[], script).ok();
    let answers: Vec<_> = out.split_terminator("==\n").collect();
    let safe = answers
        .iter()
        .take_while(|answer| !answer.contains("cannot"))
        .count();
    for (played, answer) in (1..).zip(&answers[..safe]) {
        let tour = read_tour(size, answer);
        assert!(tour.starts_with(&game[..played]), "{answer}");
        let first_line = match tour.get(played) {
            Some((x, y)) => format!("This tour can be finished. Try: move {x} {y}\n"),
            None => "What a great tour! Congratulations!\n".to_owned(),
        };
        assert!(answer.starts_with(&first_line), "{answer}");
    }
    for answer in &answers[safe..] {
        let start = format!(
            "This tour cannot be finished.\nIt went wrong at square {} (",
            safe + 1
        );
        assert!(
            answer.starts_with(&start) && !answer.contains("earlier"),
            "{game:?}\n{answer}"
        );
        assert_has(answer, "\nNo solution exists!\n");
    }
    safe
}

fn read_tour((columns, rows): Square, drawing: &str) -> Vec<Square> {
    let mut tour = vec![(0, 0); (columns * rows) as usize];
    for (row, y) in drawing
        .lines()
        .filter_map(|line| line.split('|').nth(1))
        .zip((1..=rows).rev())
    {
        for (step, x) in row.split_whitespace().zip(1..) {
            tour[step.parse::<usize>().unwrap() - 1] = (x, y);
        }
    }
    let is_leap =
        |pair: &[Square]| pair[0].0.abs_diff(pair[1].0) * pair[0].1.abs_diff(pair[1].1) == 2;
    assert!(
        !tour.contains(&(0, 0)) && tour.windows(2).all(is_leap),
        "{drawing}"
    );
    tour
}

#[test]
fn hint_agrees_with_exhaustive_search_on_small_boards() {
    let mut rng = fastrand::Rng::with_seed(1);
    let small = (1..=5).flat_map(|columns| (1..=5).map(move |rows| (columns, rows)));
    for size in small.chain([(3, 7), (8, 3), (4, 6)]) {
        for _ in 0..if size.0 * size.1 < 12 {
            2
        } else {
            sweep(3, 20)
        } {
            let game = random_game(size, 99, &mut rng);
            let safe = safe_length(size, &game);
            assert!(
                safe == game.len() || !can_finish(size, &game[..=safe]),
                "{size:?} {game:?}"
            );
        }
    }
}

#[test]
fn hint_decides_every_position_of_many_games_on_a_chessboard() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..sweep(20, 200) {
        assert!(safe_length((8, 8), &random_game((8, 8), 64, &mut rng)) > 1);
    }
}

#[test]
fn hint_decides_games_on_large_and_narrow_boards() {
    let mut rng = fastrand::Rng::with_seed(3);
    for size in [(50, 50), (20, 24), (3, 40), (40, 5)] {
        safe_length(size, &random_game(size, 8, &mut rng));
    }
}

#[test]
fn hint_gives_a_simple_cause_counts_the_squares_left_and_admits_defeat() {
    let after = |game: &str| shell(&format!("{}; hint", game.replace("; ", "; quiet "))).ok();
    assert_has(
        &after("dims 8 8; knight b3; move d4; move c2; move e1"),
        "column 1, row 1 is cut off",
    );
    assert_has(
        &after("dims 8 8; knight b3; move d4; move f5; move g3; move e4"),
        "must each come last",
    );
    assert_has(&after("dims 7 7; knight 1 2"), "No tour starts there");
    assert!(after("dims 4294967295 4294967295; knight 9 9").starts_with("gridsh cannot tell"));
    shell("quiet knight a1; quiet move b3; expect 62 hint").ok();
}
