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
        .map(|position| format!("quiet reset; quiet {position}; trace short; echo @"));
    let commands = commands.collect::<Vec<_>>().join("; ");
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
└ returns 2, but should return 3
Each call went on to just the squares where the king can land.
";
    assert_eq!(trace(&edits, FORK), expected);
}

#[test]
fn the_first_call_that_leaves_the_kings_routes_is_set_beside_the_landings() {
    if !has_compiler("c++") {
        return;
    }
    let circle = "add o 1 5 x 2 6 2 4 4 6 4 4 4 2 6 2";
    for (edits, position, words) in sampled([
        (
            ["dr = -1; dr", "dr = 1; dr"],
            FORK,
            "From (7, 3) the king can land on (5, 1). gridsh saw no call for another square from your numJumps(7, 3).",
        ),
        (
            ["!= 'x' ||", "== '.' ||"],
            "add o 3 3 6 6 x 4 4",
            "From (5, 5) the king has no jump. Your numJumps(5, 5) called numJumps(7, 7).",
        ),
        (
            ["numJumps(r, c)", "numJumps(row, col)"],
            "add o 1 2 x 2 3 4 5",
            "can land on (3, 4). Your numJumps(1, 2) called numJumps(1, 2).",
        ),
        (
            ["board[row + dr][col + dc] = 'x';", ""],
            circle,
            "the king can land on",
        ),
    ]) {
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
    let styles = [&helper[..], &tests_afterwards, &counts_in_the_callee]
        .map(|edits| draft("draft.cpp", edits));
    for source in sampled(styles.iter().chain([&draft("copying.cpp", &[])])) {
        for trace in traces(source, &[FORK, "random 6 --seed 1"]) {
            assert!(
                trace.lines().last().unwrap().starts_with("└ returns"),
                "{trace}"
            );
            assert!(!trace.contains("should"), "{trace}");
        }
    }
    // The leaves of the third style return more than 0, and are not to blame for this slip.
    for source in sampled([&styles[0], &styles[2]]) {
        let slip = edited(
            source.clone(),
            &["if (run > best) best = run;", "best = run;"],
        );
        let trace = traces(&slip, &[FORK]).remove(0);
        assert!(
            trace.matches("should return").count() == 1 && trace.contains("should return 3"),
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
        "numJumps(2, 2) went on printing until it was stopped.",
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
    let clash = ["int best = 0;", "int best = 0, gridsh_traced;"];
    for edits in sampled([by_macro, clash]) {
        assert_eq!(
            trace(&edits, FORK),
            "yours: gridsh cannot show the calls of this numJumps.\n"
        );
    }
}

/// The draft, with these functions in place of the body of its `numJumps`.
fn searching(functions: &str) -> String {
    let [class, _, main] = cpp_parts();
    class.replace("private:", "") + functions + &main
}

#[test]
fn whichever_function_recurses_is_shown_with_its_numbers() {
    if !has_compiler("c++") {
        return;
    }
    // Each of these never jumps to the left.
    let step = "int r = row + 2 * dr, c = col + 2;
        if (r < 0 || r > 7 || c > 7 || at[row + dr][col + 1] != 'x' || at[r][c] != '.') continue;
        at[row + dr][col + 1] = '.';";
    let back = "at[row + dr][col + 1] = 'x';";
    let outside = format!(
        "void walk(char at[8][8], int depth, int col, int row, int &most) {{
            if (depth > most) most = depth;
            for (int dr : {{-1, 1}}) {{ {step} walk(at, depth + 1, c, r, most); {back} }} }}
        int Board::numJumps(int row, int col) {{ int most = 0; walk(board, 0, col, row, most); return most; }}"
    );
    let in_a_circle = format!(
        "int from(char at[8][8], int row, int col);
        int onward(char at[8][8], int row, int col) {{ int best = 0;
            for (int dr : {{-1, 1}}) {{ {step} best = max(best, 1 + from(at, r, c)); {back} }} return best; }}
        int from(char at[8][8], int row, int col) {{ return onward(at, row, col); }}
        int Board::numJumps(int row, int col) {{ return from(board, row, col); }}"
    );
    let with_the_last_square = format!(
        "int hop(char at[8][8], int old_row, int old_col, int row, int col) {{ int best = 0;
            for (int dr : {{-1, 1}}) {{ {step} best = max(best, 1 + hop(at, row, col, r, c)); {back} }} return best; }}
        int Board::numJumps(int row, int col) {{ return hop(board, row, col, row, col); }}"
    );
    let lambda = format!(
        "int Board::numJumps(int row, int col) {{ auto &at = board;
            auto go = [&](auto &go, int row, int col) -> int {{ int best = 0;
                for (int dr : {{-1, 1}}) {{ {step} best = max(best, 1 + go(go, r, c)); {back} }} return best; }};
            return go(go, row, col); }}"
    );
    let landings = "From (5, 4) the king can land on (7, 6) and (7, 2).";
    for (functions, words) in sampled([
        (outside, "│  │  │  walk(2, 6, 7, 1)\n".into()),
        (
            in_a_circle,
            format!("{landings} Your from(5, 4) called from(7, 6)."),
        ),
        (with_the_last_square, "│  │  │  hop(5, 4, 7, 6)\n".into()),
        (
            lambda,
            "should return 3\nYour search has a lambda, and gridsh cannot show".into(),
        ),
    ]) {
        let position = "add o 3 2 x 4 3 6 5 6 3 6 1";
        let trace = traces(&searching(&functions), &[position]).remove(0);
        assert_has(&trace, &words);
        // Only a function with just a row and a column gets a statement about its route.
        assert_eq!(
            trace.contains("the king"),
            words.contains("the king"),
            "{trace}"
        );
    }
}

#[test]
fn a_constant_a_static_method_and_a_main_that_returns_false_can_be_traced() {
    if !has_compiler("c++") {
        return;
    }
    let edits = [
        "private:",
        "private: static const int NONE = 0; static",
        "int Board::numJumps",
        "char Board::board[8][8];\nint Board::numJumps",
        "void reset()",
        "static void reset()",
        "int best = 0;",
        "if (row == 5) return NONE; int best = 0;",
        "cin >> cases;",
        "if (!(cin >> cases)) return false;",
    ];
    assert_has(&trace(&edits, FORK), "│  numJumps(5, 5)\n│  └ returns 0");
}

#[test]
fn an_endless_recursion_in_a_helper_is_named_in_a_check_too() {
    if has_compiler("c++") {
        let edits = [
            "board[row][col] = board[row + dr][col + dc] =",
            "board[row][col] =",
        ];
        let folder = Folder::new().with("mine.cpp", draft("helper.cpp", &edits));
        for line in sampled(["checkers mine.cpp", "checkers mine.cpp --class"]) {
            assert_says(
                &folder.check(line, &[]).out,
                "The recursion in search seems to have no end",
            );
        }
    }
}
