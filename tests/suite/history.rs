//! History at a terminal and on disk.

use crate::screen::*;
use crate::support::*;

#[test]
fn history_survives_a_kill_and_two_shells_at_once() {
    let home = Folder::new();
    let (mut first, mut second) = (Terminal::shell(&home), Terminal::shell(&home));
    first.enter(r"echo one\ two");
    second.enter("echo three");
    first.enter("echo four");
    drop((first, second));
    assert_eq!(
        home.read(HISTORY),
        "echo one\\ two\necho three\necho four\n"
    );

    let mut later = Terminal::shell(&home);
    later.press(UP).press(UP).sees_line("checkers> echo three");
    assert_eq!(later.press(CTRL_U).press(CTRL_R).enter("one"), "one two\n");
    assert_has(&later.enter("history"), "    3  echo four\n");
}

#[test]
fn history_recalls_ten_thousand_lines_and_keeps_the_rest() {
    let old: String = (0..10_050).map(|n| format!("echo <{n}>\n")).collect();
    let home = Folder::new().with("past", old.trim_end());
    let mut terminal =
        Terminal::start(&home, "GRIDSH_HISTORY=past exec gridsh", 80, 24).at_prompt();
    assert_eq!(terminal.press(CTRL_R).enter("<50>"), "<50>\n");
    assert_eq!(home.read("past"), old + "echo <50>\n");
}

#[test]
fn history_goes_where_it_is_told_or_nowhere() {
    let home = Folder::new();
    Terminal::start(&home, "GRIDSH_HISTORY= exec gridsh", 80, 24)
        .at_prompt()
        .enter("echo");
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 0);
    Terminal::start(&home, "XDG_STATE_HOME=$HOME/state exec gridsh", 80, 24)
        .at_prompt()
        .enter("echo");
    assert_eq!(home.read("state/gridsh/history"), "echo\n");
}

#[test]
fn bad_history_costs_one_warning_and_is_never_destroyed() {
    let damaged = b"echo kept\n\xff\0\x01\n";
    let home = Folder::new()
        .with("damaged", damaged)
        .with("folder/file", "")
        .with("wide", b"\xff\xfea\0");
    for path in ["damaged", "folder", "folder/file/below", "wide"] {
        let mut terminal = Terminal::start(
            &home,
            &format!("GRIDSH_HISTORY={path} exec gridsh"),
            120,
            24,
        )
        .at_prompt();
        terminal.enter("echo a");
        assert_eq!(terminal.enter("echo b"), "b\n");
        assert_eq!(
            terminal.text().matches("warning").count(),
            1,
            "{}",
            terminal.text()
        );
    }
    assert_eq!(
        std::fs::read(home.path("damaged")).unwrap(),
        [damaged, &b"echo a\necho b\n"[..]].concat()
    );
    assert_eq!(std::fs::read(home.path("wide")).unwrap(), b"\xff\xfea\0");
}

/// The file is as the first release wrote it, and must never be changed.
#[test]
fn history_from_the_first_release_still_opens() {
    let stored = read("tests/cases/stored/history-1");
    let listed = Terminal::shell(&Folder::new().with(HISTORY, &stored)).enter("history");
    let lines: String = listed
        .split_inclusive('\n')
        .map(|line| &line[7..])
        .collect();
    assert_eq!(lines, stored + "history\n");
}

#[test]
fn a_line_too_long_costs_only_itself_and_new_folders_are_private() {
    use std::os::unix::fs::PermissionsExt;
    for length in [70_000, 300_000] {
        let home = Folder::new().with(HISTORY, format!("echo a\n{}\necho b\n", "x".repeat(length)));
        assert_eq!(
            Terminal::shell(&home).enter("history"),
            "    1  echo a\n    2  echo b\n    3  history\n"
        );
        assert!(home.read(HISTORY).ends_with("echo b\nhistory\n"));
    }
    let home = Folder::new();
    Terminal::shell(&home).enter("echo");
    for folder in [".local", ".local/state/gridsh"] {
        assert_eq!(
            home.path(folder).metadata().unwrap().permissions().mode() & 0o777,
            0o700
        );
    }
}
