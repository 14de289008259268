//! What the ordinary command builds in a program's own folder, gridsh builds too.

use std::process::Command;

use crate::drafts::*;
use crate::support::*;

const ONE_JUMP: &str = "1\n1 1\n3 3\n4 4\n";

/// Builds and runs the program as its author would, and then checks that it gets full marks.
#[track_caller]
fn assert_marked_as_at_home(folder: &Folder, main: &str, options: &str) {
    let here = |words: &[&str]| {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(folder.path("mine"));
        command
    };
    let built = folder.path("built").display().to_string();
    let (stem, ending) = main.rsplit_once('.').unwrap();
    let (build, start): (&[&str], &[&str]) = match ending {
        "c" => (&["cc", main, "-o", &built], &[&built]),
        "cpp" => (&["c++", main, "-o", &built], &[&built]),
        "rs" => (&["rustc", "--edition=2021", main, "-o", &built], &[&built]),
        "java" => (
            &["javac", "-d", &built, main],
            &["java", "-cp", &built, stem],
        ),
        _ => (&[PYTHON, "--version"], &[PYTHON, "-B", main]),
    };
    if !has_compiler(build[0]) {
        return;
    }
    output_of(&mut here(build));
    let (input, mut writer) = std::io::pipe().unwrap();
    std::io::Write::write_all(&mut writer, ONE_JUMP.as_bytes()).unwrap();
    drop(writer);
    let printed = here(start).stdin(input).output().unwrap().stdout;
    assert_has(
        &String::from_utf8_lossy(&printed),
        "the number of jumps is 1",
    );
    assert_full_marks(&folder.check(&format!("checkers mine{options}"), &[]));
}

#[track_caller]
fn assert_full_marks(ran: &Ran) {
    assert!(ran.status == 0 && ran.out.contains("\npassed "), "{ran:#?}");
}

/// A folder `mine` with this sample program, after these edits.
fn mine(name: &str, edits: &[&str]) -> Folder {
    Folder::new().with(&format!("mine/{name}"), draft(name, edits))
}

#[test]
fn each_sample_program_that_the_ordinary_command_builds_gets_full_marks() {
    let in_cpp = ["draft.cpp", "copying.cpp", "helper.cpp", "four_ifs.cpp"];
    let others = ["checkers.c", "checkers.py", "checkers.rs", "Checkers.java"];
    for name in sampled(in_cpp.into_iter().chain(others)) {
        assert_marked_as_at_home(&mine(name, &[]), name, "");
    }
}

#[test]
fn a_program_may_call_main_and_have_a_method_of_that_name() {
    let again = "char again; if (cin >> again) { main(); ::main(); return (main()); } Game().main(); return 0;";
    let game = "struct Game { void main(); };\nvoid Game::main() { return; }\nint main() {";
    let folder = mine("draft.cpp", &["return 0;", again, "int main() {", game]);
    assert_marked_as_at_home(&folder, "draft.cpp", " --class");
    assert!(!folder.check("checkers mine", &[]).out.contains("void main"));
    // Newer compilers refuse a call above the definition, so the ordinary command is not tried.
    let above = "void again(void) { if (getchar() == 'y') main(); }\nint main(";
    if has_compiler("cc") {
        assert_full_marks(&mine("checkers.c", &["int main(", above]).check("checkers mine", &[]));
    }
}

#[test]
fn a_contest_program_does_not_read_its_own_test_file() {
    if !has_compiler("c++") {
        return;
    }
    let opens =
        "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\ncin >> cases;";
    let folder = mine(
        "draft.cpp",
        &["cin >> cases;", opens, "using", "#include <cstdio>\nusing"],
    );
    assert_full_marks(&folder.check("checkers mine", &[]));
}

#[test]
fn a_contest_program_may_define_int() {
    let edits = [
        "using",
        "#define int long long\nusing",
        "int main() {",
        "signed main() {",
    ];
    assert_marked_as_at_home(&mine("draft.cpp", &edits), "draft.cpp", " --class");
}

#[test]
fn no_macro_of_the_learners_changes_the_code_of_gridsh() {
    if !has_compiler("c++") {
        return;
    }
    let names = [
        "Size", "Call", "call", "Words", "type", "T", "B", "Result", "Traced", "Place",
    ];
    let macros = names.map(|name| format!("#define {name} 8\n")).concat() + "class Board {";
    let folder = mine(
        "draft.cpp",
        &[
            "class Board {",
            &macros,
            "char board[8][8]",
            "char board[Size][Size]",
        ],
    );
    assert_marked_as_at_home(&folder, "draft.cpp", " --class");
    let traced = folder
        .gridsh(&["--use", "mine", "-c", "add o 3 3; trace"])
        .out;
    assert_has(&traced, "yours:\nnumJumps(3, 3)");
}

#[test]
fn an_error_is_never_about_a_line_that_gridsh_has_added() {
    if !has_compiler("c++") {
        return;
    }
    for line in [
        "const bool ONLINE_JUDGE = true;",
        "#ifndef ONLINE_JUDGE\n#endif",
        "void sync_with_stdio(bool) {}",
    ] {
        let edits = [
            "class Board {",
            &format!("{line}\nclass Board {{"),
            "b.numJumps",
            "b.numJumsp",
        ];
        let errors = mine("draft.cpp", &edits).check("checkers mine", &[]).errors;
        assert_has(&errors, "int most = b.numJumsp");
        assert_eq!(errors.matches("error").count(), 1, "{errors}");
    }
    let edits = [
        "class Board {",
        "const bool ONLINE_JUDGE = true;\nclass Board {",
        "best = 0",
        "best = strlen(\"\")",
    ];
    assert_full_marks(&mine("draft.cpp", &edits).check("checkers mine", &[]));
}

#[test]
fn a_program_that_an_edit_would_break_is_built_as_it_is() {
    for own in [
        "const bool ONLINE_JUDGE = true;",
        "void sync_with_stdio(bool is_on) { (void)is_on; }",
        "int scanf_s(int number) { return number; }",
    ] {
        let folder = mine(
            "draft.cpp",
            &["int main() {", &format!("{own}\nint main() {{")],
        );
        assert_marked_as_at_home(&folder, "draft.cpp", "");
    }
}

#[test]
fn the_stand_in_for_windows_h_has_the_usual_names_and_takes_no_others() {
    if !has_compiler("cc") || !has_compiler("c++") {
        return;
    }
    let include = "#include <windows.h>\nint index = FALSE;\n";
    let in_c = [
        "#include <stdio.h>",
        &format!("#include <stdio.h>\n{include}"),
        "int best = 0;",
        "int best = min(index, TRUE) + max(0, 0); Sleep(9000);",
    ];
    assert_full_marks(&mine("checkers.c", &in_c).check("checkers mine", &[]));
    let own = "#include <windows.h>\nint max(int a, int b) { return a > b ? a : b; }\nint main(";
    assert_full_marks(&mine("checkers.c", &["int main(", own]).check("checkers mine", &[]));
    for (global, best) in [("index", "std::max(index, 0)"), ("least", "max(least, 0L)")] {
        let start = format!("{include}#include <vector>\nusing").replace("index", global);
        let body = format!("int best = {best}; ::Sleep(strlen(\"long\"));");
        let folder = mine("draft.cpp", &["using", &start, "int best = 0;", &body]);
        assert_full_marks(&folder.check("checkers mine", &[]));
    }
}

/// `.ci/run` installs these tools, and names the folder that holds them.
pub(crate) fn other_tools() -> Option<std::path::PathBuf> {
    let folder = std::env::var_os("GRIDSH_OTHER_VERSIONS");
    if folder.is_none() {
        say_left_out("GRIDSH_OTHER_VERSIONS");
    }
    Some(std::path::Path::new(&folder?).join("bin"))
}

#[test]
fn a_compiler_that_has_constexpr_keeps_its_own() {
    let Some(tools) = other_tools() else { return };
    let size = "constexpr int SIZE = 8; int unused[SIZE]; enum { LAST = SIZE - 1 };\nint main(";
    let compiler = tools.join("gcc").display().to_string();
    let folder = mine("checkers.c", &["int main(", size]);
    assert_full_marks(&folder.check("checkers mine", &[("CC", &compiler)]));
}

#[test]
fn an_error_in_a_stand_in_header_is_not_about_a_class() {
    if !has_compiler("cc") {
        return;
    }
    let folder = mine(
        "checkers.c",
        &["int main(", "int Sleep;\n#include <windows.h>\nint main("],
    );
    let errors = folder.check("checkers mine", &[]).errors;
    assert_has(&errors, "It does not compile: checkers.c:");
    assert!(
        !errors.contains("class") && !errors.contains("gridsh-own"),
        "{errors}"
    );
}

#[test]
fn a_java_class_is_chosen_by_its_package_and_the_imports() {
    let board = |package: &str, words: &str| {
        format!(
            "package {package}; public class Board {{ public static String words = \"{words}\"; }}"
        )
    };
    for (import, class) in sampled([
        ("import game.Board;", "Board"),
        ("import game.*;", "Board"),
        ("import boxes.*; import game.Board;", "Board"),
        ("class Menu { class Board {} }", "game.Board"),
        ("import static game.Board.*;", "((game.Board) null)"),
    ]) {
        let edits = [
            "import java.util.Scanner;",
            &format!("package app; import java.util.Scanner; {import}"),
            "\"the number of jumps is \"",
            &format!("{class}.words"),
        ];
        let folder = Folder::new()
            .with("mine/app/Checkers.java", draft("Checkers.java", &edits))
            .with("mine/boxes/Board.java", board("boxes", "#"))
            .with(
                "mine/game/Board.java",
                board("game", "the number of jumps is "),
            );
        assert_marked_as_at_home(&folder, "app/Checkers.java", "");
    }
}

#[test]
fn a_java_class_in_another_folder_is_taken_only_if_it_is_needed() {
    let stray = mine("Checkers.java", &["util.Scanner;", "util.*;"])
        .with("mine/practice/Scanner.java", "public class Scanner {}");
    assert_marked_as_at_home(&stray, "Checkers.java", "");
    if has_compiler("javac") {
        assert!(!stray.check("checkers mine", &[]).out.contains("Scanner"));
        let words = "class Words { static String ANSWER = \"the number of jumps is \"; }";
        let edits = ["\"the number of jumps is \"", "Words.ANSWER"];
        let needed = mine("Checkers.java", &edits).with("mine/lib/Words.java", words);
        assert_full_marks(&needed.check("checkers mine", &[]));
    }
}

/// Checks the program with the older tools, if there are any.
#[track_caller]
fn assert_full_marks_with_older_tools(folder: &Folder) {
    let Some(tools) = other_tools() else { return };
    let path = format!("{}:{}", tools.display(), SEARCH_PATH.display());
    assert_full_marks(&folder.check("checkers mine", &[("PATH", &path)]));
}

#[test]
fn a_java_program_gets_its_mark_with_jdk_8() {
    assert_full_marks_with_older_tools(&mine("Checkers.java", &[]));
}

#[test]
fn a_python_program_may_have_the_name_of_a_module_that_python_starts_with() {
    for name in ["abc.py", "os.py", "site.py", "encodings.py"] {
        let folder = Folder::new().with(&format!("mine/{name}"), draft("checkers.py", &[]));
        assert_marked_as_at_home(&folder, name, "");
        assert_full_marks_with_older_tools(&folder);
    }
}

#[test]
fn a_python_file_in_a_folder_above_hides_no_module_of_the_library() {
    let after = |lines: &str| format!("{lines}\n{}", draft("checkers.py", &[]));
    let stray = Folder::new()
        .with("mine/task/main.py", after("import queue\nqueue.Queue()"))
        .with("mine/queue.py", "line = [input()]");
    assert_marked_as_at_home(&stray, "task/main.py", "");
    if has_compiler(PYTHON) {
        let files = [
            (
                "code/main.py",
                &*after("from code.sizes import SIDE\nimport rules"),
            ),
            ("code/__init__.py", ""),
            ("code/sizes.py", "SIDE = 8"),
            ("rules.py", ""),
        ];
        assert_full_marks(
            &Folder::new()
                .with_all("mine", files)
                .check("checkers mine", &[]),
        );
    }
}
