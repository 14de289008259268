//! `check --class` names a method only when a run has confirmed it.

use crate::drafts::*;
use crate::support::*;

const ADD: &str = "{ board[row][col] = who; }";

fn report(edits: &[&str], options: &str) -> String {
    let folder = Folder::new().with("mine.cpp", draft("draft.cpp", edits));
    let ran = folder.check(&format!("checkers mine.cpp --class{options}"), &[]);
    ran.out + &ran.errors
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn each_experiment_sends_the_learner_to_its_method() {
    if !has_compiler("c++") {
        return;
    }
    let not_the_edge = "{ if (row % 7 && col % 7) board[row][col] = who; }";
    for (edits, next, words) in [
        (
            [ADD, "{ board[col][row] = who; }"],
            "addChecker or numJumps.",
            "which number is the row",
        ),
        (
            [ADD, not_the_edge],
            "addChecker.",
            "FAIL  pieces on row or column 0 or 7",
        ),
        (
            ["Board() { reset(); }", "Board() : board{} {}"],
            "Board().",
            "passed 11 of 12",
        ),
        (
            ["r = 7; r >= 0;", "r = 7; r > 0;"],
            "print.",
            "numJumps does see that piece",
        ),
        (
            ["board[r][c] = '.'; }", "board[r][c] = ' '; }"],
            "Board() or reset or numJumps.",
            "holds '.'",
        ),
        (
            ["board[r][c] = '.'; }", "board[r][c] = 'x'; }"],
            "Board() or reset or numJumps.",
            "holds '.'",
        ),
        (
            ["b.numJumps(row, col)", "b.numJumps(col, row)"],
            "main.",
            "calls numJumps(4, 2) in place of numJumps(2, 4)",
        ),
        (
            [">> m >> n", ">> n >> m"],
            "main.",
            "calls addChecker('o', 4, 4) in place of",
        ),
        (["b.reset();", ""], "main.", "in place of reset()"),
        (
            ["int best = 0;", "int best;"],
            "numJumps.",
            "may be used uninitialized",
        ),
        (
            ["best = run;", "{ int best = run; }"],
            "numJumps.",
            "mine.cpp:24: warning: declaration",
        ),
    ] {
        let report = report(&edits, "");
        assert_has(&report, &format!("\nNext, work on {next}"));
        assert_says(&report, words);
        assert!(next != "main." || !report.contains("rule"), "{report}");
    }
}

#[test]
fn a_class_that_asks_again_or_unsyncs_its_streams_is_right() {
    if !has_compiler("c++") {
        return;
    }
    let asks = "{ while (who != 'W' && who != 'B') { cout << \"W or B? \"; cin >> who; } board[row][col] = who; }";
    let unsynced = "Board() { ios::sync_with_stdio(false); reset(); }";
    let edits = [
        "'o'",
        "'W'",
        "'x'",
        "'B'",
        ADD,
        asks,
        "Board() { reset(); }",
        unsynced,
    ];
    assert_has(&report(&edits, " --strict"), "passed 12 of 12");
}

#[test]
fn a_method_that_hangs_is_called_only_once() {
    if !has_compiler("c++") {
        return;
    }
    let folder = Folder::new().with("calls", "");
    let log = format!(
        "std::ofstream({:?}, ios::app) << 'x';",
        folder.path("calls")
    );
    let hang = format!("void print() {{ {log} for (volatile int n; ; n = 0) {{}}");
    let edits = [
        "void print() {",
        &hang,
        "using",
        "#include <fstream>\nusing",
    ];
    let report = report(&edits, " --timeout 8");
    assert_says(&report, "Your print() did not return within 2 s.");
    assert_has(&report, "ok    numJumps");
    assert_eq!(folder.read("calls"), "x");
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn a_hang_is_told_the_first_rule_whose_own_case_hangs() {
    if has_compiler("c++") {
        let hang = "for (volatile int n = run; n > 1;) {} if (run > best)";
        let report = report(&["if (run > best)", hang], " --timeout 4");
        assert_says(&report, "Your numJumps(1, 2) did not return");
        assert_has(&report, "This case tests rule 8:");
        assert_has(&report, "'add o 1 2 x 2 3 4 5; trace'");
    }
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn the_compiler_says_what_is_wrong_with_a_mistyped_main() {
    if has_compiler("c++") {
        let report = report(&["int main() {", "int main( {"], "");
        assert_has(&report, "It does not compile: mine.cpp:31:");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn a_sample_of_generated_slips_fails_and_is_sent_to_the_changed_function() {
    use crate::sweep::{Disguise, Judge, Outcome, slips};

    if !has_compiler("c++") {
        return;
    }
    let folder = Folder::new();
    let judge = Judge::new(&folder.path("")).unwrap();
    let mut slips = slips();
    fastrand::Rng::with_seed(1).shuffle(&mut slips);
    let mut wrong = Vec::new();
    for slip in &slips[..20] {
        let (outcome, report, _) = judge.judge(slip, &folder.path("")).unwrap();
        assert!(outcome <= Outcome::SentToSeveral, "{}\n{report}", slip.line);
        wrong.extend((outcome != Outcome::NotWrong).then_some(slip));
    }
    assert!(wrong.len() >= 2);
    for (slip, disguise) in wrong.iter().zip(Disguise::ALL) {
        let [plain, disguised] = slip.findings(disguise, &folder.path("")).unwrap();
        assert_eq!(plain, disguised, "{disguise:?}: {}", slip.line);
    }
}

#[cfg(unix)]
#[test]
fn at_the_prompt_a_failing_class_gets_a_report_that_fits_24_lines() {
    if !has_compiler("c++") {
        return;
    }
    let slip = draft("draft.cpp", &["if (run > best) best = run;", "best = run;"]);
    let home = Folder::new().with("mine.cpp", slip);
    let mut terminal = crate::screen::Terminal::shell(&home);
    terminal.enter("use mine.cpp");
    let report = terminal.enter("check");
    assert!(report.lines().count() <= 23, "{report}");
    for words in [
        "of the 8 groups of the whole program",
        "Each call went on to just the squares",
        "Type `trace`",
    ] {
        assert_says(&report, words);
    }
}
