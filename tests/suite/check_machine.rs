//! A fault of the machine is never a student's mark.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

#[cfg(target_os = "linux")]
use crate::deadline::WithDeadline;
use crate::drafts::*;
use crate::support::*;

const COURSE: &str = "checkers --each a.cpp b.cpp --gradebook marks.csv --force";

/// Two right students, last week's gradebook, and a compiler that is this shell script.
fn course(compiler: &str, script: &str) -> Folder {
    let folder = Folder::new()
        .with("a.cpp", draft("draft.cpp", &[]))
        .with("b.cpp", draft("four_ifs.cpp", &[]))
        .with("marks.csv", "last week's")
        .with(compiler, format!("#!/bin/sh\n{script}"));
    fs::set_permissions(folder.path(compiler), Permissions::from_mode(0o755)).unwrap();
    folder
}

#[track_caller]
fn assert_nobody_is_blamed(folder: &Folder, ran: &Ran, cause: &str) {
    assert_eq!(ran.status, 2, "{ran:#?}");
    assert_has(&ran.errors, cause);
    assert!(!ran.out.contains("does not compile"), "{ran:#?}");
    assert_eq!(folder.read("marks.csv"), "last week's");
}

#[test]
fn a_compiler_is_known_by_what_it_builds_and_not_by_its_words() {
    if !has_compiler("c++") {
        return;
    }
    let script = r#"echo >>"$0.starts"
        case "$*" in *-fsanitize*) echo "cc-9:1: error: nein"; exit 1;; esac
        exec c++ "$@""#;
    let folder = course("cc-9", script).with("own/foe.h", "#define FOE 120");
    let folder = folder.with(
        "a.cpp",
        draft(
            "draft.cpp",
            &["'x'", "FOE", "using", "#include <foe.h>\nusing"],
        ),
    );
    let variables = [("CXX", "./cc-9"), ("CXXFLAGS", "-Iown")];
    let rows = folder.check(COURSE, &variables).ok();
    assert_eq!(rows.matches(",passed,8,8,").count(), 2, "{rows}");
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn a_wrong_class_starts_the_compiler_at_most_six_times_and_a_course_finds_its_flags_once() {
    if !has_compiler("g++") {
        return;
    }
    let folder = course("counting", r#"echo >>"$0.starts"; exec g++ "$@""#).with(
        "wrong.cpp",
        draft("draft.cpp", &["1 + numJumps(r, c)", "1"]),
    );
    let starts = |line: &str| {
        fs::write(folder.path("counting.starts"), "").unwrap();
        let ran = folder.check(line, &[("CXX", "./counting")]);
        (ran.status, folder.read("counting.starts").len())
    };
    let (status, count) = starts("checkers wrong.cpp --class");
    assert!(status == 1 && count <= 6, "{count}");
    // Each core starts on a student before anything is known.
    let cores = std::thread::available_parallelism().unwrap().get();
    let (status, count) = starts(&format!("checkers --each{}", " a.cpp".repeat(cores + 2)));
    assert!(status == 0 && count <= 3 * cores + 2, "{count}");
}

#[test]
fn a_missing_semicolon_does_not_wait_for_a_build_with_the_usual_headers() {
    if !has_compiler("c++") {
        return;
    }
    let mistyped = draft("draft.cpp", &["int best = 0;", "int best = 0"]);
    let folder = course("logging", r#"echo "$@" >>"$0.log"; exec c++ "$@""#);
    let folder = folder.with("mine.cpp", mistyped);
    let ran = folder.check("checkers mine.cpp", &[("CXX", "./logging")]);
    assert_has(&ran.errors, "It does not compile: mine.cpp:");
    let log = folder.read("logging.log");
    assert!(!log.contains("-include"), "{log}");
}

#[test]
fn a_compiler_that_fails_the_control_gives_no_marks() {
    if !has_compiler("c++") {
        return;
    }
    let spoils_the_program = r#"while [ "$1" != -o ]; do shift; done
        printf '#!/bin/sh\necho libstdc++.so.9 is missing >&2; exit 127' >"$2"; chmod +x "$2""#;
    let (broken, bad_flag) = (("CXX", "./broken"), ("CXXFLAGS", "-lno_such_library"));
    for (script, variable, cause) in sampled([
        (
            "echo 'a.cpp:1:1: fatal error: iostream: No such file'; exit 1",
            broken,
            "iostream: No such file",
        ),
        (
            "printf 'Assembler messages:\\nFatal error: Disk quota exceeded'; exit 1",
            broken,
            "quota exceeded",
        ),
        (spoils_the_program, broken, "libstdc++.so.9 is missing"),
        ("", bad_flag, "no_such_library"),
    ]) {
        let folder = course("broken", script);
        let ran = folder.check(COURSE, &[variable]);
        assert_nobody_is_blamed(&folder, &ran, cause);
        assert_has(&ran.errors, "a tiny program of gridsh's own");
    }
}

/// A compiler whose programs cannot start if they use `cout` and its arguments match this pattern.
fn with_a_missing_library(pattern: &str) -> Folder {
    let script = format!(
        r#"for word; do [ "$last" = -o ] && out=$word; last=$word; done
        c++ "$@" || exit
        case "$*" in {pattern}) ;; *) exit ;; esac
        if grep -qs cout "$out"; then printf '#!/bin/sh\necho GLIBCXX_9 not found >&2; exit 1' >"$out"; fi"#
    );
    course("old", &script)
}

#[test]
fn a_library_that_does_not_load_costs_no_student_a_mark() {
    if !has_compiler("c++") {
        return;
    }
    let (line, compiler) = (COURSE.replace(" b.cpp", ""), [("CXX", "./old")]);
    let folder = with_a_missing_library("*");
    assert_nobody_is_blamed(&folder, &folder.check(&line, &compiler), "GLIBCXX_9");
    // Here only the library of the checks is missing, so the student is marked without them.
    let rows = with_a_missing_library("*-fsanitize*")
        .check(&line, &compiler)
        .ok();
    assert_has(&rows, "a.cpp,passed,8,8,");
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_is_the_machines_fault() {
    let folder = course("unused", "");
    for line in [
        "check knight -- true",
        "check knight --each /bin/true --gradebook marks.csv --force",
    ] {
        let mut gridsh = command(&line.split(' ').collect::<Vec<_>>());
        gridsh
            .current_dir(folder.path(""))
            .stdout(fs::File::create("/dev/full").unwrap());
        assert_nobody_is_blamed(&folder, &run(&mut gridsh, ""), "No space left");
    }
}

/// Runs `gridsh check` with its temporary folder on a new disk, which is mounted with these words.
#[cfg(target_os = "linux")]
fn on_a_disk(folder: &Folder, disk: &str, line: &str) -> Option<Ran> {
    let run = |last: &str| {
        let script = format!("mkdir -p disk && mount {disk} none disk && TMPDIR=disk {last}");
        let mut shell = std::process::Command::new("unshare");
        shell.args(["-rm", "sh", "-c", &script, GRIDSH]);
        shell
            .current_dir(folder.path(""))
            .env("PATH", &*SEARCH_PATH)
            .finish()
            .ok()
    };
    if !has_compiler(PYTHON) || !run("true").is_some_and(|output| output.status.success()) {
        eprintln!("left out, since this user cannot make a small disk");
        return None;
    }
    let output = run(&format!("$0 check {line}")).unwrap();
    Some(Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    })
}

#[cfg(target_os = "linux")]
fn after(code: &str) -> String {
    draft("checkers.py", &["def pair", &format!("{code}\ndef pair")])
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_noticed_though_the_program_hides_it() {
    let hides = "import os
try: open('log', 'w').write('-' * 30 * 2**20)
except OSError: os._exit(0)";
    let folder = course("unused", "").with("logs.py", after(hides));
    let line = "checkers --each logs.py --gradebook marks.csv --force";
    if let Some(ran) = on_a_disk(&folder, "-t tmpfs -o size=20m", line) {
        assert_nobody_is_blamed(&folder, &ran, "is full");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_small_disk_no_student_pays_for_a_neighbours_logs() {
    let folder = course("unused", "")
        .with("1.py", after("open('log', 'w').write('-' * 220 * 2**20)"))
        .with("2.py", after("open('log', 'w').write('-' * 32 * 2**20)"))
        .with("3.py", after("open('log', 'w').write('-' * 32 * 2**20)"));
    let small_files = "for n in range(10**9): open(f'step{n}.txt', 'w').write('board')";
    let folder = folder.with("4.py", small_files);
    let line = "checkers --each 1.py 2.py 3.py 4.py --gradebook marks.csv --force";
    if let Some(ran) = on_a_disk(&folder, "-t tmpfs -o size=60m", line) {
        let gradebook = folder.read("marks.csv");
        assert_eq!(gradebook.matches(",passed,8,8,").count(), 2, "{ran:#?}");
        assert_has(&gradebook, "the room on this machine's disk");
        assert_has(&gradebook, "4.py,failed,0,8,");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_reports_no_size_is_not_full() {
    let folder = course("unused", "").with("wrong.py", after("exit()"));
    if let Some(ran) = on_a_disk(&folder, "-t ramfs", "checkers wrong.py") {
        assert_eq!((ran.status, &*ran.errors), (1, ""));
    }
}
