//! Several objects, compared with what the compiler makes of the same lines.

use std::process::Command;

use gridsh::checkers::Board;

use crate::drafts::*;
use crate::support::*;

const ARRAY: &str = "char board[8][8];";
pub(crate) const COPY_CONSTRUCTOR: &str = "Board(const Board &other) : board(new char[8][8]) {
    for (int i = 0; i < 64; i++) board[i / 8][i % 8] = other.board[i / 8][i % 8]; }";
const ANSWER: &str = "the number of jumps is ";
pub(crate) const COPY_AND_CHANGE: &str =
    "Board a; add o 3 3 x 4 4; Board b = a; b.addChecker('x', 6, 6); a.numJumps(3, 3)";

pub(crate) fn shallow() -> String {
    read("examples/shallow.cpp")
}

/// The shallow class with one more public member.
pub(crate) fn shallow_with(member: &str) -> String {
    edited(shallow(), &["private:", &format!("{member}\nprivate:")])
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
pub(crate) fn random_lines(seed: u64, count: usize) -> Vec<String> {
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
pub(crate) fn compiled(source: &str, statements: &[String]) -> Vec<String> {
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

pub(crate) fn numbers_after(words: &str, output: &str) -> Vec<String> {
    let ends = output.lines().filter_map(|line| line.strip_prefix(words));
    ends.map(|end| end.replace(", which is wrong", ""))
        .collect()
}

pub(crate) fn using(source: &str, options: &[&str], commands: &str) -> Ran {
    let folder = Folder::new()
        .with("mine.cpp", source)
        .with("lines", commands);
    let usual = ["--use", "mine.cpp", "--letters", "ox", "lines"];
    folder.gridsh(&[&usual, options].concat())
}

/// Its `numJumps` never puts a captured piece back.
pub(crate) fn keeping_its_captures() -> String {
    edited(
        shallow_with(COPY_CONSTRUCTOR),
        &["board[row + up][col + right] = 'x';", ""],
    )
}

/// These lines, with each answer printed as the exercise prints it.
pub(crate) fn printing_answers(lines: &[String]) -> Vec<String> {
    let printing = |line: &String| match line.contains("numJumps") {
        true => format!(
            "cout << \"{ANSWER}\" << {} << endl;",
            line.trim_end_matches(';')
        ),
        false => line.clone(),
    };
    lines.iter().map(printing).collect()
}

/// Six classes, and what each answers when these lines are compiled. Only the first class is right.
fn classes_and_answers(lines: &[String]) -> [(String, Vec<String>); 6] {
    let statements = printing_answers(lines);
    let classes = [
        draft("draft.cpp", &[]),
        with_static_array(),
        shallow(),
        shallow_with(COPY_CONSTRUCTOR),
        keeping_its_best(),
        keeping_its_captures(),
    ]
    .map(|source| {
        let answers = compiled(&source, &statements);
        (source, answers)
    });
    let right = &classes[0].1;
    assert!(right.iter().any(|answer| answer == "2"));
    assert!(classes[1..].iter().all(|(_, wrong)| wrong != right));
    classes
}

#[test]
fn gridsh_and_each_class_answer_random_lines_as_the_compiler_does() {
    if !has_compiler("c++") {
        return;
    }
    let lines = random_lines(1, sweep(700, 3000) as usize);
    let classes = classes_and_answers(&lines);
    assert!(classes[0].1.iter().any(|answer| answer == "3"));
    for (source, theirs) in &classes {
        let out = using(source, &[], &lines.join("\n")).out;
        assert_eq!(numbers_after(ANSWER, &out), classes[0].1);
        assert_eq!(numbers_after("yours: ", &out), *theirs);
    }
}

/// The compiler gets only the calls. gridsh gets other lines among them, a late `use`, and edits.
#[cfg(unix)]
#[test]
fn lines_and_edits_that_change_no_object_change_no_answer() {
    if !has_compiler("c++") {
        return;
    }
    let lines = random_lines(1, 700);
    for (source, theirs) in classes_and_answers(&lines) {
        let mut random = fastrand::Rng::with_seed(3);
        // The constructor of the static class really does empty the other objects.
        let new = if source.contains("static") {
            " = board"
        } else {
            ""
        };
        let others = [
            "api cpp".to_owned(),
            "quiet api rust".to_owned(),
            "api off".to_owned(),
            format!("Board extra{new}; undo"),
            format!("quiet Board board{new}; undo; redo; undo"),
            "Board extra = board; quiet undo".to_owned(),
            "expect error source failing".to_owned(),
        ];
        let home = Folder::new().with("failing", "reset; nope");
        let mut terminal =
            crate::screen::Terminal::start(&home, "exec gridsh", 100, 2000).at_prompt();
        let mut yours = Vec::new();
        let parts = lines.chunks(lines.len().div_ceil(sweep(3, 6) as usize));
        for (number, part) in parts.enumerate() {
            let mut commands = String::new();
            for line in part {
                let other = random.choice(&others).filter(|_| random.u8(..10) == 0);
                commands += &format!("{line}\n{}\n", other.map_or("", String::as_str));
            }
            let edited = format!("{source}// Edit {number}.\n");
            home.clone().with("mine.cpp", edited).with("part", commands);
            if number == 1 {
                terminal.enter("use mine.cpp --letters ox");
            }
            terminal.clear();
            let shown = terminal.enter("source part");
            assert_eq!(shown.contains("built it again"), number > 1, "{shown}");
            yours.extend(numbers_after("yours: ", &shown));
        }
        assert!(yours.len() > 50);
        assert_eq!(yours, theirs[theirs.len() - yours.len()..], "{source}");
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
    for (member, refused_copies) in [
        ("const int size = 8;", 0),
        ("vector<unique_ptr<int>> moves;", 1),
    ] {
        let headers = "#include <memory>\n#include <vector>\nusing namespace";
        let edits = [
            ARRAY,
            &format!("{ARRAY} {member}"),
            "using namespace",
            headers,
        ];
        let commands = "Board a; add o 3 3 x 4 4; quiet Board b = a; add x 6 6; a.jumps()
            a = a; jumps; b = a; jumps; quiet b = Board(); add o 1 1; jumps";
        let out = using(&draft("draft.cpp", &edits), &[], commands).out;
        assert_eq!(
            out.matches("cannot copy").count(),
            3 * refused_copies,
            "{out}"
        );
        assert_eq!(out.matches("cannot assign").count(), 3, "{out}");
        assert_eq!(out.matches("yours: 1").count(), 3, "{out}");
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
    assert_eq!(out.matches("`b` is no longer a copy").count(), 1, "{out}");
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
