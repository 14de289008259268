//! `save` and `source`.

use std::fs;

use crate::support::*;

const GAME: &str =
    "add x 4 4; add o 3 3; add o 0 1; size 3; dims 6 5; quiet knight 4 2; quiet move 6 1";
const LOOK: &str = "print; print boxes; print checkers";

#[test]
fn a_saved_session_prints_nothing_and_rebuilds_everything() {
    let folder = Folder::new();
    assert_eq!(
        folder.shell(&format!("{GAME}; save 'my game.gsh'")).ok(),
        ""
    );
    let restored = folder
        .shell(&format!("add o 7 7; edge 9; load 'my game.gsh'; {LOOK}"))
        .ok();
    assert_eq!(restored, shell(&format!("{GAME}; {LOOK}")).ok());
}

/// The file is as the first release wrote it, and must never be changed.
#[test]
fn a_file_saved_by_the_first_release_still_opens() {
    let restored = gridsh(&["tests/cases/stored/session-1.gsh", "-c", LOOK], "").ok();
    assert_eq!(restored, shell(&format!("{GAME}; {LOOK}")).ok());
}

#[test]
fn saving_the_largest_board_does_not_draw_it() {
    let out = Folder::new()
        .shell("dims 4294967295 4294967295; quiet knight 9 9; save a; reset; source a; status");
    assert_has(
        &out.ok(),
        "4294967295×4294967295 board, knight at column 9, row 9",
    );
}

#[test]
fn save_overwrites_only_by_force() {
    let folder = Folder::new()
        .with("old", "precious")
        .with("folder/file", "");
    assert_has(
        &folder.shell("save old").failed(),
        "old already exists. Add --force",
    );
    assert_has(
        &folder.shell("save folder --force").failed(),
        "not an ordinary file",
    );
    assert_eq!(
        folder.shell("save no/such").failed().lines().next(),
        Some(&*format!(
            "-c:1: Cannot write no/such: {}.",
            not_found("no/such")
        ))
    );
    assert_has(
        &folder.shell("expect error save old --force").failed(),
        "the command was accepted",
    );
    assert_eq!(folder.read("old"), "precious");
    folder
        .shell("save old --force; size 5; save --force old")
        .ok();
    assert_has(&folder.read("old"), "boxes 21 39 5 4");
    assert_eq!(
        fs::read_dir(folder.path("")).unwrap().count(),
        2,
        "a draft was left behind"
    );
}

#[cfg(unix)]
#[test]
fn save_writes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new().with("real/game", "old");
    fs::set_permissions(folder.path("real/game"), PermissionsExt::from_mode(0o750)).unwrap();
    symlink("real/game", folder.path("link")).unwrap();
    symlink("loop", folder.path("loop")).unwrap();
    folder
        .shell("save link --force; expect error save loop --force")
        .ok();
    assert!(folder.path("link").is_symlink());
    assert_has(&folder.read("real/game"), "dims 8 8");
    assert_eq!(
        fs::metadata(folder.path("real/game"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o750
    );
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = Folder::new().with("old", "precious");
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" -c 'save old --force'",
        GRIDSH,
    ]);
    let output = limited.current_dir(folder.path("")).finish().unwrap();
    assert_has(
        &String::from_utf8(output.stderr).unwrap(),
        "Cannot write old: File too large.",
    );
    assert_eq!(folder.read("old"), "precious");
}

#[test]
fn a_sourced_file_is_one_change_however_long() {
    let long = format!(
        "quiet move 5 3\nquiet move 6 5\nundo\n{}reset checkers\nquiet knight 1 1\n",
        "size 9\n".repeat(2500)
    );
    let folder = Folder::new().with("long", &long).with("bad", long + "nope");
    let before = shell(&format!("{GAME}; {LOOK}")).ok();
    let after = folder.shell(&format!("{GAME}; source long; status")).ok();

    assert_eq!(
        folder
            .shell(&format!("{GAME}; source long; undo; {LOOK}"))
            .ok(),
        before
    );
    assert_eq!(
        folder
            .shell(&format!("{GAME}; source long; undo; redo; status"))
            .ok(),
        after
    );
    let rolled_back =
        folder.gridsh(&["--keep-going", "-c", &format!("{GAME}; source bad; {LOOK}")]);
    assert_eq!(rolled_back.out, before);
    assert_has(&rolled_back.failed(), "bad:2506: Unknown command `nope`.");
}

#[test]
fn paths_start_from_the_running_file_or_from_home() {
    let folder = Folder::new()
        .with(
            "class/main.gsh",
            "source week/one.gsh; save out.gsh; source ~/top.gsh",
        )
        .with("class/week/one.gsh", "batch cases.in")
        .with("class/week/cases.in", "1 1 0 2 2")
        .with("top.gsh", "echo home");
    assert_eq!(
        folder.gridsh(&["class/main.gsh"]).ok(),
        "the number of jumps is 0\nhome\n"
    );
    assert!(folder.path("class/out.gsh").exists());
}

#[cfg(unix)]
#[test]
fn a_pipe_can_be_named_as_a_file() {
    assert_eq!(
        gridsh(&["/dev/stdin"], "case examples/sample.in; jumps").ok(),
        "the number of jumps is 1\n"
    );
}

#[test]
fn quit_in_a_file_ends_only_that_file() {
    let folder = Folder::new()
        .with("a", "source b; echo a; learn b; echo a; quit\necho no")
        .with("b", "add o 3 3; echo b; quiet exit; echo no");
    let out = folder.gridsh(&["a", "-c", "expect 0 jumps"]).ok();
    let echoed: Vec<_> = out.lines().filter(|line| line.len() < 3).collect();
    assert_eq!(echoed, ["b", "a", "b", "a"]);
    assert!(out.ends_with("1 expectation held\n"), "{out}");
}

#[test]
fn quit_in_one_test_plan_does_not_hide_a_failure_of_the_next() {
    let folder = Folder::new()
        .with("first", "add o 3 3\nexpect 0 jumps\nquit\necho not shown\n")
        .with("second", "expect 5 jumps\n");
    for options in [&[][..], &["--keep-going"]] {
        let ran = folder.gridsh(&[options, &["first", "second"]].concat());
        assert_eq!(ran.out, "1 expectation held, 1 failed\n");
        assert_has(&ran.failed(), "second:1: Expected 5");
    }
}

#[test]
fn quit_that_is_piped_or_given_as_a_command_ends_the_session() {
    assert_eq!(gridsh(&["-", "-c", "echo no"], "quit\necho no").ok(), "");
    assert_eq!(gridsh(&["-i", "-c", "quit", "-c", "nope"], "nope").ok(), "");
}

#[test]
fn a_cycle_or_a_deep_chain_is_refused_by_name() {
    let folder = Folder::new()
        .with("a", "source b")
        .with("b", "source ./a")
        .with("c", "learn ./c");
    assert_has(&folder.gridsh(&["a"]).failed(), "for ever: a -> b -> ./a\n");
    assert_has(&folder.gridsh(&["c"]).failed(), "for ever: c -> ./c\n");

    let chain = (1..=32).fold(folder, |folder, n| {
        folder.with(&format!("f{n}"), format!("source f{}", n + 1))
    });
    let chain = chain.with("f33", "echo bottom");
    assert_eq!(chain.shell("source f2").ok(), "bottom\n");
    let errors = chain.shell("source f1").failed();
    assert_has(&errors, "more than 32 deep: -c -> f1 -> f2 ->");
    assert!(errors.lines().count() < 10, "{errors}");
}

#[test]
fn a_file_that_changes_nothing_is_not_a_change() {
    for text in [
        "echo hi",
        "add x 1 1; remove 1 1",
        "size 2; undo",
        "quiet move 2 3; quiet knight 1 1",
    ] {
        let folder = Folder::new().with("e.gsh", text);
        let status = |rest| {
            folder
                .shell(&format!("quiet knight 1 1; add o 3 3; {rest}; status"))
                .ok()
        };
        assert_has(&status("source e.gsh; undo"), "0 o, 0 x");
        assert_has(&status("undo; source e.gsh; redo"), "1 o, 0 x");
    }
}

#[test]
fn expect_error_sees_what_its_command_wrote_and_leaves_none_of_it() {
    for text in [
        "save t.gsh; source t.gsh",
        "save ./t.gsh; learn t.gsh",
        "save t.gsh; expect error save in/../t.gsh",
        "save old --force; source old",
        "expect error source in/bad; expect error source t.gsh",
    ] {
        let folder = Folder::new()
            .with("s.gsh", text)
            .with("old", "nope")
            .with("in/bad", "save ../t.gsh; nope");
        assert_has(
            &folder.shell("expect error source s.gsh").failed(),
            "-c:1: Expected an error",
        );
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3, "{text}");
        assert_eq!(folder.read("old"), "nope");
        folder.shell("source s.gsh").ok();
    }
    let twice = Folder::new().with("s.gsh", "save t.gsh; save t.gsh");
    twice.shell("expect error source s.gsh").ok();
}

#[test]
fn a_misspelled_option_is_not_a_files_name() {
    let folder = Folder::new();
    for words in [
        "--froce",
        "-f",
        "-",
        "—force",
        "--force --force",
        "--froce a",
    ] {
        assert_has(
            &folder.shell(&format!("save {words}")).failed(),
            "the only one is `--force`",
        );
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
    folder.shell("save ./-f; source -f").ok();
}

#[cfg(unix)]
#[test]
fn a_command_written_as_a_call_reads_piped_input_once() {
    let ran = gridsh(&["-c", "source(\"/dev/stdin\")"], "echo ran");
    assert_eq!(ran.ok(), "ran\n");
}

#[test]
fn a_name_is_taken_back_with_the_command_that_declared_it() {
    let folder = Folder::new().with("bad.gsh", "Board chess; Board box; nope");
    for declare in ["source bad.gsh", "expect error source bad.gsh"] {
        let calls = format!("Board box; add o 3 3; {declare}; chess.reset(); box.jumps()");
        let ran = folder.gridsh(&["--keep-going", "-c", &calls]);
        assert_has(&ran.out, "the number of jumps is 0");
    }
}
