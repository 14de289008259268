//! The letters with which a learner's class is called.

use crate::drafts::*;
use crate::support::*;

#[test]
fn the_letters_are_those_that_main_passes_and_a_guess_is_called_one() {
    if !has_compiler("c++") {
        return;
    }
    let keeps_the_piece = [
        "board[row][col] = board[row + dr][col + dc] =",
        "board[row][col] =",
    ];
    let red_and_green = ["'o'", "'R'", "'x'", "'G'"];
    let numbers = ["'o'", "1", "'x'", "-1", "'.'", "0"];
    let with_arguments = ["int main()", "int main(int, const char *[])"];
    let no_main = [
        "b.addChecker('R', r, c);",
        "",
        "b.addChecker('G', r, c);",
        "",
    ];
    let wrong_square = ["b.addChecker('G', r, c);", "b.addChecker('G', 0, c);"];
    let king_last = [
        "b.addChecker('R', r, c);",
        "",
        "int most =",
        "b.addChecker('R', row, col); int most =",
    ];
    for (edits, letters, is_guess) in sampled([
        (
            [&red_and_green[..], &wrong_square].concat(),
            "'R' and 'G'",
            false,
        ),
        (
            [&red_and_green[..], &king_last].concat(),
            "'R' and 'G'",
            false,
        ),
        (keeps_the_piece.to_vec(), "'o' and 'x'", false),
        (vec!["best = 0", "best = 1"], "'o' and 'x'", false),
        (
            [&red_and_green[..], &["1 + num", "num"]].concat(),
            "'R' and 'G'",
            false,
        ),
        ([&numbers[..], &with_arguments].concat(), "1 and -1", false),
        ([&red_and_green[..], &no_main].concat(), "'R' and 'G'", true),
        (
            [&red_and_green[..], &no_main, &keeps_the_piece].concat(),
            "'R' and 'G'",
            true,
        ),
    ]) {
        let folder = Folder::new().with("mine.cpp", draft("draft.cpp", &edits));
        let said = folder.gridsh(&["--use", "mine.cpp", "-c", ""]).errors;
        assert_has(&said, &format!("with {letters}\n"));
        assert_eq!(said.contains("a guess"), is_guess, "{said}");
    }
}

#[test]
fn a_wrong_letter_in_main_is_not_blamed_on_a_right_class() {
    if !has_compiler("c++") {
        return;
    }
    let edits = [
        "b.addChecker('x'",
        "b.addChecker('0'",
        "'o'",
        "'w'",
        "'x'",
        "'O'",
    ];
    let folder = Folder::new().with("mine.cpp", draft("draft.cpp", &edits));
    let report = folder.check("checkers mine.cpp --class", &[]).out;
    assert_has(&report, "with 'w' and 'O'\n");
    assert_has(&report, "ok    reset\nok    numJumps\n");
    assert_says(
        &report,
        "Your main calls addChecker('0', 4, 4) in place of addChecker('O', 4, 4).",
    );
    assert_says(&report, "Next, work on main.");
}

#[test]
fn lifting_the_king_does_not_make_an_empty_square_a_side() {
    if !has_compiler("c++") {
        return;
    }
    for lifting in [
        ["int most =", "b.addChecker('.', row, col); int most ="],
        [
            "for (int i = 0; i < n;",
            "b.addChecker('.', row, col); for (int i = 0; i < n;",
        ],
    ] {
        let edits = [
            &["'o'", "'w'", "'x'", "'b'", "1 + num", "num"],
            &lifting[..],
        ]
        .concat();
        let folder = Folder::new().with("mine.cpp", draft("draft.cpp", &edits));
        let said = folder.gridsh(&["--use", "mine.cpp", "-c", ""]).errors;
        assert_has(&said, "with 'w' and 'b'\n");
    }
}
