//! The limits on a learner's program.

use crate::check::assert_all_passed;
use crate::drafts::*;
use crate::support::*;

#[test]
fn a_program_that_goes_over_a_limit_is_told_which() {
    if !has_compiler(PYTHON) || !has_compiler("c++") {
        return;
    }
    let in_c = "#include <stdio.h>\nint main() { FILE *log = fopen(\"log\", \"w\"); for (;;) fprintf(log, \"%9999d\", 1); }";
    let folder = Folder::new()
        .with("hog.py", "kept = []\nwhile True: kept.append(b'x' * 2**24)")
        .with(
            "log.py",
            "log = open('log', 'w')\nwhile True: log.write('x' * 2**20)",
        )
        .with("log.c", in_c)
        .with("small.py", "for n in range(10**9): open(f'step{n}.txt', 'w').write('board')")
        .with("many.py", "import time\nfor n in range(999): open(f'{n}.log', 'w').write('x' * 10**5)\ntime.sleep(99)")
        .with("by_a_child.py", "import os, time\nfor n in range(9): os.system(f'head -c 9000000 /dev/zero >{n}')\ntime.sleep(99)")
        .with("forks.py", "import os, time\nos.fork(); os.fork(); os.setpgrp()\nkept = b'x' * 150 * 2**20\ntime.sleep(99)");
    for (name, limit) in sampled([
        ("hog.py", "512 MiB of memory"),
        ("log.py", "64 MiB on all"),
        ("log.c", "64 MiB on all"),
        ("many.py", "64 MiB on all"),
        ("by_a_child.py", "64 MiB on all"),
        ("small.py", "64 MiB on all"),
        ("forks.py", "512 MiB of memory"),
    ]) {
        let report = folder.check(&format!("checkers {name}"), &[]).out;
        assert_says(&report, &format!("went over the limit of {limit}"));
    }
    assert_has(&shell("help files").ok(), "512 MiB");
}

/// The Python program, with this at its start.
fn starting_with(code: &str) -> Folder {
    let start = format!("import os, sys, time\n{code}\ndef pair");
    Folder::new().with("mine.py", draft("checkers.py", &["def pair", &start]))
}

#[test]
fn a_program_that_is_only_just_over_a_limit_always_gets_the_same_mark() {
    if !has_compiler(PYTHON) {
        return;
    }
    for code in [
        "for n in range(65): open(f'log{n}', 'w').write('l' * 2**20)",
        "open('log', 'w').write('l' * 220 * 2**20)",
        "b'x' * 540 * 2**20",
    ] {
        let folder = starting_with(code);
        for _ in 0..sweep(1, 10) {
            let report = folder.check("checkers mine.py", &[]).out;
            assert_says(&report, "went over the limit");
            assert_has(&report, "passed 0 of 8");
        }
    }
}

#[test]
fn only_the_files_that_are_there_count_and_shared_memory_counts_once() {
    if !has_compiler(PYTHON) {
        return;
    }
    let rewrites = "for name in ['log', os.devnull] * 70: open(name, 'w').write('l' * 2**20)";
    let shares = "kept = b'x' * 150 * 2**20
for _ in range(4):
    if os.fork() == 0: time.sleep(9); os._exit(0)
time.sleep(0.3)";
    let folder = starting_with(&format!("{rewrites}\n{shares}"));
    let out = folder
        .gridsh(&["--use", "mine.py", "-c", "add o 3 3; run"])
        .out;
    assert_has(&out, "That is right.");
}

#[test]
fn printing_is_no_file_and_each_run_starts_without_the_files_of_the_last() {
    if !has_compiler(PYTHON) {
        return;
    }
    let code = "os.mkdir('logs'); open('logs/log', 'x')
assert open('old.txt').read() == 'old'; open('old.txt', 'a').write('new')
for _ in range(70): sys.stderr.write('-' * 2**20)";
    let folder = starting_with(code).with("old.txt", "old");
    assert_all_passed(&folder.check("checkers mine.py", &[]).ok());
}

#[test]
fn a_program_that_hangs_is_ended_even_while_gridsh_is_suspended() {
    let folder = Folder::new();
    // The watcher lets gridsh go on only once the busy program has died.
    let program = "sleep 0.1; gridsh=$PPID; me=$$
        (while [ -e /proc/$me/cwd ]; do sleep 0.1; done; kill -CONT $gridsh) &
        kill -STOP $gridsh; while :; do :; done";
    let ran = folder.gridsh(&[
        "check",
        "boxes",
        "--timeout",
        "0.9",
        "--",
        "sh",
        "-c",
        program,
    ]);
    assert_says(&ran.out, "went over the limit on processor time");
}
