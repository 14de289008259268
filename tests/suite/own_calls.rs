//! The lines of `api cpp` have every call that the learner's objects get.

use crate::drafts::edited;
use crate::own_objects::*;
use crate::support::*;

/// What the `cpp>` lines of this output answer when they are compiled.
fn answers_of_the_lines(source: &str, out: &str) -> Vec<String> {
    let code = out.lines().filter_map(|line| line.strip_prefix("cpp> "));
    compiled(source, &code.map(str::to_owned).collect::<Vec<_>>())
}

#[test]
fn a_late_api_cpp_has_the_earlier_questions_only_with_a_class() {
    let commands = "add o 3 3 x 4 4\njumps\napi cpp\njumps\n";
    assert_eq!(shell(commands).ok().matches("numJumps").count(), 1);
    if has_compiler("c++") {
        let out = using(&keeping_its_captures(), &[], commands).out;
        assert_eq!(numbers_after("yours: ", &out), ["1", "0"]);
        assert_eq!(
            answers_of_the_lines(&keeping_its_captures(), &out),
            ["1", "0"]
        );
    }
}

#[test]
fn the_lines_answer_as_the_class_did_however_late_and_often_api_is_switched() {
    if !has_compiler("c++") {
        return;
    }
    // Its `print` changes the board too.
    let source = edited(
        keeping_its_captures(),
        &["void print() const {", "void print() { board[3][3] = '.';"],
    );
    let others = [
        "api cpp",
        "api off",
        "api off",
        "api rust",
        "print checkers",
        "undo",
    ];
    for seed in 0..sweep(1, 6).into() {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut commands = String::new();
        for (number, line) in random_lines(seed, 400).into_iter().enumerate() {
            let other = random
                .choice(&others)
                .filter(|_| number > 200 && random.u8(..8) == 0);
            let line = match line.split_once("numJumps") {
                Some((object, _)) if random.u8(..4) == 0 => {
                    format!("quiet expect 1 {object}jumps()")
                }
                Some((object, _)) => format!("{object}jumps()"),
                None => line,
            };
            commands += &format!("{line}\n{}\n", other.unwrap_or(&""));
        }
        let out = using(&source, &["--keep-going"], &(commands + "api cpp")).out;
        assert_has(&out, "which is wrong");
        assert_eq!(
            answers_of_the_lines(&source, &out),
            numbers_after("yours: ", &out)
        );
    }
}

#[test]
fn after_a_crash_the_lines_fill_new_objects_too() {
    if !has_compiler("c++") {
        return;
    }
    let source = edited(
        shallow(),
        &["int best = 0;", "if (row == 0) throw 1; int best = 0;"],
    );
    let out = using(
        &source,
        &["--api", "cpp"],
        "add o 3 3 0 0; jumps 0 0; jumps",
    )
    .out;
    let (_, after) = out.split_once("crashed").unwrap();
    assert_has(
        after,
        "cpp> Board board_2;\ncpp> board_2.addChecker('o', 3, 3);",
    );
    assert_has(
        after,
        "\nIn place of the earlier calls, gridsh has filled each object by itself.\n",
    );
}

#[cfg(unix)]
#[test]
fn a_late_use_and_a_redraw_are_in_the_lines() {
    if !has_compiler("c++") {
        return;
    }
    let source = keeping_its_captures();
    let mut terminal = crate::screen::Terminal::shell(&Folder::new().with("mine.cpp", &source));
    terminal.enter("add o 3 3 x 4 4; jumps; api cpp; use mine.cpp");
    assert_has(
        &terminal.enter("add x 0 0"),
        "cpp> board_2.print();\nx at row 0",
    );
    assert_has(&terminal.enter("jumps"), "yours: 0");
    assert_eq!(answers_of_the_lines(&source, &terminal.text()), ["1", "0"]);
}

#[cfg(unix)]
#[test]
fn a_rebuild_repeats_every_call_below_the_limit_and_says_so_above_it() {
    if !has_compiler("c++") {
        return;
    }
    let source = keeping_its_captures();
    for (count, is_above) in [(600, false), (1300, true)] {
        let lines = random_lines(4, count + 200);
        let home = Folder::new()
            .with("mine.cpp", &source)
            .with("before", lines[..count].join("\n"))
            .with("after", lines[count..].join("\n"));
        let start = "exec gridsh --use mine.cpp --letters ox";
        let mut terminal = crate::screen::Terminal::start(&home, start, 200, 2500).at_prompt();
        terminal.enter("source before");
        terminal.clear();
        home.clone()
            .with("mine.cpp", format!("{source}// An edit.\n"));
        let shown = terminal.enter("api cpp; source after");
        assert_has(&shown, "built it again");
        assert_eq!(shown.contains("\nIn place of the earlier calls"), is_above);
        let yours = numbers_after("yours: ", &shown);
        assert!(yours.len() > 20 && shown.contains("which is wrong"));
        assert!(answers_of_the_lines(&source, &shown).ends_with(&yours));
        if !is_above {
            assert!(compiled(&source, &printing_answers(&lines)).ends_with(&yours));
        }
    }
}
