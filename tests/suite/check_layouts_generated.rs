//! Seeded layouts of one right program. Whichever runs with the ordinary command gets full marks.

use std::process::{Command, Stdio};

use fastrand::Rng;

use crate::check_at_home::other_tools;
use crate::check_layouts::*;
use crate::drafts::*;
use crate::support::*;

/// Whether these commands, run in the folder `mine`, answer a case rightly.
fn runs_at_home(folder: &Folder, commands: &[Vec<&str>], variables: &[(&str, &str)]) -> bool {
    let input = folder
        .clone()
        .with("case.in", "1\n1 1\n3 3\n4 4\n")
        .path("case.in");
    let mut printed = Vec::new();
    for words in commands {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(folder.path("mine"));
        command
            .envs(variables.iter().copied())
            .stderr(Stdio::null());
        printed = command
            .stdin(std::fs::File::open(&input).unwrap())
            .output()
            .unwrap()
            .stdout;
    }
    printed.starts_with(b"the number of jumps is 1")
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// The files, and the path of the one that starts the program.
fn random_python(random: &mut Rng) -> (Files, String) {
    let (search, rest) = python_parts();
    let package = pick(random, &["", "game/", "code/", "app/ui/", "checkers/"]);
    let name = pick(
        random,
        &[
            "board", "checkers", "code", "types", "queue", "string", "random",
        ],
    );
    let place = pick(random, &[package, package, "", "lib/"]);
    let module = match random.u8(..3) {
        0 if place == package => format!(".{name}"),
        1 => name.to_owned(),
        _ => format!("{place}{name}").replace('/', "."),
    };
    let import = match random.u8(..4) {
        0 => format!("import {module} as m\nnum_jumps = m.num_jumps"),
        1 => format!(
            "def num_jumps(*all):\n    from {module} import num_jumps\n    return num_jumps(*all)"
        ),
        2 => format!("from {module} import *"),
        _ => format!("from {module} import num_jumps"),
    };
    let library = pick(
        random,
        &["", "import dataclasses", "import logging, tempfile"],
    );
    let data = pick(
        random,
        &["", "open('data/title.txt')", "open('logs/run.txt', 'x')"],
    );
    let main = format!("{package}main.py");
    let mut all = files([("data/title.txt", "checkers"), ("logs/", "")]);
    all.push((
        main.clone(),
        format!("{library}\n{import}\n{data}\n{rest}").into(),
    ));
    all.push((format!("{place}{name}.py"), search.into()));
    let stray = pick(
        random,
        &[
            "old/board.py",
            "draft.py",
            "practice/logging.py",
            "old/code.py",
        ],
    );
    all.push((stray.to_owned(), format!("print(\n{rest}").into()));
    all.extend(
        random
            .bool()
            .then(|| (format!("{package}__init__.py"), Vec::new())),
    );
    (all, main)
}

#[test]
fn a_python_layout_that_runs_at_home_gets_full_marks() {
    if !has_compiler(PYTHON) {
        return;
    }
    let mut random = Rng::with_seed(1);
    let mut ran = 0;
    while ran < sweep(10, 60) {
        let (files, main) = random_python(&mut random);
        let module = main.trim_end_matches(".py").replace('/', ".");
        let ways = [
            (vec![&*main], ""),
            (vec!["-m", &module], ""),
            (vec![&*main], "."),
        ];
        if ways.iter().any(|(words, path)| {
            let command = [&[PYTHON, "-B"], &words[..]].concat();
            runs_at_home(
                &laid_out("mine", &files),
                &[command],
                &[("PYTHONPATH", path)],
            )
        }) {
            ran += 1;
            assert_layout_passes(&files, &[]);
        }
    }
}

#[track_caller]
fn assert_layout_passes(files: &Files, variables: &[(&str, &str)]) {
    let ran = laid_out("mine", files).check("checkers mine", variables);
    let start = |text: &[u8]| String::from_utf8_lossy(&text[..text.len().min(150)]).into_owned();
    let shown: Vec<_> = files
        .iter()
        .map(|(name, text)| (name, start(text)))
        .collect();
    assert_eq!(ran.status, 0, "{shown:#?}\n{}{}", ran.out, ran.errors);
}

/// The files, and the path of the one that starts the program.
fn random_java(random: &mut Rng) -> (Files, String) {
    let class = pick(random, &["Board", "Stack", "Vector", "Record", "Process"]);
    let (mut board, main) = java_parts(class, "Main");
    if random.bool() {
        board = board.replace("    public static int numJumps", TEST_MAIN);
    }
    let own = pick(random, &["", "app", "edu.game"]);
    let other = pick(random, &[own, own, "model"]);
    let start = |package: &str| match package {
        "" => String::new(),
        _ => format!("package {package};"),
    };
    let path = |package: &str, class: &str| {
        format!("./{}/{class}.java", package.replace('.', "/")).replace("//", "/")[2..].to_owned()
    };
    let import = match random.u8(..3) {
        _ if own == other => String::new(),
        0 => format!("import {other}.*;"),
        _ => format!("import {other}.{class};"),
    };
    let library = pick(random, &["", "import java.util.*;"]);
    let data = pick(
        random,
        &[
            "",
            r#"if (!new java.io.File("data/title.txt").exists()) return;"#,
        ],
    );
    let main = main.replace("args) {", &format!("args) {{ {data}"));
    let mut all = files([("data/title.txt", "checkers")]);
    all.push((
        path(own, "Main"),
        format!("{} {library} {import} public {main}", start(own)).into(),
    ));
    all.push((
        path(other, class),
        format!("{} public {board}", start(other)).into(),
    ));
    let (package, name) = (
        pick(random, &[own, other, "old"]),
        pick(random, &["Attempt1", "Draft"]),
    );
    let stray = pick(
        random,
        &["class {class} {}", "class {class} {", "class Scanner {}"],
    )
    .replace("{class}", class);
    all.push((
        path(package, name),
        format!("{} {stray}", start(package)).into(),
    ));
    (all, path(own, "Main"))
}

#[test]
fn a_java_layout_that_runs_at_home_gets_full_marks() {
    if !has_compiler("javac") {
        return;
    }
    let older = other_tools().map(|tools| format!("{}:{}", tools.display(), SEARCH_PATH.display()));
    let mut random = Rng::with_seed(1);
    let mut ran = 0;
    while ran < sweep(3, 16) {
        let (files, main) = random_java(&mut random);
        let class = main.trim_end_matches(".java").replace('/', ".");
        if runs_at_home(
            &laid_out("mine", &files),
            &[vec!["javac", &main], vec!["java", &class]],
            &[],
        ) {
            ran += 1;
            match older.as_ref().filter(|_| ran % 2 == 0) {
                Some(path) => assert_layout_passes(&files, &[("PATH", path)]),
                None => assert_layout_passes(&files, &[]),
            }
        }
    }
}
