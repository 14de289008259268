//! Lessons taken a step at a time.

use crate::lessons::built_in;
use crate::screen::{HISTORY, Terminal};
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

/// Types a line at the top of a clear screen, and checks that nothing has scrolled off it by the
/// next pause. Returns all the pages that follow.
fn pages_after(terminal: &mut Terminal, line: &str) -> String {
    terminal.clear();
    let typed = format!("{}{line}", terminal.line());
    let shown = terminal.enter(line);
    assert!(
        terminal.text().starts_with(typed.trim_end()),
        "scrolled away:\n{}",
        terminal.text()
    );
    // Only code may be too wide for the window.
    for (row, text) in (0..).zip(terminal.text().lines()).skip(1) {
        assert!(
            !terminal.screen().row_wrapped(row) || text.starts_with("rust> "),
            "too wide: {text}"
        );
    }
    match shown.strip_suffix("Enter shows more.\n") {
        Some(page) => format!("{page}{}", pages_after(terminal, "")),
        None => shown,
    }
}

/// The right guess at each question of a lesson, and the solution of each task.
fn crib(lesson: &str) -> (Vec<&str>, Vec<Vec<&str>>) {
    let lines = Vec::from_iter(lesson.lines());
    let (mut guesses, mut solutions) = (Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let rest = &lines[index + 1..];
        if line.ends_with('?') {
            let marking = rest[0]
                .strip_prefix("# Answer: ")
                .or(rest[0].strip_prefix("expect "));
            let marking = marking.unwrap_or_else(|| panic!("not marked: {line}"));
            guesses.push(marking.split(',').next().unwrap());
        } else if line.starts_with("# Task:") {
            let solution = rest.iter().skip_while(|line| line.starts_with('#'));
            solutions.push(
                solution
                    .take_while(|line| !line.starts_with("expect"))
                    .copied()
                    .collect(),
            );
        }
    }
    (guesses, solutions)
}

fn take_every_lesson(language: &str, is_right: bool) {
    let launch = format!("exec gridsh --api {language}");
    let mut terminal = Terminal::start(&Folder::new(), &launch, 80, 24).at_prompt();
    for (name, text) in built_in() {
        let (guesses, solutions) = crib(&text);
        assert!(solutions.len() >= 2 || name == "boxes", "{name}");
        let (mut guesses, mut solutions) = (guesses.into_iter(), solutions.into_iter());
        let mut type_in = |line: &str| pages_after(&mut terminal, line);
        let mut shown = type_in(&format!("learn {name}"));
        while !shown.contains("That is the end of the lesson.") {
            assert!(!shown.contains("expect ") || name == "testing", "{shown}");
            assert!(
                !shown.contains("Answer:") && !shown.contains('^'),
                "{shown}"
            );
            assert!(!shown.contains(if language == "cpp" { "rust> " } else { "cpp> " }));
            if shown.ends_with("Type your guess.\n") {
                let right = guesses.next().unwrap();
                shown = type_in(if is_right { right } else { "purple 77" });
                let is_marked_wrong =
                    shown.contains("Not quite.") || shown.contains("You guessed 77");
                assert_eq!(
                    (shown.contains("Right"), is_marked_wrong),
                    (is_right, !is_right),
                    "{shown}"
                );
            } else if shown.ends_with("shows a solution.\n") {
                assert!(!type_in("status").contains("Done."), "{shown}");
                let solution = solutions.next().unwrap();
                let attempts = if is_right {
                    solution
                } else {
                    vec!["reset", "", ""]
                };
                shown = attempts.into_iter().map(&mut type_in).last().unwrap();
                assert_eq!(shown.contains("Done.\n"), is_right, "{shown}");
            } else {
                shown = type_in("");
            }
        }
        assert_eq!((guesses.next(), solutions.next()), (None, None));
    }
}

#[test]
fn every_lesson_can_be_taken_in_a_small_window_with_right_answers() {
    take_every_lesson("rust", true);
    take_every_lesson("cpp", true);
}

#[test]
fn every_lesson_can_be_taken_in_a_small_window_with_wrong_answers() {
    take_every_lesson("rust", false);
    take_every_lesson("cpp", false);
}

fn taking(lesson: &str) -> (Folder, Terminal) {
    let home = Folder::new().with("mine", lesson);
    let terminal = Terminal::start(&home, "exec gridsh learn mine", 80, 400).at_prompt();
    (home, terminal)
}

#[test]
fn the_manuals_lesson_works_as_it_says() {
    let manual = read("src/manual/lessons.md");
    let (_, mut terminal) = taking(
        manual
            .split("```")
            .find_map(|block| block.strip_prefix("lesson\n"))
            .unwrap(),
    );
    assert!(!terminal.text().contains("quiet"));
    assert!(
        terminal
            .enter("The LOWER one.")
            .starts_with("Right.\n> print\n")
    );
    assert!(!terminal.enter("add x 0 0").contains("Done."));
    assert_has(&terminal.enter("add x 2 2"), "7\nDone.\n\nWhat if");
    assert!(terminal.enter("none").starts_with("> jumps\n"));
}

#[test]
fn only_a_whole_command_that_is_no_answer_is_run_at_a_question() {
    let (home, mut terminal) =
        taking("quiet add o 1 1\n# What now?\n# Answer: undo, put back\n# So.\necho\n");
    assert_has(&terminal.enter("status"), "1 o, 0 x");
    for (guess, verdict) in [
        ("undo", "Right."),
        ("undo the jump", "Right."),
        ("Put back!", "Right."),
        ("jumps over it", "Not quite."),
        ("undoing", "Not quite."),
        ("3 3", "Not quite."),
    ] {
        assert_eq!(
            terminal.enter(guess),
            format!("{verdict}\n\nSo.\nEnter runs: echo\n")
        );
        assert!(
            terminal
                .enter("back")
                .ends_with("What now?\nType your guess.\n")
        );
    }
    assert_has(&terminal.enter("back"), "This is the first step.");
    assert_eq!(home.read(HISTORY), "status\n");
}

#[test]
fn a_task_with_no_expect_and_an_answer_with_no_question_are_narration() {
    let (_, terminal) = taking("# Answer: yes\n# Task: rest.\necho\n");
    assert_has(
        &terminal.text(),
        "Answer: yes\nTask: rest.\nEnter runs: echo\n",
    );
}

#[test]
fn the_language_can_be_chosen_halfway_and_files_are_kept_from_the_lesson() {
    let (home, mut terminal) = taking("add o 1 1\nadd x 2 2\n");
    assert_has(&terminal.text(), "`api cpp`");
    terminal.enter("api cpp");
    assert_has(&terminal.enter(""), "cpp> board.addChecker('o', 1, 1);");
    assert_has(&terminal.enter("save new"), "the lesson's boards");
    assert_has(&terminal.enter("export new.svg"), "the lesson's boards");
    assert_has(&terminal.enter("save mine --force"), "mine already exists");
    assert_eq!(home.read("mine"), "add o 1 1\nadd x 2 2\n");
    assert_has(&terminal.enter("learn stop; print"), "cpp> board.print();");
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
