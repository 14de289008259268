//! Tests that need to see inside a session, or the command table.

use std::io;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::table::TABLE;
use crate::console::Console;
use crate::session::{BoardName, Boards, ObjectId};
use crate::shell::{Caller, Command, Completer, Script, Shell, Stop, show_nothing};
use crate::syntax::Scanner;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/sample.in");

fn new_shell() -> Shell {
    Shell::new(
        Console::new(Box::new(io::sink()), Box::new(io::sink())),
        TABLE,
    )
}

fn run(shell: &mut Shell, text: impl Into<Vec<u8>>) -> Result<(), Stop> {
    shell.run_script(
        Script::in_memory("test", text),
        Caller::MainScript,
        &mut show_nothing(),
        &mut |_, stop| Err(stop),
    )
}

impl PartialEq for Boards {
    fn eq(&self, other: &Self) -> bool {
        self.differences(other).is_empty()
    }
}

fn snapshot(shell: &Shell) -> (Boards, BoardName, ObjectId) {
    let session = &shell.workspace.session;
    let boards = session.boards();
    (boards.clone(), session.focus(), boards.objects.current())
}

/// A command that changes a board if it is accepted. Boards are small, so that many moves are.
fn change() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => "add [ox] [0-3] [0-3]",
        2 => "remove [0-3] [0-3]",
        1 => "add [ox] [0-3] [0-3] [ox] [0-3] [0-3]|random --seed [0-9]",
        3 => r"Board [abc]( = [abc])?|[abc] = ([abc]|board)|[abc]\.addChecker\([ox], [0-3], [0-3]\)",
        4 => "jump [0-5] [0-5]",
        1 => "dims [3-5] [3-5]",
        2 => "knight [1-4] [1-4]",
        12 => "move [1-4] [1-4]",
        1 => "(height|width|size|edge) [0-9]",
        1 => "boxes [1-9] [1-9] [0-3] [1-3]",
        1 => "reset( knight| boxes| checkers)?",
        1 => (1..4).prop_map(|case| format!("case {} {case}", quoted(SAMPLE.as_ref()))),
    ]
}

fn any_command() -> impl Strategy<Value = String> {
    prop_oneof![6 => change(), 1 => "undo|redo|step|moves|print( knight| boxes)?|[abc][.]print[(][)]"]
}

/// Nearly a command, or not at all. Those that write files are left out, since they would litter.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let names: Vec<_> = TABLE
        .all()
        .map(|command| command.name)
        .filter(|&name| !["save", "export", "starter"].contains(&name))
        .collect();
    let piece = prop_oneof![
        3 => prop::sample::select(names.clone()).prop_map(|name| format!(" {name}").into_bytes()),
        8 => " (-?[0-9]|o|x|on|back|closed|error|checkers)".prop_map(String::into_bytes),
        3 => "[ ,()'\"\\\\#.?x×é’“\u{a0}\t\x1b]{1,3}".prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>().prop_filter("one command", |byte| !b";\r\n".contains(byte)), 1..3),
    ];
    (
        prop::sample::select(names),
        prop::collection::vec(piece, 0..5),
    )
        .prop_map(|(name, pieces)| [name.into(), pieces.concat()].concat())
}

fn quoted(path: &std::path::Path) -> String {
    // In a file on another Windows drive, a path needs its own drive's letter.
    crate::syntax::quoted(std::path::absolute(path).unwrap().to_str().unwrap())
}

/// `.ci/run` asks for the full sweep.
fn cases() -> u32 {
    std::env::var_os("GRIDSH_FULL_SWEEPS").map_or(50, |_| 200)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(cases()) })]

    #[test]
    fn undo_and_redo_pass_through_every_earlier_state(commands in prop::collection::vec(change(), 0..80)) {
        let mut shell = new_shell();
        let mut states = vec![Boards::default()];
        for command in commands {
            if run(&mut shell, command).is_ok() {
                states.push(shell.workspace.session.boards().clone());
            }
        }
        let there = states.iter().rev().skip(1).map(|state| ("undo", state));
        let back = states.iter().skip(1).map(|state| ("redo", state));
        for (command, state) in there.clone().chain(back).chain(there) {
            run(&mut shell, command).unwrap();
            prop_assert_eq!(shell.workspace.session.boards(), state);
        }
        prop_assert!(run(&mut shell, "undo").is_err());
    }

    #[test]
    fn save_then_source_reproduces_the_session(commands in prop::collection::vec(any_command(), 0..60)) {
        let folder = tempfile::tempdir().unwrap();
        let file = quoted(&folder.path().join("saved"));
        let mut first = new_shell();
        let mut second = new_shell();
        commands.into_iter().for_each(|command| drop(run(&mut first, command)));
        run(&mut first, format!("save {file}")).unwrap();
        run(&mut second, format!("add o 7 7; knight 8 8; size 1; source {file}")).unwrap();
        prop_assert_eq!(snapshot(&second), snapshot(&first));
    }

    #[test]
    fn a_sourced_file_is_undone_or_rolled_back_whole(
        before in prop::collection::vec(change(), 0..30),
        inside in prop::collection::vec(any_command(), 0..40),
    ) {
        // A twin session finds which of the file's commands are accepted.
        let mut shell = new_shell();
        let mut twin = new_shell();
        before.into_iter().for_each(|command| drop(run(&mut shell, command)));
        twin.workspace = shell.workspace.clone();
        twin.workspace.session.begin_file();
        let accepted: Vec<_> = inside.into_iter().filter(|command| run(&mut twin, &**command).is_ok()).collect();

        let file = tempfile::NamedTempFile::new().unwrap();
        let source = format!("source {}", quoted(file.path()));
        let start = snapshot(&shell);
        std::fs::write(&file, accepted.join("\n") + "\nnope").unwrap();
        prop_assert!(run(&mut shell, &*source).is_err());
        prop_assert_eq!(&snapshot(&shell), &start);

        std::fs::write(&file, accepted.join("\n")).unwrap();
        let end = snapshot(&twin).0;
        let steps = [(&*source, &end), ("undo", &start.0), ("redo", &end)];
        for (command, boards) in steps.into_iter().take(if end == start.0 { 1 } else { 3 }) {
            run(&mut shell, command).unwrap();
            prop_assert_eq!(shell.workspace.session.boards(), boards);
        }
    }

    #[test]
    fn no_line_panics_and_a_refused_one_changes_nothing(lines in prop::collection::vec(noise(), 0..60)) {
        let mut shell = new_shell();
        run(&mut shell, "add o 3 3; add x 4 4; knight 2 2").unwrap();
        for line in lines {
            let text = String::from_utf8_lossy(&line).into_owned();
            let completer = Completer::new(TABLE, shell.workspace.session.boards());
            let (start, _) = completer.complete(&text);
            prop_assert!(text.is_char_boundary(start));
            prop_assert!(completer.hint(&text).is_none_or(|hint| !hint.trim().is_empty()));

            let before = snapshot(&shell);
            if let Err(Stop::Failed(failure)) = run(&mut shell, line) {
                failure.report(&mut shell.console).unwrap();
                prop_assert_eq!(snapshot(&shell), before);
            }
        }
    }

    #[test]
    fn a_completed_file_name_reads_back_as_itself(name in "[a-cé' \"\\\\;#$^’“\u{a0}]{1,8}") {
        // No file on Windows has a double quote in its name.
        let name = if cfg!(windows) { name.replace('"', "a") } else { name };
        let quoted = crate::syntax::quoted(&name) + "z";
        let words: Vec<_> = Scanner::new(&quoted).flatten().map(|word| word.text).collect();
        prop_assert_eq!(words, [name + "z"]);
    }
}

#[test]
fn every_commands_example_runs_and_uses_it() {
    for command in TABLE.all() {
        assert!(command.example.contains(command.name));
        let mut shell = new_shell();
        let result = shell.dry_run(|shell| run(shell, command.example));
        assert!(
            // No test may start a program.
            matches!(result, Ok(()) | Err(Stop::Quit))
                != ["check", "use", "run"].contains(&command.name),
            "{}: {result:?}",
            command.name
        );
    }
}

#[test]
fn every_spelling_finds_its_own_command() {
    for command in TABLE.all() {
        for spelling in command.aliases.iter().chain([&command.name]) {
            assert_eq!(TABLE.find(spelling).unwrap().about, command.about);
        }
    }
}

#[test]
fn the_readme_lists_every_command() {
    let readme = include_str!("../../README.md").replace("\\|", "|");
    for usage in TABLE.all().map(Command::usage) {
        assert!(readme.contains(&format!("`{usage}`")), "{usage}");
    }
}

#[test]
fn hints_show_what_is_left_to_type() {
    for (line, expected) in [
        ("add", Some(" o|x ROW COL")),
        ("add o ", Some("ROW COL")),
        ("dims 2 2; boxes 1,2", Some(" SIZE EDGE")),
        ("expect 1 quiet jumps ", Some("[ROW COL]")),
        ("expect error", Some(" COMMAND")),
        ("tour 1", Some(" Y [closed]")),
        ("add x 1 1 2", Some(" COL")),
        ("random 3", Some(" [--seed S]")),
        ("export a.svg", Some(" [--force] [COMMAND]")),
        ("knight e4", None),
        ("save a,b ", Some("[--force]")),
        ("tour closed", None),
        ("step back", None),
        ("dims 6x5", None),
        ("add o 1 # ", None),
        ("nope ", None),
    ] {
        assert_eq!(
            Completer::new(TABLE, &Boards::default())
                .hint(line)
                .as_deref(),
            expected,
            "{line}"
        );
    }
}

#[test]
fn tab_offers_the_objects_and_after_a_dot_their_methods() {
    let mut shell = new_shell();
    run(&mut shell, "Board b; Board window").unwrap();
    let completer = Completer::new(TABLE, shell.boards());
    let all = "b.addChecker( b.remove_checker( b.numJumps( b.jump( b.print() b.reset()";
    for (line, expected) in [
        ("b.", all),
        ("quiet b.n", "b.numJumps("),
        ("b.add_", "b.add_checker("),
        ("window.a", "window.addChecker("),
        ("chess.mo", "chess.moves() chess.move_to("),
        ("nobody.", ""),
        ("wi", "width  window."),
        ("boa", "board."),
        ("Board c = w", "window"),
        ("Board c=w", "window"),
        ("b=", "board b window"),
        ("Board c(bo", "board"),
        ("b = Board(w", "window"),
        ("b.numJumps(b", ""),
    ] {
        let (_, candidates) = completer.complete(line);
        let texts: Vec<_> = candidates
            .into_iter()
            .map(|candidate| candidate.text)
            .collect();
        assert_eq!(texts.join(" "), expected);
    }
}

#[test]
fn tab_lists_no_file_twice() {
    let (_, candidates) = Completer::new(TABLE, &Boards::default()).complete("check READ");
    assert_eq!(candidates.len(), 1);
}
