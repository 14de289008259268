//! The exercise's input, drawings and transcripts, pasted at the prompt.

use crate::screen::*;
use crate::support::*;

pub(crate) fn whole(text: &str) -> String {
    format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\r"))
}

#[test]
fn pasted_cases_are_answered_and_the_last_is_one_change() {
    let home = Folder::new();
    let mut terminal = Terminal::shell(&home);
    let shown = terminal.enter(&whole(&read("examples/sample.in").replace('\n', "\n\n")));
    assert_has(
        &shown,
        "the number of jumps is 1\nthe number of jumps is 3\n",
    );
    assert_eq!(
        terminal.enter("print"),
        shell("case examples/sample.in 2; print").ok()
    );
    assert_has(&terminal.enter("undo; status"), "0 o, 0 x");
    assert_eq!(home.read(HISTORY), "print\nundo; status\n");
}

#[test]
fn a_paste_that_comes_a_line_at_a_time_works_too() {
    let mut terminal = Terminal::shell(&Folder::new());
    let drawing = shell("random 5 --seed 1; print").ok();
    let typed = format!("{}{drawing}jumps\n", read("examples/sample.in")).replace('\n', "\r");
    terminal
        .press(typed)
        .sees("the number of jumps is 3")
        .sees("the number of jumps is 5");
    assert!(!terminal.text().contains('^'));
}

#[test]
fn a_pasted_drawing_gives_the_same_drawing_and_king() {
    let mut terminal = Terminal::shell(&Folder::new());
    for seed in 0..20 {
        let look = "print; status";
        let expected = shell(&format!(
            "random --seed {seed}; add o 0 {} x 7 7; {look}",
            seed % 8
        ))
        .ok();
        let rows = expected.lines().skip(1).take(8);
        let bare: String = rows.map(|row| row[2..19].replace(' ', "") + "\n").collect();
        terminal.clear();
        terminal.enter(&whole(if seed % 2 == 0 {
            expected.split("knight").next().unwrap()
        } else {
            &bare
        }));
        assert_eq!(terminal.enter(look), expected);
    }
}

#[test]
fn a_pasted_transcript_runs_its_commands() {
    let mut terminal = Terminal::shell(&Folder::new());
    let shown = terminal.enter(&whole(
        "checkers> add o 3 3 x 4 4\no at row 3, column 3\nknight> jumps\nthe number of jumps is 7",
    ));
    assert!(
        shown.ends_with("the number of jumps is 1\n") && !shown.contains('^'),
        "{shown}"
    );
}

#[test]
fn in_a_transcript_only_the_lines_after_a_prompt_are_commands() {
    let mut terminal = Terminal::shell(&Folder::new());
    let help = shell("help quit").ok();
    let code = "checkers> add o 3 3\ncpp> board.addChecker('o', 3, 3);\nreset";
    for transcript in [
        &format!("checkers> help quit\n{help}"),
        code,
        "cpp> board.addChecker('x', 4, 4);",
    ] {
        assert!(!terminal.enter(&whole(transcript)).contains('^'));
    }
    assert_has(&terminal.enter("status"), "1 o, 1 x");
}

#[test]
fn a_bad_paste_names_its_cause_and_changes_nothing() {
    let mut terminal = Terminal::shell(&Folder::new());
    for (text, cause) in [
        (
            "2\n1 0\n3 3\n1 0\n9 9",
            "<pasted>:5: case 2: That square is off the board",
        ),
        ("2\n1 0\n3 3", "ends early"),
        ("4 2", "A square needs a"),
        ("0", "no case to answer"),
        ("0 0", "A square needs a"),
        ("...o....\n........", "8 rows, not 2"),
    ] {
        assert_has(&terminal.enter(&whole(text)), cause);
    }
    terminal.press("3\r").sees_line("paste> ");
    assert_has(&terminal.enter("status"), "0 o, 0 x");
}

#[test]
fn up_recalls_a_pasted_case_so_that_it_can_be_edited() {
    let mut terminal = Terminal::shell(&Folder::new());
    assert_has(&terminal.enter(&whole("1\n1 1\n3 3\n4 5\n")), "jumps is 0");
    terminal.clear();
    assert_has(&terminal.enter(&format!("{UP}\x7f4")), "jumps is 1");
}
