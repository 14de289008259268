//! Broken pipes, bad files and the limits.

use std::io::{Read, Write};

use crate::support::*;

const ENDLESS: &str = "boxes 99999999999999 99999999999999 8 4";

#[test]
fn a_closed_pipe_stops_quietly() {
    for commands in [ENDLESS, "dims 4294967295 4294967295; knight 1 1"] {
        let mut child = command(&["-c", commands]).start().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_closed_pipe_gives_status_141_only_if_work_is_left_undone() {
    let folder = Folder::new()
        .with("short", "echo a\n# The end.\n")
        .with("many.in", format!("99999\n{}", "1 0 3 3\n".repeat(99999)))
        .with("one.in", "1\n1 0 3 3\n")
        .with("long", format!("{ENDLESS}\n\nexpect 1 jumps\n"));
    for (arguments, status) in [
        (&["short"][..], 0),
        (&["short", "-c", "save saved"], 141),
        (&["long"], 141),
        (&["long", "--keep-going"], 141),
        (&["-c", "source long"], 141),
        (&["-c", "batch many.in"], 141),
        (&["checkers", "many.in"], 141),
        (&["checkers", "one.in"], 0),
        (&["check", "checkers", "--each", "a.py", "b.py"], 141),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut gridsh = command(arguments);
        let ran = run(gridsh.current_dir(folder.path("")).stdout(writer), "");
        assert_eq!((ran.status, &*ran.errors), (status, ""), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for arguments in [
        &["-c", "echo a"][..],
        &["-c", ENDLESS],
        &["knight"],
        &["checkers", "examples/sample.in"],
        &["--help"],
    ] {
        let full = std::fs::OpenOptions::new()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let errors = run(command(arguments).stdout(full), "").failed();
        assert_eq!(
            errors,
            "Cannot write the output: No space left on device.\n"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_script_dies_of_ctrl_c_even_while_it_waits() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;
    stop_ignoring(Signal::INT);
    for line in [ENDLESS, "echo waiting"] {
        let mut child = command(&[]).start().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        writeln!(stdin, "{line}").unwrap();
        child
            .stdout
            .as_mut()
            .unwrap()
            .read_exact(&mut [0; 1])
            .unwrap();
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    }
}

#[test]
fn an_unreadable_file_is_named_with_its_cause() {
    let folder = Folder::new()
        .with("a.d/file", "")
        .with("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    for (name, cause) in [
        ("a.txt", &*format!("{}.\n", not_found("a.txt"))),
        ("a.d", "This is a folder"),
        ("a.png", "This is a binary file"),
    ] {
        let in_shell =
            ["source", "batch", "case"].map(|command| folder.shell(&format!("{command} {name}")));
        for ran in in_shell
            .into_iter()
            .chain([folder.gridsh(&[name]), folder.gridsh(&["checkers", name])])
        {
            assert_has(&ran.failed(), &format!("Cannot read {name}: {cause}"));
        }
    }
}

#[test]
fn control_characters_are_shown_escaped() {
    for ran in [
        shell("a\x1b[2Jb"),
        shell("source a\x1b[2Jb"),
        gridsh(&["a\x1b[2Jb"], ""),
        gridsh(&["checkers"], "1\na\x1b[2Jb"),
    ] {
        let errors = ran.failed();
        assert!(
            errors.contains(r"a\u{1b}[2Jb") && !errors.contains('\x1b'),
            "{errors:?}"
        );
    }
}

#[test]
fn an_endless_line_is_refused_without_reading_it_all() {
    for arguments in [
        &["--keep-going"][..],
        &["knight"],
        &["boxes"],
        &["checkers"],
    ] {
        let mut child = command(arguments).start().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let sent = (0..1000)
            .take_while(|_| stdin.write_all(&[b'a'; 1 << 16]).is_ok())
            .count();
        let output = child.wait_with_output().unwrap();
        assert!(sent < 100 && output.status.code() == Some(1));
        assert_has(
            &String::from_utf8(output.stderr).unwrap(),
            "longer than the limit of 64 KiB",
        );
    }
}

#[test]
fn a_line_of_exactly_the_limit_runs_and_its_error_is_short() {
    let line = |length: usize| format!("echo {}; nope\n", "a".repeat(length - "echo ; nope".len()));
    let errors = gridsh(&[], line(1 << 16)).failed();
    assert!(errors.contains("`nope`") && errors.len() < 200, "{errors}");
    assert_has(
        &gridsh(&[], line((1 << 16) + 1)).failed(),
        "<stdin>:1: This line is longer",
    );
}

#[test]
fn endless_nesting_does_not_overflow_the_stack() {
    assert_has(
        &gridsh(&[], "quiet ".repeat(10_000) + "status").failed(),
        "nested more than 100 deep",
    );
}
