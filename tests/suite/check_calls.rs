//! The ways to call `gridsh check`: source files, its options, and a whole class.

use serde_json::Value;

use crate::check::{LEARNER, assert_all_passed, check_with};
use crate::support::*;

/// A checkers program in Rust, with the learner's `quirk` built in.
fn rust_source(quirk: &str) -> String {
    let source = read("tests/programs/learner.rs");
    let source = source.replace(
        "env::args().nth(2).unwrap()",
        &format!("{quirk:?}.to_owned()"),
    );
    source.replace("env::args().nth(1).unwrap()", "String::new()")
}

#[test]
fn source_is_compiled_and_leaves_nothing_behind() {
    for (compiler, name, file) in [
        ("c++", "main.cpp", "checkers.cpp"),
        ("javac", "someone.java", "Checkers.java"),
        (
            if cfg!(windows) { "py" } else { "python3" },
            "main.py",
            "checkers.py",
        ),
    ] {
        if !has_compiler(compiler) {
            continue;
        }
        let folder = Folder::new()
            .with(name, read(&format!("tests/programs/{file}")))
            .with("board.cpp", read("tests/programs/board.cpp"));
        assert_all_passed(
            &folder
                .gridsh(&["check", "checkers", name, "--timeout", "60"])
                .ok(),
        );
        assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 2);
    }
}

#[test]
fn a_folder_must_hold_one_program_that_compiles() {
    if !has_compiler("rustc") {
        return;
    }
    let folder = Folder::new()
        .with("good/src/main.rs", rust_source("none"))
        .with("good/.hidden/old.py", "")
        .with("broken/main.rs", "fn main() { nope }")
        .with("mixed/a.rs", "fn main() {}")
        .with("mixed/b.py", "")
        .with("empty/notes.txt", "");
    assert_all_passed(
        &folder
            .gridsh(&["check", "checkers", "good", "--timeout", "60"])
            .ok(),
    );
    for (name, cause) in [
        ("broken", "It does not compile: main.rs:1:13: error"),
        ("mixed", "more than one program"),
        ("empty", "There is no .cpp"),
    ] {
        let ran = folder.gridsh(&["check", "checkers", name, "--timeout", "0.001"]);
        assert_eq!((ran.status, &*ran.out), (2, ""));
        assert_has(&ran.errors, cause);
    }
    let with_no_compiler = run(
        command(&["check", "checkers", "good"])
            .current_dir(folder.path(""))
            .env("PATH", ""),
        "",
    );
    assert!(
        with_no_compiler.status == 2 && with_no_compiler.errors.contains("Install one of: rustc")
    );
}

#[test]
fn a_program_that_wants_a_file_is_told_so_and_can_have_one() {
    if !has_compiler("rustc") {
        return;
    }
    let report = check_with("checkers", "reads-a-file", &[]).out;
    assert!(
        report.contains("--input-file") && !report.contains("crashed"),
        "{report}"
    );
    for quirk in ["reads-a-file", "asks-for-a-file"] {
        assert_all_passed(&check_with("checkers", quirk, &["--input-file", "input.txt"]).ok());
    }
    assert_eq!(
        check_with("checkers", "none", &["--input-file", "../x"]).status,
        2
    );
}

#[test]
fn cases_of_ones_own_are_one_more_group() {
    if !has_compiler("rustc") {
        return;
    }
    let cases = ["--cases", "examples/test-plan.gsh"];
    assert_has(
        &check_with("checkers", "none", &cases).ok(),
        "ok    the cases of --cases\n",
    );
    assert_has(
        &check_with("checkers", "first-branch", &cases).out,
        "FAIL  the cases of --cases (a wrong answer)\n",
    );
    for (exercise, file) in [
        ("knight", "examples/sample.in"),
        ("checkers", "examples/boxes.gsh"),
        ("checkers", "none"),
    ] {
        assert_eq!(
            check_with(exercise, "none", &["--cases", file]).status,
            2,
            "{file}"
        );
    }
}

#[test]
fn strict_makes_a_note_a_failure() {
    if !has_compiler("rustc") {
        return;
    }
    let ran = check_with("checkers", "refuses-the-rim", &["--strict"]);
    assert!(
        ran.status == 1 && ran.out.ends_with("passed 7 of 8\n"),
        "{ran:?}"
    );
}

#[test]
fn json_has_the_score_the_report_and_each_group() {
    if !has_compiler("rustc") {
        return;
    }
    let ran = check_with("checkers", "own-piece-captured", &["--json"]);
    let json: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        json["output"],
        check_with("checkers", "own-piece-captured", &[]).out
    );
    assert_eq!((ran.status, &json["score"]), (1, &6.into()));
    assert!(json["output_format"] == "text" && json["tests"][7]["output_format"] == "text");
    let traps = &json["tests"][3];
    assert_eq!(
        (&traps["name"], &traps["status"]),
        (&"known traps".into(), &"failed".into())
    );
    assert_eq!(
        (&traps["score"], &traps["max_score"]),
        (&0.into(), &1.into())
    );
    assert_has(traps["output"].as_str().unwrap(), "jumps over its own side");

    let ran = gridsh(&["check", "boxes", "--json", "--", "./no-such-program"], "");
    let json: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        (ran.status, &json["score"], &*ran.errors),
        (2, &0.into(), "")
    );
    assert_has(json["tests"][7]["output"].as_str().unwrap(), "Cannot start");
}

#[test]
fn each_marks_a_class_in_the_order_given() {
    if !has_compiler("rustc") {
        return;
    }
    let folder = Folder::new()
        .with("b/main.rs", rust_source("branches-added"))
        .with("a/main.rs", rust_source("none"))
        .with("=1+1.rs", "fn main() {");
    let call = [
        "check",
        "checkers",
        "--each",
        "b/main.rs",
        "=1+1.rs",
        "a/main.rs",
        "none",
        "--reports",
        "out",
        "--timeout",
        "60",
    ];
    let ran = folder.gridsh(&call);
    let rows: Vec<_> = ran.out.lines().collect();
    assert_eq!((ran.status, rows.len()), (1, 5), "{ran:?}");
    assert_eq!(rows[0], "submission,result,passed,groups,finding");
    assert!(
        rows[1].starts_with("b/main.rs,failed,") && rows[1].contains("adds up all its choices")
    );
    assert!(rows[2].starts_with("'=1+1.rs,did not start,0,8,"));
    assert_eq!(rows[3], "a/main.rs,passed,8,8,");
    assert!(rows[4].starts_with("none,did not start,0,8,"));
    assert_all_passed(&folder.read("out/a-main.rs-3.txt"));
    assert_has(&folder.read("out/=1+1.rs.txt"), "does not compile");
    folder
        .gridsh(&["check", "checkers", "--timeout", "60", "--each", "a"])
        .ok();
}

#[test]
fn a_closed_pipe_never_makes_a_failure_a_success() {
    if !has_compiler("rustc") {
        return;
    }
    let failing = [
        "check",
        "checkers",
        "--",
        LEARNER.to_str().unwrap(),
        "checkers",
        "crashes",
    ];
    for arguments in [
        &failing[..],
        &["--keep-going", "-c", "nope; boxes 9999999 99 1 1"],
        &["-c", "echo; nope"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            run(command(arguments).stdout(writer), "").status,
            1,
            "{arguments:?}"
        );
    }
}

#[test]
fn no_file_can_start_a_program() {
    let folder = Folder::new().with("f", "check checkers main.py");
    for ran in [
        folder.gridsh(&["f"]),
        folder.shell("check x"),
        folder.gridsh(&["learn", "f"]),
        folder.shell("coverage f"),
        gridsh(&[], "check x"),
    ] {
        assert_has(&ran.failed(), "must be typed at the prompt");
    }
}

#[cfg(unix)]
#[test]
fn at_the_prompt_the_failing_case_is_left_on_the_board() {
    if !has_compiler("rustc") {
        return;
    }
    let home = Folder::new().with("f", "check x");
    let mut terminal = crate::screen::Terminal::shell(&home);
    terminal.enter("add o 7 7");
    let report = terminal.enter(&format!(
        "check --timeout 60 '{}' checkers own-piece-captured",
        LEARNER.display()
    ));
    assert!(
        report.ends_with("passed 6 of 8\n") && report.contains("now on the board"),
        "{report}"
    );
    assert_has(
        &terminal.enter("status"),
        "2 o, 1 x, king at row 3, column 4",
    );
    assert_has(&terminal.enter("undo; status"), "king at row 7, column 7");
    for line in ["source f", "expect error source f; export a.svg check x"] {
        assert_has(&terminal.enter(line), "must be typed");
    }
}
