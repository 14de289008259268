//! Programs about which a report could easily say something that is not so.

use crate::drafts::*;
use crate::support::*;

/// The report must have all the `wanted` words, and none of the `untrue` ones.
fn assert_report(name: &str, edits: &[&str], line: &str, wanted: &[&str], untrue: &[&str]) {
    let ran = Folder::new()
        .with(name, draft(name, edits))
        .check(line, &[]);
    let report = (ran.out + &ran.errors).replace('\n', " ");
    wanted.iter().for_each(|words| assert_has(&report, words));
    assert!(
        !untrue.iter().any(|words| report.contains(words)),
        "{report}"
    );
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn a_report_on_a_class_names_only_what_was_seen() {
    if !has_compiler("c++") {
        return;
    }
    let line = "checkers draft.cpp --class";
    let stops = ["most << '\\n';", "most << '\\n'; break;"];
    assert_report(
        "draft.cpp",
        &stops,
        line,
        &["The next should be reset()."],
        &["never", "To study"],
    );
    let spelling = ["`addChecker`", "add_checker must be spelled"];
    assert_report(
        "draft.cpp",
        &["addChecker", "add_checker"],
        line,
        &spelling,
        &["not written yet"],
    );
    for no_main in ["int main", "int other"] {
        let edits = ["Board", "Game", "int main", no_main];
        assert_report(
            "draft.cpp",
            &edits,
            line,
            &["the class Game", "must be called Board"],
            &["--class", "starter"],
        );
    }
    let in_a_library = ["Board b;", "Board b; max(b, b);"];
    assert_report(
        "draft.cpp",
        &in_a_library,
        line,
        &["It does not compile: draft.cpp:33: "],
        &[],
    );
}

#[test]
fn a_file_is_named_only_by_the_program_itself() {
    if !has_compiler(PYTHON) {
        return;
    }
    let reads = |code: &str| format!("# 'notes.txt'\n{code}\n{}", draft("checkers.py", &[]));
    let folder = Folder::new()
        .with("opens.py", reads("open('my' + '.dat')"))
        .with("ends.py", reads("exit()"));
    assert_says(
        &folder.check("checkers opens.py", &[]).out,
        "`--input-file my.dat`",
    );
    assert_says(
        &folder.check("checkers ends.py", &[]).out,
        "`--input-file NAME`",
    );
    let given = folder
        .check("checkers opens.py --input-file other.txt", &[])
        .out;
    assert!(
        given.contains("my.dat") && !given.contains("--input-file"),
        "{given}"
    );
}

#[test]
fn the_programs_own_words_are_quoted_and_the_command_to_study_shows_the_failure() {
    if !has_compiler("c++") {
        return;
    }
    let prompt = format!("cout << \"{}: \"; cin >> cases;", "Please type. ".repeat(9));
    let other_words = [
        "cin >> cases;",
        &prompt,
        "the number of jumps is",
        "Best run:",
    ];
    assert_report(
        "draft.cpp",
        &other_words,
        "checkers draft.cpp",
        &["is 0   Best run: 0"],
        &[],
    );

    let refuses = "int most = row % 2 ? b.numJumps(row, col) : (cout << \"Even row\\n\", 0);";
    let source = draft("draft.cpp", &["int most = b.numJumps(row, col);", refuses]);
    let folder = Folder::new().with("mine.cpp", source);
    let report = folder.check("checkers mine.cpp", &[]).out;
    assert_says(&report, "It printed: Even row");
    let command = report
        .split_once("gridsh --use")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    let words = shlex::split(&format!("--use{command}")).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    assert_has(
        &folder.gridsh(&words).out,
        "Even row\nthe number of jumps is 0\nThat is wrong.",
    );
}

#[test]
fn a_drawing_is_told_its_first_wrong_character_and_no_more() {
    if has_compiler(PYTHON) {
        let marked = ["\"_\" * cell", "(\"?\" if x == 2 else \"_\") * cell"];
        let wanted = ["is `?`, and should be `_`. That is in the line for row"];
        assert_report(
            "knight.py",
            &marked,
            "knight knight.py",
            &wanted,
            &["is not on"],
        );
    }
}

#[test]
fn a_report_describes_the_case_and_not_code_that_it_has_not_seen() {
    if !has_compiler("c++") {
        return;
    }
    let unset_at_first = [
        "Board() { reset(); }",
        "Board() {}",
        "    Board b;",
        "    static Board b;",
        "b.reset();",
        "",
        "most << '\\n';",
        "most << '\\n'; b.reset();",
    ];
    let row_twice = ["b.numJumps(row, col)", "b.numJumps(row, row)"];
    let drops_the_result = [
        "int run = 1 + numJumps(r, c);",
        "numJumps(r, c); int run = 1;",
    ];
    let class_check = "gridsh check checkers draft.cpp '--timeout=60' --class passed";
    for (edits, wanted, untrue) in sampled([
        (&unset_at_first[..], "This case tests rule 2:", "rule 9"),
        (&row_twice, &for_this_shell(class_check), "This case goes"),
        (
            &drops_the_result,
            "a search that stops after one jump.",
            "not recurse",
        ),
    ]) {
        assert_report(
            "draft.cpp",
            edits,
            "checkers draft.cpp",
            &[wanted],
            &[untrue, "broken"],
        );
    }
}

#[test]
fn a_report_on_a_class_points_at_no_code_that_is_right() {
    if !has_compiler("c++") {
        return;
    }
    let line = "checkers draft.cpp --class";
    let by_value = [
        "b.addChecker(",
        "put(b, ",
        "int main",
        "void put(Board b, char who, int r, int c) { b.addChecker(who, r, c); }\nint main",
    ];
    let wanted = [
        "addChecker('x', 4, 4) [other]",
        "such as a copy",
        "work on main.",
    ];
    assert_report(
        "draft.cpp",
        &by_value,
        line,
        &wanted,
        &["right calls", "it expected", "work on numJumps"],
    );
    let misspelled = ["addChecker", "addchecker"];
    assert_report(
        "draft.cpp",
        &misspelled,
        line,
        &["reset (a method was not found)"],
        &["not written"],
    );
}

#[test]
fn a_program_that_has_read_its_input_is_not_asked_about_a_file() {
    if !has_compiler(PYTHON) {
        return;
    }
    let asks_more = ["cell, margin =", "input('Show it? ')\ncell, margin ="];
    assert_report(
        "knight.py",
        &asks_more,
        "knight knight.py",
        &["EOFError"],
        &["from a file"],
    );
    let prompt = "`Enter your board dimensions:`, which belongs to the knight exercise";
    assert_report(
        "knight.py",
        &[],
        "checkers knight.py",
        &[prompt],
        &["from a file"],
    );
}
