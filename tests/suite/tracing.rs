//! `trace`, on the learner's own `numJumps`.

use crate::drafts::*;
use crate::support::*;

const FORK: &str = "add o 3 3 x 4 4 6 6 6 2 6 4";
const TEST: &str = "if (board[row + dr][col + dc] != 'x' || board[r][c] != '.') continue;";

/// What follows gridsh's own trace, for each of these positions.
fn traces(source: &str, positions: &[&str]) -> Vec<String> {
    let folder = Folder::new().with("mine.cpp", source);
    let commands = positions
        .iter()
        .map(|it| format!("quiet reset; quiet {it}; trace short; echo @"));
    let commands = Vec::from_iter(commands).join("; ");
    let ran = folder.gridsh(&["--use", "mine.cpp", "-c", &commands]);
    assert_eq!(
        (ran.status, folder.read("mine.cpp")),
        (0, source.to_owned()),
        "{ran:?}"
    );
    let yours = |part: &str| part[part.find("yours:").unwrap()..].to_owned();
    ran.out.split_terminator("@\n").map(yours).collect()
}

fn trace(edits: &[&str], position: &str) -> String {
    traces(&draft("draft.cpp", edits), &[position]).remove(0)
}

#[test]
fn the_innermost_wrong_call_is_marked_among_what_the_method_prints() {
    if !has_compiler("c++") {
        return;
    }
    let edits = [
        "if (run > best) best = run;",
        "best = run; if (r == 5) cout << \"run \" << run << endl;",
    ];
    let expected = "yours:
numJumps(3, 3)
│  numJumps(5, 5)
│  │  numJumps(7, 3)
│  │  │  numJumps(5, 1)
│  │  │  └ returns 0
│  │  │  run 1
│  │  └ returns 1
│  │  numJumps(7, 7)
│  │  └ returns 0
│  └ returns 1, but should return 2
│  run 2
└ returns 2
It first goes wrong in numJumps(5, 5). The calls that it made were right, so look at how it combines their results.
";
    assert_eq!(trace(&edits, FORK), expected);
}

#[test]
fn each_kind_of_wrong_call_is_told_apart() {
    if !has_compiler("c++") {
        return;
    }
    let circle = "add o 1 5 x 2 6 2 4 4 6 4 4 4 2 6 2";
    for (edits, position, words) in [
        (
            ["dr = -1; dr", "dr = 1; dr"],
            FORK,
            "numJumps(7, 3). It never tries the legal jump over (6, 2) to (5, 1).",
        ),
        (
            ["!= 'x' ||", "== '.' ||"],
            "add o 3 3 6 6 x 4 4",
            "numJumps(5, 5). It follows a jump to (7, 7), which is not legal.",
        ),
        (
            ["numJumps(r, c)", "numJumps(row, col)"],
            "add o 1 2 x 2 3 4 5",
            "numJumps(1, 2). It calls numJumps with the same square again",
        ),
        (
            ["board[row + dr][col + dc] = 'x';", ""],
            circle,
            "returns, the board is not as it was.",
        ),
    ] {
        assert_has(&trace(&edits, position), words);
    }
}

#[test]
fn no_way_of_recursing_is_called_wrong_and_no_claim_is_made_that_does_not_fit_it() {
    if !has_compiler("c++") {
        return;
    }
    let helper = [
        "int Board::numJumps(int row, int col) {",
        "int Board::numJumps(int row, int col) { return go(row, col); }\nint Board::go(int row, int col) {",
        "1 + numJumps(",
        "1 + go(",
        "private:",
        "private: int go(int, int);",
    ];
    let tests_afterwards = [
        "if (r < 0 || r > 7 || c < 0 || c > 7) continue;",
        "if ((r < 0 || r > 7 || c < 0 || c > 7) && numJumps(r, c) < 0) continue;",
        "int best = 0;",
        "if (row < 0 || row > 7 || col < 0 || col > 7) return -1; int best = 0;",
    ];
    let counts_in_the_callee = [
        "private:",
        "private: int depth = 0;",
        "int run = 1 + numJumps(r, c);",
        "depth++; int run = numJumps(r, c); depth--;",
        "int best = 0;",
        "int best = depth;",
    ];
    let styles =
        [&helper[..], &tests_afterwards, &counts_in_the_callee].map(|it| draft("draft.cpp", it));
    for source in styles.iter().chain([&draft("copying.cpp", &[])]) {
        for trace in traces(source, &[FORK, "random 6 --seed 1"]) {
            assert!(
                trace.lines().last().unwrap().starts_with("└ returns"),
                "{trace}"
            );
            assert!(!trace.contains("should"), "{trace}");
        }
    }
    // The leaves of the third style return more than 0, and are not to blame for this slip.
    for source in [&styles[0], &styles[2]] {
        let slip = edited(
            source.clone(),
            &["if (run > best) best = run;", "best = run;"],
        );
        let trace = traces(&slip, &[FORK]).remove(0);
        assert!(
            trace.contains("should return 3") && !trace.contains("first goes wrong"),
            "{trace}"
        );
    }
}

#[test]
fn a_method_that_does_not_return_gets_a_short_message() {
    if !has_compiler("c++") {
        return;
    }
    let mischief = format!(
        "{TEST} if (row == 1) return numJumps(row, col); if (row == 5) throw 1;
         while (row == 2) cout << \"again\\n\";"
    );
    let positions = ["add o 1 1 x 2 2", FORK, "add o 2 2 x 3 3"];
    let traces = traces(&draft("draft.cpp", &[TEST, &mischief]), &positions);
    let words = [
        "numJumps(1, 1) is called again and again.",
        "crashed (it aborted).\nThe last call that was running is numJumps(5, 5).",
        "numJumps(2, 2) printed without end.",
    ];
    for (trace, words) in traces.iter().zip(words) {
        assert_has(trace, words);
        assert!(trace.lines().count() < 30, "{trace}");
    }
}

#[test]
fn source_that_cannot_be_traced_is_told_so_in_one_line() {
    if !has_compiler("c++") {
        return;
    }
    let by_macro = [
        "int Board::numJumps(",
        "#define JUMPS numJumps\nint Board::JUMPS(",
    ];
    let clash = [
        "int best = 0;",
        "int best = 0; (void)__func__[sizeof(char[sizeof __func__ == 9 ? 1 : -1])];",
    ];
    for edits in [by_macro, clash] {
        assert_eq!(
            trace(&edits, FORK),
            "yours: gridsh cannot show the calls of this numJumps.\n"
        );
    }
}
