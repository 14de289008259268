//! Several objects, compared with what the compiler makes of the same lines.

use std::process::Command;

use gridsh::checkers::Board;

use crate::drafts::*;
use crate::support::*;

const ARRAY: &str = "char board[8][8];";
const ANSWER: &str = "the number of jumps is ";
const COPY_AND_CHANGE: &str =
    "Board a; add o 3 3 x 4 4; Board b = a; b.addChecker('x', 6, 6); a.numJumps(3, 3)";

pub(crate) fn shallow() -> String {
    draft("draft.cpp", &[ARRAY, "char (*board)[8] = new char[8][8];"])
}

fn with_static_array() -> String {
    let array = "static char board[8][8];\n};\nchar Board::board[8][8];";
    draft("draft.cpp", &[&format!("{ARRAY}\n}};"), array])
}

/// Its best count is never cleared. Its `main` makes an object for each case, and so is right.
fn keeping_its_best() -> String {
    let declaration = "int search(int row, int col);
        int numJumps(int row, int col) { return most = max(most, search(row, col)); }
        int most = 0;";
    draft(
        "draft.cpp",
        &[
            "int numJumps(int row, int col);",
            declaration,
            "Board::numJumps",
            "Board::search",
            "1 + numJumps",
            "1 + search",
            "    Board b;\n",
            "",
            "b.reset();",
            "Board b;",
        ],
    )
}

/// Lines that are C++ as they stand, and that gridsh accepts. Many of their positions have jumps.
fn random_lines(seed: u64, count: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut objects = vec![("board".to_owned(), Board::new())];
    let mut lines = vec!["Board board;".to_owned()];
    while lines.len() < count {
        let (other, others_board) = objects[random.usize(..objects.len())].clone();
        let new = format!("b{}", objects.len());
        let chosen = random.usize(objects.len().saturating_sub(4)..objects.len());
        let (name, board) = &mut objects[chosen];
        match (random.u8(..40), board.king()) {
            (0, _) => {
                lines.push(format!("Board {new};"));
                objects.push((new, Board::new()));
            }
            (1 | 2, _) => {
                lines.push(format!("Board {new} = {other};"));
                objects.push((new, others_board));
            }
            (3 | 4, _) => {
                lines.push(format!("{name} = {other};"));
                *board = others_board;
            }
            (kind @ (5 | 6), _) => {
                lines.push(format!(
                    "{name}{};",
                    [".reset()", " = Board()"][kind as usize - 5]
                ));
                board.reset();
            }
            (7..20, Some((row, col))) => lines.push(format!("{name}.numJumps({row}, {col});")),
            (_, king) => {
                let (who, first) = if king.is_none() { ('o', 2) } else { ('x', 1) };
                let [row, col] = [(); 2].map(|()| first + 2 * random.usize(..3));
                if board.add_checker(who, row, col).is_ok() {
                    lines.push(format!("{name}.addChecker('{who}', {row}, {col});"));
                }
            }
        }
    }
    lines
}

/// What these statements print when they are compiled after the class in `source`.
fn compiled(source: &str, statements: &[String]) -> Vec<String> {
    let class = source.split("int main").next().unwrap();
    let program = format!("{class}int main() {{\n{}\n}}", statements.join("\n"));
    let folder = Folder::new().with("main.cpp", program);
    let mut compiler = Command::new("c++");
    output_of(
        compiler
            .args(["main.cpp", "-o", "main"])
            .current_dir(folder.path("")),
    );
    numbers_after(ANSWER, &output_of(&mut Command::new(folder.path("main"))))
}

fn numbers_after(words: &str, output: &str) -> Vec<String> {
    let ends = output.lines().filter_map(|line| line.strip_prefix(words));
    ends.map(|end| end.replace(", which is wrong", ""))
        .collect()
}

fn using(source: &str, options: &[&str], commands: &str) -> Ran {
    let folder = Folder::new()
        .with("mine.cpp", source)
        .with("lines", commands);
    let usual = ["--use", "mine.cpp", "--letters", "ox", "lines"];
    folder.gridsh(&[&usual, options].concat())
}

#[test]
fn gridsh_and_each_class_answer_random_lines_as_the_compiler_does() {
    if !has_compiler("c++") {
        return;
    }
    let lines = random_lines(1, sweep(400, 3000) as usize);
    let printing = |line: &String| match line.contains("numJumps") {
        true => format!(
            "cout << \"{ANSWER}\" << {} << endl;",
            line.trim_end_matches(';')
        ),
        false => line.clone(),
    };
    let statements: Vec<_> = lines.iter().map(printing).collect();
    let classes = [
        draft("draft.cpp", &[]),
        with_static_array(),
        shallow(),
        keeping_its_best(),
    ];
    let answers = classes
        .each_ref()
        .map(|source| compiled(source, &statements));
    assert!(answers[0].iter().any(|answer| answer == "3"));
    assert!(answers[1..].iter().all(|wrong| *wrong != answers[0]));
    for (source, theirs) in classes.iter().zip(&answers) {
        let out = using(source, &[], &lines.join("\n")).out;
        assert_eq!(numbers_after(ANSWER, &out), answers[0]);
        assert_eq!(numbers_after("yours: ", &out), *theirs);
    }
}

#[test]
fn yours_is_what_the_lines_of_api_cpp_print_after_any_commands() {
    if !has_compiler("c++") {
        return;
    }
    let mut random = fastrand::Rng::with_seed(2);
    let others = [
        "undo",
        "redo",
        "reset",
        "remove 3 3",
        "random 3 --seed 1",
        "Board b1",
        "api cpp",
    ];
    let mut commands = "api cpp\n".to_owned();
    for line in random_lines(2, sweep(400, 3000) as usize) {
        // A change may have put an opponent on that square, about which no class is asked.
        let line = line
            .split_once("numJumps")
            .map_or(line.clone(), |(object, _)| format!("{object}jumps()"));
        let line = match random.choice(others).filter(|_| random.u8(..8) == 0) {
            Some(other) => format!("{other}; {line}"),
            None => line,
        };
        let quiet = if random.u8(..4) == 0 { "quiet " } else { "" };
        commands += &format!("{quiet}{line}\n");
    }
    for source in [draft("draft.cpp", &[]), shallow(), with_static_array()] {
        let out = using(&source, &["--keep-going"], &commands).out;
        let code = out.lines().filter_map(|line| line.strip_prefix("cpp> "));
        let code: Vec<_> = code.map(str::to_owned).collect();
        let yours = numbers_after("yours: ", &out);
        assert!(yours.len() > 30, "{out}");
        assert_eq!(yours, compiled(&source, &code));
        assert_eq!(out.contains("wrong"), source != draft("draft.cpp", &[]));
    }
}

#[test]
fn a_class_that_cannot_be_copied_or_assigned_still_works() {
    if !has_compiler("c++") {
        return;
    }
    for (member, refusals) in sampled([
        ("const int size = 8;", 2),
        ("vector<unique_ptr<int>> moves;", 3),
    ]) {
        let headers = "#include <memory>\n#include <vector>\nusing namespace";
        let edits = [
            ARRAY,
            &format!("{ARRAY} {member}"),
            "using namespace",
            headers,
        ];
        let commands = format!("{COPY_AND_CHANGE}; a = b; jumps; b = Board(); add o 1 1; jumps");
        let out = using(&draft("draft.cpp", &edits), &[], &commands).out;
        assert_eq!(out.matches("cannot copy").count(), refusals, "{out}");
        assert_eq!(out.matches("yours: ").count(), refusals + 3, "{out}");
        assert!(!out.contains("wrong"), "{out}");
    }
}

#[test]
fn after_a_crash_every_object_is_made_again() {
    if !has_compiler("c++") {
        return;
    }
    let source = edited(
        shallow(),
        &["int best = 0;", "if (row == 0) throw 1; int best = 0;"],
    );
    let commands = format!("{COPY_AND_CHANGE}; add o 0 0; jumps 0 0; jumps; b.jumps()");
    let out = using(&source, &[], &commands).out;
    let answers = numbers_after("yours: ", &out);
    assert_has(&answers[1], "crashed");
    assert_eq!([&answers[0], &answers[2], &answers[3]], ["2", "1", "2"]);
}

#[test]
fn a_best_count_that_reset_keeps_is_shown_and_costs_a_mark_but_sharing_costs_none() {
    if !has_compiler("c++") {
        return;
    }
    let commands = "add o 3 3 x 4 4; jumps; reset; add o 3 3; jumps";
    assert_has(
        &using(&keeping_its_best(), &[], commands).out,
        "yours: 1, which is wrong\nA new object with the same pieces answers 0.\n",
    );
    let folder = Folder::new()
        .with("best.cpp", keeping_its_best())
        .with("static.cpp", with_static_array());
    let report = folder.check("checkers best.cpp --class", &[]).out;
    for words in ["FAIL  reset", "Next, work on reset.", "passed 11 of 12"] {
        assert_has(&report, words);
    }
    folder.check("checkers static.cpp --class", &[]).ok();
}

#[test]
fn the_class_gets_the_lines_that_a_quiet_api_cpp_shows_later() {
    if !has_compiler("c++") {
        return;
    }
    // Filling both objects again ends with b.reset(), which takes the piece of a from the shared array.
    let commands = "api cpp; Board a; Board b; a.addChecker('x', 4, 4); b.addChecker('o', 3, 3)
        quiet api cpp; b.jumps()";
    let out = using(&with_static_array(), &[], commands).out;
    assert_has(&out, "cpp> b.reset();");
    assert_eq!(numbers_after("yours: ", &out), ["0"]);
}
