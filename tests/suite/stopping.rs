//! At the prompt, a failure stops what was typed or pasted with it.

use crate::pasting::whole;
use crate::screen::Terminal;
use crate::support::*;

const ONE_JUMP: &str = "Board a\na.addChecker('o', 3, 3)\na.addChecker('x', 4, 4)\n";

#[test]
fn quit_is_not_run_after_a_refused_save() {
    let home = Folder::new();
    let mut terminal = Terminal::shell(&home);
    terminal.enter("add o 3 3; save w.gsh; add x 4 4");
    let shown = terminal.enter("save w.gsh; quit");
    assert_has(&shown, "already exists");
    assert!(shown.ends_with("The rest of the line was not run.\n"));
    terminal.enter("save w.gsh --force");
    assert_has(&home.read("w.gsh"), "add x 4 4");
}

#[test]
fn quit_in_a_file_or_a_lesson_leaves_the_session_and_its_boards() {
    let home = Folder::new().with("plan", "add o 3 3; quit\nadd x 4 4");
    let mut terminal = Terminal::start(&home, "exec gridsh -i plan", 80, 400).at_prompt();
    assert_has(&terminal.enter("status"), "1 o, 0 x");
    assert_has(&terminal.enter("reset; source plan; status"), "1 o, 0 x");
    terminal.enter("add x 0 0; learn plan");
    assert_has(&terminal.enter(""), "That is the end of the lesson.");
    assert_has(&terminal.enter("status"), "1 o, 1 x");
}

#[test]
fn what_ran_before_a_failure_stays_and_what_comes_after_it_is_not_run() {
    let mut terminal = Terminal::shell(&Folder::new());
    terminal.enter(&whole(ONE_JUMP));
    for failure in ["Bord b = a", "learn stop", "expect 7 jumps", "source nope"] {
        let shown = terminal.enter(&format!("add x 0 0; {failure}; add x 6 6"));
        assert_eq!(shown.matches("was not run").count(), 1, "{shown}");
        assert_has(&terminal.enter("status; undo"), "a (current): 1 o, 2 x");
    }
}

#[test]
fn a_failure_stops_the_rest_of_its_paste() {
    let mut terminal = Terminal::shell(&Folder::new());
    terminal.enter(&whole(ONE_JUMP));
    for failure in [
        "Bord b = a",
        "nope; reset",
        "1\n1 0\n9 9",
        "...o....\n........",
    ] {
        let shown = terminal.enter(&whole(&format!("{failure}\n\nadd x 6 6\nquit")));
        assert!(shown.ends_with("The rest of the paste was not run.\n"));
        assert_eq!(shown.matches("was not run").count(), 1, "{shown}");
        assert_has(&terminal.enter("status"), "a (current): 1 o, 1 x");
    }
}

#[test]
fn nothing_is_said_if_no_command_is_left() {
    let mut terminal = Terminal::shell(&Folder::new());
    for text in ["nope", "nope; ; # quit", "status\nnope;\n\n# The end."] {
        let shown = terminal.enter(&whole(text));
        assert!(shown.contains('^') && !shown.contains("not run"), "{shown}");
    }
}

#[test]
fn a_pasted_session_goes_on_at_its_next_line() {
    let mut terminal = Terminal::shell(&Folder::new());
    let session = "checkers> ad o 3 3; add x 0 0\nUnknown command\ncheckers> add o 3 3";
    assert_has(
        &terminal.enter(&whole(session)),
        "The rest of the line was not run.",
    );
    assert_has(&terminal.enter("status"), "1 o, 0 x");
}

#[test]
fn nothing_in_a_block_comment_is_run() {
    let mut terminal = Terminal::shell(&Folder::new());
    terminal.enter(&whole(ONE_JUMP));
    for text in [
        "/* not now\na.addChecker('x', 6, 6);\n*/\na.numJumps(3, 3);",
        "/* a.print(); a.reset(); */",
        "/*a.print(); a.reset();*/",
        "a.reset() /* later */; a.reset()",
        "a.reset()/* later */",
    ] {
        let shown = terminal.enter(&whole(text));
        assert!(shown.contains("Put `//`") && !shown.contains("jumps is"));
        assert_has(&terminal.enter("status"), "a (current): 1 o, 1 x");
    }
}

/// The window of 80×24 after these lines, down to the prompt.
fn window_after(lines: &[&str]) -> Vec<String> {
    let mut terminal = Terminal::start(&Folder::new(), "exec gridsh", 80, 24).at_prompt();
    let (last, earlier) = lines.split_last().unwrap();
    for line in earlier {
        terminal.enter(line);
        terminal.clear();
    }
    terminal.press(last).press("\r");
    terminal.wait_until("an error and a prompt", |terminal| {
        terminal.text().contains('^') && terminal.is_at_empty_prompt()
    });
    terminal.text().lines().map(str::to_owned).collect()
}

#[test]
fn the_error_stands_just_above_the_next_prompt() {
    let typed = "Board a; Board b = a; b.adChecker('x', 4, 4)";
    let with_more = format!("add o 3 3; expect 0 jumps; {typed}; print");
    let pasted = whole(&format!("{}\nprint", typed.replace("; ", "\n")));
    let session = whole(&format!("checkers> {typed}\ncheckers> Board c; Board d"));
    for (lines, last) in [
        (&[typed][..], "^"),
        (&[&with_more], "The rest of the line was not run."),
        (&[&pasted], "The rest of the paste was not run."),
        (&[&session], "^"),
        (
            &["learn jump", &with_more],
            "The rest of the line was not run.",
        ),
        (&["learn jump", typed], "^"),
    ] {
        let window = window_after(lines);
        let end = &window[window.len() - 5..window.len() - 1];
        assert!(end[3].ends_with(last), "{window:#?}");
        assert_has(&end.concat(), "Unknown command `adChecker`");
    }
}
