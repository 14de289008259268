//! `gridsh check`, on the right and wrong programs in `tests/programs/`.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::sync::LazyLock;

use crate::support::*;

pub(crate) static LEARNER: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("learner{EXE_SUFFIX}");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    // Test runners that give each test a process must not run a half-written program.
    let folder = Folder::new();
    output_of(&mut rustc(
        &project("tests/programs/learner.rs"),
        &folder.path(&name),
    ));
    std::fs::rename(folder.path(&name), &program).unwrap();
    program
});

fn arguments<'a>(exercise: &'a str, quirk: &'a str, options: &[&'a str]) -> Vec<&'a str> {
    let program = ["--", LEARNER.to_str().unwrap(), exercise, quirk];
    let timeout: &[_] = if options.contains(&"--timeout") {
        &[]
    } else {
        &["--timeout", "60"]
    };
    [&["check", exercise], timeout, options, &program].concat()
}

pub(crate) fn check_with(exercise: &str, quirk: &str, options: &[&str]) -> Ran {
    gridsh(&arguments(exercise, quirk, options), "")
}

fn check(exercise: &str, quirk: &str) -> Ran {
    check_with(exercise, quirk, &[])
}

pub(crate) fn assert_all_passed(report: &str) {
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
    if !has_compiler("rustc") {
        return;
    }
    for exercise in ["knight", "boxes", "checkers"] {
        for quirk in [
            "none",
            "own-prompts",
            "prompts-on-own-lines",
            "no-prompts",
            "debug",
            "other-spacing",
            "colour",
        ] {
            assert_all_passed(&check(exercise, quirk).ok());
        }
    }
    assert_all_passed(&check("boxes", "one-message-for-all").ok());
}

#[test]
fn obeying_the_exercises_text_earns_only_a_note() {
    if !has_compiler("rustc") {
        return;
    }
    for (exercise, quirk, note) in [
        ("knight", "underscored-knight", "`_X`"),
        ("knight", "zero-accepted", "dimension of 0"),
        ("checkers", "refuses-the-rim", "no answer"),
        ("boxes", "other-wording", "lacks the exercise's message"),
    ] {
        let report = check(exercise, quirk).ok();
        assert_all_passed(&report);
        assert_has(&report.replace('\n', " "), note);
    }
}

/// Checks the report's form, and returns the commands that it gives for study.
fn caught(exercise: &str, quirk: &str) -> String {
    let ran = check(exercise, quirk);
    assert_eq!((ran.status, &*ran.errors), (1, ""), "{quirk}: {}", ran.out);
    assert!(ran.out.lines().count() <= 8 + 23, "{}", ran.out);
    let (before, study) = ran.out.split_once("To study it: gridsh -i -c ").unwrap();
    assert!(
        before.lines().all(|line| line.chars().count() <= 80),
        "{before}"
    );
    let study = study.split(['\'', '"']).nth(1).unwrap();
    shell(study).ok();
    study.to_owned()
}

#[test]
fn each_checkers_fault_is_caught_with_few_pieces() {
    if !has_compiler("rustc") {
        return;
    }
    for (quirk, most_pieces) in [
        ("forwards-only", 4),
        ("first-branch", 5),
        ("branches-added", 5),
        ("start-not-emptied", 5),
        ("capture-not-restored", 7),
        ("own-piece-captured", 3),
        ("lands-on-1-to-6", 4),
        ("zero-on-the-rim", 2),
    ] {
        let study = caught("checkers", quirk);
        assert!(
            study.matches(char::is_numeric).count() <= 2 * most_pieces,
            "{quirk}: {study}"
        );
    }
}

#[test]
fn each_drawing_fault_is_caught_with_small_numbers() {
    if !has_compiler("rustc") {
        return;
    }
    for (exercise, quirk, largest) in [
        ("knight", "swapped", 2),
        ("knight", "width-from-columns", 5),
        ("knight", "labels-not-aligned", 10),
        ("boxes", "single-edge", 5),
    ] {
        let study = caught(exercise, quirk);
        let numbers = study
            .split([' ', ';'])
            .filter_map(|word| word.parse::<u32>().ok());
        assert!(numbers.max().unwrap() <= largest, "{quirk}: {study}");
    }
}

#[test]
fn no_command_is_offered_that_would_not_show_the_failure() {
    if !has_compiler("rustc") {
        return;
    }
    for (exercise, quirk) in [
        ("checkers", "not-reset"),
        ("knight", "negative-position-crashes"),
        ("boxes", "zero-accepted"),
    ] {
        let ran = check(exercise, quirk);
        assert!(ran.status == 1 && !ran.out.contains("To study"), "{ran:?}");
    }
}

#[test]
fn a_correct_program_needs_few_runs_even_if_it_declines_the_rim() {
    if !has_compiler("rustc") {
        return;
    }
    for (exercise, quirk, runs) in [
        ("knight", "none", 23),
        ("boxes", "none", 19),
        ("checkers", "none", 10),
        ("checkers", "holds-twenty", 23),
        ("checkers", "refuses-the-rim", 22),
    ] {
        let folder = Folder::new().with("runs", "");
        run(
            command(&arguments(exercise, quirk, &[])).env("RUNS", folder.path("runs")),
            "",
        )
        .ok();
        assert_eq!(folder.read("runs").len(), runs, "{exercise} {quirk}");
    }
}

#[test]
fn a_report_is_exact() {
    if !has_compiler("rustc") {
        return;
    }
    assert_eq!(
        check("checkers", "own-piece-captured")
            .out
            .replace('"', "'"),
        read("tests/cases/check/own-piece-captured.out")
    );
}

#[test]
fn a_crash_and_endless_output_are_reported_as_such() {
    if !has_compiler("rustc") {
        return;
    }
    let crash = check("checkers", "crashes");
    assert_has(
        &crash.out,
        "Your program stopped (exit status: 3) on this input.",
    );
    assert_has(&crash.out, "It said: out of cheese");
    let endless = check("boxes", "never-stops");
    assert_has(&endless.out, "Your program went on printing until");
    assert_eq!((crash.status, endless.status), (1, 1));
}

#[test]
fn a_program_that_will_not_start_is_status_2() {
    let ran = gridsh(&["check", "knight", "--", "./no-such-program"], "");
    assert_eq!((ran.status, &*ran.out), (2, ""));
    assert_has(
        &ran.errors,
        &format!(
            "Cannot start ./no-such-program: {}.\n",
            not_found("no-such-program")
        ),
    );
}

#[test]
fn a_bad_ending_is_put_into_words() {
    if !has_compiler("rustc") {
        return;
    }
    for (exercise, quirk, words, score) in [
        (
            "knight",
            "asks-for-a-move",
            "It printed: Enter your next move:",
            7,
        ),
        ("checkers", "crashes-on-the-rim", "outside the array", 7),
        ("checkers", "aborts-at-the-end", "it aborted", 7),
    ] {
        let report = check(exercise, quirk).out.replace('\n', " ");
        assert_has(&report, words);
        assert!(
            report.ends_with(&format!("passed {score} of 8 ")),
            "{report}"
        );
    }
}

fn is_running(pid: &str) -> bool {
    let mut list = std::process::Command::new(if cfg!(windows) { "tasklist" } else { "ps" });
    list.args(if cfg!(windows) {
        &["/fo", "csv"][..]
    } else {
        &["-A", "-o", "pid=", "-o", "stat="]
    });
    let is_the_process =
        |line: &str| line.split(['"', ' ']).any(|word| word == pid) && !line.contains(" Z");
    output_of(&mut list).lines().any(is_the_process)
}

/// Checks a program that starts children and writes their process numbers to a file.
fn check_with_children(
    quirk: &str,
    options: &[&str],
    meanwhile: impl Fn(&Child),
) -> (ExitStatus, String) {
    let folder = Folder::new().with("pids", "").with("temporary/.keep", "");
    let mut gridsh = command(&arguments("checkers", quirk, options));
    gridsh
        .env("PIDS", folder.path("pids"))
        .env("TMPDIR", folder.path("temporary"));
    let mut child = gridsh.start().unwrap();
    while folder.read("pids").is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    meanwhile(&child);
    let output = child.wait_with_output().unwrap();

    let pids = folder.read("pids");
    assert!(!pids.is_empty());
    assert_eq!(pids.split_whitespace().find(|pid| is_running(pid)), None);
    assert_eq!(
        std::fs::read_dir(folder.path("temporary")).unwrap().count(),
        1
    );
    (output.status, String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_hang_fails_the_remaining_groups_and_leaves_nothing_running() {
    if !has_compiler("rustc") {
        return;
    }
    let (status, report) = check_with_children("hangs-with-children", &["--timeout", "2"], |_| {});
    assert_has(&report, "did not finish within 2 s");
    assert_has(&report, "FAIL  crowded boards (not run, after the first");
    assert!(status.code() == Some(1) && report.ends_with("passed 0 of 8\n"));
}

#[test]
fn children_left_behind_neither_hold_up_the_check_nor_outlive_it() {
    if !has_compiler("rustc") {
        return;
    }
    assert_all_passed(&check_with_children("leaves-children", &[], |_| {}).1);
}

#[cfg(unix)]
#[test]
fn a_signal_ends_gridsh_and_leaves_nothing_behind() {
    if !has_compiler("rustc") {
        return;
    }
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        stop_ignoring(signal);
        let send = |child: &Child| kill_process(Pid::from_child(child), signal).unwrap();
        let (status, _) = check_with_children("hangs-with-children", &["--input-file", "in"], send);
        assert_eq!(status.signal(), Some(signal.as_raw()));
    }
}
