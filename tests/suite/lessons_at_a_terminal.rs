//! Lessons taken a step at a time.

use crate::lessons::built_in;
use crate::screen::Terminal;
use crate::support::*;

const LESSON: &str = "# Set up.\nadd o 3 3; add x 4 4\n# How many?\nexpect 1 jumps\n# One. Again?\nexpect 1 jumps\n# Bye.\n";

#[test]
fn a_lesson_hides_its_answer_allows_detours_and_gives_the_session_back() {
    let home = Folder::new().with("mine.gsh", LESSON);
    let mut terminal = Terminal::shell(&home);
    terminal.enter("quiet dims 6 5");
    assert!(
        terminal
            .enter("learn mine.gsh")
            .ends_with("Set up.\nEnter runs: add o 3 3; add x 4 4\n")
    );

    let shown = terminal.enter("board.addChecker('o', 3, 3); ADD x 4,4");
    assert!(
        shown.contains("rust> board.add_checker('x', 4, 4)?;")
            && shown.ends_with("How many?\nType your guess.\n")
    );
    assert_has(
        &terminal.enter("remove 4 4; jumps"),
        "the number of jumps is 0",
    );
    assert_has(&terminal.enter(""), "Press Enter again");
    assert!(!terminal.text().contains("expect"));

    assert_has(
        &terminal.enter("maybe 2"),
        "the number of jumps is 1\nYou guessed 2, but it is 1.\n\nOne.",
    );
    assert_has(
        &terminal.enter("one"),
        "Right: it is 1.\n\nBye.\n\nThat is the end of the lesson.",
    );
    assert_eq!(terminal.enter("status"), shell("dims 6 5; status").ok());
}

#[test]
fn typing_the_hidden_command_itself_counts_as_a_guess() {
    let home = Folder::new().with("mine", "# How do we add a king?\nadd o 1 2\n# Just so.\n");
    let mut terminal = Terminal::start(&home, "exec gridsh learn mine", 80, 99).at_prompt();
    assert_has(&terminal.enter("add o 1,2"), "Just so.");
}

#[test]
fn a_lesson_can_be_left_halfway() {
    let mut terminal =
        Terminal::start(&Folder::new(), "exec gridsh learn jump", 80, 99).at_prompt();
    assert_has(&terminal.enter(""), "rust> board.add_checker('o', 2, 3)?;");
    assert_has(&terminal.enter("learn stop; status"), "checkers  0 o, 0 x");
    assert_eq!(terminal.line(), "checkers> ");
}

#[test]
fn every_lesson_can_be_taken_to_its_end() {
    let home = Folder::new();
    let mut terminal = Terminal::shell(&home);
    for (name, text) in built_in() {
        let mut shown = terminal.enter(&format!("learn {name}"));
        for _ in text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            terminal.clear();
            shown = terminal.enter(if terminal.line() == "your guess> " {
                "7"
            } else {
                ""
            });
        }
        assert_has(&shown, "That is the end of the lesson.");
    }
}

#[test]
fn in_a_narrow_window_prose_is_set_again_and_code_is_not() {
    let home = Folder::new().with(
        "mine",
        "# One two three four five six seven eight\n# nine.\n#   a  b\necho\n",
    );
    let terminal = Terminal::start(&home, "exec gridsh learn mine", 30, 24).at_prompt();
    assert_has(
        &terminal.text(),
        "One two three four five six\nseven eight nine.\n  a  b\n",
    );
}
