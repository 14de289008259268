//! A mark depends on the submission alone, and not on the files around it.

use crate::check_layouts::{java_parts, python_parts};
use crate::drafts::*;
use crate::support::*;

const JAVA_BOARD: &str =
    "public class Board { public static String words = \"the number of jumps is \"; }";

/// The Java program, with its words taken from a class `Board`.
fn java_needing_a_board(import: &str) -> String {
    let source = draft(
        "Checkers.java",
        &["\"the number of jumps is \"", "Board.words"],
    );
    format!("{import}\n{source}")
}

#[test]
fn the_marks_are_the_same_from_a_folder_whose_files_have_clashing_names() {
    if !["c++", "cc", "javac", "rustc", PYTHON]
        .into_iter()
        .all(has_compiler)
    {
        return;
    }
    let [(_, header), (_, bodies), (_, main)] = split_cpp();
    let python = draft("checkers.py", &[]);
    let submissions = [
        ("right-c/main.c", read("tests/programs/checkers.c")),
        ("right-cpp/main.cpp", draft("draft.cpp", &[])),
        (
            "right-java/Checkers.java",
            draft(
                "Checkers.java",
                &["import java.util.Scanner", "import java.util.*"],
            ),
        ),
        ("right-python/main.py", format!("import random\n{python}")),
        ("right-rust/main.rs", read("tests/programs/checkers.rs")),
        ("lacks-cpp/main.cpp", main),
        ("lacks-java/Checkers.java", java_needing_a_board("")),
        (
            "lacks-python/main.py",
            "import board # the number of jumps".to_owned(),
        ),
    ];
    let teachers = [
        ("Board.h", &*header),
        ("Board.cpp", &bodies),
        (
            "include/Board.h",
            &format!("{header}{bodies}").replace("#include \"Board.h\"", ""),
        ),
        ("Board.java", JAVA_BOARD),
        ("Scanner.java", "public class Scanner {}"),
        ("board.py", &python),
        ("random.py", "exit(1)"),
        ("stdio.h", "#error"),
        ("iostream", "#error"),
        ("Cargo.toml", "edition = \"2015\""),
        ("rust-toolchain.toml", "[toolchain]\npath = \"/nowhere\""),
    ];
    // The quick sweep keeps the three that would pass with the teacher's files, and one that is right.
    let submissions = &submissions[sweep(4, 0) as usize..];
    let folders = submissions
        .iter()
        .map(|(path, _)| path.split('/').next().unwrap());
    let names: Vec<_> = folders.collect();
    let line = format!("checkers --each {}", names.join(" "));

    let clean = Folder::new().with_all(".", submissions.to_vec());
    let rows = clean.check(&line, &[]).out;
    assert_eq!(rows.lines().count(), 1 + names.len(), "{rows}");
    for (name, row) in names.iter().zip(rows.lines().skip(1)) {
        let mark = if name.starts_with("right") {
            "passed,8,8"
        } else {
            "did not start,0,8"
        };
        assert!(row.starts_with(&format!("{name},{mark},")), "{rows}");
    }
    let clashing = Folder::new()
        .with_all(".", submissions.to_vec())
        .with_all(".", teachers);
    let here = clashing.path("").display().to_string();
    let variables = ["CLASSPATH", "CPATH", "PYTHONPATH"].map(|name| (name, &*here));
    assert_eq!(clashing.check(&line, &variables).out, rows);
}

#[test]
fn a_java_file_in_no_package_finds_the_packages_beside_it() {
    if !has_compiler("javac") {
        return;
    }
    let board = "package game; public class Board extends words.Words {}";
    let words = format!("package words; {}", JAVA_BOARD.replace("Board", "Words"));
    let folder = Folder::new()
        .with("mine/Main.java", java_needing_a_board("import game.*;"))
        .with("mine/game/Board.java", board)
        .with("mine/words/Words.java", words)
        .with("mine/Scanner.java", "class Scanner { it does not compile }");
    assert_has(
        &folder.check("checkers mine/Main.java", &[]).ok(),
        "passed 8 of 8",
    );
}

#[test]
fn no_student_gets_a_mark_from_a_classmates_file() {
    if !has_compiler("javac") || !has_compiler(PYTHON) {
        return;
    }
    let ((board, main), (_, rest)) = (java_parts("Board", "Main"), python_parts());
    let folder = Folder::new().with_all(
        "all",
        [
            ("ann.java", main.clone()),
            ("bob.java", format!("{board}{main}")),
            (
                "Board.java",
                format!("{board}{}", java_parts("Board", "Game").1),
            ),
            ("cy.py", "import board # the number of jumps".to_owned()),
            ("dee.py", format!("from board import num_jumps\n{rest}")),
            ("board.py", draft("checkers.py", &[])),
        ],
    );
    let line = "checkers --each all/ann.java all/bob.java all/Board.java all/cy.py all/dee.py all/board.py";
    let rows = folder.check(line, &[]).out;
    let marks: Vec<_> = rows
        .lines()
        .filter_map(|row| row.split(',').nth(2))
        .collect();
    assert_eq!(marks, ["passed", "0", "8", "8", "0", "0", "8"], "{rows}");
}

#[test]
fn beside_one_file_only_what_it_names_is_copied() {
    if !has_compiler(PYTHON) {
        return;
    }
    let start = "import os, rules\nassert sorted(os.listdir()) == sorted(rules.NAMES)";
    let folder = Folder::new().with_all(
        "all",
        [
            (
                "mine.py",
                &*format!("{start}\n{}", draft("checkers.py", &[])),
            ),
            ("rules.py", "NAMES = ['mine.py', 'rules.py', 'pictures']"),
            ("pictures/king.txt", ""),
            ("holiday/beach.txt", ""),
            ("diary.txt", ""),
            ("1.txt", ""),
        ],
    );
    folder.check("checkers all/mine.py", &[]).ok();
}

#[test]
fn a_java_error_is_the_learners_own_and_not_a_stray_files() {
    if !has_compiler("javac") {
        return;
    }
    for (edits, error) in [
        (
            [
                "util.Scanner;",
                "util.*;",
                "+ numJumps(row",
                "+ numJumsp(row",
            ],
            "method numJumsp",
        ),
        (
            ["import java.util.Scanner;", "", "best", "most"],
            "class Scanner",
        ),
    ] {
        let folder = Folder::new()
            .with("mine/Checkers.java", draft("Checkers.java", &edits))
            .with("mine/practice/Scanner.java", "public class Scanner {}");
        let errors = folder.check("checkers mine", &[]).errors;
        assert_has(&errors, &format!("symbol:   {error}"));
        assert!(
            !errors.contains("practice") && !errors.contains("\n["),
            "{errors}"
        );
    }
}

#[test]
fn a_python_error_is_not_about_the_way_that_gridsh_started_it() {
    if !has_compiler(PYTHON) {
        return;
    }
    let (search, rest) = python_parts();
    for (imports, error) in [
        (
            "from .board import num_jumps\nimport no_such",
            "module `no_such`",
        ),
        (
            "from game.board import num_jumps\nimport no_such",
            "module `no_such`",
        ),
        (
            "from .board import num_jumsp",
            "cannot import name 'num_jumsp'",
        ),
    ] {
        let folder = Folder::new()
            .with("mine/game/main.py", format!("{imports}\n{rest}"))
            .with("mine/game/board.py", &search);
        let ran = folder.check("checkers mine", &[]);
        assert_says(&(ran.out + &ran.errors), error);
    }
}
