//! A knight program's top border is judged as a terminal would show it, whatever its prompt.

use crate::drafts::*;
use crate::support::*;

const ENDS_OF_PROMPT: [&str; 6] = ["", " ", "  ", "\\n", "\\n  ", " > "];
const MESSAGES: [&str; 3] = ["Invalid position!", "No.", " Invalid position!"];
const FIRST_DRAWINGS: [&str; 2] = ["", "print(); draw(None)"];
/// A program that catches `Exception` asks for ever once its input has ended.
const CAUGHT: [&str; 2] = ["ValueError", "Exception"];
/// Only the first of these indents is right.
const TOPS: [&str; 4] = ["margin", "margin + 1", "0", "1"];

fn knight([end, message, first, caught, top]: [&str; 5]) -> String {
    format!(
        r#"def ask(prompt, error, most_x=10**9, most_y=10**9):
    while True:
        try:
            x, y = map(int, input(prompt + "{end}").split())
            if 0 < x <= most_x and 0 < y <= most_y:
                return x, y
        except {caught}:
            pass
        print(error)
def draw(at):
    cell, margin = len(str(cols * rows)), len(str(rows))
    rule = "-" * (cols * (cell + 1) + 3)
    print(" " * ({top}) + rule)
    for y in range(rows, 0, -1):
        cells = ("X".rjust(cell) if (x, y) == at else "_" * cell for x in range(1, cols + 1))
        print(str(y).rjust(margin) + "|", *cells, "|")
    print(" " * margin + rule)
    print(" " * (margin + 1), *(str(x).rjust(cell) for x in range(1, cols + 1)))
cols, rows = ask("Size:", "Invalid dimensions!")
{first}
draw(ask("Square:", "{message}", cols, rows))
"#
    )
}

fn check(source: String) -> String {
    let folder = Folder::new().with("knight.py", source);
    folder.check("knight knight.py --timeout 20", &[]).out
}

fn every_program() -> Vec<[&'static str; 5]> {
    let mut all = Vec::new();
    for end in ENDS_OF_PROMPT {
        for message in MESSAGES {
            for first in FIRST_DRAWINGS {
                for caught in CAUGHT {
                    all.extend(TOPS.map(|top| [end, message, first, caught, top]));
                }
            }
        }
    }
    // These print just what a right program prints, if its prompt has one more space.
    all.retain(|parts| {
        !matches!(
            parts,
            [_, " Invalid position!", _, "Exception", "margin + 1"]
        )
    });
    all
}

#[test]
fn only_a_right_top_border_gets_full_marks() {
    if !has_compiler(PYTHON) {
        return;
    }
    let mut programs = every_program();
    fastrand::Rng::with_seed(1).shuffle(&mut programs);
    programs.truncate(sweep(16, 288) as usize);
    for parts in programs {
        let report = check(knight(parts));
        if parts[4] == "margin" {
            assert_has(&report, "passed 8 of 8");
        } else {
            assert_says(&report, "That is in the top border.");
            assert_has(&report, "passed 6 of 8");
        }
    }
}

#[test]
fn a_report_shows_the_indent_that_was_printed_and_the_board_with_the_knight() {
    if !has_compiler(PYTHON) {
        return;
    }
    let report = check(knight([
        "  ",
        "No.",
        FIRST_DRAWINGS[1],
        "ValueError",
        "margin + 3",
    ]));
    assert_has(&report, "1 1      -----         -----\n");
    assert_has(&report, "1| X |     1| X |\n");
}

#[test]
fn a_prompt_may_give_the_size_of_the_board() {
    if !has_compiler(PYTHON) {
        return;
    }
    for (top, mark) in [("margin", "passed 8 of 8"), ("margin + 1", "passed 6 of 8")] {
        let source = knight([" ", "No.", "", "ValueError", top]);
        let edits = ["\"Square:\"", "f\"Square, up to {cols} {rows}:\""];
        assert_has(&check(edited(source, &edits)), mark);
    }
}

#[test]
fn a_program_that_waits_for_ever_when_its_input_ends_loses_nothing() {
    if !has_compiler(PYTHON) {
        return;
    }
    let waits = "except EOFError:\n            __import__('time').sleep(600)\n        except";
    let source = knight([" ", "No.", "", "ValueError", "margin"]);
    assert_has(&check(edited(source, &["except", waits])), "passed 8 of 8");
}

#[test]
fn a_program_is_told_to_ask_again_only_if_it_does_not() {
    if !has_compiler(PYTHON) {
        return;
    }
    let again = "ask(prompt, error, most_x, most_y); return x, y";
    for (instead, is_told) in [
        (format!("print(error); {again}"), false),
        (format!("print('Wrong, sorry.'); {again}"), false),
        (again.to_owned(), true),
        ("print(error); exit()".to_owned(), true),
    ] {
        let source = knight([" ", MESSAGES[0], "", "ValueError", "margin"]);
        let report = check(edited(source, &["print(error)", &instead]));
        assert_has(&report, "FAIL  invalid dimensions");
        let has_advice = report
            .replace('\n', " ")
            .contains("the same question again");
        assert_eq!(has_advice, is_told, "{report}");
    }
}
