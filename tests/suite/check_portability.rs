//! What builds at home builds in a check, and no name of the learner's clashes with gridsh's.

use crate::check::assert_all_passed;
use crate::check_marks::compilers;
use crate::drafts::*;
use crate::support::*;

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn a_right_program_in_an_unusual_form_gets_full_marks_with_every_compiler() {
    let only_stdio = [
        "<iostream>",
        "<cstdio>",
        "class Board {",
        "int dup, dup2, open, close, write;\nclass Board {",
        "cout << '[' << at << ']'; cout << '\\n'",
        "putchar(at); puts(\"\")",
        "cin >> cases",
        "scanf(\"%d\", &cases)",
        "cin >> m >> n",
        "scanf(\"%d%d\", &m, &n)",
        "cin >> r >> c",
        "scanf(\"%d%d\", &r, &c)",
        "cout << \"the number of jumps is \" << most << '\\n'",
        "printf(\"the number of jumps is %d\\n\", most)",
    ];
    let programs: [(&[&str], &str); 6] = [
        (
            &[
                "class Board {",
                "int data;\nclass Board {",
                "int best = 0;",
                "int best = data;",
            ],
            "as C++14, and not as C++17",
        ),
        (
            &["int best = 0;", "int best = 0; assert(row < 8);"],
            "had added `#include <cassert>`.",
        ),
        (
            &["int main()", "#define SIDE 8\nmain()"],
            "`main() with no type` is not standard",
        ),
        (
            &[
                "int main()",
                "auto art = R\"(\n/* \")\";\nint main()",
                "return 0;",
                "return 0; /* done */",
            ],
            "ok ",
        ),
        (
            &[
                "void print() {",
                "void print() { static bool odd; cout << ((odd ^= 1) ? \"tick\\n\" : \"tock!\\n\");",
            ],
            "ok ",
        ),
        (&only_stdio, "ok "),
    ];
    for compiler in compilers() {
        for (edits, words) in programs {
            let folder = Folder::new().with("José/mine.cpp", draft("draft.cpp", edits));
            let ran = folder.check("checkers José --class --strict", &[("CXX", &compiler)]);
            assert!(
                ran.out.ends_with("passed 12 of 12\n"),
                "{compiler}: {ran:#?}"
            );
            assert_says(&ran.out, words);
        }
        let no_test_of_rows = draft("draft.cpp", &["r < 0 || r > 7 || ", ""]);
        let folder = Folder::new().with("mine.cpp", no_test_of_rows);
        let report = folder.check("checkers mine.cpp", &[("CXX", &compiler)]).out;
        assert_says(&report, " mine.cpp:20 uses index");
    }
}

#[test]
fn a_forgotten_header_is_added_though_the_first_error_is_one_of_grammar() {
    let bag = "struct Bag { Bag(multiset<int> items) {} };\nclass Board {";
    let folder = Folder::new().with("mine.cpp", draft("draft.cpp", &["class Board {", bag]));
    for compiler in compilers() {
        let ran = folder.check("checkers mine.cpp", &[("CXX", &compiler)]);
        assert!(ran.out.ends_with("passed 8 of 8\n"), "{compiler}: {ran:#?}");
    }
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn an_error_is_the_learners_own_and_never_in_a_file_of_gridsh() {
    if !has_compiler("c++") {
        return;
    }
    let old_and_mistyped = [
        "class Board {",
        "int size;\nclass Board {",
        "best = 0;",
        "best = size;",
        "return 0;",
        "return 0",
    ];
    let in_a_namespace = [
        "class Board {",
        "namespace game { class Board {",
        "int main()",
        "} using game::Board; struct Call {}; int gridsh;\nint main()",
    ];
    for (edits, words) in [
        (&old_and_mistyped[..], "mine.cpp:44:"),
        (&in_a_namespace, "It does not compile: mine.cpp:31:"),
        (
            &[
                "class Board {",
                "namespace game { class Board {",
                "int main() {",
                "}\nint main() { using game::Board;",
            ],
            "gridsh cannot call this class: ",
        ),
    ] {
        let folder = Folder::new().with("mine.cpp", draft("draft.cpp", edits));
        let errors = folder.check("checkers mine.cpp --class", &[]).errors;
        assert_has(&errors, words);
        assert!(
            !errors.contains("adapter") && !errors.contains("gridsh-own"),
            "{errors}"
        );
    }
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn a_java_file_finds_its_other_packages_and_a_second_scanner_is_asked_about() {
    if !has_compiler("javac") {
        return;
    }
    let main = draft(
        "Checkers.java",
        &[
            "import java.util.Scanner;",
            "package app.cli;\nimport app.io.*;\nimport java.util.Scanner;",
            "new Scanner(System.in)",
            "Input.open()",
        ],
    );
    let input = "package app.io;\npublic class Input { public static java.util.Scanner open() { return new java.util.Scanner(System.in); } }";
    let folder = Folder::new()
        .with("src/app/cli/Checkers.java", main)
        .with("src/app/io/Input.java", input);
    let check = "checkers src/app/cli/Checkers.java";
    assert_all_passed(&folder.check(check, &[]).ok());
    let twice = input.replace(
        "{ return",
        "{ new java.util.Scanner(System.in).hasNext(); return",
    );
    let report = folder
        .with("src/app/io/Input.java", twice)
        .check(check, &[])
        .out;
    assert_says(&report, "Does it make more than one Scanner?");
}

#[test]
fn newer_standards_and_windows_h_cost_no_mark_and_the_finding_gives_the_note() {
    if !has_compiler("c++") || !has_compiler("cc") {
        return;
    }
    let contains = "cin >> cases; if (set<int>{0}.contains(cases)) return 0;";
    let in_cpp20 = ["using", "#include <set>\nusing", "cin >> cases;", contains];
    let sleeps = [
        "using",
        "#include <Windows.h>\nusing",
        "b.reset();",
        "b.reset(); Sleep(9000);",
    ];
    let no_return = ["void reset()", "int reset()"];
    let folder = Folder::new()
        .with("new.cpp", draft("draft.cpp", &in_cpp20))
        .with("sleeps.cpp", draft("draft.cpp", &sleeps))
        .with("no_return.cpp", draft("draft.cpp", &no_return))
        .with(
            "new.c",
            draft(
                "checkers.c",
                &["int best = 0;", "bool no = false; int best = no;"],
            ),
        );
    let rows = folder
        .check(
            "checkers --each new.cpp sleeps.cpp no_return.cpp new.c",
            &[],
        )
        .ok();
    let findings = [
        "as C++20",
        "`<Windows.h>` is not standard",
        "warning: ",
        "as C23",
    ];
    assert_eq!(rows.lines().count(), 5);
    for (row, finding) in rows.lines().skip(1).zip(findings) {
        assert_has(row, finding);
    }
}
