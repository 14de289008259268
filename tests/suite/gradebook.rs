//! The files that `--gradebook` and `--reports` write.

use crate::drafts::*;
use crate::support::*;

#[test]
fn the_gradebook_has_a_column_for_each_group_and_is_as_safe_as_save() {
    if !has_compiler(PYTHON) {
        return;
    }
    let folder = Folder::new().with("Å.py", draft("checkers.py", &["the number", "The number"]));
    let check = |more: &str| folder.check(&format!("checkers --each Å.py{more}"), &[]);
    assert_eq!(check(" --gradebook marks.csv"), check(""));
    let expected = "\u{feff}submission,result,passed,groups,finding,the sample,several cases in one run,\"one jump, everywhere\",known traps,crowded boards,pieces on row or column 0 or 7,the exact words,ending cleanly\n\
        Å.py,failed,7,8,the exact words: Your program does not answer in the exercise's exact words.,1,1,1,1,1,1,0,1\n";
    assert_eq!(folder.read("marks.csv"), expected);
    let refused = check(" --gradebook marks.csv");
    assert!(refused.status == 2 && refused.out.is_empty() && refused.errors.contains("--force"));
    assert_eq!(check(" --gradebook marks.csv --force").status, 1);
}

#[test]
fn an_unwritable_report_costs_no_row_and_bad_cases_are_refused_once() {
    let kingless = "........\n".repeat(7) + "..x.....\n";
    let folder = Folder::new()
        .with("out/a.txt/x", "")
        .with("kingless", kingless);
    let ran = folder.check("checkers --each a b --reports out", &[]);
    assert_eq!(
        (
            ran.status,
            ran.out.lines().count(),
            ran.errors.lines().count()
        ),
        (2, 3, 1)
    );
    assert_has(&folder.read("out/b.txt"), "passed 0 of 8");
    let ran = folder.check("checkers --each a b --cases kingless", &[]);
    assert_eq!(
        (ran.status, &*ran.out, ran.errors.matches("no king").count()),
        (2, "", 1)
    );
}

#[test]
fn a_fault_of_the_machine_is_never_written_down_as_a_zero() {
    let folder = Folder::new()
        .with("a.cpp", draft("draft.cpp", &[]))
        .with("b.pdf", "")
        .with("marks.csv", "last week's");
    let missing = folder.path("missing").display().to_string();
    for (variable, words) in [
        ("PATH", "Cannot find a compiler"),
        ("TMPDIR", "Cannot make a temporary"),
    ] {
        let variable = if cfg!(windows) {
            variable.replace("TMPDIR", "TMP")
        } else {
            variable.into()
        };
        let variables = [(&*variable, &*missing)];
        let ran = folder.check(
            "checkers --each a.cpp b.pdf --gradebook marks.csv --force",
            &variables,
        );
        assert_eq!((ran.status, ran.out.lines().count()), (2, 3), "{ran:?}");
        assert!(
            ran.errors.contains(words) && ran.out.contains(words),
            "{ran:?}"
        );
        assert_eq!(folder.read("marks.csv"), "last week's");
        let ran = folder.check("checkers a.cpp --json", &variables);
        assert_eq!((ran.status, &*ran.out), (2, ""));
    }
}

#[test]
fn the_gradebook_is_written_after_the_pipe_has_closed() {
    let folder = Folder::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut gridsh = command(&[
        "check",
        "knight",
        "--each",
        "a",
        "b",
        "--gradebook",
        "marks.csv",
    ]);
    assert_eq!(
        run(gridsh.current_dir(folder.path("")).stdout(writer), "").status,
        1
    );
    assert_eq!(folder.read("marks.csv").lines().count(), 3);
}

#[test]
fn a_report_is_replaced_only_with_force_and_is_refused_before_any_marking() {
    let folder = Folder::new()
        .with("a.py", "")
        .with("b.py", "")
        .with("reports/b.py.txt", "Well done.");
    let line = "checkers --each a.py b.py --reports reports";
    let ran = folder.check(line, &[]);
    assert_eq!((ran.status, &*ran.out), (2, ""));
    assert_has(&ran.errors, "b.py.txt already exists. Add --force");
    assert_eq!(folder.read("reports/b.py.txt"), "Well done.");
    assert!(!folder.path("reports/a.py.txt").exists());
    folder.check(&format!("{line} --force"), &[]);
    assert_has(&folder.read("reports/b.py.txt"), "passed 0 of 8");
}
