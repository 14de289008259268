//! `gridsh check`, on the right and wrong programs in `tests/programs/`.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::support::*;

static LEARNER: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("learner");
    // Test runners that give each test a process must not run a half-written program.
    let folder = Folder::new();
    output_of(&mut rustc(
        &project("tests/programs/learner.rs"),
        &folder.path("learner"),
    ));
    std::fs::rename(folder.path("learner"), &program).unwrap();
    program
});

fn check(exercise: &str, quirk: &str) -> Ran {
    gridsh(
        &[
            "check",
            exercise,
            "--timeout",
            "60",
            "--",
            LEARNER.to_str().unwrap(),
            exercise,
            quirk,
        ],
        "",
    )
}

fn assert_all_passed(report: &str) {
    let groups = report
        .lines()
        .filter(|line| line.starts_with("ok  "))
        .count();
    assert!(
        groups >= 5 && report.ends_with(&format!("passed {groups} of {groups}\n")),
        "{report}"
    );
}

#[test]
fn gridsh_passes_its_own_checks() {
    for exercise in ["knight", "boxes", "checkers"] {
        let report = gridsh(
            &["check", exercise, "--seed", "7", "--", GRIDSH, exercise],
            "",
        )
        .ok();
        assert_all_passed(&report);
        assert!(!report.contains("Note"));
    }
}

#[test]
fn what_is_not_judged_does_not_fail() {
    for exercise in ["knight", "boxes", "checkers"] {
        for quirk in [
            "none",
            "own-prompts",
            "prompts-on-own-lines",
            "no-prompts",
            "debug",
            "other-spacing",
        ] {
            assert_all_passed(&check(exercise, quirk).ok());
        }
    }
    assert_all_passed(&check("boxes", "one-message-for-all").ok());
}

#[test]
fn obeying_the_exercises_text_earns_only_a_note() {
    for (exercise, quirk, note) in [
        ("knight", "underscored-knight", "`_X`"),
        ("knight", "zero-accepted", "dimension of 0"),
        ("checkers", "refuses-the-rim", "no answer"),
        ("checkers", "crashes-on-the-rim", "no answer"),
    ] {
        let report = check(exercise, quirk).ok();
        assert_all_passed(&report);
        assert_has(&report, note);
    }
}

/// Checks the report's form, and returns the commands that it gives for study.
fn caught(exercise: &str, quirk: &str) -> String {
    let ran = check(exercise, quirk);
    assert_eq!((ran.status, &*ran.errors), (1, ""), "{quirk}: {}", ran.out);
    assert!(ran.out.lines().count() <= 24, "{}", ran.out);
    let (before, study) = ran.out.split_once("To study it: gridsh -i -c '").unwrap();
    assert!(
        before.lines().all(|line| line.chars().count() <= 80),
        "{before}"
    );
    let study = study.split('\'').next().unwrap();
    shell(study).ok();
    study.to_owned()
}

#[test]
fn each_checkers_fault_is_caught_with_few_pieces() {
    for (quirk, most_pieces) in [
        ("forwards-only", 4),
        ("first-branch", 5),
        ("branches-added", 5),
        ("start-not-emptied", 5),
        ("capture-not-restored", 6),
        ("own-piece-captured", 2),
        ("lands-on-1-to-6", 4),
        ("not-reset", 2),
        ("zero-on-the-rim", 2),
    ] {
        let study = caught("checkers", quirk);
        assert!(
            study.matches("add").count() <= most_pieces,
            "{quirk}: {study}"
        );
    }
}

#[test]
fn each_drawing_fault_is_caught_with_small_numbers() {
    for (exercise, quirk, largest) in [
        ("knight", "swapped", 2),
        ("knight", "width-from-columns", 5),
        ("knight", "labels-not-aligned", 10),
        ("knight", "negative-position-crashes", 1),
        ("boxes", "zero-accepted", 3),
        ("boxes", "single-edge", 3),
        ("boxes", "other-wording", 1),
    ] {
        let study = caught(exercise, quirk);
        let numbers = study
            .split([' ', ';'])
            .filter_map(|word| word.parse::<u32>().ok());
        assert!(numbers.max().unwrap() <= largest, "{quirk}: {study}");
    }
}

#[test]
fn a_correct_program_needs_few_runs_even_if_it_declines_the_rim() {
    for (exercise, quirk, runs) in [
        ("knight", "none", 16),
        ("boxes", "none", 18),
        ("checkers", "none", 14),
        ("checkers", "refuses-the-rim", 24),
    ] {
        let folder = Folder::new();
        let program = [
            "sh",
            "-c",
            "echo >> runs; exec \"$@\"",
            "sh",
            LEARNER.to_str().unwrap(),
            exercise,
            quirk,
        ];
        folder
            .gridsh(&[&["check", exercise, "--timeout", "60", "--"], &program[..]].concat())
            .ok();
        assert_eq!(folder.read("runs").len(), runs, "{exercise} {quirk}");
    }
}

#[test]
fn a_report_is_exact() {
    assert_eq!(
        check("checkers", "own-piece-captured").out,
        read("tests/cases/check/own-piece-captured.out")
    );
}

#[test]
fn a_crash_and_endless_output_are_reported_as_such() {
    let crash = check("checkers", "crashes");
    assert_has(
        &crash.out,
        "Your program crashed on this input (exit status: 3).",
    );
    assert_has(&crash.out, "It said: out of cheese");
    let endless = check("boxes", "never-stops");
    assert_has(&endless.out, "Your program printed without end");
    assert_eq!((crash.status, endless.status), (1, 1));
}

#[test]
fn a_program_that_will_not_start_is_status_2() {
    let ran = gridsh(&["check", "knight", "--", "./no-such-program"], "");
    assert_eq!((ran.status, &*ran.out), (2, ""));
    assert_has(
        &ran.errors,
        "Cannot start ./no-such-program: No such file or directory.",
    );
}

/// Checks a program that starts children and writes their process numbers to a file.
fn check_with_children(
    quirk: &str,
    timeout: &str,
    meanwhile: impl Fn(Pid),
) -> (Option<i32>, String) {
    let folder = Folder::new().with("pids", "");
    let arguments = [
        "check",
        "checkers",
        "--timeout",
        timeout,
        "--",
        LEARNER.to_str().unwrap(),
        "checkers",
        quirk,
    ];
    let mut child = command(&arguments)
        .env("PIDS", folder.path("pids"))
        .spawn()
        .unwrap();
    while folder.read("pids").is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    meanwhile(Pid::from_child(&child));
    let output = child.wait_with_output().unwrap();

    let pids = folder.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        let pid = Pid::from_raw(pid.parse().unwrap()).unwrap();
        // Elsewhere, a killed orphan may linger for a moment before it is reaped.
        assert!(
            test_kill_process(pid).is_err() || !cfg!(target_os = "linux"),
            "{pid:?} is still running"
        );
    }
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn a_hang_fails_the_remaining_groups_and_leaves_nothing_running() {
    let (status, report) = check_with_children("hangs-with-children", "2", drop);
    assert_has(&report, "did not finish within 2 s");
    assert_has(&report, "FAIL  crowded boards (not run, after the hang)");
    assert!(status == Some(1) && report.ends_with("passed 0 of 5\n"));
}

#[test]
fn children_left_behind_neither_hold_up_the_check_nor_outlive_it() {
    assert_all_passed(&check_with_children("leaves-children", "60", drop).1);
}

#[test]
fn ctrl_c_leaves_nothing_running() {
    let interrupt = |pid| kill_process(pid, Signal::INT).unwrap();
    assert_eq!(
        check_with_children("hangs-with-children", "600", interrupt).0,
        Some(130)
    );
}
