//! The language finds a program's files. So a right program gets full marks in any layout in which
//! the ordinary command runs it.

use crate::drafts::*;
use crate::support::*;
use crate::zipping::{FILE, zip};

/// Each file's path and contents. A path that ends in `/` is an empty folder.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

pub(crate) fn files<C: AsRef<[u8]>>(list: impl IntoIterator<Item = (&'static str, C)>) -> Files {
    let file = |(name, text): (&str, C)| (name.to_owned(), text.as_ref().to_vec());
    list.into_iter().map(file).collect()
}

pub(crate) fn laid_out(top: &str, files: &Files) -> Folder {
    let folder = Folder::new();
    for (name, contents) in files {
        let path = format!("{top}/{name}");
        match name.ends_with('/') {
            true => std::fs::create_dir_all(folder.path(&path)).unwrap(),
            false => drop(folder.clone().with(&path, contents)),
        }
    }
    folder
}

/// The search, and the rest of the Python program.
pub(crate) fn python_parts() -> (String, String) {
    let whole = draft("checkers.py", &[]);
    let (search, rest) = whole.split_at(whole.find("def pair").unwrap());
    (search.to_owned(), rest.to_owned())
}

/// A class with the search, and a class with `main`. Neither is public.
pub(crate) fn java_parts(board: &str, main: &str) -> (String, String) {
    let whole = draft(
        "Checkers.java",
        &[
            "static char",
            "public static char",
            "static int",
            "public static int",
        ],
    );
    let (start, rest) = whole.split_at(whole.find("    public static void main").unwrap());
    let search = start.split_once("public class Checkers").unwrap().1;
    let uses = [
        "board",
        &format!("{board}.board"),
        "numJumps",
        &format!("{board}.numJumps"),
    ];
    let rest = edited(rest.to_owned(), &uses).replace("Scanner", "java.util.Scanner");
    (
        format!("class {board}{search}}}\n"),
        format!("class {main} {{\n{rest}"),
    )
}

pub(crate) const TEST_MAIN: &str = r#"    public static void main(String[] a) { System.out.println("the number of jumps is tested"); }
    public static int numJumps"#;

/// Ordinary layouts. The first file of each starts the program.
fn python_layouts() -> Vec<Files> {
    let ((search, rest), whole) = (python_parts(), draft("checkers.py", &[]));
    let after = |line: &str| format!("{line}\n{whole}");
    let importing = |line: &str| format!("{line}\n{rest}");
    let phrase = "\"the number of jumps is\"";
    let gbk = [
        &b"# coding: gbk\ntitle = '\xcc\xf8\xc6\xe5'\nassert len(title) == 2\n"[..],
        whole.as_bytes(),
    ];
    vec![
        files([
            (
                "main.py",
                after("from constants import MESSAGE").replace(phrase, "MESSAGE"),
            ),
            ("constants.py", format!("MESSAGE = {phrase}")),
        ]),
        files([
            (
                "main.py",
                after("import functions as f").replace(&format!("print({phrase}, "), "f.show("),
            ),
            (
                "functions.py",
                format!("def show(n):\n    print({phrase}, n)\n"),
            ),
        ]),
        files([
            ("main.py", &*after("open('logs/run.txt', 'x')")),
            ("logs/", ""),
        ]),
        files([
            ("main.py", &*after("open('.settings.txt')")),
            (".settings.txt", ""),
        ]),
        files([
            ("main.py", &*after("open('data/title.txt')")),
            ("data/title.txt", ""),
        ]),
        files([("main.py", gbk.concat())]),
        files([("main.py", [b"# tama\xf1o\n", whole.as_bytes()].concat())]),
        files([
            (
                "checkers/main.py",
                &*importing("from .checkers import num_jumps"),
            ),
            ("checkers/checkers.py", &search),
            ("checkers/__init__.py", ""),
        ]),
        files([
            (
                "game/ui/main.py",
                &*importing("from ..types import num_jumps"),
            ),
            ("game/types.py", &search),
            ("game/ui/__init__.py", ""),
            ("game/__init__.py", ""),
        ]),
        files([
            ("game/main.py", &*importing("from .game import num_jumps")),
            ("game/game.py", &search),
        ]),
        files([("main.py", "import game"), ("game.py", &whole)]),
        files([
            (
                "game/main.py",
                &*importing("from .board import num_jumps\nimport rules"),
            ),
            ("game/board.py", &search),
            ("game/rules.py", ""),
        ]),
        files([
            (
                "game/main.py",
                &*importing(
                    "try: from game.board import num_jumps\nexcept ImportError: exit('No.')",
                ),
            ),
            ("game/board.py", &search),
        ]),
        files([
            ("game.py", &*importing("from board import num_jumps")),
            ("board.py", &format!("from names import game\n{search}")),
            ("names.py", "game = 'checkers'"),
        ]),
    ]
}

fn java_layouts() -> Vec<Files> {
    let (board, main) = java_parts("Board", "Main");
    let helper = board.replace("    public static int numJumps", TEST_MAIN);
    let first = |statement: &str| main.replace("args) {", &format!("args) {{ {statement}"));
    let whole = |statement| format!("{board}public {}", first(statement));
    let text_block = "String end = \"\"\"\n}\n\"\"\";";
    let (before, after) = whole("int tamaño = 8;")
        .split_once('ñ')
        .map(|(a, b)| (a.to_owned(), b.to_owned()))
        .unwrap();
    vec![
        files([
            ("Main.java", format!("public {main}")),
            ("Board.java", format!("public {helper}")),
        ]),
        files([
            ("Game.java", java_parts("Board", "Game").1),
            ("Board.java", helper.clone()),
        ]),
        files([(
            "Game.java",
            format!("{helper}public {}", java_parts("Board", "Game").1),
        )]),
        files([
            ("Main.java", first("new Piece();")),
            ("Attempt1.java", "class Piece {}\nclass Board {}".to_owned()),
            ("Board.java", format!("{board}class Piece {{}}")),
        ]),
        files([
            (
                "Main.java",
                format!("import java.util.*;\n{}", whole("new Stack<Integer>();")),
            ),
            (
                "Lab3.java",
                "class Stack {}\npublic class Lab3 {}".to_owned(),
            ),
        ]),
        files([
            (
                "Main.java",
                &*whole(r#"Main.class.getResource("title.txt").getPath();"#),
            ),
            ("title.txt", ""),
        ]),
        files([("Main.java", whole(text_block))]),
        files([(
            "Main.java",
            [before.as_bytes(), b"\xf1", after.as_bytes()].concat(),
        )]),
        // Canvas puts the files of all packages in one folder.
        files([
            ("Main.java", format!("import game.*; public {main}")),
            ("Board.java", format!("package game; public {board}")),
            ("module-info.java", "module game {}".to_owned()),
        ]),
        files([
            ("ann.java", format!("public {main}")),
            ("ann_board.java", format!("public {board}")),
            ("Board.class", "old".to_owned()),
        ]),
    ]
}

/// Marks the folder, its first file, the folder as a zip file, and a download that holds it.
fn assert_full_marks_however_given(files: &Files) {
    let zipped = |top: &str| {
        zip(files
            .iter()
            .map(|(name, text)| (format!("{top}{name}"), FILE, text)))
        .unwrap()
    };
    let folder = laid_out("mine", files)
        .with("mine.zip", zipped(""))
        .with("all.zip", zipped("Ann Lee_7_assignsubmission_file/"));
    let first = format!("mine/{}", files[0].0);
    let ways = ["mine", &first, "mine.zip", "--download all.zip"];
    for given in &ways[..sweep(2, 4) as usize] {
        let ran = folder.check(&format!("checkers {given}"), &[]);
        assert_eq!(ran.status, 0, "{given} of {:?}: {ran:#?}", files[0]);
    }
}

#[test]
fn ordinary_layouts_in_python_get_full_marks() {
    if has_compiler(PYTHON) {
        sampled(python_layouts()).for_each(|files| assert_full_marks_however_given(&files));
    }
}

#[test]
fn ordinary_layouts_in_java_get_full_marks() {
    if has_compiler("javac") {
        sampled(java_layouts()).for_each(|files| assert_full_marks_however_given(&files));
    }
}

#[test]
fn a_zip_file_and_a_download_keep_empty_folders_and_hidden_files() {
    if !has_compiler(PYTHON) {
        return;
    }
    let main = format!(
        "open('logs/run.txt', 'x'); open('.title')\n{}",
        draft("checkers.py", &[])
    );
    let files = files([("main.py", &*main), ("logs/", ""), (".title", "")]);
    let student = "Ann Lee_7_assignsubmission_file";
    let zipped = |top: &str| {
        zip(files
            .iter()
            .map(|(name, text)| (format!("{top}/{name}"), FILE, text)))
        .unwrap()
    };
    let folder = laid_out(&format!("all/{student}"), &files)
        .with("mine.zip", zipped("mine"))
        .with("all.zip", zipped(student));
    for given in ["mine.zip", "--download all.zip", "--download all"] {
        folder.check(&format!("checkers {given}"), &[]).ok();
    }
}

#[test]
fn a_java_name_that_is_not_ascii_builds_with_no_locale() {
    if has_compiler("javac") {
        let source = draft("Checkers.java", &["Checkers", "Übung1"]);
        let folder = Folder::new().with("mine/Übung1.java", source);
        folder
            .check("checkers mine", &[("LANG", ""), ("LC_ALL", "")])
            .ok();
    }
}
