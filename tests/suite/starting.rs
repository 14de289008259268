//! The process's arguments and exit statuses.

use std::io::Read;

use crate::support::*;

#[test]
fn files_then_commands_run_in_one_session() {
    let folder = Folder::new()
        .with("a.gsh", "#!/usr/bin/env gridsh\nadd o 3 3")
        .with("b.gsh", "add x 4 4");
    let ran = folder.gridsh(&["-c", "jumps", "a.gsh", "-", "b.gsh", "-c", "echo last"]);
    assert_eq!(ran.ok(), "the number of jumps is 1\nlast\n");
}

#[test]
fn echo_prints_each_command_before_its_output() {
    let out = gridsh(&["--echo"], "# note\nadd o 1 1; jumps # why\n").ok();
    assert_eq!(out, "> add o 1 1\n> jumps\nthe number of jumps is 0\n");
}

#[test]
fn keep_going_goes_on_and_still_fails() {
    let ran = gridsh(
        &[
            "--keep-going",
            "missing.gsh",
            "-c",
            "nope; echo a\necho b; quit; echo c",
        ],
        "",
    );
    assert_eq!((ran.status, &*ran.out), (1, "a\nb\n"));
}

#[test]
fn staying_without_a_terminal_reads_standard_input() {
    let ran = gridsh(&["-i", "-c", "add o 1 1; nope"], "jumps");
    assert_eq!((ran.status, &*ran.out), (1, "the number of jumps is 0\n"));
}

#[test]
fn results_and_errors_keep_their_order() {
    let (mut reader, writer) = std::io::pipe().unwrap();
    let arguments = ["--keep-going", "-c", "echo a\nundo\necho b"];
    let mut child = command(&arguments)
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .start()
        .unwrap();
    let mut both = String::new();
    reader.read_to_string(&mut both).unwrap();
    child.wait().unwrap();
    assert_eq!(
        both,
        "a\n-c:2: There is nothing to undo.\n  undo\n  ^^^^\nb\n"
    );
}

#[test]
fn wrong_usage_is_status_2_and_names_the_right_call() {
    for (arguments, advice) in [
        (&["knight", "4", "2"][..], "gridsh -c 'knight 4 2'"),
        (
            &["boxes", "9", "14", "3", "2"],
            "gridsh -c 'boxes 9 14 3 2'",
        ),
        (&["add", "o", "3", "3"], "gridsh -c 'add o 3 3'"),
        (&["chekers"], "`gridsh checkers`"),
        (&["-i", "knight"], "a program takes no"),
        (&["--colour"], "--color"),
        (&["--a\x1b[2J"], r"--a\u{1b}[2J"),
        (
            &["check", "knight", "--timeout", "0", "--", "x"],
            "seconds above 0",
        ),
    ] {
        let ran = gridsh(arguments, "");
        assert_eq!((ran.status, &*ran.out), (2, ""));
        assert_has(&ran.errors, &for_this_shell(advice));
    }
}

#[test]
fn colour_only_adds_escapes() {
    let commands = "help; api on; knight 2 2; move 4 3; tour; case examples/sample.in 2; print; path; \
                    trace; step; expect 3 jumps; learn jump; oops";
    let strip = |text: &str| -> String {
        let mut parts = text.split('\x1b');
        parts
            .next()
            .into_iter()
            .chain(parts.map(|part| part.split_once('m').unwrap().1))
            .collect()
    };
    let (plain, coloured) = (
        shell(commands),
        gridsh(&["--color", "always", "-c", commands], ""),
    );
    assert!(coloured.out.contains('\x1b') && coloured.errors.contains('\x1b'));
    assert_eq!(
        (strip(&coloured.out), strip(&coloured.errors)),
        (plain.out, plain.errors)
    );
}

#[test]
fn one_rule_for_colour_covers_the_shell_help_and_usage_errors() {
    for (variables, options, is_coloured) in [
        (&[][..], &[][..], false),
        (&[("CLICOLOR_FORCE", "1")], &[], true),
        (&[("CLICOLOR_FORCE", "0")], &[], false),
        (&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], &[], false),
        (&[("CLICOLOR_FORCE", "1")], &["--color", "never"], false),
        (&[("NO_COLOR", "1")], &["--color=always"], true),
    ] {
        for call in [
            &["-c", "help"][..],
            &["--help"],
            &["check", "--help"],
            &["--nope"],
        ] {
            let mut gridsh = command(&[call, options].concat());
            gridsh.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
            let ran = run(gridsh.envs(variables.iter().copied()), "");
            assert_eq!(
                (ran.out + &ran.errors).contains('\x1b'),
                is_coloured,
                "{variables:?} {options:?} {call:?}"
            );
        }
    }
}

#[cfg(windows)]
#[test]
fn on_windows_gridsh_expands_stars_and_home_and_keeps_backslashes_single() {
    let folder = Folder::new()
        .with("a.gsh", "echo a")
        .with("b.gsh", r"source ~\a.gsh")
        .with("my files/c.in", "1 1 0 2 2");
    assert_eq!(folder.gridsh(&["*.gsh", r"~\a.gsh"]).ok(), "a\na\na\n");
    let advice = r#"`gridsh checkers "my files\c.in"`, or `batch "my files\c.in"`"#;
    assert_has(&folder.gridsh(&[r"my files\c.in"]).failed(), advice);
}
