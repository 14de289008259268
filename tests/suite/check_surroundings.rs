//! A mark depends on the submission alone, and not on the files around it.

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
