//! A mark and a report rest on what the program does wrong, and on nothing else.

use crate::drafts::*;
use crate::support::*;

fn check_knight(edits: &[&str]) -> String {
    let folder = Folder::new().with("knight.py", draft("knight.py", edits));
    folder.check("knight knight.py", &[]).out
}

#[test]
fn the_top_border_is_judged_however_the_prompt_ends() {
    if !has_compiler(PYTHON) {
        return;
    }
    let top = "print(border)\nfor";
    for end in ["", " ", "  ", "\\n", "\\n  ", "\\n\\t"] {
        let prompt = format!("position:{end}\"");
        let check = |edits: &[&str]| check_knight(&[&["position: \"", &prompt], edits].concat());
        assert_has(&check(&[]), "passed 8 of 8");
        for wrong in ["' ' + border.strip()", "border[1:]", "' ' + border"] {
            let report = check(&[top, &format!("print({wrong})\nfor")]);
            assert_says(&report, "That is in the top border.");
        }
        assert_says(
            &check(&["rjust(margin)", "rjust(margin + 1)"]),
            "in the line for row 1",
        );
    }
}

#[test]
fn a_title_or_a_second_prompt_does_not_make_a_right_border_wrong() {
    if !has_compiler(PYTHON) {
        return;
    }
    for title in ["--- Knight ---", "Knight---", "-----\\n| K |\\n-----"] {
        let titled = format!("print('{title}')\ndef ask");
        assert_has(&check_knight(&["def ask", &titled]), "passed 8 of 8");
    }
    for (first, second) in [("\\n", " "), (" ", "\\n"), (" ", "  "), ("  ", "")] {
        let prompt = format!("position:{first}\"");
        let again = format!("print(error); prompt = 'Try again:{second}'");
        let report = check_knight(&["position: \"", &prompt, "print(error)", &again]);
        assert_has(&report, "passed 8 of 8");
    }
}

#[test]
fn the_indent_of_a_whole_drawing_is_not_taken_for_a_prompt() {
    if !has_compiler(PYTHON) {
        return;
    }
    for indent in ["\\t", "  "] {
        let indented = format!(
            "show = print\nprint = lambda *parts: show(end='{indent}') or show(*parts)\ndef ask"
        );
        let report = check_knight(&["position: \"", "position:\\n\"", "def ask", &indented]);
        assert_says(&report, "That is in the top border.");
    }
}

#[test]
fn a_message_of_another_form_does_not_make_a_right_border_wrong() {
    if !has_compiler(PYTHON) {
        return;
    }
    for edits in [
        ["print(error)", "print('', error)"],
        ["print(error)", "print('   ', error)"],
        ["print(error)", "print('\\n' + error)"],
        ["print(error)", "print('No.')"],
        [
            "cell, margin =",
            "print('Here:   ', end='')\ncell, margin =",
        ],
    ] {
        assert_has(&check_knight(&edits), "passed 8 of 8");
    }
}

#[test]
fn a_third_question_gets_one_mark_and_is_named_first() {
    if !has_compiler(PYTHON) {
        return;
    }
    for question in [
        "Play now? (y/n): ",
        "Play now? (y/n)",
        "Play [y/n]",
        "",
        "Play?\\n-----\\n> ",
    ] {
        let asks = format!("input('{question}')\ncell, margin =");
        let report = check_knight(&["cell, margin =", &asks]);
        assert_has(
            &report,
            "\nYour program asked for more input than there was",
        );
        assert_has(&report, "passed 0 of 8");
    }
}

fn check_class(edits: &[&str]) -> String {
    let folder = Folder::new().with("mine.cpp", draft("draft.cpp", edits));
    folder.check("checkers mine.cpp --class", &[]).out
}

#[test]
fn print_may_show_the_number_of_the_object_or_the_game_but_no_junk() {
    if !has_compiler("c++") {
        return;
    }
    for (member, in_reset, words) in [
        ("int number = ++made;", "", "passed 12 of 12"),
        ("int number = 0;", "number++;", "passed 12 of 12"),
        ("int number;", "number = ++made;", "passed 12 of 12"),
        (
            "int number;",
            "number++;",
            "leaves some of the object unset",
        ),
    ] {
        let report = check_class(&[
            "class Board {",
            &format!("int made;\nclass Board {{ {member}"),
            "void reset() {",
            &format!("void reset() {{ {in_reset}"),
            "void print() {",
            "void print() { cout << '#'; cout.width(4); cout << number << endl;",
        ]);
        assert_says(&report, words);
    }
}

#[test]
fn the_two_letters_are_tried_both_ways_round() {
    if !has_compiler("c++") {
        return;
    }
    let opponent_first = "b.addChecker('b', 0, 0);\nfor (int i = 0; i < m;";
    let swapped = [
        "('w', r", "('?', r", "('b', r", "('w', r", "('?', r", "('b', r",
    ];
    for (edits, next) in [
        (
            &[
                "b.addChecker('b', r, c);",
                "",
                "for (int i = 0; i < m;",
                opponent_first,
            ][..],
            "main.",
        ),
        (&swapped, "main or numJumps."),
    ] {
        let report = check_class(&[&["'o'", "'w'", "'x'", "'b'"], edits].concat());
        assert_has(&report, "with 'w' and 'b'\n");
        assert_has(&report, "ok    numJumps\n");
        assert_says(&report, &format!("Next, work on {next}"));
    }
}

#[test]
fn a_warning_about_main_is_shown_with_class_too() {
    if !has_compiler("c++") {
        return;
    }
    let report = check_class(&["i < n; i++) { cin >> r >> c;", "i < n; i++) { cin >> r, c;"]);
    assert_has(&report, "mine.cpp:39: warning: ");
}

#[test]
fn a_wrong_first_case_is_not_taken_for_something_left_over() {
    if !has_compiler("c++") {
        return;
    }
    for (extra, is_asked) in [("(cases > 0)", false), ("(done++ > 0)", true)] {
        let edits = [
            "Board b;",
            "Board b; int done = 0;",
            "<< most",
            &format!("<< most + {extra}"),
        ];
        let folder = Folder::new().with("mine.cpp", draft("draft.cpp", &edits));
        let report = folder.check("checkers mine.cpp", &[]).out;
        assert_has(&report, "FAIL  several cases");
        assert_eq!(
            report.contains("Is something left over"),
            is_asked,
            "{report}"
        );
    }
}

#[test]
fn a_box_of_size_1_that_fails_the_examples_fails_its_own_group() {
    if !has_compiler(PYTHON) {
        return;
    }
    let doubled = "def at(r, c):\n    if size == 1 and r == 0 and c == 1: return '#'";
    let folder = Folder::new().with("boxes.py", draft("boxes.py", &["def at(r, c):", doubled]));
    let report = folder.check("boxes boxes.py", &[]).out;
    assert_has(
        &report,
        "FAIL  the exercise's examples\nFAIL  sizes 1, 2 and 3",
    );
    assert_has(&report, "passed 6 of 8");
}

#[test]
fn each_run_starts_with_the_files_that_were_handed_in() {
    if !has_compiler(PYTHON) {
        return;
    }
    let start = "import os
for name in ['shorter', 'same', 'data/gone']: assert open(name).read() == 'checkers'
open('shorter', 'w').write('done'); open('same', 'w').write('CHECKERS')
os.remove('data/gone'); os.rmdir('data')
def pair";
    let files = ["shorter", "same", "data/gone"].map(|name| (name, "checkers"));
    let folder = Folder::new()
        .with_all("mine", files)
        .with("mine/main.py", draft("checkers.py", &["def pair", start]));
    assert_has(&folder.check("checkers mine", &[]).out, "passed 8 of 8");
}

#[test]
fn a_program_that_keeps_an_earlier_king_fails_only_the_group_about_several_cases() {
    if !has_compiler(PYTHON) {
        return;
    }
    for kept in ["kings[0]", "kings[-2:][0]"] {
        let program = format!(
            "{}kings = []
for _ in range(int(input())):
    m, n = pair()
    own, foe = [pair() for _ in range(m)], {{pair() for _ in range(n)}}
    kings.append(own[0])
    print('the number of jumps is', num_jumps(*{kept}, set(own) - {{{kept}}}, foe))",
            draft("checkers.py", &[])
                .split("for _ in range(int")
                .next()
                .unwrap()
        );
        let report = Folder::new()
            .with("mine.py", program)
            .check("checkers mine.py", &[])
            .out;
        assert_has(&report, "FAIL  several cases in one run\n");
        assert_has(&report, "passed 7 of 8");
    }
}

#[test]
fn an_answer_with_a_fraction_is_wrong_unless_that_is_zero() {
    if !has_compiler(PYTHON) {
        return;
    }
    for words in ["the number of jumps is", "Jumps:"] {
        let check = |more: &str| {
            let edits = ["the number of jumps is\",", &format!("{words}\", {more} +")];
            let folder = Folder::new().with("mine.py", draft("checkers.py", &edits));
            folder.check("checkers mine.py", &[]).out
        };
        assert_has(&check("0.0"), "passed 7 of 8");
        let report = check("0.5");
        assert_has(&report, "passed 1 of 8");
        assert_has(&report, "Your program gives a wrong answer");
        assert_has(&report, " 0.5\n");
    }
}

#[test]
fn a_missing_return_is_not_called_an_infinite_recursion() {
    if has_compiler("c++") {
        let report = check_class(&["    return best;\n", ""]);
        assert!(
            report.contains("warning: ") && !report.contains("infinite"),
            "{report}"
        );
    }
}
