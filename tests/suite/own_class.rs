//! The learner's own class: `starter`, `--use` and `run`.

use std::process::Command;

use crate::drafts::*;
use crate::support::*;

const ONE_JUMP: &str = "add o 3 3 x 4 4";

fn compilers() -> impl Iterator<Item = &'static str> {
    ["g++", "clang++"]
        .into_iter()
        .filter(|name| has_compiler(name))
}

/// Runs commands with this source in use.
fn using(source: &str, commands: &str) -> Ran {
    let folder = Folder::new().with("mine.cpp", source);
    folder.gridsh(&["--use", "mine.cpp", "--keep-going", "-c", commands])
}

#[test]
fn the_starter_is_written_safely_and_compiles_without_warnings() {
    let folder = Folder::new();
    assert_eq!(folder.shell("starter").ok(), "wrote checkers.cpp\n");
    assert_eq!(folder.read("checkers.cpp"), read("examples/starter.cpp"));
    let refusal = folder.shell("starter").failed();
    assert!(refusal.contains("`use checkers.cpp`") && !refusal.contains("--force"));
    assert_has(
        &folder.shell("starter main.py").failed(),
        "must end in .cpp",
    );
    folder
        .shell("starter --force; starter other.cpp; starter --force other.cpp")
        .ok();
    for compiler in compilers() {
        let flags = ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"];
        output_of(
            Command::new(compiler)
                .args(flags)
                .arg(folder.path("other.cpp")),
        );
    }
}

#[test]
fn a_plan_runs_on_a_class_in_two_files_with_its_own_letters() {
    let files =
        split_cpp().map(|(name, text)| (name, text.replace("'o'", "'W'").replace("'x'", "'B'")));
    let folder = Folder::new().with_all("mine", files);
    for compiler in sampled(compilers()) {
        let plan = |more: &[&str]| {
            let mut gridsh = command(&[&["examples/test-plan.gsh", "--use"], more].concat());
            run(gridsh.env("CXX", compiler), "")
        };
        let (whole, bodies) = (folder.path("mine"), folder.path("mine/Board.cpp"));
        for path in [whole.to_str().unwrap(), bodies.to_str().unwrap()] {
            let ran = plan(&[path]);
            assert_eq!((ran.status, &*ran.out), (0, "43 expectations held\n"));
            // Board.cpp has no main from which to take the letters.
            let using = "using the class Board in Board.h, with 'W' and 'B'\n";
            assert!(ran.errors.starts_with(using), "{ran:?}");
            assert_eq!(ran.errors.contains("guess"), path.ends_with(".cpp"));
        }
        let wrong = plan(&[whole.to_str().unwrap(), "--letters", "ox"]);
        assert_has(&wrong.failed(), "Expected 1, but your class answers 0.");
    }
}

#[test]
fn the_object_gets_the_calls_that_api_cpp_shows() {
    if !has_compiler("c++") {
        return;
    }
    let source = r#"#include <cstdio>
        struct Board {
            void reset() { puts("board.reset();"); }
            void addChecker(const char &w, unsigned r, short c) { printf("board.addChecker('%c', %u, %d);\n", w, r, c); }
            void print() const { fputs("\033[2J\x01mine\n", stderr); }
            int numJumps(int, int) { return getchar(); }
        };"#;
    let out = using(source, "api cpp; add o 3 3 x 4 4; add x 1 1; remove 1 1; undo; jump 5 5; size 2; reset; add x 1 1; jumps 1 1; add o 0 0; print; jumps").out;
    let shown = out
        .lines()
        .filter_map(|line| line.strip_prefix("cpp> board."))
        .filter(|line| *line != "print();");
    let made = out.lines().filter_map(|line| line.strip_prefix("board."));
    assert!(shown.eq(made), "{out}");
    assert_has(&out, " -------------------   mine\n");
    assert!(
        out.matches("yours").count() == 1 && out.ends_with("is 1\nyours: -1, which is wrong\n"),
        "{out}"
    );
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn the_session_goes_on_whatever_a_method_does() {
    if !has_compiler("c++") {
        return;
    }
    let mischief =
        "static int calls; if (row == 0) throw 1; if (row == 1) for (;;) cout << \"again\\n\";
        if (row == 2) return board[row + 6][col] == 1; if (row == 4) for (volatile int n; ; n = 0) {}
        if (row == 6) return calls++; int best = 0;";
    let source = draft(
        "draft.cpp",
        &[
            "int best = 0;",
            mischief,
            "void reset()",
            "void clear()",
            "{ reset(); }",
            "{ clear(); }",
        ],
    );
    let source = edited(
        source,
        &[
            "b.reset();",
            "b.clear();",
            "void print()",
            "void print(int)",
        ],
    );
    let ran = using(
        &source,
        "add o 3 3 0 7 1 0 2 7 4 0 6 0 x 2 4; jumps 0 7; jumps 1 0; jumps 2 7; jumps 4 0; jumps 6 0; jumps 6 0; print; reset; add o 3 3",
    );
    for words in [
        "yours: numJumps(0, 7) crashed (it aborted",
        "again\n... and ",
        "yours: numJumps(1, 0) went on printing until it was stopped.",
        "yours: in numJumps(2, 7), mine.cpp:16 uses index 8",
        "yours: numJumps(4, 0) did not return within 5 s.",
        "yours: 0\nthe number of jumps is 0\nyours: 1, which is wrong\n",
        "yours: print cannot be called. It must be a public method of Board, declared as `void print()`.",
        "yours: reset was not found, or has no body.",
    ] {
        assert_has(&ran.out, words);
    }
    assert!(ran.status == 0 && ran.out.len() < 3000, "{ran:?}");
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn output_that_is_read_late_is_not_lost() {
    if !has_compiler("c++") {
        return;
    }
    let crash = r#"cout << "read late" << endl; throw 1; int best = 0;"#;
    let folder = Folder::new().with("mine.cpp", draft("draft.cpp", &["int best = 0;", crash]));
    let library = folder.path("late_reader.so");
    output_of(
        Command::new("c++")
            .args(["-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-o"])
            .arg(&library)
            .arg(project("tests/programs/late_reader.cpp")),
    );
    // `jumps` calls the class, and `run` starts the whole program.
    for action in ["jumps", "run"] {
        let commands = format!("quiet {ONE_JUMP}; {action}");
        let mut gridsh = command(&["--use", "mine.cpp", "--letters", "ox", "-c", &commands]);
        gridsh
            .current_dir(folder.path(""))
            .env("LD_PRELOAD", &library);
        assert_has(&run(&mut gridsh, "").out, "read late\n");
    }
}

#[test]
fn lessons_coverage_and_export_go_by_our_board_alone() {
    if !has_compiler("c++") {
        return;
    }
    let folder = Folder::new().with("plan", format!("{ONE_JUMP}\nexpect 1 jumps"));
    let commands = "starter; learn plan; coverage plan; export a.in source plan";
    folder.shell("starter mine.cpp").ok();
    assert_eq!(
        folder.gridsh(&["--use", "mine.cpp", "-c", commands]).status,
        0
    );
    assert_eq!(
        folder
            .gridsh(&["learn", "plan", "--use", "mine.cpp"])
            .status,
        0
    );
    assert_eq!(
        folder
            .gridsh(&["--use", "mine.cpp", "-c", "quiet source plan"])
            .status,
        1
    );
}

#[test]
fn no_file_can_choose_a_program_and_a_bad_one_is_status_2() {
    let folder = Folder::new()
        .with("f", "use mine.cpp")
        .with("mine.cpp", "class Board { int n };");
    for ran in [
        folder.gridsh(&["f"]),
        folder.gridsh(&["learn", "f"]),
        gridsh(&[], "use x"),
        shell("use"),
    ] {
        assert_has(&ran.failed(), "must be typed at the prompt");
    }
    assert_has(&shell("run").failed(), "No program is in use");
    assert_eq!(
        folder.gridsh(&["--use", "mine.cpp", "-c", "status"]).status,
        2
    );
    let ran = run(
        command(&["--use", "examples/starter.cpp"]).env("PATH", ""),
        "",
    );
    assert!(
        ran.status == 2 && ran.errors.contains("Install one of: c++, g++, clang++."),
        "{ran:?}"
    );
}

#[test]
fn run_shows_the_input_both_streams_and_the_verdict() {
    if !has_compiler(PYTHON) {
        return;
    }
    let debugging = [
        "    print(\"the",
        "    print('why?', file=__import__('sys').stderr)\n    print(\"the",
    ];
    let folder = Folder::new()
        .with("king.py", draft("checkers.py", &debugging))
        .with("wrong.py", draft("checkers.py", &["1 + num", "2 + num"]))
        .with("knight.py", draft("knight.py", &[]))
        .with("boxes.py", draft("boxes.py", &["\"#\"", "\"+\""]));
    let run = |name, commands| folder.gridsh(&["--use", name, "-c", commands]);
    let one_jump = format!("{ONE_JUMP}; run");
    assert_eq!(
        run("king.py", &one_jump).out,
        "The input:\n1\n1 1\n3 3\n4 4\nYour program printed:\nwhy?\nthe number of jumps is 1\nThat is right.\n"
    );
    assert_has(
        &run("wrong.py", &one_jump).out,
        "is 2\nThat is wrong. It should be: the number of jumps is 1\n",
    );
    assert_has(
        &run("knight.py", "dims 6 5; knight 4 2; run").out,
        "6\nThat is right.\n",
    );
    assert_has(
        &run("boxes.py", "size 3; run").out,
        "That is wrong, first in line 1",
    );
    assert_has(
        &run("knight.py", "dims 6 5; run").failed(),
        "needs a knight",
    );
    assert_has(
        &run("boxes.py", "height 99999999999; run").failed(),
        "too large",
    );
}

#[cfg(unix)]
#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn at_the_prompt_a_saved_file_is_built_again_and_enter_repeats_check() {
    use crate::screen::{CTRL_C, Terminal};

    if !has_compiler("c++") {
        return;
    }
    let home = Folder::new().with("mine.cpp", read("examples/starter.cpp"));
    let mut terminal = Terminal::shell(&home);
    terminal
        .press("us\tmi\t")
        .sees_line("checkers> use mine.cpp ");
    assert_eq!(
        terminal.enter(""),
        "using the class Board in mine.cpp, with 'o' and 'x'\n\
         Those letters are a guess. To choose others, add --letters WB, yours first.\n"
    );
    assert_has(
        &terminal.enter(&format!("{ONE_JUMP}; jumps")),
        "yours: 0, which is wrong",
    );

    let save = |text: String| drop(home.clone().with("mine.cpp", text));
    save(draft("draft.cpp", &["int best = 0;", "int best = 0"]));
    let broken = terminal.enter("jumps");
    assert!(
        broken.contains("It does not compile: mine.cpp:") && !broken.contains("yours: 0"),
        "{broken}"
    );
    assert_has(
        &terminal.enter("expect 1 jumps"),
        "your class gives no answer",
    );
    let added = terminal.enter("add x 0 7");
    assert_eq!(added.matches("does not build").count(), 1, "{added}");
    assert_has(&terminal.enter("check"), "The program was not checked.");

    save(draft(
        "draft.cpp",
        &[
            "int best = 0;",
            "while (row == 0) {} int best = 0;",
            "r < 0",
            "r < 1",
        ],
    ));
    assert_has(&terminal.enter(""), "This case tests rule 7:");
    assert_has(&terminal.enter("undo; jumps"), "yours: 1\n");
    terminal
        .press("add o 0 0; jumps 0 0\r")
        .sees("the number of jumps is 0")
        .press(CTRL_C)
        .sees("Interrupted.");
    let mut terminal = terminal.at_prompt();
    assert_has(&terminal.enter("jumps; run"), "yours: 1\nThe input:");
    assert!(!terminal.enter("use off; jumps").contains("yours"));
}

#[test]
fn a_print_of_blank_lines_is_told_from_one_that_prints_nothing() {
    if !has_compiler("c++") {
        return;
    }
    for (body, title) in [
        ("", "your print() prints nothing yet"),
        (r#"puts("  ");"#, "your print() prints only blank lines"),
    ] {
        let source = format!("#include <cstdio>\nstruct Board {{ void print() {{ {body} }} }};");
        assert_has(&using(&source, "print").out, title);
    }
}

#[cfg(unix)]
#[test]
fn at_the_prompt_the_source_decides_the_exercise() {
    if !has_compiler(PYTHON) {
        return;
    }
    let home = Folder::new().with("week3.py", draft("knight.py", &[]));
    let mut terminal = crate::screen::Terminal::shell(&home);
    let report = terminal.enter("check week3.py");
    assert!(
        report.starts_with("checking week3.py for the knight exercise\n"),
        "{report}"
    );
    assert_has(&report, "passed 8 of 8");
    assert_has(&terminal.enter("check week4.py"), "Cannot read week4.py");
    let shown = terminal.enter("quiet knight 2 3; quiet add o 1 1; run");
    assert_has(&shown, "so it gets that board.\nThe input:\n8 8\n2 3\n");
    let report = terminal.enter("check boxes");
    assert!(report.starts_with("checking week3.py\nFAIL"), "{report}");
}

#[test]
fn the_class_answers_for_the_current_object_and_for_each_case_and_quiet_hides_it() {
    if !has_compiler("c++") {
        return;
    }
    // Its `reset` does nothing, so only a new object can be empty.
    let source = r#"#include <cstdio>
        struct Board {
            int pieces = 0;
            void reset() {}
            void addChecker(char, int, int) { puts("adding"); pieces++; }
            void print() {}
            int numJumps(int, int) { puts("counting"); return pieces - 1; }
        };"#;
    let commands = "quiet Board a; quiet add o 3 3 x 4 4; quiet expect 1 jumps; quiet Board b = a
        quiet add x 6 6; jumps; a.jumps(); Board c; add o 1 1; jumps; batch cases";
    let folder = Folder::new()
        .with("mine.cpp", source)
        .with("cases", "2  1 0 2 2  1 0 2 2");
    let out = folder.gridsh(&["--use", "mine.cpp", "-c", commands]).out;
    let answer = |n| format!("the number of jumps is {n}\ncounting\nyours: {n}");
    let expected = format!(
        "{}\n{}\nadding\n{2}\n{2}\nthe number of jumps is 0\ncounting\nyours: 1, which",
        answer(2),
        answer(1),
        answer(0)
    );
    assert!(out.starts_with(&expected), "{out}");
}
