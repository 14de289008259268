//! `path`, `trace`, `step` and `expect`.

use crate::support::*;

const TRIPLE: &str = "case examples/sample.in 2";

#[test]
fn path_numbers_the_landings_and_stars_the_captures() {
    let expected = "\
(3, 3) -> (5, 5) -> (7, 3) -> (5, 1)
 -------------------
7| . . . 2 . . . . |
6| . . * . * . x . |
5| . 3 . . . 1 . . |
4| . . . . * . . . |
3| . . . O . . . . |
2| . . . . . . . . |
1| . . . . . . . . |
0| . . . . . . . . |
 -------------------
   0 1 2 3 4 5 6 7
";
    assert_eq!(shell(&format!("{TRIPLE}; path")).ok(), expected);
}

#[test]
fn the_first_longest_route_wins_and_a_square_shows_its_last_landing() {
    let circle = shell("case tests/cases/checkers/traps.in 11; path").ok();
    assert!(circle.starts_with("(2, 3) -> (4, 1) -> (6, 3) -> (4, 5) -> (2, 3)\n"));
    assert_has(&circle, "2| . . . 4 . . . . |");
    assert!(circle.ends_with(" 7\nThe king starts on (2, 3), under the 4.\n"));
    let knot = shell("case tests/cases/checkers/traps.in 13; path").ok();
    assert_has(&knot, "\nLanding 1 is on (2, 2), under the 5.\n");
}

#[test]
fn trace_gives_every_reason_and_the_backtracking() {
    let expected = "\
num_jumps(4, 2)
│ up-left: capture (5, 1) and land on (6, 0)
│  num_jumps(6, 0)
│  │ up-left: the board ends
│  │ up-right: no square to land on beyond (7, 1)
│  │ down-left: the board ends
│  │ down-right: nothing to jump on (5, 1)
│  └ returns 0
│ put (5, 1) back; that way makes 1 + 0 = 1
│ up-right: its own side is on (5, 3)
│ down-left: the landing square (2, 0) is taken
│ down-right: nothing to jump on (3, 3)
└ returns 1
";
    assert_eq!(
        shell("add o 4 2; add o 5 3; add x 5 1; add x 7 1; add x 3 1; add x 2 0; trace").ok(),
        expected
    );
}

#[test]
fn trace_has_one_line_for_each_call_and_fits_the_window() {
    for (position, calls) in [(TRIPLE, 5), ("case tests/cases/checkers/traps.in 13", 46)] {
        let trace = shell(&format!("{position}; trace")).ok();
        assert_eq!(trace.matches("num_jumps(").count(), calls);
        assert!(trace.lines().all(|line| line.chars().count() <= 80));
    }
}

fn last_step(steps: &str) -> String {
    let out = shell(&format!("{TRIPLE}; {steps}")).ok();
    out[out.rfind("Step ").unwrap()..].to_owned()
}

#[test]
fn step_shows_the_board_as_the_call_sees_it_and_the_stack() {
    let expected = "\
Step 6 of 10
The king is back on (7, 3), and (6, 2) is put back.
num_jumps(7, 3) has no jump left to try, and returns 1.
 -------------------
7| . . . O . . . . |
6| . . x . . . x . |
5| . . . . . . . . |
4| . . . . . . . . |
3| . . . . . . . . |
2| . . . . . . . . |
1| . . . . . . . . |
0| . . . . . . . . |
 -------------------
   0 1 2 3 4 5 6 7
Call stack, the running call last:
  num_jumps(3, 3)  best so far: 0
  num_jumps(5, 5)  best so far: 0
  num_jumps(7, 3)  best so far: 1
";
    assert_eq!(last_step(&"step;".repeat(6)), expected);
    assert_eq!(last_step(&("step;".repeat(7) + "step back")), expected);
}

#[test]
fn a_walk_restarts_at_its_end_with_a_square_or_after_a_change() {
    for steps in [
        "step;".repeat(11),
        "step; step; step 3 3".into(),
        "step; step; add x 0 0; step".into(),
    ] {
        assert!(last_step(&steps).starts_with("Step 1 of 10\n"), "{steps}");
    }
    assert!(last_step("step; dims 3 3; step").starts_with("Step 2 of 10\n"));
    assert_has(
        &shell(&format!("{TRIPLE}; step; step back")).failed(),
        "no step to go back to",
    );
}

#[test]
fn watching_leaves_the_board_alone() {
    let watched = shell(&format!(
        "{TRIPLE}; quiet path; quiet trace; quiet step; quiet step; print"
    ));
    assert_eq!(watched.ok(), shell(&format!("{TRIPLE}; print")).ok());
}

#[test]
fn expectations_are_silent_and_counted() {
    let commands = "add o 3 3; expect 0 jumps; expect 0 numJumps(3,3); quiet knight 1 1; expect 2 moves; expect error redo";
    assert_eq!(shell(commands).ok(), "4 expectations held\n");
    for refused in ["undo", "board.addChecker('o', 9, 9)", "board.numJumps(3)"] {
        let ran = shell(&format!("expect error {refused}"));
        assert_eq!(ran.ok(), "1 expectation held\n");
    }
}

#[test]
fn a_failed_expectation_says_why_and_changes_nothing() {
    for (expectation, cause) in [
        ("2 jumps", "Expected 2, but the answer is 0."),
        ("0 jumps 1 1", "no piece at row 1, column 1"),
        ("0 add x 4 4", "`add` has no answer to check"),
        ("error add x 4 4", "the command was accepted"),
        ("error undo", "the command was accepted"),
        ("error quit", "the command was accepted"),
        ("error quiet ad x 4 4", "Unknown command `ad`"),
        ("error b.addChecker('o', 9, 9)", "no object called `b`"),
        ("error quiet b.numJumps(3)", "no object called `b`"),
        ("error b = board", "no object called `b`"),
        ("error Board c = b", "no object called `b`"),
        ("error kinght.dims(0, 0)", "`kinght` is not a name"),
        ("error b.redo()", "`redo` is not a method"),
    ] {
        let commands = format!("add o 3 3; expect {expectation}; jumps; undo; expect error jumps");
        let ran = gridsh(&["--keep-going", "-c", &commands], "");
        assert_eq!(
            ran.out, "the number of jumps is 0\n1 expectation held, 1 failed\n",
            "{expectation}"
        );
        assert_has(&ran.failed(), cause);
    }
}
