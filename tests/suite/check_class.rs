//! `check --class`, from the starter to a finished class.

use crate::drafts::*;
use crate::support::*;

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn from_the_starter_each_check_names_the_next_step() {
    if !has_compiler("c++") {
        return;
    }
    let clear = "for (auto &line : board) for (char &at : line) at = '.';";
    let jump = "int best = 0;
        for (int dr : {-1, 1}) for (int dc : {-1, 1}) {
            int r = row + 2 * dr, c = col + 2 * dc;
            /*edge*/ char &over = board[row + dr][col + dc];
            if (over == '.') continue;
            /*landing*/ /*take*/ int run = 1; /*put back*/
            best += run;
        }
        if (row >= 0) return best;";
    let main = cpp_parts()[2].replace("int main() {", "int main() { using namespace std;");
    let steps = [
        (
            "work on print",
            [
                "print() {",
                "print() { for (auto &line : board) std::cout.write(line, 8) << '\\n';",
            ],
        ),
        ("work on Board()", ["(void)board;", clear]),
        (
            "work on addChecker",
            ["(void)who, (void)row, (void)col;", "board[row][col] = who;"],
        ),
        (
            "work on reset",
            ["reset() {", &format!("reset() {{ {clear}")],
        ),
        ("This case tests rule 2:", ["(void)row, (void)col;", jump]),
        ("This case tests rule 5:", ["over == '.'", "over != 'x'"]),
        (
            "This case tests rule 6:",
            ["/*landing*/", "if (board[r][c] != '.') continue;"],
        ),
        (
            "This case tests rule 8:",
            [
                "/*take*/ int run = 1;",
                "over = '.'; /*leave*/ int run = 1 + numJumps(r, c);",
            ],
        ),
        (
            "This case tests rule 10:",
            ["best += run;", "if (run > best) best = run;"],
        ),
        (
            "This case tests rule 12:",
            [
                "/*leave*/",
                "char me = board[row][col]; board[row][col] = '.';",
            ],
        ),
        (
            "This case tests rule 13:",
            ["/*put back*/", "over = 'x'; board[row][col] = me;"],
        ),
        (
            "uses index",
            [
                "/*edge*/",
                "if (r < 0 || r > 7 || c < 0 || c > 7) continue;",
            ],
        ),
        ("work on main", ["int main() {\n    return 0;\n}", &main]),
    ];
    let (folder, mut source) = (Folder::new(), read("examples/starter.cpp"));
    let check = |source: &str| {
        folder
            .clone()
            .with("mine.cpp", source)
            .check("checkers mine.cpp --class", &[])
    };
    for (next, edit) in steps {
        let ran = check(&source);
        assert_says(&ran.out, next);
        let explanation = ran
            .out
            .lines()
            .rev()
            .take_while(|line| !line.starts_with("FAIL") && !line.contains("Note"));
        assert!(
            ran.status == 1 && explanation.count() <= 23 + 2,
            "{}",
            ran.out
        );
        source = edited(source, &edit);
    }
    let report = check(&source).ok();
    assert!(
        report.ends_with("passed 12 of 12\n") && !report.contains("Note"),
        "{report}"
    );
}

#[test]
fn an_unfinished_class_fails_only_its_own_groups() {
    if !has_compiler("c++") {
        return;
    }
    let ([class, jumps, _], whole) = (cpp_parts(), |edits| draft("draft.cpp", edits));
    let no_reset = [
        "Board() { reset(); }\n    void reset() {",
        "void reset() {}\n    Board() {",
        "b.reset();",
        "b = Board();",
    ];
    let folder = Folder::new()
        .with("no-main.cpp", class.clone() + &jumps)
        .with("half.cpp", class)
        .with("junk.cpp", whole(&["Board() { reset(); }", "Board() {}"]))
        .with("no-reset.cpp", whole(&no_reset))
        .with("blank.cpp", whole(&["'.'", "' '", "'[' << at << ']'", "at"]))
        .with("counts.cpp", whole(&["void print() {", "void print() { static int n; cout << ++n;"]))
        .with("no-class.cpp", whole(&["Board", "Game"]))
        .with("edge.cpp", whole(&["{ board[row][col] = who;", "{ if (row % 7 == 0 || col % 7 == 0) { cout << \"Nein\\n\"; exit(0); } board[row][col] = who;"]))
        .with("keeps.cpp", whole(&["    return best;", "    board[0][7] = 'k';\n    return best;", "!= '.')", "!= '.' && board[r][c] != 'k')"]));
    for (name, first_failed, words, score) in sampled([
        ("no-main", Some("the sample"), "found no main", 4),
        ("half", Some("numJumps"), "numJumps was not found", 3),
        ("junk", Some("Board() and print"), "[?][?]", 11),
        ("no-reset", Some("reset"), "is not like a new one", 11),
        (
            "no-class",
            Some("Board() and print"),
            "no C++ class Board",
            8,
        ),
        ("blank", None, "ok    Board() and print", 12),
        ("counts", None, "ok    Board() and print", 12),
        ("edge", None, "your class says `Nein`", 12),
        (
            "keeps",
            None,
            "Note: Your print() shows something else after numJumps",
            12,
        ),
    ]) {
        let ran = folder.check(&format!("checkers {name}.cpp --class"), &[]);
        let failed = ran.out.lines().find_map(|line| line.strip_prefix("FAIL  "));
        assert_eq!(
            (failed, ran.status),
            (first_failed, i32::from(score < 12)),
            "{}",
            ran.out
        );
        assert_says(&ran.out, words);
        assert_has(&ran.out, &format!("passed {score} of 12\n"));
    }
}

#[test]
fn a_print_that_crashes_later_is_not_said_to_show_two_boards_differently() {
    if !has_compiler("c++") {
        return;
    }
    // These are the two calls that print the boards to compare.
    for call in sampled([3, 4]) {
        let crash = format!("void print() {{ static int n; if (++n == {call}) __builtin_trap();");
        let source = draft("draft.cpp", &["void print() {", &crash]);
        let folder = Folder::new().with("late.cpp", source);
        let ran = folder.check("checkers late.cpp --class", &[]);
        assert_has(&ran.out, "FAIL  Board() and print\n");
        assert_says(&ran.out, "Your print() crashed");
    }
}
