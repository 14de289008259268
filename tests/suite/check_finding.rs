//! `gridsh check` finds and builds the program, however its author laid it out.

use crate::check::assert_all_passed;
use crate::drafts::*;
use crate::support::*;

#[track_caller]
fn assert_finds(folder: &Folder, given: &str, main: &str) {
    let report = folder
        .check(&format!("checkers {given} --strict"), &[])
        .ok();
    assert!(
        report.starts_with(&format!("checking {main}\n")),
        "{report}"
    );
    assert_all_passed(&report);
}

#[track_caller]
fn assert_refused(ran: Ran, words: &str) {
    assert_eq!((ran.status, &*ran.out), (2, ""), "{ran:?}");
    assert_has(&ran.errors, words);
}

#[test]
fn one_rule_finds_a_python_program() {
    if !has_compiler(PYTHON) {
        return;
    }
    let whole = draft("checkers.py", &[]);
    let (search, rest) = whole.split_at(whole.find("def pair").unwrap());
    let importing = |module: &str| format!("from {module} import num_jumps\n{rest}");
    let unit_test = "import king, unittest\nif __name__ == '__main__':\n    unittest.main()\n";
    let folder = Folder::new()
        .with_all(
            "tested",
            [
                ("king.py", &*whole),
                ("test_king.py", unit_test),
                ("tests/main.py", &whole),
                (".king.py", &whole),
            ],
        )
        .with_all("tested/my-env", [("pyvenv.cfg", ""), ("main.py", &whole)])
        .with_all(
            "drills",
            [("topics/main.py", "print(1)"), ("task/game.py", &whole)],
        )
        .with_all(
            "modules",
            [("search.py", search), ("game.py", &importing("search"))],
        )
        .with_all(
            "package",
            [
                ("__init__.py", ""),
                ("search.py", search),
                ("__main__.py", &importing(".search")),
            ],
        )
        .with_all(
            "three",
            [
                ("a.py", &whole),
                ("main.py", &whole),
                ("old/main.py", &whole),
            ],
        )
        .with_all(
            "project-1.0/src/game",
            [
                ("search.py", search),
                ("whole.py", &importing("game.search")),
            ],
        )
        .with_all(
            "project-2.0/game",
            [("search.py", search), ("near.py", &importing(".search"))],
        )
        .with_all("two", [("a.py", &whole), ("b.py", &whole)])
        .with("test/test1.py", &whole);
    for (given, main) in [
        ("tested", "king.py"),
        ("drills", "task/game.py"),
        ("modules", "game.py"),
        ("modules/game.py", "game.py"),
        ("package", "__main__.py"),
        ("project-1.0", "src/game/whole.py"),
        ("project-2.0", "game/near.py"),
        ("three/", "main.py"),
        ("test", "test1.py"),
    ] {
        assert_finds(&folder, given, main);
    }
    assert_refused(
        folder.check("checkers two", &[]),
        "more than one program: a.py, b.py.",
    );
}

#[test]
fn a_submission_gets_the_same_mark_alone_and_under_each() {
    if !has_compiler(PYTHON) {
        return;
    }
    let after = |line: &str| format!("{line}\n{}", draft("checkers.py", &[]));
    let folder = Folder::new()
        .with_all(
            "data",
            [
                ("main.py", &*after("print(open('banner.txt').read(), '♛')")),
                ("banner.txt", "Hello"),
            ],
        )
        .with(
            "first.py",
            after("import random; random.seed(); open('log.txt', 'w')"),
        )
        .with("random.py", after(""))
        .with("token.py", after(""))
        .with("script.py", after("#!/no/such/python"))
        .with("temporary/.keep", "");
    #[cfg(unix)]
    std::fs::set_permissions(
        folder.path("script.py"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let (all, variables) = (
        "data data/main.py first.py token.py ./script.py",
        [("TMPDIR", "temporary"), ("LC_ALL", "POSIX")],
    );
    for given in all.split(' ') {
        assert_all_passed(&folder.check(&format!("checkers {given}"), &variables).ok());
    }
    let rows = folder
        .check(&format!("checkers --each {all}"), &variables)
        .ok();
    assert_eq!(rows.matches(",passed,8,8,\n").count(), 5, "{rows}");
    assert!(!folder.path("log.txt").exists());
}

#[test]
fn a_cpp_program_takes_the_files_that_it_needs_and_no_others() {
    if !has_compiler("c++") {
        return;
    }
    let ([class, jumps, main], [header, bodies, starter]) = (cpp_parts(), split_cpp());
    let whole = draft("draft.cpp", &[]);
    let utf16: Vec<_> = format!("\u{feff}{whole}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let studio = format!(
        "#include \"stdafx.h\"\n#include \"pch.h\"\n#include <conio.h>\nvoid hold() {{ _getch(); }}\n{}\x1a",
        whole.replace("main()", "_tmain(int, _TCHAR*[])")
    );
    let folder = Folder::new()
        .with_all("split", split_cpp())
        .with_all(
            "split",
            [
                ("Board_old.cpp", &*bodies.1),
                ("try.cpp", "int main() {}"),
                ("make.py", ""),
            ],
        )
        .with_all(
            "apart",
            [
                ("include/board.h", &header.1),
                ("src/jumps.cpp", &bodies.1),
                ("src/main.Cpp", &starter.1),
            ],
        )
        .with_all(
            "nested",
            [
                ("a.h", format!("{class}  #  include \"b.cpp\"\n")),
                ("b.cpp", jumps),
                ("c.cpp", format!("#include <a.h>\n{main}")),
            ],
        )
        .with_all(
            "studio",
            [
                ("Checkers.cpp", &*studio),
                ("stdafx.h", "#include \"targetver.h\"\n#include <tchar.h>\n"),
            ],
        )
        .with("wide.cpp", utf16)
        .with(
            "work.zip",
            zipped(split_cpp().map(|(name, text)| (format!("project\\{name}"), text))),
        );
    for (given, main) in sampled([
        ("split", "main.cpp"),
        ("split/main.cpp", "main.cpp"),
        ("apart", "src/main.Cpp"),
        ("nested", "c.cpp"),
        ("studio", "Checkers.cpp"),
        ("wide.cpp", "wide.cpp"),
        ("work.zip", "project/main.cpp"),
    ]) {
        assert_finds(&folder, given, main);
    }
    assert_refused(folder.check("checkers split/Board.cpp", &[]), "no main");
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn a_java_program_is_found_by_its_code_and_not_its_comments() {
    if !has_compiler("javac") {
        return;
    }
    let main = draft(
        "Checkers.java",
        &[
            "import",
            "/*\npublic class Draft {}\n*/ import",
            "public class C",
            "  public class C",
            "+ numJumps(row, col));",
            "+ Helper.same(numJumps(row, col)));",
        ],
    );
    let helper = "class Helper { static int same(int n) { return n; } public static void main(String[] a) {} }";
    let folder = Folder::new().with_all(
        "pair",
        [
            ("someone.java", &*main),
            ("Helper.java", helper),
            ("Broken.java", "class Broken {"),
        ],
    );
    assert_finds(&folder, "pair", "someone.java");
    assert_finds(&folder, "pair/someone.java", "someone.java");
}

#[test]
fn rust_is_built_in_the_edition_of_its_manifest() {
    if !has_compiler("rustc") {
        return;
    }
    let folder = Folder::new().with_all(
        "old",
        [
            ("Cargo.toml", "[package]\nedition = \"2015\"\n"),
            ("src/main.rs", "mod part; fn main() {}"),
            ("src/part.rs", "fn async() {}"),
        ],
    );
    assert_has(&folder.check("checkers old", &[]).out, "printed nothing");
}

#[test]
fn a_rust_program_may_keep_its_code_in_its_packages_library() {
    if !has_compiler("rustc") {
        return;
    }
    let folder = Folder::new().with_all(
        "game",
        [
            ("Cargo.toml", "[package]\nname = \"my-game\"\n"),
            ("src/main.rs", "fn main() { my_game::part::greet() }"),
            ("src/lib.rs", "pub mod part;"),
            (
                "src/part.rs",
                "pub fn greet() { println!(\"from the library\") }",
            ),
        ],
    );
    for given in ["game", "game/src/main.rs"] {
        let report = folder.check(&format!("checkers {given}"), &[]).out;
        assert_has(&report, "from the library");
    }
}

#[test]
fn what_is_no_program_is_called_that() {
    let folder = Folder::new().with_all(
        ".",
        [
            ("Board.h", ""),
            ("plan.pdf", "%PDF"),
            ("main.cpp.txt", ""),
            ("bad.zip", "PK"),
        ],
    );
    for name in ["Board.h", "./plan.pdf", "main.cpp.txt"] {
        assert_refused(
            folder.check(&format!("checkers {name}"), &[]),
            "is neither source nor a program",
        );
    }
    assert_refused(
        folder.check("checkers bad.zip", &[]),
        "Cannot unpack bad.zip",
    );
    assert_refused(
        folder.check("checkers gone.cpp", &[]),
        "Cannot read gone.cpp",
    );
    assert_refused(
        folder.gridsh(&["check", "checkers", &format!("{GRIDSH} main.py")]),
        "without quotes",
    );
}

#[cfg(unix)]
#[test]
fn the_users_compiler_and_flags_are_used_and_a_stub_is_passed_over() {
    if !has_compiler("g++") {
        return;
    }
    let folder = Folder::new()
        .with("main.cpp", draft("draft.cpp", &["'x'", "FOE"]))
        .with(
            "stubs/c++",
            "#!/bin/sh\necho No developer tools were found.; exit 1",
        );
    std::fs::set_permissions(
        folder.path("stubs/c++"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let stubs = folder.path("stubs").display().to_string();
    let path = format!("{stubs}:{}", std::env::var("PATH").unwrap());
    let check = |variables: &[_]| folder.check("checkers main.cpp", variables);
    assert_all_passed(&check(&[("PATH", &*path), ("CXXFLAGS", "-O1 -DFOE=120")]).ok());
    assert_all_passed(&check(&[("CXX", "g++ -DFOE=120")]).ok());
    assert_refused(check(&[("PATH", &stubs)]), "such as an .exe file");
}
