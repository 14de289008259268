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
        &["not written yet."],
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
    assert_says(&report, "This case goes down-left. It printed: Even row");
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
