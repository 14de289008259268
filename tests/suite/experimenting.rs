//! What a newcomer types, and quick ways to make a position.

use gridsh::checkers::{Board, Side};

use crate::support::*;

#[test]
fn each_short_form_means_the_same_as_the_long() {
    for (short, long) in [
        ("add x 4 4 6 6", "add x 4 4; add x 6 6"),
        (
            "add o 3,3 X (4, 4) 6,6 o 1 1",
            "add o 3 3; add x 4 4; add x 6 6; add o 1 1",
        ),
        ("add o 1 1; add x 2 2 3 3; undo", "add o 1 1"),
        ("add o 3 3 1 1 x 4 4; jump 5 5", "add o 5 5 1 1"),
        (
            "knight e4; move F6; tour a1 closed",
            "knight 5 4; move 6 6; tour 1 1 closed",
        ),
        ("knight", "print knight"),
        ("size 3; checkers", "size 3; print checkers"),
        (
            "Board b; b.addChecker('x', 2, 2); // add o 5 5",
            "Board b; add x 2 2",
        ),
        ("Board b = Board();\n  // it's empty", "Board b"),
        ("clear", ""),
        ("add --help", "help add"),
        (
            "quiet --help; expect --help; source --help",
            "help quiet; help expect; help source",
        ),
        ("echo --help // a", "echo '--help // a'"),
        ("random --seed 5 3", "random 3 --seed 5"),
    ] {
        let run = |commands| gridsh(&["-c", commands, "-c", "print; status"], "").ok();
        assert_eq!(run(short), run(long), "{short}");
    }
}

#[test]
fn several_pieces_are_added_all_or_none() {
    let ran = gridsh(&["--keep-going", "-c", "add o 3 3 x 4 4 8 8; status"], "");
    assert_has(&ran.out, "0 o, 0 x");
}

#[test]
fn a_bare_jump_lists_the_landings_and_a_short_trace_only_the_jumps() {
    let position = "add o 3 3 x 4 4 2 2";
    assert_eq!(
        shell(&format!("{position}; jump")).ok(),
        "jump 5 5 captures (4, 4)\njump 1 1 captures (2, 2)\n`jumps` counts the longest run.\n"
    );
    let full = shell(&format!("{position}; trace")).ok();
    let expected: String = full
        .split_inclusive('\n')
        .filter(|line| !line.contains(": ") || line.contains("capture"))
        .collect();
    for trace in ["trace short", "trace 3 3 short"] {
        assert_eq!(shell(&format!("{position}; {trace}")).ok(), expected);
    }
}

#[test]
fn a_random_position_has_the_answer_asked_for_and_pieces_to_spare() {
    for wanted in (0..=9).map(Some).chain([None]) {
        let number = wanted.map(|n: u32| n.to_string()).unwrap_or_default();
        let script: String = (0..30)
            .map(|seed| format!("random {number} --seed {seed}; print; echo =\n"))
            .collect();
        let out = gridsh(&[], &script).ok();
        assert_eq!(out, gridsh(&[], &script).ok());
        assert!(
            out.split('=')
                .collect::<std::collections::HashSet<_>>()
                .len()
                > 10
        );
        for drawing in out.split_terminator("=\n") {
            let board: Board = drawing.parse().unwrap();
            let (row, col) = board.king().unwrap();
            let jumps = board.num_jumps(row, col).unwrap();
            let choices = (0..64).filter(|i| board.clone().jump(i / 8, i % 8).is_ok());
            assert!(wanted.map_or(choices.count() > 1, |wanted| wanted == jumps));
            let opponents = board.pieces().filter(|(side, _)| *side == Side::Opponent);
            assert!((jumps as usize + 1..=12).contains(&opponents.count()));
            assert!(
                board
                    .pieces()
                    .all(|(_, at)| at.row() % 7 != 0 && at.col() % 7 != 0)
            );
        }
    }
}

#[test]
fn advice_goes_by_meaning_and_never_leads_far_to_quit_or_reset() {
    let advice = |word: &str| shell(word).failed().lines().next().unwrap().to_owned();
    for (word, part) in [
        ("next", "`step`"),
        ("back", "`undo`"),
        ("solve", "`path`"),
        ("dims 5 5; solve", "`tour`"),
        ("show", "`print`"),
        ("board", "`board.print()`"),
        ("assert", "`expect`"),
        ("ls", "your system's shell"),
        ("numJump", "`jumps`?"),
        ("exot", "`quit`"),
        ("rset", "`reset`"),
        ("e4", "A square needs a command"),
    ] {
        assert_has(&advice(word), part);
    }
    for word in [
        "text", "edit", "rest", "re", "res", "ex", "qu", "restart", "result", "q", "best",
    ] {
        let advice = advice(word);
        assert!(
            !["`quit`", "`exit`", "`reset`"]
                .iter()
                .any(|name| advice.contains(name)),
            "{advice}"
        );
    }
}

#[test]
fn help_gives_a_command_then_its_board_or_page() {
    let checkers = shell("help checkers").ok();
    assert!(
        checkers.starts_with("checkers\nDraws")
            && checkers.contains("\n  trace [ROW COL] [short] ")
    );
    assert_eq!(shell("help keys").ok(), read("src/manual/keys.md"));
}
