//! `gridsh check` on real programs with one ordinary slip each: their marks, and their reports.

use crate::check::assert_all_passed;
use crate::drafts::*;
use crate::support::*;

const LATE_CRASH: [&str; 2] = [
    "    return 0;",
    "    int *volatile none = nullptr;\n    return *none;",
];

/// What a check of that draft prints, on both streams.
fn report(exercise: &str, name: &str, edits: &[&str], variables: &[(&str, &str)]) -> String {
    let ran = Folder::new()
        .with(name, draft(name, edits))
        .check(&format!("{exercise} {name}"), variables);
    ran.out + &ran.errors
}

fn failed(report: &str) -> Vec<&str> {
    let names = report
        .lines()
        .filter_map(|line| line.strip_prefix("FAIL  "));
    names.map(|name| name.split(" (").next().unwrap()).collect()
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn each_cpp_compiler_points_to_the_learners_line() {
    let compilers = ["g++", "clang++"].into_iter();
    for compiler in compilers.filter(|name| has_compiler(name)) {
        let variables = [("CXX", compiler)];
        let check = |edits: &[&str]| report("checkers", "draft.cpp", edits, &variables);
        let folder = Folder::new()
            .with("right.cpp", draft("draft.cpp", &[]))
            .with("past.cpp", draft("draft.cpp", &["r > 7", "r > 8"]));
        assert_all_passed(&folder.check("checkers right.cpp --strict", &variables).ok());
        let noted = folder.check("checkers past.cpp", &variables).ok();
        assert_says(&noted, "Note: past.cpp:20 uses index 8,");
        assert_says(&noted, "The input was: 1 / 1 1 / 6 0 / 7 1");
        assert_eq!(
            folder
                .check("checkers past.cpp --strict", &variables)
                .status,
            1
        );

        assert_eq!(failed(&check(&LATE_CRASH)), ["ending cleanly"]);
        assert_has(
            &check(&["    return best;\n", ""]),
            "draft.cpp:29: warning: ",
        );
        let warnings: String = (0..900)
            .map(|n| format!("int error{n}(int n) {{ if (n) return 1; }} "))
            .collect();
        let unlinked = check(&[
            "int Board::numJumps",
            &(warnings + "int Board::other"),
            "private:",
            "int other(int, int); private:",
        ]);
        assert_has(
            unlinked.lines().nth(1).unwrap(),
            "Board::numJumps(int, int)",
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_was_built_elsewhere_loses_no_output_in_a_crash() {
    if !has_compiler("c++") {
        return;
    }
    let folder = Folder::new().with("main.cpp", draft("draft.cpp", &LATE_CRASH));
    output_of(
        std::process::Command::new("c++")
            .arg("main.cpp")
            .current_dir(folder.path("")),
    );
    assert_eq!(
        failed(&folder.check("checkers a.out", &[]).out),
        ["ending cleanly"]
    );
}

#[test]
fn a_slip_that_is_on_no_list_is_told_its_rule() {
    if !has_compiler("c++") {
        return;
    }
    for (edits, rule) in sampled([
        (["if (i == 0) row", "row"], 4),
        (["{ board[row][col] = who;", "{ board[col][row] = who;"], 2),
        (["if (run > best) best = run;", "best = run;"], 11),
    ]) {
        let report = report("checkers", "draft.cpp", &edits, &[]);
        assert_has(&report, &format!("\nThis case tests rule {rule}: "));
    }
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn an_exception_is_placed_in_the_learners_own_file() {
    if has_compiler("javac") {
        let folder =
            Folder::new().with("someone.java", draft("Checkers.java", &["r > 7", "r > 8"]));
        assert_has(
            &folder.check("checkers someone.java", &[]).out,
            "It stopped at someone.java:14.",
        );
    }
    if has_compiler(PYTHON) {
        let typo = report(
            "knight",
            "knight.py",
            &["print(border)\nfor", "print(bordr)\nfor"],
            &[],
        );
        assert_has(&typo, "It stopped at knight.py:16.\nIt said: NameError");
        let unclosed = report(
            "knight",
            "knight.py",
            &["len(str(rows))", "len(str(rows)"],
            &[],
        );
        assert_has(
            &unclosed,
            "It does not compile: knight.py:14: error: SyntaxError",
        );
    }
}

#[test]
fn right_answers_and_then_a_hang_cost_only_the_ending() {
    if has_compiler(PYTHON) {
        let folder = Folder::new().with(
            "main.py",
            draft("checkers.py", &[]) + "import time\ntime.sleep(600)\n",
        );
        assert_eq!(
            failed(&folder.check("checkers main.py --timeout 4", &[]).out),
            ["ending cleanly"]
        );
    }
}

#[test]
fn a_slip_in_a_drawing_costs_its_own_groups_and_is_called_what_it_is() {
    if !has_compiler(PYTHON) {
        return;
    }
    for (exercise, edits, words, score) in sampled([
        (
            "knight",
            ["range(rows, 0, -1)", "range(1, rows + 1)"],
            "in the line for row",
            4,
        ),
        (
            "boxes",
            ["range(width)", "range(width - 1)"],
            "is blank, and should be",
            3,
        ),
        (
            "boxes",
            [
                "for c in range(width)",
                "if c < width - 1 else ' ' for c in range(width)",
            ],
            "is blank, and should be",
            3,
        ),
        (
            "knight",
            ["len(str(rows))", "1"],
            "ok    the width of a cell",
            5,
        ),
        (
            "knight",
            ["(x, y) == at", "(y, x) == at"],
            "in the line for row",
            5,
        ),
        (
            "knight",
            ["0 < x <= most_x", "0 < x < most_x"],
            "though every answer in this input is valid",
            5,
        ),
        ("boxes", ["\"#\"", "\"+\""], "is `+`, and should be `#`", 6),
        (
            "boxes",
            ["height, width, size", "width, height, size"],
            "`gridsh learn boxes`",
            3,
        ),
    ]) {
        let report = report(exercise, &format!("{exercise}.py"), &edits, &[]);
        assert_says(&report, words);
        assert!(
            report.ends_with(&format!("passed {score} of 8\n"))
                && !report.contains("crashed")
                && !report.contains("Note"),
            "{report}"
        );
    }
}
