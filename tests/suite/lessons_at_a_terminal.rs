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

/// The replies to a question: the right one, and every wrong choice or else a wrong number.
struct Replies {
    right: String,
    wrong: Vec<String>,
}

fn replies(lines: &[&str]) -> Replies {
    if let Some(choices) = lines[0].strip_prefix("# Choices: ") {
        let answer = lines[1].strip_prefix("# Answer: ").unwrap();
        let labels = if choices.contains('3') {
            "abcd"
        } else {
            "1234"
        };
        let numbered = || labels.chars().zip(choices.split(" | "));
        let wrong = numbered().filter(|&(_, text)| text != answer);
        let wrong = wrong.flat_map(|(number, text)| [format!("{number}"), text.to_owned()]);
        let (right, _) = numbered().find(|&(_, text)| text == answer).unwrap();
        return Replies {
            right: right.to_string(),
            wrong: wrong.collect(),
        };
    }
    let marking = lines[0]
        .strip_prefix("# Answer: ")
        .or(lines[0].strip_prefix("expect "));
    let right = marking.unwrap().split([',', ' ']).next().unwrap();
    assert!(right.parse::<u32>().is_ok(), "free text: {}", lines[0]);
    Replies {
        right: right.to_owned(),
        wrong: vec!["77".to_owned()],
    }
}

/// The replies to each question of a lesson, and the solution of each task.
fn crib(lesson: &str) -> (Vec<Replies>, Vec<Vec<&str>>) {
    let lines: Vec<_> = lesson.lines().collect();
    let (mut questions, mut solutions) = (Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let rest = &lines[index + 1..];
        if line.ends_with('?') {
            questions.push(replies(rest));
        } else if line.starts_with("# Task:") {
            let solution = rest.iter().skip_while(|line| line.starts_with('#'));
            let solution = solution.take_while(|line| !line.starts_with("expect"));
            solutions.push(solution.copied().collect());
        }
    }
    (questions, solutions)
}

/// Takes every lesson with the right replies, or else with the wrong reply of this round at each
/// question. Returns whether some question has more wrong replies to try.
fn take_every_lesson(language: &str, round: Option<usize>) -> bool {
    let launch = format!("exec gridsh --api {language}");
    let mut terminal = Terminal::start(&Folder::new(), &launch, 80, 24).at_prompt();
    let (is_right, mut has_more) = (round.is_none(), false);
    for (name, text) in built_in() {
        let (questions, solutions) = crib(&text);
        assert!(solutions.len() >= 2 || name == "boxes", "{name}");
        let (mut questions, mut solutions) = (questions.into_iter(), solutions.into_iter());
        let mut type_in = |line: &str| pages_after(&mut terminal, line);
        let mut shown = type_in(&format!("learn {name}"));
        while !shown.contains("That is the end of the lesson.") {
            assert!(!shown.contains("expect ") || name == "testing", "{shown}");
            for hidden in [
                "Answer:",
                "Choices:",
                "^",
                if language == "cpp" { "rust> " } else { "cpp> " },
            ] {
                assert!(!shown.contains(hidden), "{shown}");
            }
            if shown.ends_with("Type your guess.\n") || shown.ends_with("your choice.\n") {
                let Replies { right, wrong } = questions.next().unwrap();
                has_more |= round.is_some_and(|round| round + 1 < wrong.len());
                shown = type_in(round.map_or(&right, |round| &wrong[round % wrong.len()]));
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
        assert!(questions.next().is_none() && solutions.next().is_none());
    }
    has_more
}

#[test]
fn every_lesson_can_be_taken_in_a_small_window_with_right_answers() {
    take_every_lesson("rust", None);
    take_every_lesson("cpp", None);
}

#[test]
fn every_lesson_can_be_taken_in_a_small_window_with_each_wrong_answer() {
    let mut round = 0;
    while take_every_lesson(["rust", "cpp"][round % 2], Some(round)) {
        round += 1;
    }
    assert_eq!(round, 5);
}

pub(crate) fn taking(lesson: &str) -> (Folder, Terminal) {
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
            .enter("the BOTTOM.")
            .starts_with("Right.\n> print\n")
    );
    assert!(!terminal.enter("add x 0 0").contains("Done."));
    assert_has(&terminal.enter("add x 2 2"), "7\nDone.\n\nHow many");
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

#[test]
fn a_choice_is_its_number_or_its_text_and_anything_else_asks_again() {
    let (_, mut terminal) = taking(
        "# Which?\n# Choices: undo | Put it back | keep it\n# Answer: put it back\n# So.\necho\n",
    );
    assert_has(
        &terminal.text(),
        "Which?\n  1. undo\n  2. Put it back\n  3. keep it\nType the number",
    );
    for reply in [
        "4",
        "it",
        "1 or 2",
        "check that it is in bounds",
        "use it",
        "run",
    ] {
        assert!(
            terminal
                .enter(reply)
                .replace('\n', " ")
                .contains("Type a number from 1 to 3"),
            "{reply}"
        );
    }
    for (reply, verdict) in [
        ("2", "Right.\n"),
        ("2. put it back", "Right.\n"),
        ("PUT IT BACK!", "Right.\n"),
        ("undo", "Not quite. You chose: undo\n"),
        ("put", "Right.\n"),
        ("keep", "Not quite. You chose: keep it\n"),
        ("?", "The answer is: Put it back\n"),
        ("I don’t know", "The answer is: Put it back\n"),
    ] {
        let shown = terminal.enter(reply);
        assert!(shown.starts_with(verdict), "{reply}: {shown}");
        terminal.enter("back");
    }
}

#[test]
fn giving_up_and_a_sum_are_never_marked() {
    let (_, mut terminal) = taking(
        "# Is it?\n# Answer: no, not\n# How many?\n# Answer: 5\n# Task: add.\nadd o 1 1\nexpect 0 jumps\n# Now?\nexpect 0 jumps\n",
    );
    for reply in ["no idea", "Not sure."] {
        assert!(terminal.enter(reply).starts_with("The answer is: no\n"));
        terminal.enter("back");
    }
    assert!(terminal.enter("check it").starts_with("Not quite."));
    assert!(
        terminal
            .enter("3+2")
            .starts_with("Please type just one number.")
    );
    assert!(terminal.enter("5").starts_with("Right."));
    assert!(terminal.enter("no idea").starts_with("> add o 1 1\n"));
    assert!(
        terminal
            .enter("1-1")
            .starts_with("Please type just one number.")
    );
    assert_has(&terminal.enter("?"), "The answer is 0.");
}

#[test]
fn an_answer_that_names_no_choice_is_pointed_out() {
    let (_, mut terminal) = taking("# Which?\n# Choices: a | b\n# Answer: c\n");
    assert_has(&terminal.text(), "answer is none of its choices");
    assert!(terminal.enter("c").starts_with("Right."));
}

#[test]
fn a_lesson_replaces_only_the_files_that_it_wrote() {
    let (home, mut terminal) = taking("quiet save mine --force\nsave new\necho\n");
    assert_has(
        &terminal.text(),
        "mine already exists, so the lesson did not write it.",
    );
    for line in ["", "back", ""] {
        assert!(!terminal.enter(line).contains("has stopped"));
    }
    assert_has(&home.read("new"), "board.reset()");
    assert_has(&home.read("mine"), "quiet save mine");
}

#[test]
fn signs_tell_choices_apart_and_numbers_are_listed_with_letters() {
    let (_, mut terminal) = taking(
        "# Which?\n# Choices: C | C++ | C#\n# Answer: C++\n# How many?\n# Choices: 3 | 1 | 5\n# Answer: 2\n",
    );
    let shown = terminal.enter("c++");
    assert!(shown.starts_with("Right."), "{shown}");
    assert_has(&shown, "  a. 3\n  b. 1\n  c. 5\nType the letter");
    assert_has(&terminal.enter("2"), "Type a letter from a to c");
    assert!(terminal.enter("b").starts_with("Right."));
}

#[test]
fn choices_that_cannot_be_read_get_a_warning_and_keep_their_answer_hidden() {
    let (_, mut terminal) = taking("# Which?\n\n# Choices: up, down\n\n# Answer: down\n");
    assert_has(&terminal.text(), "warning: that line needs two choices");
    assert!(!terminal.text().contains("Answer"));
    assert!(terminal.enter("down").starts_with("Right."));
}

#[test]
fn a_reply_with_no_number_is_asked_again() {
    let (_, mut terminal) =
        taking("# How many?\n# Answer: 0, empty\n# Now?\nquiet add o 1 1\nexpect 0 jumps\n");
    for right in ["it is empty", "zero"] {
        assert!(terminal.enter("a few").starts_with("Please type a number"));
        assert_has(&terminal.enter(right), "Right");
    }
}
