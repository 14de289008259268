//! A lesson marks what was meant, and never marks a wrong answer right.

use crate::lessons::built_in;
use crate::lessons_at_a_terminal::taking;
use crate::support::*;

#[derive(Debug, PartialEq)]
enum Mark {
    Right,
    Wrong,
    AskedAgain,
}

/// Gives each reply to the one question of a lesson. The replies are separated by `|`.
fn assert_marks(question: &str, [right, wrong, unclear]: [&str; 3]) {
    let (_home, mut terminal) = taking(&format!("{question}\n# So.\necho\n"));
    for (replies, expected) in [
        (right, Mark::Right),
        (wrong, Mark::Wrong),
        (unclear, Mark::AskedAgain),
    ] {
        for reply in replies.split_terminator('|') {
            terminal.clear();
            let shown = terminal.enter(reply);
            let mark = match (shown.contains("So.\n"), shown.contains("Right")) {
                (false, _) => Mark::AskedAgain,
                (true, true) => Mark::Right,
                (true, false) => Mark::Wrong,
            };
            assert_eq!(mark, expected, "{reply}: {shown}");
            if mark != Mark::AskedAgain {
                terminal.enter("back");
            }
        }
    }
}

#[test]
fn a_number_is_right_only_if_it_is_the_answer_given() {
    let unclear = "not 7|it isn't 7|seven or eight|more than 7|7.5|minus seven|twenty seven|anything except 7";
    assert_marks(
        "# Which row?\n# Answer: 7, seven",
        [
            "7|row 7, I think|Seven!|7 (seven)",
            "8|-7|17|seventeen",
            unclear,
        ],
    );
    assert_marks(
        "# How many?\n# Answer: 0, empty",
        [
            "it is empty|none",
            "64",
            "not empty|empty or full|64, all empty",
        ],
    );
    assert_marks(
        "quiet add o 1 1\n# How many jumps?\nexpect 0 jumps",
        ["zero|0 jumps", "1|-1", "not 0|more than zero"],
    );
}

#[test]
fn a_number_is_marked_only_among_fillers_and_words_of_the_question() {
    assert_marks(
        "# Both were empty at first. How many\n# pieces does it hold?\n# Answer: 2, two, both",
        [
            "I think it is 2|two pieces|it still holds 2|both|both of them",
            "1 piece|it has three",
            "both are empty|the first one|one o and one x|2 less|half of 2",
        ],
    );
    assert_marks(
        "quiet add o 3 3 x 4 4\n# How many jumps can the king make?\nexpect 1 jumps",
        ["it can make one jump", "2 jumps", "the first one|one more"],
    );
}

#[test]
fn a_square_is_one_answer() {
    assert_marks(
        "# Where?\n# Answer: (5, 3)",
        [
            "(5, 3)|5 3|5,3|row 5, column 3|column 3, row 5",
            "(3, 5)|(5, 7)|5|column 5, row 3|(7, 5) then (3, 1)",
            "not (5, 3)",
        ],
    );
}

#[test]
fn a_natural_reply_picks_the_one_choice_that_it_names() {
    for (choices, answer, replies) in [
        (
            "bottom right | top right | top left | bottom left",
            "bottom right",
            [
                "the bottom right|in the bottom-right corner|right, at the bottom|the first one",
                "at the top left|choice 2",
                "the bottom|not the bottom right|top or bottom right",
            ],
        ),
        (
            "tall | wide",
            "wide",
            [
                "it's wide|a wide board",
                "it is tall",
                "not wide|wide and tall|1, wide",
            ],
        ),
        (
            "(3, 4) | (5, 4) | (4, 5) | (5, 7)",
            "(4, 5)",
            [
                "c|row 4, column 5|on 4,5|column 5, row 4",
                "row 5 col 4|it lands on (5, 4)",
                "row 4|(4, 6)|not (4, 5)|3",
            ],
        ),
        (
            "make a 6 by 5 board | refuse it and ask again",
            "2",
            [
                "it refuses and asks again|refused",
                "make the board",
                "accept it and ask again|don't refuse it",
            ],
        ),
        (
            "return | undo the jump | jump again",
            "undo the jump",
            [
                "undo that jump first|undoing it",
                "it jumps again",
                "redo the jump|jump",
            ],
        ),
        (
            "yes | no | only a search can tell",
            "no",
            [
                "no, it can't|no way",
                "yes it can",
                "yes and no|no reason why not|no doubt|why not",
            ],
        ),
        (
            "read it as 2 | round it up to 3 | refuse it",
            "3",
            ["c|refuse", "round up to 3|a", "3|2"],
        ),
        (
            "it does not change | it doubles",
            "1",
            ["it doesn't change", "double", "it changes"],
        ),
    ] {
        assert_marks(
            &format!("# Which?\n# Choices: {choices}\n# Answer: {answer}"),
            replies,
        );
    }
}

/// The line with the other side, with row and column swapped, and with each number one off.
fn near_misses(line: &str) -> Vec<String> {
    let numbers: Vec<_> = line
        .match_indices(char::is_numeric)
        .map(|(at, _)| at)
        .collect();
    let with = |changes: &[(usize, u8)]| {
        let mut bytes = line.as_bytes().to_vec();
        changes.iter().for_each(|&(at, byte)| bytes[at] = byte);
        String::from_utf8(bytes).unwrap()
    };
    let byte = |at: usize| line.as_bytes()[at];
    let mut misses = Vec::new();
    for (from, to) in [(" x ", " o "), (" o ", " x "), ("'x'", "'o'")] {
        misses.push(line.replace(from, to));
    }
    for pair in numbers.chunks_exact(2) {
        misses.push(with(&[(pair[0], byte(pair[1])), (pair[1], byte(pair[0]))]));
    }
    misses.extend(numbers.iter().map(|&at| with(&[(at, byte(at) + 1)])));
    misses.retain(|miss| miss != line);
    misses
}

#[test]
fn no_near_miss_does_a_built_in_task() {
    // These do what their task asks, too.
    let also_right = [
        "add o 4 5",
        "add x 4 4 2 4",
        "knight 3 2",
        "dims 10 10; knight 2 1",
        "dims 10 10; knight 1 2",
    ];
    for (name, text) in built_in().into_iter().filter(|(name, _)| name != "tours") {
        // One more step lets `back` return to a task that is the last.
        let (_home, mut terminal) = taking(&format!("{text}echo\n"));
        let mut solutions = text.split("# Task:").skip(1).map(|task| {
            task.lines()
                .skip(1)
                .find(|line| !line.starts_with('#'))
                .unwrap()
        });
        while !terminal.text().contains("the end of the lesson") {
            assert_ne!(terminal.line(), "checkers> ", "{name} has stopped");
            let is_task = terminal.text().contains("Your turn.");
            if is_task {
                let solution = solutions.next().unwrap();
                for miss in near_misses(solution) {
                    terminal.clear();
                    let is_done = terminal.enter(&miss).contains("Done.");
                    assert_eq!(is_done, also_right.contains(&&*miss), "{name}: {miss}");
                    // Going on and then back gives the task as it began.
                    if !is_done {
                        terminal.enter("no idea");
                    }
                    terminal.enter("back");
                }
            }
            let is_waiting = is_task || terminal.line() == "your guess> ";
            terminal.clear();
            terminal.enter(if is_waiting { "no idea" } else { "" });
        }
        assert!(solutions.next().is_none(), "{name}");
    }
}

#[test]
fn a_task_that_is_not_done_says_what_is_not_yet_so_and_how_to_give_up() {
    let (_home, mut terminal) = taking(&read("tests/cases/stored/lesson-4.gsh"));
    let mut enter = |line| terminal.enter(line).replace('\n', " ");
    assert_has(
        &enter("add o 5 2"),
        "Not done yet. Row 5, column 2 has an o, and must have an x. Task: put an opponent on row 5, column 2.",
    );
    assert!(!enter("print").contains("Not done"));
    for line in ["skip", "next", "hint"] {
        assert_has(&enter(line), "To give up");
    }
    assert_has(&enter("undo; add x 5 2"), "Done.");
    assert_has(
        &enter("add x 0 0"),
        "The number of jumps is 0, and it must be 1. Task:",
    );
}

#[test]
fn a_task_never_quotes_its_hidden_test() {
    let (_home, mut terminal) =
        taking("# Task: fill it.\ndims 10 10; knight 1 1\nexpect 99 hint\n");
    let shown = terminal.enter("dims 11 10");
    assert!(
        shown.contains("Not done yet.") && !shown.contains("hint"),
        "{shown}"
    );
}

#[test]
fn a_no_in_words_is_right_only_if_it_is_plain() {
    assert_marks(
        "# Can it?\n# Answer: no",
        ["no|No, it is light", "yes", "no reason why not"],
    );
}
