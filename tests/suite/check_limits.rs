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
        .with("many.py", "import time\nfor n in range(999): open(f'{n}.log', 'w').write('x' * 10**5)\ntime.sleep(99)")
        .with("by_a_child.py", "import os, time\nfor n in range(9): os.system(f'head -c 9000000 /dev/zero >{n}')\ntime.sleep(99)")
        .with("forks.py", "import os, time\nos.fork(); os.fork(); os.setpgrp()\nkept = b'x' * 150 * 2**20\ntime.sleep(99)");
    for (name, limit) in [
        ("hog.py", "512 MiB of memory"),
        ("log.py", "64 MiB on all"),
        ("log.c", "64 MiB on all"),
        ("many.py", "64 MiB on all"),
        ("by_a_child.py", "64 MiB on all"),
        ("forks.py", "512 MiB of memory"),
    ] {
        let report = folder.check(&format!("checkers {name}"), &[]).out;
        assert_says(&report, &format!("went over the limit of {limit}"));
    }
    assert_has(&shell("help files").ok(), "512 MiB");
}

#[test]
fn printing_is_no_file_and_each_run_starts_without_the_files_of_the_last() {
    if !has_compiler(PYTHON) {
        return;
    }
    let start = "import sys, time
open('log', 'x')
for _ in range(70): sys.stderr.write('-' * 2**20)
time.sleep(0.05)
def pair";
    let folder = Folder::new().with("mine.py", draft("checkers.py", &["def pair", start]));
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
