//! Files that earlier releases wrote or read. The number in each name is its format's version.
//! They must never be changed.

use crate::support::*;

const STORED: &str = "tests/cases/stored";

#[test]
fn each_stored_lesson_still_prints_the_same() {
    for version in [1, 2, 3] {
        let printed = gridsh(&["learn", &format!("{STORED}/lesson-{version}.gsh")], "").ok();
        assert_eq!(printed, read(&format!("{STORED}/lesson-{version}.out")));
    }
}

#[cfg(unix)]
#[test]
fn the_stored_lessons_answers_and_task_are_still_marked() {
    let home = Folder::new().with("lesson", read(&format!("{STORED}/lesson-2.gsh")));
    let mut terminal = crate::screen::Terminal::shell(&home);
    terminal.enter("learn lesson");
    assert_has(&terminal.enter("the lower half"), "Right.\n");
    assert_has(&terminal.enter("add x 2 2"), "Done.\n");
    assert_has(&terminal.enter("1"), "You guessed 1, but it is 0.");
}

#[cfg(unix)]
#[test]
fn the_stored_lessons_choices_are_still_marked() {
    let home = Folder::new().with("lesson", read(&format!("{STORED}/lesson-3.gsh")));
    let mut terminal = crate::screen::Terminal::shell(&home);
    assert_has(&terminal.enter("learn lesson"), "  2. the bottom\n");
    assert_has(&terminal.enter("2"), "Right.\n");
    assert_has(&terminal.enter("3"), "Right.\n");
    assert_has(&terminal.enter("up"), "The answer is: both ways\n");
}

#[test]
fn the_stored_drawing_is_still_the_same_board() {
    let drawing = read(&format!("{STORED}/drawing-2.txt"));
    let shown = shell(&format!("case {STORED}/drawing-2.txt; print; jumps")).ok();
    assert_eq!(shown, drawing + "the number of jumps is 3\n");
}

#[test]
fn the_stored_cases_still_get_their_answers() {
    let answers = shell(&format!("batch {STORED}/cases-2.in")).ok();
    assert_eq!(answers, read(&format!("{STORED}/cases-2.out")));
}

#[test]
fn the_stored_objects_are_still_separate() {
    let status = shell(&format!("source {STORED}/session-4.gsh; status")).ok();
    assert_has(
        &status,
        "first (current): 1 o, 1 x, king at row 3, column 3",
    );
    assert_has(&status, "copy: 1 o, 2 x, king at row 3, column 3");
}

#[test]
fn one_stored_name_survives_the_next_declaration() {
    let commands = format!("source {STORED}/session-5.gsh; Board b; add o 3 3; a.numJumps(3, 3)");
    assert_eq!(shell(&commands).ok(), "the number of jumps is 1\n");
}

#[test]
fn any_name_that_an_earlier_release_saved_still_opens() {
    let names = [
        "my-board", "board", "checkers", "\"a[3]\"", "\"a b\"", "a.b",
    ];
    let mut file: String = (names.len()..1000)
        .map(|n| format!("Board b{n}\n"))
        .collect();
    for (col, name) in names.iter().enumerate() {
        file += &format!("Board {name}\nadd o 0 {col}\n");
    }
    for (col, name) in names.iter().enumerate() {
        file += &format!("expect 0 {name}.numJumps(0, {col})\n");
    }
    assert_eq!(gridsh(&[], file).ok(), "6 expectations held\n");
}

#[test]
fn a_saved_board_goes_back_to_its_own_name_and_leaves_the_other_objects() {
    let folder = Folder::new();
    folder.shell("add o 3 3 x 4 4; save one.gsh").ok();
    assert_eq!(
        folder.read("one.gsh"),
        read(&format!("{STORED}/session-6.gsh"))
    );
    let commands = "add x 0 0; Board mine; add o 1 1 x 2 2 4 4; source one.gsh; status";
    let status = folder.shell(commands).ok();
    assert_has(
        &status,
        "board (current): 1 o, 1 x, king at row 3, column 3",
    );
    assert_has(&status, "mine: 1 o, 2 x, king at row 1, column 1");
}

#[test]
fn a_stored_file_with_no_names_still_fills_the_current_object() {
    let status = shell(&format!(
        "Board mine; source {STORED}/session-1.gsh; status"
    ))
    .ok();
    assert_has(&status, "mine (current): 2 o, 1 x, king at row 3, column 3");
}
