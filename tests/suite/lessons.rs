//! Lessons with no terminal.

use crate::api::{Library, assert_cpp_agrees, separate};
use crate::support::*;

/// Each lesson's name and text.
pub(crate) fn built_in() -> Vec<(String, String)> {
    let name = |path: std::path::PathBuf| path.file_stem().unwrap().display().to_string();
    let names = files_in("examples/lessons", "gsh").into_iter().map(name);
    names
        .map(|name| (name.clone(), read(&format!("examples/lessons/{name}.gsh"))))
        .collect()
}

#[test]
fn every_lesson_is_listed_built_in_and_an_ordinary_command_file() {
    let list = gridsh(&["learn"], "").ok();
    for (name, _) in built_in() {
        let path = format!("examples/lessons/{name}.gsh");
        assert_has(&list, &format!("\n  {name} "));
        assert_eq!(
            Folder::new().gridsh(&["learn", &name]).ok(),
            gridsh(&["learn", &path], "").ok()
        );
        gridsh(&[&path], "").ok();
    }
}

#[test]
fn every_lesson_asks_questions_fits_the_window_and_asks_none_by_accident() {
    for (name, text) in built_in() {
        assert!(
            text.lines().filter(|line| line.ends_with('?')).count() >= 3,
            "{name}"
        );
        for line in text.lines() {
            assert!(
                line.len() <= 80 && !(line.starts_with("#  ") && line.ends_with('?')),
                "{line}"
            );
        }
    }
}

#[test]
fn the_rust_of_every_lesson_compiles_and_agrees_with_it() {
    if !has_compiler("rustc") {
        return;
    }
    let all = built_in()
        .into_iter()
        .map(|(name, _)| gridsh(&["learn", &name], "").ok());
    let (program, shown) = separate(&all.collect::<String>());
    let mut shown = shown.lines();
    for line in Library::get().run(&program).lines() {
        assert!(
            shown.any(|shown| shown.trim_end_matches(": tour 1 1") == line),
            "the lessons never show {line:?}"
        );
    }
}

#[test]
fn a_lesson_prints_straight_through_in_a_session_of_its_own() {
    let lesson = "#!/usr/bin/env gridsh\n# Hello.\nquiet add o 1 2\n\n# How many?\nexpect 0 jumps\n# None.\n";
    let out = Folder::new()
        .with("mine", lesson)
        .shell("add o 5 5; add x 4 4; learn mine; jumps")
        .ok();
    let expected = "\
Hello.
> quiet add o 1 2

How many?
> expect 0 jumps
rust> let mut board = gridsh::checkers::Board::new();
rust> board.add_checker('o', 1, 2)?;
rust> println!(\"the number of jumps is {}\", board.num_jumps(1, 2)?);
the number of jumps is 0
The answer is 0.

None.
the number of jumps is 1
";
    assert_eq!(out, expected);
}

#[test]
fn a_broken_or_unknown_lesson_fails() {
    let folder = Folder::new().with("mine", "# Hello.\nadd o 9 9\n");
    assert_has(
        &folder.gridsh(&["learn", "mine"]).failed(),
        "mine:2: That square is off the board",
    );
    assert_has(
        &folder.gridsh(&["learn", "bord"]).failed(),
        "Did you mean `board`?",
    );
    assert_has(
        &folder.shell("learn stop").failed(),
        "No lesson is under way",
    );
}

#[test]
fn the_cpp_of_every_lesson_compiles_and_agrees_with_it() {
    if has_compiler("c++") {
        let all: String = built_in()
            .iter()
            .map(|(name, _)| format!("learn {name};"))
            .collect();
        assert_cpp_agrees(&gridsh(&["--api", "cpp", "-c", &all], "").ok());
    }
}

#[test]
fn a_lesson_shows_the_language_that_was_chosen() {
    let folder = Folder::new().with("mine", "add o 1 1");
    for (choice, code) in [
        ("", "rust> "),
        ("api cpp", "cpp> "),
        ("api cpp; api off", "7| "),
    ] {
        let out = folder
            .shell(&format!("{choice}; echo start; learn mine"))
            .ok();
        let lesson = out.split_once("start\n> add o 1 1\n").unwrap().1;
        assert!(
            lesson.contains(code) && lesson.contains("> ") == code.contains('>'),
            "{out}"
        );
    }
    assert_has(
        &gridsh(&["learn", "board", "--api", "cpp"], "").ok(),
        "cpp> Board board;\n",
    );
}

#[test]
fn no_text_of_a_lesson_gives_orders_to_the_terminal() {
    let lesson = "# \x1b[2J?\n# Choices: \x1b[1m | b\n# Answer: b\necho '\x1b]0;title\x07'\n";
    let out = Folder::new()
        .with("mine", lesson)
        .gridsh(&["learn", "mine"])
        .ok();
    assert_has(&out, "\\u{1b}[2J?\n  1. \\u{1b}[1m\n");
    assert!(!out.contains(['\x1b', '\x07']), "{out}");
}

#[test]
fn beside_a_cpp_class_a_lesson_shows_cpp_unless_rust_was_chosen() {
    if has_compiler("c++") {
        let folder = Folder::new().with("mine", "add o 1 1");
        folder.shell("starter").ok();
        for (commands, code) in [("learn mine", "cpp> "), ("api rust; learn mine", "rust> ")] {
            let ran = folder.gridsh(&["--use", "checkers.cpp", "-c", commands]);
            assert_has(&ran.out, &format!("> add o 1 1\n{code}"));
        }
    }
}
