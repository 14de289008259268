//! A right solution to the checkers exercise, in Rust.

type Square = (i32, i32);

fn num_jumps((row, col): Square, own: &[Square], opponents: &[Square]) -> u32 {
    let mut best = 0;
    for (up, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter() {
        let (over, to) = ((row + up, col + right), (row + 2 * up, col + 2 * right));
        let is_on_board = (0..8).contains(&to.0) && (0..8).contains(&to.1);
        let is_empty = !own.contains(&to) && !opponents.contains(&to);
        if is_on_board && is_empty && opponents.contains(&over) {
            let mut rest = opponents.to_vec();
            rest.retain(|&square| square != over);
            best = best.max(1 + num_jumps(to, own, &rest));
        }
    }
    best
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut number = || words.next().unwrap().parse::<i32>().unwrap();
    for _ in 0..number() {
        let (own, opponents) = (number(), number());
        let king = (number(), number());
        let own: Vec<_> = (1..own).map(|_| (number(), number())).collect();
        let opponents: Vec<_> = (0..opponents).map(|_| (number(), number())).collect();
        let jumps = num_jumps(king, &own, &opponents);
        println!("the number of jumps is {jumps}");
    }
}
