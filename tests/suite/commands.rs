//! What each command prints, how it may be spelled, and how it is refused.

use crate::support::*;

const NEW_SESSION: &str = "knight    8×8 board, no knight\n\
                           boxes     height 21, width 39, size 8, edge 4\n\
                           checkers  0 o, 0 x, no king\n";

#[test]
fn the_first_session_is_exact() {
    let expected = read("tests/cases/shell/design-card.out");
    assert_eq!(
        gridsh(&["tests/cases/shell/design-card.gsh"], "").ok(),
        expected
    );
    assert_eq!(
        gridsh(&[], read("tests/cases/shell/design-card.gsh")).ok(),
        expected
    );
}

#[test]
fn status_describes_each_board() {
    assert_eq!(shell("status").ok(), NEW_SESSION);
    assert_eq!(
        shell("dims 6 5; quiet knight 4 2; height 1; width 2; size 3; edge 5; add x 0 1; add o 2 7; status").ok(),
        "knight    6×5 board, knight at column 4, row 2, 1 square visited\n\
         boxes     height 1, width 2, size 3, edge 5\n\
         checkers  1 o, 1 x, king at row 2, column 7\n"
    );
}

#[test]
fn every_spelling_means_the_same() {
    for (plain, others) in [
        (
            "dims 6 5",
            &[
                "DIMS 6x5",
                "dims 6 X 5",
                "dims 6×5",
                "dims (6, 5)",
                "dims(6,5)",
            ][..],
        ),
        (
            "knight 4 2",
            &[
                "knight 4,2",
                "knight 4, 2",
                "knight ( 4 , 2 )",
                "chess.place(4, 2)?;",
                "knight +4 '2'",
            ],
        ),
        (
            "add o 3 2",
            &[
                "Add O 3,2",
                "add_checker o (3, 2)",
                "board.addChecker('o', 3, 2);",
                "addChecker (‘o’,3,2)",
            ],
        ),
        (
            "add x 3 2; jumps 3 2",
            &[
                "add x 3 2;numJumps(3,2)",
                "add x 3 2; board.num_jumps(3, 2)?",
            ],
        ),
        (
            "print",
            &[
                "print()",
                "PRINT Checkers",
                "quiet print boxes; board.print();",
            ],
        ),
        (
            "dims 2 2; add o 1 1; reset checkers",
            &["dims 2 2; add o 1 1; board.reset()"],
        ),
        (
            "batch examples/sample.in",
            &["batch(\"examples/sample.in\")"],
        ),
    ] {
        let expected = shell(&format!("{plain}; status")).ok();
        for other in others {
            assert_eq!(shell(&format!("{other}; status")).ok(), expected, "{other}");
        }
    }
}

#[test]
fn echo_keeps_text_as_text() {
    let out = shell("echo (4, 2) 6x5 the king's  'a;  b' \"#1\" a#b {x} # gone\necho").ok();
    assert_eq!(out, "(4, 2) 6x5 the king's a;  b #1 a#b {x}\n\n");
}

#[test]
fn bare_print_draws_the_board_last_used() {
    for (commands, board) in [
        ("dims 2 2", "knight"),
        ("dims 2 2; size 3", "boxes"),
        ("size 3; quiet print knight", "knight"),
        ("add o 1 1; size 3; quiet jumps", "checkers"),
        ("dims 2 2; add o 1 1; undo; undo", "knight"),
        ("size 3; reset knight", "knight"),
        ("size 3; reset", "checkers"),
        (
            "size 3; quiet batch examples/sample.in; quiet status",
            "boxes",
        ),
    ] {
        let drawn = |which| shell(&format!("{commands}; print {which}")).ok();
        assert_eq!(drawn(""), drawn(board), "{commands}");
    }
}

#[test]
fn an_error_gives_its_place_its_cause_and_a_caret() {
    let ran = Folder::new()
        .with("demo.gsh", "dims 6 5\nknight 8 2\necho unreached\n")
        .gridsh(&["demo.gsh"]);
    assert_eq!(ran.out, "");
    assert_eq!(
        ran.failed(),
        "demo.gsh:2: Invalid position! X runs from 1 to 6 on this board.\n  knight 8 2\n         ^\n"
    );
}

#[test]
fn each_refusal_names_its_cause_and_points_at_it() {
    for (line, culprit, cause) in [
        (
            "jmups",
            "jmups",
            "Unknown command `jmups`. Did you mean `jumps`?",
        ),
        ("checkers a.in", "a.in", "`batch FILE` answers"),
        ("help ad", "ad", "Did you mean `add`?"),
        (
            "add 3 3",
            "3",
            "Wrong number of arguments. Usage: add o|x ROW COL",
        ),
        ("jumps 1 2 9", "9", "Usage: jumps [ROW COL]"),
        (
            "dims 6",
            "",
            "Invalid dimensions! Wrong number of arguments. Usage: dims X Y",
        ),
        (
            "dims 2.5 3",
            "2.5",
            "Invalid dimensions! `2.5` is not a whole number.",
        ),
        (
            "dims 3x0",
            "0",
            "Invalid dimensions! X and Y must each be at least 1.",
        ),
        ("dims 4294967296 1", "4294967296", "at most 4,294,967,295"),
        (
            "knight (1,-9)",
            "-9",
            "Invalid position! Y runs from 1 to 8",
        ),
        (
            "knight 4294967297 1",
            "4294967297",
            "Invalid position! X runs from 1 to 8",
        ),
        ("move 2 3", "move", "Invalid move! There is no knight"),
        (
            "knight 1 1; move 2 2",
            "2 2",
            "Invalid move! From column 1, row 1",
        ),
        (
            "knight 1 1; move 0 3",
            "0 3",
            "Invalid move! X runs from 1 to 8",
        ),
        (
            "knight 1 1; move 2 3; move 1,1",
            "1,1",
            "Invalid move! The knight has already visited",
        ),
        ("tour", "tour", "A tour needs a start"),
        ("tour closde", "closde", "Expected `closed`, not `closde`."),
        (
            "size derp!",
            "derp!",
            "Error: please type in an integer. `derp!`",
        ),
        (
            "boxes 1 2 -3 4",
            "-3",
            "Error: please type in a positive integer. The size",
        ),
        ("add x 1 1 2", "", "Usage: add o|x ROW COL"),
        ("add x 1 1 o 1 1", "1 1", "already a piece"),
        (
            "add o 3 3; jump 5 5",
            "5 5",
            "nothing to jump at row 4, column 4",
        ),
        ("jump", "jump", "There is no king"),
        (
            "move 2 3",
            "move",
            "The checkers king moves with `jump ROW COL`",
        ),
        ("random 10", "10", "from 0 to 9"),
        ("random --seed -1", "-1", "cannot be negative"),
        ("knight j1", "j1", "X runs from 1 to 8"),
        ("hint", "hint", "There is no knight"),
        ("add k 1 1", "k", "Expected `o` or `x`, not `k`."),
        ("add o 1 8", "8", "columns run from 0 to 7"),
        (
            "add o 1 2; add x (1, 2)",
            "1, 2",
            "already a piece at row 1, column 2",
        ),
        ("remove 1 2", "1 2", "no piece at row 1, column 2"),
        ("add x 1 2; jumps", "jumps", "There is no king"),
        (
            "case examples/sample.in 3",
            "3",
            "examples/sample.in has 2 cases",
        ),
        ("undo", "undo", "nothing to undo"),
        ("size 2; undo; size 3; redo", "redo", "nothing to redo"),
        ("echo ♞♞ 'a b", "'a b", "close its quote"),
    ] {
        let errors = shell(line).failed();
        let [message, shown, carets, ..] = errors.lines().collect::<Vec<_>>()[..] else {
            panic!("{errors}")
        };
        assert_has(message, cause);
        let pointed_at: String = shown
            .chars()
            .zip(carets.chars())
            .filter(|pair| pair.1 == '^')
            .map(|pair| pair.0)
            .collect();
        assert_eq!(pointed_at, culprit, "{errors}");
    }
}

#[test]
fn undo_goes_a_thousand_deep() {
    let script = "size 1\n".repeat(1000) + &"undo\n".repeat(1000) + "status";
    assert_eq!(gridsh(&[], script).ok(), NEW_SESSION);
}

#[test]
fn case_sets_the_board_and_batch_leaves_it() {
    let out = shell("case examples/sample.in 2; jumps; case examples/sample.in; batch examples/sample.in; jumps").ok();
    assert_eq!(
        out,
        [3, 1, 3, 1]
            .map(|n| format!("the number of jumps is {n}\n"))
            .concat()
    );
}

#[test]
fn history_lists_the_lines_so_far() {
    assert_eq!(
        gridsh(&[], "size 3\n\nedge 2\nhistory\n").ok(),
        "    1  size 3\n    2  edge 2\n    3  history\n"
    );
}

#[test]
fn help_fits_one_screen_and_explains_the_method() {
    let help = shell("help").ok();
    assert!(
        help.lines().count() <= 22 && help.lines().all(|line| line.len() < 80),
        "{help}"
    );
    for name in ["trace", "use", "check"] {
        assert_has(&help, &format!("\n  {name} "));
    }
    let add = shell("help addChecker").ok();
    for part in [
        "add o|x ROW COL\n",
        "Example: add o 3 3",
        "board.add_checker(",
        "addChecker(char",
        "Pre:",
        "Post:",
    ] {
        assert_has(&add, part);
    }
}

#[test]
fn a_call_acts_only_on_the_board_that_it_names() {
    let after = |call: &str| {
        let commands = format!("add o 3 3; size 2; quiet knight 1 1; {call}; status");
        gridsh(&["--keep-going", "-c", &commands], "")
    };
    for (call, plain) in [
        ("Knight.reset()", "reset knight"),
        ("CHESS.print()", "print knight"),
        ("Window.reset()", "reset boxes"),
        ("knight.place(2, 2)", "knight 2 2"),
        ("checkers.reset()", "reset checkers"),
        ("board.remove(3, 3)", "remove 3 3"),
    ] {
        assert_eq!(after(call).ok(), after(plain).ok(), "{call}");
    }
    for (call, cause) in [
        ("knigth.reset()", "no object called `knigth`"),
        ("sandbox.remove(3, 3)", "no object called `sandbox`"),
        ("knigth.place(2, 2)", "Type `knight.place(2, 2)`."),
        ("board.place(2, 2)", "Type `knight.place(2, 2)`."),
        ("chess.remove(3, 3)", "Type `checkers.remove(3, 3)`."),
        ("quiet chess.jumps()", "for the checkers board"),
        ("knight.reset(boxes)", "for the boxes board"),
        ("chess.reset(checkers)", "for the checkers board"),
        ("knight.undo()", "Type `undo`."),
    ] {
        let ran = after(call);
        assert_eq!(ran.out, after("").out, "{call}");
        assert_has(&ran.failed(), cause);
    }
}

#[test]
fn help_gives_the_conditions_from_each_methods_documentation() {
    for name in
        "Board jump dims knight moves move tour boxes size add remove jumps print reset".split(' ')
    {
        let help = shell(&format!("help {name}")).ok();
        assert!(
            help.contains("\nPre: ") && help.contains("\nPost: ") && !help.contains("///"),
            "{help}"
        );
    }
    assert_has(
        &shell("help dims").ok(),
        "columns and rows are each from 1 to 4,294,967,295.\n",
    );
}

#[test]
fn two_slashes_after_a_command_start_a_comment() {
    let script = "add o 3 3 x 4 4 // one jump\nBoard b = board // a copy\njumps\necho a // b";
    assert_eq!(shell(script).ok(), "the number of jumps is 1\na // b\n");
}
