//! A mark depends on what a program does: one mistake costs only the groups about it.

use std::process::Command;

use crate::drafts::*;
use crate::support::*;

const EXACT: [&str; 2] = ["the exercise's examples", "random"];

/// The groups that fail, each by the start of its name, and the report.
#[track_caller]
fn assert_costs(name: &str, edits: &[&str], options: &str, groups: &[&str]) -> String {
    let folder = Folder::new().with(name, draft(name, edits));
    let exercise = name.split('.').next().unwrap().replace("draft", "checkers");
    let report = folder
        .check(&format!("{exercise} {name}{options}"), &[])
        .out;
    let failed: Vec<_> = report
        .lines()
        .filter_map(|line| line.strip_prefix("FAIL  "))
        .collect();
    let is_expected = |group: &&str| failed.iter().any(|line| line.starts_with(group));
    assert!(
        failed.len() == groups.len() && groups.iter().all(is_expected),
        "{report}"
    );
    report
}

#[test]
fn a_slip_in_a_drawing_costs_the_exact_groups_and_the_one_about_it() {
    if !has_compiler(PYTHON) {
        return;
    }
    for (name, edits, own_group, words) in sampled([
        (
            "knight.py",
            ["(cell + 1) + 3", "(cell + 1) + 2"],
            None,
            "should be `-`. That is in the top border.",
        ),
        (
            "knight.py",
            ["(margin + 1)", "margin"],
            None,
            "in the line of column numbers",
        ),
        (
            "knight.py",
            ["\"_\" * cell", "\".\" * cell"],
            None,
            "is `.`, and should be `_`",
        ),
        (
            "knight.py",
            ["\"X\".rjust(cell)", "\"X\""],
            Some("the width"),
            "is `X`, and should be blank",
        ),
        (
            "knight.py",
            ["str(y).rjust", "str(y - 1).rjust"],
            Some("ten or more"),
            "character 1 is `0`, and should be `1`",
        ),
        (
            "knight.py",
            ["(x, y) == at", "(x - 1, y) == at"],
            Some("boards that"),
            "in the line for row 1",
        ),
        (
            "boxes.py",
            ["\"#\"", "\"*\""],
            None,
            "is `*`, and should be `#`",
        ),
    ]) {
        let groups: Vec<_> = EXACT.into_iter().chain(own_group).collect();
        assert_says(&assert_costs(name, &edits, "", &groups), words);
    }
}

#[test]
fn a_bad_answer_needs_a_message_in_any_words() {
    if !has_compiler(PYTHON) {
        return;
    }
    let both = ["invalid dimensions", "invalid positions"];
    let report = assert_costs("knight.py", &["print(error)", "pass"], "", &both);
    assert_says(&report, "prints no message for a bad answer");
    let only_for_words = [
        "            pass\n        print(error)",
        "            print(error)",
    ];
    assert_costs("knight.py", &only_for_words, "", &both);
    // Every word of this message is in the prompt too.
    assert_costs(
        "knight.py",
        &["print(error)", "print(prompt[:14])"],
        "",
        &[],
    );
    let on_errors = ["print(error)", "print('?', file=__import__('sys').stderr)"];
    assert_costs("knight.py", &on_errors, "", &[]);
}

#[test]
fn what_the_exercises_text_allows_costs_nothing() {
    if !has_compiler(PYTHON) {
        return;
    }
    let underscores = ["\"X\".rjust(cell)", "\"X\".rjust(cell, \"_\")"];
    assert_costs("knight.py", &underscores, " --strict", &[]);
    let by_words = [
        "def ask",
        "words = iter(open(0).read().split())\ninput = lambda it: print(it, end='') or next(words)\ndef ask",
        "\"#\"",
        "\"+\"",
    ];
    assert_costs("boxes.py", &by_words, "", &EXACT);
}

#[test]
fn the_words_of_a_message_change_no_mark() {
    if !has_compiler("c++") {
        return;
    }
    let words = "Assertion failed: runtime error: I panicked at it, so terminate called";
    let refuses = format!(
        "{{ if (row % 7 == 0 || col % 7 == 0) cerr << \"{words}\", exit(1); board[row][col] ="
    );
    assert_costs("draft.cpp", &["{ board[row][col] =", &refuses], "", &[]);
}

#[test]
fn a_side_of_a_hundred_is_in_one_group_only() {
    if has_compiler(PYTHON) {
        let small = ["10**9", "99"];
        assert_costs("knight.py", &small, "", &["ten or more"]);
    }
}

/// Each statement in the four `if` blocks is left out in its turn, by one program.
#[test]
fn every_deleted_line_that_changes_an_answer_costs_a_mark() {
    if !has_compiler("c++") {
        return;
    }
    let mut statements = 0;
    let mut source = "#include <cstdlib>\nint deleted;\n".to_owned();
    for line in draft(
        "four_ifs.cpp",
        &[
            "main() {",
            "main(int, char **words) { deleted = atoi(words[1]);",
        ],
    )
    .lines()
    {
        if line.starts_with("        board") || line.starts_with("        best") {
            statements += 1;
            source += &format!("if (deleted != {statements})");
        }
        source += &format!("{line}\n");
    }
    let folder = Folder::new().with("all.cpp", source);
    let program = folder.path("all.exe").display().to_string();
    output_of(
        Command::new("c++")
            .arg(folder.path("all.cpp"))
            .args(["-o", &program]),
    );

    let mut random = fastrand::Rng::with_seed(1);
    let mut cases = "3000\n".to_owned();
    for _ in 0..3000 {
        let mut squares: Vec<_> = (0..64).filter(|at| (at / 8 + at) % 2 == 0).collect();
        random.shuffle(&mut squares);
        let king = squares[0];
        // Most of the opponents stand where the king could jump them.
        let mut foes: Vec<_> = squares[1..]
            .iter()
            .filter(|&at| (at + king) % 2 == 1 || random.u8(..9) == 0)
            .collect();
        foes.truncate(12);
        cases += &format!("1 {}\n", foes.len());
        for at in [&king].into_iter().chain(foes) {
            cases += &format!("{} {}\n", at / 8, at % 8);
        }
    }
    let folder = folder.with("cases", cases);
    let answers = |deleted: u32| {
        let cases = std::fs::File::open(folder.path("cases")).unwrap();
        Command::new(&program)
            .arg(deleted.to_string())
            .stdin(cases)
            .output()
            .unwrap()
            .stdout
    };
    let right = answers(0);
    let is_wrong: Vec<_> = (0..=statements)
        .map(|deleted| answers(deleted) != right)
        .collect();
    for (deleted, &is_wrong) in sampled(is_wrong.iter().enumerate()) {
        let ran = folder.gridsh(&["check", "checkers", "--", &program, &deleted.to_string()]);
        assert_eq!(ran.status, i32::from(is_wrong), "{deleted}: {}", ran.out);
    }
    let wrong = is_wrong.iter().filter(|&&is_wrong| is_wrong).count();
    // The other twelve only move the king itself, which the other lines make up for.
    assert_eq!((statements, wrong), (28, 16));
}

/// The usual compilers, and any that `GRIDSH_MORE_COMPILERS` lists between semicolons.
pub(crate) fn compilers() -> Vec<String> {
    let usual = ["g++", "clang++"]
        .into_iter()
        .filter(|name| has_compiler(name));
    let more = std::env::var("GRIDSH_MORE_COMPILERS").unwrap_or_default();
    let usual = usual.take(sweep(1, 2) as usize);
    usual
        .chain(more.split_terminator(';'))
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_program_gets_one_mark_with_every_compiler() {
    let in_arrays =
        "array<char, 8> before{}; array<array<char, 8>, 8> board; array<char, 8> after{};";
    let reads_sizes =
        r#"char sign; sscanf_s("+ 0", "%c %d", &sign, 1, &row); scanf_s("%d", &cases);"#;
    let early_unsync = "static bool fast = ios::sync_with_stdio(false); class Board {";
    let programs: [(&[&str], &[&str], u32); 4] = [
        (
            &[
                "void addChecker",
                "bool addChecker",
                "char board[8][8];",
                in_arrays,
                "r > 7",
                "r > 8",
                "<iostream>",
                "<bits/stdc++.h>",
                "int best = 0;",
                "int best = 0 <= row < 0; char one{row};",
            ],
            &["Note: `<bits/stdc++.h>` is not standard"],
            8,
        ),
        (
            &[
                "int main()",
                "void main()",
                "return 0;",
                "return;",
                "cin >> cases;",
                reads_sizes,
            ],
            &[
                "Note: `void main` is not standard",
                "Note: `scanf_s` is not standard",
            ],
            8,
        ),
        (
            &[
                "int best = 0;",
                "int best = bitset<4>().count() + multiset<int>().size();",
            ],
            &["usual #include lines"],
            8,
        ),
        (
            &[
                "class Board {",
                early_unsync,
                "return 0;",
                "return *(volatile int *)0;",
            ],
            &["FAIL  ending cleanly"],
            7,
        ),
    ];
    for compiler in compilers() {
        for (edits, sentences, score) in sampled(programs) {
            let folder = Folder::new().with("mine.cpp", draft("draft.cpp", edits));
            let ran = folder.check("checkers mine.cpp", &[("CXX", &compiler)]);
            assert!(
                ran.out.ends_with(&format!("passed {score} of 8\n")),
                "{compiler}: {ran:#?}"
            );
            sentences
                .iter()
                .for_each(|sentence| assert_says(&ran.out, sentence));
        }
        // Its constructor is written inside the class, and its numJumps nowhere.
        let folder = Folder::new().with("half.cpp", &cpp_parts()[0]);
        let ran = folder.check("checkers half.cpp --class", &[("CXX", &compiler)]);
        assert_says(&ran.out, "numJumps was not found");
        assert_has(&ran.out, "passed 3 of 12");
    }
}

#[test]
fn one_call_marks_every_way_of_taking_the_input() {
    if !has_compiler(PYTHON) {
        return;
    }
    let reading = |file: &str| {
        let start = format!("import sys\nsys.stdin = open({file})\ndef pair");
        draft("checkers.py", &["def pair", &start])
    };
    let folder = Folder::new()
        .with("piped.py", draft("checkers.py", &[]))
        .with("opens.py", reading("'games.dat'"))
        .with("asks.py", reading("input('Which file? ')"))
        .with("argument.py", reading("sys.argv[1]"));
    let all = "checkers --input-file games.dat --each piped.py opens.py asks.py argument.py";
    assert_eq!(
        folder.check(all, &[]).ok().matches(",passed,8,8,").count(),
        4
    );
    let report = folder.check("checkers opens.py", &[]).out;
    assert_says(&report, "`--input-file games.dat`");
}

#[test]
fn a_missing_module_and_a_choice_between_programs_are_named() {
    if !has_compiler(PYTHON) {
        return;
    }
    let right = draft("checkers.py", &[]);
    let folder = Folder::new()
        .with("needy.py", format!("import no_such_library.part\n{right}"))
        .with(
            "two/main.py",
            edited(right.clone(), &["1 + num", "2 + num"]),
        )
        .with("two/final.py", right);
    let rows = folder.check("checkers --each needy.py two", &[]).out;
    assert_has(
        &rows,
        "needy.py,did not start,0,8,\"It needs the Python module `no_such_library`",
    );
    assert_has(&rows, "gridsh took main.py, and not final.py.");
    assert_has(
        &folder.check("checkers two", &[]).out,
        "\ngridsh took main.py, and not final.py.\n",
    );
}
