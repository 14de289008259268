//! A mark depends on what a program does: one mistake costs only the groups about it.

use crate::drafts::*;
use crate::support::*;

const EXACT: [&str; 2] = ["the exercise's examples", "random"];

/// The groups that fail, each by the start of its name, and the report.
#[track_caller]
fn assert_costs(name: &str, edits: &[&str], options: &str, groups: &[&str]) -> String {
    let folder = Folder::new().with(name, draft(name, edits));
    let exercise = name.split('.').next().unwrap().replace("draft", "checkers");
    let report = folder
        .check(&format!("{exercise} {name}{options}"), &[])
        .out;
    let failed = Vec::from_iter(
        report
            .lines()
            .filter_map(|line| line.strip_prefix("FAIL  ")),
    );
    let is_expected = |group: &&str| failed.iter().any(|line| line.starts_with(group));
    assert!(
        failed.len() == groups.len() && groups.iter().all(is_expected),
        "{report}"
    );
    report
}

#[test]
fn a_slip_in_a_drawing_costs_the_exact_groups_and_the_one_about_it() {
    if !has_compiler(PYTHON) {
        return;
    }
    for (name, edits, own_group, words) in [
        (
            "knight.py",
            ["(cell + 1) + 3", "(cell + 1) + 2"],
            None,
            "top border has 4 dashes, but must have 5",
        ),
        (
            "knight.py",
            ["(margin + 1)", "margin"],
            None,
            "spaces in the drawing's line of column numbers",
        ),
        (
            "knight.py",
            ["\"_\" * cell", "\".\" * cell"],
            None,
            "has `.` in place of `_`",
        ),
        (
            "knight.py",
            ["\"X\".rjust(cell)", "\"X\""],
            Some("the width"),
            "A cell has the wrong width",
        ),
        (
            "knight.py",
            ["str(y).rjust", "str(y - 1).rjust"],
            Some("ten or more"),
            "row numbers are wrong",
        ),
        (
            "knight.py",
            ["(x, y) == at", "(x - 1, y) == at"],
            Some("boards that"),
            "The knight is not on",
        ),
        (
            "boxes.py",
            ["\"#\"", "\"*\""],
            None,
            "has `*` in place of `#`",
        ),
    ] {
        let groups = Vec::from_iter(EXACT.into_iter().chain(own_group));
        assert_says(&assert_costs(name, &edits, "", &groups), words);
    }
}

#[test]
fn a_bad_answer_needs_a_message_in_any_words() {
    if !has_compiler(PYTHON) {
        return;
    }
    let both = ["invalid dimensions", "invalid positions"];
    let report = assert_costs("knight.py", &["print(error)", "pass"], "", &both);
    assert_says(&report, "prints no message for a bad answer");
    let only_for_words = [
        "            pass\n        print(error)",
        "            print(error)",
    ];
    assert_costs("knight.py", &only_for_words, "", &both);
    // Every word of this message is in the prompt too.
    assert_costs(
        "knight.py",
        &["print(error)", "print(prompt[:14])"],
        "",
        &[],
    );
    let on_errors = ["print(error)", "print('?', file=__import__('sys').stderr)"];
    assert_costs("knight.py", &on_errors, "", &[]);
}

#[test]
fn what_the_exercises_text_allows_costs_nothing() {
    if !has_compiler(PYTHON) {
        return;
    }
    let underscores = ["\"X\".rjust(cell)", "\"X\".rjust(cell, \"_\")"];
    assert_costs("knight.py", &underscores, " --strict", &[]);
    let by_words = [
        "def ask",
        "words = iter(open(0).read().split())\ninput = lambda it: print(it, end='') or next(words)\ndef ask",
        "\"#\"",
        "\"+\"",
    ];
    assert_costs("boxes.py", &by_words, "", &EXACT);
}

#[test]
fn the_words_of_a_message_change_no_mark() {
    if !has_compiler("c++") {
        return;
    }
    let words = "Assertion failed: runtime error: I panicked at it, so terminate called";
    let refuses = format!(
        "{{ if (row % 7 == 0 || col % 7 == 0) cerr << \"{words}\", exit(1); board[row][col] ="
    );
    assert_costs("draft.cpp", &["{ board[row][col] =", &refuses], "", &[]);
}
