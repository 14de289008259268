//! The lines of `api on` compile, and print what the session printed.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;

use crate::support::*;

/// The compiled crate, for compiling programs against.
pub(crate) struct Library {
    rlib: PathBuf,
    folders: Vec<PathBuf>,
}

impl Library {
    pub(crate) fn get() -> &'static Self {
        static LIBRARY: OnceLock<Library> = OnceLock::new();
        LIBRARY.get_or_init(|| {
            // `cargo test` has built this already, so it only tells where the files are.
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args([
                "test",
                "--no-run",
                "--offline",
                "--example",
                "library",
                "--message-format=json",
            ]);
            let messages = output_of(cargo.current_dir(project("")));
            let messages = messages
                .lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap());
            let files = messages
                .flat_map(|message| message["filenames"].as_array().cloned().unwrap_or_default());
            let files: Vec<PathBuf> = files.map(|file| file.as_str().unwrap().into()).collect();

            let is_ours = |file: &&PathBuf| {
                let name = file.file_name().unwrap().to_string_lossy();
                name.starts_with("libgridsh") && name.ends_with(".rlib")
            };
            let mut folders: Vec<_> = files
                .iter()
                .map(|file| file.parent().unwrap().to_owned())
                .collect();
            folders.sort();
            folders.dedup();
            Self {
                rlib: files.iter().find(is_ours).unwrap().clone(),
                folders,
            }
        })
    }

    /// Compiles and runs a program, and returns its output.
    pub(crate) fn run(&self, source: &str) -> String {
        let folder = Folder::new().with("main.rs", source);
        let program = folder
            .path("main")
            .with_extension(std::env::consts::EXE_EXTENSION);
        let mut compiler = rustc(&folder.path("main.rs"), &program);
        compiler.arg(format!("--extern=gridsh={}", self.rlib.display()));
        output_of(
            compiler.args(
                self.folders
                    .iter()
                    .map(|path| format!("-Ldependency={}", path.display())),
            ),
        );
        output_of(&mut Command::new(program))
    }
}

/// Splits a session's output into a program and the rest.
pub(crate) fn separate(output: &str) -> (String, String) {
    let rust: String = output
        .split_inclusive('\n')
        .filter_map(|line| line.strip_prefix("rust> "))
        .collect();
    let rest = output
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("rust> "))
        .collect();
    (
        format!("fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{rust}Ok(())\n}}"),
        rest,
    )
}

#[test]
fn a_session_of_every_board_command_compiles_and_prints_the_same() {
    if !has_compiler("rustc") {
        return;
    }
    let folder = Folder::new()
        .with("sample.in", read("examples/sample.in"))
        .with("good.gsh", "add x 0 5; size 2; print")
        .with("unseen.gsh", "add x 7 0; quiet remove 7 0; nope")
        .with("bad.gsh", "reset; add o 7 7; dims 2 2; nope");
    let session = "
        add o 2 5; quiet knight 2 2; quiet move 4 3; width 9; api on
        print checkers; print knight; print boxes
        add x 3 4; add o 0 0; jumps; jumps 3 4; remove 2 5; print; undo; print; redo; print
        add o 0 0; remove 7 7; knight 9 9; size 0; expect error add x 0 0
        case sample.in 2; print; expect 3 jumps; jumps
        Board b; add o 3 3 x 4 4 6 6; jump 5 5; print; quiet jump 7 7; add x 1 1 2 2; random 3 --seed 1; jumps; case sample.in 2
        dims 4 3; knight 1 1; moves; expect 2 moves; move 3 2; undo; print; tour; tour 2 2; tour closed
        dims 3 2; quiet knight 1 1; move 3 2; dims 6 6; tour 2 3 closed
        boxes 4 12 3 2; height 2; width 7; size 1; edge 1; boxes
        quiet add x 1 1; print; quiet remove 1 1; add x 2 0; print; quiet size 4; print
        source good.gsh; undo; print checkers; source bad.gsh; print checkers; print knight
        source unseen.gsh; print checkers
        reset knight; print; reset boxes; print; reset checkers; print
        add o 1 2; knight 1 1; size 3; reset; print; print knight; print boxes";
    let ran = folder.gridsh(&["--keep-going", "-c", session]);
    let refusals = ran.errors.lines().filter(|line| line.ends_with('^'));
    assert_eq!(refusals.count(), 6, "{}", ran.errors);

    let (program, printed) = separate(&ran.out);
    // The shell's advice is no part of the library's text.
    let printed = printed.replace(": tour 1 1\n", "\n");
    assert_eq!(
        Library::get().run(&program) + "3 expectations held\n",
        printed
    );
}

#[test]
fn each_line_comes_before_its_output() {
    assert_eq!(
        shell("api on; add o 3 3; jumps; api off; add x 4 4").ok(),
        "rust> let mut chess = gridsh::knight::Board::new(8, 8)?;\n\
         rust> let window = gridsh::boxes::Window::new(21, 39, 8, 4)?;\n\
         rust> let mut board = gridsh::checkers::Board::new();\n\
         rust> board.add_checker('o', 3, 3)?;\n\
         rust> println!(\"the number of jumps is {}\", board.num_jumps(3, 3)?);\n\
         the number of jumps is 0\n"
    );
}

#[test]
fn a_refused_command_or_one_with_no_method_shows_no_rust() {
    let commands = "add o 3 3; quiet api on; add x 3 3; add x 1 1 3 3; chess.reset(checkers); trace; path; step; status; batch examples/sample.in";
    assert!(
        !gridsh(&["--keep-going", "-c", commands], "")
            .out
            .contains("rust>")
    );
}

/// Compiles the C++ in a session's output, and checks that it prints the same rows and answers.
pub(crate) fn assert_cpp_agrees(output: &str) {
    let code = output.lines().filter_map(|line| line.strip_prefix("cpp> "));
    let source = format!(
        "{}int main() {{\n{}\n}}",
        read("tests/programs/board.cpp"),
        code.collect::<Vec<_>>().join("\n")
    );
    let folder = Folder::new().with("main.cpp", source);
    output_of(
        Command::new("c++")
            .args(["-std=c++11", "-Wall", "-Werror", "main.cpp", "-o", "main"])
            .current_dir(folder.path("")),
    );

    let (mut expected, mut is_printed) = (String::new(), false);
    for line in output.lines() {
        is_printed = (is_printed && !line.starts_with("   0")) || line.ends_with(".print();");
        if line.starts_with("the number") || (is_printed && line.contains('|')) {
            expected += &format!("{}\n", line.to_lowercase());
        }
    }
    assert!(expected.contains("the number"));
    assert_eq!(
        output_of(&mut Command::new(folder.path("main"))).replace('\r', ""),
        expected
    );
}

#[test]
fn the_cpp_compiles_against_the_exercises_class_and_prints_the_same() {
    if !has_compiler("c++") {
        return;
    }
    let folder = Folder::new()
        .with("plan.gsh", read("examples/test-plan.gsh"))
        .with("bad.gsh", "add x 0 0; api rust; quiet add x 0 2; nope");
    let session = "
        add o 3 3 x 4 4 6 6; jumps; jumps 4 4; print; jump 5 5; jumps; undo; redo; remove 6 6; print
        quiet add x 4 6; expect 1 jumps; api off; add x 2 6; api on; jumps; api cpp; Board b; print
        quiet knight 1 1; expect 2 moves; size 3; source bad.gsh; print checkers
        random 7 --seed 3; jumps; checkers; reset; source plan.gsh; jumps";
    let ran = folder.gridsh(&["--api", "cpp", "--keep-going", "-c", session]);
    assert_eq!(ran.errors.matches("^\n").count(), 1, "{}", ran.errors);
    assert_has(&ran.out, "cpp> assert(board.numJumps(5, 5) == 1);\n");
    assert_cpp_agrees(&ran.out);
}

#[test]
fn in_cpp_the_recursion_has_its_cpp_name_and_the_other_boards_no_code() {
    let out = shell("quiet api cpp; add o 3 3; trace; step").ok();
    assert!(out.matches("numJumps(3, 3)").count() == 3 && !out.contains("num_jumps"));
    let others = "dims 5 5; knight 1 1; move 2 3; tour 1 1; boxes 1 1 1 1; undo";
    assert_eq!(
        gridsh(&["--api", "cpp", "-c", others], "").ok(),
        shell(others).ok()
    );
}

#[test]
fn with_one_object_the_calls_that_were_missed_are_left_out() {
    let code = |commands| shell(commands).ok().replace("cpp> ", "").replace('\n', " ");
    assert_eq!(
        code("add o 1 1; reset; add o 3 3; api cpp; quiet add x 4 4; board = Board()"),
        "Board board; board.addChecker('o', 3, 3); board = Board(); "
    );
    assert_eq!(code("add o 1 1; quiet api cpp; undo"), "Board board; ");
}
